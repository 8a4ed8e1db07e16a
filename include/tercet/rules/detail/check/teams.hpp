// Checks the declaration of teams, and other lists of players that are fixed for a match.
#pragma once

#include <vector>

#include "tercet/rules/detail/check/context.hpp"
#include "tercet/rules/detail/check/conversions.hpp"
#include "tercet/rules/detail/check/expressions.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::rules::detail::checking {

/// One player or several, with bit p for player p.
inline unsigned fixed_players(Context& c, const Syntax& syntax) {
  const Node* given = expression(c, syntax);
  if (given->type != number_type.list()) as(c.nodes, number_type, given);
  unsigned players = 0;
  for (const int player : c.calculator.items(as_list(c.nodes, given))) {
    if (player < 1 || player > c.program.players) {
      c.source.refuse(syntax.place,
                      worded("this {} {}, but must be from 1 to {}",
                             given->type == number_type ? "is" : "has", player, c.program.players));
    }
    players |= 1U << player;
  }
  if (players == 0) c.source.refuse(syntax.place, "this names no player");
  return players;
}

inline std::vector<int> listed_players(unsigned players) {
  std::vector<int> listed;
  for (int player = 1; player <= limits::players; ++player)
    if ((players >> player & 1U) != 0) listed.push_back(player);
  return listed;
}

inline void declare_teams(Context& c, const Syntax& syntax) {
  std::vector<std::vector<int>> teams;
  if (syntax.parts.size() == 1) {
    teams.resize(as_size(constant_number(c, syntax[0], 1, c.program.players)));
    for (int seat = 0; seat < c.program.players; ++seat)
      teams[as_size(seat) % teams.size()].push_back(seat + 1);
  } else {
    unsigned seated = 0;
    for (const Syntax& team : syntax.parts) {
      const unsigned members = fixed_players(c, team);
      if ((seated & members) != 0) {
        c.source.refuse(team.place, worded("player {} is already in a team",
                                           listed_players(seated & members)[0]));
      }
      seated |= members;
      teams.push_back(listed_players(members));
    }
    for (int player = 1; player <= c.program.players; ++player)
      if ((seated >> player & 1U) == 0)
        c.source.refuse(syntax.place, worded("player {} is in no team", player));
  }
  define(c, "teams", syntax.place,
         {.node = c.nodes.run_of(number_type, 1, static_cast<int>(teams.size()), syntax.place)});
  c.program.teams.swap(teams);
}

}  // namespace tercet::rules::detail::checking
