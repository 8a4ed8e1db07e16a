#include "tercet/support/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <numeric>
#include <random>
#include <set>
#include <vector>

#include "expect_error.hpp"
#include "tercet/support/fresh_seed.hpp"

namespace tercet::testing {
namespace {

using Block = std::array<std::uint32_t, 4>;

static_assert(std::uniform_random_bit_generator<Random>);

// The known answers of Random123, by the authors of Philox.
static_assert(detail::philox({0, 0, 0, 0}, 0) ==
              Block{0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8});
static_assert(detail::philox({~0U, ~0U, ~0U, ~0U}, ~std::uint64_t{0}) ==
              Block{0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd});
static_assert(detail::philox({0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344},
                             0x299f31d0a4093822) ==
              Block{0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1});

TEST(Random, LaysOutItsCounterAsDocumented) {
  Random random(0x1122334455667788, 0xAABBCCDD00000005, Stream::puzzle);
  for (std::uint32_t block = 0; block < 3; ++block) {
    const Block words{random(), random(), random(), random()};
    EXPECT_EQ(words, detail::philox({block, 2, 5, 0xAABBCCDD}, 0x1122334455667788));
  }
  EXPECT_EQ(random.position(), 12U);
}

TEST(Random, DiscardsAsIfItDrew) {
  for (int before = 0; before < 6; ++before) {
    Random start(1, 2, Stream::policy);
    for (int i = 0; i < before; ++i) start();
    Random drawing = start;
    for (std::uint64_t words = 0; words < 14; ++words, drawing()) {
      Random skipping = start;
      skipping.discard(words);
      EXPECT_TRUE(skipping == drawing) << before << " then " << words;
    }
  }
}

TEST(Random, DrawsBelowABoundWithNoBias) {
  // Without rejection, a third of these values would come up twice as often as the rest.
  constexpr std::uint32_t bound = 3U << 30;
  Random random(1);
  std::array<int, 3> by_remainder{};
  for (int i = 0; i < 30'000; ++i) ++by_remainder.at(random.below(bound) % 3);
  for (const int count : by_remainder) EXPECT_NEAR(count, 10'000, 400);
  EXPECT_TRUE(fails_with("at least 1", [&] { return random.below(0); }));
}

TEST(Random, ShufflesIntoEveryOrderEquallyOften) {
  std::map<std::array<int, 5>, int> seen;
  for (std::uint64_t item = 0; item < 120'000; ++item) {
    std::array items{0, 1, 2, 3, 4};
    Random(7, item).shuffle(items);
    ++seen[items];
  }
  ASSERT_EQ(seen.size(), 120U);
  double chi_squared = 0;
  for (const auto& [order, count] : seen) chi_squared += (count - 1000) * (count - 1000) / 1000.0;
  EXPECT_LT(chi_squared, 186);  // Passed one time in 10,000, with 119 degrees of freedom.
}

TEST(Random, StopsAShuffleEarlyWithTheSameFirstItems) {
  for (const std::size_t size : {0U, 1U, 2U, 81U, 300U}) {
    std::vector<int> in_order(size);
    std::iota(in_order.begin(), in_order.end(), 0);
    auto whole = in_order;
    Random(3).shuffle(whole);
    EXPECT_TRUE(std::ranges::is_permutation(whole, in_order));
    for (std::size_t count = 0; count <= size; ++count) {
      auto part = in_order;
      Random(3).shuffle(part, count);
      EXPECT_TRUE(std::equal(part.data(), part.data() + count, whole.data())) << count;
    }
  }
}

TEST(FreshSeed, VariesAndFitsAJavaScriptNumber) {
  std::set<std::uint64_t> seeds;
  for (int i = 0; i < 20; ++i) seeds.insert(fresh_seed());
  EXPECT_EQ(seeds.size(), 20U);
  EXPECT_LT(*seeds.rbegin(), std::uint64_t{1} << 53);
}

}  // namespace
}  // namespace tercet::testing
