// "Lost" is true: whatever the hints, the layout or the rules.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include "rules/brute_force.hpp"
#include "rules/helpers.hpp"

namespace tercet::rules::testing {
namespace {

bool hints_hold_for(const Match& match) {
  detail::Machine m = detail::MatchAccess::machine(match);
  return detail::hints_hold(m);
}

void expect_won(Match match) {
  for (const std::string& move : solve(match, patient).moves) match.play(move);
  EXPECT_EQ(match.outcome(), Outcome::won) << match.layout();
}

TEST(Proof, AHintThatIsNotCheckedHidesNoWin) {
  for (const char* hint : {"skip go when true", "skip go when n == 1", "safe stop when true",
                           "skip go when true; checked 1", "hopeless when n == 1"}) {
    const Match match = little_match(
        std::string("move go { require n == 1; win }\nmove ready { n = 1 }\nmove stop { lose }\n") +
        "solver { " + hint + " }");
    expect_won(match);
    EXPECT_EQ(advise(match).result, Result::won);
    EXPECT_EQ(winnability(match.rules(), 3).won, 3U);
  }
}

TEST(Proof, ALossIsConfirmedWithoutHintsThatAreNotCheckedOrElseIsUndecided) {
  const Match match = little_match(
      "move up { require n < 50; n += 1 }\nwin when n < 0\nsolver { skip up when n == 3 }");
  const Solution confirmed = solve(match);
  EXPECT_TRUE(confirmed.result == Result::lost && !confirmed.rests_on_hints);
  EXPECT_EQ(confirmed.positions, 4U + 51);
  EXPECT_EQ(solve(match, {.positions = 20}).result, Result::undecided);
}

TEST(Proof, CheckedHintsCountOnlyForTheirTextAndWhereTheirAssumptionsHold) {
  const std::string text = vouched_for(little(
      "move up { require n < 50; n += 1 }\nwin when n == 50\n"
      "solver {\n assume n >= 0\n assume deck.size == 8\n skip up when n == 3\n checked\n}"));
  const auto solved = [](const std::string& source, const char* layout = "") {
    return solve(Match(compile(source), {.layout = layout}));
  };
  const Solution trusting = solved(text);
  EXPECT_TRUE(trusting.result == Result::lost && trusting.rests_on_hints);
  EXPECT_EQ(solve(Match(compile(text)), {.prune = false}).result, Result::won);
  EXPECT_EQ(solved("# Mine\nhelp \"Count.\"\n" + text).result, Result::lost);

  EXPECT_EQ(solved(text, "deck: ...\nn = -1").result, Result::won);
  EXPECT_EQ(solved(text, "deck: ...\npile[1]: 1R").result, Result::won);
  for (const Cases edit :
       {Cases{{"n < 50", "n < 51"}}, Cases{{"n == 3", "n == 4"}}, Cases{{"assume n >= 0", ""}}})
    EXPECT_EQ(solved(replaced(text, edit)).result, Result::won);

  expect_refused(little("move go {}\nsolver { checked 1; checked 2 }"), "given twice");
  expect_refused(little("move go {}\nsolver { checked twice }"), "expected a fingerprint");
  expect_refused(little("move go {}\nsolver { assume 1 }"), "condition");
}

TEST(Proof, LayoutsThatPlayCannotReachAreWon) {
  const auto layout = [](const std::string& name) {
    return read_file("tests/fixtures/layouts/" + name + ".layout");
  };
  for (const char* name : {"klondike_face_up", "klondike_late"})
    expect_won(Match(shipped("klondike", {{"draw", 3}}), {.layout = layout(name)}));
  expect_won(Match(shipped("canfield", {{"draw", 1}}), {.layout = layout("canfield_late")}));
  for (const char* name : {"simple-simon", "spider"}) {
    const char* const suit = "column[1]: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS\n";
    const Match match(shipped(name), {.layout = std::string(suit) + "foundation[1]: ..."});
    EXPECT_TRUE(hints_hold_for(match));
    expect_won(match);
  }
}

TEST(Proof, FreeCellWithARuleRemovedWinsTheDealThatFreeCellLoses) {
  const std::string roomy = replaced(shipped_text("freecell"), {{"size <= room", "size <= 52"}});
  expect_won(Match(compile(roomy), {.deal = 11982}));
}

// A shipped patience, cut down until brute force can search it. Its hints are as they ship.
struct Miniature {
  const char* game;
  int ranks;
  std::vector<std::pair<std::string, std::string>> cuts;  // Each is made wherever it can be.
  std::vector<Options> options = {{}};

