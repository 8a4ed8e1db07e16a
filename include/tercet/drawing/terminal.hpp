// Cards as symbols in a terminal.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "tercet/core/card.hpp"

namespace tercet {

/// One to three symbols in UTF-8, such as "◍◍". They show all but the color.
inline std::string card_symbols(Card card) {
  constexpr std::array<std::array<std::string_view, 3>, 3> by_shape_and_shading{{
      {"\xE2\x97\x87", "\xE2\x97\x88", "\xE2\x97\x86"},  // ◇ ◈ ◆
      {"\xE2\x88\xBC", "\xE2\x89\x88", "\xE2\x89\x8B"},  // ∼ ≈ ≋
      {"\xE2\x97\x8B", "\xE2\x97\x8D", "\xE2\x97\x8F"},  // ○ ◍ ●
  }};
  std::string symbols;
  for (int i = 0; i < card.number(); ++i) {
    symbols += by_shape_and_shading.at(static_cast<std::size_t>(card.shape()))
                   .at(static_cast<std::size_t>(card.shading()));
  }
  return symbols;
}

/// The same in the card's color, by ANSI escape codes.
inline std::string colored_symbols(Card card) {
  constexpr std::array colors{"\x1B[31m", "\x1B[32m", "\x1B[35m"};
  return colors.at(static_cast<std::size_t>(card.color())) + card_symbols(card) + "\x1B[0m";
}

}  // namespace tercet
