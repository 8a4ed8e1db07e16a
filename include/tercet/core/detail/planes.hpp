// Counting one board in time linear in its cards. The deck splits into three parallel hyperplanes
// in 40 ways. A SET is spread over all three planes in 27 of them, and any other three cards in 9.
// So with a, b and c of a board's k cards in the three planes, sum(abc) = 18 SETs + 9 C(k, 3).
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "tercet/core/card.hpp"
#include "tercet/support/detail/simd.hpp"

namespace tercet::detail {

/// A card's row has a byte for each split: 1 if it lies in the first plane, and 16 if in the
/// second. The last eight splits are a word.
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

}  // namespace tercet::detail

#define TERCET_DETAIL_KERNEL "tercet/core/detail/planes.inl"
#include "tercet/support/detail/simd/for_main_backend.inl"
