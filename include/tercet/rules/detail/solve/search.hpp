// The solver's two exhaustive searches. Best-first finds wins soonest; depth-first needs less time
// and far less memory for each position.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <new>
#include <vector>

#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/solve/effort.hpp"
#include "tercet/rules/detail/solve/estimator.hpp"
#include "tercet/rules/detail/solve/frontier.hpp"
#include "tercet/rules/detail/solve/key_set.hpp"
#include "tercet/rules/detail/solve/successors.hpp"

namespace tercet::rules::detail {

/// States in blocks, so that growing neither moves them nor doubles the memory.
class StateStore {
 public:
  explicit StateStore(std::size_t words) : words_(words) {}

  [[nodiscard]] std::size_t bytes() const noexcept {
    return blocks_.size() * block * words_ * sizeof(int);
  }

  /// An index that is not in use, for a caller that does not number its states itself.
  std::uint32_t take() {
    if (spare_.empty()) return used_++;
    const std::uint32_t index = spare_.back();
    spare_.pop_back();
    return index;
  }
  void give_back(std::uint32_t index) { spare_.push_back(index); }

  int* operator[](std::size_t index) {
    if (index / block == blocks_.size()) blocks_.emplace_back(new int[block * words_]);
    return blocks_[index / block].get() + (index % block * words_);
  }

 private:
  static constexpr std::size_t block = 256;
  std::size_t words_;
  std::vector<std::unique_ptr<int[]>> blocks_;  // NOLINT(*-avoid-c-arrays): left unset
  std::vector<std::uint32_t> spare_;
  std::uint32_t used_ = 0;
};

class Search {
 public:
  enum class End : std::uint8_t { won, lost, out_of_memory, interrupted, unsuited };

  enum class Reach : std::uint8_t {
    glance,         // A few thousand positions, after which it is `unsuited`.
    within_memory,  // Until the memory is full.
    all_means       // And then in other ways.
  };

  Search(Machine& machine, bool prune, Effort& effort, std::size_t memory)
      : m_(machine), root_(machine.state()), next_(machine, prune, effort), memory_(memory) {}

  [[nodiscard]] bool used_hints() const noexcept { return next_.used_hints(); }

