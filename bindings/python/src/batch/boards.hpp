// Many boards from Python: an integer array of any type, order and stride, or nested lists.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <type_traits>

#include "core/cards.hpp"
#include "tercet/batch/detail/chunks.hpp"
#include "tercet/batch/detail/rows.hpp"
#include "tercet/core/deal.hpp"
#include "tercet/support/detail/simd.hpp"

namespace tercet::python {

/// The deck that the cards come from.
struct DeckKind {
  std::size_t size = Card::deck_size;
  int (*index_of)(py::handle) = [](py::handle card) { return to_card(card).index(); };
};

/// A source for the batch calls. Contiguous uint8 is read in place; anything else is narrowed a
/// chunk at a time, so a wide array is never copied whole. read() needs no GIL.
class BoardArray {
 public:
  explicit BoardArray(py::handle boards, DeckKind deck = {})
      : deck_(deck), array_(as_array(boards)) {
    if (array_.ndim() != 2) {
      detail::fail(ErrorKind::bad_size,
                   "boards must have the shape (boards, cards), not " +
                       std::string(py::str(array_.attr("shape"))) +
                       (array_.ndim() == 1 ? "; for one board, pass [board]" : ""));
    }
    count = static_cast<std::size_t>(array_.shape(0));
    size = static_cast<std::size_t>(array_.shape(1));
    detail::check_board_size(size, deck_.size);
    data_ = static_cast<const char*>(array_.data());
    row_stride_ = array_.strides(0);
    card_stride_ = array_.strides(1);
    contiguous_ = (array_.flags() & py::array::c_style) != 0;
    item_size_ = array_.itemsize();
    signed_ = array_.dtype().kind() == 'i';
  }

  detail::Rows read(detail::Chunk chunk, detail::Scratch<std::uint8_t>& scratch) const {
    detail::Rows rows{.indices = nullptr, .count = chunk.count, .size = size};
    if (contiguous_ && item_size_ == 1 && !signed_) {
      rows.indices = reinterpret_cast<const std::uint8_t*>(data_) + (chunk.first * size);
      return rows;
    }
    std::uint8_t* indices = scratch.room_for(chunk.count * size);
    if (item_size_ == 1) narrow<std::uint8_t>(chunk, indices);
    if (item_size_ == 2) narrow<std::uint16_t>(chunk, indices);
    if (item_size_ == 4) narrow<std::uint32_t>(chunk, indices);
    if (item_size_ == 8) narrow<std::uint64_t>(chunk, indices);
    rows.indices = indices;
    return rows;
  }

  std::size_t count = 0;
  std::size_t size = 0;

 private:
  [[nodiscard]] py::array as_array(py::handle boards) const {
    if (!py::isinstance<py::array>(boards) && !py::hasattr(boards, "__array__")) {
      if (is_text(boards) || !py::isinstance<py::iterable>(boards))
        throw py::type_error("boards must be an array or nested lists, not " + type_name(boards));
      return from_rows(boards);
    }
    if (type_name(boards) == "MaskedArray" && boards.attr("mask").attr("any")().cast<bool>())
      detail::fail("boards is a masked array with missing values");
    py::array array = py::reinterpret_borrow<py::object>(boards);
    const char kind = array.dtype().kind();
    if ((kind == 'O' || kind == 'U') && array.ndim() > 0) return from_rows(array);
    if (kind != 'i' && kind != 'u') {
      throw py::type_error(
          "boards must hold integers, not " + std::string(py::str(array.dtype())) +
          (array.size() == 0 ? "" : "; board 0 starts with " + first_value(array)));
    }
    const char order = array.dtype().byteorder();
    if (order == '=' || order == '|') return array;
    return array.attr("astype")(array.dtype().attr("newbyteorder")("="));
  }

  static std::string first_value(const py::array& array) { return py::str(array.attr("item")(0)); }

