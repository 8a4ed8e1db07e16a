// The solver, beside a search that has no hints, no symmetry and no hashing.
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "rules/brute_force.hpp"
#include "rules/helpers.hpp"

namespace tercet::rules::testing {
namespace {

bool can_be_won(const Match& match) {
  detail::Machine m = detail::MatchAccess::machine(match);
  return *won_by_brute_force(m);
}

void expect_result(Match match, bool winnable, const SolveLimits& limits = patient) {
  const Solution solution = solve(match, limits);
  EXPECT_EQ(solution.result, winnable ? Result::won : Result::lost) << match.layout();
  for (const std::string& move : solution.moves) match.play(move);
  EXPECT_EQ(match.outcome() == Outcome::won, winnable);
}

void expect_agreement(const std::string& text, const Options& options, int games) {
  const Rules rules = compile(text, options);
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    const Match match(rules, {.seed = 1, .game = static_cast<std::uint64_t>(game)});
    const bool winnable = can_be_won(match);
    expect_result(match, winnable);
    expect_result(match, winnable, {.seconds = patient.seconds, .prune = false});
    wins += winnable ? 1 : 0;
  }
  EXPECT_TRUE(wins > 0 && wins < games) << "one outcome alone tests little: " << wins;
}

std::string with_ranks(const std::string& name, const std::string& ranks) {
  return replaced(shipped_text(name),
                  {{"1..13 written \"A 2 3 4 5 6 7 8 9 T J Q K\"", ranks.c_str()}});
}

std::string small_golf() {
  return replaced(with_ranks("golf", "1..6"), {{"1..7", "1..5"}, {"repeat 5", "repeat 4"}});
}

TEST(Solver, AgreesWithAPlainSearchOnSmallKlondike) {
  const std::string text =
      replaced(with_ranks("klondike", "1..4"),
               {{"1..7]", "1..4]"}, {"1..7 {", "1..4 {"}, {"== 13", "== 4"}, {"== 52", "== 16"}});
  expect_agreement(text, {{"draw", 1}}, 40);
  expect_agreement(text, {{"draw", 3}, {"take_back", 0}}, 40);
}

TEST(Solver, AgreesWithAPlainSearchOnSmallFreeCell) {
  expect_agreement(
      replaced(with_ranks("freecell", "1..4"),
               {{"1..8", "1..3"}, {"0..51", "0..15"}, {"% 8", "% 3"}, {"== 52", "== 16"}}),
      {{"cells", 2}}, 25);
}

TEST(Solver, AgreesWithAPlainSearchOnSmallGolfAndBlackHole) {
  expect_agreement(small_golf(), {}, 25);
  expect_agreement(
      replaced(
          with_ranks("black-hole", "1..4 written \"A 2 3 4\""),
          {{"1..17", "1..3"}, {"repeat 3", "repeat 5"}, {"(1, 12)", "(1, 3)"}, {"== 52", "== 16"}}),
      {}, 40);
}

// These use `free` and `loose`, the hints of their own, and for Spider cards that are alike.
TEST(Solver, AgreesWithAPlainSearchOnTheRestOfTheShelf) {
  const auto small = [](const std::string& name, Cases changes) {
    const char* const deck = "cards standard where rank <= 4";
    return replaced(replaced(shipped_text(name), changes),
                    {{"cards standard", deck}, {"== 52", "== 16"}});
  };
  const std::string canfield = small(
      "canfield", {{"% 13", "% 4"}, {"% 13", "% 4"}, {"deal 13", "deal 5"}, {"1..4]", "1..2]"}});
  expect_agreement(canfield, {}, 40);
  expect_agreement(canfield, {{"draw", 1}}, 15);
  expect_agreement(small("bakers-game", {{"1..8]", "1..3]"}, {"0..51", "0..15"}, {"% 8", "% 3"}}),
                   {{"cells", 2}}, 15);
  expect_agreement(
      small("beleaguered-castle", {{"1..8]", "1..3]"}, {"0..47", "0..11"}, {"% 8", "% 3"}}), {},
      25);
  expect_agreement(
      replaced(shipped_text("spider"), {{"where suit == spades or", "where rank <= 4 and"},
                                        {"and (suits == 2 and suit == hearts) or suits == 4",
                                         "and suit in (spades, hearts)"},
                                        {"8 / suits", "2"},
                                        {"1..10]", "1..3]"},
                                        {"0..53", "0..6"},
                                        {"% 10", "% 3"},
                                        {">= 13", ">= 4"},
                                        {"top(13)", "top(4)"},
                                        {"top(13)", "top(4)"},
                                        {"/ 13", "/ 4"},
                                        {"== 104", "== 16"}}),
      {{"deal_to_gaps", 1}}, 20);
}

TEST(Solver, NeverLosesUnderLooserOptionsWhatItWinsUnderStricterOnes) {
  struct Pair {
    const char* game;
    Options stricter, looser;
  };
  for (const Pair& pair : {Pair{"klondike", {{"draw", 3}, {"take_back", 0}}, {{"draw", 3}}},
                           Pair{"klondike", {{"draw", 3}}, {{"draw", 1}}},
                           Pair{"canfield", {{"draw", 3}}, {{"draw", 1}}},
                           Pair{"bakers-game", {{"cells", 3}}, {{"cells", 4}}}}) {
    const Rules stricter = shipped(pair.game, pair.stricter);
    const Rules looser = shipped(pair.game, pair.looser);
    int wins = 0;
    for (std::uint64_t game = 0; game < 12; ++game) {
      const auto result = [&](const Rules& rules) {
        return solve(Match(rules, {.seed = 2, .game = game}), {.positions = 1500}).result;
      };
      if (result(stricter) != Result::won) continue;
      ++wins;
      EXPECT_NE(result(looser), Result::lost) << pair.game << " " << game;
    }
    EXPECT_GT(wins, 0) << pair.game;
  }
}

TEST(Solver, AFreeMoveMakesNoPositionOfItsOwn) {
  const std::string game =
      "move turn { n = (n + 1) % 20 }\n"
      "move take { require n == 7 and not deck.empty; deal 1 from deck to pile[1] }\n";
  const auto positions = [&](const std::string& more) {
    const std::string text = little(game + "win when n < 0\nsolver {\n" + more + "\n checked\n}");
    return solve(Match(compile(vouched_for(text)))).positions;
  };
  EXPECT_EQ(positions(""), 20U * 9);
  EXPECT_EQ(positions("free turn"), 9U);
  expect_result(little_match(game + "win when deck.empty and n == 3\nsolver { free turn }"), true);
  expect_refused(little("move go(z in pile) {}\nsolver { free go }"), "without parameters");
  expect_refused(little("solver { loose n when true }"), "one or more zones");
}

TEST(Solver, GoesNoFurtherFromAHopelessPosition) {
  const std::string text = little(
      "move up { require n < 50; n += 1 }\nwin when n < 0\n"
      "solver {\n hopeless when n == 3\n checked\n}");
  const Solution solution = solve(Match(compile(vouched_for(text))));
  EXPECT_TRUE(solution.result == Result::lost && solution.rests_on_hints);
  EXPECT_EQ(solution.positions, 3U);
  expect_refused(little("solver { hopeless when 1 }"), "condition");
}

// The estimate leads into an endless dead end, and is bad all along the line that wins.
TEST(Solver, EachStageHasItsTurn) {
  const std::string game =
      "move down(k in 1..50) { require n <= 0; n -= k }\nmove up { require n >= 0; n += 1 }\n"
      "win when n == 100\nsolver { estimate n }\n";
  const auto result = [&](const std::string& more) {
    return solve(little_match(game + more), {.positions = 1000}).result;
  };
  EXPECT_EQ(result(""), Result::undecided);
  EXPECT_EQ(result("solver { stage if n > 0 then 1 else 0 }"), Result::won);
  // More stages than there is room for.
  expect_result(little_match("move up { require n < 5000; n += 1 }\nwin when n < 0\n"
                             "solver { estimate n; stage n }"),
                false);
}

TEST(Solver, CutsADetourThatOneMoveSkips) {
  const Match match = little_match(
      "move go(c in deck.top + pile.top, z in pile) { put c on z }\n"
      "win when pile[3].size == 2");
  detail::Machine m = detail::MatchAccess::machine(match);
  const detail::State start = m.state();
  const int deck = 0;
  detail::Array<detail::Choice> line;
  for (const auto& [from, to] : {std::pair{deck, 1}, {1, 2}, {2, 3}, {deck, 3}})
    detail::Referee(m).play(line.emplace_back(detail::Choice{.values = {m.top[from], to}}));
  ASSERT_TRUE(detail::is_won(m));
  m.load(start.data());
  EXPECT_EQ(detail::shortened(m, line).size(), 2U);
}

TEST(Solver, FoldsCardsThatTheRulesCannotTellApart) {
  const auto positions = [](const std::string& test) {
    const std::string game = "move take(c in deck) { require " + test + "; put c on pile[1] }\n";
    return solve(little_match(game + "win when pile[1].cards.size > 8")).positions;
  };
  EXPECT_LT(positions("c.rank <= 2"), positions("c.rank <= 2 and (c.suit == red or n == 0)"));
}

// In each game, one of two positions that look alike is the only way to a win.
TEST(Solver, FoldsOnlyWhatTheRulesCannotTellApart) {
  const std::string place =
      "move place(z in pile) { require deck.size == 8; deal 1 from deck to z }\n";
  const std::string drop = "move drop(c in deck) { require deck.size > 6; put c on pile[1] }\n";
  const Texts games{
      place + "move go { require not pile[which].empty; win }",
      place + "move go(z in pile) { require not z.empty and z.key == which; win }",
      place + "move go { require each(z in pile: z.size)[which] == 1; win }",
      place + "var good[z in pile] = z.key == which\n" +
          "move go(z in pile) { require good[z] and not z.empty; win }",
      place + "var good = pile[which]\nmove go { require not good.empty; win }",
      drop + "move go { require pile[1].size == 1 and pile[1].top.rank == which; win }",
      drop + "move go { require pile[1].size == 2 and pile[1].bottom.rank == which; win }",
      "move set(k in 1..3) { require n == 0; n = k }\nmove go { require n == which; win }",
      "move wait { end turn }\nmove go { require turn == 2 + which; win }"};
  for (const char* which : {"\nlet which = 1", "\nlet which = 2", "\nlet which = 3"}) {
    for (const std::string& game : games) {
      SCOPED_TRACE(game + which);
      expect_result(little_match(game + which), true);
    }
  }
}

TEST(Solver, FoldsInterchangeableZones) {
  const std::string game =
      "move place(z in pile) { require z.empty; deal 1 from deck to z }\nwin when ";
  EXPECT_EQ(solve(little_match(game + "any(z in pile: z.size > 1)")).positions, 4U);
  EXPECT_GT(solve(little_match(game + "pile[1].size > 1")).positions, 4U);
}

TEST(Solver, EachSearchTakesOverWhereAnotherIsUnsuited) {
  const std::string counter = "move up(k in 1..2) { require n < 30000; n += k }\n";
  expect_result(little_match(counter + "win when n < 0"), false);
  expect_result(little_match(counter + "win when n == 29999"), true);
  // Too little memory for the best-first search.
  expect_result(
      little_match(
          "move up { require n < 10000; n += 1 }\nwin when n == 10000\nsolver { estimate -n }"),
      true, {.seconds = patient.seconds, .megabytes = 1});
}

TEST(Solver, StartsAfreshIfItIsStillWideningWhenTheMemoryIsFull) {
  const Match wide = little_match(
      "move go(k in 1..20) { n = (20 * n + k) % 99999989 }\nwin when n < 0\nsolver { estimate n }");
  const Solution solution =
      solve(wide, {.seconds = patient.seconds, .megabytes = 1, .positions = 2000});
  EXPECT_EQ(solution.limit, "positions");
}

TEST(Solver, WinsAndLosesTheWellKnownFreeCellDeals) {
  const Rules freecell = shipped("freecell");
  for (const std::uint64_t deal : {1U, 617U, 11982U, 146692U})
    expect_result(Match(freecell, {.deal = deal}), deal < 1000);
}

TEST(Solver, IsUndecidedAtALimitAndSaysWhich) {
  const Match endless = little_match("move go(k in 1..2) { n += k }\nwin when n < 0");
  const auto limit = [&](const SolveLimits& limits, const Execution& execution = {}) {
    const Solution solution = solve(endless, limits, execution);
    EXPECT_TRUE(solution.result == Result::undecided && solution.moves.empty());
    return solution.limit;
  };
  EXPECT_EQ(limit({.seconds = 0.001}), "time");
  EXPECT_EQ(limit({.seconds = patient.seconds, .megabytes = 1}), "memory");
  EXPECT_EQ(limit({.positions = 100}), "positions");
  EXPECT_EQ(limit(patient, {.progress = [](Progress) { return false; }}), "stopped");
  EXPECT_TRUE(fails_with("above 0", [&] { return solve(endless, {.seconds = 0}); }));
  EXPECT_TRUE(fails_with("one-player", [] { return solve(Match(shipped("crazy-eights"))); }));
  EXPECT_TRUE(fails_with("no 'win' rule", [] { return solve(Match(shipped("set"))); }));
}

TEST(Winnability, CountsEachDealOnceOnAnyNumberOfThreads) {
  const Rules rules = compile(small_golf());
  std::uint64_t wins = 0;
  for (std::uint64_t game = 0; game < 30; ++game)
    wins += solve(Match(rules, {.seed = 4, .game = game})).result == Result::won ? 1U : 0U;
  for (const int threads : {1, 3}) {
    Progress last;
    const auto note = [&](Progress progress) { return (last = progress).total == 30; };
    const Winnability tally = winnability(rules, 30, 4, {}, {.threads = threads, .progress = note});
    EXPECT_TRUE(tally.won == wins && tally.lost == 30 - wins && last.done == 30);
    EXPECT_EQ(tally.interval().high, wilson_interval(wins, 30).high);
  }
  const Winnability hurried = winnability(rules, 30, 4, {.positions = 20});
  EXPECT_TRUE(hurried.undecided > 0 && hurried.undecided == hurried.undecided_games.size());
  EXPECT_GE(hurried.interval().high, wilson_interval(wins, 30).high);
}

TEST(Winnability, ADealThatOutgrowsItsThreadsShareOfTheMemoryGetsItAll) {
  const Rules rules =
      compile(little("move up(k in 1..2) { require n < 9000; n += k }\n"
                     "win when n < 0\nsolver { estimate -n }"));
  const SolveLimits limits{.seconds = patient.seconds, .megabytes = 2};
  EXPECT_EQ(winnability(rules, 8, 1, limits, {.threads = 8}).lost, 8U);
}

}  // namespace
}  // namespace tercet::rules::testing
