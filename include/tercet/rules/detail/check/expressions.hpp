// Resolves names and checks the types of expressions. The functions that lead back to expression()
// keep their frames small, and leave the wording of errors to others: they may stand 400 deep.
#pragma once

#include <algorithm>
#include <climits>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/rules/detail/check/context.hpp"
#include "tercet/rules/detail/check/conversions.hpp"
#include "tercet/rules/detail/check/functions.hpp"
#include "tercet/rules/detail/check/members.hpp"
#include "tercet/rules/detail/check/operators.hpp"
#include "tercet/rules/detail/words.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::rules::detail::checking {

inline const Node* expression(Context& c, const Syntax& syntax);

inline const Node* condition(Context& c, const Syntax& syntax) {
  return as(c.nodes, truth_type, expression(c, syntax));
}

inline const Node* number(Context& c, const Syntax& syntax) {
  return as(c.nodes, number_type, expression(c, syntax));
}

inline int constant_number(Context& c, const Syntax& syntax, int low, int high) {
  const int value = c.calculator.value(number(c, syntax));
  if (value < low || value > high) {
    c.source.refuse(syntax.place,
                    worded("this is {}, but must be from {} to {}", value, low, high));
  }
  return value;
}

inline const Node* one_value(Context& c, const Syntax& syntax) {
  const Node* value = expression(c, syntax);
  if (value->type.shape != Shape::one) mismatch(c.nodes, value, "one value");
  return value;
}

/// Conditions are tested many times and in any order, so they cannot draw random numbers.
inline const Node* pure(Context& c, const Node* node) {
  any_node(node, [&](const Node& part) {
    if (part.op == Op::random)
      c.source.refuse(part.place,
                      "'random' cannot be used here; name it with 'let' among a rule's effects");
    return false;
  });
  return node;
}

inline Nodes operands(Context& c, const Syntax& syntax, int first = 0) {
  Nodes found;
  for (int i = first; i < syntax.parts.count(); ++i) found.push_back(expression(c, syntax[i]));
  return found;
}

inline const Node* text(Context& c, const Syntax& syntax) {
  Nodes parts;
  for (const Syntax& part : syntax.parts) {
    const Node* value = pure(c, expression(c, part));
    parts.push_back(value->type.shape == Shape::one ? value : as_list(c.nodes, value));
  }
  return c.nodes.make(Op::text, word_type, syntax.place, std::move(parts));
}

struct Binding {
  const Node* source;
  int slot;
};

/// Brings a binder's name into scope.
inline Binding bind_over(Context& c, const Syntax& binder) {
  const Node* source = as_source(c.nodes, expression(c, binder[0]));
  const int slot = bind(c, binder, source->type.item());
  if (!binder[1]) return {source, slot};
  if (source->type.shape == Shape::subsets)
    c.source.refuse(binder[1].place, "'where' cannot follow 'choose'; test each choice afterwards");
  return {c.nodes.make(Op::filter, source->type, source->place, {source, condition(c, binder[1])},
                       slot),
          slot};
}

inline const Node* numeral(Context& c, const Syntax& syntax) {
  if (syntax.form == Form::decimal)
    c.source.refuse(syntax.place, "the rule language has only whole numbers, but in a zone's 'at'");
  if (const auto value = parse_integer<int>(syntax.word))
    return c.nodes.constant(number_type, *value, syntax.place);
  if (std::all_of(syntax.word.begin(), syntax.word.end(), is_digit))
    c.source.refuse(syntax.place, "a number is at most " + std::to_string(INT_MAX),
                    ErrorKind::too_large);
  const bool is_card = c.program.card_names.find(syntax.word) >= 0;
  c.source.refuse(syntax.place, worded("{} is not a number{}", quote(syntax.word),
                                       is_card ? "; write card(\"" + syntax.word + "\")" : ""));
}

