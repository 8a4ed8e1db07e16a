#include "tercet/support/interval.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "expect_error.hpp"

namespace tercet::testing {
namespace {

TEST(WilsonInterval, EndsWhereTheScoreTestDoes) {
  const Interval interval = wilson_interval(81, 263);
  for (const double end : {interval.low, interval.high}) {
    const double deviations = std::abs((81.0 / 263) - end) / std::sqrt(end * (1 - end) / 263);
    EXPECT_NEAR(deviations, 1.959964, 1e-6);
  }
  EXPECT_LT(interval.low, interval.high);
  EXPECT_LT(wilson_interval(81, 263, 0.99).low, interval.low);
}

TEST(WilsonInterval, ReachesTheEndsOnlyWithNoneOrAll) {
  EXPECT_EQ(wilson_interval(0, 20).low, 0);
  EXPECT_GT(wilson_interval(1, 20).low, 0);
  EXPECT_EQ(wilson_interval(20, 20).high, 1);
  EXPECT_EQ(wilson_interval(0, 0).high, 1);
}

TEST(WilsonInterval, RefusesNonsense) {
  EXPECT_TRUE(fails_with("3 hits in only 2", [] { return wilson_interval(3, 2); }));
  EXPECT_TRUE(fails_with("confidence", [] { return wilson_interval(1, 2, 95); }));
  EXPECT_TRUE(fails_with("confidence", [] { return wilson_interval(1, 2, std::nan("")); }));
}

}  // namespace
}  // namespace tercet::testing
