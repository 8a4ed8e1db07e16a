// Checks the declarations of cards, and builds the deck.
#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "tercet/rules/detail/check/context.hpp"
#include "tercet/rules/detail/check/conversions.hpp"
#include "tercet/rules/detail/check/expressions.hpp"
#include "tercet/rules/detail/check/members.hpp"
#include "tercet/rules/detail/check/operators.hpp"
#include "tercet/rules/detail/words.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::rules::detail::checking {

/// One attribute of a block of cards.
struct Axis {
  int field = 0;
  Array<int> values;
  Array<std::string> spellings;
  bool written = false;
};

inline int field_for(Context& c, const Syntax& name, Type type) {
  Array<Field>& fields = c.program.fields;
  const int known = fields.find(name.word, &Field::name);
  if (known >= 0 && fields[known].type != type) {
    c.source.refuse(name.place, worded("{} is {} on other cards, and {} here", quote(name.word),
                                       describe(fields[known].type), describe(type)));
  }
  if (known >= 0) return known;
  if (card_members().find(name.word, &Builtin::name) >= 0 ||
      is_among(name.word, {"size", "empty", "first", "last"}))
    c.source.refuse(name.place,
                    quote(name.word) + " already has a meaning after a '.'; choose another name");
  if (type != number_type && type != truth_type && type != word_type)
    c.source.refuse(name.place, "a field holds a number, a word, or true or false");
  if (fields.count() == limits::fields)
    c.source.too_many(name.place, "fields and tags", limits::fields);
  fields.push_back({name.word, type, Array<int>(as_size(limits::cards + 1)), 0, {}});
  return fields.count() - 1;
}

inline void set_all(Context& c, const Array<int>& cards, int field, int value) {
  for (const int card : cards) c.program.fields[field].values[card] = value;
}

// In a block of cards, a field's name stands for its value on each card in turn.
inline const Node* for_any_card(Context& c, const Syntax& syntax, int slot) {
  const Inner inner(c.names);
  const Node* card = c.nodes.local(card_type, slot, syntax.place);
  for (int i = 0; i < c.program.fields.count(); ++i) {
    const Field& field = c.program.fields[i];
    c.names.locals.emplace_back(field.name,
                                c.nodes.make(Op::field, field.type, syntax.place, {card}, i));
  }
  return one_value(c, syntax);
}

inline Array<int> matching(Context& c, const Syntax& test) {
  const int slot = c.nodes.new_slot(test.place);
  const Node* deck = c.nodes.run_of(card_type, 1, c.program.card_count(), test.place);
  return c.calculator.items(
      c.nodes.make(Op::filter, deck->type, test.place,
                   {deck, as(c.nodes, truth_type, for_any_card(c, test, slot))}, slot));
}

inline void compute(Context& c, const Syntax& item, const Array<int>& cards) {
  const int slot = c.nodes.new_slot(item.place);
  const Node* value = for_any_card(c, item[0], slot);
  Field& field = c.program.fields[field_for(c, item, value->type)];
  const Array<int> values = c.calculator.items(
      c.nodes.make(Op::map, value->type.list(), item[0].place,
                   {c.nodes.constants(card_type, cards, item.place), value}, slot));
  for (int i = 0; i < cards.count(); ++i) field.values[cards[i]] = values[i];
}

// `cost: limit` and `wild: true` give a value, where `suit: hearts` declares a word.
inline bool names_a_value(Context& c, const Syntax& list) {
  const Meaning* meaning = list[0].form == Form::name ? c.names.global(list[0].word) : nullptr;
  return list.parts.size() == 1 && meaning != nullptr &&
         (meaning->let != nullptr ||
          (meaning->node != nullptr && meaning->node->op == Op::constant));
}

inline Axis axis_of(Context& c, const Syntax& item, bool is_attribute) {
  Axis axis;
  Type type = word_type;
  if (item[0].form == Form::list && !names_a_value(c, item[0])) {
    for (const Syntax& word : item[0].parts) axis.values.push_back(define_word(c, word));
  } else {
    const Node* values =
        as_list(c.nodes, expression(c, item[0].form == Form::list ? item[0][0] : item[0]));
    type = values->type.item();
    axis.values = c.calculator.items(values);
  }
  if (axis.values.empty()) c.source.refuse(item.place, quote(item.word) + " has no values");
  if (axis.values.count() > limits::cards) c.source.too_many(item.place, "cards", limits::cards);
  axis.field = field_for(c, item, type);
  axis.written = static_cast<bool>(item[1]);
  Array<int>& choices = c.program.fields[axis.field].choices;
  if (is_attribute && choices.empty()) define(c, item.word, item.place, {.attribute = axis.field});
  for (const int value : axis.values) {
    axis.spellings.push_back(c.program.spell(type.kind, value));
    if (is_attribute && choices.find(value) < 0) choices.push_back(value);
  }
  if (axis.written) axis.spellings = split_words(item[1].word);
  if (axis.spellings.size() != axis.values.size()) {
    c.source.refuse(item[1].place, worded("this gives {} spellings for {} values",
                                          axis.spellings.size(), axis.values.size()));
  }
  return axis;
}

