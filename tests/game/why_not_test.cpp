#include <gtest/gtest.h>

#include <cstddef>
#include <optional>
#include <string>

#include "game/helpers.hpp"
#include "tercet/game/game.hpp"
#include "tercet/game/read_claim.hpp"
#include "tercet/support/random.hpp"

namespace tercet::testing {
namespace {

template <class Act>
std::optional<std::string> refusal_in(const Act& act) {
  try {
    act();
  } catch (const MoveError& error) {
    return error.what();
  }
  return std::nullopt;
}

TEST(WhyNot, ForetellsWhatAMoveWouldThrow) {
  for (const Way way : {Way::normal, Way::find_all, Way::memory}) {
    Game game({.players = 2, .seed = 1, .way = way, .goal = 3});
    Random random(7);
    std::size_t refused = 0;
    for (int move = 0; move < 300; ++move) {
      const std::size_t player = random() % 3;
      const std::size_t slot = random() % 24;
      const auto against_turn = game.why_not_turn(slot, player);
      EXPECT_EQ(refusal_in([&] { game.turn(slot, player); }), against_turn);

      Claim cards = random() % 2 == 0 ? game.face_up() : Claim{};
      for (const auto size = 2 + (random() % 3); cards.size() < size;)
        cards.push_back(game.deck()[random() % 24]);
      if (move % 20 == 19 && game.has_claim()) cards = game.claims(1).front();
      const auto against_claim = game.why_not(cards, player);
      EXPECT_EQ(refusal_in([&] { game.claim(cards, player); }), against_claim);
      refused += against_claim ? 1U : 0U;
    }
    EXPECT_GT(refused, 0U);
    EXPECT_LT(refused, 300U);
  }
}

TEST(WhyNot, RefusesOnlyAWrongGuessPastTheLimit) {
  Game game(cards_of("1111 1112 1113 1121"));
  const Claim wrong = cards_of("1111 1112 1121");
  for (int guess = 0; guess < max_wrong_guesses; ++guess) game.claim(wrong);
  EXPECT_EQ(game.why_not(wrong), "a player may make at most 10000 wrong guesses");
  EXPECT_EQ(game.why_not(cards_of("1111 1112 1113")), std::nullopt);
}

TEST(ReadClaim, TakesCodesAndNothingElse) {
  EXPECT_EQ(read_claim(" 1111,2222\t1111\r\n"), Claim(cards_of("1111 2222 1111")));
  EXPECT_EQ(read_claim("135 6", decks::proset), Claim(cards_of("135 6", decks::proset)));
  EXPECT_EQ(read_claim(""), Claim{});
  for (const char* text : {"hello", "1114", "111", "01111", "-1111", "1111x", "11111111111111111",
                           "\xFF", "1111 1111 1111 1111 1111 1111 1111 1111 1111"})
    EXPECT_EQ(read_claim(text), std::nullopt) << text;
}

}  // namespace
}  // namespace tercet::testing
