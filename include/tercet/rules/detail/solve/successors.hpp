// The positions that follow one, where a step is any free moves, one real move and the safe ones.
#pragma once

#include <algorithm>
#include <cstddef>

#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/referee.hpp"
#include "tercet/rules/detail/solve/candidates.hpp"
#include "tercet/rules/detail/solve/changes.hpp"
#include "tercet/rules/detail/solve/effort.hpp"
#include "tercet/rules/detail/solve/key_set.hpp"
#include "tercet/rules/detail/solve/position_key.hpp"

namespace tercet::rules::detail {

inline bool is_won(const Machine& m) noexcept {
  return m.values[outcome_at] == static_cast<int>(Outcome::won);
}

/// Enough to make a step again.
struct Stride {
  int free_moves = 0;
  Pick move = {};
  Pick sequel = {};  // The move after, if the first only shifted loose cards.
};

class Successors {
 public:
  static constexpr int most_free_moves = 128;

  /// The machine has the position that the search starts from.
  Successors(Machine& machine, bool prune, Effort& effort)
      : m_(machine),
        effort_(effort),
        hopeless_(prune ? machine.program.hopeless : nullptr),
        keys_(machine.program, prune ? loose_zones(machine) : ZoneSet{}),
        changes_(machine.program.shelves),
        moves_(machine, prune, effort),
        sequels_(machine, prune, effort) {
    for (int rule = 0; prune && rule < m_.program.moves.count(); ++rule)
      if (m_.program.moves[rule].free) free_rules_.push_back(rule);
  }

  [[nodiscard]] Key key_of(const int* state) const noexcept { return keys_.key_of(state); }
  /// Whether anything was left out on the word of a hint.
  [[nodiscard]] bool used_hints() const noexcept {
    return gave_up_ || moves_.pruned() || sequels_.pruned() || !free_rules_.empty() ||
           keys_.has_loose_zones();
  }

  /// Lists the steps from a position, which must last while they are visited. Tells if there is
  /// anything new in it: `seen` has a tick for each position that free moves have led to.
  bool open(const int* state, Key key, KeySet& seen) {
    here_ = state;
    m_.load(state);
    if (is_hopeless()) return false;
    moves_.clear();
    stops_.assign(1, {key});
    if (free_rules_.empty()) {
      effort_.count_position();
      moves_.add();
      return true;
    }
    if (!seen.tick(key)) return false;
    effort_.count_position();
    const bool leads_back = follow_free_moves(&seen);
    for (int stop = 0; stop < stops_.count(); ++stop) {
      m_.load(state_at(stop));
      if (!moves_.add(stop, stops_[stop].rule, changed_at(stop))) continue;
      // A safe move does for the later stops, and for the earlier ones if free moves lead back.
      Array<Candidate>& all = moves_.all();
      if (leads_back) all.erase(all.begin(), all.end() - 1);
      break;
    }
    return true;
  }

  /// Calls `visit(stride, key)` with the machine at each position that follows, the preferred ones
  /// last. Stops at a win, and tells whether it did.
  template <class Visit>
  bool each(const Visit& visit) {
    Array<Candidate>& all = moves_.all();
    for (int next = 1; next < all.count(); ++next)
      for (int at = next; at > 0 && all[at - 1].preference < all[at].preference; --at)
        std::swap(all[at - 1], all[at]);
    for (int index = all.count() - 1; index >= 0; --index) {
      const Candidate move = all[index];
      last_ = {move.free_moves, move.pick};
      m_.load(state_at(move.free_moves));
      if (!play_and_settle(moves_.choice(move))) {
        if (is_won(m_)) return true;
      } else if (const Key key = key_now(); !keys_.has_loose_zones() || key != stops_[0].key) {
        visit(last_, key);
      } else if (each_sequel(visit)) {
        return true;
      }
    }
    return false;
  }

  /// During a visit: how the position differs from the one that was opened.
  [[nodiscard]] const Changes& changes() const noexcept { return changes_; }

  /// The step that won.
  [[nodiscard]] Stride last() const noexcept { return last_; }

  /// Makes a step from the machine's position, and adds its moves to `line`.
  void replay(Stride stride, Array<Choice>& line) {
    const State start = m_.state();
    here_ = start.data();
    stops_.assign(1, {free_rules_.empty() ? Key{} : keys_.key_of(here_)});
    if (!free_rules_.empty()) follow_free_moves(nullptr);
    m_.load(here_);
    line_ = &line;
    for (int stop = 0; stop < stride.free_moves; ++stop) play(*moves_.move_of(stops_[stop].rule));
    play_and_settle(moves_.picked(stride.move, changed_at(stride.free_moves)));
    if (stride.sequel.rule >= 0) {
      changes_.compare(here_, m_.values);
      const ZoneSet changed = changes_.zones();
      play_and_settle(sequels_.picked(stride.sequel, &changed));
    }
    line_ = nullptr;
  }

