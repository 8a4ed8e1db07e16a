// How many deals of a one-player game can be won with every card known.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/start.hpp"
#include "tercet/rules/rules.hpp"
#include "tercet/rules/solver.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/execution.hpp"
#include "tercet/support/fresh_seed.hpp"
#include "tercet/support/interval.hpp"

namespace tercet::rules {

struct Winnability {
  std::uint64_t won = 0;
  std::uint64_t lost = 0;
  std::uint64_t undecided = 0;
  std::uint64_t seed = 0;
  std::uint64_t positions = 0;
  double seconds = 0;
  std::vector<std::uint64_t> undecided_games;  ///< Each is a Setup::game, in rising order.
  std::uint64_t lost_on_hints = 0;             ///< Those of `lost` that rest on the file's hints.

  [[nodiscard]] std::uint64_t deals() const noexcept { return won + lost + undecided; }

  /// For the share of all deals that can be won. It is wide enough for the undecided deals to be
  /// all lost or all won.
  [[nodiscard]] Interval interval(double confidence = 0.95) const {
    return {wilson_interval(won, deals(), confidence).low,
            wilson_interval(won + undecided, deals(), confidence).high};
  }
};

namespace detail {

/// Solves `game_at(0)` to `game_at(deals - 1)`, and tells each to `note(game, solution)`, one call
/// at a time. The threads have equal parts of the memory. A deal that needs more waits for a round
/// with fewer threads, and so ends as it would have on one.
template <class GameAt, class Note>
void solve_games(const Program& program, std::uint64_t seed, std::uint64_t deals,
                 const SolveLimits& limits, const Execution& execution, const GameAt& game_at,
                 const Note& note) {
  check_solvable(program, limits);
  std::mutex mutex;
  tercet::detail::Job job(execution, deals);
  std::vector<std::uint64_t> put_off;
  auto sharers = static_cast<std::size_t>(std::min<std::uint64_t>(job.threads(), deals));
  const auto solve_deal = [&](std::uint64_t game) {
    Machine m(program);
    start_match(m, {.seed = seed, .game = game});
    const Solution solution = solve_position(m, limits, {.sharers = sharers, .wants_moves = false},
                                             [&](std::uint64_t) { return job.keep_going(); });
    const std::scoped_lock lock(mutex);
    if (sharers > 1 && solution.limit == "memory") {
      put_off.push_back(game);
    } else if (solution.limit != "stopped") {
      note(game, solution);
      job.advance(1);
    }
  };

  job.for_each(deals, [&](std::uint64_t task, std::size_t) { solve_deal(game_at(task)); });
  while (!put_off.empty() && !job.stopped()) {
    const std::vector<std::uint64_t> games = std::exchange(put_off, {});
    std::atomic<std::size_t> next = 0;
    sharers = std::clamp<std::size_t>(sharers / 4, 1, games.size());
    job.for_each(sharers, [&](std::uint64_t, std::size_t) {
      for (std::size_t at = next++; at < games.size() && !job.stopped(); at = next++)
        solve_deal(games[at]);
    });
  }
  job.finish();
}

}  // namespace detail

/// Solves games 0 to deals - 1 of a seed. The limits of time and positions are for each deal, and
/// that of memory for all the threads together. Progress counts deals. A stop throws Stopped.
inline Winnability winnability(const Rules& rules, std::uint64_t deals,
                               std::optional<std::uint64_t> seed = std::nullopt,
                               const SolveLimits& limits = {}, const Execution& execution = {}) {
  const detail::Stopwatch stopwatch;
  Winnability tally;
  tally.seed = seed ? *seed : fresh_seed();
  const auto note = [&](std::uint64_t game, const Solution& solution) {
    tally.positions += solution.positions;
    if (solution.result == Result::won) ++tally.won;
    if (solution.result == Result::lost) ++tally.lost;
    if (solution.rests_on_hints) ++tally.lost_on_hints;
    if (solution.result == Result::undecided) tally.undecided_games.push_back(game);
  };
  detail::solve_games(detail::RulesAccess::program(rules), tally.seed, deals, limits, execution,
                      std::identity(), note);
  std::sort(tally.undecided_games.begin(), tally.undecided_games.end());
  tally.undecided = tally.undecided_games.size();
  tally.seconds = stopwatch.seconds();
  return tally;
}

}  // namespace tercet::rules
