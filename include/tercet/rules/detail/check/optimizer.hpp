// Makes checked rules fast: folds constants, turns questions about cards' fixed fields into
// tables, and has each move planned.
#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <utility>

#include "tercet/rules/detail/check/calculator.hpp"
#include "tercet/rules/detail/check/move_planner.hpp"
#include "tercet/rules/detail/check/node_maker.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/shortcuts.hpp"
#include "tercet/rules/detail/run/values.hpp"

namespace tercet::rules::detail {

class Optimizer {
 public:
  explicit Optimizer(Program& program)
      : program_(program),
        nodes_(program, NodeMaker::Limits::lifted),
        first_scratch_(program.slots),
        machine_(program, program.slots + 2) {}

  void run() {
    for (MoveRule& move : program_.moves) {
      plan(move);
      for (const Node** code :
           {&move.effects, &move.otherwise, &move.prefer, &move.safe, &move.skip})
        improve(*code);
    }
    for (int index = 0; index < program_.moves.count(); ++index) {
      MoveRule& unskipped = program_.unskipped[index];
      if (unskipped.skip == nullptr) unskipped = program_.moves[index];
      if (!unskipped.planned) plan(unskipped);
    }
    for (Trigger& trigger : program_.triggers) {
      if (trigger.signal == Signal::match_starts) continue;
      for (const Node** code : {&trigger.condition, &trigger.effects, &trigger.otherwise})
        improve(*code);
    }
    for (Ending& ending : program_.endings) improve(ending.condition);
    for (const Node** code : {&program_.estimate, &program_.stage, &program_.hopeless})
      improve(*code);
  }

 private:
  void improve(const Node*& node) {
    if (node != nullptr) node = hasten(tabulate(fold(node)));
  }

  const Node* hasten(const Node* node) {
    if (node->op == Op::text) return node;
    Nodes operands;
    for (const Node* operand : node->operands) {
      const Node* part = hasten(operand);
      if (node->op == Op::join && part->op == Op::join) {
        operands.insert(operands.end(), part->operands.begin(), part->operands.end());
      } else {
        operands.push_back(part);
      }
    }
    node = nodes_.with_operands(node, operands);
    if (node->op == Op::join) return as_tops(node);
    const Run faster = shortcut(*node);
    return faster != nullptr ? nodes_.with_runner(node, faster) : node;
  }

  // `waste.top + column.top` is the tops of one list of zones.
  const Node* as_tops(const Node* join) {
    Array<int> zones;
    for (const Node* part : join->operands) {
      if (part->op == Op::top_of_each && part->a->op == Op::constants) {
        zones.insert(zones.end(), part->a->table.begin(), part->a->table.end());
      } else if (part->op == Op::single && part->a->op == Op::top &&
                 part->a->a->op == Op::constant) {
        zones.push_back(part->a->a->value);
      } else {
        return join;
      }
    }
    return nodes_.make(Op::top_of_each, join->type, join->place,
                       {nodes_.constants(zone_type, std::move(zones), join->place)});
  }

  // Gives `untabulated` for a fault, which must wait until a match meets it.
  int try_to_run(const Node* node) {
    machine_.begin();
    machine_.steps_left = budget_;
    int result = untabulated;
    try {
      result = machine_(node);
    } catch (const RuleFault&) {
      machine_.steps_left -= 500 + static_cast<std::int64_t>(node->place.offset / 8);
    }
    budget_ = machine_.steps_left - node->weight;
    return result;
  }

  const Node* fold(const Node* node) {
    if (node->op == Op::text) return node;  // It must notice when it reads a hidden card.
    Nodes operands = node->operands;
    for (const Node*& operand : operands) operand = fold(operand);
    return evaluated(nodes_.with_operands(node, operands));
  }

