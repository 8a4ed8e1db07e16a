// Evaluates what must be known before a match starts.
#pragma once

#include "tercet/rules/detail/run/machine.hpp"

namespace tercet::rules::detail {

/// Whether a tree's value is the same throughout every match.
inline bool is_constant(const Node* node, Array<int>& bound) {
  if (reads_match(node->op)) return false;
  if (node->op == Op::local || node->op == Op::local_list) return bound.find(node->value) >= 0;
  if (binds_slot(node->op)) bound.push_back(node->value);
  for (const Node* operand : node->operands)
    if (!is_constant(operand, bound)) return false;
  if (binds_slot(node->op)) bound.pop_back();
  return true;
}

inline bool is_constant(const Node* node) {
  Array<int> bound;
  return is_constant(node, bound);
}

class Calculator {
 public:
  explicit Calculator(const Program& program) : m_(program, limits::terms) {}

  int value(const Node* node) {
    const Source& source = m_.program.source;
    if (!is_constant(node))
      source.refuse(node->place,
                    source.quoted(node->place) +
                        " changes during a match, but this must be known before one starts");
    m_.height = 0;
    try {
      m_.spend(node->weight, *node);
      return m_(node);
    } catch (const RuleFault& fault) {
      throw RuleError(fault);  // No match is running yet.
    }
  }

  Array<int> items(const Node* collection) {
    Array<int> found(as_size(value(collection)));
    std::copy_n(m_.stack, found.size(), found.begin());
    return found;
  }

 private:
  Machine m_;
};

}  // namespace tercet::rules::detail
