// Short best-first searches of a patience, by the solver's steps and the file's `estimate`. They
// are made in guesses, and so may look at every card.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <queue>
#include <unordered_set>
#include <utility>

#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/solve/effort.hpp"
#include "tercet/rules/detail/solve/estimator.hpp"
#include "tercet/rules/detail/solve/key_set.hpp"
#include "tercet/rules/detail/solve/successors.hpp"
#include "tercet/rules/errors.hpp"
#include "tercet/support/detail/parallel.hpp"

namespace tercet::rules::detail {

inline bool can_scout(const Program& program) {
  return program.players == 1 && program.estimate != nullptr && can_win(program);
}

/// The file's `estimate`, with a little off for a win and as much added for a loss.
inline std::int64_t shortfall(Machine& m) {
  constexpr std::int64_t bonus = 20;
  m.begin();
  const std::int64_t estimate = m.program.estimate != nullptr ? m(m.program.estimate) : 0;
  if (is_won(m)) return estimate - bonus;
  return estimate + (m.values[outcome_at] == static_cast<int>(Outcome::lost) ? bonus : 0);
}

class Scout {
 public:
  Scout(Machine& machine, tercet::detail::Job& job)
      : m_(machine),
        job_(job),
        next_(machine, true, effort_),
        estimator_(machine),
        here_(machine.state().size() + estimator_.memo_words()) {}

  /// The least shortfall that a short search reaches from the machine's position.
  std::int64_t prospect() {
    if (is_over(m_)) return shortfall(m_);
    if (!search(short_search, {})) return places_[best_].estimate;
    for (int place = best_; place >= 0; place = places_[place].parent)
      on_the_way_to_a_win_.insert(places_[place].key.a);
    return at_a_win_;
  }

  /// The moves of a short way to show one of the `unknown` cards; failing that, to a win or to the
  /// lowest estimate.
  Array<Choice> way_ahead(const CardSet& unknown) {
    const State start = m_.state();
    on_the_way_to_a_win_.clear();
    Array<Stride> steps;
    if (search(long_search, unknown)) steps.push_back(next_.last());
    for (int place = best_; place > 0; place = places_[place].parent)
      steps.insert(steps.begin(), places_[place].step);
    Array<Choice> moves;
    m_.load(start.data());
    for (const Stride step : steps) next_.replay(step, moves);
    m_.load(start.data());
    return moves;
  }

 private:
  // These count positions.
  static constexpr int short_search = 400;
  static constexpr int long_search = 20'000;
  static constexpr int after_first_sight = 50;

  static constexpr int most_words = 1 << 23;  // Of states, for a game with very large ones.
  static constexpr int step_cost = 4;  // On the way to an unknown card, since few can be undone.

  struct Place {
    Key key;
    std::int64_t estimate = 0;
    int parent = -1;
    Stride step = {};
    int cost = 0;  // Of the steps to it.
  };

  // Goes no further than the sight of an `unknown` card. Leaves best_ at the best sight, or else at
  // the lowest estimate. If it finds a win, it says so, and best_ is on the way there.
  bool search(int most_places, const CardSet& unknown) {
    most_places_ = std::min(most_places, most_words / here_.count());
    unknown_ = unknown;
    best_sight_.reset();
    best_ = 0;
    seen_ = {};
    waiting_ = {};
    states_.clear();
    places_.assign(1, {next_.key_of(m_.values)});
    seen_.insert(places_[0].key);
    try {
      places_[0].estimate = estimator_.of(keep_state());
      waiting_.emplace(0, 0);
      while (!waiting_.empty() && places_.count() < most_places_ && job_.keep_going())
        if (expand_next()) return true;
    } catch (const RuleFault&) {  // NOLINT(bugprone-empty-catch): the guess may be impossible.
    }
    return false;
  }

  bool expand_next() {
    const int parent = waiting_.top().second;
    waiting_.pop();
    const Key key = places_[parent].key;
    if (!on_the_way_to_a_win_.contains(key.a)) {
      std::copy_n(&states_[parent * here_.count()], here_.size(), here_.begin());
      make_room();
      if (!next_.open(here_.data(), key, seen_)) return false;
      if (!next_.each([&](Stride step, Key child) { add({child, 0, parent, step}); })) return false;
      at_a_win_ = shortfall(m_);
    }
    best_ = parent;
    return true;
  }

  // The machine is at the place.
  void add(Place place) {
    make_room();
    if (!seen_.insert(place.key)) return;
    const Place parent = places_[place.parent];
    const int* const memo = here_.data() + m_.state().size();
    place.estimate = estimator_.after(next_.changes(), memo, keep_state());
    // With no card to look for, only the steps since the last gain count against a place.
    const int idle_steps = place.estimate < parent.estimate ? 0 : parent.cost + 1;
    place.cost = unknown_.any() ? parent.cost + step_cost : idle_steps;
    const int number = places_.count();
    places_.push_back(place);
    if (const int shown = unknown_.any() ? card_shown() : 0) {
      const int merit = hidden_under(shown) - place.cost;
      if (best_sight_ && merit < *best_sight_) return;
      most_places_ = std::min(most_places_, number + after_first_sight);
      best_sight_ = merit;
      best_ = number;
      return;
    }
    if (!best_sight_ && place.estimate < places_[best_].estimate) best_ = number;
    waiting_.emplace(-(place.estimate + place.cost), number);
  }

  // Adds the machine's position to states_, and gives the room for its estimator's memo.
  int* keep_state() {
    states_.resize(states_.size() + here_.size());
    int* const kept = states_.data() + states_.size() - here_.size();
    m_.store(kept);
    return kept + m_.state().size();
  }

  void make_room() {
    while (seen_.crowded(Successors::most_free_moves + 2)) seen_.grow();
  }

  [[nodiscard]] int card_shown() const {
    for (const int card : next_.changes().cards())
      if (unknown_[as_size(card)] && m_.sees(1, card)) return card;
    return 0;
  }

  // The more there are, the more it is worth to dig there.
  [[nodiscard]] int hidden_under(int card) const {
    int count = 0;
    while (!m_.sees(1, card = m_.below[card])) ++count;
    return count;
  }

  Machine& m_;
  tercet::detail::Job& job_;
  Effort effort_{UINT64_MAX, [](std::uint64_t) { return true; }};  // A search limits itself.
  Successors next_;
  Estimator estimator_;
  Array<int> here_;  // The position that is being expanded, and its memo.
  // The lines that are compared in one guess soon meet.
  std::unordered_set<std::uint64_t> on_the_way_to_a_win_;
  std::int64_t at_a_win_ = 0;

  // Of one search.
  CardSet unknown_;
  int most_places_ = 0;
  KeySet seen_;
  Array<Place> places_;
  Array<int> states_;
  std::priority_queue<std::pair<std::int64_t, int>> waiting_;  // Of equals, the latest first.
  int best_ = 0;
  std::optional<int> best_sight_;  // The merit of best_, if it shows an unknown card.
};

}  // namespace tercet::rules::detail
