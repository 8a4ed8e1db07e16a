// Checks the lines of the `solver` block.
#pragma once

#include <string>
#include <string_view>

#include "tercet/rules/detail/check/context.hpp"
#include "tercet/rules/detail/check/conversions.hpp"
#include "tercet/rules/detail/check/expressions.hpp"
#include "tercet/rules/detail/check/operators.hpp"

namespace tercet::rules::detail::checking {

inline const Node* combined(Context& c, const Node* earlier, std::string_view sign,
                            const Node* next) {
  root(c, pure(c, next));
  return earlier == nullptr ? next : binary(c.nodes, sign, earlier, next, next->place);
}

inline void check_looseness(Context& c, const Syntax& syntax) {
  const Node* zones = expression(c, syntax[0]);
  if (zones->type.kind != Kind::zone) mismatch(c.nodes, zones, "one or more zones");
  Looseness made{{}, root(c, pure(c, condition(c, syntax[1])))};
  for (const int zone : c.calculator.items(as_list(c.nodes, zones))) made.zones.set(as_size(zone));
  c.program.loose.push_back(made);
}

inline void check_move_hint(Context& c, const Syntax& syntax, const Array<Scope>& move_scopes) {
  Array<std::string> known;
  for (const MoveRule& rule : c.program.moves) known.push_back(c.program.words[rule.name]);
  const Syntax& name = syntax[0];
  const int index = known.find(name.word);
  if (index < 0) c.source.unknown(name.place, "there is no move", name.word, known);
  const Inner inner(c.names);
  c.names.locals = move_scopes[index];
  MoveRule& rule = c.program.moves[index];
  if (syntax.word == "free") {
    if (!rule.parameters.empty())
      c.source.refuse(name.place, "only a move without parameters can be free");
    rule.free = true;
  } else if (syntax.word == "prefer") {
    rule.prefer = combined(c, rule.prefer, "+", number(c, syntax[1]));
  } else {
    const Node*& claim = syntax.word == "safe" ? rule.safe : rule.skip;
    claim = combined(c, claim, "or", condition(c, syntax[1]));
  }
}

inline void check_hint(Context& c, const Syntax& syntax, const Array<Scope>& move_scopes) {
  if (syntax.word == "let") {
    // Defined after the rules, which so cannot depend on what the fingerprint leaves out.
    define(c, syntax[1].word, syntax[1].place, {.let = &syntax[1]});
  } else if (syntax.word == "estimate") {
    c.program.estimate = combined(c, c.program.estimate, "+", number(c, syntax[1]));
  } else if (syntax.word == "stage") {
    c.program.stage = combined(c, c.program.stage, "+", number(c, syntax[1]));
  } else if (syntax.word == "hopeless") {
    c.program.hopeless = combined(c, c.program.hopeless, "or", condition(c, syntax[1]));
  } else if (syntax.word == "assume") {
    c.program.assumption = combined(c, c.program.assumption, "and", condition(c, syntax[1]));
  } else if (syntax.word == "loose") {
    check_looseness(c, syntax);
  } else if (syntax.word != "checked") {  // The parser has dealt with that.
    check_move_hint(c, syntax, move_scopes);
  }
}

/// As a requirement, a `skip` is tested as soon as it can be, and its moves are never listed.
inline void require_no_skips(Context& c) {
  c.program.unskipped = c.program.moves;
  for (MoveRule& move : c.program.unskipped) {
    if (move.skip == nullptr) continue;
    const Node* kept = c.nodes.make(Op::negate, truth_type, move.skip->place, {move.skip});
    move.condition = c.nodes.make(Op::both, truth_type, kept->place, {move.condition, kept});
  }
}

}  // namespace tercet::rules::detail::checking
