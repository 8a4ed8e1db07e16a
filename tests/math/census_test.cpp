#include "tercet/math/census.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include "expect_error.hpp"
#include "rulebook.hpp"
#include "tercet/core.hpp"

namespace tercet::testing {
namespace {

void add_boards(std::vector<ExactCount>& counts, std::size_t sets, std::uint64_t boards) {
  if (counts.size() <= sets) counts.resize(sets + 1);
  counts[sets] += boards;
}

template <int N>
void visit_every_board(BasicBoard<N> board, int next, int left, std::vector<ExactCount>& counts) {
  if (left == 0) return add_boards(counts, rulebook_sets(board).size(), 1);
  for (int card = next; card + left <= BasicCard<N>::deck_size; ++card) {
    BasicBoard<N> larger = board;
    larger.push_back(BasicCard<N>{card});
    visit_every_board(larger, card + 1, left - 1, counts);
  }
}

template <int N>
void expect_census(int cards, const std::vector<ExactCount>& expected) {
  const auto found = census<N>(cards);
  EXPECT_EQ(found.boards, expected) << cards << " cards of " << N << " attributes";
  EXPECT_EQ(found.richest_board.size(), static_cast<std::size_t>(cards));
  EXPECT_EQ(rulebook_sets(found.richest_board).size(), found.most_sets());
}

template <int N>
void expect_census_of_every_board(int cards) {
  std::vector<ExactCount> counts;
  visit_every_board<N>({}, 0, cards, counts);
  expect_census<N>(cards, counts);
}

// Classes share nothing with the sum over piles but the canonical form, which has its own oracle.
template <int N>
void expect_census_of_classes(int cards) {
  std::vector<ExactCount> counts;
  for (const auto& each : board_classes<N>(cards))
    add_boards(counts, count_sets(BasicBoard<N>(each.cards)), each.size());
  expect_census<N>(cards, counts);
}

TEST(Census, AgreesWithBruteForce) {
  for (int cards = 0; cards <= 3; ++cards) expect_census_of_every_board<1>(cards);
  for (int cards = 0; cards <= 9; ++cards) expect_census_of_every_board<2>(cards);
  for (const int cards : {0, 4, 5, 25}) expect_census_of_every_board<3>(cards);
  for (const int cards : {0, 1, 2, 3, 80, 81}) expect_census_of_every_board<4>(cards);
}

TEST(Census, AgreesWithASumOverClasses) {
  for (int cards = 0; cards <= 27; ++cards) expect_census_of_classes<3>(cards);
  for (const int cards : {6, 9, 10, 11, 12, 72}) expect_census_of_classes<4>(cards);
}

// OEIS A380167.
TEST(Census, FindsThePublishedMaximaAtThreeAttributes) {
  int cards = 3;
  for (const int most : {1,  1,  2,  3,  5,  8,  12, 12, 13, 14, 16,  19, 23,
                         26, 30, 36, 41, 47, 54, 62, 71, 81, 92, 104, 117})
    EXPECT_EQ(census<3>(cards++).most_sets(), static_cast<std::size_t>(most));
}

// The count with no SET is what the others leave of the total, so Knuth's numbers check them all.
TEST(Census, LeavesKnuthsNumberWithNoSet) {
  int cards = 13;
  for (const std::uint64_t knuth :
       std::array<std::uint64_t, 7>{3764369026080, 4217827554720, 2970003246912, 1141342138404,
                                    176310866160, 6482268000, 13646880}) {
    const Census found = census(cards++);
    EXPECT_EQ(found.boards[0], knuth);
    EXPECT_EQ(rulebook_sets(found.richest_board).size(), found.most_sets());
  }
}

TEST(Census, MomentCheckCatchesMovedBoards) {
  const auto boards = census(12).boards;
  EXPECT_TRUE(detail::has_exact_moments(boards, 12, 4));
  auto same_mean = boards;
  same_mean[2] += 1;
  same_mean[3] -= 2;
  same_mean[4] += 1;
  EXPECT_FALSE(detail::has_exact_moments(same_mean, 12, 4));
  auto same_pairs = boards;
  same_pairs[0] += 1;
  same_pairs[1] -= 1;
  EXPECT_FALSE(detail::has_exact_moments(same_pairs, 12, 4));
}

TEST(Census, GivesProbabilitiesInLowestTerms) {
  EXPECT_EQ(to_string(census(3).probability(1)), "1/79");
  EXPECT_EQ(to_string(census(3).probability(2)), "0/1");
  EXPECT_EQ(to_string(census(2).probability(0)), "1/1");
  EXPECT_NEAR(census(12).probability(0).to_double(), 0.0323, 0.0001);
}

TEST(Census, IsTheSameOnAnyNumberOfThreads) {
  const Census alone = census(15, {.threads = 1});
  const Census shared = census(15, {.threads = 5});
  EXPECT_EQ(alone.boards, shared.boards);
  EXPECT_EQ(alone.richest_board, shared.richest_board);
}

TEST(Census, RefusesSizesPastTheLimit) {
  EXPECT_TRUE(fails_with("give 0 to 27 cards, or 54 to 81", [] { return census(28); }));
  EXPECT_TRUE(fails_with("too long", [] { return census(53); }));
  EXPECT_TRUE(fails_with("0 to 9 cards, not 10", [] { return census<2>(10); }));
}

TEST(Census, ReportsProgressAndStopsOnRequest) {
  Progress last;
  const auto keep = [&](Progress now) {
    last = now;
    return true;
  };
  EXPECT_EQ(census(12, {.progress = keep}).most_sets(), 14U);
  EXPECT_GT(last.total, 0U);
  EXPECT_EQ(last.done, last.total);
  EXPECT_THROW(census(27, {.progress = [](Progress) { return false; }}), Stopped);
}

TEST(ExactCount, WorksPastSixtyFourBits) {
  constexpr ExactCount middle = detail::binomial(81, 40);
  static_assert(middle == detail::binomial(80, 39) + detail::binomial(80, 40));
  static_assert(middle - detail::binomial(80, 39) == detail::binomial(80, 40));
  static_assert(middle > UINT64_MAX && ExactCount(UINT64_MAX) > 1);
  EXPECT_EQ(to_string(middle), "212392290424395860814420");
  EXPECT_DOUBLE_EQ(middle.to_double(), 2.12392290424395860814420e23);
  EXPECT_EQ(to_string(ExactCount{}), "0");
  EXPECT_TRUE(fails_with("2^128", [&] { return middle * UINT32_MAX * UINT32_MAX; }));
  EXPECT_TRUE(fails_with("2^128", [&] { return ExactCount{1} - middle; }));
  EXPECT_TRUE(fails_with("by 0", [&] { return middle / 0; }));
}

TEST(ExactCount, TakesOperandsOfAnyWidth) {
  constexpr std::uint64_t wide = std::uint64_t{1} << 32;
  static_assert(ExactCount{7} * wide == 7 * wide);
  static_assert(ExactCount{10'000'000'000} / 5'000'000'000 == 2);
  static_assert(ExactCount{19'000'000'000} % 10'000'000'000 == 9'000'000'000U);
  static_assert(std::is_same_v<decltype(ExactCount{} % 10), std::uint32_t>);
  constexpr ExactCount square = ExactCount{UINT64_MAX} * UINT64_MAX;
  static_assert(square.high() == UINT64_MAX - 1 && square.low() == 1);
  EXPECT_EQ(to_string(ExactCount{3} * 1e22), "30000000000000000000000");
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    const auto draw = [&] { return (std::uint64_t{random()} * random() >> random.below(64)) + 1; };
    const ExactCount divisor = ExactCount{draw()} * (1 + random.below(1U << (i % 32)));
    const std::uint64_t times = draw() >> (i % 32);
    const ExactCount rest = (divisor - 1) / draw();
    EXPECT_EQ(((divisor * times) + rest) / divisor, times);
    EXPECT_EQ(((divisor * times) + rest) % divisor, rest);
  }
  EXPECT_EQ(square / (square - 1), 1);
  EXPECT_TRUE(fails_with("2^128", [&] { return square * wide; }));
}

TEST(ExactCount, RefusesWhatIsNoCount) {
  EXPECT_TRUE(fails_with("from 0", [] { return ExactCount{7} * -1; }));
  EXPECT_TRUE(fails_with("from 0", [] { return ExactCount{7} + -1; }));
  EXPECT_TRUE(fails_with("from 0", [] { return ExactCount{7} / 1e40; }));
  EXPECT_TRUE(fails_with("whole", [] { return ExactCount{8} * 0.5; }));
}

}  // namespace
}  // namespace tercet::testing
