// Cards and lists between C++ and JavaScript.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "tercet/core/any_card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/error.hpp"

namespace tercet::web {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Numbers)
EMSCRIPTEN_DECLARE_VAL_TYPE(Words)
EMSCRIPTEN_DECLARE_VAL_TYPE(NumbersOrError)

inline void register_values() {
  emscripten::register_type<Numbers>("number[]");
  emscripten::register_type<Words>("string[]");
  emscripten::register_type<NumbersOrError>("number[] | Error");
}

template <class Items, class Convert = std::identity>
val array_of(const Items& items, Convert convert = {}) {
  val array = val::array();
  for (const auto& item : items) array.call<void>("push", std::invoke(convert, item));
  return array;
}

inline constexpr int codes_in_a_deck = 1'000'000;

/// In JavaScript a card is its code, plus a million times its deck's place in decks::all. So one of
/// the 81 is just its code.
inline int number_of(AnyCard card) {
  const auto place = std::ranges::find(decks::all, card.deck()) - decks::all.begin();
  return (static_cast<int>(place) * codes_in_a_deck) + card.code();
}

inline AnyCard card_of(int number) {
  const auto place = static_cast<std::size_t>(number / codes_in_a_deck);
  return AnyCard::from_code(number % codes_in_a_deck, decks::all.at(place));
}

template <class List>
Numbers codes_of(const List& cards) {
  return Numbers(array_of(cards, [](AnyCard card) { return number_of(card); }));
}

template <class List>
List cards_of(const Numbers& codes) {
  List cards;
  for (const int code : emscripten::vecFromJSArray<int>(codes)) cards.push_back(card_of(code));
  return cards;
}

inline std::uint64_t seed_of(const std::string& digits) {
  const auto seed = detail::parse_integer<std::uint64_t>(digits);
  if (!seed) detail::fail(detail::quote(digits) + " is not a seed: they run from 0 to 2^64 - 1");
  return *seed;
}

}  // namespace tercet::web
