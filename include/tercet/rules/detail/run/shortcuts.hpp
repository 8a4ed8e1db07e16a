// Runners for the shapes of node that profiles show most. Each saves the calls to its operands.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "tercet/rules/detail/run/collections.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/values.hpp"

namespace tercet::rules::detail {

/// The size of the zone that a table gives for a card, such as its foundation.
inline bool is_pile_of(const Node* node, const Node* card) {
  return node->op == Op::size && node->a->op == Op::table1 && card->op == Op::local &&
         node->a->a->op == Op::local && node->a->a->value == card->value &&
         std::find(node->a->table.begin(), node->a->table.end(), untabulated) ==
             node->a->table.end();
}

inline int run_table_by_pile(const Node& n, Machine& m) {
  const int card = m.locals[n.a->value];
  const int pile = m.size[n.b->a->table[as_size(card)]];
  const int value = n.table[as_size((card * n.value) + pile)];
  return value != untabulated ? value : m(n.c);
}

/// A table by a card and the one below it.
inline bool is_table_by_below(const Node* node) {
  return node->op == Op::table2 && node->b->op == Op::below;
}

inline int run_table_by_below(const Node& n, Machine& m) {
  const int card = m.locals[n.a->value];
  const int value = n.table[as_size((card * n.value) + m.below[card])];
  return value != untabulated ? value : m(n.c);
}

/// Whether cards make a run: `all(d in c.and_above: d == c or TEST)`, where the test is a table
/// by `d` and the card below it, and cannot fault.
inline bool is_run_test(const Node& n) {
  if (n.op != Op::all || n.a->op != Op::and_above || n.a->a->op != Op::local ||
      n.b->op != Op::either)
    return false;
  const auto is_local = [](const Node* node, int slot) {
    return node->op == Op::local && node->value == slot;
  };
  const Node* const is_first = n.b->a;
  const Node* const test = n.b->b;
  if (is_first->op != Op::equal || !is_local(is_first->a, n.value) ||
      !is_local(is_first->b, n.a->a->value) || !is_table_by_below(test) ||
      !is_local(test->a, n.value))
    return false;
  for (int entry = test->value; entry < test->value * test->value; ++entry)
    if (entry % test->value != 0 && test->table[as_size(entry)] == untabulated) return false;
  return true;
}

// The cards of the run at the top of each zone `a`, by the run test `b`.
inline int run_heads_of_each(const Node& n, Machine& m) {
  const Node& follows = *n.b->b->b;
  int total = 0;
  for (const int zone : n.a->table) {
    int count = m.top[zone] != 0 ? 1 : 0;
    for (int card = m.top[zone]; m.below[card] != 0; card = m.below[card], ++count)
      if (follows.table[as_size((card * follows.value) + m.below[card])] == 0) break;
    total += push_top(m, n, zone, count);
  }
  return total;
}

inline int run_size_by_table(const Node& n, Machine& m) {
  const int zone = n.a->table[as_size(m(n.a->a))];
  return m.size[zone != untabulated ? zone : m(n.a)];
}

// A card and those under it: `c.zone.bottom(c.position)`.
inline bool is_and_below(const Node* node) {
  return node->op == Op::bottom_cards && node->a->op == Op::zone_of &&
         node->b->op == Op::position && node->a->a->op == Op::local &&
         node->b->a->op == Op::local && node->a->a->value == node->b->a->value;
}

// `any`, `sum` or `max` of a table, over a card and those under it. Their order cannot matter.
template <Op op>
int run_table_downward(const Node& n, Machine& m) {
  const Node& body = *n.b;
  const bool is_first = body.a->value == n.value;
  const int other = m.locals[(is_first ? body.b : body.a)->value];
  const int* const row = &body.table[as_size(is_first ? other : other * body.value)];
  const std::ptrdiff_t stride = is_first ? body.value : 1;
  int result = 0;
  int seen = 0;
  for (int card = m.card(n.a->a->a); card != 0; card = m.below[card], --m.steps_left) {
    const int value = row[card * stride];
    seen |= value;
    result = op == Op::sum ? result + (value & 0xFFFF) : std::max(result, value);
  }
  if ((seen & ~0xFFFF) == 0) return result;
  return summary_runner(op)(n, m);  // An entry was large, negative or `untabulated`.
}

inline int run_count_empty(const Node& n, Machine& m) {
  int empty = 0;
  for (const int zone : n.a->table) empty += m.top[zone] == 0 ? 1 : 0;
  return n.b->op == Op::empty ? empty : static_cast<int>(n.a->table.size()) - empty;
}

// `count(z in ZONES: z.empty and z != OTHER)`
inline int run_count_other_empty(const Node& n, Machine& m) {
  const int other = m.locals[n.b->b->b->value];
  int empty = 0;
  for (const int zone : n.a->table) empty += m.top[zone] == 0 && zone != other ? 1 : 0;
  return empty;
}

inline int run_fixed_item(const Node& n, Machine& m) {
  const std::size_t index = as_size(m(n.b)) - 1;
  return index < n.a->table.size() ? n.a->table[index] : run_item(n, m);
}

inline int run_count_and_above(const Node& n, Machine& m) {
  const int card = m.card(n.a->a);
  int count = 1;
  for (int next = m.top[m.zone[card]]; next != card; next = m.below[next]) ++count;
  return count;
}

inline Run loop_shortcut(const Node& n) {
  const auto is_own = [&](const Node* node) {
    return node->op == Op::local && node->value == n.value;
  };
  const Node* body = n.b;
  if (is_and_below(n.a) && body->op == Op::table2 && body->a->op == Op::local &&
      body->b->op == Op::local && is_own(body->a) != is_own(body->b)) {
    if (n.op == Op::sum) return run_table_downward<Op::sum>;
    return n.op == Op::any ? run_table_downward<Op::any> : run_table_downward<Op::greatest>;
  }
  if (n.op != Op::sum || n.a->op != Op::constants) return nullptr;
  const auto is_empty = [&](const Node* node) { return node->op == Op::empty && is_own(node->a); };
  if (is_empty(body->op == Op::negate ? body->a : body)) return run_count_empty;
  const bool but_one = body->op == Op::both && is_empty(body->a) && body->b->op == Op::unequal &&
                       is_own(body->b->a) && body->b->b->op == Op::local && !is_own(body->b->b);
  return but_one ? run_count_other_empty : nullptr;
}

/// Null if the node has none.
inline Run shortcut(const Node& n) {
  switch (n.op) {
    case Op::table2:
      if (is_table_by_below(&n)) return run_table_by_below;
      return is_pile_of(n.b, n.a) ? run_table_by_pile : nullptr;
    case Op::size:
      return n.a->op == Op::table1 ? run_size_by_table : nullptr;
    case Op::item: {
      const auto draws = [](const Node& part) { return part.op == Op::random; };
      return n.a->op == Op::constants && !any_node(n.b, draws) ? run_fixed_item : nullptr;
    }
    case Op::length:
      return n.a->op == Op::and_above ? run_count_and_above : nullptr;
    case Op::any:
    case Op::sum:
    case Op::greatest:
      return loop_shortcut(n);
    case Op::equal:
    case Op::unequal:
      return n.a->type == card_type ? arithmetic_runner(n.op) : nullptr;
    case Op::and_above:
      return run_and_above<Reads::unnoted>;
    default:
      return card_runner<Reads::unnoted>(n.op);
  }
}

}  // namespace tercet::rules::detail