  End run(Reach reach) {
    if (reach == Reach::glance) return attempt([&] { return best_first(4000); });
    const auto failed = [&](End end) {
      return end == End::unsuited || (end == End::out_of_memory && reach == Reach::all_means);
    };
    // With no estimate to follow, a game that only ever moves forward is searched far faster
    // depth first. One whose moves can be taken back soon shows itself by a very long line.
    if (m_.program.estimate == nullptr) {
      End end = attempt([&] { return best_first(20'000); });
      if (end == End::unsuited) end = attempt([&] { return depth_first(1000); });
      if (!failed(end)) return end;
    }
    // A long search that is still widening will prove no loss, and wins sooner if it starts afresh
    // in another order. One that is not, and fills the memory, may yet be finished depth first.
    for (int round = 0; round == 0 || (is_widening_ && round < most_rounds); ++round) {
      const End end = attempt([&] { return best_first(INT32_MAX, round); });
      if (!failed(end)) return end;
    }
    return attempt([&] { return depth_first(INT32_MAX); });
  }

  /// After `won`: the moves. The machine is left at the position that they start from.
  Array<Choice> line() {
    Array<Choice> moves;
    m_.load(root_.data());
    for (const Stride stride : path_) next_.replay(stride, moves);
    m_.load(root_.data());
    return moves;
  }

 private:
  template <class Run>
  static End attempt(const Run& search) {
    try {
      return search();
    } catch (const std::bad_alloc&) {
      return End::out_of_memory;
    } catch (const Effort::Spent&) {
      return End::interrupted;
    }
  }

  End depth_first(int deepest) {
    struct Waiting {
      Key key;
      int depth;
      Stride stride;
    };
    KeySet seen;
    StateStore states(root_.size());
    std::vector<Waiting> stack{{next_.key_of(root_.data()), 0, {}}};
    State here = root_;
    std::copy(root_.begin(), root_.end(), states[0]);
    seen.insert(stack[0].key);
    while (!stack.empty()) {
      const Waiting parent = stack.back();
      if (parent.depth >= deepest) return End::unsuited;
      stack.pop_back();
      std::copy_n(states[stack.size()], here.size(), here.begin());
      path_.resize(as_size(parent.depth));
      if (parent.depth > 0) path_.back() = parent.stride;
      if (!next_.open(here.data(), parent.key, seen)) continue;

      // All the children are made before any is looked up, so the table's cache misses overlap.
      const std::size_t first = stack.size();
      const bool won = next_.each([&](Stride stride, Key key) {
        m_.store(states[stack.size()]);
        stack.push_back({key, parent.depth + 1, stride});
        seen.prefetch(key);
      });
      if (won) {
        path_.push_back(next_.last());
        return End::won;
      }
      const std::size_t others = states.bytes() + (stack.capacity() * sizeof(Waiting)) +
                                 (path_.capacity() * sizeof(Stride));
      if (!make_room(seen, stack.size() - first, others)) return End::out_of_memory;
      std::size_t kept = first;
      for (std::size_t child = first; child < stack.size(); ++child) {
        if (!seen.insert(stack[child].key)) continue;
        if (kept != child) std::copy_n(states[child], root_.size(), states[kept]);
        stack[kept++] = stack[child];
      }
      stack.resize(kept);
    }
    return End::lost;
  }

  End best_first(std::size_t most_positions, int round = 0) {
    struct Trail {
      Key key;
      std::uint32_t parent;
      std::uint32_t state;  // Then its memo.
      int depth;
      Stride stride;
    };
    KeySet seen;
    Estimator estimator(m_);
    const std::size_t words = root_.size();
    StateStore states(words + estimator.memo_words());
    std::deque<Trail> trails{{next_.key_of(root_.data()), 0, states.take(), 0, {}}};
    Frontier open(m_.program, round);
    m_.load(root_.data());
    m_.store(states[0]);
    open.push(m_, Changes(m_.program.shelves), estimator.of(states[0] + words), 0);
    seen.insert(trails[0].key);
    const auto others = [&] {
      return states.bytes() + (trails.size() * sizeof(Trail)) + open.bytes();
    };
    while (!open.empty()) {
      if (trails.size() > most_positions) return End::unsuited;
      is_widening_ = open.is_widening();
      if (is_widening_ && trails.size() > widest) return End::unsuited;
      const std::uint32_t number = open.pop();
      const Trail& parent = trails[number];
      const int* const here = states[parent.state];
      const auto keep = [&](Stride stride, Key key) {
        if (seen.crowded(room_for_marks) && !make_room(seen, 1, others())) throw std::bad_alloc();
        if (!seen.insert(key)) return;
        const Trail& child =
            trails.emplace_back(Trail{key, number, states.take(), parent.depth + 1, stride});
        int* const kept = states[child.state];
        m_.store(kept);
        const Changes& changes = next_.changes();
        open.push(m_, changes, estimator.after(changes, here + words, kept + words), child.depth);
      };
      if (next_.open(here, parent.key, seen) && next_.each(keep)) {
        path_.assign(1, next_.last());
        for (std::uint32_t at = number; at != 0; at = trails[at].parent)
          path_.push_back(trails[at].stride);
        std::reverse(path_.begin(), path_.end());
        return End::won;
      }
      if (!make_room(seen, 0, others())) return End::out_of_memory;
      states.give_back(parent.state);
    }
    return End::lost;
  }

  static constexpr std::size_t widest = 500'000;  // Positions met in a round that is widening.
  static constexpr int most_rounds = 256;
  static constexpr std::size_t room_for_marks = Successors::most_free_moves + 1;  // Of free moves.

  // Growing needs two tables at once.
  bool make_room(KeySet& seen, std::size_t more, std::size_t others) const {
    while (seen.crowded(more + room_for_marks)) {
      if (others + (3 * seen.bytes()) > memory_) return false;
      seen.grow();
    }
    return others + seen.bytes() <= memory_;
  }

  Machine& m_;
  State root_;
  Successors next_;
  std::size_t memory_;
  Array<Stride> path_;
  bool is_widening_ = false;  // Of the last best-first search.
};

}  // namespace tercet::rules::detail
