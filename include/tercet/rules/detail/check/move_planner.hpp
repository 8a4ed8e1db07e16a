// Plans how a move is listed: each `require` sifts the first parameter that lets it be tested.
#pragma once

#include <utility>

#include "tercet/rules/detail/check/node_maker.hpp"
#include "tercet/rules/detail/program.hpp"
#include "tercet/rules/detail/run/shortcuts.hpp"

namespace tercet::rules::detail {

class MovePlanner {
 public:
  MovePlanner(const Program& program, NodeMaker& nodes) : program_(program), nodes_(nodes) {}

  /// `condition` is the move's own, optimized, as its parameters' sources must be.
  void plan(MoveRule& move, const Node* condition) {
    Nodes tests;
    split(condition, tests);
    move.gates.clear();
    for (const Node* test : tests) {
      int level = move.parameters.count() - 1;
      while (level >= 0 && !uses_slot(test, move.parameters[level].slot)) --level;
      if (level < 0) {
        move.gates.push_back(test);
        continue;
      }
      Parameter& parameter = move.parameters[level];
      if (const Node* heads = as_run_heads(parameter.fast_source, test)) {
        parameter.fast_source = heads;
        continue;
      }
      parameter.sieves.push_back(sieve_for(test, parameter.slot));
      parameter.cost += parameter.sieves.back().method == Sieve::general ? test->weight : 1;
    }
    for (int i = 0; i + 1 < move.parameters.count(); ++i)
      look_ahead(move.parameters[i], move.parameters[i + 1]);
    for (Parameter& parameter : move.parameters) {
      Array<Sieve> cheapest_first;
      for (int method = 0; method <= Sieve::general; ++method)
        for (const Sieve& sieve : parameter.sieves)
          if (sieve.method == method) cheapest_first.push_back(sieve);
      parameter.sieves.swap(cheapest_first);
    }
    move.planned = true;
  }

 private:
  void split(const Node* node, Nodes& tests) {
    if (node->op == Op::require) {
      split(node->a, tests);
    } else if (node->op == Op::both) {
      split(node->a, tests);
      split(node->b, tests);
    } else if (node->op == Op::negate && node->a->op == Op::either) {
      for (const Node* part : node->a->operands)
        split(nodes_.make(Op::negate, truth_type, part->place, {part}), tests);
    } else if (node->op != Op::constant || node->value == 0) {
      tests.push_back(node);
    }
  }

  static Sieve sieve_for(const Node* test, int slot) {
    const auto is_own = [&](const Node* node) {
      return node->op == Op::local && node->value == slot;
    };
    if (test->op == Op::visible && is_own(test->a)) return {Sieve::visible, test};
    if (test->op == Op::empty && is_own(test->a)) return {Sieve::empty, test};
    if (test->op == Op::table2 && is_own(test->a) && is_pile_of(test->b, test->a))
      return {Sieve::table_by_pile, test};
    const bool is_table =
        test->op == Op::table1 || (test->op == Op::table2 && !is_table_by_below(test));
    if (!is_table && test->op != Op::unequal) return {Sieve::general, test};
    const Node* own = test->a;
    const Node* other = test->op == Op::table1 ? nullptr : test->b;
    const bool swapped = other != nullptr && uses_slot(other, slot);
    if (swapped) std::swap(own, other);
    if (other != nullptr && uses_slot(other, slot)) return {Sieve::general, test};
    if (!is_table) return {is_own(own) ? Sieve::differs : Sieve::general, test, other};
    const int row = test->op == Op::table2 ? test->value : 1;
    return {is_own(own) ? Sieve::table : Sieve::table_by_top, test, other, swapped ? 1 : row,
            swapped ? row : 1};
  }

  // Most cards fit on no pile at all, and can be dropped before the piles are tried one by one.
  void look_ahead(Parameter& card, const Parameter& pile) const {
    if (pile.fast_source->op != Op::constants || card.fast_source->op == Op::subsets) return;
    for (const Sieve& sieve : pile.sieves) {
      if (sieve.method != Sieve::table_by_top || sieve.other == nullptr ||
          sieve.other->op != Op::local || sieve.other->value != card.slot)
        continue;
      Array<CardSet> partners(program_.card_names.size());
      for (int top = 0; top < partners.count(); ++top) {
        for (int own = 1; own < partners.count(); ++own) {
          const int entry = (top * sieve.own_stride) + (own * sieve.other_stride);
          partners[top][as_size(own)] = sieve.test->table[as_size(entry)] != 0;
        }
      }
      card.sieves.push_back(
          {Sieve::has_partner, sieve.test, pile.fast_source, 0, 0, std::move(partners)});
      return;
    }
  }

  // The cards of some piles that pass a test for a run, or null. The others are not even listed.
  const Node* as_run_heads(const Node* cards, const Node* test) {
    if (cards->op != Op::cards_of_each || cards->a->op != Op::constants || cards->b != nullptr ||
        !is_run_test(*test))
      return nullptr;
    Nodes operands{cards->a, test};
    return nodes_.with_runner(nodes_.with_operands(cards, operands), run_heads_of_each);
  }

  const Program& program_;
  NodeMaker& nodes_;
};

}  // namespace tercet::rules::detail