  [[nodiscard]] std::string text() const {
    std::string source = shipped_text(game);
    const auto cut = [&](const std::string& before, const std::string& after) {
      int made = 0;
      for (std::size_t at = 0; (at = source.find(before, at)) != std::string::npos; ++made) {
        source.replace(at, before.size(), after);
        at += after.size();
      }
      return made;
    };
    for (const auto& [before, after] : cuts) EXPECT_GT(cut(before, after), 0) << before;
    const std::string top = std::to_string(ranks);
    const std::string names =
        std::string("A 2 3 4 5 6 7").substr(0, (2 * detail::as_size(ranks)) - 1);
    cut("1..13 written \"A 2 3 4 5 6 7 8 9 T J Q K\"", "1..13 written \"" + names + "\"");
    cut("cards standard\n", "cards standard where rank <= 13\n");
    cut("13", top);
    cut("== 52", "== 4 * " + top);
    return vouched_for(source);
  }

  friend std::ostream& operator<<(std::ostream& out, const Miniature& shown) {
    return out << shown.game;
  }
};

std::vector<Options> every_setting(
    const std::vector<std::pair<const char*, std::vector<int>>>& options) {
  std::vector<Options> settings(1);
  for (const auto& [name, values] : options) {
    std::vector<Options> longer;
    for (const Options& setting : settings)
      for (const int value : values) longer.emplace_back(setting)[name] = value;
    settings = longer;
  }
  return settings;
}

std::vector<Miniature> miniatures() {
  const auto few_cells = every_setting({{"cells", {0, 1, 2}}});
  return {
      {"klondike",
       5,
       {{"1..7", "1..4"}},
       every_setting({{"draw", {1, 2, 3, 5}}, {"take_back", {0, 1}}, {"redeals", {-1, 0, 1, 2}}})},
      {"yukon", 5, {{"1..7", "1..4"}, {"then 1 else 5", "then 2 else 4"}}},
      {"canfield",
       5,
       {{"deal 13", "deal 7"}, {"1..4]", "1..3]"}},
       every_setting({{"draw", {1, 2, 3}}, {"whole_piles", {0, 1}}, {"any_fills", {0, 1}}})},
      {"freecell", 5, {{"1..8", "1..4"}, {"0..51", "0..19"}, {"% 8", "% 4"}}, few_cells},
      {"bakers-game", 4, {{"1..8", "1..4"}, {"0..51", "0..15"}, {"% 8", "% 4"}}, few_cells},
      {"eight-off",
       4,
       {{"cell[i in 1..8", "cell[i in 1..3"},
        {"1..8", "1..3"},
        {"0..47", "0..14"},
        {"% 8", "% 3"},
        {"1..4", "1..1"}}},
      {"seahaven-towers",
       4,
       {{"1..4", "1..2"},
        {"1..10", "1..5"},
        {"0..49", "0..14"},
        {"% 10", "% 5"},
        {"2..3", "2..2"}}},
      {"beleaguered-castle", 5, {{"1..8", "1..4"}, {"0..47", "0..15"}, {"% 8", "% 4"}}},
      {"black-hole", 5, {{"1..17", "1..7"}, {"(1, 12)", "(1, 4)"}, {"deal 1", "deal up to 1"}}},
      {"golf",
       5,
       {{"1..7", "1..5"}, {"repeat 5", "repeat 3"}, {"== 12", "== 4"}},
       every_setting({{"wrap", {0, 1}}, {"strict_kings", {0, 1}}})},
      {"pyramid",
       5,
       {{"1..7", "1..4"}},
       every_setting({{"redeals", {0, 1, 2}}, {"standard", {0, 1}}})},
      {"simple-simon", 3, {{"1..10", "1..4"}, {"min(8, 11 - i)", "3"}}},
      {"spider",
       3,
       {{"where suit == spades or (suits == 2 and suit == hearts) or suits == 4",
         "where rank <= 3 and (suit == spades or (suits == 2 and suit == hearts) or suits == 4)"},
        {"8 / suits", "4 / suits"},
        {"1..10", "1..3"},
        {"0..53", "0..5"},
        {"% 10", "% 3"},
        {"< 10", "< 3"},
        {"104", "12"}},
       every_setting({{"suits", {1, 2, 4}}, {"deal_to_gaps", {0, 1}}})},
  };
}

void play_at_random(detail::Machine& m, Random& random, std::uint32_t most_moves) {
  detail::Array<detail::Choice> moves;
  for (std::uint32_t left = random.below(most_moves); left > 0; --left) {
    detail::list_moves(m, moves);
    if (moves.empty()) return;
    detail::Referee(m).play(moves[detail::index_below(random, moves.count())]);
  }
}

// What a layout can do and play cannot: any card anywhere, either way up, and any value. Most of
// the cards go to the columns, where most hints look.
void disturb(detail::Machine& m, Random& random, std::uint32_t most_cards) {
  const detail::Program& program = m.program;
  const int variables = program.first_values.count() - detail::first_free_address;
  if (variables > 0 && random.below(8) == 0) {
    const int variable = detail::first_free_address + detail::index_below(random, variables);
    m.values[variable] = detail::index_below(random, 4);
  }
  const bool anywhere =
      random.below(4) == 0 || program.zones.find(Layout::fan, &ZoneInfo::layout) < 0;
  const std::uint32_t face_down_in_4 = random.below(3);
  for (std::uint32_t left = 1 + random.below(most_cards); left > 0;) {
    const int card = 1 + detail::index_below(random, program.card_count());
    const int zone = detail::index_below(random, program.zones.count());
    if (!anywhere && program.zones[zone].layout != Layout::fan) continue;
    --left;
    if (!anywhere && program.zones[m.zone[card]].name.starts_with("foundation")) continue;
    detail::unlink(m, card);
    detail::link(m, card, zone);
    m.face_up[card] = random.below(4) < face_down_in_4 ? 0 : 1;
  }
}

// Counts the losses that brute force bears out. A win needs no check: its moves are replayed.
struct Verdicts {
  int won = 0;
  int lost = 0;

