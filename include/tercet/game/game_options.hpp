// The settings of a game, and which of them go together.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "tercet/game/built_in_variants.hpp"
#include "tercet/game/detail/table.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

inline constexpr std::size_t max_players = 100;

struct GameOptions {
  Variant variant = Standard{};
  /// Only the standard game has levels below Expert.
  Level level = Level::expert;
  std::size_t players = 1;
  /// Unset means the variant's own.
  std::optional<std::size_t> table_size = std::nullopt;
  Gaps gaps = Gaps::close_up;
  Dealing dealing = Dealing::when_stuck;
  /// Unset means a fresh one, which Game::options() then holds.
  std::optional<std::uint64_t> seed = std::nullopt;
  /// Which of the seed's decks: the same as game number `game` of a simulation.
  std::uint64_t game = 0;
  Way way = Way::normal;
  /// The game ends after this many claims, of all the players together.
  std::optional<std::size_t> goal = std::nullopt;

  friend bool operator==(const GameOptions&, const GameOptions&) = default;
};

namespace detail {

inline constexpr std::size_t memory_table_size = 21;

/// Empty if the way suits the variant.
constexpr std::string_view why_unsuited(Way way, Variant variant) noexcept {
  if (way == Way::find_all && variant.reuses_previous())
    return "its claims change with each one that is found";
  if (way == Way::memory && variant.largest_claim() != variant.claim_size())
    return "its claims vary in size, so enough turned cards always hold one";
  return {};
}

inline void check_goal(std::size_t goal, Way way, Variant variant) {
  if (goal == 0) fail("goal is 0; give at least 1 claim");
  if (way == Way::find_all) return;
  const std::size_t shared = variant.links() == 0 && variant.reuses_previous()
                                 ? variant.claim_size() - 1
                                 : variant.links();
  const std::size_t most = (variant.deck_size() - shared) / (variant.claim_size() - shared);
  if (goal > most)
    fail(worded("goal is {}, but a game of {} has at most {} claims", goal, variant.name(), most));
}

/// With the table's size filled in.
inline GameOptions checked_options(GameOptions options) {
  const Variant variant = options.variant;
  if (const auto why = why_unsuited(options.way, variant); !why.empty())
    fail(worded("{} does not suit {}: {}", name_of(options.way), variant.name(), why));
  if (options.way == Way::memory) {
    options.gaps = Gaps::in_place;  // A card that moved could not be remembered.
    if (!options.table_size)
      options.table_size = std::min(memory_table_size, variant.largest_table());
  }
  options.table_size = checked_table_size(variant, options.table_size);
  if (options.players < 1 || options.players > max_players)
    fail(worded("players is {}; give 1 to {}", options.players, max_players));
  if (options.level != Level::expert && !variant.has_levels())
    fail(worded("only the standard game has levels, not {}", variant.name()));
  if (options.goal) check_goal(*options.goal, options.way, variant);
  return options;
}

}  // namespace detail

/// Whether a variant can be played that way.
constexpr bool suits(Way way, Variant variant) noexcept {
  return detail::why_unsuited(way, variant).empty();
}

}  // namespace tercet
