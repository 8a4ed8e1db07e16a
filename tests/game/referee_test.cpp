#include "tercet/game/referee.hpp"

#include <gtest/gtest.h>

#include <optional>

namespace tercet::testing {
namespace {

TEST(Referee, GivesTheTableToTheFirstToBuzzForEightSeconds) {
  Referee referee{.pace = pace_named("race")};
  EXPECT_FALSE(referee.allows_hints());
  EXPECT_EQ(referee.claimant(), std::nullopt);
  EXPECT_TRUE(referee.press(2, 1'000));
  EXPECT_FALSE(referee.press(1, 1'001));
  EXPECT_EQ(referee.keep_time(8'999), std::nullopt);
  EXPECT_EQ(referee.claimant(), 2U);
  EXPECT_EQ(referee.keep_time(9'000), 2U);
  EXPECT_EQ(referee.claimant(), std::nullopt);
  EXPECT_TRUE(referee.press(1, 9'000));
  referee.release();
  EXPECT_EQ(referee.keep_time(99'000), std::nullopt);
  EXPECT_FALSE(referee.is_out_of_time(1e12));
}

TEST(Referee, EndsATimedGameAtThreeMinutesHoweverLateItIsAsked) {
  Referee referee{.pace = Pace::timed};
  EXPECT_TRUE(referee.allows_hints());
  EXPECT_FALSE(referee.press(1, 0));
  EXPECT_EQ(referee.claimant(), 0U);
  EXPECT_FALSE(referee.is_out_of_time(179'999));
  EXPECT_TRUE(referee.is_out_of_time(180'000));
  EXPECT_EQ(referee.time_taken(200'000), 180'000);
  EXPECT_EQ(Referee{}.time_taken(200'000), 200'000);
}

}  // namespace
}  // namespace tercet::testing
