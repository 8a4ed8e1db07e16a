#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <vector>

#include "notation/codes.hpp"
#include "tercet/core/deal.hpp"

namespace tercet::testing {
namespace {

TEST(BoardStream, ReadsWhatWasWrittenInEveryNotation) {
  for (const Notation notation : notations) {
    std::vector<Board> boards;
    std::string text = "Some boards\n\n";
    for (std::uint64_t game = 0; game < 40; ++game) {
      boards.push_back(deal_board(1 + game, 5, game));
      // A comment keeps a line off the fast path.
      text += write_cards(boards.back(), notation) + (game % 3 == 0 ? " # slow\n" : "\n");
    }
    EXPECT_EQ(streamed(text, 7, notation), boards) << name_of(notation);
  }
}

TEST(BoardStream, KeepsItsPlaceWhereverPiecesEnd) {
  std::string text = "\uFEFF";
  for (int line = 0; line < 20; ++line) text += "1111 1112\r\n1111\u00A01113\r1111,1121\n\r\n";
  for (std::size_t piece = 1; piece < 40; ++piece) {
    EXPECT_EQ(streamed(text, piece).size(), 60U);
    EXPECT_TRUE(fails_with("line 81,", [&] { return streamed(text + "1114", piece); }));
  }
}

TEST(BoardStream, ReadsLinesOfWordsAsOneBoardIsRead) {
  std::vector<Board> boards;
  std::string text;
  for (std::uint64_t game = 0; game < 60; ++game) {
    boards.push_back(deal_board(2 + (game % 20), 5, game));
    text += write_cards(boards.back(), Notation::words) + (game % 2 == 0 ? "\r\n" : "\n");
  }
  EXPECT_EQ(streamed(text, text.size()), boards);
  const auto fails = [&](std::string_view part, const std::string& line) {
    return fails_with<ParseError>(part, [&] { return streamed(text + line, 2 * text.size()); });
  };
  EXPECT_TRUE(fails("line 61", "1 red solid oval, 1 red solid oval\n"));
  EXPECT_TRUE(fails("a cell is empty", "1 red solid oval,, 2 red solid ovals\n"));
  EXPECT_TRUE(fails("'gren'", "1 red solid oval, 2 gren solid ovals\n"));
}

TEST(BoardStream, TakesLabels) {
  const std::vector<Board> expected(3, read_cards("2123 3211"));
  EXPECT_EQ(streamed("2123,3211\nBoard 3: 2123 3211\n104: 2123 3211"), expected);
}

TEST(BoardStream, RefusesBadLines) {
  const auto fails = [](std::string_view part, const std::string& text) {
    return fails_with<ParseError>(part, [&] { return streamed(text); });
  };
  EXPECT_TRUE(fails("line 2, '1111 1111': card 1111", "1111 1113\n1111 1111\n"));
  EXPECT_TRUE(fails("line 3", "1111 1112\n1113 1121\n1110 1111\n"));
  EXPECT_TRUE(fails("line 3", "1111 1112\n1110 1121\n1113 1111\n"));
  EXPECT_TRUE(fails("line 2", "1111 1112\nthe end\n"));
  EXPECT_TRUE(fails("line 2", "1111 1112\n[1111, 1113\n"));
  EXPECT_TRUE(fails("line 2, '1111,,1113': a cell is empty", "1111,1112,\n1111,,1113\n"));
  EXPECT_TRUE(fails("line 2, '#REF!,1113': '#REF!'", "1111,1112\n#REF!,1113\n"));
  EXPECT_TRUE(fails("no boards", "\n# none\n"));
  EXPECT_TRUE(fails("name the notation", "0 1 2\n"));
  EXPECT_TRUE(fails("limit of 1 MiB", std::string(2 * max_text_bytes, '1')));
}

}  // namespace
}  // namespace tercet::testing
