// What may follow a '.': the members of cards, zones and collections.
#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "tercet/rules/detail/check/conversions.hpp"
#include "tercet/rules/detail/check/node_maker.hpp"
#include "tercet/rules/detail/check/operators.hpp"
#include "tercet/rules/detail/syntax/tree.hpp"
#include "tercet/rules/detail/words.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::rules::detail::checking {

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

inline const Node* member(NodeMaker& nodes, const Node* owner, const Syntax& name,
                          const Nodes& arguments, Place place);

inline int field_named(NodeMaker& nodes, const Syntax& name, Array<std::string> also_known = {}) {
  const int field = nodes.program.fields.find(name.word, &Field::name);
  if (field >= 0) return field;
  for (const Field& known : nodes.program.fields) also_known.push_back(known.name);
  nodes.source.unknown(name.place, "a card has no", name.word, also_known);
}

template <class Body>
const Node* mapped(NodeMaker& nodes, const Node* items, Place place, const Body& body) {
  const int slot = nodes.new_slot(place);
  const Node* value = body(nodes.local(items->type.item(), slot, items->place));
  if (value->type.shape != Shape::one)
    nodes.source.refuse(place, worded("this needs one card or zone, but {} is a collection",
                                      nodes.source.quoted(items->place)));
  return nodes.make(Op::map, value->type.list(), place, {items, value}, slot);
}

inline const Node* length(NodeMaker& nodes, const Node* items, Place place) {
  if (items->op == Op::cards) return nodes.make(Op::size, number_type, place, {items->a});
  if (items->op == Op::cards_of_each)
    return nodes.make(Op::total_size, number_type, place, {items->a});
  return nodes.make(Op::length, number_type, place, {items});
}

inline const Node* card_member(NodeMaker& nodes, const Node* card, const Syntax& name,
                               Place place) {
  Array<std::string> known;
  for (const Builtin& builtin : card_members()) {
    if (builtin.name == name.word) return nodes.make(builtin.op, builtin.type, place, {card});
    known.emplace_back(builtin.name);
  }
  // A field of this name comes first.
  if (name.word == known.emplace_back("covered") &&
      nodes.program.fields.find(name.word, &Field::name) < 0)
    return nodes.make(Op::covered, truth_type, place, {card});
  const int index = field_named(nodes, name, std::move(known));
  const Field& field = nodes.program.fields[index];
  return nodes.make(field.address != 0 ? Op::changing_field : Op::field, field.type, place, {card},
                    index);
}

// The first or second number in a zone's name, or 0.
inline const Node* zone_key(NodeMaker& nodes, const Node* zone, bool second, Place place) {
  Array<int> keys(nodes.program.zones.size());
  for (const Family& family : nodes.program.families) {
    const Type type = second ? family.second_key_type : family.key_type;
    const Array<int>& own = second ? family.second_keys : family.keys;
    if (!family.is_variable && type == number_type)
      std::copy(own.begin(), own.end(), keys.begin() + family.first);
  }
  return nodes.make_with_table(Op::zone_fact, number_type, place, std::move(keys), {zone}, 1);
}

inline const Node* zone_member(NodeMaker& nodes, const Node* zone, const Syntax& name,
                               Place place) {
  Array<std::string> known{"key", "second_key", "covered"};
  for (const Builtin& builtin : zone_members()) {
    if (builtin.name == name.word) return nodes.make(builtin.op, builtin.type, place, {zone});
    known.emplace_back(builtin.name);
  }
  if (name.word == "key") return zone_key(nodes, zone, false, place);
  Array<int> tagged;
  for (const ZoneInfo& info : nodes.program.zones) {
    tagged.push_back(std::count(info.tags.begin(), info.tags.end(), name.word) > 0 ? 1 : 0);
    known.insert(known.end(), info.tags.begin(), info.tags.end());
  }
  if (tagged.find(1) >= 0)
    return nodes.make_with_table(Op::zone_fact, truth_type, place, std::move(tagged), {zone});
  if (name.word == "second_key") return zone_key(nodes, zone, true, place);
  if (name.word == "covered") return nodes.make(Op::covered, truth_type, place, {zone});
  nodes.source.unknown(name.place, "a zone has no", name.word, known);
}

inline const Node* list_member(NodeMaker& nodes, const Node* items, const Syntax& name,
                               Place place) {
  const std::string& word = name.word;
  if (word == "first" || word == "last")
    return indexed(nodes, items, nodes.constant(number_type, word == "first" ? 1 : -1, place),
                   place);
  if (items->type.kind == Kind::zone) {
    if (word == "cards") return nodes.make(Op::cards_of_each, card_type.list(), place, {items});
    if (word == "top") return nodes.make(Op::top_of_each, card_type.list(), place, {items});
    if (word == "size" || word == "empty") {
      nodes.source.refuse(
          name.place,
          worded(
              "{} is several zones: write '.cards.{}' for their cards, or count(...) for the zones",
              nodes.source.quoted(items->place), word));
    }
  }
  if (word == "size") return length(nodes, items, place);
  if (word == "empty")
    return binary(nodes, "==", length(nodes, items, place), nodes.constant(number_type, 0, place),
                  place);
  if (items->type.kind != Kind::card && items->type.kind != Kind::zone) {
    nodes.source.unknown(name.place, describe(items->type) + " has no", word,
                         {"size", "empty", "first", "last"});
  }
  return mapped(nodes, items, place,
                [&](const Node* item) { return member(nodes, item, name, {}, place); });
}

inline const Node* member(NodeMaker& nodes, const Node* owner, const Syntax& name,
                          const Nodes& arguments, Place place) {
  if (owner->type == zone_type && !arguments.empty()) {
    if (!is_among(name.word, {"top", "bottom", "cell"}) || arguments.size() > 1)
      nodes.source.refuse(name.place,
                          "only a zone's 'top', 'bottom' and 'cell' take a number, and just one");
    const Nodes operands{owner, as(nodes, number_type, arguments[0])};
    if (name.word == "cell") return nodes.make(Op::in_cell, card_type, place, operands);
    return nodes.make(name.word == "top" ? Op::top_cards : Op::bottom_cards, card_type.list(),
                      place, operands);
  }
  if (!arguments.empty())
    nodes.source.refuse(name.place, quote(name.word) + " takes nothing in brackets here");
  if (owner->type == card_type) return card_member(nodes, owner, name, place);
  if (owner->type == zone_type) return zone_member(nodes, owner, name, place);
  if (owner->type.shape == Shape::list) return list_member(nodes, owner, name, place);
  mismatch(nodes, owner, "a card, a zone or a collection before '.'");
}

}  // namespace tercet::rules::detail::checking
