// The vector kernels, in the terms of a simulation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>

#include "tercet/game/built_in_variants.hpp"
#include "tercet/simulation/detail/lane_games.hpp"
#include "tercet/simulation/detail/scalar_games.hpp"
#include "tercet/simulation/options.hpp"
#include "tercet/simulation/policy.hpp"
#include "tercet/simulation/result.hpp"
#include "tercet/support/backend.hpp"

namespace tercet::detail {

/// One thread's games and its tally of them. The options have their seed and table size set.
class VectorGames {
 public:
  static bool can_play(const SimulationOptions& options) noexcept {
    return options.variant == Standard{} && options.table_size == Standard::table_size &&
           options.policy._kind() != PolicyKind::own;
  }

  explicit VectorGames(const SimulationOptions& options) : options_(options) {}

  /// `decks` and `cards_left` may each be null.
  void play(Backend backend, std::uint64_t first_game, std::size_t count, const std::uint8_t* decks,
            std::uint8_t* cards_left) {
    play_lanes({.backend = backend,
                .policy = lane_policy(),
                .seed = *options_.seed,
                .first_game = first_game,
                .count = count,
                .decks = decks,
                .cards_left = cards_left,
                .count_sets = options_.by_sets},
               tally_);
  }

  void add_to(SimulationResult& result) const {
    for (std::size_t size = 0; size < std::size(tally_.cards_left); ++size) {
      if (tally_.cards_left[size] > 0) result.cards_left[size] += tally_.cards_left[size];
      for (std::size_t deals = 0; deals < std::size(tally_.tables); ++deals) {
        const auto& met = tally_.tables[deals][size];
        add_tables(result, size, 3 * deals, {.with_set = met[0], .without_set = met[1]});
      }
      for (std::size_t sets = 0; sets < std::size(tally_.sets[size]); ++sets) {
        const std::uint64_t met = tally_.sets[size][sets];
        if (met > 0) result.tables_by_sets[{size, sets}] += met;
      }
    }
  }

 private:
  [[nodiscard]] LanePolicy lane_policy() const noexcept {
    const PolicyKind kind = options_.policy._kind();
    if (kind == PolicyKind::first) return LanePolicy::first;
    return kind == PolicyKind::random ? LanePolicy::random : LanePolicy::most_similar;
  }

  const SimulationOptions& options_;
  LaneTally tally_{};
};

}  // namespace tercet::detail
