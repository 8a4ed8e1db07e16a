// The cards and settings of any variant, between Python and C++.
#pragma once

#include <pybind11/pybind11.h>

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "core/cards.hpp"
#include "game/variants.hpp"
#include "support/arguments.hpp"
#include "tercet/game/built_in_variants.hpp"
#include "tercet/game/card_list.hpp"

namespace tercet::python {

inline Board to_known_deck(py::handle deck, py::handle columns = Py_None,
                           py::handle header = Py_None) {
  return is_text(deck) ? card_reader.deck(deck, columns, header) : to_board(deck);
}

inline py::list from_claims(std::span<const Claim> claims) {
  py::list list;
  for (const Claim& claim : claims) list.append(from_cards<py::tuple>(claim));
  return list;
}

/// An iterable of cards, or text that holds them. An iterable's repeats are left for the game.
inline Cards to_game_cards(py::handle cards, Variant variant) {
  const Deck deck = variant.card_deck();
  if (is_text(cards)) return card_reader.cards(cards, deck);
  Cards list;
  for (const py::handle card : items_of(cards, "a claim or a deck")) {
    const std::optional<AnyCard> own = card_in(card);
    if (own && own->deck() != deck) refuse_other_deck(card, deck, variant.name());
    list.push_back(own ? *own : to_card(card, deck));
  }
  return list;
}

inline std::optional<std::size_t> to_table_size(py::handle size) {
  return size.is_none() ? std::nullopt : std::optional(to_size(size, "table_size"));
}

}  // namespace tercet::python
