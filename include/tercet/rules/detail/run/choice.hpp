// A move as the engine holds it, and its way to and from the slots of a machine.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>

#include "tercet/rules/detail/run/collections.hpp"
#include "tercet/rules/detail/run/machine.hpp"

namespace tercet::rules::detail {

/// A `choose` is its count, then its items.
struct Choice {
  int move = 0;
  int player = 1;
  std::array<int, limits::move_values> values{};

  // Not the default, since libc++ 16 has no <=> for arrays.
  friend bool operator<(const Choice& a, const Choice& b) {
    if (a.move != b.move) return a.move < b.move;
    return a.player != b.player ? a.player < b.player : a.values < b.values;
  }
  // Most pairs differ early, which saves a call to compare the rest.
  friend bool operator==(const Choice& a, const Choice& b) {
    return a.values[0] == b.values[0] && a.values[1] == b.values[1] && a.move == b.move &&
           a.player == b.player && a.values == b.values;
  }
};

inline bool in_phase(const Machine& m, const MoveRule& move) {
  return move.phases.empty() || move.phases.find(m.values[phase_at]) >= 0;
}

inline bool chooses(const Parameter& parameter) noexcept {
  return parameter.source->op == Op::subsets;
}

/// The move whose parameters are bound now.
inline void capture(const Machine& m, int index, Choice& choice) {
  const MoveRule& move = m.program.moves[index];
  choice.move = index;
  choice.player = m.locals[move.player_slot];
  int* out = choice.values.data();
  const int* const end = out + limits::move_values;
  for (const Parameter& parameter : move.parameters) {
    const auto items = chooses(parameter) ? m.held(parameter.slot) : std::span<const int>{};
    const auto count = static_cast<int>(items.size());
    if (count >= end - out) {
      m.fault(parameter.source->place,
              "a move has at most " + std::to_string(limits::move_values) + " values");
    }
    *out++ = chooses(parameter) ? count : m.locals[parameter.slot];
    for (const int item : items) *out++ = item;
  }
}

/// The reverse of capture().
inline const MoveRule& bind_choice(Machine& m, const Choice& choice) {
  const MoveRule& move = m.program.moves[choice.move];
  m.begin();
  m.rule = move.rule;
  m.locals[move.player_slot] = choice.player;
  const int* in = choice.values.data();
  for (const Parameter& parameter : move.parameters) {
    const int value = *in++;
    m.locals[parameter.slot] = chooses(parameter) ? Machine::handle(m.height, value) : value;
    if (chooses(parameter)) in += push_copy(m, *parameter.source, {in, as_size(value)});
  }
  return move;
}

/// Calls `visit(parameter, values)` for each of a move's parameters.
template <class Visit>
void each_argument(const Program& program, const Choice& choice, const Visit& visit) {
  const int* in = choice.values.data();
  for (const Parameter& parameter : program.moves[choice.move].parameters) {
    const int count = chooses(parameter) ? *in++ : 1;
    visit(parameter, std::span<const int>(in, as_size(count)));
    in += count;
  }
}

/// The move with `change(card)` for each of its cards.
template <class Change>
Choice with_cards_changed(const Program& program, const Choice& choice, const Change& change) {
  Choice changed = choice;
  each_argument(program, choice, [&](const Parameter& parameter, std::span<const int> values) {
    if (parameter.source->type.kind != Kind::card) return;
    std::transform(values.begin(), values.end(),
                   changed.values.data() + (values.data() - choice.values.data()), change);
  });
  return changed;
}

}  // namespace tercet::rules::detail