 private:
  static constexpr int most_safe_moves = 64;  // In one step, as they might go on for ever.

  // A position on the way that free moves take.
  struct Stop {
    Key key;
    ZoneSet changed = {};  // By the move that led here.
    int rule = -1;         // Of the move that leads on.
  };

  static ZoneSet loose_zones(Machine& m) {
    ZoneSet zones;
    m.begin();
    for (const Looseness& loose : m.program.loose)
      if (m(loose.condition) != 0) zones |= loose.zones;
    return zones;
  }

  bool is_hopeless() {
    if (hopeless_ == nullptr) return false;
    m_.begin();
    const bool hopeless = m_(hopeless_) != 0;
    effort_.count_steps(m_);
    gave_up_ |= hopeless;
    return hopeless;
  }

  [[nodiscard]] const int* state_at(int stop) const noexcept {
    return stop == 0 ? here_ : stop_states_.data() + (as_size(stop - 1) * m_.state().size());
  }

  // Takes the first free move that is legal, again and again, up to a position that has a tick.
  // Tells if that is the first stop. Other free moves, and one that ends the match, count as real.
  bool follow_free_moves(KeySet* seen) {
    stop_states_.clear();
    while (stops_.count() <= most_free_moves) {
      const Choice* move = nullptr;
      for (const int rule : free_rules_)
        if (move == nullptr) move = moves_.move_of(rule);
      if (move == nullptr || !play(*move)) break;
      stops_.back().rule = move->move;
      changes_.compare(state_at(stops_.count() - 1), m_.values);
      const Key key = keys_.key_after(stops_.back().key, changes_);
      if (seen != nullptr ? !seen->tick(key) : stops_.find(key, &Stop::key) >= 0)
        return key == stops_[0].key;
      stops_.push_back({key, sets_variables() ? ZoneSet().set() : changes_.zones()});
      stop_states_.insert(stop_states_.end(), m_.state().begin(), m_.state().end());
    }
    return false;
  }

  // Any move may read one.
  [[nodiscard]] bool sets_variables() const {
    const Array<int>& live = m_.program.symmetry.live_addresses;
    return std::any_of(live.begin(), live.end(),
                       [&](int at) { return changes_.before()[at] != changes_.after()[at]; });
  }

  // A move that could be made before a free one was tried there.
  [[nodiscard]] const ZoneSet* changed_at(int stop) const {
    return stop == 0 ? nullptr : &stops_[stop].changed;
  }

  // Shifting loose cards leaves the key as it was, so what that opens up is tried at once.
  template <class Visit>
  bool each_sequel(const Visit& visit) {
    shifted_ = m_.state();
    const ZoneSet changed = changes_.zones();
    sequels_.clear();
    sequels_.add(0, -1, &changed);
    for (const Candidate sequel : sequels_.all()) {
      last_.sequel = sequel.pick;
      m_.load(shifted_.data());
      if (play_and_settle(sequels_.choice(sequel))) {
        visit(last_, key_now());
      } else if (is_won(m_)) {
        return true;
      }
    }
    return false;
  }

  Key key_now() {
    changes_.compare(here_, m_.values);
    return keys_.key_after(stops_[0].key, changes_);
  }

  // These tell whether the match goes on.
  bool play(const Choice& move) {
    if (line_ != nullptr) line_->push_back(move);
    Referee(m_).play(move);
    effort_.count_steps(m_);
    return !is_over(m_);
  }

  bool play_and_settle(const Choice& first) {
    const Choice* move = &first;
    for (int left = most_safe_moves; play(*move); --left) {
      move = left == 0 ? nullptr : moves_.safe_move();
      if (move == nullptr) return true;
    }
    return false;
  }

  Machine& m_;
  Effort& effort_;
  const Node* hopeless_;
  bool gave_up_ = false;
  KeyMaker keys_;
  Changes changes_;
  Candidates moves_;
  Candidates sequels_;
  Array<int> free_rules_;
  const int* here_ = nullptr;
  Array<Stop> stops_;
  Array<int> stop_states_;
  State shifted_;
  Stride last_;
  Array<Choice>* line_ = nullptr;
};

}  // namespace tercet::rules::detail