  const Node* evaluated(const Node* node) {
    if (const Node* shorter = short_cut(node)) return shorter;
    if (node->operands.empty() || node->op == Op::subsets || budget_ < 0 || !is_constant(node))
      return node;
    const int result = try_to_run(node);
    if (result == untabulated) return node;
    if (node->type.shape == Shape::one) return nodes_.constant(node->type, result, node->place);
    return nodes_.make_with_table(Op::constants, node->type, node->place,
                                  {machine_.stack, machine_.stack + result});
  }

  // Options decide many branches once and for all.
  static const Node* short_cut(const Node* node) {
    if (node->a == nullptr || node->a->op != Op::constant) return nullptr;
    const bool holds = node->a->value != 0;
    if (node->op == Op::conditional) return holds ? node->b : node->c;
    if (node->op == Op::both) return holds ? node->b : node->a;
    if (node->op == Op::either) return holds ? node->a : node->b;
    return nullptr;
  }

  static bool is_leaf(const Node* node) { return node->op <= Op::constant; }
  // What a table can go by: a card or none, or a zone's size.
  static bool is_atom(const Node* node) {
    return (node->op == Op::local && node->type == card_type) ||
           ((node->op == Op::top || node->op == Op::empty) && is_leaf(node->a)) ||
           (node->op == Op::size && node->a->op == Op::constant) ||
           (node->op == Op::below && node->a->op == Op::local);
  }

  static int atom_index(const Nodes& atoms, const Node* node) {
    const auto identity = [](const Node* atom) {
      const Node* const leaf = atom->a != nullptr ? atom->a : atom;
      return std::tuple{atom->op == Op::empty ? Op::top : atom->op, leaf->op, leaf->value};
    };
    return atoms.find(identity(node), identity);
  }

  // Whether the node depends on nothing but one or two atoms.
  static bool gather_atoms(const Node* node, Nodes& atoms) {
    if (is_atom(node)) {
      // Nothing is below `none`, so a table needs the card too, to leave that fault untabulated.
      if (node->op == Op::below) gather_atoms(node->a, atoms);
      if (atom_index(atoms, node) < 0) atoms.push_back(node);
      return atoms.size() <= 2;
    }
    if (reads_match(node->op) || binds_slot(node->op) || node->op == Op::local ||
        node->op == Op::local_list || node->op == Op::attribute)
      return false;
    for (const Node* operand : node->operands)
      if (!gather_atoms(operand, atoms)) return false;
    return true;
  }

  const Node* on_scratch(const Node* node, const Nodes& atoms) {
    if (!is_atom(node)) {
      Nodes operands = node->operands;
      for (const Node*& operand : operands) operand = on_scratch(operand, atoms);
      return nodes_.with_operands(node, operands);
    }
    const Node* card =
        nodes_.local(card_type, first_scratch_ + atom_index(atoms, node), node->place);
    if (node->op != Op::empty) return card;
    return nodes_.make(Op::equal, truth_type, node->place,
                       {card, nodes_.constant(card_type, 0, node->place)});
  }

  const Node* tabulate(const Node* node) {
    if (node->op == Op::text) return node;
    if (const Node* table = as_table(node)) return table;
    if (const Node* table = as_table_by_pile(node)) return table;
    Nodes operands = node->operands;
    for (const Node*& operand : operands) operand = tabulate(operand);
    return nodes_.with_operands(node, operands);
  }

