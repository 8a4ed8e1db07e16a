// The checker's ground floor: making nodes, converting between types, and evaluating constants.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/rules/detail/run_effects.hpp"
#include "tercet/support/detail/text/messages.hpp"

namespace tercet::rules::detail {

/// Whether a tree's value is the same throughout every match.
inline bool is_constant(const Node* node, Array<int>& bound) {
  if (reads_match(node->op)) return false;
  if (node->op == Op::local || node->op == Op::local_list) return bound.find(node->value) >= 0;
  if (binds_slot(node->op)) bound.push_back(node->value);
  const bool constant = std::ranges::all_of(
      node->operands, [&](const Node* operand) { return is_constant(operand, bound); });
  if (binds_slot(node->op)) bound.pop_back();
  return constant;
}

inline bool is_constant(const Node* node) {
  Array<int> bound;
  return is_constant(node, bound);
}

class Builder {
 public:
  explicit Builder(Program& program) : program_(program), calculator_(program, limits::terms) {}

 protected:
  [[nodiscard]] Program& program() const { return program_; }

  [[noreturn]] void refuse(Place place, const std::string& cause) const {
    program_.source.refuse(place, cause);
  }
  [[noreturn]] void too_many(Place place, const std::string& what, int limit) const {
    refuse(place, "a game has at most " + std::to_string(limit) + " " + what);
  }
  [[nodiscard]] std::string shown(const Node* node) const {
    return quote(program_.source.at(node->place));
  }
  [[noreturn]] void mismatch(const Node* node, const std::string& wanted) const {
    refuse(node->place,
           "expected " + wanted + ", but " + shown(node) + " is " + describe(node->type));
  }

  const Node* add(Node node) {
    const Node* added = add_node(program_, std::move(node));
    if (added->weight > limits::terms || program_.nodes.size() > as_size(limits::terms))
      too_many(added->place, "terms, with each 'let' written out", limits::terms);
    if (added->depth > 2 * limits::nesting)
      refuse(added->place, "this is nested too deep, with each 'let' written out");
    return added;
  }

  const Node* make(Op op, Type type, Place place, Nodes operands = {}, int value = 0) {
    Node node;
    node.op = op;
    node.type = type;
    node.value = value;
    node.operands = std::move(operands);
    node.place = place;
    return add(std::move(node));
  }

  const Node* make_with_table(Op op, Type type, Place place, Array<int> table, Nodes operands = {},
                              int value = 0) {
    Node node = *make(op, type, place, std::move(operands), value);
    node.table = program_.tables.emplace_back(std::move(table));
    return add(std::move(node));
  }

  const Node* constant(Type type, int value, Place place) {
    return make(Op::constant, type, place, {}, value);
  }
  const Node* constants(Type item, Array<int> values, Place place) {
    return make_with_table(Op::constants, item.list(), place, std::move(values));
  }
  const Node* run_of(Type item, int first, int count, Place place) {
    Array<int> values;
    for (int i = 0; i < count; ++i) values.push_back(first + i);
    return constants(item, std::move(values), place);
  }

  /// The same node, blamed on the place where its name is used.
  const Node* placed(const Node* node, Place place) {
    Node copy = *node;
    copy.place = place;
    return add(std::move(copy));
  }

  int new_slot(Place place) {
    if (program_.slots >= limits::terms) too_many(place, "terms", limits::terms);
    return program_.slots++;
  }
  const Node* local(Type type, int slot, Place place) {
    return make(type.shape == Shape::one ? Op::local : Op::local_list, type, place, {}, slot);
  }

  int intern(std::string_view word) {
    const auto [entry, added] = program_.word_numbers.emplace(word, program_.words.count());
    if (added) program_.words.emplace_back(word);
    return entry->second;
  }

  const Node* as(Type type, const Node* node) const {
    if (node->type != type) mismatch(node, describe(type));
    return node;
  }

  /// One value becomes a collection of one.
  const Node* as_list(const Node* node) {
    if (node->type.shape == Shape::subsets)
      refuse(node->place, "'choose' can only follow 'name in'");
    if (node->type.shape == Shape::list) return node;
    return make(Op::single, node->type.list(), node->place, {node});
  }

  /// What a name can range over. A zone stands for its cards.
  const Node* as_source(const Node* node) {
    if (node->type.shape == Shape::subsets) return node;
    if (node->type == number_type) mismatch(node, "a collection, such as 1..5");
    return node->type == zone_type ? as_cards(node) : as_list(node);
  }

  const Node* as_cards(const Node* node) {
    if (node->type.kind == Kind::card) return as_list(node);
    if (node->type == zone_type) return make(Op::cards, card_type.list(), node->place, {node});
    if (node->type != zone_type.list()) mismatch(node, "cards");
    return make(Op::cards_of_each, card_type.list(), node->place, {node});
  }

  int calculate(const Node* node) {
    if (!is_constant(node)) {
      refuse(node->place,
             shown(node) + " changes during a match, but this must be known before one starts");
    }
    calculator_.height = 0;
    try {
      calculator_.spend(node->weight, *node);
      return calculator_(node);
    } catch (const RuleFault& fault) {
      throw RuleError(fault);  // No match is running yet.
    }
  }

  Array<int> calculate_list(const Node* node) {
    const int count = calculate(as_list(node));
    return {calculator_.stack, calculator_.stack + count};
  }

 private:
  Program& program_;
  Machine calculator_;
};

}  // namespace tercet::rules::detail
