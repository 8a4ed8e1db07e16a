// Counting from a bitboard. A triad is three cards that differ only in the last attribute. A SET is
// a triad, or has a card in each of three triads that make one of the 117 lines of the 27. With the
// board's cards A, B and C in those three, and F(A) the sum of w^digit for a cube root of unity w,
//
//   3 SETs = |A| |B| |C| + 2 Re(F(A) F(B) F(C)).
//
// Bytes cannot be multiplied, so each product is a sum of logarithms and a look-up. F is 0 or a
// power of the sixth root of unity; a size is 0, 1, 2 or 3.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tercet/core/card.hpp"

namespace tercet::detail {

struct Triads {
  static constexpr std::size_t count = Card::deck_size / 3;
  static constexpr std::uint8_t one_third = 171;  // Modulo 256.
  // A sum of three logarithms has its top bit set, and so looks up 0, just if one of them is
  // `none`.
  static constexpr std::uint8_t one = 32;
  static constexpr std::uint8_t none = 85;

  std::uint8_t low_bit[16]{1, 2, 4, 8, 16, 32, 64, 128};
  std::uint8_t high_bit[16]{0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128};
  // By a triad's three bits. The first term is that of the sizes, where 2 adds 1 and 3 adds 4.
  std::uint8_t cards[16]{0, 1, 1, 2, 1, 2, 2, 3};
  std::uint8_t log[2][16]{{none, one, one, one + 1, one, one + 1, one + 1, one + 4},
                          {none, one, one + 2, one + 1, one + 4, one + 5, one + 3, none}};
  std::uint8_t power[2][16]{{1, 2, 4, 8, 3, 6, 12, 0, 9, 18, 0, 0, 27},
                            {2, 1, 255, 254, 255, 1, 2, 1, 255, 254, 255, 1, 2, 1, 255, 254}};
  /// Nine cards share their first two attributes. These are the first triads of each line of nines.
  std::uint8_t lines_of_nines[12][3]{{0, 3, 6},   {9, 12, 15}, {18, 21, 24}, {0, 9, 18},
                                     {3, 12, 21}, {6, 15, 24}, {0, 12, 24},  {3, 15, 18},
                                     {6, 9, 21},  {0, 15, 21}, {3, 9, 24},   {6, 12, 18}};
};
inline constexpr Triads triads;

/// The lanes count modulo 256, which is enough: 40 cards hold at most 40 · 19 / 3 SETs, and a board
/// and the rest of the deck hold a fixed number between them.
constexpr std::uint16_t least_of_256_counts(std::size_t cards) noexcept {
  const std::size_t with_the_rest = 1080 - (cards * (Card::deck_size - cards) / 2);
  return static_cast<std::uint16_t>(cards <= 40 ? 0 : with_the_rest - 255);
}

}  // namespace tercet::detail