  void judge(detail::Machine& m, const std::string& what) {
    const detail::State start = m.state();
    try {
      const Result result =
          detail::solve_position(m, {.seconds = 1e9, .positions = 2000}, {}, [](std::uint64_t) {
            return true;
          }).result;
      won += result == Result::won ? 1 : 0;
      ASSERT_TRUE(result != Result::won || detail::is_won(m)) << what;
      if (result != Result::lost) return;
      m.load(start.data());
      const auto truth = won_by_brute_force(m, 2000);
      ASSERT_NE(truth, true) << what;
      lost += truth ? 1 : 0;
    } catch (const RuleFault&) {  // NOLINT(bugprone-empty-catch): an error is no verdict
    }
  }
};

class ShippedHints : public ::testing::TestWithParam<Miniature> {};

TEST_P(ShippedHints, AgreeWithBruteForceOnAnyLayout) {
  const Miniature& miniature = GetParam();
  const std::string text = miniature.text();
  Random random(21);
  Verdicts verdicts;
  for (const Options& options : miniature.options) {
    const Rules rules = compile(text, options);
    for (std::uint64_t game = 0; game < std::max<std::size_t>(25, 400 / miniature.options.size());
         ++game) {
      detail::Machine m = detail::MatchAccess::machine(Match(rules, {.seed = 21, .game = game}));
      play_at_random(m, random, 24);
      if (game % 3 != 0) disturb(m, random, game % 3 == 1 ? 3 : 16);
      verdicts.judge(m,
                     "game " + std::to_string(game) + " of " + ::testing::PrintToString(options));
    }
  }
  EXPECT_GT(verdicts.won, 10);
  EXPECT_GT(verdicts.lost, 10);
}

TEST_P(ShippedHints, HoldWhereverPlayLeads) {
  Random random(22);
  for (const Options& options : GetParam().options) {
    const Rules rules = shipped(GetParam().game, options);
    for (std::uint64_t game = 0; game < 10; ++game) {
      detail::Machine m = detail::MatchAccess::machine(Match(rules, {.seed = 22, .game = game}));
      for (int stage = 0; stage < 10; ++stage) {
        ASSERT_TRUE(detail::hints_hold(m)) << "after an edit, renew the file's 'checked' line";
        play_at_random(m, random, 30);
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Proof, ShippedHints, ::testing::ValuesIn(miniatures()));

bool easier_game_is_lost(detail::Machine& m) {
  detail::Effort effort(0, [](std::uint64_t) { return true; });
  return detail::Inquiry(m, effort, 1U << 30).try_easier_game().end == detail::Search::End::lost;
}

// The solver asks the easier game only in hard deals, which the miniatures do not have.
TEST_P(ShippedHints, HaveNoEasierGameThatLosesWhatBruteForceWins) {
  if (!detail::RulesAccess::program(shipped(GetParam().game)).easier) return;
  // More cards in the columns, or the easier game would seldom be lost.
  const Rules rules =
      compile(vouched_for(replaced(GetParam().text(), {{"deal i from", "deal 4 from"}})));
  Random random(25);
  int lost = 0;
  for (std::uint64_t game = 0; game < 1500; ++game) {
    detail::Machine m = detail::MatchAccess::machine(Match(rules, {.seed = 25, .game = game}));
    if (game % 2 == 0) play_at_random(m, random, 24);
    if (game % 3 == 0) disturb(m, random, 3);
    if (detail::is_over(m) || !detail::hints_hold(m) || !easier_game_is_lost(m)) continue;
    const auto truth = won_by_brute_force(m, 2000);
    ASSERT_NE(truth, true) << "game " << game;
    lost += truth ? 1 : 0;
  }
  EXPECT_GT(lost, 200);
}

TEST(Proof, KlondikesEasierGameIsWonAllAlongALineThatWins) {
  const Rules rules = shipped("klondike");
  int wins = 0;
  for (std::uint64_t game = 0; game < 12; ++game) {
    Match match(rules, {.seed = 25, .game = game});
    const Texts moves = solve(match, {.positions = 500}).moves;
    wins += moves.empty() ? 0 : 1;
    for (std::size_t step = 0; step < moves.size(); match.play(moves[step++])) {
      detail::Machine m = detail::MatchAccess::machine(match);
      ASSERT_FALSE(step % 16 == 0 && easier_game_is_lost(m)) << match.layout();
    }
  }
  EXPECT_GT(wins, 4);
}

TEST(Proof, AnEasierGameProvesALossOnlyIfItIsCheckedAndLost) {
  const auto solved = [](const std::string& easier, const char* hints, bool prune = true) {
    const std::string text = little(
        "move up(k in 1..2) { n += k; tag deck.top as used_up }\nwin when n == 20000\n"
        "easier { " +
        easier + " }\nsolver { estimate -n; " + hints + " }");
    const bool vouches = text.find("checked") != std::string::npos;
    return solve(Match(compile(vouches ? vouched_for(text) : text), {.layout = "deck: ...\nn = 2"}),
                 {.seconds = patient.seconds, .prune = prune});
  };
  const std::string stuck = "var tries = 0\nmove go { require tries < n; tries += 1 }";
  const Solution trusting = solved(stuck, "checked");
  EXPECT_TRUE(trusting.result == Result::lost && trusting.rests_on_hints);
  EXPECT_EQ(solved(stuck, "").result, Result::won);
  EXPECT_EQ(solved(stuck, "checked", false).result, Result::won);
  EXPECT_EQ(solved(stuck, "assume n == 0; checked").result, Result::won);
  EXPECT_EQ(solved(stuck + "\nwin when tries == 2 and not deck.top.used_up", "checked").result,
            Result::won);
  EXPECT_EQ(solved(stuck + "\nwin when true", "checked").result, Result::won);

  const std::string plain = little("move go {}\n");
  EXPECT_EQ(compile(plain + "easier { move go {} }").fingerprint(), compile(plain).fingerprint());
  expect_refused(plain + "easier { var m = 0 }", "moves of its own");
  expect_refused(plain + "easier { option k = 1 }", "a part of a game");
  expect_refused(plain + "easier { move a {} }\neasier { move b {} }", "given twice");
  expect_refused(plain + "easier { move a {}; skip go when true }", "there is no move");
}

TEST(Proof, EveryShippedGameThatIsCheckedHasAMiniature) {
  Texts checked;
  for (const std::string& name : shipped_names())
    if (detail::RulesAccess::program(shipped(name)).hints_checked) checked.push_back(name);
  Texts held;
  for (const Miniature& miniature : miniatures()) held.emplace_back(miniature.game);
  std::sort(held.begin(), held.end());
  EXPECT_EQ(checked, held);
}

// Each piece tells some zones or cards apart, or nearly does, in a way of its own.
std::string random_patience(Random& random) {
  const Texts cards{"deck.top", "deck.top + pile.top", "pile.top", "deck", "pile.cards", "board"};
  const Texts tests{"true",
                    "z.empty",
                    "z.size < 2",
                    "z.empty or z.top.rank >= c.rank",
                    "z.empty or z.top.suit == c.suit",
                    "z.empty or z.bottom.rank != c.rank",
                    "z.empty or z.top.visible",
                    "z.key != c.rank",
                    "z != c.zone",
                    "z != pile[2] or c.odd",
                    "index(z, pile) > n",
                    "z == highest(y in pile: y.size)",
                    "c.below == none or c.below.rank == c.rank",
                    "c.position <= z.size + 1",
                    "not c.covered",
                    "c != card(\"1R\") or n == 1",
                    "distinct(pile.top, suit) < 2",
                    "count(y in pile: y.empty) > 1",
                    "uses[z] < 2",
                    "turn < 4"};
  const Texts effects{"put c on z",
                      "put c on z",
                      "put c.and_above on z",
                      "put c under z",
                      "put c on z face down",
                      "put c on bin",
                      "put c on z; if c.zone.size == 3 and n == 0 { shuffle z; n = 1 }",
                      "put c on z; sort z by rank",
                      "put c on z; n = (n + c.rank) % 3",
                      "put c on z; uses[z] = min(uses[z] + 1, 2)",
                      "put c on z; put pile.top on bin",
                      "put c on bin; deal up to 1 from deck to z",
                      "put c on z; tag c as marked",
                      "if board.size < 2 { put c on board } else { put c on z }",
                      "put c on z; if turn < 4 { end turn }"};
  const Texts triggers{
      "",
      "",
      "on card c enters z in pile when z.size == 3 { put z.top(2) on bin }",
      "on card leaves z in pile when not z.empty { reveal z.top }",
      "on card enters pile[3] { n = 1 }",
      "on card c enters bin when c.rank == 2 { deal up to 1 from deck to pile[1] }",
      "on n changes { deal up to 1 from deck to bin }",
      "cards where rank == 3 { on this enters pile { n = 2 } }",
      "lose when any(z in pile: z.size == 3)"};
  const Texts goals{"bin.size == 6",
                    "bin.size == 3 and bin.top.suit == red",
                    "deck.empty and all(z in pile: z.size == 2)",
                    "pile[2].size == 4",
                    "each(z in pile: z.size)[3] == 3 and n == 2",
                    "any(z in pile: z.size == 3 and z.bottom.rank == 3 and z.top.rank == 1)",
                    "count(c in pile.cards: c.marked) == 4",
                    "deck.empty and board.cell(2) != none and board.cell(2).rank == 1",
                    "deck.empty and sum(pile.top.rank) == 7"};
  std::string text = R"(game "Random"
cards { rank: 1..3 written "1 2 3"; suit: red blue written "R B"; odd = rank % 2 == 1; marked = false }
zone deck: starts with all cards
zone pile[i in 1..3]: fan
zone bin
zone board: grid 2 by 1
var n = 0
var uses[z in pile] = 0
on start { shuffle deck }
)";
  for (const char* name : {"one", "two"}) {
    text += std::string("move ") + name + "(c in " + pick(random, cards) + ", z in pile) {\n";
    for (int i = 0; i < 2; ++i) text += "require " + pick(random, tests) + "\n";
    text += pick(random, effects) + "\n}\n";
  }
  text += pick(random, triggers) + "\n";
  return text + "win when " + pick(random, goals) + "\n";
}

TEST(Proof, WrongHintsMisleadInNoGame) {
  const Texts hints{"safe one when z.empty", "skip two when c.rank == 2",  "free bury",
                    "loose pile when true",  "safe bury when true",        "estimate deck.size",
                    "stage deck.size",       "hopeless when bin.size == 1"};
  Random random(24);
  Verdicts verdicts;
  for (int game = 0; game < 200; ++game) {
    std::string text = random_patience(random) + "move bury { put deck.top under deck }\n";
    for (int i = 0; i < 3; ++i) text += "solver { " + pick(random, hints) + " }\n";
    const Rules rules = compile(text);
    detail::Machine m = detail::MatchAccess::machine(Match(rules, {.seed = 24}));
    verdicts.judge(m, text);
  }
  EXPECT_GT(verdicts.won, 20);
  EXPECT_GT(verdicts.lost, 20);
}

TEST(Proof, WhatTheSolverTakesForOnePositionIsOneInAnyGame) {
  Random random(23);
  Verdicts verdicts;
  int folded = 0;
  for (int game = 0; game < 300; ++game) {
    const std::string text = random_patience(random);
    const Rules rules = compile(text);
    const auto& classes = detail::RulesAccess::program(rules).symmetry.zone_class;
    folded += classes[1] == classes[2] ? 1 : 0;
    detail::Machine m = detail::MatchAccess::machine(Match(rules, {.seed = 23}));
    verdicts.judge(m, text);
  }
  EXPECT_GT(verdicts.won, 20);
  EXPECT_GT(verdicts.lost, 20);
  EXPECT_GT(folded, 20);
}

}  // namespace
}  // namespace tercet::rules::testing
