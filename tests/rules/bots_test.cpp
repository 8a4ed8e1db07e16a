// Bots and playtests.
#include <cstddef>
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
    for (const Bot bot : {Bot::lookahead, Bot::ismcts})
      EXPECT_TRUE(bot_move(one, 1, bot, seed) == bot_move(other, 1, bot, seed));
}

// What to call lies in the rival's hand, in a hidden card's field, or in the match's seed.
TEST(Bots, UseNoSecretOfAnotherSeat) {
  const std::string call =
      "\nmove call(k in 1..2) { require turn == 2; win if k == ANSWER then 1 else 2 }";
  for (const auto& [hiding, answer] : Cases{{"put hand[2].cards[k] on hand[2]", "hand[2].top.rank"},
                                            {"hand[2].bottom.rank = k", "card(\"1R\").rank"},
                                            {"n = 0", "random(1..2)"}}) {
    const Rules rules =
        compile(little(replaced("players 2\nzone hand[p in players]: seen by p\n"
                                "move hide_it(k in 1..2) { require turn == 1; HIDING; end turn }" +
                                    call,
                                {{"HIDING", hiding}, {"ANSWER", answer}})));
    const std::string layout = "hand: | 1R 2R\ndeck: ...\nplayer = 2";
    Match one(rules, {.seed = 1, .layout = layout});
    Match other(rules, {.seed = 2, .layout = layout});
    one.play("hide_it 1");
    other.play("hide_it 2");
    for (std::uint64_t seed = 0; seed < 4; ++seed)
      for (const Bot bot : {Bot::lookahead, Bot::ismcts})
        EXPECT_TRUE(bot_move(one, 1, bot, seed) == bot_move(other, 1, bot, seed)) << answer;
  }
}

// Played out by the hints, the trap always wins, since they have the rival miss the answer.
TEST(Bots, TheTreeSearchExpectsTheRivalsBestAnswer) {
  const Match match = little_match(R"(players 2
    move trap { require turn == 1; n = 1; end turn }
    move share { require turn == 1; win players }
    move answer(k in 1..3) { require turn == 2; if k == 1 { win 2 } else { win 1 } }
    solver { prefer answer by k; prefer trap by 1 })");
  EXPECT_EQ(bot_move(match, 1, Bot::ismcts)->text, "share");
}

const char* const roundabout = R"(move step(k in 0..1) { require n != k; n = k }
  move leave { require n == 1; win }
  solver { prefer step by 1 })";

TEST(Bots, LeaveACircleAfterTwoRounds) {
  Match match = little_match(roundabout);
  while (!match.is_over() && match.steps() < 100) match.play(*bot_move(match, 0, Bot::greedy));
  EXPECT_TRUE(match.outcome() == Outcome::won && match.steps() == 6);
  EXPECT_EQ(playtest(match.rules(), 3, 1).lengths.at(6), 3U);
}

TEST(Bots, MakeNoMoveAThirdTimeWhileAnotherIsFresh) {
  for (const Bot bot : {Bot::random, Bot::greedy, Bot::lookahead, Bot::ismcts}) {
    Match match = little_match("move stay(k in 1..2) { require n == 0 }\nmove quit { lose }");
    for (int step = 0; step < 4; ++step) match.play(step < 2 ? "stay 1" : "stay 2");
    for (std::uint64_t seed = 0; seed < 3; ++seed)
      EXPECT_EQ(bot_move(match, 0, bot, seed)->text, "quit") << name_of(bot);
  }
}

TEST(Bots, FillSpidersGapsAndDealRatherThanShuffleKings) {
  const std::string layout = R"(column: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S | KS QS JS TS
    stock: AS 9S 8S 7S 6S 5S 4S 3S 2S AS
    foundation: )" + joined(Texts(6, "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"), " | ");
  Match match(shipped("spider"), {.layout = layout});
  while (!match.is_over() && match.steps() < 120) match.play(*bot_move(match, 0, Bot::greedy));
  EXPECT_EQ(match.outcome(), Outcome::won);
}

