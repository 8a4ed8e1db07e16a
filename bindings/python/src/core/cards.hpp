// Cards between Python and C++.
#pragma once

#include <pybind11/pybind11.h>

#include <array>
#include <cstddef>

#include "notation/text.hpp"
#include "support/arguments.hpp"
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

/// The same, with the usual cases first.
inline Card to_card(py::handle value) {
  if (py::type::handle_of(value).is(card_objects.type)) return value.cast<Card>();
  if (PyLong_CheckExact(value.ptr())) {
    int overflow = 0;
    const long index = PyLong_AsLongAndOverflow(value.ptr(), &overflow);
    if (overflow == 0) return Card{index};
  }
  return make_card(value);
}

/// An iterable of cards, or text that holds them.
inline Board to_board(py::handle cards) {
  if (is_text(cards)) return board_from_text(cards);
  if (!py::isinstance<py::iterable>(cards))
    throw py::type_error("a board is an iterable of cards, not " + type_name(cards));
  Board board;
  for (const py::handle card : cards) board.push_back(to_card(card));
  return board;
}

}  // namespace tercet::python
