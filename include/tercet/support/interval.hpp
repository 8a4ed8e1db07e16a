// Confidence intervals for sampled shares.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <string>

#include "tercet/support/error.hpp"

namespace tercet {

struct Interval {
  double low = 0;
  double high = 1;
};

namespace detail {

/// The z for which a normal variable lies within z deviations with that probability.
inline double normal_half_width(double confidence) {
  if (std::isnan(confidence) || confidence <= 0 || confidence >= 1)
    fail("confidence is " + std::to_string(confidence) + "; give a share between 0 and 1");
  double low = 0;
  double high = 10;
  for (int step = 0; step < 60; ++step) {
    const double middle = (low + high) / 2;
    (std::erf(middle / std::numbers::sqrt2) < confidence ? low : high) = middle;
  }
  return low;
}

}  // namespace detail

/// Wilson's score interval for `hits` out of `trials` independent trials.
inline Interval wilson_interval(std::uint64_t hits, std::uint64_t trials,
                                double confidence = 0.95) {
  const double z = detail::normal_half_width(confidence);
  if (hits > trials)
    detail::fail(std::to_string(hits) + " hits in only " + std::to_string(trials) + " trials");
  if (trials == 0) return {};
  const auto n = static_cast<double>(trials);
  const auto k = static_cast<double>(hits);
  const double center = (k + (z * z / 2)) / (n + (z * z));
  const double half = z * std::sqrt((k * (n - k) / n) + (z * z / 4)) / (n + (z * z));
  return {.low = hits == 0 ? 0 : std::max(0.0, center - half),
          .high = hits == trials ? 1 : std::min(1.0, center + half)};
}

}  // namespace tercet
