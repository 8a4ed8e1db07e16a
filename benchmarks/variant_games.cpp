// Times simulated games of one variant, for variant_games.py. It uses only what every release has.
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <string>

#include "tercet/simulation.hpp"

int main(int argc, char** argv) {
  if (argc != 4) {
    std::fputs("usage: variant_games VARIANT POLICY GAMES\n", stderr);
    return 2;
  }
  const tercet::SimulationOptions options{.policy = tercet::policy_named(argv[2]),
                                          .seed = 1,
                                          .variant = tercet::variant_named(argv[1])};
  const std::uint64_t games = std::stoull(argv[3]);
  const std::clock_t start = std::clock();
  const tercet::SimulationResult result = tercet::simulate(games, options, {.threads = 1});
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;

  // Nanoseconds a game, and then what shows that two builds played the same games.
  std::string line = std::to_string(1e9 * seconds / static_cast<double>(games));
  for (const auto& [size, met] : result.tables) {
    for (const std::uint64_t number : {std::uint64_t{size}, met.with_set, met.without_set})
      line.append(" ").append(std::to_string(number));
  }
  std::puts(line.c_str());
}
