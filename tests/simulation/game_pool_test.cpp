#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include "tercet/simulation/play.hpp"
#include "tercet/simulation/simulate.hpp"

namespace tercet::testing {
namespace {

// Other tests hold the scalar games against Game.
constexpr Backend one_at_a_time = Backend::scalar;

void expect_as_one_at_a_time(std::uint64_t games, SimulationOptions options) {
  options.by_deck = options.by_kind = options.by_largest_table = true;
  EXPECT_EQ(simulate(games, options), simulate(games, options, {.backend = one_at_a_time}))
      << options.variant.name() << ", " << options.policy.name() << ", table "
      << options.table_size.value_or(0);
}

TEST(GamePool, PlaysMoreGamesThanItHasSeats) {
  for (const Variant variant : {Variant(Junior{}), Variant(QuadsChain{}), Variant(Ghost{})}) {
    for (const Policy& policy : {Policy::first(), Policy::random(), Policy::most_similar()})
      expect_as_one_at_a_time(
          301, {.policy = policy, .seed = 1, .start = 0xFFFFFF9C, .variant = variant});
  }
}

// The large tables outgrow the lanes, or have more claims than a byte counts.
TEST(GamePool, PlaysEveryVariantAtEveryTableSize) {
  const Policy policies[]{Policy::first(), Policy::random(), Policy::most_similar()};
  for (const Variant variant : variants) {
    const auto equation = detail::equation_of(variant);
    if (!equation) continue;
    for (const Policy& policy : policies)
      expect_as_one_at_a_time(35, {.policy = policy, .seed = 2, .variant = variant});
    const std::size_t largest =
        std::min(detail::largest_planned_table(*equation), variant.deck_size());
    for (std::size_t size = variant.claim_size(); size <= largest; ++size) {
      expect_as_one_at_a_time(1, {.policy = policies[size % 3],
                                  .seed = size,
                                  .variant = variant,
                                  .table_size = size,
                                  .by_sets = size % 2 == 0});
    }
  }
}

// lane_games_test.cpp says what is special about these games.
TEST(GamePool, DrawsAgainWhereAPolicyRejectsAWord) {
  int rejections = 0;
  const Policy watched("watched", [&](const Turn& turn) {
    const std::uint64_t before = turn.random.position();
    const std::size_t choice = Policy::random()(turn);
    rejections += turn.random.position() > before + 1 ? 1 : 0;
    return choice;
  });
  for (const std::uint64_t game : {1395628308ULL, 3855322341ULL, 4521859397ULL, 5503727281ULL}) {
    for (const Variant variant : {Variant(Chain{}), Variant(Ultra{})}) {
      simulate(1, {.policy = watched, .seed = 1, .start = game, .variant = variant},
               {.threads = 1});
      expect_as_one_at_a_time(1, {.seed = 1, .start = game, .variant = variant, .by_sets = true});
    }
  }
  EXPECT_GT(rejections, 2);
}

TEST(GamePool, LogsAChainWhoseTableOutgrowsTheLanes) {
  // After the SET 0, 1, 2, no two of the 39 cards that come next make a SET with one of it.
  std::vector<std::uint8_t> deck;
  for (const bool early : {true, false}) {
    for (int index = 0; index < 81; ++index) {
      int leading = index / 3;
      while (leading >= 3) leading /= 3;
      if ((leading < 2) == early) deck.push_back(static_cast<std::uint8_t>(index));
    }
  }
  const auto played = [&](const Execution& execution) {
    const PlayedGames games = play_games(deck, 81, {.seed = 1, .variant = Chain{}}, execution);
    return std::tuple(games.largest_table, games.claims, games.leftovers, games.cards_left);
  };
  EXPECT_EQ(played({}), played({.backend = one_at_a_time}));
  EXPECT_GT(std::get<0>(played({}))[0], 39);
}

TEST(GamePool, Stops) {
  const Execution stop{.progress = [](Progress) { return false; }};
  EXPECT_THROW(simulate(UINT64_MAX, {.variant = Mega{}}, stop), Stopped);
}

}  // namespace
}  // namespace tercet::testing
