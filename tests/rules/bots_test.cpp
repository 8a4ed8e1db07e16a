// Bots and playtests.
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/helpers.hpp"

namespace tercet::rules::testing {
namespace {

TEST(Bots, FollowHintsOrLookAhead) {
  const Match match = little_match(R"(move choose_one(k in 1..5) { require n == 0; n = k }
    move finish { require n == 2; win }
    solver { prefer choose_one by k })");
  EXPECT_EQ(bot_move(match, 0, Bot::greedy)->text, "choose_one 5");
  EXPECT_EQ(bot_move(match, 0, Bot::lookahead)->text, "choose_one 2");
  EXPECT_FALSE(bot_move(little_match("move go { require false }")));
  EXPECT_EQ(bot_named("random"), Bot::random);
  EXPECT_TRUE(fails_with("bot is 'clever', which is not one of random",
                         [] { return bot_named("clever"); }));
}

TEST(Bots, DoNotPeek) {
  const std::string guess = "move take(c in pile[1]) { if c.rank == 4 { win } else { lose } }";
  const Match one = little_match(guess, "pile: [4R] [1R] [2R]\ndeck: ...");
  const Match other = little_match(guess, "pile: [1R] [2R] [4R]\ndeck: ...");
  for (std::uint64_t seed = 0; seed < 5; ++seed)
    EXPECT_TRUE(bot_move(one, 1, Bot::lookahead, seed) == bot_move(other, 1, Bot::lookahead, seed));
}

TEST(Playtest, ReportsWinsBySeatLengthAndRulesThatNeverFired) {
  const Rules rules = compile(little(R"(players 2
    move go { deal 1 from deck to pile[1]; end turn }
    move never { require n > 0 }
    rule unused: on n changes {}
    win p when deck.size == 3 and p == 2
    score p = p * deck.size)"));
  const Playtest report = playtest(rules, 10, 1);
  EXPECT_EQ(report.wins, (std::vector<std::uint64_t>{0, 10}));
  EXPECT_TRUE(report.won == 10 && report.mean_length == 5 && report.lengths.at(5) == 10 &&
              report.firings[0] == 50);
  EXPECT_EQ(report.mean_scores, (std::vector<double>{3, 6}));
  EXPECT_EQ(report.never_fired, (Texts{"never", "unused"}));
  EXPECT_EQ(playtest(rules, 10, 1, {.max_moves = 4}).unfinished, 10U);
}

TEST(Playtest, FindsAMoveThatDependsOnAHiddenCard) {
  const Rules rules =
      compile(little("on start { shuffle deck; hide deck }\nmove quit { end match }\n"
                     "move cheat { require deck.top.odd; win }"));
  EXPECT_EQ(playtest(rules, 20, 1).leaks, Texts{"cheat"});
}

TEST(Playtest, PlaysEveryShippedGameTheSameOnAnyNumberOfThreads) {
  for (const std::string name : shipped_names) {
    const Rules rules = shipped(name);
    const Playtest one = playtest(rules, 4, 3, {.max_moves = 100}, {.threads = 1});
    const Playtest many = playtest(rules, 4, 3, {.max_moves = 100}, {.threads = 3});
    EXPECT_TRUE(one.firings == many.firings && one.wins == many.wins && one.mean_length > 1)
        << name;
    EXPECT_EQ(one.leaks, Texts{}) << name;
  }
}

}  // namespace
}  // namespace tercet::rules::testing
