// Cards between Python and C++.
#pragma once

#include <pybind11/pybind11.h>

#include <array>
#include <cstddef>

#include "common/arguments.hpp"
#include "common/module.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"

namespace tercet::python {

/// The 81 Card objects, made once and never freed, so that returning a card allocates nothing.
struct CardObjects {
  py::handle type;
  std::array<py::handle, Card::deck_size> cards;
};

inline const CardObjects& card_objects() {
  PYBIND11_CONSTINIT static py::gil_safe_call_once_and_store<CardObjects> objects;
  const auto make = [] {
    const py::module_ core = py::module_::import("tercet._core");
    CardObjects made{.type = py::object(core.attr("Card")).release(), .cards = {}};
    const py::tuple deck = core.attr("DECK");
    for (std::size_t i = 0; i < made.cards.size(); ++i)
      made.cards[i] = py::object(deck[i]).release();
    return made;
  };
  return objects.call_once_and_store_result(make).get_stored();
}

inline py::object from_card(Card card) {
  const auto index = static_cast<std::size_t>(card.index());
  return py::reinterpret_borrow<py::object>(card_objects().cards[index]);
}

template <class Cards>
py::list from_cards(const Cards& cards) {
  py::list list;
  for (const Card card : cards) list.append(from_card(card));
  return list;
}

/// Anything that Card(...) takes.
inline Card to_card(py::handle value) {
  const py::handle type = card_objects().type;
  if (py::type::handle_of(value).is(type)) return value.cast<Card>();
  if (PyLong_CheckExact(value.ptr())) {
    int overflow = 0;
    const long index = PyLong_AsLongAndOverflow(value.ptr(), &overflow);
    if (overflow == 0) return Card{index};
  }
  return type(value).cast<Card>();
}

/// An iterable of cards, or text that holds them.
inline Board to_board(py::handle cards) {
  if (py::isinstance<py::str>(cards) || py::isinstance<py::bytes>(cards))
    return to_board(py::module_::import("tercet").attr("read_cards")(cards));
  if (!py::isinstance<py::iterable>(cards))
    throw py::type_error("a board is an iterable of cards, not " + type_name(cards));
  Board board;
  for (const py::handle card : cards) board.push_back(to_card(card));
  return board;
}

}  // namespace tercet::python
