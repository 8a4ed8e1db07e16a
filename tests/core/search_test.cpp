#include "tercet/core/search.hpp"

#include <gtest/gtest.h>

#include <ranges>
#include <vector>

#include "expect_error.hpp"
#include "rulebook.hpp"
#include "tercet/core/deal.hpp"

namespace tercet::testing {
namespace {

constexpr Board four{Card{0}, Card{1}, Card{2}, Card{3}};
static_assert(count_sets(four) == 1 && has_set(four) && first_set(four) == Triple{0, 1, 2});
static_assert(completing_cards(four) == Bitboard{Card{6}, Card{7}, Card{8}});
static_assert(count_sets(Board{}) == 0 && !first_set(Board{}) && find_sets(Board{}).empty());
static_assert(count_sets(Board{full_deck()}) == 1080 &&
              find_sets(Board{full_deck()}).size() == 1080);
static_assert(count_sets(Board{shuffled_deck(1)}) == 1080 && deal_board(12, 1).size() == 12);
constexpr SetList constant_list = find_sets(four);
static_assert(constant_list[0] == Triple{0, 1, 2} && std::ranges::random_access_range<SetList>);

template <int N>
void expect_rulebook_answers(const BasicBoard<N>& board) {
  const auto expected = rulebook_sets(board);
  for (const Backend backend : backends()) {
    SCOPED_TRACE(std::string(name_of(backend)) + ", " + std::to_string(board.size()) + " cards");
    const auto sets = find_sets(board, backend);
    ASSERT_EQ(std::vector(sets.begin(), sets.end()), expected);
    ASSERT_EQ(count_sets(board, backend), expected.size());
    ASSERT_EQ(has_set(board, backend), !expected.empty());
    ASSERT_EQ(first_set(board, backend),
              expected.empty() ? std::nullopt : std::optional(expected[0]));
  }
}

TEST(Search, AgreesWithTheRulebookAtEverySizeOnEveryBackend) {
  for (std::size_t size = 0; size <= 81; ++size)
    for (std::uint64_t game = 0; game < (size <= 21 ? 100U : 3U); ++game)
      expect_rulebook_answers(deal_board(size, size, game));
}

TEST(Search, AgreesWithTheRulebookOnTheDensestBoards) {
  const auto deck = full_deck();
  for (std::size_t size = 0; size <= 81; ++size)
    expect_rulebook_answers(Board(std::span(deck).first(size)));
}

constexpr auto all_fives = full_deck<5>();
static_assert(count_sets(deal_board<6>(3, 1)) <= 1 && count_sets(full_deck<2>()) == 12);
static_assert(is_set(BasicCard<6>{0}, BasicCard<6>{364}, BasicCard<6>::from_code(333333)));

TEST(Search, WorksForOtherDecks) {
  expect_rulebook_answers(deal_board<1>(3, 1));
  expect_rulebook_answers(deal_board<2>(7, 1));
  for (std::size_t size = 0; size <= 70; ++size) {
    if (size <= 27) expect_rulebook_answers(deal_board<3>(size, size));
    expect_rulebook_answers(deal_board<5>(size, size));
    expect_rulebook_answers(BasicBoard<5>(std::span<const BasicCard<5>>(all_fives).first(size)));
    expect_rulebook_answers(deal_board<6>(size, size));
  }
  EXPECT_EQ(find_sets(all_fives).size(), 9801U);
}

TEST(Search, WorksForTheWholeDeckOfSixAttributes) {
  BasicBoard<6> deck(shuffled_deck<6>(1));
  BasicSetList<6> sets;
  sets = find_sets(deck);
  EXPECT_EQ(std::pair(sets.size(), deck.bitboard().size()),
            std::pair(count_sets(deck), deck.size()));
  ASSERT_EQ(sets.size(), 729U * 728 / 6);
  for (const auto [i, j, k] : sets)
    ASSERT_TRUE(i < j && j < k &&
                obeys_rulebook(deck[i].index(), deck[j].index(), deck[k].index()));
  const BasicCard<6> last{728};
  deck.remove({last});
  EXPECT_EQ(completing_cards(deck), BasicBitboard<6>{last});
  EXPECT_TRUE(
      fails_with("333333 is on the board twice", [&] { return BasicBoard<6>{last, last}; }));
}

TEST(Search, ForgetsCardsThatLeftTheBoard) {
  Board board(shuffled_deck(5));
  for (Random random(6); board.size() > 1;) {
    const Card gone = board[random.below(static_cast<std::uint32_t>(board.size()))];
    board.remove({gone});
    board.replace(random.below(static_cast<std::uint32_t>(board.size())), gone);
    expect_rulebook_answers(board);
  }
}

TEST(Search, ListOutlivesItsBoardAndCopies) {
  const SetList sets = find_sets(deal_board(21, 3));
  SetList copy;
  copy = sets;
  EXPECT_EQ(std::vector(copy.begin(), copy.end()), rulebook_sets(deal_board(21, 3)));
  EXPECT_TRUE(fails_with("no SET 999", [&] { return sets[999]; }));
}

TEST(Search, CompletingCardsAreThoseThatAddASet) {
  for (std::size_t size = 0; size < 20; ++size) {
    const Board board = deal_board(size, 9);
    Bitboard expected;
    for (const Card card : ~board.bitboard()) {
      Board larger = board;
      larger.push_back(card);
      if (rulebook_sets(larger).size() > rulebook_sets(board).size()) expected.insert(card);
    }
    EXPECT_EQ(completing_cards(board), expected);
  }
}

TEST(Search, TakesAnyRangeOfCards) {
  const Board board = deal_board(15, 4);
  const std::vector cards(board.begin(), board.end());
  EXPECT_EQ(find_sets(cards), find_sets(board));
  EXPECT_EQ(count_sets(std::span(cards), Backend::scalar), count_sets(board));
  EXPECT_EQ(first_set(cards | std::views::filter([](Card) { return true; })), first_set(board));
  EXPECT_EQ(count_sets(board.bitboard()), count_sets(board));
  EXPECT_EQ(completing_cards(cards), completing_cards(board));
  EXPECT_TRUE(has_set({Card{0}, Card{1}, Card{2}}));
  EXPECT_EQ(count_sets(full_deck<2>()), 12U);
  EXPECT_TRUE(fails_with("twice", [] { return count_sets(std::vector(200, Card{7})); }));
}

#if defined(__wasm_simd128__)
TEST(Search, UsesWebAssemblysVectors) { EXPECT_EQ(default_backend(), Backend::wasm); }
#endif

TEST(Search, RefusesABackendThatCannotRunHere) {
  const Backend foreign = is_supported(Backend::neon) ? Backend::avx2 : Backend::neon;
  EXPECT_TRUE(fails_with("this machine runs", [&] { return count_sets(four, foreign); }));
}

}  // namespace
}  // namespace tercet::testing
