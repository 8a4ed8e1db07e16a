// Each effect, and the events that it raises.
#include <set>
#include <string>

#include "rules/helpers.hpp"

namespace tercet::rules::testing {
namespace {

// Each case gives effects, and a line that the layout must have afterwards.
void expect_effects(Cases cases) {
  for (const auto& [effects, line] : cases) {
    const std::string text =
        little("zone down: face down\nmove go { " + std::string(effects) + " }");
    for (const Rules& rules : {compile(text), as_written(text)}) {
      Match match(rules, {.seed = 1});
      Position position(match);
      match.play("go");
      position.play(0);
      EXPECT_NE(match.layout().find(line + std::string("\n")), std::string::npos) << effects << "\n"
                                                                                  << match.layout();
      EXPECT_EQ(position.layout(), match.layout()) << effects;
    }
  }
}

TEST(Effects, DealReversesAndPutKeepsTheOrder) {
  expect_effects({{"deal 3 from deck to pile[1]", "pile[1]: 1R 1B 2R"},
                  {"put deck.top(3) on pile[1]", "pile[1]: 2R 1B 1R"},
                  {"deal all from deck to pile[2]", "pile[2]: 1R 1B 2R 2B 3R 3B 4R 4B"},
                  {"deal 7 from deck to down; deal up to 3 from deck to pile[1]", "pile[1]: 4B"},
                  {"put pile[3].top on pile[1]", "pile[1]:"},
                  {"put card(\"3R\") on pile[1]", "deck: 4B 4R 3B 2B 2R 1B 1R"},
                  {"put deck.bottom on deck", "deck: 4R 3B 3R 2B 2R 1B 1R 4B"}});
}

TEST(Effects, MoveToTheBottom) {
  expect_effects({{"put deck.top(2) under deck", "deck: 1B 1R 4B 4R 3B 3R 2B 2R"},
                  {"put deck.top under pile[1]; put deck.top under pile[1]", "pile[1]: 1B 1R"}});
}

TEST(Effects, Facing) {
  expect_effects({{"deal 2 from deck to pile[1] face down", "pile[1]: [1R] [1B]"},
                  {"put deck.top on down; put deck.top on down face up", "down: 1R <1B>"},
                  {"deal 1 from deck to down; deal 1 from down to pile[1]", "pile[1]: 1R"},
                  {"deal 2 from deck to down; reveal down.top", "down: 1R <1B>"},
                  {"deal 2 from deck to pile[1]; hide pile[1]", "pile[1]: [1R] [1B]"}});
}

TEST(Effects, MoveToAGridCell) {
  expect_effects(
      {{"put deck.top on board at 3", "board: _ _ 1R"},
       {"put deck.top on board at 2; deal 2 from deck to board", "board: 1B 1R 2R"},
       {"deal 3 from deck to board; put board.cell(1) on board at 4", "board: _ 1B 2R 1R"},
       {"put deck.top on board at 2; put deck.top on board at 4; sort board by suit; put "
        "board.cell(2) on deck",
        "board: _ _ _ 1B"}});
}

TEST(Effects, SortKeepsTiesInOrder) {
  expect_effects({{"sort deck by rank", "deck: 1B 1R 2B 2R 3B 3R 4B 4R"},
                  {"sort deck by suit", "deck: 4R 3R 2R 1R 4B 3B 2B 1B"}});
}

TEST(Effects, ShuffleReachesEveryOrder) {
  const Rules rules =
      compile(little("on start { deal 4 from deck to pile[1]; shuffle pile }\nmove go {}"));
  std::set<std::string> orders;
  for (std::uint64_t game = 0; game < 300; ++game)
    orders.insert(Position(rules, {.seed = 5, .game = game}).layout());
  EXPECT_EQ(orders.size(), 24U);
}

TEST(Effects, VariablesAndControl) {
  expect_effects(
      {{"n = 4; n += 3; n -= 1", "n = 6"},
       {"repeat 5 { n += 2 }", "n = 10"},
       {"for c in deck where c.odd { n += c.rank }", "n = 8"},
       {"for cs in choose 2 of deck { n += 1 }", "n = 28"},
       {"if n > 0 { n = 1 } else if n == 0 { n = 2 } else { n = 3 }", "n = 2"},
       {"let c = deck.top; put c on pile[1]; put c on pile[2]", "pile[2]: 1R"},
       {"let cs = deck.top(2); put cs on pile[1]; put cs on pile[2]", "pile[2]: 1B 1R"}});
  EXPECT_EQ(heard(R"(var best = none
    var home = deck
    var tally[suit] = 1
    move go { best = deck.top; home = pile[2]; tally[best.suit] += 4
              send "{best} {home} {tally[red]} {tally[blue]} \{\"" })"),
            "1R pile[2] 5 1 {\"");
}

TEST(Effects, SetAField) {
  EXPECT_EQ(heard(R"(move go { deck.top.rank = 9; deck.top(2).rank += 1; deck.top.suit = blue
                               send "{deck.top(3).rank} {deck.top.suit}" })"),
            "2, 2, 10 blue");
}

TEST(Effects, AddAndRemoveATag) {
  EXPECT_EQ(
      heard(R"(move go { tag deck.top(3) as marked; untag deck.top as marked; untag deck.top as odd
    send "{filter(c in deck: c.marked)} and {count(c in deck: c.odd)}" })"),
      "2R, 1B and 3");
}

