// Games one after another, for any variant, table size and policy.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "tercet/game/any_card.hpp"
#include "tercet/game/detail/table.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/simulation/options.hpp"
#include "tercet/simulation/policy.hpp"
#include "tercet/simulation/result.hpp"
#include "tercet/support/random.hpp"

namespace tercet::detail {

/// Adds the tables met at one point of the game to a result.
inline void add_tables(SimulationResult& result, std::size_t table_size, std::size_t cards_in_deck,
                       TableCounts counts) {
  if (counts == TableCounts{}) return;
  result.tables[table_size] += counts;
  if (result.settings.by_deck) result.tables_by_deck[{table_size, cards_in_deck}] += counts;
}

/// One thread's games and its tally of them. The options have their seed and table size set.
class ScalarGames {
 public:
  explicit ScalarGames(const SimulationOptions& options)
      : options_(options),
        width_(options.variant.deck_size() + 1),
        needs_every_claim_(options.by_sets || options.policy._kind() != PolicyKind::first),
        cards_left_(width_),
        tables_(width_ * width_) {}

  /// Gives the number of cards left.
  std::size_t play(const Cards& deck, std::uint64_t game) {
    Table table(deck, *options_.table_size);
    Random random(*options_.seed, game, Stream::policy);
    for (;;) {
      look_at(table);
      if (!claims_.empty()) {
        table.take(claims_[options_.policy({.table = table.cards(),
                                            .claims = claims_,
                                            .previous = table.context().previous,
                                            .cards_in_deck = table.cards_in_deck(),
                                            .game = game,
                                            .random = random})]);
      } else if (table.cards_in_deck() > 0) {
        table.deal();
      } else {
        ++cards_left_[table.cards().size()];
        return table.cards().size();
      }
    }
  }

  void add_to(SimulationResult& result) const {
    for (std::size_t size = 0; size < width_; ++size) {
      if (cards_left_[size] > 0) result.cards_left[size] += cards_left_[size];
      for (std::size_t in_deck = 0; in_deck < width_; ++in_deck)
        add_tables(result, size, in_deck, tables_[(size * width_) + in_deck]);
    }
    add_counts(result.tables_by_sets, by_sets_);
  }

 private:
  void look_at(const Table& table) {
    claims_.clear();
    VariantAccess::find(options_.variant, table.cards(), table.context(),
                        {.limit = needs_every_claim_ ? SIZE_MAX : 1, .kept = &claims_});
    const std::size_t size = table.cards().size();
    TableCounts& counts = tables_[(size * width_) + table.cards_in_deck()];
    ++(claims_.empty() ? counts.without_set : counts.with_set);
    if (options_.by_sets) ++by_sets_[{size, claims_.size()}];
  }

  const SimulationOptions& options_;
  std::size_t width_;
  bool needs_every_claim_;
  std::vector<Claim> claims_;
  std::vector<std::uint64_t> cards_left_;
  std::vector<TableCounts> tables_;
  std::map<SimulationResult::Pair, std::uint64_t> by_sets_;
};

}  // namespace tercet::detail
