// Prints CSV for native_benchmark.py: how often each policy clears the table, and a game's CPU time
// on one thread. The planner was fitted and tuned on other seeds. It takes about six minutes.
#include <cstdint>
#include <cstdio>
#include <ctime>

#include "tercet/simulation.hpp"

int main() {
  struct Run {
    const char* policy;
    std::uint64_t games;
  };
  constexpr Run runs[]{{"first", 10'000'000},  {"random", 10'000'000}, {"most-similar", 10'000'000},
                       {"planner:1", 100'000}, {"planner:2", 100'000}, {"planner:3", 100'000},
                       {"planner:4", 30'000},  {"planner:5", 15'000}};
  std::puts("policy,games,cleared,low,high,mean_cards_left,seconds_a_game");
  for (const Run& run : runs) {
    const std::clock_t start = std::clock();
    auto result = tercet::simulate(
        run.games, {.policy = tercet::policy_named(run.policy), .seed = 2027}, {.threads = 1});
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    const auto games = static_cast<double>(run.games);
    double cards = 0;
    for (const auto& [left, count] : result.cards_left) cards += static_cast<double>(left * count);
    const tercet::Interval interval = result.cards_left_interval(0);
    std::printf("%s,%.0f,%.5f,%.5f,%.5f,%.3f,%.3g\n", run.policy, games,
                static_cast<double>(result.cards_left[0]) / games, interval.low, interval.high,
                cards / games, seconds / games);
  }
}
