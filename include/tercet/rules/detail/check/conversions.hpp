// Requires a type of a node, or converts the node to it.
#pragma once

#include <string>
#include <string_view>

#include "tercet/rules/detail/check/node_maker.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::rules::detail::checking {

[[noreturn]] inline void mismatch(const NodeMaker& nodes, const Node* node,
                                  std::string_view wanted) {
  nodes.source.refuse(node->place, worded("expected {}, but {} is {}", wanted,
                                          nodes.source.quoted(node->place), describe(node->type)));
}

inline const Node* as(const NodeMaker& nodes, Type type, const Node* node) {
  if (node->type != type) mismatch(nodes, node, describe(type));
  return node;
}

/// One value becomes a collection of one.
inline const Node* as_list(NodeMaker& nodes, const Node* node) {
  if (node->type.shape == Shape::subsets)
    nodes.source.refuse(node->place, "'choose' can only follow 'name in'");
  if (node->type.shape == Shape::list) return node;
  return nodes.make(Op::single, node->type.list(), node->place, {node});
}

inline const Node* as_cards(NodeMaker& nodes, const Node* node) {
  if (node->type.kind == Kind::card) return as_list(nodes, node);
  if (node->type == zone_type) return nodes.make(Op::cards, card_type.list(), node->place, {node});
  if (node->type != zone_type.list()) mismatch(nodes, node, "cards");
  return nodes.make(Op::cards_of_each, card_type.list(), node->place, {node});
}

/// What a name can range over. A zone stands for its cards.
inline const Node* as_source(NodeMaker& nodes, const Node* node) {
  if (node->type.shape == Shape::subsets) return node;
  if (node->type == number_type) mismatch(nodes, node, "a collection, such as 1..5");
  return node->type == zone_type ? as_cards(nodes, node) : as_list(nodes, node);
}

}  // namespace tercet::rules::detail::checking