[[noreturn]] inline void unknown(Context& c, const Syntax& name) {
  if (is_among(name.word, {"A", "J", "Q", "K", "ace", "jack", "queen", "king"}) &&
      c.program.fields.find("rank", &Field::name) >= 0) {
    c.source.refuse(
        name.place,
        worded("unknown name {}; a rank is a number, as in 'c.rank == 13'", quote(name.word)),
        ErrorKind::unknown_name);
  }
  Array<std::string> known;
  for (const auto& entry : c.names.locals) known.push_back(entry.first);
  for (const auto& entry : c.names.globals) known.push_back(entry.first);
  if (name.form == Form::call)
    for (const std::string_view builtin : function_names()) known.emplace_back(builtin);
  c.source.unknown({name.place.offset, name.word.size()}, "unknown name", name.word, known);
}

inline bool names_attribute(Context& c, const Syntax& syntax) {
  const Meaning* meaning = c.names.meaning_of(syntax);
  return meaning != nullptr && meaning->attribute >= 0;
}

inline void check_expansion(const Context& c, const Syntax& let, const Nodes& given, Place place) {
  const std::size_t wanted = let[0].parts.size();
  if (given.size() != wanted)
    c.source.refuse(
        place, worded("{} takes {} in brackets, not {}", quote(let.word), wanted, given.size()));
  if (c.expanding.find(&let) >= 0) c.source.refuse(place, quote(let.word) + " cannot use itself");
}

/// Writes out a `let`, which sees its parameters and no other local name.
inline const Node* expand(Context& c, const Syntax& let, const Nodes& given, Place place) {
  check_expansion(c, let, given, place);
  Scope own;
  for (int i = 0; i < given.count(); ++i) own.emplace_back(let[0][i].word, given[i]);
  c.expanding.push_back(&let);
  own.swap(c.names.locals);
  const Node* body = expression(c, let[1]);
  own.swap(c.names.locals);
  c.expanding.pop_back();
  return c.nodes.placed(body, place);
}

/// Any name but that of a `let`.
inline const Node* plain_name(Context& c, const Syntax& name) {
  if (const Node* node = c.names.local(name.word)) return c.nodes.placed(node, name.place);
  const Meaning* meaning = c.names.global(name.word);
  if (meaning == nullptr) unknown(c, name);
  if (meaning->node != nullptr) return c.nodes.placed(meaning->node, name.place);
  if (meaning->attribute >= 0) {
    const Field& field = c.program.fields[meaning->attribute];
    return c.nodes.constants(field.type, field.choices, name.place);
  }
  if (meaning->family < 0)
    c.source.refuse(name.place, quote(name.word) + " is not known yet at this point");
  const Family& family = c.program.families[meaning->family];
  if (!family.is_variable) {
    return family.keyed ? c.nodes.run_of(zone_type, family.first, family.size(), name.place)
                        : c.nodes.constant(zone_type, family.first, name.place);
  }
  if (family.keyed)
    c.source.refuse(name.place, "say which one, as in " + quote(name.word + "[...]"));
  return c.nodes.make(Op::variable, family.type, name.place,
                      {c.nodes.constant(number_type, family.first, name.place)}, meaning->family);
}

inline const Node* named(Context& c, const Syntax& name) {
  const Meaning* meaning = c.names.meaning_of(name);
  if (meaning == nullptr || meaning->let == nullptr) return plain_name(c, name);
  return expand(c, *meaning->let, {}, name.place);
}

/// The family with keys that a name stands for, or -1.
inline int keyed_family(const Context& c, const Syntax& name) {
  const Meaning* meaning = c.names.meaning_of(name);
  if (meaning == nullptr || meaning->family < 0) return -1;
  return c.program.families[meaning->family].keyed ? meaning->family : -1;
}

/// The zones of a family with two keys that share the first.
inline const Node* row_of(Context& c, const Family& family, const Node* key, Place place) {
  if (family.is_variable)
    c.source.refuse(place, "give both keys, as in " + quote(family.name + "[...][...]"));
  Array<int> keys(c.program.zones.size());
  std::copy(family.keys.begin(), family.keys.end(), keys.begin() + family.first);
  const int slot = c.nodes.new_slot(place);
  const Node* own = c.nodes.make_with_table(Op::zone_fact, family.key_type, place, std::move(keys),
                                            {c.nodes.local(zone_type, slot, place)}, 1);
  return c.nodes.make(Op::filter, zone_type.list(), place,
                      {c.nodes.run_of(zone_type, family.first, family.size(), place),
                       binary(c.nodes, "==", own, pure(c, key), place)},
                      slot);
}

