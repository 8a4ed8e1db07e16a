// The quick way in for small calls, where pybind11 would take longer than the work. It reads only
// good input in the usual forms, and leaves all else, and every error, to a general function.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <exception>
#include <iterator>
#include <span>

#include "core/cards.hpp"
#include "support/arrays.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"

namespace tercet::python {

/// Good cards that may still repeat.
class QuickCards {
 public:
  /// Whether `board` was a list or a tuple of cards, or a row of integers.
  bool read(PyObject* board) noexcept {
    if (!is_plain_sequence(board))
      return is_plain_array(board) && read_row(py::reinterpret_borrow<py::array>(board));
    size_ = static_cast<std::size_t>(Py_SIZE(board));
    PyObject* const* items = PySequence_Fast_ITEMS(board);
    return fill([=](std::size_t i) { return quick_card(items[i]); });
  }

  [[nodiscard]] std::span<const Card> cards() const noexcept { return {cards_, size_}; }

 private:
  template <class IndexAt>
  bool fill(IndexAt index_at) noexcept {
    const std::size_t size = size_;
    if (size > Card::deck_size) return false;
    for (std::size_t i = 0; i < size; ++i) {
      const std::uint64_t index = index_at(i);
      if (index >= Card::deck_size) return false;
      cards_[i] = Card::unchecked(index);
    }
    return true;
  }

  template <class Item>
  bool read_items(const py::array& row) noexcept {
    const auto* data = static_cast<const char*>(row.data());
    const py::ssize_t stride = *row.strides();
    return fill([=](std::size_t i) {
      Item item;
      std::memcpy(&item, data + (static_cast<py::ssize_t>(i) * stride), sizeof item);
      return item;
    });
  }

  bool read_row(const py::array& row) noexcept {
    const py::dtype type = row.dtype();
    if (row.ndim() != 1 || (type.byteorder() != '|' && type.byteorder() != '=')) return false;
    size_ = static_cast<std::size_t>(*row.shape());
    // NumPy numbers C's integers from 1, each signed and then unsigned. Negatives read as large.
    switch ((type.num() + 1) / 2) {
      case 1:
        return read_items<unsigned char>(row);
      case 2:
        return read_items<unsigned short>(row);
      case 3:
        return read_items<unsigned int>(row);
      case 4:
        return read_items<unsigned long>(row);
      case 5:
        return read_items<unsigned long long>(row);
      default:
        return false;
    }
  }

  std::size_t size_ = 0;
  Card cards_[Card::deck_size];
};

/// Gives a new reference, or null to leave the call to the general function.
using QuickCall = PyObject* (*)(PyObject* const* arguments);
/// The same for other decks, which the `option` may name. That is None if the call leaves it out.
using OtherDeckCall = PyObject* (*)(PyObject* const* arguments, PyObject* option);

template <PyObject* (*Answer)(const Board&)>
PyObject* on_board(PyObject* const* arguments) {
  QuickCards board;
  return board.read(arguments[0]) ? Answer(Board(board.cards())) : nullptr;
}

/// Whether a call gives just these parameters, in order, by position or by name.
inline bool gives(std::span<const char* const> parameters, py::ssize_t by_position,
                  PyObject* keywords) noexcept {
  const py::ssize_t by_name = keywords == nullptr ? 0 : PyTuple_GET_SIZE(keywords);
  if (by_position + by_name != std::ssize(parameters)) return false;
  for (py::ssize_t n = 0; n < by_name; ++n) {
    const char* name = parameters[static_cast<std::size_t>(by_position + n)];
    if (PyUnicode_CompareWithASCIIString(PyTuple_GET_ITEM(keywords, n), name) != 0) return false;
  }
  return true;
}

/// Puts `Quick` before the module's function of that name, for calls that give only its `required`
/// parameters. With `Other`, the last of `names` is its option, a keyword, and the rest are
/// required. `doc` starts with the signature, in the form that `inspect` reads.
template <QuickCall Quick, OtherDeckCall... Other, std::size_t Count>
void quicken(py::module_& module, const char* name, const char* const (&names)[Count],
             const char* doc) {
  static const auto parameters = std::to_array(names);
  static const py::handle general = py::object(module.attr(name)).release();
  const auto call = +[](PyObject* /*module*/, PyObject* const* arguments, py::ssize_t count,
                        PyObject* keywords) -> PyObject* {
    try {
      constexpr std::size_t required = Count - sizeof...(Other);
      PyObject* result = nullptr;
      if (gives({parameters.data(), required}, count, keywords)) {
        result = Quick(arguments);
        if (result == nullptr) ((result = Other(arguments, Py_None)), ...);
      } else if (count <= py::ssize_t{required} && gives(parameters, count, keywords)) {
        ((result = Other(arguments, arguments[required])), ...);
      }
      if (result != nullptr) return result;
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it will be met again
    }
    PyErr_Clear();
    return PyObject_Vectorcall(general.ptr(), arguments, static_cast<std::size_t>(count), keywords);
  };
  static PyMethodDef method{name, reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(call)),
                            METH_FASTCALL | METH_KEYWORDS, doc};
  module.attr(name) = py::reinterpret_steal<py::object>(
      PyCFunction_NewEx(&method, module.ptr(), py::str("tercet").ptr()));
}

}  // namespace tercet::python
