// Words for hints and for the reasons given for wrong claims.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "tercet/core/card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::detail {

/// Up to the size of a claim.
constexpr std::string_view count_in_words(std::size_t count) noexcept {
  constexpr const char* words[]{"no",   "one", "two",   "three", "four",
                                "five", "six", "seven", "eight"};
  return words[count];
}

/// "one card", "two cards".
inline std::string cards_in_words(std::size_t count) {
  return worded(count == 1 ? "{} card" : "{} cards", count_in_words(count));
}

/// What follows "cards that are": "red", "ovals", "twos".
inline std::string value_in_words(Deck deck, int place, int value, bool color_blind) {
  const auto attribute = deck.attribute(place);
  if (attribute == Attribute::number)
    return worded("{}s", count_in_words(static_cast<std::size_t>(value) + 1));
  return worded(attribute == Attribute::shape        ? "{}s"
                : attribute == Attribute::background ? "on a {} background"
                                                     : "{}",
                deck.value_name(place, value, color_blind));
}

}  // namespace tercet::detail
