// Where a match has been, so that bots can tell when they go round in circles.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <unordered_map>

#include "tercet/rules/detail/bots/guess.hpp"
#include "tercet/rules/detail/bots/hints.hpp"
#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/observe.hpp"
#include "tercet/support/random.hpp"

namespace tercet::rules::detail {

/// Equal where the play can go on alike: a count that no rule reads is left out.
inline std::uint64_t position_key(const Machine& m) noexcept {
  std::uint64_t key = stirred(stirred(0, m.values[player_at]), m.values[next_player_at]);
  for (const int address : m.program.symmetry.live_addresses) key = stirred(key, m.values[address]);
  const State& state = m.state();
  for (int i = m.program.shelves.below / int{sizeof(int)}; i < state.count(); ++i)
    key = stirred(key, state[i]);
  return key;
}

/// How often each move was made from each position, as its player saw them.
class Habits {
 public:
  explicit Habits(const Program& program) : m_(program) {}

  void note(const Machine& before, const Choice& move) {
    ++made_[stirred(key_as_seen(before, move.player), disguised(before, move))];
  }

  /// For each of one player's moves, how often it was made from here; 0 for once, since to come
  /// back once is no circle.
  Array<int> wear(const Machine& now, const Array<Choice>& moves) {
    Array<int> worn(moves.size());
    if (made_.empty()) return worn;
    const std::uint64_t here = key_as_seen(now, moves[0].player);
    for (int i = 0; i < moves.count(); ++i) {
      const auto found = made_.find(stirred(here, disguised(now, moves[i])));
      if (found != made_.end() && found->second > 1) worn[i] = found->second;
    }
    return worn;
  }

 private:
  std::uint64_t key_as_seen(const Machine& real, int viewer) {
    Random always_the_same;
    m_.load(real.state().data());
    guess_unseen(m_, viewer, always_the_same);
    return position_key(m_);
  }

  Machine m_;
  std::unordered_map<std::uint64_t, int> made_;
};

}  // namespace tercet::rules::detail
