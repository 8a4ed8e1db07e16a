#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "tercet/game/game.hpp"
#include "tercet/game/record.hpp"

namespace tercet {
namespace {

Game begun(Variant variant) {
  Game game({.variant = variant,
             .gaps = Gaps::in_place,
             .dealing = Dealing::automatic,
             .seed = 7,
             .game = 2});
  game.claim(game.claims(1).front());
  game.claim(game.claims(1).front());
  game.hint();
  return game;
}

TEST(Reshuffled, KeepsAllThatIsKnownAndNothingOfTheOrder) {
  for (const Variant variant : variants) {
    const Game game = begun(variant);
    const Cards unseen = game.unseen();
    EXPECT_EQ(unseen.size(), game.cards_in_deck());
    EXPECT_TRUE(std::is_sorted(unseen.begin(), unseen.end()));

    const Game copy = game.reshuffled(1);
    EXPECT_EQ(copy.table(), game.table());
    EXPECT_EQ(copy.unseen(), unseen);
    EXPECT_EQ(copy.hint_cost(), game.hint_cost());
    EXPECT_EQ(copy.players()[0], game.players()[0]);
    EXPECT_NE(copy.deck(), game.deck());
    EXPECT_NE(copy.deck(), game.reshuffled(1, 1).deck());
    EXPECT_EQ(copy.reshuffled(2), game.reshuffled(2));
  }
}

TEST(Reshuffled, ReplaysAndUndoes) {
  for (const Variant variant : variants) {
    const Game start = begun(variant).reshuffled();
    Game game = start;
    game.claim(game.claims(1).front());
    const Game replayed = read_record(write_record(game));
    EXPECT_EQ(replayed, game);
    EXPECT_EQ(replayed.table(), game.table());
    game.undo();
    EXPECT_EQ(game, start);
  }
}

TEST(Reshuffled, MakesEveryOrderAsLikely) {
  const Game game(Cards{Card(0), Card(1), Card(2), Card(9), Card(5), Card(7)}, {.table_size = 3});
  std::map<int, int> orders;
  Random random(1);
  for (int n = 0; n < 1200; ++n) {
    const Cards deck = game.reshuffled(random).deck();
    ++orders[(deck[3].index() * 10) + deck[4].index()];
  }
  EXPECT_EQ(orders.size(), 6U);
  for (const auto& [order, count] : orders) EXPECT_NEAR(count, 200, 50) << order;
}

}  // namespace
}  // namespace tercet
