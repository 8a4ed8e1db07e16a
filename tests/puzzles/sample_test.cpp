#include "tercet/puzzles/sample.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <vector>

#include "expect_error.hpp"
#include "rulebook.hpp"

namespace tercet::testing {
namespace {

using Sizes = std::vector<std::size_t>;

/// Making a Board refuses a repeated card.
Board hand_at(const Hands& hands, std::size_t row) {
  Board hand;
  for (std::size_t i = 0; i < hands.size; ++i)
    hand.push_back(Card{hands.indices.at((row * hands.size) + i)});
  return hand;
}

void expect_sound(std::size_t size, const Sizes& splits) {
  std::set<std::set<Card>> seen;
  const std::vector<Hands> data_set = sample_hands(size, splits, 7);
  ASSERT_EQ(data_set.size(), splits.size());
  for (std::size_t split = 0; split < splits.size(); ++split) {
    const Hands& hands = data_set[split];
    ASSERT_EQ(hands.labels.size(), splits[split]);
    EXPECT_EQ(static_cast<std::size_t>(std::ranges::count(hands.labels, 1)), splits[split] / 2);
    for (std::size_t row = 0; row < hands.labels.size(); ++row) {
      const Board hand = hand_at(hands, row);
      ASSERT_EQ(hands.labels[row] == 1, !rulebook_sets(hand).empty());
      ASSERT_TRUE(seen.emplace(hand.begin(), hand.end()).second);
    }
  }
}

TEST(SampleHands, AreBalancedTrulyLabelledAndNeverRepeatACardOrAHand) {
  expect_sound(3, {1600, 0, 560});  // every SET there is
  expect_sound(5, {501, 100});
  expect_sound(12, {100, 51});
  expect_sound(15, {10});
  expect_sound(20, {4, 2});
}

TEST(SampleHands, NoCardOrPositionGivesTheLabelAway) {
  constexpr std::size_t rows = 16200;
  const Hands hands = sample_hands(5, Sizes{rows}, 3).front();
  std::array<int, 81> first_cards{};  // with a SET, less without
  int opens_with_set = 0;
  for (std::size_t row = 0; row < rows; ++row) {
    const Board hand = hand_at(hands, row);
    first_cards.at(static_cast<std::size_t>(hand[0].index())) += hands.labels[row] == 1 ? 1 : -1;
    opens_with_set += is_set(hand[0], hand[1], hand[2]) ? 1 : 0;
  }
  for (const int excess : first_cards) EXPECT_LT(std::abs(excess), 60);  // sigma is 14
  EXPECT_NEAR(opens_with_set, 8100 * 1.02 / 10, 120);  // one triple in ten; sigma is 27
}

TEST(SampleHands, SeedsArePinnedAndLaterSplitsChangeNothing) {
  const Hands hands = sample_hands(3, Sizes{2}, 1).front();
  EXPECT_EQ(hands.indices, (std::vector<std::uint8_t>{49, 34, 38, 42, 77, 1}));
  EXPECT_EQ(sample_hands(3, Sizes{2, 10}, 1).front().indices, hands.indices);
}

TEST(SampleHands, RefusesWhatCannotBeBalanced) {
  EXPECT_TRUE(fails_with("3 to 20", [] { return sample_hands(2, Sizes{2}, 0); }));
  EXPECT_TRUE(fails_with("3 to 20", [] { return sample_hands(21, Sizes{2}, 0); }));
  EXPECT_TRUE(fails_with("only 1080 hands", [] { return sample_hands(3, Sizes{2000, 162}, 0); }));
  EXPECT_TRUE(fails_with("at most 4000000", [] { return sample_hands(6, Sizes{2, SIZE_MAX}, 0); }));
}

}  // namespace
}  // namespace tercet::testing
