// The search for large caps, from nothing. docs/counting.md has the method.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "tercet/math/caps/detail/affine_map.hpp"
#include "tercet/math/caps/detail/search_step.hpp"
#include "tercet/math/caps/points.hpp"
#include "tercet/math/caps/space.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/execution.hpp"
#include "tercet/support/fresh_seed.hpp"

namespace tercet::caps {

inline constexpr double default_search_seconds = 10;

/// The search ends at whichever of `seconds`, `steps` and `target` comes first. With neither of the
/// first two, it has default_search_seconds.
struct SearchOptions {
  std::optional<double> seconds = std::nullopt;
  /// Unset means a fresh one, which the result records.
  std::optional<std::uint64_t> seed = std::nullopt;
  /// Each step depends on the seed and its own number alone. Unless time runs out, the result is
  /// the same on every machine and any number of threads.
  std::optional<std::uint64_t> steps = std::nullopt;
  /// The number of the first step.
  std::uint64_t start = 0;
  /// A size that is enough.
  std::optional<std::size_t> target = std::nullopt;
};

/// x -> matrix x + shift, mod 3, on a point's digits.
struct AffineMap {
  /// Row after row.
  std::vector<std::uint8_t> matrix;
  std::vector<std::uint8_t> shift;

  friend bool operator==(const AffineMap&, const AffineMap&) = default;
};

struct Group {
  /// What its generators were drawn from, in words.
  std::string family;
  std::vector<AffineMap> generators;
  /// The cap lists these orbits first, largest first. Any points after them were added one by one.
  std::vector<std::size_t> orbit_sizes;

  friend bool operator==(const Group&, const Group&) = default;
};

struct SearchResult {
  /// A complete cap, verified.
  Points points;
  Group group;
  std::uint64_t seed = 0;
  /// The step that found it: `{.seed = seed, .steps = 1, .start = step}` takes it again.
  std::uint64_t step = 0;
  /// Whether the progress callback ended the search.
  bool stopped = false;
};

}  // namespace tercet::caps

namespace tercet::detail {

/// The higher is the better cap: the larger, up to the target, and then the earlier step's. A
/// search that is split among machines ranks its parts by this too.
constexpr std::pair<std::size_t, std::uint64_t> cap_rank(std::size_t size, std::uint64_t step,
                                                         std::size_t target = SIZE_MAX) noexcept {
  return {std::min(size, target), UINT64_MAX - step};
}

template <class = Lazy>
caps::AffineMap affine_map_of(const Space& space, const Motion& motion) {
  const auto size = static_cast<std::size_t>(space.dimension());
  const auto digits = [&](Halves point) {
    return caps::Points(space.dimension(), {space.join(point)}).digits();
  };
  caps::AffineMap map{.matrix = std::vector<std::uint8_t>(size * size),
                      .shift = digits(motion.shift)};
  for (std::size_t column = 0; column < size; ++column) {
    const auto image = digits(motion.columns[size - 1 - column]);
    for (std::size_t row = 0; row < size; ++row) map.matrix[(row * size) + column] = image[row];
  }
  return map;
}

/// The orbits that make up the cap, largest first.
template <class = Lazy>
std::vector<std::vector<caps::Point>> orbits_of(const Space& space, const SymmetricCap& cap) {
  const auto maps = tables_of(space, cap.generators);
  std::vector<bool> seen(space.size());
  std::vector<std::vector<caps::Point>> orbits;
  for (const Halves start : cap.points) {
    std::vector<caps::Point> orbit;
    const auto reach = [&](Halves point) {
      if (!seen[space.join(point)]) seen[orbit.emplace_back(space.join(point))] = true;
    };
    reach(start);
    // NOLINTNEXTLINE(modernize-loop-convert): the orbit grows.
    for (std::size_t next = 0; next < orbit.size(); ++next)
      for (const auto& map : maps) reach(map(space.split(orbit[next])));
    std::sort(orbit.begin(), orbit.end());
    if (!orbit.empty()) orbits.push_back(std::move(orbit));
  }
  std::sort(orbits.begin(), orbits.end(), [](const auto& a, const auto& b) {
    return a.size() != b.size() ? a.size() > b.size() : a.front() < b.front();
  });
  return orbits;
}

/// Adds single points until the cap is complete.
template <class = Lazy>
caps::SearchResult completed_result(const Space& space, const SymmetricCap& cap) {
  caps::Group group;
  std::vector<caps::Point> points;
  GrowingCap growing(space);
  for (const Motion& motion : cap.generators)
    group.generators.push_back(affine_map_of(space, motion));
  for (const auto& orbit : orbits_of(space, cap)) {
    group.orbit_sizes.push_back(orbit.size());
    for (const caps::Point point : orbit) growing.add(points.emplace_back(point));
  }
  for (caps::Point point = 0; point < space.size(); ++point)
    if (!growing.blocks(point)) growing.add(points.emplace_back(point));
  return {.points = caps::Points(space.dimension(), std::move(points)), .group = std::move(group)};
}

template <class L = Lazy>
class CapSearch {
 public:
  CapSearch(int dimension, const caps::SearchOptions& options, const Execution& execution)
      : space_(dimension),
        seed_(options.seed ? *options.seed : fresh_seed()),
        start_(options.start),
        steps_(options.steps.value_or(UINT64_MAX - options.start)),
        target_(options.target.value_or(SIZE_MAX)),
        seconds_(options.seconds.value_or(options.steps ? std::numeric_limits<double>::infinity()
                                                        : caps::default_search_seconds)),
        job_(execution, options.target.value_or(0)) {
    if (!(seconds_ > 0)) fail("seconds is " + std::to_string(seconds_) + "; give a time above 0");
    if (steps_ == 0 || steps_ > UINT64_MAX - start_)
      fail(worded("steps is {}; give at least 1, and start + steps below 2^64", steps_));
    if (target_ == 0) fail("target is 0; give a size of at least 1");
  }