TEST(Bots, LookThroughAStockThatCostsNothingAndThenGoBackForTheBestCard) {
  Match match = little_match(R"(zone stock: face down
    move turn { if stock.empty { deal all from pile[1] to stock } else { deal 1 from stock to pile[1] } }
    move take(c in pile[1].top) { n = c.rank; end match }
    score p = n
    solver { free turn; prefer take by 1 })",
                             "stock: 1B 2R 4R 3R\npile[2]: [...]");
  while (!match.is_over()) match.play(*bot_move(match));
  EXPECT_TRUE(match.history().back().move == "take 4R" && match.steps() == 8);
}

TEST(Bots, SearchAPatienceThatTheHintsAloneLose) {
  const Rules rules = shipped("freecell");
  EXPECT_EQ(playtest(rules, 3, 1, {.bot = Bot::greedy}).won, 0U);
  for (const Bot bot : {Bot::lookahead, Bot::ismcts})
    EXPECT_EQ(playtest(rules, 3, 1, {.bot = bot}).won, 3U) << name_of(bot);
}

// In half of the guesses, the gamble is the shortest way to a win.
TEST(Bots, DoNotTrustAWayThatOnlyOneGuessShows) {
  const Match match =
      little_match(R"(move gamble { require n == 0; if deck.top.odd { win } else { lose } }
    move walk { n += 1 }
    win when n == 3
    solver { prefer gamble by 1; estimate 3 - n })",
                   "deck: [...]");
  for (std::uint64_t seed = 0; seed < 8; ++seed)
    EXPECT_EQ(bot_move(match, 0, Bot::lookahead, seed)->text, "walk");
}

TEST(Bots, LeaveTheShortestWayToACardForOneThatWinsMoreOften) {
  const Match match = little_match(R"(move prepare { require n == 0; n = 1 }
    move look { require n < 2; reveal deck.top; if deck.top.odd or n == 1 { n = 2 } else { n = 3 } }
    move finish { require n == 2; win }
    solver { prefer look by 1; estimate count(c in deck: not c.visible) })",
                                   "deck: [...]");
  for (std::uint64_t seed = 0; seed < 4; ++seed)
    EXPECT_EQ(bot_move(match, 0, Bot::lookahead, seed)->text, "prepare");
}

TEST(Bots, ChooseAmongTensOfThousandsOfMovesAndStopWhenAsked) {
  const Match match = little_match(R"(move pick(a in 1..200, b in 1..100) { n = a * b }
    win when n < 0
    solver { prefer pick by 100 * a + b })");
  EXPECT_EQ(bot_move(match, 0, Bot::greedy)->text, "pick 200 100");
  for (const Bot bot : {Bot::lookahead, Bot::ismcts}) {
    int reports = 0;
    const auto stop = [&](Progress) { return ++reports < 0; };
    EXPECT_TRUE(bot_move(match, 0, bot, 0, {.progress = stop}) && reports == 1);
  }
}

TEST(Playtest, GivesUpAMatchThatFindsNoNewPosition) {
  const Playtest circle = playtest(compile(little("move go { n += 1 }")), 5, 1);
  EXPECT_TRUE(circle.stuck == 5 && circle.given_up == 5 && circle.mean_length == 100);
  const Playtest count = playtest(compile(little("move go { n += 1 }\nwin when n == 150")), 5, 1);
  EXPECT_TRUE(count.won == 5 && count.given_up == 0);
  const Playtest klondike = playtest(shipped("klondike"), 10, 1);
  EXPECT_TRUE(klondike.unfinished == 0 && klondike.won > 0 && klondike.given_up > 0);
}

