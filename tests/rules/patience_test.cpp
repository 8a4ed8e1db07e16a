// Deals and solutions from other programs. These skip where the reference data is absent.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "rules/helpers.hpp"

namespace tercet::rules::testing {
namespace {

class Patience : public ::testing::Test {
 protected:
  using Deal = std::map<std::string, Texts>;

  void SetUp() override {
    if (!std::filesystem::exists(shared_data("patience"))) GTEST_SKIP() << "no reference data";
  }

  // Each line's first word, without a colon, and the words after it.
  static std::vector<std::pair<std::string, Texts>> lines_of(const std::string& file) {
    std::vector<std::pair<std::string, Texts>> lines;
    std::istringstream text(read_file(shared_data("patience/" + file)));
    for (std::string line; std::getline(text, line);) {
      std::erase(line, ':');
      const Texts words = detail::split_words(line);
      if (!words.empty()) lines.emplace_back(words[0], Texts(words.begin() + 1, words.end()));
    }
    return lines;
  }

  static std::vector<Deal> deals_of(const std::string& file) {
    std::vector<Deal> deals;
    for (const auto& [key, words] : lines_of(file)) {
      if (key == "game") deals.emplace_back();
      deals.back()[key] = words;
    }
    return deals;
  }

  static std::string stock_line(Deal& deal) {
    return "stock: " + joined({deal["stock"].rbegin(), deal["stock"].rend()}, " ") + "\n";
  }

  static std::string golf_layout(Deal& deal) {
    return "hole: " + deal["hole"][0] + "\ncolumn: " + joined(deal["columns"], " ") + "\n";
  }

  static Match klondike_match(Deal& deal) {
    Texts cards = deal["columns"];
    for (std::size_t i = 0; i + 1 < cards.size(); ++i)
      if (cards[i] != "|" && cards[i + 1] != "|") cards[i] = "[" + cards[i] + "]";
    return Match(shipped("klondike", {{"draw", std::stoi(deal["game"].back())}}),
                 {.layout = stock_line(deal) + "column: " + joined(cards, " ")});
  }
};

TEST_F(Patience, FreeCellDealsAreMicrosofts) {
  const Rules freecell = shipped("freecell");
  const auto deals = lines_of("freecell_deals.txt");
  EXPECT_GT(deals.size(), 100U);
  for (const auto& [number, columns] : deals) {
    EXPECT_EQ(Position(freecell, {.deal = std::stoull(number)}).layout(),
              Position(freecell, {.layout = "column: " + joined(columns, " ")}).layout())
        << number;
  }
}

TEST_F(Patience, FreeCellSolutionsReplay) {
  const Rules freecell = shipped("freecell");
  const auto zone = [](char code) {
    return code < 'a' ? std::string("column[") + code + "]"
                      : "cell[" + std::to_string(code - 'a' + 1) + "]";
  };
  const auto solutions = lines_of("freecell_solutions.txt");
  EXPECT_GT(solutions.size(), 90U);
  for (const auto& [number, moves] : solutions) {
    Match match(freecell, {.deal = std::stoull(number)});
    for (const std::string& move : moves) {
      const int from =
          detail::RulesAccess::program(freecell).zones.find(zone(move[0]), &ZoneInfo::name);
      const std::string& card = detail::RulesAccess::program(freecell)
                                    .card_names[detail::MatchAccess::machine(match).top[from]];
      match.play(move[1] == 'h'
                     ? "home " + card
                     : (move[1] < 'a' ? "build " : "park ") + card + " " + zone(move[1]));
    }
    EXPECT_EQ(match.outcome(), Outcome::won) << number;
  }
}

TEST_F(Patience, KlondikeSolutionsReplay) {
  auto deals = deals_of("klondike.txt");
  EXPECT_EQ(deals.size(), 25U);
  for (Deal& deal : deals) {
    Match match = klondike_match(deal);
    for (const std::string& move : deal["solution"]) {
      if (move[2] != '>') {
        match.play(move == "draw" ? "turn" : move);
      } else {
        match.play(move[3] == 'f' ? "home " + move.substr(0, 2)
                                  : "build " + move.substr(0, 2) + " " + move[3]);
      }
    }
    EXPECT_EQ(match.outcome(), Outcome::won) << joined(deal["game"], " ");
  }
}

TEST_F(Patience, BlackHoleSolutionReplays) {
  Deal deal = deals_of("black_hole.txt").at(0);
  Match match(shipped("black-hole"), {.layout = golf_layout(deal)});
  for (const std::string& card : deal["solution"]) match.play("play " + card);
  EXPECT_EQ(match.outcome(), Outcome::won);
}

TEST_F(Patience, GolfSolutionsReplayAndDealElevenIsLost) {
  const Rules golf = shipped("golf", {{"wrap", 1}});
  auto deals = deals_of("golf_wrap.txt");
  EXPECT_EQ(deals.size(), 20U);
  for (Deal& deal : deals) {
    Match match(golf, {.layout = stock_line(deal) + golf_layout(deal)});
    if (deal["game"].back() == "11") {
      EXPECT_EQ(solve(match, patient).result, Result::lost);
      continue;
    }
    for (const std::string& card : deal["solution"])
      match.play(std::ranges::count(deal["stock"], card) > 0 ? "turn" : "play " + card);
    EXPECT_EQ(match.outcome(), Outcome::won) << deal["game"].back();
  }
}

TEST_F(Patience, TheSolverSoonWinsManyKlondikeDealsAndLosesNone) {
  int won = 0;
  for (Deal& deal : deals_of("klondike.txt")) {
    const Result result = solve(klondike_match(deal), {.positions = 3000}).result;
    EXPECT_NE(result, Result::lost);
    won += result == Result::won ? 1 : 0;
  }
  EXPECT_GE(won, 8);
}

}  // namespace
}  // namespace tercet::rules::testing
