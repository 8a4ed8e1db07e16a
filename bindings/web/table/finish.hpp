// What the table's Finish button plays, whatever the game.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "tercet/rules/match.hpp"

namespace tercet::web {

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
