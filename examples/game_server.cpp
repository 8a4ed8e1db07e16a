// A game for two on standard input and output, which no line from a player can end. It needs no
// exceptions. A line is `PLAYER claim CODES`, `PLAYER hint` or `PLAYER deal`.
#include <cstddef>
#include <iostream>
#include <sstream>
#include <string>
#include <tercet/game.hpp>

namespace {

std::string answer(tercet::Game& game, const std::string& line) {
  std::istringstream words(line);
  std::size_t player = 0;
  std::string verb;
  if (!(words >> player >> verb) || player >= game.players().size()) return "start with 0 or 1";
  if (verb == "hint") return game.hint(player).text;
  if (verb == "deal") {
    if (!game.can_deal()) return "there is a SET to find first";
    game.deal();
    return "dealt";
  }
  std::string rest;
  std::getline(words, rest);
  const auto cards = tercet::read_claim(rest);
  if (verb != "claim" || !cards) return "say hint, deal, or claim and three codes";
  if (const auto reason = game.why_not(*cards, player)) return *reason;
  const tercet::Verdict verdict = game.claim(*cards, player);
  return verdict.valid ? "a SET" : verdict.reason;
}

}  // namespace

int main() {
  tercet::Game game({.players = 2, .seed = 5});
  for (std::string line; !game.is_over();) {
    std::cout << "table";
    for (const tercet::AnyCard card : game.table()) std::cout << ' ' << card.code();
    std::cout << '\n';
    if (!std::getline(std::cin, line)) return 0;
    std::cout << answer(game, line) << '\n';
  }
  for (const std::size_t winner : game.winners()) std::cout << "player " << winner << " wins\n";
}
