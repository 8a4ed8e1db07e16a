#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "tercet/game/built_in_variants.hpp"
#include "tercet/game/detail/try_all.hpp"

namespace tercet::testing {
namespace {

/// On tables of every size up to `largest`, both dealt and of the lowest cards, which are dense.
template <class Rules, std::size_t Links = 0>
void expect_what_trying_all_finds(std::size_t largest) {
  const Variant variant = Rules{};
  std::size_t met = 0;
  for (std::size_t round = 0; round <= (2 * largest) + 1; ++round) {
    const Cards dealt = variant.deck(5, round);
    Cards deck = round % 2 == 0 ? dealt : detail::in_order({dealt.begin(), dealt.end()});
    const Context context{.previous = Links > 0 ? variant.find_claims(deck, {}, 1)[0] : Claim{}};
    deck.remove(context.previous);
    const Cards table = std::span(deck.begin(), round / 2);
    std::vector<Claim> expected;
    detail::ClaimSink sink{.kept = &expected};
    if constexpr (Links > 0) {
      detail::try_all_linked<Rules, Links>(detail::TableOf<Rules>(table), context, sink);
    } else {
      detail::try_all<Rules, detail::largest_claim_of<Rules>()>(detail::TableOf<Rules>(table),
                                                                context, sink);
    }
    ASSERT_EQ(variant.find_claims(table, context), expected) << variant.name() << ' ' << round;
    ASSERT_EQ(variant.count_claims(table, context), expected.size()) << variant.name() << round;
    met += expected.size();
    if (expected.size() > 2) expected.resize(2);
    ASSERT_EQ(variant.find_claims(table, context, 2), expected) << variant.name() << ' ' << round;
  }
  EXPECT_GT(met, 50U) << variant.name();
}

TEST(Finders, AgreeWithTryingAllChoices) {
  expect_what_trying_all_finds<Standard>(30);
  expect_what_trying_all_finds<Junior>(27);
  expect_what_trying_all_finds<Mega>(35);
  expect_what_trying_all_finds<Ultra>(20);
  expect_what_trying_all_finds<Ghost>(14);
  expect_what_trying_all_finds<Quads>(20);
  expect_what_trying_all_finds<Quads256>(20);
  expect_what_trying_all_finds<ProSet>(14);
  expect_what_trying_all_finds<Chain, 1>(30);
  expect_what_trying_all_finds<UltraChain, 2>(30);
  expect_what_trying_all_finds<QuadsChain, 2>(30);
}

TEST(Finders, SearchWholeDecks) {
  // Any two cards fix a SET, any three a quad, and each card is the third of 40 pairs.
  const std::pair<Variant, std::size_t> totals[]{{Standard{}, 81 * 80 / 6},
                                                 {Mega{}, 243 * 242 / 6},
                                                 {Ultra{}, 81 * (40 * 39 / 2)},
                                                 {Quads{}, 64 * 63 * 62 / 24},
                                                 {Quads256{}, 256 * 255 * 254 / 24}};
  for (const auto& [variant, total] : totals) {
    EXPECT_EQ(variant.count_claims(variant.deck(1)), total) << variant.name();
    EXPECT_EQ(variant.find_claims(variant.deck(1)).size(), total) << variant.name();
  }
}

}  // namespace
}  // namespace tercet::testing
