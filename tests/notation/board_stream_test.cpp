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
  for (std::size_t indent = 0; indent < 16; ++indent) {
    std::u16string text = u"\uFEFF" + std::u16string(indent, u' ');
    for (int line = 0; line < 2500; ++line) text += u"1111 1112 1113\r\n";
    EXPECT_EQ(streamed(widened(text, 2, indent % 2 == 0), 4099).size(), 2500U);
    EXPECT_TRUE(fails_with("line 2501,",
                           [&] { return streamed(widened(text + u"1114", 2, false), 1 << 16); }));
  }
}

TEST(BoardStream, TakesJsonLinesLabelsAndHeaders) {
  const std::vector<Board> expected(4, read_cards("2123 3211"));
  EXPECT_EQ(
      streamed("card1,card2\n2123,3211\n[\"2123\", \"3211\"]\nBoard 3: 2123 3211\n104: 2123 3211"),
      expected);
}

TEST(BoardStream, TakesNoNumberedHeaderForABoard) {
  for (const std::string header : {"card_0,card_1,card_2", "c1;c2;c3", "\"Card 1\", \"Card 2\""})
    EXPECT_EQ(streamed(header + "\n32,63\n", 9, Notation::index),
              std::vector{read_cards("2123 3211")});
}

TEST(BoardStream, ReadsAJsonListOfAnyLength) {
  std::string text = "[";
  while (text.size() < 3 * max_text_bytes) text += "[5, 17, 33]," + std::string(1000, ' ');
  const std::vector<Board> expected(text.size() / 1012, read_cards("5 17 33", Notation::index));
  EXPECT_EQ(streamed(text + "]", 1 << 16, Notation::index), expected);
  EXPECT_TRUE(fails_with("cut short", [&] { return streamed(text, 1 << 16, Notation::index); }));
  EXPECT_TRUE(
      fails_with("limit of 1 MiB", [&] { return streamed("{\"boards\": " + text + "]}"); }));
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
  EXPECT_TRUE(fails("--notation", "0 1 2\n"));
  EXPECT_TRUE(fails("limit of 1 MiB", std::string(2 * max_text_bytes, '1')));
}

}  // namespace
}  // namespace tercet::testing
