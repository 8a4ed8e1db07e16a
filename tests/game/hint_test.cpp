#include "tercet/game/hint.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "game/helpers.hpp"
#include "tercet/game/game.hpp"

namespace tercet::testing {
namespace {

bool fits(const Claim& set, const Hint& hint, Level level) {
  if (hint.kind == Hint::Kind::cards)
    return std::ranges::all_of(hint.cards, [&](AnyCard card) { return set.contains(card); });
  if (hint.attribute) {
    const auto has_value = [&](AnyCard card) { return card.digit(*hint.attribute) == hint.value; };
    return counts_at(level, *hint.attribute) && std::ranges::all_of(set, has_value);
  }
  return std::ranges::all_of(
      std::array{Attribute::number, Attribute::color, Attribute::shading, Attribute::shape},
      [&](Attribute a) { return !counts_at(level, a) || set[0].digit(a) != set[1].digit(a); });
}

TEST(Hint, BothAreTrueOfOneSetAndAThirdIsFree) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const auto level = static_cast<Level>(seed % 4);
    const int multiplier = static_cast<int>(seed % 4) + 1;
    Game game({.level = level, .dealing = Dealing::automatic, .seed = seed});
    EXPECT_EQ(game.hint_cost(), multiplier);
    const Hint first = game.hint();
    const Hint second = game.hint();
    const Hint again = game.hint();
    EXPECT_EQ(first.kind, Hint::Kind::fact);
    EXPECT_EQ(second.cards.size(), 2U);
    EXPECT_EQ(again.cards, second.cards);
    EXPECT_EQ((std::array{first.cost, second.cost, again.cost}),
              (std::array{multiplier, 2 * multiplier, 0}));
    EXPECT_EQ(game.players()[0], (Player{.score = -3 * multiplier, .hints = 2}));
    EXPECT_TRUE(std::ranges::any_of(game.claims(), [&](const Claim& set) {
      return fits(set, first, level) && fits(set, second, level);
    }));
    EXPECT_EQ(game.claim(game.claims().back()).points, 3 * multiplier);
    EXPECT_EQ(game.hint_cost(), multiplier);
  }
}

TEST(Hint, IsFreeWhenThereIsNoSet) {
  Game game(cards_of(free_twelve + " 3333"));
  const Hint hint = game.hint();
  EXPECT_EQ(hint.kind, Hint::Kind::no_claim);
  EXPECT_EQ(hint.text, "No SET here");
  EXPECT_EQ(game.players()[0], Player{});
  EXPECT_TRUE(game.moves().empty());
}

TEST(Hint, StaysWithItsSetWhenMoreAreDealt) {
  Game game(cards_of("2222 1111 1112 1113 3333"), {.table_size = 4, .dealing = Dealing::any_time});
  EXPECT_EQ(game.hint().text, "There is a SET whose cards are all ones");
  game.deal();
  EXPECT_EQ(game.hint().cards, Claim(cards_of("1111 1112")));
}

TEST(Hint, ShowsOneMoreCardInAVariant) {
  for (const Variant variant : variants) {
    if (variant.has_levels()) continue;
    Game game({.variant = variant, .dealing = Dealing::automatic, .seed = 2});
    advance(game);
    for (std::size_t shown = 1; shown < game.claims(1).front().size(); ++shown) {
      const Hint hint = game.hint();
      EXPECT_EQ(hint.cards.size(), shown);
      EXPECT_EQ(hint.cost, 1);
      EXPECT_TRUE(fits(game.claims(1).front(), hint, Level::expert));
    }
    EXPECT_EQ(game.hint().cost, 0);
  }
}

}  // namespace
}  // namespace tercet::testing
