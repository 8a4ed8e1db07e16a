// The long calls: the solver, advice and winnability. Each runs without the GIL.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <cstdint>
#include <optional>
#include <utility>

#include "rules/bindings.hpp"
#include "support/gil.hpp"
#include "tercet/rules/advice.hpp"
#include "tercet/rules/solver.hpp"

namespace tercet::python {
namespace {

using py::arg;
using py::handle;

rules::SolveLimits to_limits(handle seconds, handle megabytes, handle positions, handle prune) {
  if (!is_integer(seconds) && !py::hasattr(seconds, "as_integer_ratio"))
    throw py::type_error("seconds must be a number, not " + type_name(seconds));
  if (!py::isinstance<py::bool_>(prune))
    throw py::type_error("prune must be a bool, not " + type_name(prune));
  return {.seconds = seconds.cast<double>(),
          .megabytes = to_unsigned(megabytes, "megabytes", 1),
          .positions = positions.is_none() ? 0 : to_unsigned(positions, "positions", 1),
          .prune = prune.cast<bool>()};
}

// The match is copied: another thread may play on it meanwhile.
py::object solve_match(handle match, handle seconds, handle megabytes, handle positions,
                       handle prune, handle progress) {
  const rules::Match position = to_match(match);
  const auto limits = to_limits(seconds, megabytes, positions, prune);
  const auto execution = to_execution(Py_None, Py_None, progress);
  const auto solution = without_gil([&] { return rules::solve(position, limits, execution); });
  return rules_value("Solution", name_of(solution.result), tuple_of(solution.moves),
                     from_optional_text(solution.limit), solution.positions, solution.seconds);
}

py::tuple advise_player(handle match, int player, double seconds) {
  const rules::Match position = to_match(match);
  rules::AdviceOptions options;
  options.limits->seconds = seconds;
  const auto execution = to_execution(Py_None);
  const auto advice =
      without_gil([&] { return rules::advise(position, player, options, execution); });
  return py::make_tuple(from_optional_text(advice.result ? name_of(*advice.result) : ""),
                        advice.moves);
}

py::object solve_deals(handle game_rules, handle deals, handle seed, handle seconds,
                       handle megabytes, handle positions, handle prune, handle threads,
                       handle progress) {
  const rules::Rules& game = to_rules(game_rules);
  const std::uint64_t count = to_unsigned(deals, "deals", 1);
  const std::uint64_t deal_seed = to_seed(seed);
  const auto limits = to_limits(seconds, megabytes, positions, prune);
  const auto execution = to_execution(threads, Py_None, progress);
  const auto tally =
      without_gil([&] { return rules::winnability(game, count, deal_seed, limits, execution); });
  return rules_value("Winnability", tally.won, tally.lost, tally.undecided, tally.seed,
                     tally.positions, tally.seconds, tuple_of(tally.undecided_games));
}

std::pair<double, double> winnability_interval(std::uint64_t won, std::uint64_t lost,
                                               std::uint64_t undecided, double confidence) {
  rules::Winnability tally;
  tally.won = won;
  tally.lost = lost;
  tally.undecided = undecided;
  const Interval interval = tally.interval(confidence);
  return {interval.low, interval.high};
}

}  // namespace

void bind_analysis(py::module_& module) {
  const rules::SolveLimits limits;
  module.attr("DEFAULT_SECONDS") = limits.seconds;
  module.attr("DEFAULT_MEGABYTES") = limits.megabytes;

  module.def("solve", &solve_match, arg("match"), py::kw_only(), arg("seconds") = limits.seconds,
             arg("megabytes") = limits.megabytes, arg("positions") = py::none(),
             arg("prune") = limits.prune, arg("progress") = py::none(),
             R"(Whether a one-player match can be won from here, with every card known.

At a limit of seconds, megabytes or positions, the result is undecided.
prune=False ignores the file's `safe` and `skip` hints, so that "lost" does not rest on them.)");
  module.def("winnability", &solve_deals, arg("rules"), arg("deals"), arg("seed") = py::none(),
             py::kw_only(), arg("seconds") = limits.seconds, arg("megabytes") = limits.megabytes,
             arg("positions") = py::none(), arg("prune") = limits.prune,
             arg("threads") = py::none(), arg("progress") = py::none(),
             "Solve games 0 to deals - 1 of a seed. The limits are solve()'s, for each deal.");
  module.def("advise", &advise_player);
  module.def("winnability_interval", &winnability_interval);
}

}  // namespace tercet::python