TEST(Effects, EndTheMatch) {
  const auto after = [](const std::string& more) {
    Match match = little_match(more);
    match.play("go");
    std::string result = name_of(match.outcome());
    for (const int winner : match.winners()) result += " " + std::to_string(winner);
    return result;
  };
  for (const auto& [more, result] :
       Cases{{"move go { win; lose }", "won 1"},
             {"move go { lose }", "lost"},
             {"move go { end match }", "ended"},
             {"move go { n = 1 }\nlose when n == 1\nwin when n == 1", "lost"},
             {"move go { require n == 0; n = 1 }", "stuck"},
             {"move go {}", "playing"},
             {"players 3\nmove go { win (1, 3) }", "won 1 3"},
             {"players 3\nmove go { n = 2 }\nwin p when p == n", "won 2"},
             {"players 3\nmove go { n = 1 }\nend when n == 1\nscore p = min(p, 2)", "ended 2 3"}})
    EXPECT_EQ(after(more), result) << more;
}

TEST(Events, TellAHostWhatToDraw) {
  Match match = little_match(R"(phases first, second
    move go(c in deck.top) { put c on board at 2; hide c; n = 3; deck.top.rank = 7; shuffle deck; send "hi"; end turn }
    move stop { end match })");
  match.play("go 1R");
  Texts kinds;
  const auto events = match.events(1);
  for (const Event& event : events)
    kinds.push_back(name_of(event.kind) + (":" + event.text + event.value));
  EXPECT_EQ(joined(kinds, " "),
            "move:go 1R rule:gotrue card_moved: card_turned: variable_set:n3 field_set:rank7 "
            "zone_shuffled: message:hi turn_started: phase_started:first");
  const Event moved{.kind = EventKind::card_moved,
                    .card = 0,
                    .from = {0, 7},
                    .to = {4, 0},
                    .face_up = true,
                    .rule = 0,
                    .text = "",
                    .value = ""};
  EXPECT_TRUE(events[2] == moved);
  EXPECT_EQ(match.view(1).zones[4][0].cell, 2);
  match.play("stop");
  EXPECT_EQ(match.events(1).back().kind, EventKind::match_ended);
  EXPECT_TRUE(match.events(1, 1) == events);
  EXPECT_TRUE(fails_with("no step 3", [&] { return match.events(1, 3); }));
}

TEST(Procedures, TakeValuesAsTheyAreAndSeeNoOtherLocalName) {
  EXPECT_EQ(heard(R"(move go { let x = 9; do spread(deck.top(2), pile[2]); do report; send "{x}" }
    procedure spread(cs, z) { for c in cs { do lay(c, z) }; send "{cs}" }
    procedure lay(c, z) { let x = 1; put c on z; n += x }
    procedure report { send "{n}: {pile[2].cards}" })"),
            "1B, 1R; 2: 1B, 1R; 9");
  for (const auto& [more, cause] :
       Cases{{"procedure p { do q }\nprocedure q { do p }", "8:18: 'p' cannot use itself"},
             {"procedure lay(c) {}\nmove go { do lay }", "8:14: 'lay' takes 1 in brackets, not 0"},
             {"procedure reset {}\nmove go { do rest }", "did you mean 'reset'?"},
             {"procedure reset {}\nmove go { reset() }", "8:11: write 'do' before 'reset'"},
             {"procedure p(a) { n = x }\nmove go(x in 1..2) { do p(1) }", "unknown name 'x'"},
             {"procedure p(a) { a = 1 }\nmove go { do p(n) }", "cannot be set"},
             {"procedure unused { shuffle dekc }\nmove go {}", "7:28: unknown name"},
             {"procedure p { require n > 0 }\nmove go { do p }", "belongs at the start of a move"},
             {"procedure p {}\nprocedure p {}", "8:11: there is already a procedure"},
             {"procedure p(a, a) {}", "7:16: this procedure already has"}})
    expect_refused(little(more), cause);
  expect_refused(little(numbered("procedure p@ {}\n", limits::procedures + 1)), "2000 procedures");
  std::string doubling = "procedure p0 {}\n";
  for (int i = 1; i < 40; ++i)
    doubling += "procedure p" + std::to_string(i) + " { do p" + std::to_string(i - 1) + "; do p" +
                std::to_string(i - 1) + " }\n";
  expect_refused(little(doubling), "at most 300000 terms");
}

TEST(While, RunsAsLongAsItsTestHoldsUpToTheLimit) {
  EXPECT_EQ(heard(R"(move go {
    while deck.top.rank < 3 { deal 1 from deck to pile[1] }
    while false { n = 5 }
    while n < 10000 { n += 1 }
    send "{pile[1].size} {n}" })"),
            "4 10000");
  Match match = little_match("move go { while n <= 10000 { n += 1 } }");
  EXPECT_TRUE(fails_with<RuleFault>("7:17: in rule 'go': this still holds after 10000 rounds",
                                    [&] { match.play("go"); }));
  EXPECT_EQ(match.steps(), 0U);
  match = little_match("move go { while true { repeat 9999 {} } }");
  EXPECT_TRUE(fails_with<RuleFault>("steps", [&] { match.play("go"); }));
}

}  // namespace
}  // namespace tercet::rules::testing