inline const Node* family_member(Context& c, int index, const Node* key, const Node* second,
                                 Place place) {
  const Family& family = c.program.families[index];
  Nodes keys{as(c.nodes, family.key_type, key)};
  if (family.has_two_keys() && second == nullptr) return row_of(c, family, key, place);
  if (second != nullptr) keys.push_back(as(c.nodes, family.second_key_type, second));
  const Node* found = c.nodes.make(Op::member_of, family.is_variable ? number_type : zone_type,
                                   place, std::move(keys), index);
  return family.is_variable ? c.nodes.make(Op::variable, family.type, place, {found}, index)
                            : found;
}

inline const Node* index(Context& c, const Syntax& syntax) {
  const int outer = syntax[0].form == Form::index ? keyed_family(c, syntax[0][0]) : -1;
  if (outer >= 0 && c.program.families[outer].has_two_keys()) {
    const Node* key = expression(c, syntax[0][1]);
    return family_member(c, outer, key, expression(c, syntax[1]), syntax.place);
  }
  const int family = keyed_family(c, syntax[0]);
  if (family < 0) {
    const Nodes both = operands(c, syntax);
    if (both[0]->type == card_type && names_attribute(c, syntax[1]))
      return member(c.nodes, both[0], syntax[1], {}, syntax.place);
    return indexed(c.nodes, both[0], both[1], syntax.place);
  }
  return family_member(c, family, expression(c, syntax[1]), nullptr, syntax.place);
}

inline void check_function_name(Context& c, const Syntax& syntax) {
  if (is_among(syntax.word, function_names())) return;
  if (is_team_function(syntax.word)) {
    if (!c.program.teams.empty()) return;
    c.source.refuse(syntax.place, quote(syntax.word) + " needs a line such as 'teams 2'",
                    ErrorKind::unknown_name);
  }
  if (is_among(syntax.word, {"all", "any", "filter", "each", "highest", "lowest"}))
    c.source.refuse(syntax.place, worded("write it as {}(x in collection: ...)", syntax.word));
  if (c.names.global(syntax.word) == nullptr && c.names.local(syntax.word) == nullptr)
    unknown(c, syntax);
  c.source.refuse(syntax.place, quote(syntax.word) + " is not a function");
}

inline const Node* call(Context& c, const Syntax& syntax) {
  const Meaning* meaning = c.names.global(syntax.word);
  const bool defined = meaning != nullptr && meaning->let != nullptr;
  if (!defined) check_function_name(c, syntax);
  Nodes given = operands(c, syntax);
  if (!defined && syntax.word == "distinct" && given.size() == 2 && names_attribute(c, syntax[1]))
    given.assign(1, member(c.nodes, as_cards(c.nodes, given[0]), syntax[1], {}, syntax.place));
  // These operands are written out at each use, where chance would give each its own value.
  if (defined || is_among(syntax.word, {"abs", "members", "index"}))
    for (const Node* operand : given) pure(c, operand);
  return defined ? expand(c, *meaning->let, given, syntax.place) : function(c, syntax, given);
}

inline const Node* conditional(Context& c, const Syntax& syntax) {
  const Node* test = condition(c, syntax[0]);
  const Node* then = expression(c, syntax[1]);
  const Node* otherwise = expression(c, syntax[2]);
  if (then->type.shape != Shape::one || otherwise->type.shape != Shape::one) {
    const Node* both = join(c.nodes, {then, otherwise}, syntax.place);
    then = both->a;
    otherwise = both->b;
  }
  return c.nodes.make(Op::conditional, then->type, syntax.place,
                      {test, then, as(c.nodes, then->type, otherwise)});
}

inline void check_has_body(const Context& c, const Syntax& syntax) {
  if (!syntax[1] && !is_among(syntax.word, {"any", "count", "filter"}))
    c.source.refuse(syntax.place, worded("write it as {}(x in collection: ...)", syntax.word));
}

