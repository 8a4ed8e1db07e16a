// Faulty files, rules that fail as they run, and the limits.
#include <string>

#include "rules/helpers.hpp"

namespace tercet::rules::testing {
namespace {

TEST(Errors, GiveFileLineColumnCaretCauseAndTheNearestName) {
  try {
    compile(little("move go {\n\tsend \"é\"; shuffle dekc\n}"), {}, "my.rules");
    FAIL() << "it compiled";
  } catch (const RuleError& error) {
    EXPECT_STREQ(error.what(),
                 "my.rules:8:20: unknown name 'dekc'; did you mean 'deck'?\n"
                 "   send \"é\"; shuffle dekc\n"
                 "                     ^^^^");
    EXPECT_TRUE(error.line() == 8 && error.column() == 20 && error.length() == 4);
    EXPECT_EQ(error.cause(), "unknown name 'dekc'; did you mean 'deck'?");
  }
}

TEST(Errors, EveryKindOfNameGetsItsNearest) {
  for (const auto& [more, name] : Cases{{"mvoe go {}", "move"},
                                        {"move go { shufle deck }", "shuffle"},
                                        {"move go { n = deck.top.rnak }", "rank"},
                                        {"move go { n = deck.sise }", "size"},
                                        {"move go { require deck.sharde }", "shared"},
                                        {"move go { n = cuont(deck) }", "count"},
                                        {"move go(chosen in deck) { hide chosn }", "chosen"},
                                        {"zone z: gird 2", "grid"},
                                        {"phases main\nmove go during mian {}", "main"},
                                        {"move go {}\non strat {}", "start"},
                                        {"phases fight: a\nmove go { start loop figth }", "fight"},
                                        {"move draw {}\non action drwa {}", "draw"},
                                        {"move draw {}\non rule drwa {}", "draw"},
                                        {"var total = 0\nmove go {}\non totl changes {}", "total"},
                                        {"move draw {}\nsolver { prefer drwa by 1 }", "draw"},
                                        {"move go { send \"{dekc.size}\" }", "deck"}})
    expect_refused(little(more), "did you mean '" + std::string(name) + "'?");
}

TEST(Errors, NameTheCauseAndItsPlace) {
  for (const auto& [more, cause] :
       Cases{{"move go {", "7:9: this '{' is never closed"},
             {"move go { send \"hi }", "7:16: this text has no closing quote"},
             {"move go { require n = 1 }", "7:21: write '=='"},
             {"move go { require n > 0 && n < 2 }", "write 'and'"},
             {"move go { send \xE2\x80\x9Chi\xE2\x80\x9D }", "straight double quotes"},

             {"move go { n = deck }", "7:15: expected a number, but 'deck' is a zone"},
             {"move go { require n }", "expected a condition, but 'n' is a number"},
             {"move go { require deck.top.suit == 1 }", "expected a word"},
             {"move go { deal 1 from deck to pile }", "'pile' is a collection of zones"},
             {"move go { n = pile.size }", "several zones"},
             {"move go { n = 1; require n == 1 }", "after the move's last 'require'"},
             {"move go { require random(1..2) == 1 }", "'random' cannot be used here"},
             {"move go { n = 99999999999 }", "at most 2147483647"},
             {"var half = 0.5", "only whole numbers"},
             {"move go { hide 1R }", "write card(\"1R\")"},
             {"move go { n = king }", "7:15: unknown name 'king'; a rank is a number"},
             {"move go { hide deck.top.color }", "a card has no 'color'; give one of zone, "},
             {"def tidy {}", "not 'def'; give one of game, players, "},
             {"move go { return }", "not 'return'; give one of shuffle, "},
             {"move go { hide first(c in deck: c.odd) }", "7:16: only any, all, count, filter"},
             {"cards standard * 2", "7:16: expected 'where', or braces such as { copies: 2 }"},
             {"option o = easy", "7:12: an option that is a word lists its choices"},
             {"option o = a in a, b", "7:18: put the choices in brackets"},
             {"move go { turn = 2 }", "cannot be set"},
             {"let f(x) = f(x)\nmove go { n = f(1) }", "cannot use itself"},
             {"let f(x) = x\nmove go { n = f(1, 2) }", "takes 1"},
             {"var deck = 1", "the name 'deck' is taken"},
             {"var m = 1 / 0", "division by zero"},
             {"var m = deck.size", "must be known before"},
             {"move go {}\nmove go {}", "8:6: there is already a rule called 'go'"},
             {"players 2\nmove go {}\nwin when n == 1", "say who wins"},
             {"move go { n = near }\nsolver { let near = 1 }", "unknown name 'near'"},
             {"", "no moves"}})
    expect_refused(little(more), cause);
  expect_refused("", "needs a line such as");
  expect_refused("game \"x\"", "no cards");
}

TEST(Errors, WindowsLineEndsAndAByteOrderMarkChangeNothing) {
  std::string text = "\xEF\xBB\xBF";
  for (const char c : shipped_text("golf")) text += c == '\n' ? "\r\n" : std::string(1, c);
  EXPECT_EQ(compile(text).fingerprint(), shipped("golf").fingerprint());
}

TEST(Errors, AFileCutShortAnywhereCompilesOrIsRefused) {
  const std::string text = shipped_text("crazy-eights");
  int refused = 0;
  for (std::size_t length = 0; length < text.size(); length += 7) {
    try {
      as_written(text.substr(0, length));
    } catch (const RuleError& error) {
      refused += error.line() >= 1 && error.column() >= 1 ? 1 : 0;
    }
  }
  EXPECT_GT(refused, 200);
}

TEST(Limits, OfAFile) {
  expect_refused(std::string(limits::source_bytes + 1, ' '), "at most 1048576 bytes");
  for (const std::string opening : {"(", "not ", "-", "1 + ", "abs(", "if true then 1 else "}) {
    std::string nested;
    for (int i = 0; i < 5000; ++i) nested += opening;
    expect_refused(little("let x = " + nested + "1"), "nested more than 200 deep");
  }
  expect_refused(little("cards { a: 1..248 }"), "at most 255 cards");
  expect_refused(little("card X { copies 2000000000 }"), "at most 255 cards");
  expect_refused(little("zone z[1..251]"), "at most 255 zones");
  expect_refused(little("players 17"), "at most 16 players");
  expect_refused(little("var a[1..9000] = 0\nvar b[1..9000] = 0"), "at most 16384 variables");
  expect_refused(little("var a[1..2000000000] = 0"), "more than 12000 items");
  expect_refused(little("card X { tags" + numbered(" t@", 300) + " }"), "at most 256 fields");
  expect_refused(little(numbered("move m@ {}\n", limits::rules + 1)), "at most 2000 rules");
  std::string doubling = "let d(x) = x + x\nmove go { n = ";
  for (int i = 0; i < 40; ++i) doubling += "d(";
  expect_refused(little(doubling + "n" + std::string(40, ')') + " }"), "at most 300000 terms");
}

TEST(Limits, TheLargestDeckAndTableWork) {
  Match match = little_match(R"(cards { a: 1..247 }
    zone z[1..250]
    move go { for i in 1..250 { deal 1 from deck to z[i] }; put z.cards on deck; put deck on z[250] }
    win when z[250].size == 255)");
  EXPECT_EQ(solve(match).result, Result::won);
  match.play("go");
  EXPECT_EQ(match.view(1).zones.back().size(), 255U);
}

// Each game's rule `bad` fails after the move has changed something.
void expect_fault(const std::string& effects, const std::string& cause,
                  const std::string& more = "") {
  Match match = little_match(
      "move fine { n += 1 }\nmove go { deal 1 from deck to pile[1]; use action a }\n"
      "rule bad: on action a { " +
      effects + " }\n" + more);
  match.play("fine");
  match.play("fine");
  match.undo();
  const View before = match.view(all_seeing);
  try {
    match.play("go");
    ADD_FAILURE() << effects << " did not fail";
  } catch (const RuleFault& fault) {
    EXPECT_EQ(fault.rule(), "bad") << effects;
    EXPECT_EQ(fault.line(), 9U);
    EXPECT_TRUE(fault.cause().starts_with("in rule 'bad': ") &&
                fault.cause().find(cause) != std::string::npos)
        << fault.what();
  }
  EXPECT_TRUE(match.view(all_seeing) == before && match.steps() == 1 && match.can_redo())
      << effects;
}

TEST(Faults, NameTheRuleAndLeaveTheMatchAsItWas) {
  for (const auto& [effects, cause] :
       Cases{{"n = 1 / (n - 1)", "division by zero"},
             {"n = 1 % 0", "division by zero"},
             {"n += 2147483647", "overflow"},
             {"n = -2147483647 - n", "overflow"},
             {"repeat 40 { n = n * 2 }", "overflow"},
             {"n = sum(i in 1..3: 1000000000)", "overflow"},
             {"deck.top.rank += 2147483647", "overflow"},
             {"n = pile[2].top.rank", "no card at 'pile[2].top'"},
             {"shuffle pile[n + 3]", "no 'pile[4]'"},
             {"deal 8 from deck to pile[2]", "which holds 7"},
             {"deal 5 from deck to board", "is full"},
             {"put deck.top(2) on board at 1", "is taken"},
             {"put deck.top on board at 5", "no cell 5"},
             {"put deck.top on pile[1] at 1", "not a grid"},
             {"n = min(pile[2].cards.rank)", "empty collection"},
             {"n = random(1..0)", "nothing to pick"},
             {"n = (1, 2)[3]", "no item 3"},
             {"next_player = 2", "no player 2"},
             {"repeat 2000000000 { n = 1 }", "more than 12000 items"}})
    expect_fault(effects, cause);
}

TEST(Faults, RulesThatTriggerEachOtherForEverAreStopped) {
  expect_fault("use action a", "still triggering each other");
  EXPECT_TRUE(fails_with<RuleFault>("in rule 'on turn starts': rules were still triggering", [] {
    return little_match("on turn starts { end turn }\nmove go {}");
  }));
}

TEST(Faults, APositionIsLeftAsItWasToo) {
  Position position(
      compile(little("move go { require 2 / (2 - n) > 0; n += 1; deal 1 from deck to board }")),
      {.seed = 1});
  position.play(0);
  const Position before = position;
  EXPECT_TRUE(fails_with<RuleFault>("in rule 'go': division by zero", [&] { position.play(0); }));
  EXPECT_TRUE(position == before && position.move_count() == 1);
}

TEST(Limits, OfAMove) {
  expect_fault("repeat 9000 { repeat 2000 { if n < 0 { " + numbered("n = @;", 400) + " } } }",
               "more than 50000000 steps");
  const auto list = [](const std::string& more) {
    return [more] { return little_match(more).is_over(); };
  };
  EXPECT_TRUE(fails_with<RuleFault>("more than 100000 legal moves",
                                    list("move go(a in 1..999, b in 1..999) {}")));
  EXPECT_TRUE(
      fails_with<RuleFault>("at most 16 values", list("move go(xs in choose 16 of 1..16) {}")));
  EXPECT_TRUE(
      fails_with<RuleFault>("more than 50000000 steps",
                            list("move go(xs in choose 10 of 1..99) { require xs.size < 0 and (" +
                                 numbered("n == @ or ", 150) + "true) or n > 0 }")));
}

}  // namespace
}  // namespace tercet::rules::testing
