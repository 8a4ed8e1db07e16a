#include "tercet/puzzles/puzzle.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>

#include "expect_error.hpp"
#include "rulebook.hpp"
#include "tercet/core/search.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/puzzles/daily.hpp"

namespace tercet::testing {
namespace {

TEST(Puzzle, HasExactlyTheSetsAskedFor) {
  using Request = std::pair<std::size_t, std::size_t>;
  for (const auto& [size, sets] : {Request{0, 0},
                                   {3, 1},
                                   {9, 12},
                                   {12, 6},
                                   {12, 14},
                                   {20, 0},
                                   {27, 117},
                                   {41, 130},
                                   {61, 470},
                                   {80, 1040},
                                   {81, 1080}}) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      const Board board = puzzle(size, sets, seed);
      EXPECT_EQ(board.size(), size);
      EXPECT_EQ(rulebook_sets(board).size(), sets);
    }
  }
  for (std::size_t sets = 0; sets <= 14; ++sets)
    EXPECT_EQ(rulebook_sets(puzzle(12, sets, 9)).size(), sets);
}

TEST(Puzzle, CanHoldOneAttributeConstant) {
  for (const Attribute attribute :
       {Attribute::number, Attribute::color, Attribute::shading, Attribute::shape}) {
    std::set<int> values_over_seeds;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const Board board = puzzle(9, 4, seed, attribute);
      EXPECT_EQ(rulebook_sets(board).size(), 4U);
      for (const Card card : board) EXPECT_EQ(card.digit(attribute), board[0].digit(attribute));
      values_over_seeds.insert(board[0].digit(attribute));
    }
    EXPECT_EQ(values_over_seeds.size(), 3U);
  }
}

TEST(Puzzle, ReachesEveryBoundInADeckOf27) {
  for (int size = 0; size <= 27; ++size) {
    for (const auto bound :
         {detail::puzzles::most_sets(size, 27), detail::puzzles::fewest_sets(size, 27)}) {
      const auto sets = static_cast<std::size_t>(bound.sets);
      EXPECT_EQ(
          rulebook_sets(puzzle(static_cast<std::size_t>(size), sets, 1, Attribute::color)).size(),
          sets);
    }
  }
}

TEST(Puzzle, NoRealBoardLiesPastABound) {
  const auto ordered = full_deck();  // Its first cards and its last are rich in SETs.
  for (int size = 0; size <= 81; ++size) {
    const auto count = static_cast<std::size_t>(size);
    const auto rich = Board(std::span{ordered}.first(count));
    const Board poor(~Board(std::span(ordered).first(81 - count)).bitboard());
    for (const Board& board : {rich, poor, deal_board(count, 1)}) {
      EXPECT_LE(static_cast<int>(count_sets(board)), detail::puzzles::most_sets(size, 81).sets);
      EXPECT_GE(static_cast<int>(count_sets(board)), detail::puzzles::fewest_sets(size, 81).sets);
    }
  }
}

TEST(Puzzle, TellsImpossibleFromNotFound) {
  EXPECT_TRUE(
      fails_with<ImpossiblePuzzle>("at most 14 (Stevens", [] { return puzzle(12, 15, 0); }));
  EXPECT_TRUE(fails_with<ImpossiblePuzzle>("Pellegrino", [] { return puzzle(21, 0, 0); }));
  EXPECT_TRUE(fails_with<ImpossiblePuzzle>("at least 1080", [] { return puzzle(81, 1079, 0); }));
  EXPECT_TRUE(fails_with<ImpossiblePuzzle>("only 81", [] { return puzzle(82, 0, 0); }));
  EXPECT_TRUE(fails_with<ImpossiblePuzzle>("of one color",
                                           [] { return puzzle(10, 0, 0, Attribute::color); }));
  EXPECT_TRUE(
      fails_with<PuzzleNotFound>("gave up", [] { return puzzle(9, 11, 0, Attribute::color); }));
}

TEST(Puzzle, SeedsArePinned) {
  EXPECT_EQ(write_cards(puzzle(12, 14, 1)),
            "1111 2222 1233 2121 3131 1132 3113 1313 1212 3232 2323 3333");
  EXPECT_EQ(write_cards(puzzle(9, 4, 1, Attribute::shading)),
            "1213 2111 3311 2312 1312 1313 1211 1311 3111");
}

TEST(DailyPuzzle, IsPinnedAndChangesEveryDay) {
  EXPECT_EQ(write_cards(daily_puzzle("2026-12-25")),
            "2123 1213 3313 2113 3231 1312 2311 1222 3132 3333 3321 2122");
  std::set<std::string> boards;
  for (int day = 10; day <= 29; ++day) {
    const Board board = daily_puzzle("2028-02-" + std::to_string(day));
    EXPECT_EQ(rulebook_sets(board).size(), 6U);
    boards.insert(write_cards(board));
  }
  EXPECT_EQ(boards.size(), 20U);
}

TEST(DailyPuzzle, RefusesWhatIsNotADate) {
  for (const char* date :
       {"2027-02-29", "2100-02-29", "2027-13-01", "2027-3-14", "14/03/2027", "", "-001-01-01"})
    EXPECT_TRUE(fails_with("YYYY-MM-DD", [&] { return daily_puzzle(date); })) << date;
}

}  // namespace
}  // namespace tercet::testing
