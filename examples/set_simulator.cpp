// The endgame simulator: card codes on standard input, the game on standard output.
#include <iostream>
#include <sstream>

#include "tercet/game.hpp"
#include "tercet/notation.hpp"

int main() {
  std::ostringstream input;
  input << std::cin.rdbuf();
  try {
    std::cout << to_string(tercet::endgame(tercet::read_deck(input.str())));
  } catch (const tercet::Error& error) {
    std::cerr << "set_simulator: " << error.what() << '\n';
    return 2;
  }
  return std::cout.flush() ? 0 : 1;
}
