// The language's operators, members and functions, applied to operands that are already checked.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "tercet/rules/detail/builder.hpp"
#include "tercet/rules/detail/parse_expressions.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"

namespace tercet::rules::detail {

/// A name that stands for one operation.
struct Builtin {
  std::string_view name;
  Op op;
  Type type;
};

inline const Array<Builtin>& card_members() {
  static const Array<Builtin> members{{"zone", Op::zone_of, zone_type},
                                      {"visible", Op::visible, truth_type},
                                      {"below", Op::below, card_type},
                                      {"above", Op::above, card_type},
                                      {"position", Op::position, number_type},
                                      {"cell", Op::cell_of, number_type},
                                      {"and_above", Op::and_above, card_type.list()}};
  return members;
}

inline const Array<Builtin>& zone_members() {
  static const Array<Builtin> members{{"top", Op::top, card_type},
                                      {"bottom", Op::bottom, card_type},
                                      {"size", Op::size, number_type},
                                      {"empty", Op::empty, truth_type},
                                      {"cards", Op::cards, card_type.list()}};
  return members;
}

class OperationChecker : public Builder {
 public:
  using Builder::Builder;

 protected:
  const Node* join(Nodes parts, Place place) {
    const bool has_cards =
        std::ranges::any_of(parts, [](const Node* part) { return part->type.kind == Kind::card; });
    for (const Node*& part : parts) part = has_cards ? as_cards(part) : as_list(part);
    const Type type = parts[0]->type;
    for (const Node* part : parts) as(type, part);
    return make(Op::join, type, place, std::move(parts));
  }

  const Node* binary(std::string_view sign, const Node* left, const Node* right, Place place) {
    static const Array<Builtin> on_numbers{
        {"+", Op::add, number_type},       {"-", Op::subtract, number_type},
        {"*", Op::multiply, number_type},  {"/", Op::divide, number_type},
        {"%", Op::remainder, number_type}, {"..", Op::range, number_type.list()},
        {"<", Op::less, truth_type},       {"<=", Op::at_most, truth_type},
        {">", Op::less, truth_type},       {">=", Op::at_most, truth_type}};
    if (sign == "in") return membership(left, right, place);
    if (sign == "and" || sign == "or") {
      return make(sign == "and" ? Op::both : Op::either, truth_type, place,
                  {as(truth_type, left), as(truth_type, right)});
    }
    if (sign == "==" || sign == "!=") {
      if (left->type.shape != Shape::one) mismatch(left, "one value to compare");
      return make(sign == "==" ? Op::equal : Op::unequal, truth_type, place,
                  {left, as(left->type, right)});
    }
    const bool joins =
        left->type.shape != Shape::one || left->type == card_type || left->type == zone_type;
    if (sign == "+" && joins) return join({left, right}, place);
    as(number_type, left);
    as(number_type, right);
    if (sign[0] == '>') std::swap(left, right);
    const Builtin& operation = on_numbers[on_numbers.find(sign, &Builtin::name)];
    return make(operation.op, operation.type, place, {left, right});
  }

  const Node* member(const Node* owner, const Syntax& name, const Nodes& arguments, Place place) {
    if (owner->type == zone_type && !arguments.empty()) {
      if (!is_among(name.word, {"top", "bottom", "cell"}) || arguments.size() > 1)
        refuse(name.place, "only a zone's 'top', 'bottom' and 'cell' take a number, and just one");
      const Nodes operands{owner, as(number_type, arguments[0])};
      if (name.word == "cell") return make(Op::in_cell, card_type, place, operands);
      return make(name.word == "top" ? Op::top_cards : Op::bottom_cards, card_type.list(), place,
                  operands);
    }
    if (!arguments.empty())
      refuse(name.place, quote(name.word) + " takes nothing in brackets here");
    if (owner->type == card_type) return card_member(owner, name, place);
    if (owner->type == zone_type) return zone_member(owner, name, place);
    if (owner->type.shape == Shape::list) return list_member(owner, name, place);
    mismatch(owner, "a card, a zone or a collection before '.'");
  }

  const Node* indexed(const Node* owner, const Node* index, Place place) {
    if (owner->type == card_type && index->type == field_type)
      return make(Op::attribute, number_type, place, {owner, index});
    if (owner->type == zone_type) owner = as_cards(owner);
    if (owner->type.shape != Shape::list) mismatch(owner, "a collection before '['");
    return make(Op::item, owner->type.item(), place, {owner, as(number_type, index)});
  }

  static Words function_names() {
    static const Words names{"abs",      "min",    "max",   "sum", "count",
                             "distinct", "random", "after", "card"};
    return names;
  }

  const Node* function(const Syntax& call, const Nodes& given) {
    const std::string& name = call.word;
    const Place place = call.place;
    if (given.size() == 2 && (name == "min" || name == "max")) {
      return make(name == "min" ? Op::lesser : Op::greater, number_type, place,
                  {as(number_type, given[0]), as(number_type, given[1])});
    }
    if (given.size() == 2 && name == "distinct") {
      const Node* values = mapped(as_cards(given[0]), place, [&](const Node* card) {
        return indexed(card, as(field_type, given[1]), place);
      });
      return make(Op::distinct, number_type, place, {values});
    }
    if (given.size() != 1)
      refuse(place, quote(name) + " takes one value here, not " + std::to_string(given.size()));
    const Node* only = given[0];
    if (name == "card") return named_card(only, place);
    if (name == "abs") {
      const Node* opposite = binary("-", constant(number_type, 0, place), only, place);
      return make(Op::greater, number_type, place, {only, opposite});
    }
    if (name == "after") {
      const Node* seat = binary("%", only, constant(number_type, program().players, place), place);
      return binary("+", seat, constant(number_type, 1, place), place);
    }
    const Node* items = as_list(as_source(only));
    if (name == "count") return length(items, place);
    if (name == "distinct") return make(Op::distinct, number_type, place, {items});
    if (name == "random") return make(Op::random, items->type.item(), place, {items});
    const int slot = new_slot(place);
    const Op extreme = name == "min" ? Op::least : Op::greatest;
    return make(name == "sum" ? Op::sum : extreme, number_type, place,
                {as(number_type.list(), items), local(number_type, slot, place)}, slot);
  }

