// The positions that a best-first search has yet to expand, and the order in which it takes them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/solve/changes.hpp"
#include "tercet/rules/detail/solve/key_set.hpp"
#include "tercet/support/random.hpp"

namespace tercet::rules::detail {

/// Following the estimate alone gets lost in large dead ends, so three queues take turns:
/// the best position; the best one that first put some card on some other, among those with its
/// estimate (novelty); and a random one of a random estimate and depth (type-based exploration).
/// Each of the file's stages has the first two to itself. In a hard deal the stages take turns too.
class Frontier {
 public:
  /// Each `round` after the first blurs the estimates in a way of its own.
  Frontier(const Program& program, int round)
      : zone_class_(program.symmetry.zone_class),
        random_(as_size(round), 0, Stream::search),
        blurs_(round > 0) {}

  [[nodiscard]] bool empty() const noexcept { return waiting_ == 0; }
  /// Whether over two thirds of the positions met are still waiting.
  [[nodiscard]] bool is_widening() const noexcept { return 3 * waiting_ > 2 * taken_.size(); }
  /// At most, since a vector may have twice the room that it uses.
  [[nodiscard]] std::size_t bytes() const noexcept {
    constexpr std::size_t each = 2 * (sizeof(Entry) + sizeof(Bag::value_type) + 1);
    return (taken_.size() * each) + (kinds_.size() * 64) + (met_.size() / 8) +
           (kind_of_.size() * sizeof(int));
  }

  /// Adds the machine's position. Positions are numbered from 0 as they come.
  void push(Machine& m, const Changes& changes, std::int64_t estimate, int depth) {
    const auto number = static_cast<std::uint32_t>(taken_.size());
    taken_.push_back(0);
    ++waiting_;
    const auto level = static_cast<Entry>(std::clamp<std::int64_t>(estimate, INT32_MIN, INT32_MAX) -
                                          std::int64_t{INT32_MIN});
    const int stage = stage_of(m);
    const bool novel = is_novel(m, changes, level + (is_hard() ? as_size(stage) * 1000 : 0));
    const Entry rank = blurs_ ? level + random_.below(2) : level;
    add(novel ? stages_[stage].novel : stages_[stage].others, (rank << 32) | ~number);
    if (!is_hard()) return;
    if (kind_of_.empty()) kind_of_.assign(std::size_t{1} << kind_bits, -1);
    int& kind = kind_of_[scrambled((level << 32) | as_size(depth)) >> (64 - kind_bits)];
    if (kind < 0) {
      kind = kinds_.count();
      kinds_.emplace_back();
    }
    if (kinds_[kind].empty()) live_kinds_.push_back(kind);
    kinds_[kind].push_back(number);
  }

  std::uint32_t pop() {
    --waiting_;
    std::uint32_t number = is_hard() ? nothing : take_first(best_queue(true));
    while (number == nothing) {
      stage_ = is_hard() ? (stage_ + 1) % stages_.count() : 0;
      if (stage_ == 0) turn_ = (turn_ + 1) % turns;
      number = turn_ == 0 ? take_at_random() : take_first(best_queue(turn_ != 1));
    }
    taken_[number] = 1;
    return number;
  }

 private:
  using Entry = std::uint64_t;  // The estimate, and then the latest first.
  using Heap = std::vector<Entry>;
  using Bag = std::vector<std::uint32_t>;
  static constexpr std::uint32_t nothing = UINT32_MAX;
  static constexpr int turns = 8;  // All but two are the novel positions', which win most deals.
  static constexpr std::size_t easy_positions = 4000;
  static constexpr int kind_bits = 16;
  static constexpr int met_bits = 20;
  static constexpr int most_stages = 64;  // Any more share the last.

  struct Stage {
    int value = 0;
    Heap novel = {};
    Heap others = {};
  };

  // Easy deals are won sooner by the novel positions alone, and with the stages as one.
  [[nodiscard]] bool is_hard() const noexcept { return taken_.size() > easy_positions; }

  int stage_of(Machine& m) {
    const int value = m.program.stage != nullptr ? m(m.program.stage) : 0;
    if (const int found = stages_.find(value, &Stage::value); found >= 0) return found;
    if (stages_.count() < most_stages) stages_.push_back({value});
    return stages_.count() - 1;
  }

  static void add(Heap& heap, Entry entry) {
    heap.push_back(entry);
    std::push_heap(heap.begin(), heap.end(), std::greater<>());
  }

  bool is_novel(const Machine& m, const Changes& changes, Entry level) {
    bool novel = false;
    for (const int card : changes.cards()) {
      const int support = m.below[card] != 0 ? m.below[card] : 256 + zone_class_[m.zone[card]];
      const std::size_t bit =
          ((level * 0x9E3779B1) + as_size((card << 9) + support)) % (std::size_t{1} << met_bits);
      novel |= !met_[bit];
      met_[bit] = true;
    }
    return novel;
  }

  Heap& best_queue(bool only_novel) noexcept {
    Heap* best = &stages_[stage_].novel;
    const auto consider = [&](Heap& heap) {
      if (!heap.empty() && (best->empty() || heap.front() < best->front())) best = &heap;
    };
    const int last = is_hard() ? stage_ : stages_.count() - 1;
    for (int stage = stage_; stage <= last; ++stage) {
      consider(stages_[stage].novel);
      if (!only_novel) consider(stages_[stage].others);
    }
    return *best;
  }

  // A position stays in the other queues when one takes it.
  std::uint32_t take_first(Heap& heap) {
    while (!heap.empty()) {
      const std::uint32_t number = ~static_cast<std::uint32_t>(heap.front());
      std::pop_heap(heap.begin(), heap.end(), std::greater<>());
      heap.pop_back();
      if (taken_[number] == 0) return number;
    }
    return nothing;
  }

  std::uint32_t take_at_random() {
    while (!live_kinds_.empty()) {
      int& kind = live_kinds_[random_.below(static_cast<std::uint32_t>(live_kinds_.size()))];
      Bag& numbers = kinds_[kind];
      std::uint32_t& entry = numbers[random_.below(static_cast<std::uint32_t>(numbers.size()))];
      const std::uint32_t number = std::exchange(entry, numbers.back());
      numbers.pop_back();
      if (numbers.empty()) {
        kind = live_kinds_.back();
        live_kinds_.pop_back();
      }
      if (taken_[number] == 0) return number;
    }
    return nothing;
  }

  const Array<int>& zone_class_;
  Random random_;
  bool blurs_;
  Array<Stage> stages_;
  std::vector<bool> met_ = std::vector<bool>(std::size_t{1} << met_bits);
  std::vector<int> kind_of_;  // By a hash of the estimate and the depth.
  Array<Bag> kinds_;
  std::vector<int> live_kinds_;
  std::vector<std::uint8_t> taken_;
  std::size_t waiting_ = 0;
  int stage_ = 0;
  int turn_ = 0;
};

}  // namespace tercet::rules::detail
