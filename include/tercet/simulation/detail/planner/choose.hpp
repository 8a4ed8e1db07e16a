// The planner's choice. It depends on the position and the effort alone, in whole numbers, and
// seeded games depend on it: whatever changes a choice breaks them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "tercet/simulation/detail/planner/exact.hpp"
#include "tercet/simulation/detail/planner/outlook.hpp"
#include "tercet/simulation/detail/planner/position.hpp"
#include "tercet/simulation/detail/planner/splits.hpp"
#include "tercet/simulation/detail/planner/trials.hpp"
#include "tercet/simulation/detail/planner/weights.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/random.hpp"

namespace tercet::detail::planner {

struct Effort {
  /// From this many cards left, the estimate looks `turns` ahead on `deals` orders of the deck.
  std::size_t ahead_from;
  std::size_t turns;
  std::size_t deals;
  /// From this many, splits are listed, and played out on up to `trials` orders.
  std::size_t splits_from;
  std::size_t trials;
  /// From this many unseen, every order is tried.
  std::size_t exact_from;
};

inline constexpr int most_effort = 5;
inline constexpr Effort efforts[most_effort]{{0, 0, 0, 24, 32, 6},
                                             {0, 0, 0, 30, 64, 9},
                                             {45, 1, 16, 33, 320, 9},
                                             {45, 2, 48, 36, 1024, 9},
                                             {51, 2, 192, 39, 4096, 12}};

template <class L = Lazy>
class Choice {
 public:
  /// `sets` are the table's, and there is at least one.
  Choice(const Position& position, std::span<const Set> sets, const Effort& effort,
         const Weights& weights = fitted_weights)
      : position_(position),
        sets_(sets),
        effort_(effort),
        weights_(weights),
        random_(random_for(position)) {}

  /// An index into the SETs.
  std::size_t make() {
    if (sets_.size() == 1) return 0;
    const Outlook<L> now(position_);
    for (std::size_t index = 0; index < sets_.size(); ++index) {
      const Runner runner{.index = index, .score = after(now, index).value(weights_)};
      auto place = runners_.end();
      while (place != runners_.begin() && place[-1].score < runner.score) --place;
      runners_.insert(place, runner);
    }
    if (position_.cards_left() <= effort_.splits_from) {
      follow_splits();
    } else if (position_.cards_left() <= effort_.ahead_from &&
               position_.table_size <= largest_table_ahead) {
      look_ahead(now);
    }
    return leader().index;
  }

 private:
  /// These bound the work on a large table.
  static constexpr std::size_t most_runners = 6;
  static constexpr std::size_t largest_table_ahead = 18;
  static constexpr std::size_t most_splits = 1 << 15;
  static constexpr std::size_t most_searched_cards = 24;

  /// A SET that may still be chosen. They stand in order of their estimates.
  struct Runner {
    std::size_t index;
    std::int64_t score;
    /// Of its splits, once they are listed.
    std::size_t list = 0;
  };

  static Random random_for(const Position& position) noexcept {
    std::uint64_t key = 0;
    for (const std::uint8_t card : position.unseen) key = (key * 0x9E3779B97F4A7C15) + card + 1;
    return Random(key, position.cards_left(), Stream::policy);
  }

  /// Of equals, the first.
  [[nodiscard]] Runner leader() const noexcept {
    Runner best = runners_.front();
    for (const Runner& runner : runners_)
      if (runner.score > best.score) best = runner;
    return best;
  }

  [[nodiscard]] Outlook<L> after(Outlook<L> outlook, std::size_t index) const noexcept {
    outlook.take(sets_[index]);
    return outlook;
  }

  /// Whether an estimate trails the best by more than a closer look is likely to make up.
  [[nodiscard]] bool trails(const Runner& runner, const Runner& best,
                            int tolerance) const noexcept {
    const auto left = static_cast<std::int64_t>(position_.cards_left());
    return left > 30 && (best.score - runner.score) * (left - 24) * 2 > weight_unit * tolerance;
  }

  void look_ahead(const Outlook<L>& now) {
    while (runners_.size() > most_runners || trails(runners_.back(), runners_.front(), 1))
      runners_.pop_back();
    if (runners_.size() == 1) return;
    // The estimate itself counts as eight deals.
    for (Runner& runner : runners_) runner.score *= 8;
    for (Runner& runner : runners_) {
      const Outlook<L> outlook = after(now, runner.index);
      Random random = random_;  // Each meets the same deals.
      Row deck = position_.unseen;
      for (std::size_t deal = 0; deal < effort_.deals; ++deal) {
        random.shuffle(std::span(deck.at, deck.size));
        runner.score += outlook.value_after(effort_.turns, {deck.at, deck.size}, weights_);
      }
    }
  }

  /// The estimates stand if there is no split, or if there are too many to list.
  void follow_splits() {
    const SetsLeft<L> sets(position_);
    if (!sets.is_whole) return;
    const bool any_will_do = position_.cards_left() <= position_.table_size + 3;
    const bool is_exact = position_.unseen.size <= effort_.exact_from &&
                          position_.cards_left() <= most_searched_cards;
    std::vector<Runner> live;
    std::vector<Splits<L>> lists;
    for (const Runner& runner : runners_) {
      if (!live.empty() && (any_will_do || trails(runner, live.front(), 2))) break;
      if (live.size() == most_runners && !is_exact) break;
      Splits<L> splits(sets, sets.mask_of(sets_[runner.index]), any_will_do ? 0 : most_splits);
      if (splits.count() == 0) continue;
      if (!splits.is_whole() && !any_will_do) return;
      live.push_back({.index = runner.index, .score = runner.score, .list = lists.size()});
      lists.push_back(std::move(splits));
    }
    if (live.empty()) return;
    runners_.swap(live);
    if (runners_.size() == 1) return;
    if (!is_exact) return race(sets, lists);
    ExactSearch<L> search(position_, sets);
    for (Runner& runner : runners_)
      runner.score = static_cast<std::int64_t>(search.clearing(lists[runner.list]));
  }

  /// Scores the orders that each SET clears. One that falls clearly behind is dropped.
  void race(const SetsLeft<L>& sets, const std::vector<Splits<L>>& lists) {
    std::vector<Line<L>> lines(lists.begin(), lists.end());
    for (Runner& runner : runners_) runner.score = 0;
    Trial<L> trial(position_, sets);
    for (std::size_t done = 1; done <= effort_.trials && runners_.size() > 1; ++done) {
      trial.shuffle(random_);
      for (Runner& runner : runners_) runner.score += trial.clears(lines[runner.list]) ? 1 : 0;
      if (done % 16 != 0) continue;
      const std::int64_t best = leader().score;
      if (done >= 128 && best == static_cast<std::int64_t>(done)) return;  // It never fails.
      std::erase_if(runners_, [&](const Runner& runner) {
        return (best - runner.score) * (best - runner.score) > 3 * (best + runner.score);
      });
    }
  }

  const Position& position_;
  std::span<const Set> sets_;
  Effort effort_;
  const Weights& weights_;
  Random random_;
  std::vector<Runner> runners_;
};

}  // namespace tercet::detail::planner
