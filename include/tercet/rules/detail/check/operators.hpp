// The language's operators, applied to operands that are already checked.
#pragma once

#include <string_view>
#include <utility>

#include "tercet/rules/detail/check/conversions.hpp"
#include "tercet/rules/detail/check/node_maker.hpp"

namespace tercet::rules::detail::checking {

/// A name that stands for one operation.
struct Builtin {
  std::string_view name;
  Op op;
  Type type;
};

inline const Node* membership(NodeMaker& nodes, const Node* item, const Node* items, Place place);

inline const Node* join(NodeMaker& nodes, Nodes parts, Place place) {
  const bool has_cards =
      parts.find(Kind::card, [](const Node* part) { return part->type.kind; }) >= 0;
  for (const Node*& part : parts) part = has_cards ? as_cards(nodes, part) : as_list(nodes, part);
  const Type type = parts[0]->type;
  for (const Node* part : parts) as(nodes, type, part);
  return nodes.make(Op::join, type, place, std::move(parts));
}

inline const Node* binary(NodeMaker& nodes, std::string_view sign, const Node* left,
                          const Node* right, Place place) {
  static const Array<Builtin> on_numbers{
      {"+", Op::add, number_type},       {"-", Op::subtract, number_type},
      {"*", Op::multiply, number_type},  {"/", Op::divide, number_type},
      {"%", Op::remainder, number_type}, {"..", Op::range, number_type.list()},
      {"<", Op::less, truth_type},       {"<=", Op::at_most, truth_type},
      {">", Op::less, truth_type},       {">=", Op::at_most, truth_type}};
  if (sign == "in") return membership(nodes, left, right, place);
  if (sign == "and" || sign == "or") {
    return nodes.make(sign == "and" ? Op::both : Op::either, truth_type, place,
                      {as(nodes, truth_type, left), as(nodes, truth_type, right)});
  }
  if (sign == "==" || sign == "!=") {
    if (left->type.shape != Shape::one) mismatch(nodes, left, "one value to compare");
    return nodes.make(sign == "==" ? Op::equal : Op::unequal, truth_type, place,
                      {left, as(nodes, left->type, right)});
  }
  const bool joins =
      left->type.shape != Shape::one || left->type == card_type || left->type == zone_type;
  if (sign == "+" && joins) return join(nodes, {left, right}, place);
  as(nodes, number_type, left);
  as(nodes, number_type, right);
  if (sign[0] == '>') std::swap(left, right);
  const Builtin& operation = on_numbers[on_numbers.find(sign, &Builtin::name)];
  return nodes.make(operation.op, operation.type, place, {left, right});
}

inline const Node* membership(NodeMaker& nodes, const Node* item, const Node* items, Place place) {
  if (item->type.shape != Shape::one) mismatch(nodes, item, "one value before 'in'");
  if (items->op == Op::range && !any_node(item, [](const Node& n) { return n.op == Op::random; })) {
    return binary(nodes, "and", binary(nodes, "<=", items->a, item, place),
                  binary(nodes, "<=", item, items->b, place), place);
  }
  items = item->type == card_type ? as_cards(nodes, items) : as_list(nodes, items);
  return nodes.make(Op::contains, truth_type, place, {item, as(nodes, item->type.list(), items)});
}

inline const Node* indexed(NodeMaker& nodes, const Node* owner, const Node* index, Place place) {
  if (owner->type == card_type && index->type == field_type)
    return nodes.make(Op::attribute, number_type, place, {owner, index});
  if (owner->type == zone_type) owner = as_cards(nodes, owner);
  if (owner->type.shape != Shape::list) mismatch(nodes, owner, "a collection before '['");
  return nodes.make(Op::item, owner->type.item(), place, {owner, as(nodes, number_type, index)});
}

}  // namespace tercet::rules::detail::checking
