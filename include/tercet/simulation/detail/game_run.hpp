// A run of games for one thread to play.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tercet/simulation/detail/decks.hpp"
#include "tercet/simulation/detail/game_log.hpp"
#include "tercet/simulation/options.hpp"
#include "tercet/support/backend.hpp"
#include "tercet/support/random.hpp"

namespace tercet::detail {

/// What all the games of a call share. Its games are numbered from 0, as its rows are.
struct GameRun {
  /// With the seed and the table size set.
  SimulationOptions options;
  Backend backend = Backend::scalar;
  /// Null to shuffle.
  const Decks* decks = nullptr;
  GameLog log = {};
  bool tuned_for_amd = cpu_is_amd();

  [[nodiscard]] std::uint64_t seed() const noexcept { return *options.seed; }
  [[nodiscard]] std::size_t table_size() const noexcept { return *options.table_size; }
  [[nodiscard]] std::uint64_t game(std::uint64_t row) const noexcept { return options.start + row; }
};

/// What `turn.random.below(bound)` gives once the game has drawn that many words, which it updates.
inline std::uint32_t draw_below(std::uint64_t seed, std::uint64_t game, std::uint64_t& drawn,
                                std::uint32_t bound) {
  Random random(seed, game, Stream::policy);
  random.discard(drawn);
  const std::uint32_t number = random.below(bound);
  drawn = random.position();
  return number;
}

/// No game of the variant has more.
constexpr std::size_t most_claims_of(Variant variant) noexcept {
  const bool links_vary = variant.reuses_previous() && variant.links() == 0;
  return variant.deck_size() / (links_vary ? 1 : variant.claim_size() - variant.links());
}

}  // namespace tercet::detail
