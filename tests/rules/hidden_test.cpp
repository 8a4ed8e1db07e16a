// Nothing that a player is told depends on a card that they cannot see.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "rules/helpers.hpp"

namespace tercet::rules::testing {
namespace {

// The layout with the names of the cards that the viewer cannot see shuffled among themselves.
std::string with_other_hidden_cards(const Match& match, int viewer, Random& random) {
  Texts hidden;
  const View all = match.view(all_seeing);
  const View own = match.view(viewer);
  for (std::size_t zone = 0; zone < all.zones.size(); ++zone)
    for (std::size_t i = 0; i < all.zones[zone].size(); ++i)
      if (!own.zones[zone][i].card) hidden.push_back(all.zones[zone][i].text);
  Texts others = hidden;
  random.shuffle(others);
  std::string layout = match.layout();
  std::size_t at = layout.find('\n');
  for (std::size_t i = 0; i < hidden.size(); ++i) {
    at = layout.find(hidden[i], at);
    layout.replace(at, hidden[i].size(), others[i]);
    at += others[i].size();
  }
  return layout;
}

// Every card and place that a player might name, in each move that takes a card.
Texts probes(const Match& match, int viewer) {
  Texts cards;
  for (const CardInfo& card : match.rules().cards()) cards.push_back(card.name);
  for (const auto& zone : match.view(viewer).zones)
    for (const CardView& card : zone)
      if (!card.card) cards.push_back(card.text);
  Texts moves;
  for (const RuleInfo& rule : match.rules().rules()) {
    if (rule.kind != RuleKind::move) continue;
    moves.push_back(rule.name);
    for (std::size_t i = 0; !rule.parameters.empty() && i < cards.size(); ++i)
      moves.push_back(rule.name + " " + cards[i] +
                      (rule.parameters.size() > 1 ? " column[2]" : ""));
  }
  return moves;
}

void expect_same_knowledge(const Match& one, const Match& other, int viewer) {
  EXPECT_TRUE(one.view(viewer) == other.view(viewer));
  EXPECT_TRUE(one.moves(viewer) == other.moves(viewer));
  EXPECT_TRUE(bot_move(one, viewer, Bot::greedy) == bot_move(other, viewer, Bot::greedy));
  for (const std::string& move : probes(one, viewer)) {
    EXPECT_EQ(one.why_not(move, viewer), other.why_not(move, viewer)) << move;
    if (move.find('@') == std::string::npos) continue;
    EXPECT_TRUE(one.route(move, viewer) == other.route(move, viewer)) << move;
  }
}

TEST(Hidden, ShufflingTheHiddenCardsChangesNothingInAShippedGame) {
  Random random(7);
  for (const std::string name : {"klondike", "golf", "crazy-eights"}) {
    SCOPED_TRACE(name);
    const Rules rules = shipped(name);
    Match match(rules, {.seed = 2});
    for (int round = 0; round < 3 && !match.is_over(); ++round) {
      for (int viewer = 1; viewer <= rules.players(); ++viewer) {
        const std::string layout = with_other_hidden_cards(match, viewer, random);
        ASSERT_NE(layout, match.layout());
        expect_same_knowledge(Match(rules, {.layout = match.layout()}),
                              Match(rules, {.layout = layout}), viewer);
      }
      for (int i = 0; i < 5 && !match.is_over(); ++i) match.play(pick(random, match.moves()));
    }
  }
}

TEST(Hidden, EventsNameOnlyCardsThatTheViewerSawBeforeOrAfter) {
  Random random(8);
  int masked = 0;
  for (const std::string name : {"klondike", "crazy-eights"}) {
    Match match(shipped(name), {.seed = 4});
    std::vector<bool> seen_before(52);
    for (int step = 0; step < 40 && !match.is_over(); ++step) {
      std::vector<bool> seen(52);
      for (const auto& zone : match.view(1).zones)
        for (const CardView& card : zone)
          if (card.card) seen[static_cast<std::size_t>(*card.card)] = true;
      for (const Event& event : match.events(1)) {
        masked += event.kind == EventKind::card_moved && !event.card ? 1 : 0;
        for (std::size_t card = 0; card < 52; ++card) {
          const bool named = event.card == static_cast<int>(card) ||
                             (event.text + event.value).find(match.rules().cards()[card].name) !=
                                 std::string::npos;
          EXPECT_TRUE(!named || seen[card] || seen_before[card]) << name << " step " << step;
        }
      }
      seen_before = seen;
      match.play(pick(random, match.moves()));
    }
  }
  EXPECT_GT(masked, 30);
}

const char* const secretive = R"(players 2
  zone hand[p in players]: seen by p
  var mark = none
  cards where rank == 4 { rule alarm: on this used { send "psst" to 1 } }
  move touch(c in cards where c.zone == hand[2]) { require c.zone.size > 2 else "{c}, a {c.rank}" }
  move note(c in hand[1]) { mark = c; c.rank += 1; use c; send "{c} is a {c.rank}" }
  move peek { send "{hand[2].top}" to 1 }
  move grab(c in cards where c.zone == hand[2]) { put c on hand[1] }
  score p = sum(hand[p].cards.rank))";

TEST(Hidden, ARuleFileCannotLeakByAccident) {
  Match one = little_match(secretive, "hand: 4R | 1R 3B\ndeck: ...");
  const Match other = little_match(secretive, "hand: 4R | 3B 1R\ndeck: ...");
  expect_same_knowledge(one, other, 1);
  EXPECT_EQ(one.why_not("touch hand[2]@1"), "a hidden card, a ?");
  EXPECT_EQ(one.view(1).scores, (std::vector<std::optional<int>>{4, std::nullopt}));

  one.play("note 4R");
  one.play("peek");
  EXPECT_EQ(messages(one, 1), "4R is a 5; psst; 3B");
  for (const int viewer : {2, spectator}) {
    EXPECT_EQ(messages(one, viewer), "a hidden card is a ?");
    EXPECT_EQ(one.view(viewer).variables[1].second, Value(std::string("?")));
    EXPECT_TRUE(one.view(viewer).zones[5][0] == (CardView{std::nullopt, "hand[1]@1", true, 0, {}}));
    Texts told;
    for (const Event& event : one.events(viewer, 1)) told.push_back(event.text + "=" + event.value);
    EXPECT_EQ(joined(told), "note hand[1]@1=; note=true; mark=?; a hidden card is a ?=");
  }
  EXPECT_TRUE(fails_with("no player 3", [&] { return one.view(3); }));
}

}  // namespace
}  // namespace tercet::rules::testing
