// Text to cards.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/text.hpp"

namespace tercet {

/// One card. Four digits are always a code.
inline Card read_card(std::string_view text) {
  const auto code = detail::parse_integer<int>(text);
  if (!code || text.size() != 4) detail::fail(detail::quote(text) + " is not a card code");
  return Card::from_code(*code);
}

/// Distinct cards in order, possibly none. Four digits are always a code.
inline Board read_deck(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n\v\f";
  Board cards;
  std::size_t line = 1;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(spaces));
    if (text.front() == '\n') ++line;
    try {
      if (!word.empty()) cards.push_back(read_card(word));
    } catch (const Error& error) {
      throw ParseError("line " + std::to_string(line) + ": " + error.what(), line);
    }
    text.remove_prefix(word.empty() ? 1 : word.size());
  }
  return cards;
}

}  // namespace tercet
