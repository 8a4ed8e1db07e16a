// Moves as text, refusals, history, layouts and positions.
#include <optional>
#include <string>
#include <utility>

#include "rules/helpers.hpp"

namespace tercet::rules::testing {
namespace {

const char* const stacking = R"(move stack(c in deck.top(2) + pile.top, dest in pile) {
  require dest != c.zone else "it is there already"
  let under = dest.top
  require dest.empty or under.suit == c.suit else "{c} does not go on {under}"
  require dest.key < 3
  put c on dest
})";

TEST(Moves, AreListedAndRefusedFromTheSameText) {
  const Match match = little_match(stacking, "pile: 2R | 2B\ndeck: ...");
  EXPECT_EQ(joined(match.move_texts()), "stack 1B pile[2]; stack 1R pile[1]");
  const Move move = match.moves()[0];
  EXPECT_TRUE(move.name == "stack" && move.arguments[0].spots[0] == (Spot{0, 4}) &&
              move.arguments[1].kind == ValueKind::zone);
  for (const auto& [text, reason] :
       Cases{{"stack 1R pile[1]", "legal"},
             {" STACK 1r, pile1", "legal"},
             {"stack deck@6 1", "legal"},
             {"stack 2R pile[1]", "it is there already"},
             {"stack 1R pile[2]", "1R does not go on 2B"},
             {"stack 1R pile[3]", "the rules require 'dest.key < 3'"},
             {"stack 4R pile[1]", "'4R' cannot be used for 'stack' now"},
             {"stack 9Z pile[1]", "there is no card '9Z'"},
             {"stack 1R deck",
              "'deck' cannot be used for 'stack' now; give one of pile[1], pile[2], pile[3]"},
             {"stack 1R", "write this move as 'stack <c> <dest>'"},
             {"stack 1R 1 1", "write this move as 'stack <c> <dest>'"},
             {"stak", "there is no move 'stak'; did you mean 'stack'?"},
             {"", "no move is given"},
             {"2: stack 1R 1", "there is no player 2"}})
    EXPECT_EQ(match.why_not(text).value_or("legal"), reason) << text;
}

TEST(Moves, ARequireMayRelyOnThoseBeforeIt) {
  const Match match = little_match(R"(move go(z in pile, c in deck.top) {
    require c.rank == z.size
    require z.top.rank == 2
  })",
                                   "pile: 2R\ndeck: ...");
  EXPECT_EQ(joined(match.move_texts()), "go pile[1] 1R");
}

TEST(Moves, AChoiceIsOneMoveInAnyOrder) {
  Match match = little_match(R"(move pair(cs in choose 2 of deck.top(4), k in (7, 7)) {
      require distinct(cs.rank) == 1 else "{cs} differ"
      put cs on pile[1]
    }
    move swap(a in choose 0..1 of pile[1], b in choose 1 of pile[1]) {})");
  EXPECT_EQ(joined(match.move_texts()), "pair 2B 2R 7; pair 1B 1R 7");
  EXPECT_EQ(match.why_not("pair 1R 2R 7"), "2R, 1R differ");
  EXPECT_EQ(match.why_not("pair 1R 1R 7"), "'1R' is named twice");
  EXPECT_EQ(match.why_not("pair 1R 7"), "'pair' takes 2 for 'cs', not 1");
  match.play("pair 1R 1B 7");
  EXPECT_EQ(match.history()[0].move, "pair 1B 1R 7");
  for (const std::string& move : match.move_texts()) EXPECT_EQ(match.why_not(move), std::nullopt);
  EXPECT_EQ(match.move_texts().back(), "swap (1R) (1R)");
  const auto& rules = match.rules().rules();
  EXPECT_TRUE(rules[0].parameters[0].count == 2 && rules[0].parameters[1].count == 1 &&
              rules[1].parameters[0].count == 0);
}

TEST(Moves, AChoiceNeverTakesACardTwice) {
  const Match match = little_match("move pair(cs in choose 2 of deck.top + deck.top(2)) {}");
  EXPECT_EQ(joined(match.move_texts()), "pair 1R 1B");
  EXPECT_EQ(match.why_not("pair 1R 1R"), "'1R' is named twice");
}

TEST(Moves, OtherwiseRunsOnlyForAWellFormedAttempt) {
  Match match = little_match(
      "move go(c in deck.top(3)) { require c.odd else \"even\" } otherwise { n += 1 }");
  EXPECT_TRUE(fails_with<MoveError>("even", [&] { match.play("go 2R"); }));
  EXPECT_FALSE(match.attempt("go 4R").penalized);
  EXPECT_EQ(match.steps(), 0U);
  const Attempt attempt = match.attempt("go 2R");
  EXPECT_TRUE(!attempt.accepted && attempt.penalized && attempt.reason == "even");
  EXPECT_TRUE(match.history()[0].refused && match.events(1)[0].kind == EventKind::refusal);
  EXPECT_TRUE(match.attempt("go 1R").accepted);
  EXPECT_EQ(match.view(1).variables[0].second, Value(1));
}

