// Games that leave their lane: one whose table passes 15 cards, until it is back at 12, and those
// whose policy draw has to be drawn again. The scalar backend plays every game this way.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "tercet/core/board.hpp"
#include "tercet/core/deal.hpp"
#include "tercet/core/search.hpp"
#include "tercet/simulation/detail/lane_tally.hpp"
#include "tercet/simulation/policy.hpp"
#include "tercet/support/random.hpp"

namespace tercet::detail {

inline constexpr std::size_t lane_table_size = 12;

/// One game's table and policy stream.
struct LoneGame {
  std::size_t number;  // Among LaneGames, from 0.
  Board table;
  Random random;

  /// Counts the table, and takes a SET if it has one.
  bool take_set(const LaneGames& games, std::size_t dealt, LaneTally& tally) {
    const auto set = games.policy == LanePolicy::first
                         ? first_set(table, games.backend)
                         : draw(find_sets(table, games.backend), games.policy);
    ++tally.tables[(Card::deck_size - dealt) / 3][table.size()][set ? 0 : 1];
    if (games.count_sets) ++tally.sets[table.size()][count_sets(table, games.backend)];
    if (set) table.remove({table[set->i], table[set->j], table[set->k]});
    return set.has_value();
  }

  void finish(const LaneGames& games, LaneTally& tally) const {
    ++tally.cards_left[table.size()];
    if (games.cards_left != nullptr)
      games.cards_left[number] = static_cast<std::uint8_t>(table.size());
  }

  std::optional<Triple> draw(const SetList& sets, LanePolicy policy) {
    if (sets.empty()) return std::nullopt;
    if (policy == LanePolicy::random)
      return sets[random.below(static_cast<std::uint32_t>(sets.size()))];
    std::array<Triple, most_sets(21)> best{};
    std::uint32_t count = 0;
    int best_score = 0;
    for (const Triple set : sets) {
      const int score = constant_attributes(std::array{table[set.i], table[set.j]});
      if (score > best_score) count = 0;
      best_score = std::max(best_score, score);
      if (score == best_score) best[count++] = set;
    }
    return best[random.below(count)];
  }
};

inline void play_one_by_one(const LaneGames& games, std::size_t first, std::size_t count,
                            LaneTally& tally) {
  for (std::size_t number = first; number < first + count; ++number) {
    auto deck = shuffled_deck(games.seed, games.first_game + number);
    for (std::size_t i = 0; games.decks != nullptr && i < deck.size(); ++i)
      deck[i] = Card::unchecked(games.decks[(number * deck.size()) + i]);
    LoneGame game{number, {}, Random(games.seed, games.first_game + number, Stream::policy)};
    for (std::size_t dealt = 0; dealt < deck.size();) {
      for (int i = 0; i < 3; ++i) game.table.push_back(deck[dealt++]);
      const std::size_t least = dealt < deck.size() ? lane_table_size : 0;
      while (game.table.size() >= least && game.take_set(games, dealt, tally)) {
      }
    }
    game.finish(games, tally);
  }
}

}  // namespace tercet::detail