inline const Node* quantified(NodeMaker& nodes, const Syntax& syntax, Binding over,
                              const Node* body) {
  const auto loop = [&](Op op, Type type, Type body_type) {
    const Node* items = type.shape == Shape::list ? as_list(nodes, over.source) : over.source;
    return nodes.make(op, type, syntax.place, {items, as(nodes, body_type, body)}, over.slot);
  };
  const std::string& name = syntax.word;
  if (name == "all" || name == "any")
    return loop(name == "all" ? Op::all : Op::any, truth_type, truth_type);
  if (name == "count") return loop(Op::sum, number_type, truth_type);
  if (name == "sum") return loop(Op::sum, number_type, number_type);
  if (name == "filter") return loop(Op::filter, over.source->type.list(), truth_type);
  if (name == "each") return loop(Op::map, body->type.list(), body->type);
  if (name == "highest" || name == "lowest") {
    return nodes.make(name == "lowest" ? Op::lowest_item : Op::highest_item,
                      over.source->type.item(), syntax.place,
                      {as_list(nodes, over.source), as(nodes, number_type, body)}, over.slot);
  }
  return loop(name == "min" ? Op::least : Op::greatest, number_type, number_type);
}

inline const Node* quantifier(Context& c, const Syntax& syntax) {
  const Inner inner(c.names);
  const Binding over = bind_over(c, syntax[0]);
  check_has_body(c, syntax);
  return quantified(
      c.nodes, syntax, over,
      syntax[1] ? one_value(c, syntax[1]) : c.nodes.constant(truth_type, 1, syntax.place));
}

inline const Node* choose(Context& c, const Syntax& syntax) {
  const Node* count = pure(c, expression(c, syntax[0]));
  const bool ranged = count->op == Op::range;
  const Node* items = as_list(c.nodes, as_source(c.nodes, expression(c, syntax[1])));
  // Collections may overlap, but a card or a zone is there to be chosen only once.
  if ((items->type.kind == Kind::card || items->type.kind == Kind::zone) && items->op != Op::cards)
    items = c.nodes.make(Op::unique, items->type, items->place, {items});
  return c.nodes.make(
      Op::subsets, {items->type.kind, Shape::subsets}, syntax.place,
      {items, ranged ? count->a : as(c.nodes, number_type, count), ranged ? count->b : count});
}

/// The forms whose parts are all plain values.
inline const Node* applied(Context& c, const Syntax& syntax, const Nodes& given) {
  const Place place = syntax.place;
  if (syntax.form == Form::literal)
    return c.nodes.constant(word_type, c.program.intern(syntax.word), place);
  if (syntax.form == Form::tuple) return given.size() == 1 ? given[0] : join(c.nodes, given, place);
  if (syntax.form == Form::binary) return binary(c.nodes, syntax.word, given[0], given[1], place);
  if (syntax.word == "not")
    return c.nodes.make(Op::negate, truth_type, place, {as(c.nodes, truth_type, given[0])});
  return binary(c.nodes, "-", c.nodes.constant(number_type, 0, place), given[0], place);
}

inline const Node* translate(Context& c, const Syntax& syntax) {
  if (syntax.form == Form::number || syntax.form == Form::decimal) return numeral(c, syntax);
  if (syntax.form == Form::name) return named(c, syntax);
  if (syntax.form == Form::conditional) return conditional(c, syntax);
  if (syntax.form == Form::index) return index(c, syntax);
  if (syntax.form == Form::call) return call(c, syntax);
  if (syntax.form == Form::quantifier) return quantifier(c, syntax);
  if (syntax.form == Form::choose) return choose(c, syntax);
  if (syntax.form != Form::member) return applied(c, syntax, operands(c, syntax));
  const Node* owner = expression(c, syntax[0]);
  return member(c.nodes, owner, syntax[1], operands(c, syntax, 2), syntax.place);
}

inline const Node* expression(Context& c, const Syntax& syntax) {
  check_depth(c.source, syntax.place, ++c.depth);
  const Node* node = translate(c, syntax);
  --c.depth;
  return node;
}

}  // namespace tercet::rules::detail::checking
