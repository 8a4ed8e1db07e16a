// Checks a rule's requires and effects.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "tercet/rules/detail/check_expressions.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"

namespace tercet::rules::detail {

template <class Visit>
void each_syntax(const Syntax& syntax, const Visit& visit) {
  visit(syntax);
  for (const Syntax& part : syntax.parts) each_syntax(part, visit);
}

inline bool has_require(const Syntax& syntax) {
  return syntax.form == Form::require || std::ranges::any_of(syntax.parts, has_require);
}

class StatementChecker : public ExpressionChecker {
 public:
  using ExpressionChecker::ExpressionChecker;

 protected:
  /// How many statements at the start of a move are its requires, with the lets among them.
  static int require_count(const Syntax& block) {
    int count = block.parts.count();
    while (count > 0 && !has_require(block[count - 1])) --count;
    return count;
  }

  /// A block's first `count` statements as one condition.
  const Node* requirements(const Syntax& block, int count, int player_slot) {
    const Inner inner(*this);
    Nodes tests;
    for (int i = 0; i < count; ++i) {
      if (block[i].form == Form::let) {
        scope().emplace_back(block[i].word, pure(local_value(block[i])));
      } else {
        tests.push_back(requirement(block[i], player_slot));
      }
    }
    const Node* all = tests.empty() ? constant(truth_type, 1, block.place) : tests.back();
    for (int i = tests.count() - 2; i >= 0; --i) all = binary("and", tests[i], all, block.place);
    return pure(all);
  }

  /// A block's effects. Of its first `skipped` statements, only the lets run.
  const Node* effects(const Syntax& block, int skipped = 0) {
    const Inner inner(*this);
    Nodes steps;
    for (int i = 0; i < block.parts.count(); ++i)
      if (i >= skipped || block[i].form == Form::let) steps.push_back(effect(block[i]));
    if (steps.size() == 1 && steps[0]->op != Op::bind) return steps[0];
    return make(Op::block, effect_type, block.place, std::move(steps));
  }

  void add_action(const std::string& name) { actions_.insert(name); }
  int action_named(const Syntax& name) {
    if (!actions_.contains(name.word)) {
      refuse(name.place, "no move is called " + quote(name.word) +
                             ", and no pair of 'use action' and 'on action' names it" +
                             did_you_mean(name.word, actions_));
    }
    return intern(name.word);
  }

 private:
  const Node* local_value(const Syntax& let) {
    if (!let[0].parts.empty())
      refuse(let.place, "a 'let' with parameters belongs outside the rules");
    const Node* value = expression(let[1]);
    return value->type.shape == Shape::one ? value : as_list(value);
  }

  const Node* requirement(const Syntax& syntax, int player_slot) {
    const Inner inner(*this);
    const auto nested = [&](const Syntax& block) {
      return requirements(block, block.parts.count(), player_slot);
    };
    if (syntax.form == Form::each) {
      const Binding binding = bind_over(syntax[0]);
      return make(Op::all, truth_type, syntax.place, {binding.source, nested(syntax[1])},
                  binding.slot);
    }
    if (syntax.form == Form::when) {
      return make(Op::conditional, truth_type, syntax.place,
                  {condition(syntax[0]), nested(syntax[1]), nested(syntax[2])});
    }
    if (syntax.form != Form::require)
      refuse(syntax.place, "this effect must come after the move's last 'require'");
    const Node* test = condition(syntax[0]);
    const Node* reason = syntax[1] ? text(syntax[1]) : default_reason(syntax[0].place);
    return make(Op::require, truth_type, syntax.place, {test, reason}, player_slot);
  }

  const Node* default_reason(Place place) {
    const int words = intern("the rules require " + quote(program().source.at(place), 200));
    return make(Op::text, word_type, place, {constant(word_type, words, place)});
  }

  const Node* act(Op op, const Syntax& syntax, Nodes operands, auto value) {
    return make(op, effect_type, syntax.place, std::move(operands), static_cast<int>(value));
  }
  const Node* zone(const Syntax& syntax) { return as(zone_type, expression(syntax)); }
  const Node* cards(const Syntax& syntax) { return as_cards(expression(syntax)); }

  static Facing facing(const Syntax& word) {
    if (!word) return Facing::as_zone;
    return word.word == "up" ? Facing::up : Facing::down;
  }

  const Node* effect(const Syntax& syntax) {
    switch (syntax.form) {
      case Form::require:
        refuse(syntax.place, "'require' belongs at the start of a move; use 'if' or 'when' here");
      case Form::let: {
        const Node* value = local_value(syntax);
        return act(Op::bind, syntax, {value}, bind(syntax, value->type));
      }
      case Form::when:
        return act(Op::conditional, syntax,
                   {condition(syntax[0]), effects(syntax[1]), effects(syntax[2])}, 0);
      case Form::each: {
        const Inner inner(*this);
        const Binding binding = bind_over(syntax[0]);
        return act(Op::each, syntax, {binding.source, effects(syntax[1])}, binding.slot);
      }
      case Form::repeat: {
        const Node* one = constant(number_type, 1, syntax.place);
        return act(Op::each, syntax,
                   {binary("..", one, number(syntax[0]), syntax[0].place), effects(syntax[1])}, 0);
      }
      case Form::assign:
        return assignment(syntax);
      case Form::deal:
        return act(
            syntax.word == "exactly" ? Op::deal : Op::deal_up_to, syntax,
            {syntax[0] ? number(syntax[0]) : constant(number_type, limits::cards, syntax.place),
             zone(syntax[1]), zone(syntax[2])},
            facing(syntax[3]));
      case Form::put: {
        Nodes operands{cards(syntax[0]), zone(syntax[1])};
        if (syntax[2]) operands.push_back(number(syntax[2]));
        return act(syntax.word == "on" ? Op::put : Op::put_under, syntax, std::move(operands),
                   facing(syntax[3]));
      }
      default:
        return command(syntax);
    }
  }

