#include "tercet/batch/deal.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "expect_error.hpp"

namespace tercet::testing {
namespace {

void expect_rows_are_single_deals(std::size_t count, std::size_t size, std::uint64_t start) {
  constexpr std::uint64_t seed = 0xFEDCBA9876543210;
  std::vector<std::uint8_t> expected;
  for (std::size_t b = 0; b < count; ++b)
    for (const Card card : deal_board(size, seed, start + b))
      expected.push_back(static_cast<std::uint8_t>(card.index()));
  for (const Backend backend : backends()) {
    std::vector<std::uint8_t> boards(count * size);
    deal(boards, size, seed, start, {.threads = 3, .backend = backend});
    ASSERT_TRUE(boards == expected) << name_of(backend) << ", " << size << " cards";
  }
}

TEST(BatchDeal, MatchesSingleDealsAtEverySize) {
  for (std::size_t size = 0; size <= 81; ++size) expect_rows_are_single_deals(67, size, size);
}

TEST(BatchDeal, MatchesWhereTheShuffleRejectsAWord) {
  int rejections = 0;
  for (std::uint64_t game = 0; game < 10'000; ++game) {
    Random random(0xFEDCBA9876543210, game);
    random.shuffle(full_deck());
    rejections += random.position() > 27;
  }
  ASSERT_GT(rejections, 0);
  expect_rows_are_single_deals(10'000, 81, 0);
}

TEST(BatchDeal, CountsBoardsPast32BitsAndUpTo64) {
  expect_rows_are_single_deals(100, 12, (std::uint64_t{1} << 32) - 50);
  expect_rows_are_single_deals(3, 12, UINT64_MAX - 2);
  std::vector<std::uint8_t> boards(24);
  EXPECT_TRUE(fails_with("2^64", [&] { deal(boards, 12, 1, UINT64_MAX); }));
  EXPECT_TRUE(fails_with("whole number", [&] { deal(boards, 5, 1); }));
}

}  // namespace
}  // namespace tercet::testing
