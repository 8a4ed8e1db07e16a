// The language's own functions, applied to operands that are already checked.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "tercet/rules/detail/check/context.hpp"
#include "tercet/rules/detail/check/conversions.hpp"
#include "tercet/rules/detail/check/members.hpp"
#include "tercet/rules/detail/check/operators.hpp"
#include "tercet/rules/detail/words.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::rules::detail::checking {

inline Words function_names() {
  static const Words names{"abs",      "min",    "max",   "sum",  "count",
                           "distinct", "random", "after", "card", "index"};
  return names;
}

/// Only a file with teams has these.
inline bool is_team_function(const std::string& name) {
  return is_among(name, {"team", "members", "partner"});
}

inline const Node* team_function(Context& c, const std::string& name, const Node* given,
                                 Place place) {
  as(c.nodes, number_type, given);
  Array<int> answers(as_size(c.program.players));
  int number = 0;
  for (const std::vector<int>& team : c.program.teams) {
    ++number;
    for (std::size_t i = 0; i < team.size(); ++i)
      answers[team[i] - 1] = name == "partner" ? team[(i + 1) % team.size()] : number;
  }
  const Node* by_seat = c.nodes.constants(number_type, std::move(answers), place);
  if (name != "members") return indexed(c.nodes, by_seat, given, place);
  const int slot = c.nodes.new_slot(place);
  const Node* team = indexed(c.nodes, by_seat, c.nodes.local(number_type, slot, place), place);
  return c.nodes.make(Op::filter, number_type.list(), place,
                      {c.nodes.run_of(number_type, 1, c.program.players, place),
                       binary(c.nodes, "==", team, given, place)},
                      slot);
}

inline const Node* named_card(Context& c, const Node* name, Place place) {
  const std::string& word = c.program.words[c.calculator.value(as(c.nodes, word_type, name))];
  const int card = c.program.card_names.find(word);
  if (card < 0) c.source.unknown(name->place, "there is no card", word, c.program.card_names);
  return c.nodes.constant(card_type, card, place);
}

/// Where the item first stands among the items, from 1, or 0 if it is not there.
inline const Node* index_among(NodeMaker& nodes, const Node* item, const Node* items, Place place) {
  items = as_list(nodes, as_source(nodes, items));
  const Node* one = nodes.constant(number_type, 1, place);
  const int slot = nodes.new_slot(place);
  const Node* there = indexed(nodes, items, nodes.local(number_type, slot, place), place);
  const Node* found = nodes.make(Op::filter, number_type.list(), place,
                                 {binary(nodes, "..", one, length(nodes, items, place), place),
                                  binary(nodes, "==", there, item, place)},
                                 slot);
  return indexed(nodes, join(nodes, {found, nodes.constant(number_type, 0, place)}, place), one,
                 place);
}

inline const Node* function(Context& c, const Syntax& call, const Nodes& given) {
  const std::string& name = call.word;
  const Place place = call.place;
  if (given.size() == 2 && (name == "min" || name == "max")) {
    return c.nodes.make(name == "min" ? Op::lesser : Op::greater, number_type, place,
                        {as(c.nodes, number_type, given[0]), as(c.nodes, number_type, given[1])});
  }
  if (given.size() == 2 && name == "distinct") {
    const Node* values = mapped(c.nodes, as_cards(c.nodes, given[0]), place, [&](const Node* card) {
      return indexed(c.nodes, card, as(c.nodes, field_type, given[1]), place);
    });
    return c.nodes.make(Op::distinct, number_type, place, {values});
  }
  if (name == "index") {
    if (given.size() != 2) c.source.refuse(place, "write it as index(item, collection)");
    return index_among(c.nodes, given[0], given[1], place);
  }
  if (given.size() != 1)
    c.source.refuse(place, worded("{} takes one value here, not {}", quote(name), given.size()));
  const Node* only = given[0];
  if (name == "card") return named_card(c, only, place);
  if (is_team_function(name)) return team_function(c, name, only, place);
  if (name == "abs") {
    const Node* opposite =
        binary(c.nodes, "-", c.nodes.constant(number_type, 0, place), only, place);
    return c.nodes.make(Op::greater, number_type, place, {only, opposite});
  }
  if (name == "after") {
    const Node* seat =
        binary(c.nodes, "%", only, c.nodes.constant(number_type, c.program.players, place), place);
    return binary(c.nodes, "+", seat, c.nodes.constant(number_type, 1, place), place);
  }
  const Node* items = as_list(c.nodes, as_source(c.nodes, only));
  if (name == "count") return length(c.nodes, items, place);
  if (name == "distinct") return c.nodes.make(Op::distinct, number_type, place, {items});
  if (name == "random") return c.nodes.make(Op::random, items->type.item(), place, {items});
  const int slot = c.nodes.new_slot(place);
  const Op extreme = name == "min" ? Op::least : Op::greatest;
  return c.nodes.make(
      name == "sum" ? Op::sum : extreme, number_type, place,
      {as(c.nodes, number_type.list(), items), c.nodes.local(number_type, slot, place)}, slot);
}

}  // namespace tercet::rules::detail::checking
