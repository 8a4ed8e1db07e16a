// Many boards from Python: an array of any type, order and stride, or nested lists.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "core/cards.hpp"
#include "core/set_deck.hpp"
#include "support/arrays.hpp"
#include "support/index_reader.hpp"
#include "tercet/batch/detail/by_columns.hpp"
#include "tercet/batch/detail/chunks.hpp"
#include "tercet/batch/detail/rows.hpp"
#include "tercet/support/error.hpp"

namespace tercet::python {

/// The deck that the cards come from.
struct DeckKind {
  std::size_t size = Card::deck_size;
  std::function<int(py::handle)> index_of = [](py::handle card) {
    return to_card(card, decks::set).index();
  };
  /// For the text in a data frame. With none, it is of the 81.
  std::optional<Deck> cards = std::nullopt;
};

/// The boards in a data frame, by its headings. Anything else comes back as it is.
py::object card_columns_of(py::handle boards, std::optional<Deck> deck);

/// Tells one board from many, by the first item if there is no shape. An iterator is read only
/// once.
struct OneOrMany {
  OneOrMany(py::handle given, bool empty_is_many, std::optional<Deck> deck = std::nullopt);

  py::object cards;
  bool is_one = false;
};

/// A source for the batch calls. Contiguous uint8 is read in place; any other array is narrowed a
/// chunk at a time, so it is never copied whole. read() needs no GIL.
class BoardArray {
 public:
  /// Rows of one length, in two axes.
  explicit BoardArray(py::handle boards, DeckKind deck = {});
  /// Also any leading axes, ragged lists, masks, and padded rows with their `sizes`, which may be
  /// None. The boards are numbered in C order.
  BoardArray(py::handle boards, py::handle sizes, DeckKind deck);
  /// The same for the deck of SET that `attributes` names, or else that the cards show.
  BoardArray(py::handle boards, py::handle sizes, py::handle attributes);

  template <class Index = std::uint8_t>
  detail::BasicRows<Index> read(detail::Chunk chunk, detail::Scratch<std::uint8_t>& scratch) const;

  /// The same boards in place, if they are bytes of the 81 cards that lie by columns.
  [[nodiscard]] std::optional<detail::ByColumns> columns(detail::Chunk chunk) const;

  /// Room for the answers: the leading axes, and then those of one board's answer.
  template <class Answer>
  [[nodiscard]] py::array_t<Answer> answers(const Lengths& one_answer = {}) const {
    Lengths shape = leading_axes_;
    shape.insert(shape.end(), one_answer.begin(), one_answer.end());
    return py::array_t<Answer>(shape);
  }

  /// Returns `call()`. An Error that names "board 5" then has its full index, as "board (1, 2)".
  template <class Call>
  auto naming_boards(const Call& call) const {
    try {
      return call();
    } catch (const Error& error) {
      if (leading_axes_.size() > 1) rethrow_with_full_index(error);
      throw;
    }
  }

  [[nodiscard]] bool is_ragged() const noexcept { return are_masks_ || sizes_.has_value(); }
  /// For the constructor that takes `attributes`.
  [[nodiscard]] const SetDeck& set_deck() const noexcept { return set_deck_; }

  std::size_t count = 0;
  std::size_t size = 0;

 private:
  void take(py::handle given, bool may_be_ragged);
  void take_sizes(py::handle sizes);
  void check_shape_of_sizes() const;
  [[nodiscard]] py::tuple rows_of(py::handle boards, bool any_axes);
  [[nodiscard]] std::string name_of(std::size_t board) const;
  /// Returns if the error names no board.
  void rethrow_with_full_index(const Error& error) const;
  void use_set_deck();
  /// False if the array has to be read as lists.
  bool take_cells();
  void take_lists(py::handle boards, bool may_be_ragged);
  template <class Index>
  void pad_lists(const py::tuple& rows, bool may_be_ragged);
  template <class Index>
  [[nodiscard]] std::size_t read_list(py::handle row, std::size_t board, Index* cards) const;
  [[nodiscard]] int index_at(py::handle value, std::size_t board, std::size_t position) const;
  [[noreturn]] void fail_size(std::size_t board, std::size_t width) const;
  template <class Index>
  void check_fit(const detail::BasicRows<Index>& rows, std::size_t first) const;

  SetDeck set_deck_{py::none()};
  bool notices_deck_ = false;
  DeckKind deck_;
  Lengths leading_axes_;
  bool are_masks_ = false;
  std::optional<py::array> cards_;
  std::optional<py::array> sizes_;
  std::optional<IndexReader> card_reader_;
  std::optional<IndexReader> size_reader_;
};

}  // namespace tercet::python
