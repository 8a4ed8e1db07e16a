// No card is dropped or invented: what a file leaves in doubt is an error that names the flag.
#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <string_view>

#include "notation/codes.hpp"

namespace tercet::testing {
namespace {

using namespace std::string_literals;

constexpr auto indices = Notation::index;

/// The boards in the notation that they were read in, or the message.
std::string boards(std::string_view text, std::optional<Notation> notation = std::nullopt,
                   const TableOptions& table = {}) {
  try {
    std::string shown;
    for (const Board& board : streamed(text, 1000, notation, table))
      shown += (shown.empty() ? "" : " / ") + write_cards(board, notation.value_or(Notation::code));
    return shown;
  } catch (const ParseError& error) {
    return error.what();
  }
}

::testing::AssertionResult both_refuse(std::string_view text, std::string_view part,
                                       std::optional<Notation> notation = std::nullopt) {
  if (auto result = refused(text, part, notation); !result) return result;
  return fails_with<ParseError>(part, [&] { return streamed(text, 1000, notation); })
         << " for: " << text;
}

TEST(Tables, AHeaderOfNumbersThatCouldBeCardsNeedsAFlag) {
  for (const char* text : {"0,1,2\n5,17,33", "0\t1\t2\n5\t17\t33", "\"0\";\"1\"\n5;17", "0\n5\n17"})
    EXPECT_TRUE(both_refuse(text, "--header or --no-header", indices));
  EXPECT_EQ(boards("0,1,2\n5,17,33", indices, {.header = true}), "5 17 33");
  EXPECT_EQ(boards("Deals\n0,1,2\n5,17,33", indices, {.header = true}), "5 17 33");
  EXPECT_EQ(boards("0,1,2\n5,17,33", indices, {.header = false}), "0 1 2 / 5 17 33");
  EXPECT_EQ(boards("0,1,2", indices), "0 1 2");
  EXPECT_EQ(boards("0,1,2\n5,17,33", Notation::setgame), "5 17 33");
  EXPECT_EQ(boards("0,1,2\n1111,1112,1113"), "1111 1112 1113");
  try {
    static_cast<void>(read_cards("\n0,1\n5,17", indices));
    FAIL();
  } catch (const ParseError& error) {
    EXPECT_EQ(error.kind(), ErrorKind::ambiguous);
    EXPECT_EQ(error.line(), 2U);
  }
}

TEST(Tables, TheHeaderPicksTheCardColumns) {
  for (const char* text : {
           ",card1,card2,card3\n0,3,6,40",
           "card1,card2,card3,has_set\n3,6,40,0",
           "card_a,score,card_b,card_c\n3,9,6,40",
           ",0,1,2\n0,3,6,40",
           "Unnamed: 0,0,1,2,label\n0,3,6,40,1",
           "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",3,6,40",
           "id;a;b;c\n7;3.0;6.0;40.0",
           "first,second,third\n3,6,40",
           "index,cards\n7,\"[3, 6, 40]\"",
           "split,cards,has_set\ntrain,3 6 40,0",
           R"({"board": {"0": 1}, "card1": {"0": 3}, "card2": {"0": 6}, "card3": {"0": 40}})",
           "id card1 card2 card3\n7 3 6 40",
           "| # | c1 | c2 | c3 |\n|---|---|---|---|\n| 1 | 3 | 6 | 40 |",
           R"([{"id": 7, "card1": 3, "card2": 6, "card3": 40}])",
           R"({"card1": {"0": 3}, "card2": {"0": 6}, "card3": {"0": 40}, "label": {"0": 1}})",
       }) {
    EXPECT_EQ(boards(text, indices), "3 6 40") << text;
    EXPECT_EQ(codes(text, indices), "1121 1131 2222") << text;
  }
  EXPECT_EQ(codes("card,card2,card3\n1111,1112,1113"), "1111 1112 1113");
  EXPECT_EQ(boards(R"({"split": "a", "cards": "1111 1112", "has_set": 0})"), "1111 1112");
  EXPECT_TRUE(both_refuse("\"\",\"V1\",\"V2\"\n\"1\",3,6", "--notation"));
  EXPECT_EQ(codes(",0\n0,1111\n1,1112"), "1111 1112");
  EXPECT_EQ(codes("\"\",\"x\"\n\"1\",\"1111\"\n\"2\",\"1112\""), "1111 1112");
  EXPECT_EQ(codes("Week 12, puzzle 3\n1111, 1112\n1113, 1121, 1122"), "1111 1112 1113 1121 1122");
}

TEST(Tables, ColumnsSettleWhatTheHeaderCannot) {
  for (const char* text : {"left,right,score\n3,6,1", "c1,c2,score\n3,6,1", "n,a,b\n3,6,1"})
    EXPECT_TRUE(both_refuse(text, "--columns", indices));
  EXPECT_TRUE(both_refuse("Board, Friday\n1111, 1112", "--columns"));
  EXPECT_TRUE(both_refuse("id,code,\n1,1111,1112", "--columns"));
  EXPECT_TRUE(both_refuse("card1,card2\n0,3,6", "3 cells, but the header has 2", indices));
  EXPECT_TRUE(both_refuse("card1,card2,has_set\n3,0", "2 cells, but the header has 3", indices));
  EXPECT_TRUE(both_refuse("id,card1,card2\n1,3,6\nTotal,4,7", "sums up", indices));
  const std::string table = "Monday\nleft,right,score\n3,6,1\n4,7,0";
  EXPECT_EQ(boards(table, indices, {.columns = {"Right", "left"}}), "6 3 / 7 4");
  EXPECT_EQ(boards(table, indices, {.columns = {"1-2"}}), "3 6 / 4 7");
  EXPECT_EQ(boards("0 3 6\n1 4 7", indices, {.columns = {"2", "3"}}), "3 6 / 4 7");
  EXPECT_EQ(codes("a,2,red,striped,oval", {}, {.columns = {"2-5"}}), "2123");
  EXPECT_EQ(boards(R"({"a": [3, 6], "b": [4, 7]})", indices, {.columns = {"b"}}), "4 7");
  EXPECT_NE(boards(table, indices, {.columns = {"lift"}}).find("not here"), std::string::npos);
}

TEST(Tables, AHeaderThatDoesNotFitItsRowsIsNoTitle) {
  EXPECT_TRUE(both_refuse("\"V1\" \"V2\"\n\"1\" 3 6", "head their numbers with id", indices));
  EXPECT_EQ(boards("id \"V1\" \"V2\"\n\"1\" 3 6", indices), "3 6");
  EXPECT_TRUE(both_refuse("id,index,note\n1,32\n2,63", "2 cells, but the header has 3", indices));
}

TEST(Tables, KeysPickAsHeadingsDo) {
  EXPECT_TRUE(
      both_refuse(R"({"c1": {"0": 3}, "c2": {"0": 6}, "score": {"0": 1}})", "--columns", indices));
  EXPECT_TRUE(both_refuse(R"({"left": "1111", "right": "1112", "target": "1113"})", "--columns"));
  EXPECT_EQ(codes(R"({"player": {"card": "1111"}, "dealer": {"card": "1112"}})"), "1111 1112");
  EXPECT_EQ(codes(R"({"0": {"0": 1111, "1": 1112}})"), "1111 1112");
  EXPECT_EQ(codes(R"({"0": {"0": 1111}, "1": {"0": 1112}})"), "1111 1112");
  const std::string square = R"({"0": {"0": 3, "1": 4}, "1": {"0": 6, "1": 7}})";
  EXPECT_TRUE(both_refuse(square, "--no-header", indices));
  EXPECT_EQ(boards(square, indices, {.header = true}), "3 6 / 4 7");
  EXPECT_EQ(boards(square, indices, {.header = false}), "3 4 / 6 7");
}

TEST(Boards, PartWhereBracketsDo) {
  for (const char* text : {
           R"([["1111","1112","2222"],["1113","3333","2121"]])",
           "[['1111', '1112', '2222'], ['1113', '3333', '2121']]",
           "[[Card(1111), Card(1112), Card(2222)], [Card(1113), Card(3333), Card(2121)]]",
           "[\n [\n  1111,\n  1112,\n  2222\n ],\n [\n  1113,\n  3333,\n  2121\n ]\n]\n",
           "[[1111 1112 2222]\n [1113 3333 2121]]",
           R"(["1111 1112 2222", "1113 3333 2121"])",
           R"({"seed": 1, "boards": [["1111","1112","2222"],["1113","3333","2121"]]})",
           R"([{"cards": ["1111","1112","2222"]}, ["1113","3333","2121"]])",
           R"({"card1": ["1111", "1113"], "card2": ["1112", "3333"], "card3": ["2222", "2121"]})",
           "1111 1112 2222\u20281113 3333 2121",
       })
    EXPECT_EQ(boards(text), "1111 1112 2222 / 1113 3333 2121") << text;
  EXPECT_EQ(boards("[\n \"1111\",\n \"1112\"\n]"), "1111 1112");
  EXPECT_EQ(boards("1) 1111 2) 1112 3) 1113"), "1111 1112 1113");
  EXPECT_NE(boards("1111 1112 (1113 1121)").find("brackets may part"), std::string::npos);
  EXPECT_TRUE(both_refuse("[ 5. 17. 33.]", "may be a card or a list number", indices));
}

TEST(Tables, AnEmptyCellWhereACardBelongsIsAnError) {
  for (const char separator : {',', ';', '\t'}) {
    const auto with = [&](std::string text) {
      for (char& letter : text) letter = letter == ',' ? separator : letter;
      return text;
    };
    for (const char* row : {",1112,1113", "1111,,1113", "1111,1112,", "1111,-,1113"}) {
      EXPECT_TRUE(both_refuse(with("card1,card2,card3\n"s + row), "a cell is empty"));
      EXPECT_TRUE(both_refuse(with("id,card1,card2,card3\n1,"s + row), "a cell is empty"));
      EXPECT_NE(boards(with("2221,2222,2223\n"s + row)).find("a cell is empty"), std::string::npos);
    }
    EXPECT_TRUE(both_refuse(with("1111,,1113\n2221,2222,2223"), "empty cell"));
    EXPECT_TRUE(both_refuse(with("1111,,1113"), "a cell is empty"));
    EXPECT_EQ(boards(with("c1,c2,c3,c4,c5\n1111,1112,,,\n,,,,")), "1111 1112");
    EXPECT_EQ(boards(with(",1111,,1112\n,2221,,2222")), "1111 1112 / 2221 2222");
  }
}

TEST(Comments, HideNoCard) {
  const std::string table = "id,code\n1,1111\n#2,2222\n3,3333";
  const std::string list = "#1 1111\n#2 1112\n#3 1113";
  EXPECT_TRUE(both_refuse(table, "line 3"));
  EXPECT_TRUE(both_refuse(list + "\n2222", "line 1"));
  EXPECT_EQ(codes(table, {}, {.columns = {"code"}}), "1111 2222 3333");
  EXPECT_EQ(codes(list, {}, {.columns = {"2"}}), "1111 1112 1113");
  EXPECT_EQ(codes("Card #1: 1111\nCard #2: 1112 # top\n# 1113"), "1111 1112");
  EXPECT_EQ(boards("#seed 42\n3 6 #was 7", indices), "3 6");
}

TEST(Titles, HideNoCard) {
  EXPECT_TRUE(both_refuse("2000,top left\n2001\n2002", "line 1", Notation::base3));
  EXPECT_TRUE(both_refuse("Board: 2012\n0000\n1021", "line 1"));
  EXPECT_TRUE(both_refuse("top left 5\n17 33", "line 1", indices));
  EXPECT_TRUE(both_refuse("2027-03-14 5 17\n18 33", "line 1", indices));
  EXPECT_EQ(boards("Board 3, 12 cards, 2027-03-14 10:22:01\n17 33", indices), "17 33");
  EXPECT_TRUE(fails_with("line 1, 'abcd'", [] { return read_deck("abcd\n1112\n1113"); }));
  EXPECT_EQ(write_cards(read_deck("Deck\n1112")), "1112");
  EXPECT_EQ(write_cards(read_deck("Monday\n1112")), "1112");
}

TEST(Tables, ANumberMayCountFromOneWhereTheRestCountFromZero) {
  const std::string table = "number,color,shading,shape\n1,0,0,0\n2,1,1,1";
  EXPECT_TRUE(refused(table, "--notation base3"));
  EXPECT_EQ(codes(table, Notation::base3), "2111 3222");
  EXPECT_EQ(codes(table + "\n0,0,0,0"), "2111 3222 1111");
}

TEST(Boards, OneCardALineMayBeOneBoard) {
  const std::string puzzle = " 1. 1 green solid squiggle\n 2. 2 red striped ovals\n";
  EXPECT_NE(boards(puzzle).find("tercet find"), std::string::npos);
  EXPECT_EQ(boards("1111\n1112", {}, {.columns = {"1"}}), "1111 / 1112");
}

TEST(Characters, AreFoldedAfterTheStructureIsRead) {
  for (const char* text : {"note,code\n甲，乙,2123\n“x”,３２１１", "note，code\na，2123\nb，3211",
                           "{\"note\": \"a\u2028b ＂\",\u00A0\"cards\": [\"2123\"，\"3211\"]}",
                           "2123 # one\u20283211"})
    EXPECT_EQ(codes(text), "2123 3211") << text;
}

TEST(Records, OneValueOfEachAttributeIsThatCard) {
  for (const char* text : {
           "{card,2,oval,solid,red},",
           "#( 14 red two oval solid)",
           "- **Card 6**: 2 red solid ovals",
           "- **Card 3:** 2 red solid ellipses",
           "new SetCard(Color.RED, Number.TWO, Shape.OVAL, Fill.SOLID);",
           "Card(id=3, number=2, color='red', shading='solid', shape='oval', p=0.98)",
           "<li class=\"card\">2 red solid ovals</li>",
           "![2 red solid ovals](img/17.png)",
           "data/two/red/solid/oval/0001.jpg",
           "set/1/red/red_2_solid_oval.png",
           "2 red solid ovals (top left)",
       }) {
    EXPECT_EQ(codes(text), "2133") << text;
    EXPECT_EQ(write_card(read_card(text)), "2133") << text;
  }
  EXPECT_EQ(codes("1 red solid squiggly"), "1132");
  for (const char* text :
       {"green/red_2_solid_oval.png", "Card(2, red, solid, oval, three)", "not 2 red solid ovals",
        "2 red yellow solid ovals", "2 red solid ovals, thre gren opn",
        "Deck: 2 red solid ovals 1 red open oval"})
    EXPECT_TRUE(refused("3 red solid ovals\n" + std::string(text), "line 2"));
}

// It would take minutes if each row costs as much as the header.
TEST(Tables, AVeryWideHeaderCostsOnce) {
  std::string text = "card1,card2";
  for (int column = 0; column < 20'000; ++column) text += ",n";
  for (int row = 0; row < 20'000; ++row) text += "\n,";
  EXPECT_EQ(codes(text + "\n2123,3211"), "2123 3211");
}

}  // namespace
}  // namespace tercet::testing
