// A guess agrees with all that its player has seen. twins_test.cpp shows that it knows no more.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "rules/helpers.hpp"

namespace tercet::rules::testing {
namespace {

Rules go_fish(int players = 2) {
  return compile(read_file("tests/fixtures/go-fish.rules"), {{"players", players}});
}

using Table = std::map<std::string, Texts>;  // Each zone's cards, bottom first.

std::vector<Table> guesses(const Match& match, int player, int count = 10) {
  const detail::Machine real = detail::MatchAccess::machine(match);
  const detail::Memory memory = detail::recall(match, player);
  const detail::Guesser guesser(real, memory);
  detail::Machine m(real.program);
  Random random(match.steps());
  std::vector<Table> tables(detail::as_size(count));
  for (Table& table : tables) {
    guesser.guess(m, random);
    for (int zone = 0; zone < m.program.zones.count(); ++zone)
      for (const int card : m.cards_in(zone))
        table[m.program.zones[zone].name].push_back(m.program.card_names[card]);
  }
  return tables;
}

bool has(const Texts& cards, char rank_or_suit) {
  return joined(cards).find(rank_or_suit) != std::string::npos;
}

std::string hand_of(int player) { return "hand[" + std::to_string(player) + "]"; }

TEST(Memory, KeepsTheStockThatWasTurnedAndKnowsNoCardUnderAColumn) {
  Match match(shipped("klondike", {{"draw", 3}}), {.seed = 3});
  const View dealt = match.view(all_seeing);
  Texts stock;
  for (const CardView& card : dealt.zones[0]) stock.push_back(card.text);
  EXPECT_NE(guesses(match, 1)[0]["stock"], stock);
  for (int turn = 0; turn < 8; ++turn) match.play("turn");
  match.play("redeal");
  std::set<Texts> columns;
  for (Table& table : guesses(match, 1)) {
    EXPECT_EQ(table["stock"], stock);
    columns.insert(table["column[7]"]);
  }
  EXPECT_EQ(columns.size(), 10U);
}

TEST(Memory, KnowsWhichCardsWereShuffledButNotTheirOrder) {
  Match match = little_match(R"(zone stock: face down
    zone box: face down
    move bury { put pile[1] on stock; put pile[2] under stock }
    move mix { shuffle stock })",
                             "pile: 1R 2R | 3R\nbox: ...");
  match.play("bury");
  for (Table& table : guesses(match, 1)) EXPECT_EQ(table["stock"], (Texts{"3R", "1R", "2R"}));
  match.play("mix");
  std::set<Texts> orders;
  for (Table& table : guesses(match, 1, 60)) orders.insert(table["stock"]);
  EXPECT_EQ(orders.size(), 6U);
}

TEST(Memory, OfHeartsHasThePassedCardsAndTheSuitsThatWereNotFollowed) {
  const Rules rules = shipped("hearts");
  Random random(1);
  std::size_t voids_met = 0;
  for (std::uint64_t game = 0; game < 3; ++game) {
    Match match(rules, {.seed = 25, .game = game});
    Texts passed = match.moves()[7].arguments[0].texts;
    for (int player = 1; player <= 4; ++player) match.play(match.moves()[7]);
    std::set<std::pair<int, char>> voids;
    char led = 0;
    for (int played = 0; played < 44; ++played) {
      const Move move = pick(random, match.moves());
      const std::string card = move.arguments[0].texts[0];
      if (played % 4 == 0) led = card[1];
      if (card[1] != led) voids.emplace(move.player, led);
      std::erase(passed, card);
      match.play(move);
      if (played % 8 != 3) continue;
      for (Table& table : guesses(match, 1)) {
        for (const auto& [player, suit] : voids) EXPECT_FALSE(has(table[hand_of(player)], suit));
        for (const std::string& gift : passed)
          EXPECT_EQ(std::ranges::count(table["hand[2]"], gift), 1);
      }
    }
    voids_met += voids.size();
  }
  EXPECT_GT(voids_met, 10U);
}

TEST(Memory, OfGoFishHasWhatWasAskedForAndWhatWasNotThere) {
  const Rules rules = go_fish();
  Random random(2);
  int asks = 0;
  for (std::uint64_t game = 0; game < 4; ++game) {
    Match match(rules, {.seed = 25, .game = game});
    while (match.steps() < 14) {
      const Move move = pick(random, match.moves());
      match.play(move);
      if (move.name != "ask" || match.player() == move.player) continue;
      const char rank = " A23456789TJQK"[std::stoi(move.arguments[1].texts[0])];
      ++asks;
      for (Table& table : guesses(match, 1)) {
        if (has(table["books[2]"], rank)) continue;
        EXPECT_EQ(has(table["hand[2]"], rank), move.player == 2) << game << ", " << match.steps();
      }
    }
  }
  EXPECT_GT(asks, 20);
}

TEST(Memory, OfGoFishHasWhatOneRivalGaveAnother) {
  Match match(go_fish(3), {.seed = 1, .layout = R"(hand: 7C 2C | 7D 3C 4C | 7H 5C 6C 8C
    stock: ...
    player = 2)"});
  match.play("ask 3 7");
  for (Table& table : guesses(match, 1)) {
    const std::string taker = joined(table["hand[2]"]);
    EXPECT_GE(std::ranges::count(taker, '7'), 2);
    EXPECT_FALSE(has(table["hand[3]"], '7'));
  }
}

TEST(Memory, NeverRulesOutTheTruth) {
  std::vector<Rules> games{go_fish(), go_fish(3)};
  for (const char* name : {"hearts", "spades", "crazy-eights", "duel", "canfield", "pyramid"})
    games.push_back(shipped(name));
  Random random(3);
  for (const Rules& rules : games) {
    Match match(rules, {.seed = 26});
    using Access = detail::MatchAccess;
    detail::Machine scratch = Access::machine(match);
    detail::Memory memory(Access::log(match, 0), scratch, 1);
    while (match.steps() < 70 && !match.is_over()) {
      const detail::Machine before = Access::machine(match);
      match.play(pick(random, match.moves()));
      const detail::Machine m = Access::machine(match);
      memory.follow({before, Access::move(match, match.steps()), m},
                    Access::log(match, match.steps()), scratch);
      for (int card = 1; card <= m.program.card_count(); ++card) {
        const auto& slots = memory.tracker().slots(m.zone[card]);
        const auto admits = [&](const auto& slot) { return slot.could_be[detail::as_size(card)]; };
        ASSERT_TRUE(memory.tracker().is_anothers(m.zone[card]) ? std::ranges::any_of(slots, admits)
                                                               : admits(slots[m.index_of(card)]))
            << rules.name() << ", step " << match.steps() << ": " << m.program.card_names[card];
      }
    }
  }
}

const char* const two_doors = R"(zone door[1..2]: face down
  move open(z in door) { if z.top.rank == 4 { win } else { lose } })";

TEST(UnknownCards, LeaveTheSolverOutAndTheBotKnowsTheOthers) {
  for (const auto& [doors, advice] :
       Cases{{"door: 4R | ??\n", "open door[1]"}, {"door: ?? | 4R\n", "open door[2]"}}) {
    const Match match = little_match(two_doors, std::string(doors) + "deck: [??] ?? ...");
    EXPECT_TRUE(fails_with("needs every card, and 7 of", [&] { return solve(match); }));
    EXPECT_FALSE(advise(match).result);
    EXPECT_EQ(advise(match).moves, Texts{advice});
  }
}

TEST(UnknownCards, StayUnknownInALayoutAndASaveUntilTheyAreSeen) {
  Match match = little_match("move look { reveal pile[1].top }\nwin when n == 1",
                             "pile[1]: ?? ??\ndeck: 1R 1B 2R 2B 3R 3B");
  EXPECT_NE(match.layout().find("pile[1]: [?\?] [?\?]\n"), std::string::npos);
  match.play("look");
  EXPECT_NE(match.layout().find("pile[1]: [?\?] 4"), std::string::npos);
  EXPECT_EQ(load(match.rules(), save(match)).layout(), match.layout());
}

TEST(UnknownCards, AreCounted) {
  const std::string most = "deck: 1R 1B 2R 2B 3R 3B 4R\n";
  EXPECT_EQ(solve(little_match("move go { win }", most + "pile[1]: ??")).result, Result::won);
  for (const auto& [layout, cause] :
       Cases{{"pile[1]: ?? ??", "line 2: there are more"}, {"pile[1]: <?\?>", "face up is known"}})
    EXPECT_TRUE(fails_with(cause, [&, more = layout] { little_match("move go {}", most + more); }));
  EXPECT_TRUE(fails_with("leaves out 7", [] { little_match("move go {}", "deck: ??"); }));
}

}  // namespace
}  // namespace tercet::rules::testing
