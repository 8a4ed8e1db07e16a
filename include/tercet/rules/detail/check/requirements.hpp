// Checks the requires at the start of a move.
#pragma once

#include "tercet/rules/detail/check/context.hpp"
#include "tercet/rules/detail/check/conversions.hpp"
#include "tercet/rules/detail/check/expressions.hpp"
#include "tercet/rules/detail/check/operators.hpp"

namespace tercet::rules::detail::checking {

inline bool has_require(const Syntax& syntax) {
  for (const Syntax& part : syntax.parts)
    if (has_require(part)) return true;
  return syntax.form == Form::require;
}

inline const Node* requirements(Context& c, const Syntax& block, int count, int player_slot);

/// How many statements at the start of a move are its requires, with the lets among them.
inline int require_count(const Syntax& block) {
  int count = block.parts.count();
  while (count > 0 && !has_require(block[count - 1])) --count;
  return count;
}

inline const Node* local_value(Context& c, const Syntax& let) {
  if (!let[0].parts.empty())
    c.source.refuse(let.place, "a 'let' with parameters belongs outside the rules");
  const Node* value = expression(c, let[1]);
  return value->type.shape == Shape::one ? value : as_list(c.nodes, value);
}

inline const Node* default_reason(Context& c, Place place) {
  const int words = c.program.intern("the rules require " + quote(c.source.at(place), 200));
  return c.nodes.make(Op::text, word_type, place, {c.nodes.constant(word_type, words, place)});
}

inline const Node* requirement(Context& c, const Syntax& syntax, int player_slot) {
  const Inner inner(c.names);
  const auto nested = [&](const Syntax& block) {
    return requirements(c, block, block.parts.count(), player_slot);
  };
  if (syntax.form == Form::each) {
    const Binding binding = bind_over(c, syntax[0]);
    return c.nodes.make(Op::all, truth_type, syntax.place, {binding.source, nested(syntax[1])},
                        binding.slot);
  }
  if (syntax.form == Form::when) {
    return c.nodes.make(Op::conditional, truth_type, syntax.place,
                        {condition(c, syntax[0]), nested(syntax[1]), nested(syntax[2])});
  }
  if (syntax.form != Form::require)
    c.source.refuse(syntax.place, "this effect must come after the move's last 'require'");
  const Node* test = condition(c, syntax[0]);
  const Node* reason = syntax[1] ? text(c, syntax[1]) : default_reason(c, syntax[0].place);
  return c.nodes.make(Op::require, truth_type, syntax.place, {test, reason}, player_slot);
}

/// A block's first `count` statements as one condition.
inline const Node* requirements(Context& c, const Syntax& block, int count, int player_slot) {
  const Inner inner(c.names);
  Nodes tests;
  for (int i = 0; i < count; ++i) {
    if (block[i].form == Form::let) {
      c.names.locals.emplace_back(block[i].word, pure(c, local_value(c, block[i])));
    } else {
      tests.push_back(requirement(c, block[i], player_slot));
    }
  }
  const Node* all = tests.empty() ? c.nodes.constant(truth_type, 1, block.place) : tests.back();
  for (int i = tests.count() - 2; i >= 0; --i)
    all = binary(c.nodes, "and", tests[i], all, block.place);
  return pure(c, all);
}

}  // namespace tercet::rules::detail::checking
