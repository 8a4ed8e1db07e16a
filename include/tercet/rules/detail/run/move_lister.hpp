// Lists the legal moves of a position.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>

#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/collections.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/support/detail/tuning.hpp"

namespace tercet::rules::detail {

// Without a branch for each candidate, which would be mispredicted.
template <class Keep>
TERCET_DETAIL_INLINE int keep_if(const int* items, int count, int* out, const Keep& keep) {
  int kept = 0;
  for (int i = 0; i < count; ++i) {
    const int item = items[i];
    out[kept] = item;
    kept += keep(item) ? 1 : 0;
  }
  return kept;
}

TERCET_DETAIL_INLINE int sift(Machine& m, const Sieve& sieve, int slot, const int* items, int count,
                              int* out) {
  const auto passes = [&](int item) {
    m.locals[slot] = item;
    return m(sieve.test) != 0;
  };
  if (sieve.method == Sieve::general) return keep_if(items, count, out, passes);
  if (sieve.method == Sieve::has_partner) {
    CardSet wanted;
    for (const int zone : sieve.other->table) wanted |= sieve.partners[m.top[zone]];
    return keep_if(items, count, out,
                   [&](int card) { return std::as_const(wanted)[as_size(card)]; });
  }
  if (sieve.method == Sieve::visible)
    return keep_if(items, count, out,
                   [face_up = m.face_up](int card) { return face_up[card] != 0; });
  if (sieve.method == Sieve::empty)
    return keep_if(items, count, out, [top = m.top](int zone) { return top[zone] == 0; });
  const int other = sieve.other != nullptr ? m(sieve.other) : 0;
  if (sieve.method == Sieve::differs)
    return keep_if(items, count, out, [=](int item) { return item != other; });

  int seen = 0;
  if (sieve.method == Sieve::table_by_pile) {
    const Node& test = *sieve.test;
    count = keep_if(items, count, out,
                    [&, table = test.table.data(), zones = test.b->a->table.data(), size = m.size,
                     side = test.value](int card) {
                      const int entry = table[(card * side) + size[zones[card]]];
                      seen |= entry;
                      return entry != 0;
                    });
    return seen < 0 ? keep_if(out, count, out, passes) : count;
  }
  const int* const row = &sieve.test->table[as_size(other * sieve.other_stride)];
  const std::ptrdiff_t stride = sieve.own_stride;
  const auto look_up = [&](int card) {
    seen |= row[card * stride];
    return row[card * stride] != 0;
  };
  count =
      sieve.method == Sieve::table
          ? keep_if(items, count, out, look_up)
          : keep_if(items, count, out, [&, top = m.top](int zone) { return look_up(top[zone]); });
  return seen < 0 ? keep_if(out, count, out, passes) : count;  // An entry was `untabulated`.
}

/// The only values worth trying for one of a rule's parameters. Others may still be listed.
struct Shortlist {
  int slot = -1;
  std::span<const int> items = {};
};

template <class Found>
void bind_quickly(Machine& m, const Parameter* next, const Parameter* end,
                  const Shortlist& shortlist, const Found& found) {
  const Parameter& parameter = *next++;
  const Node& source = *parameter.fast_source;
  const auto go_on = [&] { next == end ? found() : bind_quickly(m, next, end, shortlist, found); };
  if (source.op == Op::subsets) {
    each_subset(m, source, parameter.slot, parameter.cost, [&] {
      const auto passes = [&](const Sieve& sieve) { return m(sieve.test) != 0; };
      if (std::all_of(parameter.sieves.begin(), parameter.sieves.end(), passes)) go_on();
      return true;
    });
    return;
  }
  const int base = m.height;
  int* const out = m.stack + base;
  const bool is_shortlisted = parameter.slot == shortlist.slot;
  const bool fixed = is_shortlisted || source.op == Op::constants;
  const std::span<const int> given = is_shortlisted ? shortlist.items : source.table;
  int count = fixed ? static_cast<int>(given.size()) : source.run(source, m);
  const int* items = fixed ? given.data() : out;
  if (fixed) m.grow(count, source);
  m.spend((std::int64_t{count} * parameter.cost) + source.weight, source);
  for (const Sieve& sieve : parameter.sieves) {
    if (count == 0) break;
    count = sift(m, sieve, parameter.slot, items, count, out);
    items = out;
  }
  for (int i = 0; i < count; ++i) {
    m.locals[parameter.slot] = items[i];
    go_on();
  }
  m.height = base;
}

// Every binding, with the requires in the order written.
template <class Found>
void bind_as_written(Machine& m, const MoveRule& move, int level, const Found& found) {
  if (level == move.parameters.count()) {
    m.spend(move.condition->weight, *move.condition);
    if (m(move.condition) != 0) found();
    return;
  }
  const Parameter& parameter = move.parameters[level];
  m.spend(parameter.source->weight, *parameter.source);
  each_item(m, *parameter.source, parameter.slot, 1, [&] {
    bind_as_written(m, move, level + 1, found);
    return true;
  });
}

/// Appends one player's legal moves by `move`, which is the rule `index` or a narrower copy of it.
inline void list_rule(Machine& m, const MoveRule& move, int index, int player, Array<Choice>& out,
                      const Shortlist& shortlist = {}) {
  if (!in_phase(m, move)) return;
  m.rule = move.rule;
  m.locals[move.player_slot] = player;
  const auto found = [&] {
    if (out.count() == limits::legal_moves) {
      m.fault(m.program.rule_places[move.rule],
              "there are more than " + std::to_string(limits::legal_moves) + " legal moves");
    }
    capture(m, index, out.emplace_back());
  };
  if (move.planned) {
    const std::size_t before = out.size();
    try {
      for (const Node* gate : move.gates)
        if (m(gate) == 0) return;
      const Parameter* const first = move.parameters.data();
      move.parameters.empty()
          ? found()
          : bind_quickly(m, first, first + move.parameters.size(), shortlist, found);
      return;
    } catch (const RuleFault&) {
      // A hoisted require may have jumped the one that guards it.
      if (m.steps_left < 0) throw;
      m.steps_left -= 5000;
      m.height = 0;
      out.resize(before);
    }
  }
  bind_as_written(m, move, 0, found);
}

inline void list_rule(Machine& m, int index, int player, Array<Choice>& out) {
  list_rule(m, m.program.moves[index], index, player, out);
}

/// The legal moves of `player`, or with 0 of everyone.
inline void list_moves(Machine& m, Array<Choice>& out, int player = 0) {
  out.clear();
  if (is_over(m)) return;
  m.begin();
  const bool anyone = m.program.any_may_move;
  const int last = anyone ? m.program.players : m.values[player_at];
  for (int mover = anyone ? 1 : last; mover <= last; ++mover) {
    if (player != 0 && mover != player) continue;
    for (int index = 0, count = m.program.moves.count(); index < count; ++index)
      list_rule(m, index, mover, out);
  }
}

}  // namespace tercet::rules::detail
