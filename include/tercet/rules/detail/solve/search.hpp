// The solver's two exhaustive searches. Best-first finds wins soonest; depth-first needs less time
// and far less memory for each position.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <new>
#include <stdexcept>
#include <utility>
#include <vector>

#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/move_lister.hpp"
#include "tercet/rules/detail/run/referee.hpp"
#include "tercet/rules/detail/solve/expander.hpp"
#include "tercet/rules/detail/solve/frontier.hpp"
#include "tercet/rules/detail/solve/position_key.hpp"

namespace tercet::rules::detail {

/// States in blocks, so that growing neither moves them nor doubles the memory.
class StateStore {
 public:
  explicit StateStore(std::size_t words) : words_(words) {}

  [[nodiscard]] std::size_t bytes() const noexcept {
    return blocks_.size() * block * words_ * sizeof(int);
  }

  int* operator[](std::size_t index) {
    if (index / block == blocks_.size()) blocks_.emplace_back(new int[block * words_]);
    return blocks_[index / block].get() + (index % block * words_);
  }

 private:
  static constexpr std::size_t block = 256;
  std::size_t words_;
  std::vector<std::unique_ptr<int[]>> blocks_;  // NOLINT(*-avoid-c-arrays): left unset
};

class Search {
 public:
  enum class End : std::uint8_t { won, lost, out_of_memory, interrupted, unsuited };

  /// `keep_going(positions)` is asked every so often, and at exactly `pause_at` positions.
  Search(Machine& machine, bool prune, std::uint64_t pause_at,
         std::function<bool(std::uint64_t)> keep_going)
      : m_(machine),
        root_(machine.state()),
        expander_(machine, prune),
        keys_(machine.program),
        keep_going_(std::move(keep_going)),
        pause_at_(pause_at) {}

  [[nodiscard]] std::uint64_t positions() const noexcept { return positions_; }

