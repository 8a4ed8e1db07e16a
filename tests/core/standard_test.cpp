// The core's types behave as the standard library's do.
#include <gtest/gtest.h>

#include <algorithm>
#include <iomanip>
#include <set>
#include <sstream>
#include <string>
#include <unordered_set>
#include <vector>
#include <version>

#include "tercet/core.hpp"

#if defined(__cpp_lib_format)
#include <format>
#endif

namespace elsewhere {
enum class Mood : std::uint8_t { calm };
constexpr std::string_view name_of(Mood /*mood*/) { return "calm"; }
static_assert(!tercet::detail::Printable<Mood> && name_of(Mood::calm) == "calm");
static_assert(!tercet::detail::Printable<std::vector<tercet::Card>>);

// A program's own functions of the same names still win.
constexpr int third(int a, int b) { return a + b; }
using tercet::third;
static_assert(third(std::uint8_t{1}, std::uint8_t{2}) == 3);
}  // namespace elsewhere

namespace tercet::testing {
namespace {

std::string printed(const auto&... values) {
  std::ostringstream stream;
  (stream << ... << values);
  return stream.str();
}

TEST(Standard, Prints) {
  const Board board{Card{2}, Card{0}, Card{1}};
  EXPECT_EQ(printed(Card::from_code(2123)), "2 red striped ovals");
  EXPECT_EQ(printed(BasicCard<5>{242}), "33333");
  EXPECT_EQ(printed(board, "|", board.bitboard()), "1113 1111 1112|1111 1112 1113");
  EXPECT_EQ(printed(Triple{0, 4, 11}, find_sets(board)), "(0, 4, 11)(0, 1, 2)");
  EXPECT_EQ(printed(std::setw(5), Color::red, Shape::oval, Backend::neon), "  redovalneon");
#if defined(__cpp_lib_format)
  EXPECT_EQ(std::format("{:>5}|{}|{}", Color::red, Card{0}, board),
            "  red|1 red empty diamond|1113 1111 1112");
#endif
}

TEST(Standard, BoardsKeyATable) {
  std::set<Board> ordered;
  std::unordered_set<Board> hashed;
  std::set<Bitboard> ordered_bits;
  std::unordered_set<Bitboard> hashed_bits;
  std::set<std::size_t> hashes[2];
  for (const Card a : full_deck()) {
    for (const Card b : ~Bitboard{a}) {
      const Board board{a, b};
      ordered.insert(board);
      hashed.insert(board);
      ordered_bits.insert(board.bitboard());
      hashed_bits.insert(board.bitboard());
      hashes[0].insert(std::hash<Board>()(board));
      hashes[1].insert(std::hash<Bitboard>()(board.bitboard()));
    }
  }
  EXPECT_EQ(
      std::vector({ordered.size(), hashed.size(), 2 * ordered_bits.size(), 2 * hashed_bits.size()}),
      std::vector<std::size_t>(4, 6480));
  EXPECT_EQ(hashes[0].size() + hashes[1].size(), 6480U + 3240);
  static_assert(Board{Card{1}} < Board{Card{1}, Card{0}} &&
                Board{Card{1}, Card{0}} < Board{Card{2}});
  static_assert(Bitboard{Card{63}, Card{1}} < Bitboard{Card{64}});
}

TEST(Standard, ABoardSorts) {
  Board board = deal_board(20, 8);
  std::vector cards(board.begin(), board.end());
  std::sort(cards.begin(), cards.end());
  board.sort();
  EXPECT_EQ(board, Board(cards));
  board.sort([](Card a, Card b) { return a > b; });
  EXPECT_EQ(board, Board(std::vector(cards.rbegin(), cards.rend())));
  EXPECT_EQ(board.position_of(cards[0]), 19U);
}

TEST(Standard, ASetsKindIsItsDifferingAttributes) {
  int by_kind[5]{};
  for (const Card a : full_deck())
    for (const Card b : full_deck())
      for (const Card c : full_deck()) by_kind[set_kind(a, b, c)] += a < b && b < c ? 1 : 0;
  EXPECT_EQ(std::vector(by_kind, by_kind + 5), (std::vector{85320 - 1080, 108, 324, 432, 216}));
  static_assert(set_kind(Card{5}, Card{5}, Card{5}) == 0);
}

}  // namespace
}  // namespace tercet::testing
