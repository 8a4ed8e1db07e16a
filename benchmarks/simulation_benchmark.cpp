// Whole games, shuffle included.
#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <string>

#include "baselines.hpp"
#include "per_item.hpp"
#include "tercet/simulation.hpp"

namespace {

using namespace tercet;

constexpr std::size_t games = 200'000;

void add_policy(const Policy& policy) {
  const std::string name = policy.name() + "/";
  for (const Backend backend : backends()) {
    add_per_item(name + std::string(name_of(backend)), games, [=] {
      simulate(games, {.policy = policy, .seed = 1}, {.threads = 1, .backend = backend});
    });
  }
  add_per_item(name + "all_cores", 5 * games,
               [=] { simulate(5 * games, {.policy = policy, .seed = 1}); });
}

void add_baseline(const std::string& name, bool random_policy) {
  add_per_item(name + "/pair_table", games, [=] {
    std::uint64_t tables[44]{};
    std::uint64_t cards_left[22]{};
    baselines::play_pairs(games, random_policy, tables, cards_left);
  });
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  add_baseline("first", false);
  add_policy(Policy::first());
  add_baseline("random", true);
  add_policy(Policy::random());
  add_policy(Policy::most_similar());
  benchmark::RunSpecifiedBenchmarks();
}