  End run(std::size_t memory) {
    // With no estimate to follow, a game that only ever moves forward is searched far faster
    // depth first. One whose moves can be taken back soon shows itself by a very long line.
    if (m_.program.estimate == nullptr) {
      End end = attempt([&] { return best_first(memory, 20'000); });
      if (end == End::unsuited) end = attempt([&] { return depth_first(memory, 1000); });
      if (end != End::unsuited && end != End::out_of_memory) return end;
    }
    const End end = attempt([&] { return best_first(memory, INT32_MAX); });
    if (end != End::unsuited && end != End::out_of_memory) return end;
    return attempt([&] { return depth_first(memory, INT32_MAX); });
  }

  /// After `won`: the moves, with every detour cut out that one legal move can skip.
  Array<Choice> solution() {
    using Milestone = std::pair<Key, int>;
    std::vector<Milestone> line;
    m_.load(root_.data());
    for (const int taken : path_) {
      line.emplace_back(keys_.key_of(m_.values), static_cast<int>(line.size()));
      try_option(expander_.options()[as_size(taken)]);
    }
    std::sort(line.begin(), line.end());
    const auto progress = [&] {
      if (is_over(m_)) return won() ? path_.count() : 0;
      const Key key = keys_.key_of(m_.values);
      const auto found = std::lower_bound(line.begin(), line.end(), Milestone{key, 0});
      return found != line.end() && found->first == key ? found->second : 0;
    };

    Array<Choice> moves;
    Array<Choice> legal;
    m_.load(root_.data());
    for (int reached = 0; reached < path_.count();) {
      const State here = m_.state();
      list_moves(m_, legal);
      const Choice* best = nullptr;
      for (const Choice& move : legal) {
        Referee(m_).play(move);
        if (const int step = progress(); step > reached) {
          reached = step;
          best = &move;
        }
        m_.load(here.data());
      }
      if (best == nullptr) throw std::logic_error("the solver took two positions for one");
      Referee(m_).play(moves.emplace_back(*best));
    }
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
    }
  }

  End depth_first(std::size_t memory, int deepest) {
    struct Waiting {
      Key key;
      int depth;
      int option;
    };
    KeySet seen;
    StateStore states(root_.size());
    std::vector<Waiting> stack{{keys_.key_of(root_.data()), 0, 0}};
    State here = root_;
    std::copy(root_.begin(), root_.end(), states[0]);
    seen.insert(stack[0].key);
    while (!stack.empty()) {
      const Waiting parent = stack.back();
      if (parent.depth >= deepest) return End::unsuited;
      stack.pop_back();
      m_.load(states[stack.size()]);
      m_.store(here.data());
      path_.resize(as_size(parent.depth));
      if (parent.depth > 0) path_.back() = parent.option;
      if (!count_position()) return End::interrupted;

      // All the children are made before any is looked up, so the table's cache misses overlap.
      const auto options = expander_.options();
      const std::size_t first = stack.size();
      for (auto option = static_cast<int>(options.size()) - 1; option >= 0; --option) {
        if (!try_option(options[as_size(option)])) {
          if (won()) {
            path_.push_back(option);
            return End::won;
          }
        } else {
          m_.store(states[stack.size()]);
          stack.push_back(
              {keys_.key_after(here.data(), parent.key, m_.values), parent.depth + 1, option});
          seen.prefetch(stack.back().key);
        }
        if (option > 0) m_.load(here.data());
      }
      const std::size_t others =
          states.bytes() + (stack.capacity() * sizeof(Waiting)) + (path_.capacity() * sizeof(int));
      if (!make_room(seen, options.size(), others, memory)) return End::out_of_memory;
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

  End best_first(std::size_t memory, std::size_t most_positions) {
    struct Trail {
      Key key;
      std::uint32_t parent;
      std::uint32_t state;
      int option;
      int depth;
    };
    KeySet seen;
    StateStore states(root_.size());
    std::vector<std::uint32_t> free_states;
    std::uint32_t used_states = 1;
    std::deque<Trail> trails{{keys_.key_of(root_.data()), 0, 0, 0, 0}};
    Frontier open(m_.program);
    m_.load(root_.data());
    m_.store(states[0]);
    open.push(m_, 0, 0);
    seen.insert(trails[0].key);
    while (!open.empty()) {
      if (trails.size() > most_positions) return End::unsuited;
      const std::uint32_t number = open.pop();
      const Trail& parent = trails[number];
      const int* const here = states[parent.state];
      m_.load(here);
      if (!count_position()) return End::interrupted;

      const auto options = expander_.options();
      const std::size_t others = states.bytes() + (trails.size() * sizeof(Trail)) + open.bytes();
      if (!make_room(seen, options.size(), others, memory)) return End::out_of_memory;
      for (auto option = static_cast<int>(options.size()) - 1; option >= 0;
           --option, m_.load(here)) {
        if (!try_option(options[as_size(option)])) {
          if (!won()) continue;
          path_.assign(1, option);
          for (std::uint32_t at = number; at != 0; at = trails[at].parent)
            path_.push_back(trails[at].option);
          std::reverse(path_.begin(), path_.end());
          return End::won;
        }
        const Key key = keys_.key_after(here, parent.key, m_.values);
        if (!seen.insert(key)) continue;
        if (free_states.empty()) free_states.push_back(used_states++);
        trails.push_back({key, number, free_states.back(), option, parent.depth + 1});
        m_.store(states[free_states.back()]);
        free_states.pop_back();
        open.push(m_, estimate_of(m_), parent.depth + 1);
      }
      free_states.push_back(parent.state);
    }
    return End::lost;
  }

  // Plays it, and tells whether the match goes on.
  bool try_option(Expander::Option option) {
    Referee(m_).play(expander_.choice(option));
    work_ += limits::steps - m_.steps_left;
    return !is_over(m_);
  }

  [[nodiscard]] bool won() const noexcept {
    return m_.values[outcome_at] == static_cast<int>(Outcome::won);
  }

  // Asks by work done, not by positions, as one position of a heavy game can take milliseconds.
  bool count_position() {
    work_ += 64 + (limits::steps - m_.steps_left);
    if (work_ > 200'000 || positions_ == pause_at_) {
      work_ = 0;
      if (!keep_going_(positions_)) return false;
    }
    ++positions_;
    return true;
  }

  // Growing needs the old table and the new one at once.
  static bool make_room(KeySet& seen, std::size_t more, std::size_t others, std::size_t memory) {
    while (seen.crowded(more)) {
      if (others + (3 * seen.bytes()) > memory) return false;
      seen.grow();
    }
    return others + seen.bytes() <= memory;
  }

  Machine& m_;
  State root_;
  Expander expander_;
  KeyMaker keys_;
  std::function<bool(std::uint64_t)> keep_going_;
  std::uint64_t pause_at_;
  Array<int> path_;  // The option taken at each position.
  std::uint64_t positions_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace tercet::rules::detail
