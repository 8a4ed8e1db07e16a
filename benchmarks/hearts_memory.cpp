// Prints CSV for bots_benchmark.py: first hands of Hearts in which one `ismcts` remembers and three
// do not. Run it from the root of the checkout: hearts_memory SEED DEALS
#include <array>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <optional>
#include <string>

#include "shared_data.hpp"
#include "tercet/rules.hpp"

namespace {

namespace rules = tercet::rules;
using namespace tercet::rules::detail;

constexpr int seats = 4;
constexpr int moves_in_a_hand = seats + 52;  // Each seat passes first.

// A quarter of the usual effort. To remember takes time, which the others get as playouts.
constexpr int playouts_with_memory = 240;
constexpr int playouts_without = 256;

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// One deal, to be played once for each seat that remembers. That takes much of the luck out.
class Deal {
 public:
  Deal(const Program& hearts, std::uint64_t seed, std::uint64_t game)
      : hearts_(hearts), seed_(seed), game_(game) {}

  void play_and_print(int remembering) {
    Machine m(hearts_);
    Machine before(hearts_);
    Machine scratch(hearts_);
    Array<Record> log;
    m.log = &log;
    start_match(m, {.seed = seed_, .game = game_});
    Memory memory(log, m, remembering);
    double own_seconds = 0;
    double others_seconds = 0;
    for (int step = 0; step < moves_in_a_hand; ++step) {
      const bool remembers = m.values[player_at] == remembering;
      const double began = cpu_seconds();
      const Choice move = step < seats ? pass(m, step) : choose(m, step, remembers, memory);
      if (step >= seats) (remembers ? own_seconds : others_seconds) += cpu_seconds() - began;
      log.clear();
      before.load(m.state().data());
      Referee(m).play(move);
      const double played = cpu_seconds();
      memory.follow({before, move, m}, log, scratch);
      own_seconds += cpu_seconds() - played;
    }
    m.begin();
    int all_points = 0;
    for (int seat = 1; seat <= seats; ++seat) all_points -= score_of(m, seat);
    const int own_points = -score_of(m, remembering);
    std::printf("%d,%d,%.4f,%.4f\n", own_points, all_points - own_points, own_seconds,
                others_seconds);
  }

 private:
  // A seat has the same random numbers whether it remembers or not.
  Choice choose(Machine& m, int step, bool remembers, const std::optional<Memory>& memory) {
    const int player = m.values[player_at];
    tercet::Random random(seed_, (game_ * moves_in_a_hand) + as_size(step), tercet::Stream::policy);
    BotPlayer bot(hearts_, job_, remembers ? playouts_with_memory : playouts_without);
    return *bot.choose(rules::Bot::ismcts, m, player, remembers ? memory : Memory(m, player),
                       random);
  }

  // There is nothing to remember yet, so each is chosen once for the deal.
  Choice pass(Machine& m, int step) {
    std::optional<Choice>& chosen = passes_[as_size(step)];
    if (!chosen) chosen = choose(m, step, false, std::nullopt);
    return *chosen;
  }

  const Program& hearts_;
  std::uint64_t seed_;
  std::uint64_t game_;
  tercet::Execution execution_;
  tercet::detail::Job job_{execution_};
  std::array<std::optional<Choice>, seats> passes_;
};

}  // namespace

int main(int count, char** arguments) {
  if (count != 3) {
    std::fputs("usage: hearts_memory SEED DEALS\n", stderr);
    return 2;
  }
  const rules::Rules hearts = rules::compile(tercet::testing::read_file("games/hearts.rules"));
  std::puts("own_points,others_points,own_seconds,others_seconds");
  for (std::uint64_t game = 0; game < std::stoull(arguments[2]); ++game) {
    Deal deal(RulesAccess::program(hearts), std::stoull(arguments[1]), game);
    for (int seat = 1; seat <= seats; ++seat) deal.play_and_print(seat);
  }
}
