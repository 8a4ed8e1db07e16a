// What the table asks of the engine to turn a click or a drag into a move, whatever the game.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/rules/match.hpp"

namespace tercet::web {

/// The zones between which a move first carries a card; -1 if it carries none.
struct Route {
  int from = -1;
  int to = -1;
};

/// The route that a move would take were its conditions met, or nothing if it is not even well
/// formed. Other rules' effects are left out, as they may depend on hidden cards.
inline std::optional<Route> route_of(const rules::Match& match, std::string_view move, int player) {
  auto machine = match.machine();
  rules::detail::Choice choice;
  try {
    choice = rules::detail::MoveReader(machine).read(move, player);
  } catch (const MoveError&) {
    return std::nullopt;
  }
  rules::detail::Array<rules::detail::Record> log;
  machine.log = &log;
  try {
    rules::detail::Referee(machine).play(choice);
  } catch (const rules::RuleFault&) {  // NOLINT(bugprone-empty-catch): the log so far is enough
  }
  const int rule = machine.program.moves[choice.move].rule;
  for (const auto& record : log) {
    if (record.event.kind == rules::EventKind::card_moved && record.event.rule == rule)
      return Route{record.event.from.zone, record.event.to.zone};
  }
  return Route{};
}

/// How many values a move's parameter takes; 0 if that varies.
inline int value_count(const rules::Rules& game, int rule, int parameter) {
  const auto& moves = game.program().moves;
  const auto& declared =
      moves[moves.find(rule, &rules::detail::MoveRule::rule)].parameters[parameter];
  if (!rules::detail::chooses(declared)) return 1;
  const auto& fewest = *declared.source->b;
  const auto& most = *declared.source->c;
  const bool fixed = fewest.op == rules::detail::Op::constant && most.op == fewest.op;
  return fixed && fewest.value == most.value ? fewest.value : 0;
}

/// The moves that win if no choice of a zone is left to make, as at the end of Klondike; else none.
inline std::vector<std::string> easy_finish(rules::Match match) {
  constexpr std::size_t most_moves = 400;
  const auto is_zone = [](const rules::Argument& given) {
    return given.kind == rules::ValueKind::zone;
  };
  std::vector<std::string> played;
  try {
    while (played.size() < most_moves) {
      auto moves = match.moves();
      std::erase_if(moves,
                    [&](const auto& move) { return std::ranges::any_of(move.arguments, is_zone); });
      if (moves.empty()) break;
      const auto& next = *std::ranges::max_element(
          moves, {}, [](const auto& move) { return move.arguments.size(); });
      match.play(next);
      played.push_back(next.text);
    }
    if (match.outcome() == rules::Outcome::won) return played;
  } catch (const rules::RuleFault&) {  // NOLINT(bugprone-empty-catch): it is told when it is played
  }
  return {};
}

}  // namespace tercet::web
