// The evaluator of FunSearch (Romera-Paredes and others, Nature, 2023): a cap from priorities.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "tercet/math/caps/points.hpp"
#include "tercet/math/caps/space.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/execution.hpp"

namespace tercet::detail {

inline int dimension_of_priorities(std::size_t count) {
  for (int dimension = 1; dimension <= caps::max_dimension; ++dimension)
    if (count == place_value(dimension)) return dimension;
  fail(ErrorKind::bad_size,
       worded("there are {} priorities; give one for each point: 3^n, for n from 1 to {}", count,
              caps::max_dimension));
}

struct Candidate {
  double priority;
  caps::Point point;

  friend bool operator<(const Candidate& a, const Candidate& b) noexcept {
    return a.priority > b.priority || (a.priority == b.priority && a.point < b.point);
  }
};

// Most points are blocked before their turn, so only a few leaders are sorted at a time.
template <class = Lazy>
caps::Points greedy(const Space& space, std::span<const double> priorities,
                    std::optional<std::size_t> row = std::nullopt) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  std::vector<Candidate> waiting(space.size());
  std::size_t left = 0;
  for (caps::Point point = 0; point < space.size(); ++point) {
    if (!(priorities[point] <= infinity)) {
      fail(ErrorKind::bad_input,
           worded("the priority at {}index {} is NaN",
                  row ? "row " + std::to_string(*row) + ", " : "", point),
           {.board = row, .position = point});
    }
    waiting[left] = {.priority = priorities[point], .point = point};
    left += priorities[point] == -infinity ? 0U : 1U;
  }
  GrowingCap cap(space);
  std::vector<caps::Point> taken;
  std::vector<Candidate> leaders;
  while (left > 0) {
    constexpr std::size_t samples = 32;
    leaders.clear();
    for (std::size_t i = 0; i < samples; ++i) leaders.push_back(waiting[i * left / samples]);
    const auto cut = left > 256 ? leaders.begin() + 1 : leaders.end() - 1;
    std::nth_element(leaders.begin(), cut, leaders.end());
    const Candidate last = *cut;
    leaders.clear();
    for (const Candidate& each : std::span(waiting).first(left))
      if (!(last < each)) leaders.push_back(each);
    std::sort(leaders.begin(), leaders.end());
    for (const Candidate& leader : leaders)
      if (!cap.blocks(leader.point)) cap.add(taken.emplace_back(leader.point));
    for (const Candidate each : std::span(waiting).first(std::exchange(left, 0))) {
      waiting[left] = each;
      left += cap.blocks(each.point) ? 0U : 1U;
    }
  }
  return caps::Points(space.dimension(), std::move(taken));
}

}  // namespace tercet::detail

namespace tercet::caps {

/// Given a priority for each of the 3^n points in lexicographic order, takes the highest, the first
/// on a tie, and blocks the third points, until none is left. As in FunSearch, a point with
/// priority minus infinity is never taken. The points come in the order taken.
template <class = detail::Lazy>
Points greedy(std::span<const double> priorities) {
  return detail::greedy(detail::Space(detail::dimension_of_priorities(priorities.size())),
                        priorities);
}

/// The same for each row of `row_size` priorities. Progress is counted in rows.
template <class = detail::Lazy>
std::vector<Points> greedy(std::span<const double> priorities, std::size_t row_size,
                           const Execution& execution = {}) {
  const detail::Space space(detail::dimension_of_priorities(row_size));
  if (priorities.size() % row_size != 0) {
    detail::fail(ErrorKind::bad_size, detail::worded("the last row has {} priorities, not {}",
                                                     priorities.size() % row_size, row_size));
  }
  std::vector<Points> caps(priorities.size() / row_size, Points(space.dimension()));
  detail::Job job(execution, caps.size());
  job.for_each(caps.size(), [&](std::uint64_t task, std::size_t) {
    const auto row = static_cast<std::size_t>(task);
    caps[row] = detail::greedy(space, priorities.subspan(row * row_size, row_size), row);
    job.advance(1);
  });
  job.finish();
  return caps;
}

}  // namespace tercet::caps
