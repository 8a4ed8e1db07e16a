// Cards between Python and C++.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "notation/text.hpp"
#include "support/arguments.hpp"
#include "support/arrays.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"

namespace tercet::python {

/// The 81 Card objects, made once and never freed, so that returning a card allocates nothing.
struct CardObjects {
  py::handle type;
  std::array<py::handle, Card::deck_size> cards;
};
inline CardObjects card_objects;

inline py::object from_card(Card card) {
  const auto index = static_cast<std::size_t>(card.index());
  return py::reinterpret_borrow<py::object>(card_objects.cards[index]);
}

template <class Cards>
py::list from_cards(const Cards& cards) {
  py::list list;
  for (const Card card : cards) list.append(from_card(card));
  return list;
}

/// What Card(...) does.
Card make_card(py::handle value);

/// The index in a Card, an int or a NumPy integer, unchecked; for anything else, a large number.
/// It runs no Python code.
inline std::uint64_t quick_index(PyObject* value) noexcept {
  if (reinterpret_cast<PyObject*>(Py_TYPE(value)) == card_objects.type.ptr()) {
    // A cast would look the type up first. There is no value until __init__ has run.
    const auto* self = reinterpret_cast<const py::detail::instance*>(value);
    if (!self->simple_layout || !self->simple_holder_constructed) return UINT64_MAX;
    return static_cast<std::uint64_t>(static_cast<Card*>(self->simple_value_holder[0])->index());
  }
  if (!PyLong_CheckExact(value) && !is_numpy_integer(value)) return UINT64_MAX;
  int overflow = 0;
  return static_cast<std::uint64_t>(PyLong_AsLongAndOverflow(value, &overflow));
}

/// make_card, with the usual cases first.
inline Card to_card(py::handle value) {
  const std::uint64_t index = quick_index(value.ptr());
  return index < Card::deck_size ? Card::unchecked(index) : make_card(value);
}

/// What to iterate over for the cards of one board. Iterating over a table would give its labels.
py::object items_of(py::handle cards, const char* name);

void check_mask_width(const py::array& masks, std::size_t deck_size);

/// The cards that one boolean row marks.
py::object indices_in_mask(const py::array& mask, std::size_t deck_size);

/// An iterable of cards, text that holds them, or a mask.
Board to_board(py::handle cards);

}  // namespace tercet::python
