// The cards and settings of any variant, between Python and C++.
#pragma once

#include <pybind11/pybind11.h>

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "core/cards.hpp"
#include "support/arguments.hpp"
#include "tercet/game/any_card.hpp"
#include "tercet/game/built_in_variants.hpp"

namespace tercet::python {

using MegaCard = BasicCard<5>;

inline py::object from_any_card(AnyCard card) {
  return card.attributes() == Card::attributes ? from_card(card) : py::cast(MegaCard(card.index()));
}

/// What MegaCard(...) does.
MegaCard to_mega_card(py::handle value);

inline int mega_index_of(py::handle card) { return to_mega_card(card).index(); }

template <class Range>
py::list from_any_cards(const Range& cards) {
  py::list list;
  for (const AnyCard card : cards) list.append(from_any_card(card));
  return list;
}

inline py::list from_claims(std::span<const Claim> claims) {
  py::list list;
  for (const Claim& claim : claims) list.append(py::tuple(from_any_cards(claim)));
  return list;
}

/// An iterable of cards, or text that holds them. Repeats are left for the game to refuse.
inline Cards to_any_cards(py::handle cards, Variant variant) {
  const bool is_mega = variant.attributes() == MegaCard::attributes;
  if (is_text(cards))
    return is_mega ? to_any_cards(cards.attr("split")(), variant) : Cards(to_board(cards));
  Cards list;
  for (const py::handle card : items_of(cards, "a claim or a deck"))
    list.push_back(is_mega ? AnyCard(to_mega_card(card)) : AnyCard(to_card(card)));
  return list;
}

inline Variant to_variant(py::handle name) { return variant_named(to_name(name, "variant")); }

inline std::optional<std::size_t> to_table_size(py::handle size) {
  return size.is_none() ? std::nullopt : std::optional(to_size(size, "table_size"));
}

}  // namespace tercet::python