TEST(Playtest, SeatsEachBotAndSaysHowItDid) {
  const Rules rules = compile(little(R"(players 3
    var said[p in players] = 0
    move say(k in 1..5) by p { said[p] = k; end turn }
    end when turn == 4
    score p = said[p]
    solver { prefer say by -k })"));
  std::vector<int> seats;
  const Entrant own("mine", [&](const View& view, const std::vector<Move>& moves) {
    seats.push_back(view.viewer);
    return moves.size() - 2;
  });
  PlaytestOptions options{.bots = {own, Bot::greedy, Bot::greedy}};
  EXPECT_EQ(playtest(rules, 3, 1, options).wins, (std::vector<std::uint64_t>{3, 0, 0}));
  options.rotate = true;
  const Playtest report = playtest(rules, 3, 1, options, {.threads = 3});
  EXPECT_EQ(seats, (std::vector{1, 1, 1, 1, 2, 3}));
  EXPECT_EQ(report.wins, (std::vector<std::uint64_t>{1, 1, 1}));
  const BotResult& mine = report.bots[0];
  EXPECT_TRUE(mine.name == "mine" && mine.wins == 3 && mine.mean_score == 4.0);
  EXPECT_NEAR(mine.interval().low, 0.4385, 1e-4);
  EXPECT_TRUE(report.bots[2].name == "greedy" && report.bots[2].mean_score == 1.0);

  options.bots[0] = {"wild", [](const View&, const std::vector<Move>&) { return std::size_t{5}; }};
  EXPECT_TRUE(fails_with<MoveError>("'wild' chose move 5 among 5",
                                    [&] { playtest(rules, 1, 1, options); }));
  options.bots.pop_back();
  EXPECT_TRUE(fails_with("2 bots for 3 seats", [&] { playtest(rules, 1, 1, options); }));
}

TEST(Playtest, TellsABotOfOnesOwnWhatItsSeatSaw) {
  const Rules rules = shipped("crazy-eights");
  std::vector<Event> told;
  const auto listen = [&](const View&, const std::vector<Move>&, const std::vector<Event>& news) {
    told.insert(told.end(), news.begin(), news.end());
    return std::size_t{0};
  };
  const auto first = [](const View&, const std::vector<Move>&) { return std::size_t{0}; };
  playtest(rules, 1, 4, {.max_moves = 12, .bots = {{"first", first}, {"listen", listen}}});
  Match match(rules, {.seed = 4});
  std::vector<Event> seen = match.events(2);
  while (seen.size() < told.size()) {
    match.play(match.moves()[0]);
    for (const Event& event : match.events(2)) seen.push_back(event);
  }
  EXPECT_TRUE(seen == told && match.steps() > 4);
}

TEST(Playtest, GivesUpAPatienceWhoseEstimateGetsNoLower) {
  const Rules rules = compile(little("move go { n += 1 }\nwin when n < 0\nsolver { estimate n }"));
  const Playtest report = playtest(rules, 2, 1);
  EXPECT_TRUE(report.given_up == 2 && report.mean_length == 200);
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

TEST(Playtest, FindsWhatARuleGivesAway) {
  const auto giveaways = [](const std::string& more) {
    const std::string text = little("players 2\non start { shuffle deck }\n" + more);
    const Rules rules = compile(replaced(text, {{"all cards", "all cards, face down"}}));
    return joined(playtest(rules, 12, 1, {.max_moves = 3}).giveaways);
  };
  for (const auto& [more, found] :
       Cases{{"move go { n = deck.top.rank + 1 }", "go: the variable n"},
             {"rule copy: on start { n = deck.top.rank }\nmove go {}", "copy: the variable n"},
             {R"(move go { if deck.top.odd { send "odd" } })", "go: a message"},
             {"move go { if deck.top.odd { next_player = player }; end turn }",
              "go: whose turn it is"},
             {"move go { if deck.top.odd { deal 1 from deck to board face down } }",
              "go: what is done with the cards"},
             {"move go { deal 2 from deck to pile[1] face down; reveal pile[1].top\n sort pile[1] "
              "by rank }",
              "go: the order of the cards"},
             {R"(move go { sort deck by rank; shuffle deck; send "{deck.top.rank}" })", ""},
             {"move go { put highest(c in deck: c.rank) on board; n = board.top.rank }", ""}})
    EXPECT_EQ(giveaways(more), found) << more;
}

TEST(Playtest, PlaysEveryShippedGameTheSameOnAnyNumberOfThreads) {
  for (const std::string& name : shipped_names()) {
    const Rules rules = shipped(name);
    const Playtest one = playtest(rules, 4, 3, {.max_moves = 100}, {.threads = 1});
    const Playtest many = playtest(rules, 4, 3, {.max_moves = 100}, {.threads = 3});
    EXPECT_TRUE(one.firings == many.firings && one.wins == many.wins && one.mean_length > 1)
        << name;
    EXPECT_EQ(one.leaks, Texts{}) << name;
    // In Hearts, whoever has the two of clubs leads.
    EXPECT_EQ(joined(one.giveaways), name == "hearts" ? "pass: whose turn it is" : "") << name;
  }
}

}  // namespace
}  // namespace tercet::rules::testing
