// The standard game, one to a byte lane, on one thread. It plays exactly as Game does.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <type_traits>

#include "tercet/batch/detail/lane_random.hpp"
#include "tercet/batch/detail/lanes.hpp"
#include "tercet/batch/detail/segments.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/detail/packed.hpp"
#include "tercet/game/built_in_variants.hpp"
#include "tercet/simulation/detail/game_run.hpp"
#include "tercet/simulation/detail/tally.hpp"
#include "tercet/simulation/policy.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/simd/all_backends.hpp"

namespace tercet::detail {

/// Any 21 cards hold a SET, so no table grows past that, and 21 cards hold at most 70.
inline constexpr std::size_t largest_lane_table = 21;

/// The games that advance together. It all fits the L2 cache.
inline constexpr std::size_t tile_games = 1280;

/// A tile's counts, held back until its draws are known to be fair. Sizes are in threes.
struct TileTally {
  std::uint32_t cards_left[8]{};
  std::uint32_t largest[8]{};
  std::uint32_t kinds[5]{};
  std::uint32_t tables[27][8][2]{};  // [cards in the deck][size][0 with a SET, 1 without]
  std::uint32_t sets[8][71]{};       // [size][SETs on the table]

  void add_to(Tally& tally) const {
    for (std::size_t kind = 0; kind < 5; ++kind) tally.add_claims(kind, kinds[kind]);
    for (std::size_t size = 0; size < 8; ++size) {
      tally.add_endings(3 * size, cards_left[size]);
      tally.add_largest(3 * size, largest[size]);
      for (std::size_t n = 0; n < 71; ++n)
        if (sets[size][n] > 0) tally.add_tables_by_sets(3 * size, n, sets[size][n]);
      for (std::size_t n = 0; n < 2 * 27; ++n)
        tally.add_tables(3 * size, 3 * (n / 2), n % 2 == 0, tables[n / 2][size][n % 2]);
    }
  }
};

/// 0, 1, 2, ...: the home of each lane of the groups.
struct HomeNumbers {
  std::uint16_t of[tile_games]{};

  constexpr HomeNumbers() noexcept {
    for (std::uint16_t home = 0; home < tile_games; ++home) of[home] = home;
  }
};
inline constexpr HomeNumbers home_numbers;

/// The card indices of one lane's table.
struct UnpackedLane {
  const std::uint8_t* cards;
  std::size_t stride;

  int operator()(std::size_t position) const noexcept {
    return unpack(cards[position * stride]).index();
  }
};

inline bool fits_lanes(const GameRun& run) noexcept {
  return run.backend != Backend::scalar && run.options.variant == Standard{} &&
         run.table_size() % 3 == 0 && run.table_size() <= largest_lane_table &&
         PolicyAccess::kind(run.options.policy) <= PolicyKind::most_similar;
}

}  // namespace tercet::detail

#define TERCET_DETAIL_KERNEL "tercet/simulation/detail/lane_games.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"

namespace tercet::detail {

/// Returns how many games it played. It stops before a tile in which a draw may have been unfair.
template <class = Lazy>
std::size_t play_lanes([[maybe_unused]] const GameRun& run, [[maybe_unused]] std::uint64_t first,
                       [[maybe_unused]] std::size_t count, [[maybe_unused]] Tally& tally) {
  TERCET_DETAIL_RETURN_IF_VECTOR(run.backend, play_in_lanes(run, first, count, tally));
  return 0;
}

}  // namespace tercet::detail
