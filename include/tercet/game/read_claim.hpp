// A claim as a player sends it to a server.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>

#include "tercet/core/any_card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/game/card_list.hpp"
#include "tercet/support/detail/text/numbers.hpp"

namespace tercet {

/// Up to 8 codes of the deck, parted by white space or commas, or nothing for any other text.
/// Unlike read_cards it never fails, so it suits a program without exceptions.
inline std::optional<Claim> read_claim(std::string_view text, Deck deck = decks::set) {
  constexpr std::string_view separators = " \t\r\n,";
  Claim cards;
  for (std::size_t start = text.find_first_not_of(separators); start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    const std::optional<int> code = detail::parse_integer<int>(text.substr(start, end - start));
    const int index = code && text[start] != '0' ? detail::index_of_code(*code, deck) : -1;
    if (index < 0 || cards.size() == Claim::capacity) return std::nullopt;
    cards.push_back(AnyCard::unchecked(index, deck));
    start = text.find_first_not_of(separators, end);
  }
  return cards;
}

}  // namespace tercet
