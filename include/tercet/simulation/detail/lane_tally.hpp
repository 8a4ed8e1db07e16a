// What goes into the vector kernel for games, and what comes out.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tercet/support/backend.hpp"

namespace tercet::detail {

enum class LanePolicy : std::uint8_t { first, random, most_similar };

/// Standard games with a table of 12.
struct LaneGames {
  Backend backend = Backend::scalar;
  LanePolicy policy = LanePolicy::first;
  std::uint64_t seed = 0;
  std::uint64_t first_game = 0;
  std::size_t count = 0;
  const std::uint8_t* decks = nullptr;  // Already checked; null to shuffle.
  std::uint8_t* cards_left = nullptr;   // For each game, if wanted.
  bool count_sets = false;
};

/// Any 21 cards hold a SET, so no table grows past that, and 21 cards hold at most 70.
struct LaneTally {
  std::uint64_t cards_left[22]{};
  std::uint64_t tables[24][22][2]{};  // [cards in the deck / 3][size][0 with a SET, 1 without]
  std::uint64_t sets[22][71]{};       // [size][SETs on the table], with count_sets

  void add(const LaneTally& other) noexcept {
    for (std::size_t size = 0; size < 22; size += 3) {
      cards_left[size] += other.cards_left[size];
      for (std::size_t n = 0; n < 71; ++n) sets[size][n] += other.sets[size][n];
      for (std::size_t deck = 0; deck < 24; ++deck)
        for (std::size_t n = 0; n < 2; ++n) tables[deck][size][n] += other.tables[deck][size][n];
    }
  }
};

}  // namespace tercet::detail
