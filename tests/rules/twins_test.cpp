// Twin matches differ only in cards that a viewer never sees, so the viewer cannot tell them apart.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "rules/helpers.hpp"

namespace tercet::rules::testing {
namespace {

/// The game with a first rule that stacks its undealt cards in this order.
Rules stacked(const std::string& text, const Texts& order) {
  const std::string rule = "rule stacking: on start { put (card(\"" +
                           joined(order, "\"), card(\"") + "\")) on cards.first.zone }\n";
  const std::size_t after_title = text.find('\n', text.find("game \"")) + 1;
  return as_written(text.substr(0, after_title) + rule + text.substr(after_title));
}

std::vector<Event> events_of(const Match& match, int viewer) {
  std::vector<Event> events = match.events(viewer);
  std::erase_if(events, [](const Event& event) { return event.rule == 0; });  // The stacking.
  return events;
}

std::string spelled(const std::vector<Event>& events) {
  std::ostringstream text;
  for (const Event& event : events) {
    text << name_of(event.kind) << ' ' << event.text << ' ' << event.value << ' ' << event.from.zone
         << '@' << event.from.index << ' ' << event.to.zone << '@' << event.to.index << '\n';
  }
  return text.str();
}

std::vector<int> cards_named(const std::vector<Event>& events) {
  std::vector<int> cards;
  for (const Event& event : events)
    if (event.card) cards.push_back(*event.card);
  return cards;
}

Texts never_seen(const Match& match, int viewer) {
  std::set<int> seen;
  for (std::size_t step = 0; step <= match.steps(); ++step)
    for (const int card : cards_named(match.events(viewer, step))) seen.insert(card);
  Texts unseen;
  int card = 0;
  for (const CardInfo& info : match.rules().cards())
    if (!seen.contains(card++)) unseen.push_back(info.name);
  return unseen;
}

using Exchange = std::map<std::string, std::string>;

std::string exchanged(const std::string& text, const Exchange& exchange) {
  std::istringstream stream(text);
  Texts words;
  for (std::string word; stream >> word;)
    words.push_back(exchange.contains(word) ? exchange.at(word) : word);
  return joined(words, " ");
}

/// The cards of each zone in a guess of the player's.
std::vector<detail::Array<int>> guess_of(const Match& match, int player) {
  const detail::Machine real = detail::MatchAccess::machine(match);
  detail::Machine m(real.program);
  Random random(1);
  detail::Guesser(real, detail::recall(match, player)).guess(m, random);
  std::vector<detail::Array<int>> zones;
  zones.reserve(static_cast<std::size_t>(m.program.zones.count()));
  for (int zone = 0; zone < m.program.zones.count(); ++zone) zones.push_back(m.cards_in(zone));
  return zones;
}

/// The first thing by which the viewer can tell the two apart now, or "".
std::string difference(const Match& one, const Match& other, int viewer) {
  const std::vector<Event> events = events_of(one, viewer);
  const std::vector<Event> others = events_of(other, viewer);
  if (events != others) return "events\n" + spelled(events) + "\nagainst\n" + spelled(others);
  View view = one.view(viewer);
  if (view.outcome != Outcome::playing) view.scores = other.view(viewer).scores;  // Now open.
  if (view != other.view(viewer)) return "view";
  if (one.pauses(viewer) != other.pauses(viewer)) return "pauses";
  if (viewer == spectator) return "";
  if (one.moves(viewer) != other.moves(viewer)) return "moves";
  if (guess_of(one, viewer) != guess_of(other, viewer)) return "a bot's guess";
  for (const RuleInfo& rule : one.rules().rules()) {
    if (rule.kind != RuleKind::move) continue;
    Texts tries{rule.name};
    for (std::size_t i = 0; i < one.rules().cards().size();
         i += 1 + (one.rules().cards().size() / 9))
      tries.push_back(rule.name + " " + one.rules().cards()[i].name);
    for (const std::string& move : tries)
      if (one.why_not(move, viewer) != other.why_not(move, viewer)) return "the reason for " + move;
  }
  return "";
}

/// Each kind of move is as likely, however many ways there are to make it.
Move any_move(const Match& match, Random& random) {
  std::map<std::string, std::vector<Move>> by_name;
  for (const Move& move : match.moves()) by_name[move.name].push_back(move);
  Texts names;
  for (const auto& [name, moves] : by_name) names.push_back(name);
  return pick(random, by_name[pick(random, names)]);
}

struct Comparison {
  int steps = 0;  // Compared, in twins that do differ.
  std::string difference;
};

Comparison compare_twins(const std::string& text, std::size_t length, Random& random,
                         Bot bot = Bot::greedy) {
  const Rules plain = as_written(text);
  Texts order;
  for (const CardInfo& card : plain.cards()) order.push_back(card.name);
  const auto viewer =
      static_cast<int>(random.below(static_cast<std::uint32_t>(plain.players() + 1)));
  const Setup setup{.seed = random()};
  Match one(stacked(text, order), setup);
  while (one.steps() < length && !one.is_over()) one.play(any_move(one, random));

  const Texts unseen = never_seen(one, viewer);
  Texts others = unseen;
  random.shuffle(others);
  if (others == unseen) return {};
  Exchange exchange;
  for (std::size_t i = 0; i < unseen.size(); ++i) exchange[unseen[i]] = others[i];
  for (std::string& card : order) card = exchanged(card, exchange);
  Match other(stacked(text, order), setup);

  const std::vector<Step> history = one.history();
  while (one.can_undo()) one.undo();
  Comparison result;
  for (std::size_t step = 0;; ++step) {
    // The twins part where another card comes to light, as off the top of a sorted pile.
    if (cards_named(one.events(viewer)) != cards_named(other.events(viewer))) return result;
    ++result.steps;
    if (const std::string found = difference(one, other, viewer); !found.empty()) {
      result.difference =
          found + ", step " + std::to_string(step) + ", viewer " + std::to_string(viewer);
      return result;
    }
    if (step == history.size()) {
      if (viewer != spectator && bot_move(one, viewer, bot) != bot_move(other, viewer, bot))
        result.difference = "a bot's move";
      return result;
    }
    const std::string same = exchanged(history[step].move, exchange);
    // They also part where a rival's other cards forbid the move, as by having to follow suit.
    if (other.why_not(same)) return result;
    one.redo();
    other.play(same);
  }
}

TEST(Twins, OfAShippedGameLookAlike) {
  Random random(21);
  for (const std::string& name : shipped_names()) {
    const Match dealt(as_written(shipped_text(name)), {.seed = 1});
    if (never_seen(dealt, spectator).size() < 2) continue;
    int steps = 0;
    for (int pair = 0; pair < (dealt.rules().players() > 1 ? 8 : 2); ++pair) {
      const Comparison twins = compare_twins(shipped_text(name), 9, random);
      EXPECT_EQ(twins.difference, "") << name;
      steps += twins.steps;
    }
    EXPECT_GE(steps, 10) << name;
  }
}

/// Fills each `%` with a zone, and each `$` with a card that may be hidden.
std::string filled(const std::string& pattern, Random& random) {
  static const Texts zones{"deck", "hand[1]", "hand[2]", "hand[p]", "box", "table", "rack"};
  static const Texts cards{"cards[1]", "cards[5]", "cards[8]"};
  std::string text;
  for (const char letter : pattern) {
    if (letter != '%' && letter != '$') text += letter;
    if (letter == '%') text += pick(random, zones);
    if (letter == '$') text += pick(random, cards);
  }
  return text;
}

/// No rule here copies a hidden card, or lets one decide what is done in the open.
std::string random_game(Random& random) {
  static const Texts effects{
      "deal up to 2 from % to %",
      "deal up to 1 from % to table face down",
      "shuffle %",
      "sort box by rank",
      "sort hand + rack + deck by rank",
      "for s in suit { put filter(c in deck: c.suit == s) under deck }",
      "for s in suit { put filter(c in hand[2]: c.suit == s) on hand[2] }",
      "put in_play on deck; shuffle deck; deal up to 3 from deck to %",
      "for c in in_play { put c on box; n += 1 }",
      "for c in in_play { hide c; put c on box; shuffle box }",
      "let cs = hand[2].cards + deck; for s in suit { put filter(c in cs: c.suit == s) on box }",
      "put filter(c in cards: c in box + hand[2] + hand[1]) under deck",
      "hide filter(c in hand[2].cards + box: c.odd); reveal hand[2]",
      "for c in hand[2].cards + deck where c.odd { c.power += 1 }",
      "use filter(c in deck.cards + box: c.odd)",
      "mark = highest(c in deck: c.rank); mark = lowest(c in deck: c.rank); mark = none",
      R"(send "{$.position} {$.zone} {$.covered} {$.visible} {$.cell}")",
      R"(send "{$ in %} {$ == %.top} {index($, %.cards)} {distinct($ + %.top)}")",
      R"(send "{$.above} {$.below} {$.and_above.size} {rack.cell(2)}")",
      R"(let k = $.position; let held = $ in %; send "{k} {held}")",
      "sort hand by rank; pause marking % giving filter(c in table: c.rank > $.rank) to 1",
      "let r = $.rank; pause marking filter(c in hand[1]: c.rank == r) + $",
      "for c in in_play { put c on box; pause }",
      R"(tally "{$}" as "{$.rank}" for if $.odd then 1 else 2; tally "a" as "{$.zone}" for p; pause)",
      R"(for c in cards { send "{c} {c.position}" })"};
  std::string text = R"(game "Random"
    players 2
    cards { rank: 1..6 written "1 2 3 4 5 6"; suit: red blue written "R B"
            odd = rank % 2 == 1; power = 0 }
    cards where rank == 3 { on this used { this.power += 1 } }
    zone deck: face down, starts with all cards
    zone hand[p in players]: row, seen by p
    zone box: face down
    zone table: fan
    zone rack: slots, seen by 2
    var n = 0
    var mark = none
    let in_play = filter(c in cards: c.zone != table or not c.visible)
    on start { shuffle deck; deal 3 from deck to hand[1]; deal 3 from deck to hand[2]
               deal 2 from deck to rack; sort hand + rack by rank }
    show n as "low" when cards[2].position < 3
    on card used { pause }
    rule tidy: on turn starts when any(c in deck: c.rank == 6) { sort box by rank }
    on rule tidy {}
    move refused { require false else "{cards[1].position} {cards[4] in box}" }
    move look(cs in choose 2 of filter(c in cards: c in deck)) { end turn }
    score p = card("1R").position
  )";
  text += filled(
      "move give(c in hand[p]) by p"
      " { put c on %; end turn }\n"
      "move unrack(c in rack) by p { require p == 2; put c on %; end turn }\n"
      "move swap(cs in choose 2 of hand[p]) by p { put cs on %; end turn }\n",
      random);
  for (int move = 0; move < 4; ++move) {
    const std::string body =
        "if true { " + pick(random, effects) + " }; if true { " + pick(random, effects) + " }";
    text += "move m" + std::to_string(move) + " by p { " + filled(body, random) + "; end turn }\n";
  }
  return text;
}

TEST(Twins, OfARandomGameLookAlike) {
  Random random(22);
  int steps = 0;
  for (int game = 0; game < 200; ++game) {
    const std::string text = random_game(random);
    const Comparison twins =
        compare_twins(text, 8, random, game % 10 == 0 ? Bot::lookahead : Bot::greedy);
    ASSERT_TRUE(twins.difference.empty()) << twins.difference << "\n" << text;
    steps += twins.steps;
  }
  EXPECT_GT(steps, 600);
}

TEST(Twins, OfGoFishGetTheSameMoveFromABotThatRemembers) {
  Random random(25);
  const std::string text = read_file("tests/fixtures/go-fish.rules");
  int steps = 0;
  for (int pair = 0; pair < 60; ++pair) {
    const Comparison twins =
        compare_twins(replaced(text, {{"deal 7", "deal 3"}}), 2, random, Bot::lookahead);
    // The rules openly branch on the hands, so only twins that look alike must be played alike.
    EXPECT_FALSE(twins.difference.starts_with("a bot's")) << twins.difference;
    steps += twins.steps;
  }
  EXPECT_GT(steps, 60);
}

TEST(Twins, OfAPatienceGetTheSameMoveFromABotThatSearchesItsGuesses) {
  Random random(26);
  const std::string text = read_file("games/klondike.rules");
  int steps = 0;
  for (int pair = 0; pair < 10; ++pair) {
    const Comparison twins = compare_twins(replaced(text, {{"option draw = 1", "option draw = 3"}}),
                                           50, random, Bot::lookahead);
    EXPECT_EQ(twins.difference, "");
    steps += twins.steps;
  }
  EXPECT_GT(steps, 100);
}

TEST(Twins, DifferIfARuleCopiesAHiddenCard) {
  Random random(23);
  const std::string text =
      replaced(little("move go { n = deck.top.rank }"), {{"all cards", "all cards, face down"}});
  int told_apart = 0;
  for (int pair = 0; pair < 8; ++pair)
    if (!compare_twins(text, 1, random).difference.empty()) ++told_apart;
  EXPECT_GE(told_apart, 4);
}

}  // namespace
}  // namespace tercet::rules::testing
