// Whether a one-player match can be won with every card known, and how many deals can.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/referee.hpp"
#include "tercet/rules/detail/solve/search.hpp"
#include "tercet/rules/detail/start.hpp"
#include "tercet/rules/detail/text/describe.hpp"
#include "tercet/rules/match.hpp"
#include "tercet/rules/rules.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/execution.hpp"
#include "tercet/support/fresh_seed.hpp"
#include "tercet/support/interval.hpp"

namespace tercet::rules {

/// Where the search of one deal gives up.
struct SolveLimits {
  double seconds = 60;  ///< May be infinite.
  std::uint64_t megabytes = 1024;
  std::uint64_t positions =
      0;  ///< 0 for no limit. Unlike time, it gives the same result every run.
  /// False ignores the file's `safe` and `skip` hints, so that "lost" does not rest on them.
  bool prune = true;
};

enum class Result : std::uint8_t { won, lost, undecided };

constexpr const char* name_of(Result result) noexcept {
  if (result == Result::undecided) return "undecided";
  return result == Result::won ? "won" : "lost";
}

struct Solution {
  Result result = Result::undecided;
  std::vector<std::string> moves;  ///< If won: each for Match::play(), from the match as given.
  std::string limit;               ///< If undecided: "time", "memory", "positions" or "stopped".
  std::uint64_t positions = 0;
  double seconds = 0;
  /// If lost: whether the search took a hint of the file on trust. A wrong one can hide a win.
  bool rests_on_hints = false;
};

struct Winnability {
  std::uint64_t won = 0;
  std::uint64_t lost = 0;
  std::uint64_t undecided = 0;
  std::uint64_t seed = 0;
  std::uint64_t positions = 0;
  double seconds = 0;
  std::vector<std::uint64_t> undecided_games;  ///< Each is a Setup::game, in rising order.

  [[nodiscard]] std::uint64_t deals() const noexcept { return won + lost + undecided; }

  /// For the share of all deals that can be won. It is wide enough for the undecided deals to be
  /// all lost or all won.
  [[nodiscard]] Interval interval(double confidence = 0.95) const {
    return {wilson_interval(won, deals(), confidence).low,
            wilson_interval(won + undecided, deals(), confidence).high};
  }
};

namespace detail {

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

inline bool can_win(const Program& program) {
  for (const Node& node : program.nodes)
    if (node.op == Op::finish && node.value == static_cast<int>(Outcome::won)) return true;
  return program.endings.find(Outcome::won, &Ending::outcome) >= 0;
}

inline void check_solvable(const Program& program, const SolveLimits& limits) {
  if (program.players != 1)
    fail(ErrorKind::impossible,
         worded("the solver plays one-player games, and this match of {} has {}",
                quote(program.name), program.players));
  if (!can_win(program))
    fail(ErrorKind::impossible,
         quote(program.name) + " has no 'win' rule, so there is nothing to solve");
  if (std::isnan(limits.seconds) || limits.seconds <= 0)
    fail("the time limit must be above 0 seconds");
  if (limits.megabytes == 0) fail("the memory limit must be at least 1 megabyte");
}

/// Solves the machine's position. `heard(positions)` gives false to stop.
template <class Heard>
Solution solve_position(Machine& m, const SolveLimits& limits, const Heard& heard) {
  const Stopwatch stopwatch;
  Solution solution;
  if (is_over(m)) {
    solution.result =
        m.values[outcome_at] == static_cast<int>(Outcome::won) ? Result::won : Result::lost;
    return solution;
  }
  Search search(m, limits.prune, limits.positions, [&](std::uint64_t positions) {
    if (stopwatch.seconds() > limits.seconds) solution.limit = "time";
    if (limits.positions != 0 && positions >= limits.positions) solution.limit = "positions";
    if (!heard(positions)) solution.limit = "stopped";
    return solution.limit.empty();
  });
  const auto memory =
      static_cast<std::size_t>(std::min<std::uint64_t>(limits.megabytes, SIZE_MAX >> 21) << 20);
  const Search::End end = search.run(memory);
  if (end == Search::End::out_of_memory) solution.limit = "memory";
  if (end == Search::End::lost) {
    const auto claims = [](const MoveRule& move) {
      return move.safe != nullptr || move.skip != nullptr;
    };
    solution.result = Result::lost;
    solution.rests_on_hints =
        limits.prune && std::any_of(m.program.moves.begin(), m.program.moves.end(), claims);
  }
  if (end == Search::End::won) {
    solution.result = Result::won;
    for (const Choice& choice : search.solution()) {
      solution.moves.push_back(move_text(m, choice, choice.player));
      Referee(m).play(choice);
    }
  }
  solution.positions = search.positions();
  solution.seconds = stopwatch.seconds();
  return solution;
}

}  // namespace detail

/// Searches from the match's present position, on the calling thread. Progress counts positions,
/// and a stop gives `undecided`.
inline Solution solve(const Match& match, const SolveLimits& limits = {},
                      const Execution& execution = {}) {
  detail::check_solvable(detail::RulesAccess::program(match.rules()), limits);
  tercet::detail::Job job(execution);
  auto m = detail::MatchAccess::machine(match);
  std::uint64_t reported = 0;
  const auto report = [&](std::uint64_t positions) {
    job.advance(positions - std::exchange(reported, positions));
  };
  Solution solution = detail::solve_position(m, limits, [&](std::uint64_t positions) {
    report(positions);
    return job.keep_going();
  });
  report(solution.positions);
  if (!job.stopped()) job.finish();
  return solution;
}

/// Solves games 0 to deals - 1 of a seed, each within `limits`, which apply to each thread.
/// Progress counts deals. A stop throws Stopped.
inline Winnability winnability(const Rules& rules, std::uint64_t deals,
                               std::optional<std::uint64_t> seed = std::nullopt,
                               const SolveLimits& limits = {}, const Execution& execution = {}) {
  detail::check_solvable(detail::RulesAccess::program(rules), limits);
  const detail::Stopwatch stopwatch;
  Winnability tally;
  tally.seed = seed ? *seed : fresh_seed();
  std::mutex mutex;
  tercet::detail::Job job(execution, deals);
  job.for_each(deals, [&, seed_used = tally.seed](std::uint64_t game, std::size_t) {
    detail::Machine m(detail::RulesAccess::program(rules));
    detail::start_match(m, {.seed = seed_used, .game = game});
    const Solution solution =
        detail::solve_position(m, limits, [&](std::uint64_t) { return job.keep_going(); });
    job.advance(1);
    const std::scoped_lock lock(mutex);
    tally.positions += solution.positions;
    if (solution.result == Result::won) ++tally.won;
    if (solution.result == Result::lost) ++tally.lost;
    if (solution.result == Result::undecided) tally.undecided_games.push_back(game);
  });
  job.finish();
  std::sort(tally.undecided_games.begin(), tally.undecided_games.end());
  tally.undecided = tally.undecided_games.size();
  tally.seconds = stopwatch.seconds();
  return tally;
}

}  // namespace tercet::rules