inline int add_card(Context& c, const Syntax& block, const Array<Axis>& axes, int kind, int kinds) {
  Array<std::string>& names = c.program.card_names;
  const int card = names.count();
  std::string name = block.word;
  bool after_written = false;
  for (const Axis& axis : axes) {
    kinds /= axis.values.count();
    const int choice = kind / kinds % axis.values.count();
    c.program.fields[axis.field].values[card] = axis.values[choice];
    if (!block.word.empty() && axis.values.size() == 1) continue;
    if (!name.empty() && !(after_written && axis.written)) name += '-';
    name += axis.spellings[choice];
    after_written = axis.written;
  }
  if (name.empty() || name == "_" || name == "none" || split_words(name).size() != 1 ||
      name.find_first_of(" ,[]<>():#@\"|=.") != std::string::npos) {
    c.source.refuse(block.place, worded("a card cannot be called {}; a name has no spaces and none "
                                        "of [ ] < > ( ) , . : # @ | = \"",
                                        quote(name)));
  }
  std::string unique = name;
  for (int copy = 2; names.find(unique) >= 0; ++copy) unique = name + "." + std::to_string(copy);
  names.push_back(unique);
  return card;
}

/// The combinations of the attributes that become cards: all, but for `cards standard where`.
inline Array<int> kinds_kept(Context& c, const Syntax& block, const Array<Axis>& axes, int kinds) {
  Array<int> kept;
  const int only = block.parts.find(Form::only, [](const Syntax& item) { return item.form; });
  for (int kind = 0; only < 0 && kind < kinds; ++kind) kept.push_back(kind);
  if (only < 0) return kept;
  // The test needs cards to read, so they are all made, and then taken back.
  const int first = c.program.card_names.count();
  if (first - 1 + kinds > limits::cards) c.source.too_many(block.place, "cards", limits::cards);
  Array<int> trial;
  for (int kind = 0; kind < kinds; ++kind) trial.push_back(add_card(c, block, axes, kind, kinds));
  for (const int card : matching(c, block[only][0]))
    if (card >= first) kept.push_back(card - first);
  for (const Axis& axis : axes) set_all(c, trial, axis.field, 0);
  c.program.card_names.resize(as_size(first));
  return kept;
}

inline Array<int> create(Context& c, const Syntax& block) {
  Array<Axis> axes;
  int copies = 1;
  std::int64_t kinds = 1;
  for (const Syntax& item : block.parts) {
    if (item.form == Form::command) {
      copies = c.calculator.value(number(c, item[0]));
      if (copies < 0) c.source.refuse(item[0].place, "the number of copies cannot be negative");
    } else if (item.form == Form::attribute) {
      axes.push_back(axis_of(c, item, block.word.empty()));
      if (axes.find(axes.back().field, &Axis::field) + 1 != axes.count())
        c.source.refuse(item.place, quote(item.word) + " is given twice");
      kinds *= axes.back().values.count();
      if (kinds > limits::cards) c.source.too_many(item.place, "cards", limits::cards);
    }
  }
  if (axes.empty() && block.word.empty())
    c.source.refuse(block.place, "these cards need an attribute, such as 'rank: 1..13'");
  const Array<int> kept = kinds_kept(c, block, axes, static_cast<int>(kinds));
  if (c.program.card_count() + (std::int64_t{kept.count()} * copies) > limits::cards)
    c.source.too_many(block.place, "cards", limits::cards);
  Array<int> cards;
  for (int copy = 0; copy < copies && !kept.empty(); ++copy)
    for (const int kind : kept)
      cards.push_back(add_card(c, block, axes, kind, static_cast<int>(kinds)));
  if (!block.word.empty()) {
    const bool one = cards.size() == 1;
    define(c, block.word, block.place,
           {.node = one ? c.nodes.constant(card_type, cards[0], block.place)
                        : c.nodes.constants(card_type, cards, block.place)});
  }
  return cards;
}

/// Makes a block's cards, or with `where` finds them. Returns them, as the owners of its rules.
inline Array<int> declare_cards(Context& c, const Syntax& block) {
  const Array<int> cards = block[0] ? matching(c, block[0]) : create(c, block);
  for (const Syntax& item : block.parts) {
    if (item.form == Form::ending)
      c.source.refuse(item.place, "a card's own rule starts with 'on'");
    if (block[0] && item.form == Form::command)
      c.source.refuse(item.place, "'copies' belongs where the cards are first declared");
    if (item.form == Form::tags) {
      for (const Syntax& tag : item.parts) set_all(c, cards, field_for(c, tag, truth_type), 1);
    } else if (item.form == Form::field) {
      compute(c, item, cards);
    } else if (item.form == Form::attribute && block[0]) {
      const Axis axis = axis_of(c, item, false);
      if (axis.values.size() != 1) c.source.refuse(item.place, "give one value here");
      set_all(c, cards, axis.field, axis.values[0]);
    }
  }
  return cards;
}

/// Names the deck and its attributes, once every card is declared.
inline void close_deck(Context& c) {
  Array<int> attributes;
  for (int field = 0; field < c.program.fields.count(); ++field)
    if (!c.program.fields[field].choices.empty()) attributes.push_back(field);
  define_builtin(c, "attributes", c.nodes.constants(field_type, std::move(attributes), {}));
  define_builtin(c, "cards", c.nodes.run_of(card_type, 1, c.program.card_count(), {}));
  for (int card = 1; card <= c.program.card_count(); ++card) {
    CardInfo& info = c.program.card_infos.emplace_back();
    info.name = c.program.card_names[card];
    for (const Field& field : c.program.fields)
      info.fields.emplace_back(field.name, c.program.publish(field.type.kind, field.values[card]));
  }
}

}  // namespace tercet::rules::detail::checking
