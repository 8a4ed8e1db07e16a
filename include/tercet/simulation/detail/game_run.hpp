// A run of games for one thread to play.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tercet/simulation/detail/decks.hpp"
#include "tercet/simulation/detail/game_log.hpp"
#include "tercet/simulation/options.hpp"
#include "tercet/support/backend.hpp"

namespace tercet::detail {

/// What all the games of a call share. Its games are numbered from 0, as its rows are.
struct GameRun {
  /// With the seed and the table size set.
  SimulationOptions options;
  Backend backend = Backend::scalar;
  /// Null to shuffle.
  const Decks* decks = nullptr;
  GameLog log = {};

  [[nodiscard]] std::uint64_t seed() const noexcept { return *options.seed; }
  [[nodiscard]] std::size_t table_size() const noexcept { return *options.table_size; }
  [[nodiscard]] std::uint64_t game(std::uint64_t row) const noexcept { return options.start + row; }
};

}  // namespace tercet::detail
