// Values, selectors and the declarations that they read.
#include <map>
#include <string>

#include "rules/helpers.hpp"

namespace tercet::rules::testing {
namespace {

void expect_values(Cases cases) {
  const std::string layout = "deck: 4B 4R\npile: 1R [2B] 3R | 3B 1B\nboard: _ _ 2R\nn = 5";
  for (const auto& [expression, value] : cases) {
    const std::string move =
        "move go { let v = " + std::string(expression) + "\nsend \"{v}\" to 1 }";
    EXPECT_EQ(heard("let twice(x) = 2 * x\n" + move, {"go"}, layout), value) << expression;
  }
}

TEST(Values, Arithmetic) {
  expect_values({{"1 + 2 * 3 - n", "2"},
                 {"(1 + 2) * -n", "-15"},
                 {"17 / n", "3"},
                 {"-17 / n", "-4"},
                 {"17 % n", "2"},
                 {"-17 % n", "3"},
                 {"17 % -n", "-3"},
                 {"abs(2 - n)", "3"},
                 {"min(n, 2)", "2"},
                 {"max(n, 2)", "5"},
                 {"twice(twice(n))", "20"},
                 {"if n > 9 then 1 else if n > 4 then 2 else 3", "2"}});
}

TEST(Values, ComparisonsAndLogic) {
  expect_values(
      {{"(n < 5, n <= 5, n > 5, n >= 5, n == 5, n != 5)", "false, true, false, true, true, false"},
       {"(n < 6, n <= 4, n > 4, n >= 6)", "true, false, true, false"},
       {"(n in 1..5, n in 6..9, n in (1, 5), n not in (1, 5))", "true, false, true, false"},
       {"n == 5 or n == 1 and n == 2", "true"},
       {"not n == 5 or false", "false"},
       {"n == 5 or 1 / 0 == 1", "true"},
       {"not pile[3].empty and pile[3].top.odd", "false"},
       {"deck.top.suit == red", "true"}});
}

TEST(Values, CountsAndSummaries) {
  expect_values(
      {{"(pile[1].size, count(pile), pile.cards.size, count(deck), cards.size)", "3, 3, 5, 2, 8"},
       {"count(c in pile.cards: c.odd)", "4"},
       {"count(c in deck where c.suit == red)", "1"},
       {"sum(pile[1].cards.rank)", "6"},
       {"sum(i in 1..n where i > 3: i * i)", "41"},
       {"(min(c in pile[2]: c.rank), max(pile.cards.rank))", "1, 3"},
       {"(all(z in pile: z.empty), any(z in pile: z.empty), all(c in pile[3]: false))",
        "false, true, true"},
       {"distinct(pile.cards.rank)", "3"},
       {"(distinct(deck, rank), distinct(pile, suit))", "1, 2"},
       {"count(cs in choose 2 of cards)", "28"},
       {"count(cs in choose 2 of pile[1].top + pile[1].top(2))", "1"},
       {"count(zs in choose 2 of pile + pile[1])", "3"},
       {"count(ks in choose 2 of (n, n, 1))", "3"},
       {"count(cs in choose 1..3 of pile.cards: sum(cs.rank) == 4)", "5"}});
}

TEST(Selectors, CardsByNameZoneTagAndField) {
  expect_values({{"card(\"2R\").zone", "board"},
                 {"pile[1].cards", "1R, 2B, 3R"},
                 {"pile.cards", "1R, 2B, 3R, 3B, 1B"},
                 {"deck.top[suit]", "red"},
                 {"deck.top + pile[2]", "4R, 3B, 1B"},
                 {"filter(c in cards: c.odd)", "1R, 1B, 3R, 3B"},
                 {"filter(c in pile.cards: c.suit == blue and c.rank > 1)", "2B, 3B"},
                 {"(deck.top in deck, deck.top in pile)", "true, false"},
                 {"each(a in attributes: distinct(deck, a))", "1, 2"}});
}

TEST(Selectors, CardsByPlace) {
  expect_values({{"pile[1].top", "3R"},
                 {"pile[1].bottom", "1R"},
                 {"pile[3].top", "none"},
                 {"pile[3].bottom", "none"},
                 {"pile.top", "3R, 1B"},
                 {"pile.bottom", "1R, 3B"},
                 {"pile[1].top(2)", "2B, 3R"},
                 {"pile[1].bottom(2)", "1R, 2B"},
                 {"deck.top(9)", "4B, 4R"},
                 {"deck.bottom(0)", ""},
                 {"pile[1][2]", "2B"},
                 {"pile[1][-1]", "3R"},
                 {"pile[1][4]", "none"},
                 {"(pile.cards.first, pile.cards.last)", "1R, 1B"},
                 {"board.cell(3)", "2R"},
                 {"board.cell(1)", "none"},
                 {"(board.top.cell, deck.top.cell)", "3, 0"},
                 {"pile[1].top.below", "2B"},
                 {"pile[1].bottom.above", "2B"},
                 {"deck.top.above", "none"},
                 {"card(\"2B\").and_above", "2B, 3R"},
                 {"pile[1].cards.position", "1, 2, 3"},
                 {"pile[1].cards.visible", "true, false, true"}});
}

TEST(Selectors, ZonesByNameTagAndContents) {
  expect_values({{"pile[n - 3]", "pile[2]"},
                 {"pile.last.key", "3"},
                 {"filter(z in zones: z.shared)", "pile[1], pile[2], pile[3]"},
                 {"filter(z in zones: z.empty)", "pile[3]"},
                 {"filter(z in zones: any(c in z: c.rank == 2))", "pile[1], board"},
                 {"deck + board", "deck, board"}});
}

TEST(Values, ANameBoundInsideAConditionIsNotTabulated) {
  expect_values({{"each(c in pile[1]: count(d in cards: d.rank > c.rank))", "6, 4, 2"},
                 {"each(c in pile[1]: any(z in pile: not z.empty and z.top.rank == c.rank))",
                  "true, false, true"}});
}

TEST(Values, RandomNumbersFollowTheSeedAndUndo) {
  const Rules dice = compile(little("move roll { let r = random(1..6); send \"{r}\" }"));
  const auto rolls = [&](std::uint64_t seed, int count) {
    Match match(dice, {.seed = seed});
    for (int i = 0; i < count; ++i) {
      match.play("roll");
      match.undo();
      match.play("roll");
    }
    return messages(match);
  };
  EXPECT_EQ(rolls(1, 8), "6; 4; 3; 2; 3; 5; 4; 3");
  EXPECT_NE(rolls(2, 8), rolls(1, 8));
  const std::string many = rolls(3, 600);
  for (const char face : std::string("123456"))
    EXPECT_NEAR(static_cast<double>(std::ranges::count(many, face)), 100, 40);
}

TEST(Declarations, CardsOneByOneWithCopiesTagsAndFields) {
  const Rules rules = compile(R"(game "Cards"
    option jokers = 2 in 0..4
    card Dragon { power = 9; motto = "Fire, and more"; tags flying, rare }
    card Joker { copies jokers; tags rare }
    cards { color: gold green; power: 1..2 }
    cards where color == gold { power = power * 10 }
    zone deck
    zone lair: starts with Dragon
    move go(c in cards where c.rare and c != Dragon) { put Joker on lair })");
  Texts names;
  for (const CardInfo& card : rules.cards()) names.push_back(card.name);
  EXPECT_EQ(joined(names), "Dragon; Joker; Joker.2; gold-1; gold-2; green-1; green-2");
  const auto fields = [&](std::size_t card) {
    return std::map<std::string, Value>(rules.cards()[card].fields.begin(),
                                        rules.cards()[card].fields.end());
  };
  EXPECT_EQ(fields(0)["motto"], Value(std::string("Fire, and more")));
  EXPECT_EQ(fields(0)["flying"], Value(true));
  EXPECT_EQ(fields(1)["flying"], Value(false));
  EXPECT_EQ(fields(4)["power"], Value(20));
  EXPECT_EQ(fields(6)["power"], Value(2));
  Match match(rules, {.seed = 1});
  EXPECT_EQ(joined(match.move_texts()), "go Joker; go Joker.2");
  match.play("go joker");
  EXPECT_EQ(match.layout(),
            "tercet-layout 1\ndeck: green-2 green-1 gold-2 gold-1\nlair: Dragon Joker Joker.2\n");
  EXPECT_EQ(compile(rules.source(), {{"jokers", 0}}).cards().size(), 5U);
}

TEST(Declarations, ZonesHaveTagsLayoutsAndPlaces) {
  const Rules rules = compile(little(R"(players 2
    zone hand[p in players]: row, seen by p, at (1, 2 * p), tags private held
    zone bank[suit]: stack, face down
    move go {})"));
  const auto& zones = rules.zones();
  ASSERT_EQ(zones.size(), 9U);
  EXPECT_TRUE(zones[0].layout == Layout::pile && !zones[0].place && zones[1].layout == Layout::fan);
  EXPECT_TRUE(zones[4].layout == Layout::grid && zones[4].columns == 2 && zones[4].rows == 2);
  const ZoneInfo& hand = zones[6];
  EXPECT_EQ(joined({hand.name, hand.family, joined(hand.tags, "+")}),
            "hand[2]; hand; private+held");
  EXPECT_TRUE(hand.layout == Layout::row && hand.seen_by == 2 && hand.place->x == 1 &&
              hand.place->y == 4);
  EXPECT_TRUE(zones[8].name == "bank[blue]" && zones[8].face_down);
}

TEST(Declarations, OptionsAreChecked) {
  EXPECT_EQ(shipped("klondike", {{"draw", 3}}).options()[0].value, 3);
  const auto [name, value] = parse_option(" wrap = on");
  EXPECT_TRUE(name == "wrap" && value == 1 && value + 1 == 2);
  EXPECT_TRUE(fails_with("NAME=VALUE", [] { return parse_option("draw"); }));
  EXPECT_TRUE(
      fails_with("whole number", [] { return shipped("klondike", {parse_option("draw=1.5")}); }));
  EXPECT_TRUE(fails_with("give 1 to 13", [] { return shipped("klondike", {{"draw", 0}}); }));
  EXPECT_TRUE(fails_with("true or false", [] { return shipped("golf", {{"wrap", 2}}); }));
  EXPECT_TRUE(fails_with("did you mean 'draw'", [] { return shipped("klondike", {{"drow", 3}}); }));
  EXPECT_TRUE(fails_with("give 2 to 4", [] { return shipped("crazy-eights", {{"players", 5}}); }));
}

TEST(Values, HighestAndLowestGiveTheFirstItemWithTheBestKey) {
  EXPECT_EQ(heard(R"(move go {
    put card("2R") on pile[3]
    send "{highest(c in cards: c.rank)} {lowest(c in cards where c.suit == blue: c.rank % 2)}"
    send "{highest(z in pile: z.size)} {lowest(i in 3..9: abs(i - 5))} {lowest(c in board: 1)}" })"),
            "4R 2B; pile[3] 5 none");
  Match match = little_match("move go { n = highest(i in 1..0: i) }");
  EXPECT_TRUE(fails_with<RuleFault>("no 'lowest' or 'highest'", [&] { match.play("go"); }));
  expect_refused(little("move go { hide highest(deck) }"), "highest(x in collection: ...)");
  expect_refused(little("move go { hide lowest(c in deck: c.suit) }"), "7:34: expected a number");
}

TEST(Values, IndexGivesAnItemsFirstPlaceOrZero) {
  EXPECT_EQ(heard(R"x(zone home[s in suit]: at (index(s, suit), 0)
    move go { send "{index(blue, suit)} {index(7, (5, 7, 7))} {index(9, 1..3)}"
              send "{index(deck.top, deck)} {index(deck.top, board)} {index(pile[2], pile)}" })x"),
            "2 2 0; 8 0 2");
  expect_refused(little("move go { n = index(1) }"), "7:15: write it as index(item, collection)");
  expect_refused(little("move go { n = index(1, suit) }"), "7:21: expected a word");
  expect_refused(little("move go { n = index(random(1..2), 1..2) }"), "'random' cannot be used");
}

TEST(Values, AFileMayUseEveryLaterKeywordAsAName) {
  EXPECT_EQ(heard(R"(option teams = 2
    cards where odd { tags covered }
    zone standard: tags covered second_key
    var while = 1
    var do[1..2] = 2
    var help = 3
    var procedure = 4
    var secret = 5
    let unlisted = 6
    let fingerprint = 7
    let highest(test) = if test then 8 else 0
    let lowest(test, x) = x
    let team(p) = index(p, 9)
    let index(a, b) = a + b
    move go {
      while += help + procedure + secret + teams
      do[1] = unlisted + fingerprint + highest(n in 0..1) + lowest(n in (1, 2), 9) + team(1)
      send "{while} {do[1]} {deck.top.covered} {standard.covered} {standard.second_key}"
    })"),
            "15 40 true true true");
}

// The moves or the fault of each position, which the optimizer finds by tables.
TEST(Values, OfTheCardBelowAreTheSameOnTheSlowPath) {
  const auto listed = [](const Rules& rules, const char* layout) -> std::string {
    try {
      Texts texts;
      for (const Move& move : Match(rules, {.layout = layout}).moves()) texts.push_back(move.text);
      return joined(texts);
    } catch (const RuleFault& fault) {
      return fault.what();
    }
  };
  for (const char* test :
       {"c.below.rank > c.rank", "c.below == none or c.below.odd", "not c.odd and c.below.odd",
        "all(d in c.and_above: d == c or d.rank == d.below.rank - 1)",
        "all(d in c.and_above: d == c or d.below.suit == d.suit) and c.odd",
        "all(d in c.and_above: d == c or 6 / (d.below.rank - d.rank) > 0)",
        "all(d in c.and_above: d == c or d.rank < c.below.rank)",
        "c.below == none or (c.below.below == none or c.below.below.odd)",
        "count(y in pile: y.empty and y != z) == c.rank - 1"}) {
    const std::string text =
        little("move go(c in pile.cards, z in pile) { require " + std::string(test) + " }");
    for (const char* layout : {"pile: 1B 4R 3R 2B | 4B | 2R 3B 1R",
                               "pile[2]: 4R 4B 3B 2R\ndeck: ...", "pile[1]: 1R\ndeck: ..."})
      EXPECT_EQ(listed(compile(text), layout), listed(as_written(text), layout)) << test;
  }
}

}  // namespace
}  // namespace tercet::rules::testing
