// The rules engine beside Klondike written by hand, and the solver's positions a second.
// Run it from the root of the checkout.
#include <benchmark/benchmark.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "rules/plain_klondike.hpp"
#include "shared_data.hpp"
#include "tercet/rules.hpp"

namespace {

namespace rules = tercet::rules;
using tercet::testing::PlainKlondike;

constexpr int moves_in_a_game = 200;

rules::Rules shipped(const std::string& game, const rules::Options& options = {}) {
  return rules::compile(tercet::testing::read_file("games/" + game + ".rules"), options);
}

/// A match as a host with a screen drives it: moves as text, with history and events.
class TextMatch {
 public:
  TextMatch(const rules::Rules& game, const rules::Setup& setup)
      : match_(game, setup), moves_(match_.move_texts()) {}

  [[nodiscard]] std::size_t move_count() const { return moves_.size(); }
  void play(std::size_t index) {
    match_.play(moves_[index]);
    moves_ = match_.move_texts();
  }

 private:
  rules::Match match_;
  std::vector<std::string> moves_;
};

struct Tally {
  double seconds = 0;
  std::uint64_t made = 0;
  std::uint64_t listed = 0;
};

template <class Deal>
void play_at_random(std::uint64_t first, std::uint64_t games, Tally& tally, const Deal& deal) {
  const auto start = std::chrono::steady_clock::now();
  for (std::uint64_t number = first; number < first + games; ++number) {
    auto game = deal(number);
    tercet::Random random(1, number, tercet::Stream::policy);
    for (int i = 0; i < moves_in_a_game && game.move_count() > 0; ++i, ++tally.made) {
      tally.listed += game.move_count();
      game.play(random.below(static_cast<std::uint32_t>(game.move_count())));
    }
  }
  tally.seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// Both sides play the same moves of the same deals, turn about.
template <class Engine>
void random_klondike(benchmark::State& state) {
  constexpr std::uint64_t games = 50;
  const auto draw = static_cast<int>(state.range(0));
  const rules::Rules klondike = shipped("klondike", {{"draw", draw}});
  Tally by_hand;
  Tally engine;
  for (std::uint64_t first = 0; state.KeepRunning(); first += games) {
    play_at_random(first, games, by_hand,
                   [&](std::uint64_t game) { return PlainKlondike(1, game, draw, true); });
    play_at_random(first, games, engine,
                   [&](std::uint64_t game) { return Engine(klondike, {.seed = 1, .game = game}); });
  }
  if (engine.listed != by_hand.listed) state.SkipWithError("the two sides played different games");
  state.counters["by_hand_moves/s"] = static_cast<double>(by_hand.made) / by_hand.seconds;
  state.counters["engine_moves/s"] = static_cast<double>(engine.made) / engine.seconds;
  state.counters["times_slower"] = engine.seconds / by_hand.seconds;
}
BENCHMARK(random_klondike<rules::Position>)->ArgName("draw")->Arg(1)->Arg(3);
BENCHMARK(random_klondike<TextMatch>)->ArgName("draw")->Arg(1);

void solver(benchmark::State& state, const std::string& name, const rules::Options& options) {
  const rules::Rules game = shipped(name, options);
  std::uint64_t positions = 0;
  while (state.KeepRunning())
    positions += winnability(game, 10, 1, {.positions = 200'000}, {.threads = 1}).positions;
  state.counters["positions"] = {static_cast<double>(positions), benchmark::Counter::kIsRate};
}
BENCHMARK_CAPTURE(solver, klondike, "klondike", {{"draw", 3}})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solver, freecell, "freecell", {{"cells", 2}})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solver, golf, "golf", {})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solver, black_hole, "black-hole", {})->Unit(benchmark::kMillisecond);

void compile_klondike(benchmark::State& state) {
  const std::string text = tercet::testing::read_file("games/klondike.rules");
  while (state.KeepRunning()) benchmark::DoNotOptimize(rules::compile(text));
}
BENCHMARK(compile_klondike)->Unit(benchmark::kMillisecond);

}  // namespace
