// The rules of Hearts, Spades and Duel.
#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rules/helpers.hpp"

namespace tercet::rules::testing {
namespace {

using Scores = std::vector<std::optional<int>>;

void play_each(Match& match, const Texts& moves, const std::string& name = "") {
  for (const std::string& move : moves) match.play(name + move);
}

int value_in(const NamedValues& values, const std::string& name) {
  for (const auto& [known, value] : values)
    if (known == name) return std::get<int>(value);
  ADD_FAILURE() << "there is no " << name;
  return 0;
}

int variable(const Match& match, const std::string& name) {
  return value_in(match.view(all_seeing).variables, name);
}

std::vector<CardView> cards_of(const Match& match, const std::string& zone) {
  std::size_t index = 0;
  while (match.rules().zones().at(index).name != zone) ++index;
  return match.view(all_seeing).zones[index];
}

std::string names_in(const Match& match, const std::string& zone) {
  Texts names;
  for (const CardView& card : cards_of(match, zone)) names.push_back(card.text);
  return joined(names, " ");
}

Match laid(const std::string& game, const std::string& layout) {
  return Match(shipped(game), {.layout = layout});
}

std::string whole_suit(char suit) {
  std::string cards;
  for (const char rank : std::string("23456789TJQKA")) cards += {rank, suit, ' '};
  return cards;
}

TEST(Hearts, PassesLeftRightAcrossAndThenNotAtAll) {
  const std::string suits =
      joined({whole_suit('D'), whole_suit('C'), whole_suit('S'), whole_suit('H')}, "| ");
  for (const auto& [deals, after] :
       Cases{{"1", "hand[2] 3"}, {"2", "hand[4] 1"}, {"3", "hand[3] 4"}}) {
    Match match = laid("hearts", "hand: " + suits + "\ndeals = " + deals);
    EXPECT_EQ(match.move_texts().size(), 286U);
    play_each(match, {"2D 3D AD", "2C 3C 4C", "2S 3S 4S", "2H 3H 4H"}, "pass ");
    const std::string receiver = std::string(after).substr(0, 7);
    EXPECT_NE(names_in(match, receiver).find("2D 3D AD"), std::string::npos);
    EXPECT_EQ(receiver + " " + std::to_string(match.player()), after);
    EXPECT_EQ(joined(match.move_texts()), "play 2C");
  }
  Match third = laid("hearts", "deck: ...\nhand: 2D | 3D | 4D | 5D\npassing = false\ndeals = 3");
  play_each(third, {"2D", "3D", "4D", "5D"}, "play ");
  EXPECT_EQ(joined(third.move_texts()), "play 2C");
}

TEST(Hearts, PointsWaitForTheSecondTrickAndHeartsForTheFirstHeart) {
  Match first = laid("hearts", "hand: " + whole_suit('C') + "| ... | " +
                                   replaced(whole_suit('H'), {{"2H", "QS"}}) + "| " +
                                   whole_suit('D') + "\npassing = false");
  first.play("play 2C");
  EXPECT_EQ(first.why_not("play 2H"), "no points go on the first trick");
  first.play("play AS");
  EXPECT_EQ(first.move_texts().size(), 13U);

  Match match = laid("hearts",
                     "deck: ...\nhand: 5D 9H 3C | AD 3H 4C | QS 4H 5C | KD 5H 6C\n"
                     "passing = false");
  EXPECT_EQ(match.why_not("play 9H"), "no heart has been played yet");
  match.play("play 5D");
  EXPECT_EQ(match.why_not("play 4C"), "follow suit: diamonds");
  play_each(match, {"AD", "4H", "KD", "3H", "QS", "5H", "9H"}, "play ");
  EXPECT_TRUE(variable(match, "taken[2]") == 1 && variable(match, "taken[1]") == 16);
  EXPECT_EQ(match.player(), 1);
}

TEST(Hearts, TheMoonCostsTheOthersAndAHundredEndsTheMatch) {
  const auto after_last_trick = [](const std::string& before) {
    Match match = laid("hearts", "deck: ...\nhand: AH | 2H | 3H | QS\npassing = false\n" + before);
    play_each(match, {"AH", "2H", "3H", "QS"}, "play ");
    return match;
  };
  const Match moon = after_last_trick("taken[1] = 10\npoints[2] = 73");
  EXPECT_EQ(moon.view(1).scores, (Scores{0, -99, -26, -26}));
  EXPECT_EQ(moon.move_texts().size(), 286U);
  const Match end = after_last_trick("taken[3] = 10\npoints[1] = 84\npoints[2] = 1");
  EXPECT_EQ(end.view(1).scores, (Scores{-100, -1, -10, 0}));
  EXPECT_EQ(end.winners(), std::vector{4});
}

TEST(Spades, EachBidsAndThenSpadesAreTrumps) {
  Match match = laid("spades", "deck: ...\nhand: AD 3S 4C | KD 5C 4S | 2S 5S 6C | 2D 6S 7C");
  EXPECT_EQ(match.why_not("play AD"), "bid first");
  play_each(match, {"3", "0", "4", "2"}, "bid ");
  EXPECT_EQ(joined(match.move_texts()), "play AD; play 4C");
  match.play("play AD");
  EXPECT_EQ(joined(match.move_texts()), "play KD");
  play_each(match, {"KD", "2S", "2D", "5S", "6S", "3S", "4S"}, "play ");
  EXPECT_TRUE(variable(match, "tricks[3]") == 1 && variable(match, "tricks[4]") == 1);
}

// Player 1 takes the last trick; the other team bids 2 and takes 2.
Match spades_after(const Texts& bids, const std::string& before) {
  Match match = laid("spades", "deck: ...\nhand: AD | 2D | 3D | 4D\ntricks[2] = 2\n" + before);
  play_each(match, {bids[0], "1", bids[1], "1"}, "bid ");
  play_each(match, {"AD", "2D", "3D", "4D"}, "play ");
  return match;
}

TEST(Spades, ScoresContractsBagsAndNil) {
  const auto points = [](const Texts& bids, const std::string& before) {
    return spades_after(bids, before).view(1).scores[2];
  };
  EXPECT_EQ(points({"3", "2"}, "tricks[3] = 6"), 52);
  EXPECT_EQ(points({"3", "5"}, "tricks[3] = 6"), -80);
  EXPECT_EQ(points({"3", "2"}, "tricks[3] = 6\nbags[1] = 8"), -48);
  EXPECT_EQ(points({"1", "0"}, "tricks[1] = 1"), 111);
  EXPECT_EQ(points({"0", "4"}, "tricks[3] = 3"), -139);
  const Match next = spades_after({"3", "2"}, "tricks[3] = 6\nbags[1] = 9");
  EXPECT_TRUE(variable(next, "bags[1]") == 1 && next.player() == 2);
}

TEST(Spades, ATeamWinsTogetherAndATiePlaysOn) {
  const std::string level = "tricks[3] = 1\npoints[1] = 480\npoints[2] = 480";
  EXPECT_FALSE(spades_after({"1", "1"}, level).is_over());
  EXPECT_EQ(spades_after({"1", "1"}, level + "\ntricks[1] = 1").winners(), (std::vector{1, 3}));
  EXPECT_EQ(spades_after({"7", "13"}, "").winners(), (std::vector{2, 4}));
}

Match duel(const std::string& hand, const std::string& lanes, const std::string& more = "") {
  return laid("duel", "deck: ... Meteor.2\nenergy[1] = 20\nhand[1]: " + hand + "\nlane: " + lanes +
                          "\n" + more);
}

std::string fighter(const Match& match, const std::string& zone) {
  const NamedValues fields = cards_of(match, zone).at(0).fields;
  return std::to_string(value_in(fields, "power")) + "/" +
         std::to_string(value_in(fields, "health"));
}

TEST(Duel, CardsCostEnergyWhichKeeps) {
  Match match = duel("Monk Wolf", "Owl", "energy[1] = 0");
  EXPECT_EQ(match.why_not("summon Monk lane[1][2]"), "Monk costs 3, and you have 2");
  EXPECT_EQ(joined(match.move_texts()), "summon Wolf lane[1][2]; summon Wolf lane[1][3]; attack");
  play_each(match, {"attack", "attack", "summon Monk lane[1][2]"});
  EXPECT_TRUE(variable(match, "energy[1]") == 2 && variable(match, "energy[2]") == 3);
}

TEST(Duel, OppositeCreaturesFightAndAnOpenLaneWoundsTheRival) {
  Match match = duel("", "Phoenix | Wolf | Owl | Troll | | Monk", "life[2] = 3");
  match.play("attack");
  EXPECT_EQ(names_in(match, "discard"), "Owl");
  EXPECT_EQ(names_in(match, "hand[1]"), "Meteor.2 Phoenix");
  EXPECT_EQ(fighter(match, "lane[2][1]"), "3/2");
  EXPECT_EQ(variable(match, "life[2]"), 2);
  play_each(match, {"attack", "attack"});
  EXPECT_EQ(match.winners(), std::vector{1});

  Match last = laid("duel", "discard: ...\nlife[1] = 3");
  last.play("attack");
  EXPECT_EQ(last.winners(), std::vector{2});
}

TEST(Duel, EachCardDoesWhatItsTextSays) {
  Match match = duel("Owl Wasp Wolf", "| | | Owl.2 | Troll");
  play_each(match, {"Wasp lane[1][1]", "Owl lane[1][2]", "Wolf lane[1][3]"}, "summon ");
  EXPECT_EQ(names_in(match, "discard"), "Owl.2");
  EXPECT_EQ(cards_of(match, "hand[1]").size(), 2U);
  EXPECT_EQ(fighter(match, "lane[1][3]"), "4/2");

  match = duel("Dragon Spark Gust Growth Monk", "Wolf | | | Owl | Troll | Monk.2");
  play_each(match, {"summon Dragon lane[1][2]", "cast Spark Troll", "cast Growth Wolf"});
  EXPECT_EQ(fighter(match, "lane[2][2]") + " " + fighter(match, "lane[1][1]"), "3/2 4/4");
  play_each(match, {"cast Gust Troll", "cast Meteor.2 Monk.2"});
  EXPECT_EQ(fighter(match, "hand[2]"), "3/5");
  EXPECT_EQ(names_in(match, "discard"), "Owl Spark Growth Gust Meteor.2 Monk.2");
  EXPECT_EQ(variable(match, "life[2]"), 17);
}

}  // namespace
}  // namespace tercet::rules::testing
