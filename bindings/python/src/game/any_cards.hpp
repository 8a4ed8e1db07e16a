// The cards and settings of any variant, between Python and C++.
#pragma once

#include <pybind11/pybind11.h>

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "common/arguments.hpp"
#include "common/cards.hpp"
#include "tercet/game/any_card.hpp"
#include "tercet/game/built_in_variants.hpp"

namespace tercet::python {

using MegaCard = BasicCard<5>;

inline py::object mega_card_type() { return py::module_::import("tercet._game").attr("MegaCard"); }

inline py::object from_any_card(AnyCard card) {
  return card.attributes() == Card::attributes ? from_card(card) : mega_card_type()(card.index());
}

/// Of anything that MegaCard(...) takes.
inline int mega_index_of(py::handle card) {
  return mega_card_type()(card).attr("index").cast<int>();
}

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
  if (py::isinstance<py::str>(cards) || py::isinstance<py::bytes>(cards))
    return is_mega ? to_any_cards(cards.attr("split")(), variant) : Cards(to_board(cards));
  if (!py::isinstance<py::iterable>(cards))
    throw py::type_error("expected an iterable of cards, not " + type_name(cards));
  Cards list;
  for (const py::handle card : cards)
    list.push_back(is_mega ? AnyCard(MegaCard(mega_index_of(card))) : AnyCard(to_card(card)));
  return list;
}

inline std::string to_word(py::handle value, const char* name) {
  if (!py::isinstance<py::str>(value))
    throw py::type_error(std::string(name) + " must be a str, not " + type_name(value));
  return value.attr("encode")("utf-8", "replace").cast<std::string>();
}

/// Text, or its bytes.
inline std::string to_bytes(py::handle text, const char* name) {
  return py::isinstance<py::bytes>(text) ? text.cast<std::string>() : to_word(text, name);
}

inline Variant to_variant(py::handle name) { return variant_named(to_word(name, "variant")); }

inline std::size_t to_size(py::handle value, const char* name) {
  return static_cast<std::size_t>(to_unsigned(value, name, 0, SIZE_MAX));
}

inline std::optional<std::size_t> to_table_size(py::handle size) {
  return size.is_none() ? std::nullopt : std::optional(to_size(size, "table_size"));
}

}  // namespace tercet::python
