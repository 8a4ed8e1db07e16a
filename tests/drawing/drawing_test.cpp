#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "notation/codes.hpp"
#include "tercet/core/deal.hpp"

namespace tercet::testing {
namespace {

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) ++count;
  return count;
}

TEST(CardSvg, IsNamedAndSafeToInline) {
  for (const Card card : full_deck()) {
    const std::string svg = card_svg(card, {.color_blind = card.index() % 2 == 0});
    EXPECT_EQ(occurrences(svg, "aria-label=\"" + name_of(card) + "\""), 1U);
    for (const char* shared : {" id=", "<style", "style=", "url(", "<script", "<text"})
      EXPECT_EQ(occurrences(svg, shared), 0U) << shared;
  }
}

TEST(CardSvg, ColorBlindCardsAllDifferWithoutTheirColor) {
  const auto pictures = [](CardStyle style) {
    std::set<std::string> shapes;
    for (const Card card : full_deck()) {
      const std::string svg = card_svg(card, style);
      shapes.insert(svg.substr(svg.find("currentColor")));  // past the name and the ink
    }
    return shapes.size();
  };
  EXPECT_EQ(pictures({}), 27U);
  EXPECT_EQ(pictures({.color_blind = true}), 81U);
}

TEST(BoardSvg, MarksEachSetUnderItsCardsAndBelow) {
  const Board board = read_cards("1111 1112 1113 1121 1131 3333");
  EXPECT_EQ(occurrences(board_svg(board), "tercet-paper"), 6U);
  EXPECT_EQ(occurrences(board_svg(board), "SET"), 0U);
  const std::string marked = board_svg(board, {.mark_sets = true});
  EXPECT_EQ(occurrences(marked, "tercet-paper"), 12U);
  EXPECT_EQ(occurrences(marked, ">B</text>"), 4U);
  EXPECT_EQ(occurrences(marked, "2 SETs. Cards 1 2 3. Cards 1 4 5."), 1U);
}

TEST(BoardSvg, CopesWithNoCardsAndWithAll) {
  EXPECT_EQ(occurrences(board_svg({}, {.mark_sets = true}), ">No SET<"), 1U);
  EXPECT_EQ(
      occurrences(board_svg(Board(full_deck()), {.mark_sets = true}), ">1080 SETs, 26 shown<"), 1U);
  EXPECT_TRUE(fails_with("1 to 81 columns", [] { return board_svg({}, {.columns = -1}); }));
}

TEST(BoardSvg, PutsEachCardInItsBox) {
  const Board board = deal_board(12, 1);
  const BoardStyle style{.cards = {.portrait = true}, .columns = 5};
  EXPECT_EQ(card_box(board, 0), (CardBox{44, 44, 344, 244}));
  EXPECT_EQ(card_box(board, 6, style), (CardBox{272, 402, 472, 702}));
  EXPECT_EQ(occurrences(board_svg(board, style), "translate(272 402)"), 1U);
  EXPECT_TRUE(fails_with("no card at position 12", [&] { return card_box(board, 12); }));
}

TEST(PuzzleSheet, HasTwoPuzzlesAPageThenAnswersAndKeepsTitlesText) {
  const std::vector<Board> boards(3, read_cards("1111 1112 1113 1121 1131 3333"));
  const std::string sheet = puzzle_sheet(boards, "<script>\"&\x01\xFF");
  EXPECT_EQ(occurrences(sheet, "<section>"), 3U);
  EXPECT_EQ(occurrences(sheet, "Find all 2 SETs."), 3U);
  EXPECT_EQ(occurrences(sheet.substr(0, sheet.find("Answers")), "Cards 1 4 5"), 0U);
  EXPECT_EQ(occurrences(sheet, "Cards 1 4 5"), 3U);
  EXPECT_EQ(occurrences(sheet, "&#60;script&#62;&#34;&#38;\uFFFD\uFFFD<"), 3U);
  EXPECT_TRUE(fails_with("1 to 200 puzzles", [] { return puzzle_sheet({}); }));
}

TEST(Terminal, EveryCardLooksDifferent) {
  std::set<std::string> looks;
  for (const Card card : full_deck()) looks.insert(colored_symbols(card));
  EXPECT_EQ(looks.size(), 81U);
  EXPECT_EQ(colored_symbols(Card{32}), "\x1B[31m◍◍\x1B[0m");
}

}  // namespace
}  // namespace tercet::testing
