#include "tercet/puzzles/grade.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "expect_error.hpp"
#include "tercet/core/deal.hpp"
#include "tercet/puzzles/prompt.hpp"
#include "tercet/support/random.hpp"

namespace tercet::testing {
namespace {

// Its SETs are 1 2 3, 1 4 5 and 6 7 8.
Board graded_board() {
  Board board;
  for (const int code : {1111, 1112, 1113, 2221, 3331, 2312, 2322, 2332, 3123, 1233})
    board.push_back(Card::from_code(code));
  return board;
}

/// Right triples as "145", wrong ones as "-124", and "?" for each part that was not read.
std::string marks_for(std::string_view answer, const GradeOptions& options = {}) {
  const Board board = graded_board();
  const Grade result = grade(board, answer, options);
  std::string marks;
  for (const auto* triples : {&result.right, &result.wrong}) {
    for (const CardTriple& cards : *triples) {
      marks += triples == &result.wrong ? " -" : " ";
      for (const Card card : cards)
        marks += board.contains(card) ? std::to_string(*board.position_of(card) + 1) : "x";
    }
  }
  for (std::size_t i = 0; i < result.unread.size(); ++i) marks += " ?";
  EXPECT_EQ(result.right.size() + result.missed.size(), 3U);
  return marks.empty() ? marks : marks.substr(1);
}

void expect_marks(std::string_view marks, std::initializer_list<std::string_view> answers) {
  for (const std::string_view answer : answers) EXPECT_EQ(marks_for(answer), marks) << answer;
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long answers are wrapped
TEST(Grade, ReadsPositionsHoweverTheyAreListed) {
  expect_marks(
      "145 678",
      {"1 4 5\n6 7 8",
       "5,4,1; 8,7,6; 1,4,5",
       "1-4-5, 6-7-8",
       "1,4,5 6,7,8",
       "First, 1 4 5. Second, 6 7 8.",
       "1. 1, 4, 5 2. 6, 7, 8",
       "Cards 1, 4 and 5 and cards 6, 7 and 8, of 1,080 SETs.",
       "1 4 5\n6, 7, 8 - two purple squiggles",
       "1,4,5 and 6,7,8",
       "1 4 5, 6 7 8",
       "I found 2 SETs among the 10 cards: (1, 4, 5) and (6, 7, 8).",
       "1. 1, 4, 5\n2. 6, 7, 8",
       "1) 1 4 5 2) 6 7 8",
       "(1) 1, 4, 5\n(2) 6, 7, 8",
       "- **Set 1:** Cards 1, 4, and 5\n- **Set #2**: cards 6, 7 & 8\n\n2 SETs in all.",
       "Set 1 - 1, 4, 5. Set 2 (6, 7, 8).",
       "Card 1, card 4 and card 5 form a SET; so do #6, #7, #8.",
       "The first, fourth and fifth cards. Also cards six, seven and eight.",
       "```json\n{\"sets\": [[1, 4, 5], [6, 7, 8]]}\n```",
       "[\n [\n  1,\n  4,\n  5\n ],\n [\n  6,\n  7,\n  8\n ]\n]",
       R"([{"card1": 1, "card2": 4, "card3": 5}, {"card1": 6, "card2": 7, "card3": 8}])",
       R"([{"set": 1, "cards": [1, 4, 5]}, {"set": 2, "cards": [6, 7, 8]}])",
       R"($\boxed{\{1,4,5\},\ \{6,7,8\}}$)",
       "１、４、５\r\n6–7–8 ✓",
       "| Set | Card 1 | Card 2 | Card 3 |\n|---|---|---|---|\n| 1 | 1 | 4 | 5 |\n| 2 | 6 | 7 | 8 "
       "|",
       "| # | Cards | Number |\n|-|-|-|\n| 1 | 1, 4, 5 | 1, 2, 3 |\n| 2 | 6, 7, 8 | 2, 2, 2 |",
       "Cards 1 (red), 4 (green) and 5 (purple)\n6 + 7 + 8",
       "After checking all 120 triples, the SETs are:\n1 4 5\n6 7 8\nThere are no other SETs.",
       "1 4 5\n6 7 8\nThe remaining triples do not form a SET."});
}

TEST(Grade, ReadsCardsWithOrWithoutTheirPositions) {
  expect_marks(
      "145",
      {"1111 2221 3331", "[1] 1111, [4] 2221, [5] 3331",
       "Card 1 is 1111.\nCard 4 is 2221.\nCard 5 is 3331.", "0000, 1110, 2220",
       "1111, 2DTG and 3PSD",
       "One red open diamond, two green striped diamonds, and three purple solid diamonds.",
       "(1, red, empty, diamond), (2, green, striped, diamond), (3, purple, solid, diamond)",
       "red empty diamond 1; green striped diamond 2; purple solid diamond 3",
       "1RedEmptyDiamond 2_green_striped_diamonds 3-purple-solid-diamonds",
       "Card 1 (1 red empty diamond), card 4 (2 green striped diamonds), card 5",
       "1111 (#1), 2221 (#4), 3331 (#5)", "1, 4, 5: 1111, 2221, 3331",
       " 1  4  5  1111 2221 3331  1 red empty diamond, 2 green striped diamonds, 3 purple solid "
       "diamonds\n1 SET in 10 cards",
       "**SET 1:**\n- Card 1: 1 red empty diamond\n- Card 4: 2 green striped diamonds\n- Card 5: 3 "
       "purple solid diamonds\n\n- Number: 1, 2, 3 (all different)\n- Color: red, green, purple",
       "1. 1111\n2. 2221\n3. 3331",
       R"([{"number": 1, "color": "red", "shading": "empty", "shape": "diamond"},
           {"color": "green", "number": 2, "shading": "striped", "shape": "diamond"},
           {"shape": "diamond", "color": "purple", "shading": "solid", "number": 3}])",
       "Cards 1, 4, 5 have 1, 2 and 3 symbols. Card 4 is green.",
       "1, 4, 5 form a SET, because no attribute has just two alike (numbers: 1/2/3)."});
  EXPECT_EQ(marks_for("0 3 4", {.first_position = 0}), "145");
  EXPECT_EQ(marks_for("the 1st, 4th and 5th", {.first_position = 0}), "145");
  EXPECT_EQ(marks_for("0 39 78", {.notation = Notation::index}), "145");
}

TEST(Grade, CountsWhatIsNoSetOfTheBoardAsWrongOnce) {
  EXPECT_EQ(marks_for("4 2 1, 1 2 3, 1 2 4"), "123 -124");
  EXPECT_EQ(marks_for("1111 2222 3333"), "-1xx");
  EXPECT_EQ(marks_for("4 4 4"), "-444");
}

TEST(Grade, TakesOnlyWhatIsClaimedInTheEnd) {
  expect_marks(
      "145",
      {"1, 2, 4 is not a SET, but 1, 4, 5 is.", "1 2 4 ✗\n1 4 5 ✓", "1 2 4 - no\n1 4 5 - yes",
       "Check 1 2 4:\n- Numbers: 1, 1, 2\nNot a SET.\nCheck 1 4 5:\nThis is a valid SET.",
       "1 2 4 and 1 4 5. Wait, 1 2 4 doesn't form a set.", "Is 1 4 5 a SET? Yes.",
       "<think>1 2 4, or 6 7 8</think>1 4 5", "1 2 4\n6 7\n**Final Answer:**\n1 4 5",
       "1 2 4\n## Answer\n1 4 5", "1 2 4 <answer>1 4 5</answer> 6 7 8",
       "1 4 5\nThat is my final answer.", "1 4 5\nFinal answer: 1 SET",
       "1111\n1112\n1113\n2221\n3331\n2312\n2322\n2332\n3123\n1233\n\nSET: 1 4 5"});
  expect_marks("", {"There is no SET.", "No valid sets exist among these 10 cards.", "None", "[]",
                    "I couldn't find any SETs.", "0 sets", "No.", "None of the triples form a SET.",
                    "1 2 3?\nFinal answer: no SET"});
}

TEST(Grade, ReportsWhatIsInDoubt) {
  expect_marks("?", {"",
                     "A, B and C",
                     "I cannot help with that.",
                     "<think>1 4 5",
                     "1 4",
                     "1 4 5 6",
                     "1 4 5 6 7 8",
                     "1, 4 and 5, 6, 7 and 8",
                     "1 4 11",
                     "0 3 4",
                     "-1 4 5",
                     "1-3, 5",
                     "1111 2221 3334",
                     "1, 4, 3331",
                     "Maybe 1 4 5",
                     "1 2 4 is close",
                     "- [ ] think",
                     "Not 1 4 5",
                     "~~1 4 5~~",
                     "1 4 5. No, that is wrong.",
                     "Not SETs:\n- 1 2 4",
                     "1 red empty diamond, 2 gren striped diamonds, 3 purple solid diamonds",
                     "1 red empty diamond, 2 green diamonds, 3 purple solid diamonds",
                     "Card 1 (1111), card 4 (2221), card 6 (3331)",
                     "card1, card4, card5",
                     "1 2 4\nFinal answer: 1 4"});
  expect_marks("145 ?", {"(1, 4, 5), (6, 7)", "1 4 5\n6 → 7 → 8", "1 4 5\n678",
                         "1 4 5 (1, 2, 3 - all different)"});
  expect_marks("? ?", {"1 4 5 or 1 4 6", "1 2 4\n1 2 5\nNone of these is a SET."});
  const Grade result = grade(graded_board(), "1 4 5\n\nAnd Cards 6, Card 7.");
  ASSERT_EQ(result.unread.size(), 1U);
  EXPECT_EQ(result.unread[0].line, 3U);
  EXPECT_EQ(result.unread[0].text, "6, Card 7");
}

// NOLINTEND(bugprone-suspicious-missing-comma)

TEST(Grade, AgreesWithTheRuleOnRandomAnswersInEveryForm) {
  Random random(14);
  const auto any = [&](std::initializer_list<const char*> all) {
    return std::string(all.begin()[random.below(static_cast<unsigned>(all.size()))]);
  };
  for (std::size_t round = 0; round < 330; ++round) {
    const Board board = deal_board(9 + (round % 7), round);
    const SetList sets = find_sets(board);
    const bool by_position = round % 11 == 10;
    const Notation notation = notations.at(round % 11 % 10);
    const std::string comma = any({", ", " and ", " + ", " | "});
    std::string answer = any({"", "I looked at all 12 cards.\n", "Here is what I found:\n\n"});
    std::vector<CardTriple> right;
    std::vector<CardTriple> wrong;
    for (std::size_t claim = 1; claim <= 4; ++claim) {
      const std::size_t first = random.below(static_cast<unsigned>(board.size() - 4));
      std::array<std::size_t, 3> at{first, first + 1 + random.below(3), first + 4};
      if (claim % 2 == 0 && !sets.empty()) {
        const Triple set = sets[random.below(static_cast<unsigned>(sets.size()))];
        at = {set.i, set.j, set.k};
      }
      const CardTriple cards{board[at[0]], board[at[1]], board[at[2]]};
      auto& list = is_set(cards[0], cards[1], cards[2]) ? right : wrong;
      if (std::find(list.begin(), list.end(), cards) == list.end()) list.push_back(cards);
      std::swap(at[0], at[random.below(3)]);
      answer += any({"", "- ", "7. ", "**SET 2:** ", "Another SET is "});
      for (const std::size_t position : at) {
        answer +=
            by_position ? std::to_string(position + 1) : write_card(board[position], notation);
        answer += position == at[2] ? any({"\n", ".\n", " (valid)\n", "\n\n"}) : comma;
      }
    }
    const Grade result =
        grade(board, answer, {.notation = by_position ? std::nullopt : std::optional(notation)});
    EXPECT_TRUE(
        std::is_permutation(right.begin(), right.end(), result.right.begin(), result.right.end()) &&
        result.wrong == wrong && result.unread.empty())
        << answer;
    EXPECT_EQ(result.missed.size(), sets.size() - right.size());
  }
}

TEST(Grade, HasLimits) {
  EXPECT_TRUE(
      fails_with("1 MiB", [] { return grade({}, std::string(max_answer_bytes + 1, ' ')); }));
  EXPECT_TRUE(fails_with("0 or 1", [] { return grade({}, "", {.first_position = 2}); }));
  EXPECT_EQ(marks_for(std::string(100'000, '(') + "1 4 5"), "145");
}

TEST(Prompt, ItsAnswerIsPerfectAndItsLegendTrue) {
  for (std::size_t size = 0; size <= 81; size += 3) {
    const Board board = deal_board(size, size);
    EXPECT_TRUE(grade(board, puzzle_prompt(board).answer).is_perfect()) << size;
  }
  const std::string text = puzzle_prompt(graded_board(), Notation::kattis).text;
  EXPECT_NE(text.find("- shading: O is empty, T is striped, S is solid\n"), std::string::npos);
  EXPECT_NE(text.find("Card 4: 2DTG\n"), std::string::npos);
  EXPECT_TRUE(fails_with("look like positions", [] { return puzzle_prompt({}, Notation::index); }));
}

}  // namespace
}  // namespace tercet::testing
