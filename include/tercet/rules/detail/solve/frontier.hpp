// The positions that a best-first search has yet to expand, and the order in which it takes them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

#include "tercet/rules/detail/run/collections.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/support/random.hpp"

namespace tercet::rules::detail {

/// How far a condition is from holding, for a game with no `estimate`. It evaluates nothing that
/// could fault where the condition did not.
inline std::int64_t distance_from(Machine& m, const Node& goal) {
  constexpr std::int64_t whole_goal = 1000;
  const bool compares = goal.op == Op::equal || goal.op == Op::less || goal.op == Op::at_most;
  if (compares && goal.a->type == number_type) {
    const std::int64_t excess = std::int64_t{m(goal.a)} - m(goal.b) + (goal.op == Op::less ? 1 : 0);
    return goal.op == Op::equal ? std::abs(excess) : std::max<std::int64_t>(excess, 0);
  }
  if (goal.op == Op::empty) return m.size[m(goal.a)];
  if (goal.op == Op::both) {
    const std::int64_t first = distance_from(m, *goal.a);
    return first > 0 ? first + whole_goal : distance_from(m, *goal.b);
  }
  const auto is_local = [](const Node* node) { return node->op == Op::local; };
  const bool of_sizes =
      goal.op == Op::all && ((goal.b->op == Op::empty && is_local(goal.b->a)) ||
                             (goal.b->op == Op::equal && goal.b->a->op == Op::size &&
                              is_local(goal.b->a->a) && goal.b->b->op == Op::constant));
  if (!of_sizes) return m(&goal) != 0 ? 0 : 1;
  std::int64_t total = 0;
  each_item(m, goal, [&] {
    total += distance_from(m, *goal.b);
    return true;
  });
  return total;
}

/// Lower is nearer to a win. The match must not be over.
inline std::int64_t estimate_of(Machine& m) {
  m.begin();
  if (m.program.estimate != nullptr) return m(m.program.estimate);
  for (const Ending& ending : m.program.endings) {
    if (ending.outcome != Outcome::won) continue;
    if (ending.player_slot >= 0) m.locals[ending.player_slot] = 1;
    return distance_from(m, *ending.condition);
  }
  return 0;
}

/// Following the estimate alone gets lost in large dead ends, so three queues take turns:
/// the best position; the best one that first put some card on some other, among those with its
/// estimate (novelty); and a random one of a random estimate and depth (type-based exploration).
class Frontier {
 public:
  explicit Frontier(const Program& program)
      : cards_(program.card_count()),
        places_(cards_ + 1 + program.zones.count()),
        zone_class_(program.symmetry.zone_class),
        random_(0, 0, Stream::search) {}

  [[nodiscard]] bool empty() const noexcept { return waiting_ == 0; }
  [[nodiscard]] std::size_t bytes() const noexcept {
    return (taken_.size() * 16) + (kinds_.size() * 64) +
           (levels_.size() * (as_size((cards_ + 1) * places_) + (depths * sizeof(int))));
  }

  /// Adds the machine's position. Positions are numbered from 0 as they come.
  void push(const Machine& m, std::int64_t estimate, int depth) {
    const auto number = static_cast<std::uint32_t>(taken_.size());
    taken_.push_back(false);
    ++waiting_;
    const std::size_t index = level_for(estimate);
    Level& level = levels_[index];
    level.best.push_back(number);
    first_best_ = std::min(first_best_, index);
    if (is_novel(level, m)) {
      level.novel.push_back(number);
      first_novel_ = std::min(first_novel_, index);
    }
    int& kind = level.kind_at_depth[as_size(depth) % depths];
    if (kind < 0) {
      kind = kinds_.count();
      kinds_.emplace_back();
    }
    if (kinds_[kind].empty()) live_kinds_.push_back(kind);
    kinds_[kind].push_back(number);
  }

  std::uint32_t pop() {
    --waiting_;
    for (;;) {
      turn_ = (turn_ + 1) % 3;
      const std::uint32_t number = turn_ == 0   ? take_first(&Level::best, first_best_)
                                   : turn_ == 1 ? take_first(&Level::novel, first_novel_)
                                                : take_at_random();
      if (number == nothing) continue;
      taken_[number] = true;
      return number;
    }
  }

 private:
  using Queue = std::vector<std::uint32_t>;
  static constexpr std::uint32_t nothing = UINT32_MAX;
  static constexpr std::size_t depths = 512;
  static constexpr std::size_t most_levels = 2048;

  struct Level {
    std::int64_t estimate;
    Queue best;
    Queue novel;
    Array<std::uint8_t> met;  // For each card and what it lies on.
    std::vector<int> kind_at_depth;
  };

  std::size_t level_for(std::int64_t estimate) {
    const auto level = std::partition_point(
        levels_.begin(), levels_.end(), [&](const Level& low) { return low.estimate < estimate; });
    const auto index = static_cast<std::size_t>(level - levels_.begin());
    if (level != levels_.end() && level->estimate == estimate) return index;
    if (levels_.size() == most_levels) return std::min(index, most_levels - 1);
    levels_.insert(level, {estimate,
                           {},
                           {},
                           Array<std::uint8_t>(as_size((cards_ + 1) * places_)),
                           std::vector<int>(depths, -1)});
    return index;
  }

  bool is_novel(Level& level, const Machine& m) const {
    const std::uint8_t* const below = m.below;
    const std::uint8_t* const zone = m.zone;
    const int* const zone_class = zone_class_.data();
    const int cards = cards_;
    const int places = places_;
    std::uint8_t* row = level.met.data();
    int familiar = 1;
    for (int card = 1; card <= cards; ++card) {
      row += places;
      const int floor = cards + 1 + zone_class[zone[card]];
      familiar &= std::exchange(row[below[card] + (floor * (below[card] == 0 ? 1 : 0))], 1);
    }
    return familiar == 0;
  }

  // A position stays in the other queues when one takes it.
  std::uint32_t take_first(Queue Level::* queue, std::size_t& first) {
    for (; first < levels_.size(); ++first) {
      for (Queue& numbers = levels_[first].*queue; !numbers.empty(); numbers.pop_back())
        if (!taken_[numbers.back()]) return numbers.back();
    }
    return nothing;
  }

  std::uint32_t take_at_random() {
    while (!live_kinds_.empty()) {
      int& kind = live_kinds_[random_.below(static_cast<std::uint32_t>(live_kinds_.size()))];
      Queue& numbers = kinds_[kind];
      std::uint32_t& entry = numbers[random_.below(static_cast<std::uint32_t>(numbers.size()))];
      const std::uint32_t number = std::exchange(entry, numbers.back());
      numbers.pop_back();
      if (numbers.empty()) {
        kind = live_kinds_.back();
        live_kinds_.pop_back();
      }
      if (!taken_[number]) return number;
    }
    return nothing;
  }

  int cards_;
  int places_;
  Array<int> zone_class_;
  Random random_;
  std::vector<Level> levels_;  // In the order of their estimates.
  std::size_t first_best_ = 0;
  std::size_t first_novel_ = 0;
  Array<Queue> kinds_;
  std::vector<int> live_kinds_;
  std::vector<bool> taken_;
  std::size_t waiting_ = 0;
  int turn_ = 0;
};

}  // namespace tercet::rules::detail
