// Counting in time linear in the cards. The deck splits into three parallel hyperplanes in 40 ways.
// A SET is spread over all three planes in 27 of them, any other three cards in 9, and two cards
// are apart in 27. So with a, b and c of a board's k cards in the three planes,
//
//   sum(abc) = 18 SETs + 9 C(k, 3),   sum(ab + bc + ca) = 27 C(k, 2),
//
// and the second holds only if no card repeats.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "tercet/core/card.hpp"
#include "tercet/support/detail/simd.hpp"

namespace tercet::detail {

/// A card's row has a byte for each split: 1 if it lies in the first plane, and 16 if in the
/// second. The last eight splits are a word, so that the words of several boards can share one
/// vector.
struct PlaneRows {
  alignas(64) std::uint8_t first[Card::deck_size][32]{};
  std::uint64_t last[Card::deck_size]{};

  constexpr PlaneRows() noexcept {
    constexpr std::uint8_t marks[]{1, 16, 0, 1, 16};
    constexpr int directions[]{1, 3, 4, 5};  // Of two digits: those whose first that is not 0 is 1.
    int dot[9][9]{};
    for (int a = 0; a < 9; ++a)
      for (int b = 0; b < 9; ++b) dot[a][b] = ((a / 3 * (b / 3)) + (a % 3 * (b % 3))) % 3;
    for (int card = 0; card < Card::deck_size; ++card) {
      const int* high = dot[card / 9];
      const int* low = dot[card % 9];
      for (int n = 0; n < 32; ++n)
        first[card][n] = marks[high[directions[n / 8]] + low[1 + (n % 8)]];
      for (int n = 0; n < 8; ++n)
        last[card] = last[card] << 8 | marks[(n < 4 ? high : low)[directions[n % 4]]];
    }
  }
};

template <class User>
inline constexpr std::conditional_t<true, PlaneRows, User> plane_rows;

/// The second sum is added in this many times. Each repeated pair takes 27 from it, and adds at
/// most 2,160 SETs, so a board with one comes out below zero.
inline constexpr std::uint16_t pair_weight = 2048;

/// What the weighted sums come to for distinct cards with no SET.
constexpr std::uint64_t plane_sum_without_sets(std::uint64_t cards) noexcept {
  const std::uint64_t pairs = cards * (cards - 1) / 2;
  return pairs * ((3 * cards) - 6 + (27 * std::uint64_t{pair_weight}));
}

}  // namespace tercet::detail

#define TERCET_DETAIL_KERNEL "tercet/core/detail/planes.inl"
#include "tercet/support/detail/simd/for_main_backend.inl"
