// The standard game, one to a byte lane, on one thread. It plays exactly as Game does.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "tercet/batch/detail/lane_random.hpp"
#include "tercet/batch/detail/lanes.hpp"
#include "tercet/core/detail/packed.hpp"
#include "tercet/simulation/detail/lane_fallback.hpp"
#include "tercet/simulation/detail/lane_tally.hpp"
#include "tercet/support/detail/simd.hpp"

#define TERCET_DETAIL_KERNEL "tercet/simulation/detail/lane_turn.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"
#define TERCET_DETAIL_KERNEL "tercet/simulation/detail/lane_games.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"  // NOLINT(readability-duplicate-include)

namespace tercet::detail {

/// Adds the games to `tally`.
inline void play_lanes(const LaneGames& games, LaneTally& tally) {
  TERCET_DETAIL_RETURN_IF_VECTOR(games.backend, play_in_lanes(games, tally));
  play_one_by_one(games, 0, games.count, tally);
}

}  // namespace tercet::detail
