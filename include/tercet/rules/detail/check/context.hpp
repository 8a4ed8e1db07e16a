// What the parts of the checker share, and how they give a name its meaning.
#pragma once

#include <set>
#include <string>

#include "tercet/rules/detail/check/calculator.hpp"
#include "tercet/rules/detail/check/node_maker.hpp"
#include "tercet/rules/detail/check/scopes.hpp"
#include "tercet/rules/detail/syntax/tree.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::rules::detail::checking {

struct Context {
  explicit Context(Program& filled)
      : program(filled),
        source(filled.source),
        nodes(filled, NodeMaker::Limits::enforced),
        calculator(filled) {}

  Program& program;
  const Source& source;
  NodeMaker nodes;
  Calculator calculator;
  Scopes names;
  Array<const Syntax*> expanding;  // The lets and procedures being written out.
  std::set<int> spoken_slots;      // Whose values may end up in a message to everyone.
  int blocks = 0;                  // How many are open, through those procedures.
  int depth = 0;                   // Of the expression being checked, through those lets.
  int total_weight = 0;            // Of the trees that root() has taken.
};

inline void define(Context& c, const std::string& name, Place place, Meaning meaning) {
  if (!c.names.globals.emplace(name, meaning).second)
    c.source.refuse(place, worded("the name {} is taken; choose another", quote(name)));
}

/// Gives a meaning to a name that was reserved with none.
inline void define_builtin(Context& c, const std::string& name, const Node* node) {
  c.names.globals[name] = {.node = node};
}

/// A word, such as a suit or a phase, may be declared more than once.
inline int define_word(Context& c, const Syntax& name) {
  const int word = c.program.intern(name.word);
  const Meaning* known = c.names.global(name.word);
  const bool same = known != nullptr && known->node != nullptr && known->node->op == Op::constant &&
                    known->node->type == word_type && known->node->value == word;
  if (name.form == Form::name && !same)
    define(c, name.word, name.place, {.node = c.nodes.constant(word_type, word, name.place)});
  return word;
}

inline int bind(Context& c, const Syntax& name, Type type) {
  if (!name) return 0;
  const int slot = c.nodes.new_slot(name.place);
  c.names.locals.emplace_back(name.word, c.nodes.local(type, slot, name.place));
  return slot;
}

// Later passes walk every tree in full, so the trees' sizes must be bounded together.
inline const Node* root(Context& c, const Node* node) {
  c.total_weight += node->weight;
  check_terms(c.source, node->place, c.total_weight);
  return node;
}

}  // namespace tercet::rules::detail::checking