  caps::SearchResult run() {
    // Each worker takes steps in a loop of its own, because only a stop request may stop the job.
    std::atomic<std::uint64_t> taken{0};
    job_.for_each(std::min<std::uint64_t>(job_.threads(), steps_), [&](std::uint64_t, std::size_t) {
      for (std::uint64_t i = taken++; i < steps_ && wanted(start_ + i); i = taken++)
        take_step(start_ + i);
    });
    if (!best_) take_step(start_);  // Cut short at once, it still gives a cap.
    if (!caps::is_cap(best_->points))
      fail<std::logic_error>("the search failed its own check; please report this fault");
    best_->stopped = job_.stopped();
    if (!job_.stopped()) job_.finish();
    return *best_;
  }

 private:
  using Clock = Job::Clock;

  // Steps before one that reached the target run on, so that the first to reach it always wins.
  bool wanted(std::uint64_t step) {
    const std::chrono::duration<double> spent = Clock::now() - began_;
    return job_.keep_going() && step <= last_wanted_ && spent.count() < seconds_;
  }

  void take_step(std::uint64_t number) {
    Dice dice(seed_, number);
    SearchStep<L> step(space_, dice, [&](std::size_t size) {
      report(size);
      return size < target_ && wanted(number);
    });
    step.run();
    caps::SearchResult result = completed_result(space_, step.best());
    result.group.family = step.family().describe();
    result.seed = seed_;
    result.step = number;
    report(result.points.size());
    const std::scoped_lock lock(mutex_);
    if (result.points.size() >= target_) last_wanted_ = std::min(last_wanted_.load(), number);
    if (!best_ || cap_rank(result.points.size(), number, target_) >
                      cap_rank(best_->points.size(), best_->step, target_))
      best_ = std::move(result);
  }

  void report(std::size_t size) {
    std::size_t known = largest_;
    while (size > known && !largest_.compare_exchange_weak(known, size)) {
    }
    if (size > known) job_.advance(size - known);
  }

  Space space_;
  std::uint64_t seed_;
  std::uint64_t start_;
  std::uint64_t steps_;
  std::size_t target_;
  double seconds_;
  Job job_;
  Clock::time_point began_ = Clock::now();
  std::atomic<std::uint64_t> last_wanted_{UINT64_MAX};
  std::atomic<std::size_t> largest_{0};
  std::mutex mutex_;
  std::optional<caps::SearchResult> best_;
};

}  // namespace tercet::detail

namespace tercet::caps {

/// The largest cap found, the earliest step's on a tie. Progress counts the points of the best cap
/// so far, out of the target; a search that is stopped gives that cap.
template <class Lazy = detail::Lazy>
SearchResult search(int dimension, const SearchOptions& options = {},
                    const Execution& execution = {}) {
  return detail::CapSearch<Lazy>(dimension, options, execution).run();
}

}  // namespace tercet::caps
