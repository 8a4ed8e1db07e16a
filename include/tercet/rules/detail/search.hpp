// The solver's two exhaustive searches. Best-first follows the file's `estimate` and finds short
// solutions; depth-first needs far less memory for each position.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "tercet/rules/detail/expander.hpp"
#include "tercet/rules/detail/position_key.hpp"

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
  enum class End : std::uint8_t { won, lost, out_of_memory, interrupted };

  /// `keep_going(positions)` is asked every so often.
  Search(Machine& machine, bool prune, std::function<bool(std::uint64_t)> keep_going)
      : m_(machine),
        root_(machine.state()),
        expander_(machine, prune),
        keys_(machine.program),
        keep_going_(std::move(keep_going)) {}

  [[nodiscard]] std::uint64_t positions() const noexcept { return positions_; }

  /// After `won`: the moves, found again from the option that each position took.
  Array<Choice> solution() {
    Array<Choice> moves;
    m_.load(root_.data());
    for (const int taken : path_) {
      moves.push_back(expander_.choice(expander_.options()[as_size(taken)]));
      Referee(m_).play(moves.back());
    }
    m_.load(root_.data());
    return moves;
  }

  End depth_first(std::size_t memory) {
    struct Waiting {
      Key key;
      int depth;
      int option;
    };
    KeySet seen;
    StateStore states(root_.size());
    std::vector<Waiting> stack{{keys_.key_of(root_.data()), 0, 0}};
    State here = root_;
    std::ranges::copy(root_, states[0]);
    seen.insert(stack[0].key);
    while (!stack.empty()) {
      const Waiting parent = stack.back();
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

  End best_first(std::size_t memory) {
    struct Trail {
      std::uint32_t parent;
      int option;
    };
    struct Waiting {
      Key key;
      std::uint32_t trail;
      std::uint32_t state;
    };
    KeySet seen;
    StateStore states(root_.size());
    std::vector<std::uint32_t> free_states;
    std::uint32_t used_states = 1;
    std::vector<Trail> trails{{0, 0}};
    // By estimate; among equals the newest goes first.
    std::map<std::int64_t, std::vector<Waiting>> open{{0, {{keys_.key_of(root_.data()), 0, 0}}}};
    std::ranges::copy(root_, states[0]);
    seen.insert(open[0][0].key);
    while (!open.empty()) {
      const Waiting parent = open.begin()->second.back();
      open.begin()->second.pop_back();
      if (open.begin()->second.empty()) open.erase(open.begin());
      const int* const here = states[parent.state];
      m_.load(here);
      if (!count_position()) return End::interrupted;

      const auto options = expander_.options();
      const std::size_t others = states.bytes() + (trails.capacity() * sizeof(Trail)) +
                                 (2 * sizeof(Waiting) * used_states);
      if (!make_room(seen, options.size(), others, memory) || trails.size() > INT32_MAX)
        return End::out_of_memory;
      for (auto option = static_cast<int>(options.size()) - 1; option >= 0;
           --option, m_.load(here)) {
        if (!try_option(options[as_size(option)])) {
          if (!won()) continue;
          path_.assign(1, option);
          for (std::uint32_t at = parent.trail; at != 0; at = trails[at].parent)
            path_.push_back(trails[at].option);
          std::ranges::reverse(path_);
          return End::won;
        }
        const Key key = keys_.key_after(here, parent.key, m_.values);
        if (!seen.insert(key)) continue;
        if (free_states.empty()) free_states.push_back(used_states++);
        m_.store(states[free_states.back()]);
        m_.begin();
        open[m_(m_.program.estimate)].push_back(
            {key, static_cast<std::uint32_t>(trails.size()), free_states.back()});
        free_states.pop_back();
        trails.push_back({parent.trail, option});
      }
      free_states.push_back(parent.state);
    }
    return End::lost;
  }

 private:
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

 public:
  /// Makes sure that `keep_going` is asked at exactly this many positions.
  void pause_at(std::uint64_t positions) noexcept { pause_at_ = positions; }

 private:
  Machine& m_;
  State root_;
  Expander expander_;
  KeyMaker keys_;
  std::function<bool(std::uint64_t)> keep_going_;
  Array<int> path_;
  std::uint64_t positions_ = 0;
  std::uint64_t pause_at_ = UINT64_MAX;
  std::int64_t work_ = 0;
};

}  // namespace tercet::rules::detail
