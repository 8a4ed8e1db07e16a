// Whether a one-player match can be won with every card known.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/referee.hpp"
#include "tercet/rules/detail/solve/effort.hpp"
#include "tercet/rules/detail/solve/inquiry.hpp"
#include "tercet/rules/detail/solve/search.hpp"
#include "tercet/rules/detail/solve/shorten.hpp"
#include "tercet/rules/detail/text/describe.hpp"
#include "tercet/rules/match.hpp"
#include "tercet/rules/rules.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/execution.hpp"

namespace tercet::rules {

/// Where the search of one deal gives up.
struct SolveLimits {
  double seconds = 60;  ///< May be infinite.
  std::uint64_t megabytes = 1024;
  std::uint64_t positions =
      0;  ///< 0 for no limit. Unlike time, it gives the same result every run.
  /// False ignores the hints that leave moves or positions out, even those that are checked.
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
  /// If lost: whether the proof used the file's checked hints.
  bool rests_on_hints = false;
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
Solution solve_position(Machine& m, const SolveLimits& limits, Errand errand, const Heard& heard) {
  const Stopwatch stopwatch;
  Solution solution;
  if (is_over(m)) {
    solution.result = is_won(m) ? Result::won : Result::lost;
    return solution;
  }
  Effort effort(limits.positions, [&](std::uint64_t positions) {
    if (stopwatch.seconds() > limits.seconds) solution.limit = "time";
    if (limits.positions != 0 && positions >= limits.positions) solution.limit = "positions";
    if (!heard(positions)) solution.limit = "stopped";
    return solution.limit.empty();
  });
  const auto memory =
      static_cast<std::size_t>(std::min<std::uint64_t>(limits.megabytes, SIZE_MAX >> 21) << 20);
  const Verdict verdict = Inquiry(m, effort, memory, errand).decide(limits.prune);
  if (verdict.end == Search::End::out_of_memory) solution.limit = "memory";
  if (verdict.end == Search::End::lost) solution.result = Result::lost;
  if (verdict.end == Search::End::won) solution.result = Result::won;
  solution.rests_on_hints = verdict.rests_on_hints;
  if (verdict.end == Search::End::won && errand.wants_moves) {
    for (const Choice& choice : shortened(m, verdict.line)) {
      solution.moves.push_back(move_text(m, choice, choice.player));
      Referee(m).play(choice);
    }
  }
  solution.positions = effort.positions();
  solution.seconds = stopwatch.seconds();
  return solution;
}

}  // namespace detail

/// Searches from the match's present position, on the calling thread. Progress counts positions,
/// and a stop gives `undecided`.
inline Solution solve(const Match& match, const SolveLimits& limits = {},
                      const Execution& execution = {}) {
  detail::check_solvable(detail::RulesAccess::program(match.rules()), limits);
  if (const std::size_t unknown = detail::MatchAccess::still_unknown(match).count()) {
    detail::fail(ErrorKind::impossible,
                 detail::worded("the solver needs every card, and {} of the layout's are unknown; "
                                "a hint or a bot's move needs none of them",
                                unknown));
  }
  tercet::detail::Job job(execution);
  auto m = detail::MatchAccess::machine(match);
  std::uint64_t reported = 0;
  const auto report = [&](std::uint64_t positions) {
    job.advance(positions - std::exchange(reported, positions));
  };
  Solution solution = detail::solve_position(m, limits, {}, [&](std::uint64_t positions) {
    report(positions);
    return job.keep_going();
  });
  report(solution.positions);
  if (!job.stopped()) job.finish();
  return solution;
}

}  // namespace tercet::rules
