// The census of boards with a SET, summed over the ways to fill the piles (see pile_walk.hpp).
//
// A full pile is a SET in one direction, and all directions are alike. So s times the number of
// boards with s SETs is the number of directions times the full piles on those boards. Boards with
// no full pile are never visited, and a census costs about as much as one with three cards fewer.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "tercet/core/card.hpp"
#include "tercet/math/classes.hpp"
#include "tercet/math/detail/frame_search.hpp"
#include "tercet/math/detail/pile_walk.hpp"
#include "tercet/math/exact_count.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/execution.hpp"

namespace tercet::detail {

/// The ways to choose the full piles, which have no marks, once the partial ones are chosen.
template <class = Lazy>
class FullPiles {
 public:
  FullPiles(Piles partial, int dimension) : piles_(points_in(dimension)), partial_(partial) {
    for (std::size_t pile = 0; pile < piles_; ++pile) {
      if ((partial & pile_bit(pile)) != 0) continue;
      Empty& empty = empty_.emplace_back();
      empty.pile = pile;
      for (std::size_t a = 0; a < piles_; ++a) {
        const std::uint8_t b = third_table.of[pile][a];
        if (a < b) empty.lines.push_back({static_cast<std::uint8_t>(a), b});
      }
    }
  }

  /// Calls `visit(full, sets)`, where `sets` counts those with a card in a full pile.
  template <class Visit>
  void for_each(Piles doubles, std::size_t count, Visit&& visit) {
    for (std::size_t pile = 0; pile < piles_; ++pile)
      cards_[pile] = (partial_ >> pile & 1) + (doubles >> pile & 1);
    fill(0, count, 0, 0, visit);
  }

 private:
  struct Empty {
    std::size_t pile = 0;
    std::vector<std::array<std::uint8_t, 2>> lines;
  };

  template <class Visit>
  void fill(std::size_t first, std::size_t left, Piles full, std::size_t sets, Visit& visit) {
    if (left == 0) return visit(full, sets);
    for (std::size_t i = first; i + left <= empty_.size(); ++i) {
      std::size_t gained = 1;
      for (const auto& [a, b] : empty_[i].lines) gained += cards_[a] * cards_[b];
      cards_[empty_[i].pile] = 3;
      fill(i + 1, left - 1, full | pile_bit(empty_[i].pile), sets + gained, visit);
      cards_[empty_[i].pile] = 0;
    }
  }

  std::size_t piles_;
  Piles partial_;
  std::vector<Empty> empty_;
  std::array<std::size_t, 27> cards_{};
};

enum class Extreme : std::uint8_t { fewest, most };

template <class L = Lazy>
class PileCensus {
 public:
  /// For at most 27 cards.
  PileCensus(int cards, int attributes, const Execution& execution) : dimension_(attributes - 1) {
    plan(cards);
    std::uint64_t work = 0;
    for (const Task& task : tasks_) work += task.work;
    Job job(execution, work);
    std::vector<std::optional<LoosePiles<L>>> scratch(job.threads());
    job.for_each(tasks_.size(), [&](std::uint64_t index, std::size_t worker) {
      if (!scratch[worker]) scratch[worker].emplace();
      Task& task = tasks_[static_cast<std::size_t>(index)];
      run(task, *scratch[worker], job);
      job.advance(task.work);
    });
    job.finish();
  }

  /// How many boards hold exactly that many SETs, which is 1 or more.
  [[nodiscard]] ExactCount boards_with(std::size_t sets) const {
    ExactCount full_piles;
    for (const Task& task : tasks_) full_piles += ExactCount(task.tally[sets]) * task.weight;
    const auto directions = static_cast<std::uint32_t>(power_of_three(dimension_ + 1) / 2);
    return full_piles * directions / static_cast<std::uint32_t>(sets);
  }

  /// Of the boards with a SET, one with the fewest or the most. There must be one.
  [[nodiscard]] PointMask board(Extreme extreme) const {
    const auto rank = [&](std::size_t sets) {
      return extreme == Extreme::most ? sets : SetTally::limit - sets;
    };
    const auto reach = [&](const Task& each) {
      return rank(extreme == Extreme::most ? each.tally.most() : each.tally.least());
    };
    const Task& task =
        *std::max_element(tasks_.begin(), tasks_.end(),
                          [&](const Task& a, const Task& b) { return reach(a) < reach(b); });
    const Piles doubles = extreme == Extreme::most ? task.doubles_of_most : task.doubles_of_fewest;
    const auto marks = best_marks(task.partial, doubles, rank);
    std::pair<std::size_t, Piles> best_full{0, 0};
    FullPiles<L>(task.partial, dimension_).for_each(doubles, task.full, [&](Piles full, auto sets) {
      best_full = std::max(best_full, {rank(sets), full});
    });
    PointMask cards;
    for (std::size_t card = 0; card < points_in(dimension_ + 1); ++card) {
      const Piles pile = pile_bit(card / 3);
      const bool held = (marks[card / 3] == card % 3) != ((doubles & pile) != 0);
      if ((best_full.second & pile) != 0 || ((task.partial & pile) != 0 && held))
        cards.insert(card);
    }
    return cards;
  }