  [[nodiscard]] py::array from_rows(py::handle boards) const {
    const py::list rows = py::reinterpret_borrow<py::object>(boards);
    py::array_t<std::uint8_t> array(py::array::ShapeContainer{0, 0});
    for (std::size_t b = 0; b < rows.size(); ++b) {
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
      const py::object row = rows[b];
      if (is_text(row) || !py::isinstance<py::iterable>(row)) {
        detail::fail(ErrorKind::bad_input,
                     "board " + std::to_string(b) + " is " + std::string(py::repr(row)) +
                         ", not a list of cards; for one board, pass [board]",
                     {.board = b});
      }
      const py::tuple cards = row;
      if (b == 0) {
        detail::check_board_size(cards.size(), deck_.size);
        array = py::array_t<std::uint8_t>({rows.size(), cards.size()});
      }
      if (cards.size() != static_cast<std::size_t>(array.shape(1))) {
        detail::fail(ErrorKind::bad_size,
                     "board " + std::to_string(b) + " has " + std::to_string(cards.size()) +
                         " cards, but board 0 has " + std::to_string(array.shape(1)),
                     {.board = b});
      }
      for (std::size_t i = 0; i < cards.size(); ++i)
        *array.mutable_data(b, i) = static_cast<std::uint8_t>(index_at(cards[i], b, i));
    }
    return array;
  }

  static std::string place_of(std::size_t board, std::size_t position) {
    return "board " + std::to_string(board) + ", position " + std::to_string(position) + ": ";
  }

  [[nodiscard]] int index_at(py::handle value, std::size_t board, std::size_t position) const {
    try {
      return deck_.index_of(value);
    } catch (const Error& error) {
      detail::fail(ErrorKind::bad_card, place_of(board, position) + error.what(),
                   {.board = board, .position = position});
    } catch (const py::type_error& error) {
      throw py::type_error(place_of(board, position) + std::string(py::repr(value)) +
                           " is no card: " + error.what());
    }
  }

  template <class Item>
  static Item item_at(const char* address) noexcept {
    Item item;
    std::memcpy(&item, address, sizeof item);  // NumPy arrays may be unaligned.
    return item;
  }

  /// Returns all the items ORed together, which shows whether any was too large.
  template <class Item>
  static Item narrow_run(const char* __restrict source, py::ssize_t stride, std::size_t length,
                         std::uint8_t* __restrict target) noexcept {
    Item seen = 0;
    for (std::size_t i = 0; i < length; ++i) {
      const auto item = item_at<Item>(source + (static_cast<py::ssize_t>(i) * stride));
      seen |= item;
      target[i] = static_cast<std::uint8_t>(item);
    }
    return seen;
  }

  /// A wide array is limited by memory, and the hardware stops prefetching at each page's end.
  template <class Item>
  static Item narrow_contiguous(const char* source, std::size_t length,
                                std::uint8_t* target) noexcept {
    constexpr std::size_t step = 64;
    Item seen = 0;
    for (; length >= step; length -= step, source += step * sizeof(Item), target += step) {
      for (std::size_t line = 0; line < sizeof(Item); ++line)
        detail::prefetch(source, 4096 + (64 * line));
      seen |= narrow_run<Item>(source, sizeof(Item), step, target);
    }
    return seen | narrow_run<Item>(source, sizeof(Item), length, target);
  }

  [[nodiscard]] const char* row_at(std::size_t board) const noexcept {
    return data_ + (static_cast<py::ssize_t>(board) * row_stride_);
  }

  template <class Item>
  void narrow(detail::Chunk chunk, std::uint8_t* indices) const {
    Item seen = 0;
    if (contiguous_) {
      seen = narrow_contiguous<Item>(row_at(chunk.first), chunk.count * size, indices);
    } else {
      for (std::size_t b = 0; b < chunk.count; ++b)
        seen |= narrow_run<Item>(row_at(chunk.first + b), card_stride_, size, indices + (b * size));
    }
    if (seen < 128) return;  // The kernels check the rest of the range.
    for (std::size_t b = chunk.first; b < chunk.first + chunk.count; ++b) {
      for (std::size_t i = 0; i < size; ++i) {
        const auto item = item_at<Item>(row_at(b) + (static_cast<py::ssize_t>(i) * card_stride_));
        const auto as_signed = static_cast<std::make_signed_t<Item>>(item);
        if (item < deck_.size && (!signed_ || as_signed >= 0)) continue;
        detail::fail(ErrorKind::bad_card,
                     place_of(b, i) + (signed_ ? std::to_string(as_signed) : std::to_string(item)) +
                         " is not a card index (0 to " + std::to_string(deck_.size - 1) + ")",
                     {.board = b, .position = i});
      }
    }
  }

  DeckKind deck_;
  py::array array_;
  const char* data_ = nullptr;
  py::ssize_t row_stride_ = 0;
  py::ssize_t card_stride_ = 0;
  py::ssize_t item_size_ = 1;
  bool contiguous_ = false;
  bool signed_ = false;
};

}  // namespace tercet::python