  [[nodiscard]] int field_named(const Syntax& name, Array<std::string> also_known = {}) const {
    const int field = program().fields.find(name.word, &Field::name);
    if (field >= 0) return field;
    for (const Field& known : program().fields) also_known.push_back(known.name);
    refuse(name.place, "a card has no " + quote(name.word) + did_you_mean(name.word, also_known));
  }

 private:
  template <class Body>
  const Node* mapped(const Node* items, Place place, const Body& body) {
    const int slot = new_slot(place);
    const Node* value = body(local(items->type.item(), slot, items->place));
    if (value->type.shape != Shape::one)
      refuse(place, "this needs one card or zone, but " + shown(items) + " is a collection");
    return make(Op::map, value->type.list(), place, {items, value}, slot);
  }

  const Node* length(const Node* items, Place place) {
    if (items->op == Op::cards) return make(Op::size, number_type, place, {items->a});
    if (items->op == Op::cards_of_each) return make(Op::total_size, number_type, place, {items->a});
    return make(Op::length, number_type, place, {items});
  }

  const Node* membership(const Node* item, const Node* items, Place place) {
    if (item->type.shape != Shape::one) mismatch(item, "one value before 'in'");
    if (items->op == Op::range &&
        !any_node(item, [](const Node& n) { return n.op == Op::random; })) {
      return binary("and", binary("<=", items->a, item, place), binary("<=", item, items->b, place),
                    place);
    }
    items = item->type == card_type ? as_cards(items) : as_list(items);
    return make(Op::contains, truth_type, place, {item, as(item->type.list(), items)});
  }

  const Node* named_card(const Node* name, Place place) {
    const std::string& word = program().words[calculate(as(word_type, name))];
    const int card = program().card_names.find(word);
    if (card < 0) {
      refuse(name->place,
             "there is no card " + quote(word) + did_you_mean(word, program().card_names));
    }
    return constant(card_type, card, place);
  }

  const Node* card_member(const Node* card, const Syntax& name, Place place) {
    Array<std::string> known;
    for (const Builtin& builtin : card_members()) {
      if (builtin.name == name.word) return make(builtin.op, builtin.type, place, {card});
      known.emplace_back(builtin.name);
    }
    const int index = field_named(name, std::move(known));
    const Field& field = program().fields[index];
    return make(field.address != 0 ? Op::changing_field : Op::field, field.type, place, {card},
                index);
  }

  const Node* zone_member(const Node* zone, const Syntax& name, Place place) {
    Array<std::string> known{"key"};
    for (const Builtin& builtin : zone_members()) {
      if (builtin.name == name.word) return make(builtin.op, builtin.type, place, {zone});
      known.emplace_back(builtin.name);
    }
    if (name.word == "key") return zone_key(zone, place);
    Array<int> tagged;
    for (const ZoneInfo& info : program().zones) {
      tagged.push_back(std::ranges::count(info.tags, name.word) > 0 ? 1 : 0);
      known.insert(known.end(), info.tags.begin(), info.tags.end());
    }
    if (tagged.find(1) < 0)
      refuse(name.place, "a zone has no " + quote(name.word) + did_you_mean(name.word, known));
    return make_with_table(Op::zone_fact, truth_type, place, std::move(tagged), {zone});
  }

  // The number in a zone's name, or 0.
  const Node* zone_key(const Node* zone, Place place) {
    Array<int> keys(program().zones.size());
    for (const Family& family : program().families) {
      if (family.is_variable || !family.keyed || family.key_type != number_type) continue;
      std::ranges::copy(family.keys, keys.begin() + family.first);
    }
    return make_with_table(Op::zone_fact, number_type, place, std::move(keys), {zone}, 1);
  }

  const Node* list_member(const Node* items, const Syntax& name, Place place) {
    const std::string& word = name.word;
    if (word == "first" || word == "last")
      return indexed(items, constant(number_type, word == "first" ? 1 : -1, place), place);
    if (items->type.kind == Kind::zone) {
      if (word == "cards") return make(Op::cards_of_each, card_type.list(), place, {items});
      if (word == "top") return make(Op::top_of_each, card_type.list(), place, {items});
      if (word == "size" || word == "empty") {
        refuse(name.place, shown(items) + " is several zones: write '.cards." + word +
                               "' for their cards, or count(...) for the zones");
      }
    }
    if (word == "size") return length(items, place);
    if (word == "empty")
      return binary("==", length(items, place), constant(number_type, 0, place), place);
    if (items->type.kind != Kind::card && items->type.kind != Kind::zone) {
      refuse(name.place, describe(items->type) + " has no " + quote(word) +
                             did_you_mean(word, Words{"size", "empty", "first", "last"}));
    }
    return mapped(items, place, [&](const Node* item) { return member(item, name, {}, place); });
  }
};

}  // namespace tercet::rules::detail
