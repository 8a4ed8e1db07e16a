// Cuts the detours out of a winning line.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/move_lister.hpp"
#include "tercet/rules/detail/run/referee.hpp"
#include "tercet/rules/detail/solve/changes.hpp"
#include "tercet/rules/detail/solve/position_key.hpp"
#include "tercet/rules/detail/solve/successors.hpp"

namespace tercet::rules::detail {

/// Leaves out every stretch of `line` that one legal move can skip. The machine has the position
/// that the line starts from, and has it again afterwards.
inline Array<Choice> shortened(Machine& m, const Array<Choice>& line) {
  using Milestone = std::pair<Key, int>;
  const State root = m.state();
  const KeyMaker keys(m.program);
  Changes changes(m.program.shelves);
  State here;
  Key key = keys.key_of(root.data());
  const auto key_now = [&] {
    changes.compare(here.data(), m.values);
    return keys.key_after(key, changes);
  };

  std::vector<Milestone> milestones;
  for (const Choice& move : line) {
    milestones.emplace_back(key, static_cast<int>(milestones.size()));
    here = m.state();
    Referee(m).play(move);
    key = key_now();
  }
  std::sort(milestones.begin(), milestones.end(), std::greater<>());
  const auto progress = [&] {
    if (is_over(m)) return is_won(m) ? line.count() : 0;
    const Milestone latest{key_now(), line.count()};
    const auto found =
        std::lower_bound(milestones.begin(), milestones.end(), latest, std::greater<>());
    return found != milestones.end() && found->first == latest.first ? found->second : 0;
  };

  Array<Choice> moves;
  Array<Choice> legal;
  m.load(root.data());
  key = keys.key_of(root.data());
  for (int reached = 0; reached < line.count(); key = key_now()) {
    here = m.state();
    list_moves(m, legal);
    const Choice* best = nullptr;
    for (const Choice& move : legal) {
      Referee(m).play(move);
      if (const int step = progress(); step > reached) {
        reached = step;
        best = &move;
      }
      m.load(here.data());
    }
    if (best == nullptr) throw std::logic_error("the solver took two positions for one");
    Referee(m).play(moves.emplace_back(*best));
  }
  m.load(root.data());
  return moves;
}

}  // namespace tercet::rules::detail