TEST(Moves, WaitForTheirTurnUnlessAnyMayMove) {
  Match turns = little_match("players 2\nmove go { end match }");
  EXPECT_TRUE(turns.moves(2).empty());
  EXPECT_EQ(turns.why_not("go", 2), "it is player 1's turn");
  turns.play("go");
  EXPECT_EQ(turns.why_not("go"), "the match is over");
  Match race = little_match("players 2, any may move\nmove go by p { send \"{p}\" }");
  EXPECT_EQ(joined(race.move_texts()), "1: go; 2: go");
  EXPECT_EQ(race.why_not("go"), "say which player moves, as in '1: ...'");
  EXPECT_EQ(race.why_not("2: go", 1), "player 1 cannot move for player 2");
  race.play("2: go");
  race.play("go", 1);
  EXPECT_EQ(messages(race), "2; 1");
}

TEST(Moves, ARouteSaysWhereACardWouldGo) {
  const Match match = little_match(stacking, "pile: 2R | 2B\ndeck: ...");
  EXPECT_EQ(match.route("stack 1R pile[2]"), (Route{0, 2}));
  EXPECT_EQ(match.route("stack 4R pile[2]"), std::nullopt);
  EXPECT_EQ(little_match("move go { n = 1 / n }").route("go"), Route{});
}

TEST(History, UndoRedoAndANewLine) {
  Match match = little_match(stacking);
  EXPECT_TRUE(fails_with<MoveError>("no move to undo", [&] { match.undo(); }));
  match.play("stack 1R 1");
  const Match copy = match;
  match.undo();
  match.redo();
  EXPECT_EQ(match.layout(), copy.layout());
  match.undo();
  match.play("stack 1B 2");
  EXPECT_TRUE(fails_with<MoveError>("no move to redo", [&] { match.redo(); }));
  EXPECT_EQ(copy.history()[0].move, "stack 1R pile[1]");
  EXPECT_EQ(match.history()[0].move, "stack 1B pile[2]");
}

TEST(Deals, AFreshSeedIsRecordedAndBadNumbersAreRefused) {
  const Rules golf = shipped("golf");
  const Match fresh(golf);
  EXPECT_EQ(Match(golf, fresh.setup()).layout(), fresh.layout());
  EXPECT_NE(Match(golf).layout(), fresh.layout());
  EXPECT_TRUE(fails_with("give 1 to 8589934591", [&] { return Match(golf, {.deal = 0}); }));
  EXPECT_TRUE(fails_with("a game that shuffles",
                         [] { return Match(compile(little(stacking)), {.deal = 1}); }));
}

TEST(Layouts, AreRefusedWithTheirLine) {
  for (const auto& [layout, cause] :
       Cases{{"deck: 1R", "leaves out 7"},
             {"deck: ...\npile: 1R 1R", "line 2: '1R' is placed too many times"},
             {"dekc: ...", "did you mean 'deck'"},
             {"deck: 9Z ...", "no card '9Z'"},
             {"deck: ...\ndeck: 1R", "given twice"},
             {"board: ...", "has only 4 cells"},
             {"deck: _ ...", "only a grid"},
             {"pile: 1R | | | 1B", "has 3 zones, not 4"},
             {"deck: ...\nn = many", "'many' is not a number"},
             {"deck 1R", "expected 'zone: cards'"}})
    EXPECT_TRUE(fails_with<ParseError>(cause, [text = layout] {
      return little_match(stacking, text);
    })) << layout;
}

TEST(Positions, AreValuesThatHash) {
  const Rules klondike = shipped("klondike");
  Position position(klondike, {.seed = 3});
  const Position start = position;
  position.play(0);
  EXPECT_TRUE(position != start && position.hash() != start.hash());
  for (int turn = 1; turn < 24; ++turn) position.play(0);
  ASSERT_EQ(position.move(position.move_count() - 1).name, "redeal");
  position.play(position.move_count() - 1);
  EXPECT_TRUE(position == start && position.hash() == start.hash());
  EXPECT_TRUE(fails_with<MoveError>("no move 99", [&] { position.play(99); }));

  Position other(shipped("golf"), {.seed = 4});
  other = start;
  other.play(0);
  position = other;
  Position moved = std::move(other);
  other = start;
  EXPECT_TRUE(position == moved && other == start && position.seed() == 3);
}

}  // namespace
}  // namespace tercet::rules::testing