  // Null if it does not fit in one.
  const Node* as_table(const Node* node) {
    const int side = program_.card_count() + 1;
    Nodes atoms;
    const bool fits = node->type.shape == Shape::one && gather_atoms(node, atoms) &&
                      !atoms.empty() && !is_atom(node) && any_node(node, [](const Node& part) {
                        return part.op == Op::field || part.op == Op::item;
                      });
    const int entries = atoms.size() == 2 ? side * side : side;
    if (!fits || std::int64_t{entries} * node->weight > budget_) return nullptr;

    const Node* formula = on_scratch(node, atoms);
    const bool looks_below = atoms.back()->op == Op::below;
    Array<int> table(as_size(looks_below ? side : 0), untabulated);
    for (int entry = table.count(); entry < entries; ++entry) {
      const int first = atoms.size() == 2 ? entry / side : entry;
      const int second = entry % side;
      machine_.locals[first_scratch_] = first;
      machine_.locals[first_scratch_ + 1] = second;
      // Faults are slow to meet, and where `none` faults with card 1 it mostly does with all.
      const bool is_futile =
          atoms.size() == 2 && ((first == 0 && second > 1 && table[1] == untabulated) ||
                                (second == 0 && first > 1 && table[side] == untabulated));
      table.push_back(budget_ < 0 || is_futile ? untabulated : try_to_run(formula));
    }
    const Op op = atoms.size() == 2 ? Op::table2 : Op::table1;
    for (const Node*& atom : atoms)
      if (atom->op == Op::empty) atom = nodes_.make(Op::top, card_type, atom->place, {atom->a});
    atoms.push_back(node);
    return nodes_.make_with_table(op, node->type, node->place, std::move(table), std::move(atoms),
                                  side);
  }

  // The part of a test of one card that reads the size of a zone which goes with that card, as in
  // `c.rank == foundation[c.suit].size + 1`. False if it reads anything else, or two such parts.
  static bool find_pile(const Node* node, Nodes& atoms, const Node*& pile) {
    if (node->op == Op::size && node->a->op == Op::member_of)
      return std::exchange(pile, node) == nullptr && gather_atoms(node->a, atoms);
    if (node->operands.empty() || reads_match(node->op) || binds_slot(node->op) ||
        node->op == Op::attribute)
      return gather_atoms(node, atoms);
    return std::all_of(node->operands.begin(), node->operands.end(),
                       [&](const Node* operand) { return find_pile(operand, atoms, pile); });
  }

  const Node* replaced(const Node* node, const Node* part, const Node* by) {
    if (node == part) return by;
    Nodes operands = node->operands;
    for (const Node*& operand : operands) operand = replaced(operand, part, by);
    return nodes_.with_operands(node, operands);
  }

  // A table by the card and that size, or null.
  const Node* as_table_by_pile(const Node* node) {
    const int side = program_.card_count() + 1;
    if (node->type != truth_type || node->weight > 64 ||
        std::int64_t{side} * side * node->weight > budget_)
      return nullptr;
    Nodes atoms;
    const Node* pile = nullptr;
    if (!find_pile(node, atoms, pile) || pile == nullptr || atoms.size() != 1 ||
        atoms[0]->op != Op::local)
      return nullptr;
    const Node* zone = on_scratch(pile->a, atoms);
    // Not a card, and so on_scratch() leaves it be.
    const Node* size = nodes_.local(number_type, first_scratch_ + 1, pile->place);
    const Node* formula = on_scratch(replaced(node, pile, size), atoms);
    Array<int> zones;
    Array<int> table;
    for (int card = 0; card < side; ++card) {
      machine_.locals[first_scratch_] = card;
      const int found = try_to_run(zone);
      zones.push_back(std::max(found, 0));
      for (int cards = 0; cards < side; ++cards) {
        machine_.locals[first_scratch_ + 1] = cards;
        table.push_back(found < 0 || budget_ < 0 ? untabulated : try_to_run(formula));
      }
    }
    const Node* its_zone = nodes_.make_with_table(Op::table1, zone_type, pile->place,
                                                  std::move(zones), {atoms[0], pile->a});
    return nodes_.make_with_table(
        Op::table2, truth_type, node->place, std::move(table),
        {atoms[0], nodes_.make(Op::size, number_type, pile->place, {its_zone}), node}, side);
  }

  void plan(MoveRule& move) {
    for (Parameter& parameter : move.parameters) improve(parameter.fast_source);
    const Node* condition = move.condition;
    improve(condition);
    MovePlanner(program_, nodes_).plan(move, condition);
  }

  Program& program_;
  NodeMaker nodes_;
  int first_scratch_;
  Machine machine_;
  std::int64_t budget_ = 10'000'000;  // Steps, so that no file is slow to load.
};

}  // namespace tercet::rules::detail