 private:
  /// One class of partial piles, with so many of them doubled and so many other piles full.
  struct Task {
    Piles partial = 0;
    int doubled = 0;
    std::size_t full = 0;
    std::uint32_t weight = 0;
    std::uint64_t work = 0;
    SetTally tally;
    Piles doubles_of_fewest = 0;
    Piles doubles_of_most = 0;
  };

  void plan(int cards) {
    const int piles = power_of_three(dimension_);
    Job job({.threads = 1});
    std::vector<PointClass> classes = empty_class(dimension_);
    for (int partial = 0; partial <= std::min(cards - 3, piles - 1); ++partial) {
      if (partial > 0) classes = next_classes(classes, dimension_, Boards::all, job);
      for (int full = 1; full <= piles - partial; ++full) {
        const int doubled = cards - partial - (3 * full);
        if (doubled < 0 || doubled > partial) continue;
        for (const PointClass& each : classes) add_task(each, doubled, full);
      }
    }
    // The longest first, so that no thread is left with one at the end.
    std::stable_sort(tasks_.begin(), tasks_.end(),
                     [](const Task& a, const Task& b) { return a.work > b.work; });
  }

  void add_task(const PointClass& partial, int doubled, int full) {
    Task& task = tasks_.emplace_back();
    task.partial = static_cast<Piles>(partial.points.low);
    task.doubled = doubled;
    task.full = static_cast<std::size_t>(full);
    const PileWalk<L> walk(task.partial);
    const std::uint64_t copies = maps_fixing_flat(0, dimension_) / partial.symmetries;
    task.weight =
        static_cast<std::uint32_t>(copies * points_in(static_cast<int>(walk.pinned())) * task.full);
    const std::uint64_t choices = binomial(partial.points.size(), doubled).low();
    task.work = (1 + (choices / partial.symmetries)) *
                (100 + std::uint64_t{points_in(static_cast<int>(walk.walked()))});
  }

  template <class Visit>
  static bool for_each_subset(Piles from, int count, Piles chosen, Visit& visit) {
    if (count == 0) return visit(chosen);
    for (; std::popcount(from) >= count; from &= from - 1) {
      if (!for_each_subset(from & (from - 1), count - 1, chosen | pile_bit(first_pile(from)),
                           visit))
        return false;
    }
    return true;
  }

  /// How many choices of doubles are equivalent to this one, or 0 unless it is the least of them.
  static std::uint64_t copies_of(Piles doubles, const std::vector<PointMap>& symmetries) {
    std::uint64_t fixing = 0;
    for (const PointMap& map : symmetries) {
      Piles image = 0;
      for (Piles rest = doubles; rest != 0; rest &= rest - 1)
        image |= pile_bit(map[first_pile(rest)]);
      if (image < doubles) return 0;
      if (image == doubles) ++fixing;
    }
    return fixing == 0 ? 0 : symmetries.size() / fixing;
  }

  void run(Task& task, LoosePiles<L>& loose, Job& job) const {
    const std::vector<PointMap> symmetries = symmetries_of({.high = 0, .low = task.partial});
    PileWalk<L> walk(task.partial);
    FullPiles<L> full_piles(task.partial, dimension_);
    const auto add = [&, piles = walk.loose().size()](std::size_t sets, Gains gains) {
      loose.add(sets, gains, piles);
    };
    auto count_doubles = [&](Piles doubles) {
      const std::uint64_t copies = copies_of(doubles, symmetries);
      if (copies == 0) return true;
      SetTally by_marks;
      walk.set_doubles(doubles);
      walk.visit_zero(add);
      loose.drain(by_marks, 1);
      walk.visit_half(add, [&] { return job.keep_going(); });
      loose.drain(by_marks, 2);
      SetTally by_full;
      full_piles.for_each(doubles, task.full, [&](Piles, auto sets) { by_full.add(sets, 1); });
      if (by_marks.least() + by_full.least() < task.tally.least()) task.doubles_of_fewest = doubles;
      if (by_marks.most() + by_full.most() > task.tally.most()) task.doubles_of_most = doubles;
      task.tally.add_product(by_full, by_marks, copies);
      return job.keep_going();
    };
    for_each_subset(task.partial, task.doubled, 0, count_doubles);
  }

  template <class Rank>
  static std::array<std::size_t, 27> best_marks(Piles partial, Piles doubles, Rank rank) {
    PileWalk<L> walk(partial);
    walk.set_doubles(doubles);
    std::optional<std::size_t> best_rank;
    std::array<std::size_t, 27> best{};
    const auto keep_best = [&](std::size_t sets, Gains gains) {
      std::array<std::size_t, 27> marks{};
      for (const std::uint8_t pile : walk.loose()) {
        const auto gain = [&](std::size_t mark) {
          return static_cast<std::size_t>(gains >> (4 * mark) & 15);
        };
        for (std::size_t mark = 1; mark < 3; ++mark)
          if (rank(gain(mark)) > rank(gain(marks[pile]))) marks[pile] = mark;
        sets += gain(marks[pile]);
        gains >>= 12;
      }
      if (best_rank && rank(sets) <= *best_rank) return;
      best_rank = rank(sets);
      for (std::size_t pile = 0; pile < best.size(); ++pile)
        best[pile] = marks[pile] + walk.mark(pile);  // One of the two is 0.
    };
    walk.visit_zero(keep_best);
    walk.visit_half(keep_best, [] { return true; });
    return best;
  }

  int dimension_;
  std::vector<Task> tasks_;
};

}  // namespace tercet::detail
