// The cards of any deck between Python and C++. There, they are a Card, a MegaCard or an AnyCard.
#pragma once

#include <pybind11/pybind11.h>

#include <optional>
#include <string_view>
#include <vector>

#include "core/cards.hpp"
#include "tercet/core/any_card.hpp"
#include "tercet/core/deck.hpp"

namespace tercet::python {

using MegaCard = BasicCard<5>;

inline py::object from_any_card(AnyCard card) {
  if (card.deck() == decks::set) return from_card(card);
  return card.deck() == decks::mega ? py::cast(MegaCard(card.index())) : py::cast(card);
}

template <class Range>
py::list from_any_cards(const Range& cards) {
  py::list list;
  for (const AnyCard card : cards) list.append(from_any_card(card));
  return list;
}

/// A Deck or its name.
Deck to_deck(py::handle deck);
inline std::optional<Deck> to_optional_deck(py::handle deck) {
  return deck.is_none() ? std::nullopt : std::optional(to_deck(deck));
}

/// The card in an object of one of the three classes.
std::optional<AnyCard> card_in(py::handle value);

/// Raises an error that names both decks and any `user`, if `value` is a card of another one.
void refuse_other_deck(py::handle value, Deck deck, std::string_view user = {});

/// The word for each attribute, by its name.
py::dict attributes_of(AnyCard card);

/// A card, its index or text that names it. With no deck, it is a card object's own, or the 81.
AnyCard to_any_card(py::handle value, std::optional<Deck> deck = std::nullopt);

/// Distinct cards of one deck: an iterable, or text. With no deck, it is the first card's own.
std::vector<AnyCard> to_any_board(py::handle cards, std::optional<Deck> deck = std::nullopt);

}  // namespace tercet::python
