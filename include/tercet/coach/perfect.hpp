// The perfect game, whose aim is to leave no card on the table.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "tercet/coach/review.hpp"
#include "tercet/core/board.hpp"
#include "tercet/game/best_line.hpp"
#include "tercet/game/card_list.hpp"
#include "tercet/game/game.hpp"
#include "tercet/simulation/planner.hpp"
#include "tercet/simulation/policy.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/execution.hpp"

namespace tercet {

struct PerfectHint {
  /// The planner's choice; empty with no SET on the table.
  Claim set = {};
  /// That best play after it clears the table. It is exact, and known only near the end.
  std::optional<double> chance = std::nullopt;
  std::string text = "No SET here";

  friend bool operator==(const PerfectHint&, const PerfectHint&) = default;
};

/// The move with which a game lost its clear table.
struct LastChance {
  /// In the game's review.
  std::size_t step = 0;
  /// A SET of that table after which it could still have been cleared.
  Claim set = {};
};

namespace detail::coach {

/// Up to here an exact chance takes about a millisecond.
inline constexpr std::size_t most_unseen_for_chance = 12;
inline constexpr std::size_t most_cards_for_chance = 27;

inline std::string chance_in_words(const ClearChance& best, bool others_can) {
  if (best.clearing == 0) {
    return others_can ? "The planner would take this SET, though it cannot clear the table"
                      : "The table can no longer be cleared, whichever SET you take";
  }
  if (best.clearing == best.orders) return "After this SET, best play is sure to clear the table";
  const std::uint64_t percent = ((200 * best.clearing / best.orders) + 1) / 2;
  const std::string share =
      percent == 0 ? "under 1" : (percent == 100 ? "over 99" : std::to_string(percent));
  return worded("After this SET, best play clears the table {}% of the time", share);
}

/// From this position on, knowing the order of the deck.
template <class L = Lazy>
BestLine best_line_from(const Game& game) {
  Board cards(game.table());
  for (std::size_t at = game.deck().size() - game.cards_in_deck(); at < game.deck().size(); ++at)
    cards.push_back(Card{game.deck()[at].index()});
  GameTable table(cards, game.table_size());
  while (table.cards().size() < game.table().size()) table.deal();
  const Execution to_the_end;
  Job job(to_the_end);
  return LineSearch<L>(cards, job).run(table);
}

}  // namespace detail::coach

/// It knows only what the player can: never the order of the deck. It takes the games that
/// planner_choice() does.
template <class L = detail::Lazy>
PerfectHint perfect_hint(const Game& game, int effort = default_planner_effort) {
  namespace coach = detail::coach;
  PerfectHint hint{.set = planner_choice<L>(game, effort)};
  if (hint.set.empty()) return hint;
  hint.text = "The planner would take this SET";
  if (game.cards_in_deck() > coach::most_unseen_for_chance ||
      game.cards_in_deck() + game.table().size() > coach::most_cards_for_chance)
    return hint;

  ClearChance chosen;
  bool any_can = false;
  for (const ClearChance& each : clear_chances<L>(game)) {
    if (each.set == hint.set) chosen = each;
    any_can |= each.clearing > 0;
  }
  hint.chance = chosen.chance();
  hint.text = coach::chance_in_words(chosen, any_can);
  return hint;
}

/// With hindsight: it knows the order of the deck. Empty if the table was cleared, still can be, or
/// never could be.
template <class L = detail::Lazy>
std::optional<LastChance> last_chance(const Game& game) {
  detail::check_plannable(game);
  if (game.options().way != Way::normal)
    detail::fail("only a game whose SETs are simply taken has a last chance to clear the table");
  if (detail::coach::best_line_from<L>(game).cards_left == 0) return std::nullopt;
  std::size_t step = 0;
  for (const Move& move : game.moves()) step += detail::coach::changes_table(move) ? 1U : 0U;
  for (Game earlier = game; step > 0;) {
    const bool begins_step = detail::coach::changes_table(earlier.moves().back());
    earlier.undo();
    if (!begins_step) continue;
    --step;
    const BestLine line = detail::coach::best_line_from<L>(earlier);
    if (line.cards_left == 0) return LastChance{step, line.claims.front()};
  }
  return std::nullopt;
}

}  // namespace tercet
