// Checks the declarations of cards, and builds the deck.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/rules/detail/check_statements.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"

namespace tercet::rules::detail {

/// Pieces of `text` between spaces and commas.
inline Array<std::string> split_words(std::string_view text) {
  Array<std::string> words{""};
  while (!text.empty()) {
    const std::size_t gap = text[0] == ',' ? 1 : space_length(text);
    if (gap == 0) words.back() += text[0];
    if (gap != 0 && !words.back().empty()) words.emplace_back();
    text.remove_prefix(std::max<std::size_t>(gap, 1));
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

class CardChecker : public StatementChecker {
 public:
  using StatementChecker::StatementChecker;

 protected:
  /// Makes a block's cards, or with `where` finds them. Returns them, as the owners of its rules.
  Array<int> declare_cards(const Syntax& block) {
    const Array<int> cards = block[0] ? matching(block[0]) : create(block);
    for (const Syntax& item : block.parts) {
      if (item.form == Form::ending) refuse(item.place, "a card's own rule starts with 'on'");
      if (block[0] && item.form == Form::command)
        refuse(item.place, "'copies' belongs where the cards are first declared");
      if (item.form == Form::tags) {
        for (const Syntax& tag : item.parts) set_all(cards, field_for(tag, truth_type), 1);
      } else if (item.form == Form::field) {
        compute(item, cards);
      } else if (item.form == Form::attribute && block[0]) {
        const Axis axis = axis_of(item, false);
        if (axis.values.size() != 1) refuse(item.place, "give one value here");
        set_all(cards, axis.field, axis.values[0]);
      }
    }
    return cards;
  }

  /// Names the deck and its attributes, once every card is declared.
  void close_deck() {
    Array<int> attributes;
    for (int field = 0; field < program().fields.count(); ++field)
      if (!program().fields[field].choices.empty()) attributes.push_back(field);
    define_builtin("attributes", constants(field_type, std::move(attributes), {}));
    define_builtin("cards", run_of(card_type, 1, program().card_count(), {}));
    for (int card = 1; card <= program().card_count(); ++card) {
      CardInfo& info = program().card_infos.emplace_back();
      info.name = program().card_names[card];
      for (const Field& field : program().fields)
        info.fields.emplace_back(field.name,
                                 program().publish(field.type.kind, field.values[card]));
    }
  }

  int field_for(const Syntax& name, Type type) {
    Array<Field>& fields = program().fields;
    const int known = fields.find(name.word, &Field::name);
    if (known >= 0 && fields[known].type != type) {
      refuse(name.place, quote(name.word) + " is " + describe(fields[known].type) +
                             " on other cards, and " + describe(type) + " here");
    }
    if (known >= 0) return known;
    if (card_members().find(name.word, &Builtin::name) >= 0 ||
        is_among(name.word, {"size", "empty", "first", "last"}))
      refuse(name.place,
             quote(name.word) + " already has a meaning after a '.'; choose another name");
    if (type != number_type && type != truth_type && type != word_type)
      refuse(name.place, "a field holds a number, a word, or true or false");
    if (fields.count() == limits::fields) too_many(name.place, "fields and tags", limits::fields);
    fields.push_back({name.word, type, Array<int>(as_size(limits::cards + 1)), 0, {}});
    return fields.count() - 1;
  }

 private:
  struct Axis {
    int field = 0;
    Array<int> values;
    Array<std::string> spellings;
    bool written = false;
  };

  void set_all(const Array<int>& cards, int field, int value) {
    for (const int card : cards) program().fields[field].values[card] = value;
  }

  // In a block of cards, a field's name stands for its value on each card in turn.
  const Node* for_any_card(const Syntax& syntax, int slot) {
    const Inner inner(*this);
    const Node* card = local(card_type, slot, syntax.place);
    for (int i = 0; i < program().fields.count(); ++i) {
      const Field& field = program().fields[i];
      scope().emplace_back(field.name, make(Op::field, field.type, syntax.place, {card}, i));
    }
    return one_value(syntax);
  }

  Array<int> matching(const Syntax& test) {
    const int slot = new_slot(test.place);
    const Node* deck = run_of(card_type, 1, program().card_count(), test.place);
    return calculate_list(make(Op::filter, deck->type, test.place,
                               {deck, as(truth_type, for_any_card(test, slot))}, slot));
  }

  void compute(const Syntax& item, const Array<int>& cards) {
    const int slot = new_slot(item.place);
    const Node* value = for_any_card(item[0], slot);
    Field& field = program().fields[field_for(item, value->type)];
    const Array<int> values =
        calculate_list(make(Op::map, value->type.list(), item[0].place,
                            {constants(card_type, cards, item.place), value}, slot));
    for (int i = 0; i < cards.count(); ++i) field.values[cards[i]] = values[i];
  }

  // `cost: limit` and `wild: true` give a value, where `suit: hearts` declares a word.
  [[nodiscard]] bool names_a_value(const Syntax& list) const {
    const Meaning* meaning = list[0].form == Form::name ? global(list[0].word) : nullptr;
    return list.parts.size() == 1 && meaning != nullptr &&
           (meaning->let != nullptr ||
            (meaning->node != nullptr && meaning->node->op == Op::constant));
  }

  Axis axis_of(const Syntax& item, bool is_attribute) {
    Axis axis;
    Type type = word_type;
    if (item[0].form == Form::list && !names_a_value(item[0])) {
      for (const Syntax& word : item[0].parts) axis.values.push_back(define_word(word));
    } else {
      const Node* values = as_list(expression(item[0].form == Form::list ? item[0][0] : item[0]));
      type = values->type.item();
      axis.values = calculate_list(values);
    }
    if (axis.values.empty()) refuse(item.place, quote(item.word) + " has no values");
    if (axis.values.count() > limits::cards) too_many(item.place, "cards", limits::cards);
    axis.field = field_for(item, type);
    axis.written = static_cast<bool>(item[1]);
    Array<int>& choices = program().fields[axis.field].choices;
    if (is_attribute && choices.empty()) define(item.word, item.place, {.attribute = axis.field});
    for (const int value : axis.values) {
      axis.spellings.push_back(program().spell(type.kind, value));
      if (is_attribute && choices.find(value) < 0) choices.push_back(value);
    }
    if (axis.written) axis.spellings = split_words(item[1].word);
    if (axis.spellings.size() != axis.values.size()) {
      refuse(item[1].place, "this gives " + std::to_string(axis.spellings.size()) +
                                " spellings for " + std::to_string(axis.values.size()) + " values");
    }
    return axis;
  }

  Array<int> create(const Syntax& block) {
    Array<Axis> axes;
    int copies = 1;
    std::int64_t kinds = 1;
    for (const Syntax& item : block.parts) {
      if (item.form == Form::command) {
        copies = calculate(number(item[0]));
        if (copies < 0) refuse(item[0].place, "the number of copies cannot be negative");
      } else if (item.form == Form::attribute) {
        axes.push_back(axis_of(item, block.word.empty()));
        if (axes.find(axes.back().field, &Axis::field) + 1 != axes.count())
          refuse(item.place, quote(item.word) + " is given twice");
        kinds *= axes.back().values.count();
        if (kinds > limits::cards) too_many(item.place, "cards", limits::cards);
      }
    }
    if (axes.empty() && block.word.empty())
      refuse(block.place, "these cards need an attribute, such as 'rank: 1..13'");
    if (program().card_count() + (kinds * copies) > limits::cards)
      too_many(block.place, "cards", limits::cards);
    Array<int> cards;
    for (int copy = 0; copy < copies; ++copy)
      for (int kind = 0; kind < kinds; ++kind)
        cards.push_back(add_card(block, axes, kind, static_cast<int>(kinds)));
    if (!block.word.empty()) {
      const bool one = cards.size() == 1;
      define(block.word, block.place,
             {.node = one ? constant(card_type, cards[0], block.place)
                          : constants(card_type, cards, block.place)});
    }
    return cards;
  }

  int add_card(const Syntax& block, const Array<Axis>& axes, int kind, int kinds) {
    Array<std::string>& names = program().card_names;
    const int card = names.count();
    std::string name = block.word;
    bool after_written = false;
    for (const Axis& axis : axes) {
      kinds /= axis.values.count();
      const int choice = kind / kinds % axis.values.count();
      program().fields[axis.field].values[card] = axis.values[choice];
      if (!block.word.empty() && axis.values.size() == 1) continue;
      if (!name.empty() && !(after_written && axis.written)) name += '-';
      name += axis.spellings[choice];
      after_written = axis.written;
    }
    if (name.empty() || name == "_" || name == "none" || split_words(name).size() != 1 ||
        name.find_first_of(" ,[]<>():#@\"|=.") != std::string::npos) {
      refuse(block.place, "a card cannot be called " + quote(name) +
                              "; a name has no spaces and none of [ ] < > ( ) , . : # @ | = \"");
    }
    std::string unique = name;
    for (int copy = 2; names.find(unique) >= 0; ++copy) unique = name + "." + std::to_string(copy);
    names.push_back(unique);
    return card;
  }
};

}  // namespace tercet::rules::detail
