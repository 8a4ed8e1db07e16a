// The search of one board with vector instructions.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>

#include "tercet/core/card.hpp"
#include "tercet/core/detail/fives.hpp"
#include "tercet/core/detail/packed.hpp"
#include "tercet/core/detail/planes.hpp"
#include "tercet/core/detail/scalar_search.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/simd.hpp"

namespace tercet::detail {

/// A card's index is two pairs of digits, and each pair of the third card needs only a table of 9.
struct ThirdByHalves {
  std::uint8_t high_of[96]{};
  std::uint8_t nine_times[16]{};
  std::uint8_t high[9][16]{};
  std::uint8_t low[9][16]{};

  constexpr ThirdByHalves() noexcept {
    for (int a = 0; a < 9; ++a) {
      nine_times[a] = static_cast<std::uint8_t>(9 * a);
      for (int b = 0; b < 9; ++b) {
        high_of[(9 * a) + b] = static_cast<std::uint8_t>(a);
        low[a][b] = third_table.of[a][b];
        high[a][b] = static_cast<std::uint8_t>(9 * low[a][b]);
      }
    }
  }
};
inline constexpr ThirdByHalves third_by_halves;

/// A vector for each of 15 positions.
template <std::size_t Width>
alignas(Width) inline constexpr auto repeated_positions = counting_bytes<15 * Width, Width>();

/// Gives a mask of any number of leading lanes.
inline constexpr std::uint8_t leading_ones[32]{255, 255, 255, 255, 255, 255, 255, 255,
                                               255, 255, 255, 255, 255, 255, 255, 255};

}  // namespace tercet::detail

#define TERCET_DETAIL_KERNEL "tercet/core/detail/vector_search.inl"
#include "tercet/support/detail/simd/for_main_backend.inl"