  const Node* assignment(const Syntax& syntax) {
    const Place place = syntax.place;
    const Node* target = expression(syntax[0]);
    const Node* value = expression(syntax[1]);
    const bool adds = syntax.word != "=";
    const bool of_many = target->op == Op::map && syntax[0].form == Form::member;
    const Node* held = of_many ? target->b : target;
    const bool is_field = held->op == Op::changing_field && syntax[0].form == Form::member;
    const bool is_variable =
        target->op == Op::variable && (target->value >= 0 || target->a->value == next_player_at);
    if (!is_field && !is_variable) {
      refuse(target->place, shown(target) + " cannot be set; only a variable, a card's field " +
                                "and 'next_player' can");
    }
    as(held->type, value);
    if (adds) as(number_type, held);
    if (syntax.word == "-=") value = binary("-", constant(number_type, 0, place), value, place);
    if (is_variable)
      return act(adds ? Op::increase : Op::assign, syntax, {target->a, value}, target->value);
    return act(Op::set_field, syntax,
               {as_cards(target->a), value, constant(truth_type, adds ? 1 : 0, place)},
               held->value);
  }

  // Does `op` to one zone, or to each of several.
  const Node* on_zones(Op op, const Syntax& syntax, int value) {
    const Node* zones = expression(syntax[0]);
    if (zones->type != zone_type.list()) return act(op, syntax, {as(zone_type, zones)}, value);
    const int slot = new_slot(syntax.place);
    return act(Op::each, syntax,
               {zones, act(op, syntax, {local(zone_type, slot, zones->place)}, value)}, slot);
  }

  const Node* tag(const Syntax& syntax) {
    const int field = field_named(syntax[1]);
    if (program().fields[field].type != truth_type)
      refuse(syntax[1].place, quote(syntax[1].word) + " is not a tag; set it with '='");
    return act(Op::set_field, syntax,
               {cards(syntax[0]), constant(truth_type, syntax.word == "tag" ? 1 : 0, syntax.place),
                constant(truth_type, 0, syntax.place)},
               field);
  }

  const Node* command(const Syntax& syntax) {
    const std::string& verb = syntax.word;
    if (verb == "shuffle") return on_zones(Op::shuffle, syntax, 0);
    if (verb == "sort") return on_zones(Op::sort, syntax, field_named(syntax[1]));
    if (verb == "tag" || verb == "untag") return tag(syntax);
    if (verb == "reveal") return act(Op::turn_over, syntax, {cards(syntax[0])}, Facing::up);
    if (verb == "hide") return act(Op::turn_over, syntax, {cards(syntax[0])}, Facing::down);
    if (verb == "use action") return act(Op::use_action, syntax, {}, action_named(syntax[0]));
    if (verb == "use") {
      const Node* used = expression(syntax[0]);
      if (used->type.kind == Kind::zone) return act(Op::use_zone, syntax, {as_list(used)}, 0);
      return act(Op::use_cards, syntax, {as_cards(used)}, 0);
    }
    if (verb != "send") return flow(syntax);
    Nodes operands{text(syntax[0])};
    if (syntax[1]) operands.push_back(number(syntax[1]));
    return act(Op::send, syntax, std::move(operands), 0);
  }

  const Node* flow(const Syntax& syntax) {
    const std::string& verb = syntax.word;
    if (verb == "lose") return act(Op::finish, syntax, {}, Outcome::lost);
    if (verb == "end match") return act(Op::finish, syntax, {}, Outcome::ended);
    if (verb == "win") {
      if (!syntax[0] && program().players > 1) refuse(syntax.place, "say who wins, as in 'win p'");
      const Node* who = syntax[0] ? expression(syntax[0]) : constant(number_type, 1, syntax.place);
      return act(Op::finish, syntax, {as(number_type.list(), as_list(who))}, Outcome::won);
    }
    if (verb == "end turn") return act(Op::flow, syntax, {}, Flow::end_turn);
    if (verb == "end phase") return act(Op::flow, syntax, {}, Flow::end_phase);
    if (verb == "end loop") return act(Op::flow, syntax, {}, Flow::end_loop);
    Array<std::string> loops;
    for (const Phase& phase : program().phases) loops.push_back(program().words[phase.loop]);
    const Syntax& loop = syntax[0];
    if (loops.find(loop.word) < 0) {
      refuse(loop.place,
             "no loop of phases is called " + quote(loop.word) + did_you_mean(loop.word, loops));
    }
    return act(Op::flow, syntax, {constant(word_type, intern(loop.word), loop.place)},
               Flow::start_loop);
  }

  std::set<std::string> actions_;
};

}  // namespace tercet::rules::detail
