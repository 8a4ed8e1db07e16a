#include "tercet/math/symmetry.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "expect_error.hpp"
#include "tercet/core.hpp"
#include "tercet/math/classes.hpp"

namespace tercet::testing {
namespace {

using Shuffle = std::vector<int>;

// The map x -> Ax + b, where b and the columns of A are the digits of `number`; empty if singular.
Shuffle affine_shuffle(int attributes, std::uint64_t number) {
  const auto deck = static_cast<std::size_t>(detail::power_of_three(attributes));
  Shuffle images{static_cast<int>(number % deck)};
  images.reserve(deck);
  Bitboard reached;
  reached.insert(Card{images[0]});
  while (images.size() < deck) {
    const Card column{static_cast<int>((number /= deck) % deck)};
    for (std::size_t i = 0, added = 2 * images.size(); i < added; ++i) {
      const Card sum = third(Card{0}, third(Card{images[i]}, column));
      if (reached.contains(sum)) return {};
      reached.insert(sum);
      images.push_back(sum.index());
    }
  }
  return images;
}

std::vector<Shuffle> whole_affine_group(int attributes) {
  std::vector<Shuffle> group;
  for (int number = 0; number < detail::power_of_three(attributes * (attributes + 1)); ++number) {
    Shuffle shuffle = affine_shuffle(attributes, static_cast<std::uint64_t>(number));
    if (!shuffle.empty()) group.push_back(std::move(shuffle));
  }
  return group;
}

template <int N>
BasicBoard<N> shuffled_by(const BasicBoard<N>& board, const Shuffle& shuffle) {
  BasicBoard<N> image;
  for (const auto card : board)
    image.push_back(BasicCard<N>{shuffle[static_cast<std::size_t>(card.index())]});
  return image;
}

template <int N>
void expect_brute_force_agrees(const BasicBoard<N>& board, const std::vector<Shuffle>& group) {
  const BasicBoard<N> form = canonical_form(board);
  std::uint64_t symmetries = 0;
  std::uint64_t onto_form = 0;
  for (const Shuffle& shuffle : group) {
    BasicBitboard<N> image;
    for (const auto card : board)
      image.insert(BasicCard<N>::unchecked(shuffle[static_cast<std::size_t>(card.index())]));
    symmetries += image == board.bitboard() ? 1U : 0U;
    onto_form += image == form.bitboard() ? 1U : 0U;
  }
  EXPECT_EQ(count_symmetries(board), symmetries);
  EXPECT_EQ(onto_form, symmetries);
  for (std::size_t i = 0; i < group.size(); i += group.size() / 7)
    EXPECT_EQ(canonical_form(shuffled_by(board, group[i])), form);
}

TEST(Symmetry, AgreesWithBruteForceOnEveryBoardOfTwoAttributes) {
  const auto group = whole_affine_group(2);
  ASSERT_EQ(group.size(), affine_group_order<2>());
  for (int members = 0; members < 512; ++members) {
    BasicBoard<2> board;
    for (int card = 0; card < 9; ++card)
      if ((members >> card & 1) != 0) board.push_back(BasicCard<2>{card});
    expect_brute_force_agrees(board, group);
  }
}

TEST(Symmetry, AgreesWithBruteForceAtThreeAttributes) {
  const auto group = whole_affine_group(3);
  ASSERT_EQ(group.size(), affine_group_order<3>());
  for (std::size_t size = 0; size <= 27; ++size)
    expect_brute_force_agrees(deal_board<3>(size, 1, size), group);
  expect_brute_force_agrees(BasicBoard<3>(set_free_classes<3>(9).at(0).cards), group);
}

TEST(Symmetry, ShuffledBoardsOfEverySizeKeepTheirForm) {
  Random random(2);
  for (std::size_t size = 0; size <= 81; ++size) {
    Shuffle shuffle;
    while (shuffle.empty()) shuffle = affine_shuffle(4, random());
    const Board board = deal_board(size, 3, size);
    const Board form = canonical_form(board);
    EXPECT_TRUE(are_equivalent(board, shuffled_by(board, shuffle)));
    EXPECT_EQ(canonical_form(form), form);
    EXPECT_EQ(count_sets(form), count_sets(board));
  }
}

TEST(Symmetry, CountsTheSymmetriesOfWellKnownBoards) {
  static_assert(affine_group_order() == 1'965'150'720);
  const auto deck = full_deck();
  EXPECT_EQ(count_symmetries(Board{}), affine_group_order());
  EXPECT_EQ(count_symmetries(Board(deck)), affine_group_order());
  EXPECT_EQ(count_symmetries(Board(std::span(deck).first(3))), affine_group_order() / 1080);
  EXPECT_EQ(count_symmetries(Board(std::span(deck).first(27))), affine_group_order() / 120);
  EXPECT_EQ(count_symmetries(Board(set_free_classes(20).at(0).cards)), 2880U);
  EXPECT_FALSE(are_equivalent(Board{Card{0}, Card{1}, Card{2}}, Board{Card{0}, Card{1}, Card{3}}));
}

TEST(Symmetry, CanonicalFormsNeverChange) {
  std::vector<int> indices;
  for (const Card card : canonical_form(deal_board(12, 1))) indices.push_back(card.index());
  EXPECT_EQ(indices, (std::vector{0, 1, 2, 3, 6, 8, 9, 19, 27, 31, 43, 52}));
}

// OEIS A182240 (Coleman and Hartshorn).
TEST(BoardClasses, MatchThePublishedTableAndHoldEveryBoard) {
  constexpr std::array<std::size_t, 13> published{1,  1,   1,   2,    3,    6,    15,
                                                  34, 105, 384, 1658, 8135, 41407};
  for (const int cards : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 74, 81}) {
    const auto classes = board_classes(cards);
    EXPECT_EQ(classes.size(), published.at(static_cast<std::size_t>(std::min(cards, 81 - cards))));
    ExactCount boards;
    for (const BoardClass& each : classes) boards += each.size();
    EXPECT_EQ(boards, detail::binomial(81, cards));
    EXPECT_EQ(canonical_form(Board(classes.back().cards)).bitboard(), classes.back().cards);
  }
}

TEST(BoardClasses, AreTheSameOnAnyNumberOfThreads) {
  const auto alone = board_classes(10, {.threads = 1});
  const auto shared = board_classes(10, {.threads = 3});
  EXPECT_TRUE(std::ranges::equal(alone, shared, {}, &BoardClass::cards, &BoardClass::cards));
}

// Knuth, SETSET-ALL (2001).
TEST(SetFree, MatchesKnuthsTables) {
  constexpr std::array<std::array<std::uint64_t, 2>, 21> published{{{81, 1},
                                                                    {3240, 1},
                                                                    {84240, 1},
                                                                    {1579500, 2},
                                                                    {22441536, 3},
                                                                    {247615056, 7},
                                                                    {2144076480, 11},
                                                                    {14587567020, 33},
                                                                    {77541824880, 91},
                                                                    {318294370368, 267},
                                                                    {991227481920, 670},
                                                                    {2284535476080, 1437},
                                                                    {3764369026080, 2225},
                                                                    {4217827554720, 2489},
                                                                    {2970003246912, 1756},
                                                                    {1141342138404, 748},
                                                                    {176310866160, 143},
                                                                    {6482268000, 20},
                                                                    {13646880, 1},
                                                                    {682344, 1},
                                                                    {0, 0}}};
  detail::Job job({});
  auto classes = detail::empty_class(4);
  for (const auto& [boards, class_count] : published) {
    classes = detail::next_classes(classes, 4, detail::Boards::set_free, job);
    std::uint64_t sum = 0;
    for (const auto& each : classes) sum += affine_group_order() / each.symmetries;
    EXPECT_EQ(sum, boards);
    EXPECT_EQ(classes.size(), class_count);
  }
  EXPECT_EQ(count_set_free(0), 1);
  EXPECT_EQ(count_set_free(12), published[11][0]);
  EXPECT_EQ(count_set_free<3>(27), 0);
}

TEST(BoardClasses, RefuseSizesPastTheLimit) {
  EXPECT_TRUE(fails_with("give 0 to 15 cards, or 66 to 81", [] { return board_classes(16); }));
  EXPECT_TRUE(fails_with("0 to 81 cards, not 82", [] { return count_set_free(82); }));
  EXPECT_TRUE(fails_with("0 to 27 cards, not -1", [] { return set_free_classes<3>(-1); }));
}

TEST(BoardClasses, StopOnRequest) {
  EXPECT_THROW(board_classes(15, {.progress = [](Progress) { return false; }}), Stopped);
}

}  // namespace
}  // namespace tercet::testing
