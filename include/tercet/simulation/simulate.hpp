// Many games at once. One seed gives one result, on any backend and any number of threads.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "tercet/game/detail/table.hpp"
#include "tercet/simulation/detail/decks.hpp"
#include "tercet/simulation/detail/scalar_games.hpp"
#include "tercet/simulation/detail/vector_games.hpp"
#include "tercet/simulation/options.hpp"
#include "tercet/simulation/result.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/execution.hpp"
#include "tercet/support/fresh_seed.hpp"

namespace tercet {
namespace detail {

/// One call of simulate, or of play, which has `decks` and `cards_left`.
class Simulation {
 public:
  Simulation(std::uint64_t games, const SimulationOptions& options, const Execution& execution,
             const Decks* decks = nullptr, std::uint8_t* cards_left = nullptr)
      : games_(games),
        options_(options),
        backend_(backend_of(execution)),
        decks_(decks),
        cards_left_(cards_left),
        job_(execution, games) {
    check_game_range(options.start, games);
    options_.table_size = checked_table_size(options.variant, options.table_size);
    if (!options_.seed) options_.seed = fresh_seed();
  }

  SimulationResult run() {
    SimulationResult result{
        .settings = {.variant = std::string(options_.variant.name()),
                     .policy = options_.policy.name(),
                     .table_size = *options_.table_size,
                     .by_deck = options_.by_deck,
                     .by_sets = options_.by_sets},
        .ranges = {{.seed = *options_.seed, .start = options_.start, .games = games_}}};
    if (VectorGames::can_play(options_)) {
      run_vector(result);
    } else {
      run_scalar(result);
    }
    return result;
  }

 private:
  static constexpr std::size_t scalar_task_size = 64;
  static constexpr std::size_t vector_task_size = 8192;

  /// Calls `play(worker, first, count)` for runs of games, with one Worker for each thread.
  template <class Worker, class Play>
  void share_out(std::size_t task_size, SimulationResult& result, Play play) {
    std::vector<std::unique_ptr<Worker>> workers(job_.threads());
    const std::uint64_t tasks = (games_ / task_size) + (games_ % task_size == 0 ? 0 : 1);
    job_.for_each(tasks, [&](std::uint64_t task, std::size_t worker) {
      const std::uint64_t first = task * task_size;
      const auto count =
          static_cast<std::size_t>(std::min<std::uint64_t>(task_size, games_ - first));
      if (decks_ != nullptr) decks_->check(static_cast<std::size_t>(first), count);
      if (!workers[worker]) workers[worker] = std::make_unique<Worker>(options_);
      play(*workers[worker], first, count);
      job_.advance(count);
    });
    job_.finish();
    for (const auto& worker : workers)
      if (worker) worker->add_to(result);
  }

  void run_vector(SimulationResult& result) {
    const auto play = [&](VectorGames& games, std::uint64_t first, std::size_t count) {
      const auto row = static_cast<std::size_t>(first);
      games.play(backend_, options_.start + first, count,
                 decks_ != nullptr ? (*decks_)[row].data() : nullptr,
                 cards_left_ != nullptr ? cards_left_ + row : nullptr);
    };
    share_out<VectorGames>(vector_task_size, result, play);
  }

  void run_scalar(SimulationResult& result) {
    const auto play = [&](ScalarGames& games, std::uint64_t first, std::size_t count) {
      for (std::uint64_t i = first; i < first + count && job_.keep_going(); ++i) {
        const std::uint64_t game = options_.start + i;
        const auto row = static_cast<std::size_t>(i);
        const std::size_t left =
            games.play(decks_ != nullptr ? VariantAccess::deck_of(options_.variant, (*decks_)[row])
                                         : options_.variant.deck(*options_.seed, game),
                       game);
        if (cards_left_ != nullptr) cards_left_[row] = static_cast<std::uint8_t>(left);
      }
    };
    share_out<ScalarGames>(scalar_task_size, result, play);
  }

  std::uint64_t games_;
  SimulationOptions options_;
  Backend backend_;
  const Decks* decks_;
  std::uint8_t* cards_left_;
  Job job_;
};

}  // namespace detail

/// Plays whole games, with gaps closing up, and counts what happens. Game i has the deck
/// `variant.deck(seed, i)`, and its policy draws from Random(seed, i, Stream::policy).
inline SimulationResult simulate(std::uint64_t games, const SimulationOptions& options = {},
                                 const Execution& execution = {}) {
  return detail::Simulation(games, options, execution).run();
}

/// Plays given decks, each `deck_size` card indices, and writes the cards left at each one's end.
/// Gives the seed that the policy drew from. After an error, `cards_left` holds nothing of use.
inline std::uint64_t play(std::span<const std::uint8_t> decks, std::size_t deck_size,
                          std::span<std::uint8_t> cards_left, const PlayOptions& options = {},
                          const Execution& execution = {}) {
  const detail::Decks rows(decks, deck_size, options.variant);
  if (cards_left.size() != rows.size()) {
    detail::fail("there are " + std::to_string(rows.size()) +
                 " decks, but cards_left has room for " + std::to_string(cards_left.size()));
  }
  detail::Simulation simulation(rows.size(),
                                {.policy = options.policy,
                                 .seed = options.seed,
                                 .start = options.start,
                                 .variant = options.variant,
                                 .table_size = options.table_size},
                                execution, &rows, cards_left.data());
  return simulation.run().ranges.front().seed;
}

}  // namespace tercet
