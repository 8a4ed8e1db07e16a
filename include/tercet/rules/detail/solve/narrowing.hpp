// A move rule cut down to the cards of a few zones, so that the others are not even listed.
#pragma once

#include <algorithm>
#include <span>

#include "tercet/rules/detail/program.hpp"

namespace tercet::rules::detail {

/// Whether a collection of cards or zones is sure to have none in, or among, these zones.
inline bool stays_out_of(const ZoneSet& zones, const Node* source) {
  const auto is_out = [&](int zone) { return !zones[as_size(zone)]; };
  switch (source->op) {
    case Op::constant:
      return source->type.kind == Kind::zone && is_out(source->value);
    case Op::constants:
      return source->type.kind == Kind::zone &&
             std::all_of(source->table.begin(), source->table.end(), is_out);
    case Op::single:
    case Op::top:
    case Op::top_of_each:
    case Op::cards:
    case Op::cards_of_each:
      return stays_out_of(zones, source->a);
    default:
      return false;
  }
}

/// Adds the zones that code looks into or changes by their names, and not through a parameter.
inline void note_zones_used(const Program& program, const Node* code, ZoneSet& used) {
  if (code->type.kind == Kind::zone) {
    if (code->op == Op::constant) used.set(as_size(code->value));
    for (const int zone : code->op == Op::constants ? code->table : std::span<const int>{})
      used.set(as_size(zone));
    const Family* family = code->op == Op::member_of ? &program.families[code->value] : nullptr;
    for (int i = 0; family != nullptr && i < family->size(); ++i)
      used.set(as_size(family->first + i));
  }
  const bool compares = code->op == Op::equal || code->op == Op::unequal;
  for (const Node* operand : code->operands)
    if (!compares || operand->op != Op::constant) note_zones_used(program, operand, used);
}

/// It serves one rule, and must stay where it is.
class Narrowing {
 public:
  const MoveRule& of(const MoveRule&&, const ZoneSet&) = delete;

  /// A rule with at least those moves of `move` that name one of `zones`, or a card in one.
  const MoveRule& of(const MoveRule& move, const ZoneSet& zones) {
    if (!move.planned || move.parameters.empty()) return move;
    const auto is_out = [&](const Parameter& other) {
      return stays_out_of(zones, other.fast_source);
    };
    if (rule_.planned && zones == zones_) return rule_;
    if (move.parameters[0].fast_source->op != Op::join ||
        !std::all_of(move.parameters.begin() + 1, move.parameters.end(), is_out))
      return move;
    if (!rule_.planned) rule_ = move;
    zones_ = zones;
    source_ = *move.parameters[0].fast_source;
    std::erase_if(source_.operands, [&](const Node* part) { return stays_out_of(zones, part); });
    rule_.parameters[0].fast_source = &source_;
    return rule_;
  }

 private:
  MoveRule rule_;
  Node source_;
  ZoneSet zones_;
};

}  // namespace tercet::rules::detail
