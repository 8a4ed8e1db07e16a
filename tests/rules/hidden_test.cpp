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

/// What each of a spectator, two players and the host reads, where player 1 holds 1R and 1B.
std::string read_by_each(const std::string& effects) {
  const std::string text = little(R"(players 2
    zone hand[p in players]: seen by p
    var bid[p in players] = p, seen by p
    procedure tell(x) { send "{x}" }
    on start { hide deck; deal 2 from deck to hand[1] }
    move go { )" + effects + " }");
  Texts results;
  for (const Rules& rules : {compile(text), as_written(text)}) {
    Match match(rules, {.seed = 1});
    match.play("go");
    results.push_back(joined(
        {messages(match, spectator), messages(match, 1), messages(match, 2), messages(match)},
        "|"));
  }
  EXPECT_EQ(results[0], results[1]) << effects;
  return results[0];
}

TEST(Hidden, AValueStaysHiddenThroughEveryWayOfNamingIt) {
  for (const auto& [effects, read] :
       Cases{{R"(let r = deck.top.rank; send "{r}")", "?|?|?|2"},
             {R"(let r = hand[1].top.rank; let s = r + 1; if true { send "{s}" })", "?|2|?|2"},
             {R"(let rs = hand[1].cards.suit; send "{rs}")", "?|red, blue|?|red, blue"},
             {R"(let aces = filter(c in deck: c.rank == 1); send "{aces.size}")", "?|?|?|0"},
             {R"(let c = highest(c in deck: c.rank); send "{c.position}")", "?|?|?|1"},
             {R"(for r in deck.top(1).rank { send "{r}" })", "?|?|?|2"},
             {R"(do tell(deck.top.rank))", "?|?|?|2"},
             {R"(let b = bid[2]; send "{b}")", "?|?|2|2"},
             {R"(let r = deck.top.rank; send "a"; send "{r}" to 1..2)", "a|a; 2|a; 2|a; 2; 2"},
             {R"(let r = deck.top.rank; reveal deck.top; send "{r}")", "2|2|2|2"},
             {R"(let r = hand[1].top.rank; hide hand[1]; send "{r}")", "?|1|?|1"},
             {R"(let c = highest(c in deck: c.rank); reveal c; do tell(c.rank))", "4|4|4|4"},
             {R"(let k = deck.size; send "{k}")", "6|6|6|6"}})
    EXPECT_EQ(read_by_each(effects), read) << effects;
}

TEST(Hidden, WatchingAValueDrawsNoChance) {
  const Rules rules =
      compile(little(R"(move go { let r = random(deck).rank; send "{r}"; n = r })"));
  Match match(rules, {.seed = 3});
  Position position(match);
  for (int step = 0; step < 5; ++step) {
    match.play("go");
    position.play(0);
  }
  EXPECT_TRUE(position == Position(match));
}

TEST(Hidden, APrivateVariableAndASecretMoveTellOthersNothing) {
  const Rules rules = compile(little(R"(players 2
    var bid[p in players] = 0, seen by p
    var bids = 0, unlisted
    secret move offer(x in 0..3) by p { bid[p] = x; bids += 1; end turn }
    move call(x in 0..3) { require x > bid[1] + 3 else "not over {bid[1]}" }
    on bid changes {}
    score p = bid[p])"));
  Match low(rules, {.seed = 1});
  Match high = low;
  low.play("offer 0");
  high.play("offer 3");
  for (const int viewer : {spectator, 2})
    EXPECT_TRUE(low.view(viewer) == high.view(viewer) && low.events(viewer) == high.events(viewer));
  EXPECT_TRUE(bot_move(low, 2, Bot::greedy) == bot_move(high, 2, Bot::greedy));
  EXPECT_EQ(high.why_not("call 1"), "not over ?");
  EXPECT_EQ(high.events(2)[0].text, "offer ?");
  EXPECT_EQ(high.events(1)[0].text, "offer 3");
  EXPECT_EQ(high.view(1).variables, (NamedValues{{"n", 0}, {"bid[1]", 3}, {"bid[2]", "?"}}));
  EXPECT_EQ(high.view(1).scores, (std::vector<std::optional<int>>{3, std::nullopt}));
  EXPECT_EQ(high.view(all_seeing).variables.back(), (NamedValues::value_type{"bids", 1}));
}

}  // namespace
}  // namespace tercet::rules::testing
