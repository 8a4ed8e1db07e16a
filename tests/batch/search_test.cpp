#include "tercet/batch/search.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <string>
#include <vector>

#include "expect_error.hpp"
#include "rulebook.hpp"
#include "tercet/batch/deal.hpp"
#include "tercet/batch/ragged.hpp"
#include "tercet/core/detail/card_arrays.hpp"

namespace tercet::testing {
namespace {

using Indices = std::vector<std::uint8_t>;

struct Answers {
  std::vector<std::uint16_t> counts;
  std::vector<std::int64_t> offsets;
  std::vector<Triple> sets;
  bool operator==(const Answers&) const = default;
};

Indices dealt(std::size_t count, std::size_t size) {
  Indices boards(count * size);
  deal(boards, size, count + size);
  return boards;
}

// Every buffer is exactly as long as it must be, so that a sanitizer sees any overrun.
Answers answers(const Indices& boards, std::size_t count, std::size_t size, const Execution& how) {
  Answers got{std::vector<std::uint16_t>(count), std::vector<std::int64_t>(count + 1), {}};
  count_sets(boards, size, got.counts, how);
  got.sets.resize(std::accumulate(got.counts.begin(), got.counts.end(), std::size_t{0}));
  EXPECT_EQ(list_sets(boards, size, got.offsets, got.sets, how), got.sets.size());
  return got;
}

void expect_backends_agree(const Indices& boards, std::size_t count, std::size_t size) {
  const Answers scalar = answers(boards, count, size, {.backend = Backend::scalar});
  for (const Backend backend : backends()) {
    ASSERT_TRUE(answers(boards, count, size, {.backend = backend}) == scalar)
        << name_of(backend) << ": " << count << " boards of " << size;
    std::vector<std::uint16_t> counts(count);
    const detail::Rows rows{.indices = boards.data(), .count = count, .size = size};
    ASSERT_TRUE(detail::count_rows(backend, rows, counts.data(), !detail::cpu_is_amd()));
    ASSERT_EQ(counts, scalar.counts) << name_of(backend) << ", as tuned for the other maker's CPUs";
  }
}

TEST(Batch, ScalarAgreesWithTheRulebook) {
  for (std::size_t size = 0; size <= 81; ++size) {
    Answers expected{{}, {0}, {}};
    for (std::size_t b = 0; b < 2; ++b) {
      const auto sets = rulebook_sets(deal_board(size, 2 + size, b));
      expected.sets.insert(expected.sets.end(), sets.begin(), sets.end());
      expected.counts.push_back(static_cast<std::uint16_t>(sets.size()));
      expected.offsets.push_back(static_cast<std::int64_t>(expected.sets.size()));
    }
    ASSERT_TRUE(answers(dealt(2, size), 2, size, {.backend = Backend::scalar}) == expected) << size;
  }
}

TEST(Batch, EveryBackendAgreesWithScalarAtEverySizeAndAroundTheVectorWidth) {
  for (std::size_t size = 0; size <= 81; ++size) {
    for (const std::size_t count :
         {0U, 1U, 6U, 15U, 16U, 17U, 31U, 32U, 33U, 63U, 64U, 65U, 66U, 200U})
      if (size <= 33 || count < 16 || count == 65)
        expect_backends_agree(dealt(count, size), count, size);
  }
}

TEST(Batch, TwelveCardsAreCountedAndCheckedAsTunedForEitherMaker) {
  constexpr std::size_t count = 40;
  expect_backends_agree(dealt(3000, 12), 3000, 12);
  const auto is_refused = [](const Indices& boards) {
    std::vector<std::uint16_t> counts(count);
    const detail::Rows rows{.indices = boards.data(), .count = count, .size = 12};
    return std::ranges::none_of(backends(), [&](Backend backend) {
      return detail::count_rows(backend, rows, counts.data(), false) ||
             detail::count_rows(backend, rows, counts.data(), true);
    });
  };
  for (std::size_t n = 0; n < 12 * 12; ++n) {
    Indices boards = dealt(count, 12);
    std::uint8_t* const board = &boards[n % count * 12];
    board[n / 12] = n / 12 == n % 12 ? static_cast<std::uint8_t>(81 + n) : board[n % 12];
    EXPECT_TRUE(is_refused(boards)) << n;
  }
}

TEST(Batch, RaggedRowsAgreeWithTheRulebookAtEverySize) {
  for (const std::size_t width : {0U, 5U, 18U, 81U}) {
    const std::size_t count = width == 81 ? 82 : 2500;
    Indices rows(count * width, 255);
    Indices sizes;
    Answers expected{{}, {0}, {}};
    std::vector<Triple> firsts;
    for (std::size_t b = 0; b < count; ++b) {
      const Board board =
          deal_board(sizes.emplace_back(static_cast<std::uint8_t>(b % (width + 1))), width, b);
      for (std::size_t i = 0; i < board.size(); ++i)
        rows[(b * width) + i] = static_cast<std::uint8_t>(board[i].index());
      const auto sets = rulebook_sets(board);
      expected.sets.insert(expected.sets.end(), sets.begin(), sets.end());
      expected.counts.push_back(static_cast<std::uint16_t>(sets.size()));
      expected.offsets.push_back(static_cast<std::int64_t>(expected.sets.size()));
      firsts.push_back(sets.empty() ? no_set : sets[0]);
    }
    for (const Backend backend : backends()) {
      Answers got{std::vector<std::uint16_t>(count), std::vector<std::int64_t>(count + 1),
                  std::vector<Triple>(expected.sets.size())};
      std::vector<Triple> found(count);
      count_sets(rows, width, sizes, got.counts, {.backend = backend});
      list_sets(rows, width, sizes, got.offsets, got.sets, {.backend = backend});
      first_sets(rows, width, sizes, found, {.backend = backend});
      ASSERT_TRUE(got == expected && found == firsts) << name_of(backend) << ", " << width;
    }
  }
}

TEST(Batch, FirstSetsAndBadSizes) {
  const Indices rows{0, 1, 3, 2, 0, 1, 3, 4};
  std::vector<Triple> firsts(2);
  first_sets(rows, 4, firsts);
  EXPECT_EQ(firsts, (std::vector{Triple{0, 1, 3}, no_set}));
  EXPECT_THROW(first_sets(rows, 4, Indices{4, 5}, firsts), Error);
  EXPECT_THROW(first_sets(rows, 4, Indices{4}, firsts), Error);
}

TEST(Batch, CardArraysAgreeWithTheRulebook) {
  Indices a;
  Indices b;
  for (int pair = 0; pair < 81 * 81; ++pair) {
    a.push_back(static_cast<std::uint8_t>(pair / 81));
    b.push_back(static_cast<std::uint8_t>(pair % 81));
  }
  for (const Backend backend : backends()) {
    Indices c(a.size());
    Indices kinds(a.size());
    ASSERT_TRUE(detail::write_thirds(backend, a.data(), b.data(), a.size(), c.data()));
    for (std::size_t n = 0; n < c.size(); ++n) ASSERT_TRUE(obeys_rulebook(a[n], b[n], c[n]));
    for (std::size_t n = 0; n < c.size(); n += 5) c[n] = static_cast<std::uint8_t>(n % 79);
    const auto find_kinds = [&] {
      return detail::write_kinds(backend, a.data(), b.data(), c.data(), a.size(), 4, kinds.data());
    };
    ASSERT_TRUE(find_kinds());
    for (std::size_t n = 0; n < c.size(); ++n)
      ASSERT_EQ(kinds[n], set_kind(Card{a[n]}, Card{b[n]}, Card{c[n]}));
    c[100] = 81;
    EXPECT_FALSE(find_kinds());
  }
}

TEST(Batch, EveryBackendAgreesWithScalarOnTheDensestBoards) {
  for (std::size_t size = 3; size <= 54; size += size < 42 ? 1 : 12) {
    Indices boards(70 * size);
    for (std::size_t b = 0; b < 70; ++b) {
      const auto board = std::span(boards).subspan(b * size, size);
      std::iota(board.begin(), board.end(), std::uint8_t{27});
      Random(size, b).shuffle(board);
    }
    expect_backends_agree(boards, 70, size);
  }
}

TEST(Batch, ThreadsChangeNothing) {
  const Indices boards = dealt(50'001, 12);
  const Answers alone = answers(boards, 50'001, 12, {.threads = 1});
  for (const int threads : {0, 2, 7})
    EXPECT_TRUE(answers(boards, 50'001, 12, {.threads = threads}) == alone);
}

void expect_refused(const Indices& boards, std::size_t size, const std::string& message,
                    int threads = 1) {
  const std::size_t count = boards.size() / size;
  std::vector<std::uint16_t> counts(count);
  std::vector<std::int64_t> offsets(count + 1);
  for (const Backend backend : backends()) {
    const Execution how{.threads = threads, .backend = backend};
    ASSERT_TRUE(fails_with(message, [&] { count_sets(boards, size, counts, how); }));
    ASSERT_TRUE(fails_with(message, [&] { return list_sets(boards, size, offsets, {}, how); }));
  }
}

TEST(Batch, FindsARepeatAtEveryPairOfPositions) {
  for (const std::size_t size : {2U, 3U, 4U, 9U, 12U, 13U, 15U, 17U, 25U, 33U}) {
    const Indices good = dealt(size % 2 == 0 && size != 12 ? 3 : 7, size);  // Few go one by one.
    for (std::size_t j = 1; j < size; ++j) {
      for (std::size_t i = 0; i < j; ++i) {
        Indices boards = good;
        boards[size + j] = boards[size + i];
        expect_refused(boards, size,
                       "at positions " + std::to_string(i) + " and " + std::to_string(j));
      }
    }
  }
}

// A third copy of a card puts its bit back, which must not hide the repeat.
TEST(Batch, FindsManyRepeatsOnALargeBoard) {
  for (const std::size_t size : {25U, 40U, 81U}) {
    for (std::size_t repeats = 1; repeats + 3 <= size; ++repeats) {
      Indices boards = dealt(70, size);
      const auto board = std::span(boards).subspan(5 * size, size);
      for (std::size_t i = 0; i < size; ++i)
        board[i] = static_cast<std::uint8_t>(i < size - repeats ? i : i % 3);
      expect_refused(boards, size, "board 5: card");
    }
  }
}

TEST(Batch, RowsOfManySizesAgreeWithTheRulebook) {
  Indices boards = dealt(82, 81);
  Indices sizes(82);
  Answers expected{{}, {}, {}};
  std::vector<Triple> expected_firsts;
  for (std::size_t b = 0; b < 82; ++b) {
    sizes[b] = static_cast<std::uint8_t>(b);
    const auto sets = rulebook_sets(deal_board(b, 82 + 81, b));
    expected.sets.insert(expected.sets.end(), sets.begin(), sets.end());
    expected.counts.push_back(static_cast<std::uint16_t>(sets.size()));
    expected.offsets.push_back(static_cast<std::int64_t>(expected.sets.size()));
    expected_firsts.push_back(sets.empty() ? detail::no_set : sets[0]);
    std::fill_n(boards.data() + (b * 82), 81 - b, std::uint8_t{255});
  }
  const detail::Rows rows{.indices = boards.data(), .count = 82, .size = 81, .sizes = sizes.data()};
  for (const Backend backend : backends()) {
    Answers got{std::vector<std::uint16_t>(82), std::vector<std::int64_t>(82),
                std::vector<Triple>(90'000)};
    std::vector<Triple> firsts(82);
    ASSERT_TRUE(detail::count_rows(backend, rows, got.counts.data()));
    ASSERT_TRUE(detail::list_rows(backend, rows, {got.offsets.data(), got.sets.data()}));
    ASSERT_TRUE(detail::first_rows(backend, rows, firsts.data()));
    got.sets.resize(expected.sets.size());
    EXPECT_TRUE(got == expected && firsts == expected_firsts) << name_of(backend);
  }
}

TEST(Batch, AnErrorHasItsKindAndPlace) {
  Indices boards = dealt(100, 12);
  boards[(70 * 12) + 5] = boards[70 * 12];
  std::vector<std::uint16_t> counts(100);
  try {
    count_sets(boards, 12, counts);
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(error.kind(), ErrorKind::repeated_card);
    EXPECT_EQ(error.place().board, 70U);
    EXPECT_EQ(error.place().position, 5U);
  }
}

TEST(Batch, FindsEveryValueOutOfRangeInEveryLane) {
  for (const std::size_t size : {1U, 7U, 12U, 15U, 21U, 30U}) {
    const Indices good = dealt(70, size);
    for (std::size_t value = 81; value < 256; ++value) {
      Indices boards = good;
      const std::size_t board = value % 70;
      boards[(board * size) + (value % size)] = static_cast<std::uint8_t>(value);
      expect_refused(boards, size,
                     "board " + std::to_string(board) + ", position " +
                         std::to_string(value % size) + ": " + std::to_string(value));
    }
  }
}

TEST(Batch, NamesTheFirstBadBoardOnAnyNumberOfThreads) {
  Indices boards = dealt(50'000, 12);
  std::fill(boards.begin() + (12 * 16'000), boards.end(), std::uint8_t{5});
  expect_refused(boards, 12, "board 16000: card 5 (code 1123) is repeated", 4);
}

TEST(Batch, RefusesSpansThatDoNotFit) {
  const Indices deck = dealt(1, 81);
  std::vector<std::uint16_t> counts(2);
  std::vector<std::int64_t> offsets(2);
  std::vector<Triple> sets(1079);
  EXPECT_TRUE(fails_with("input holds 81", [&] { count_sets(deck, 40, counts); }));
  EXPECT_TRUE(fails_with("not 82", [&] { count_sets(deck, 82, counts); }));
  EXPECT_TRUE(fails_with("hold 1080 SETs", [&] { return list_sets(deck, 81, offsets, sets); }));
  EXPECT_TRUE(fails_with("offsets", [&] { return list_sets(deck, 81, {}, sets); }));
}

}  // namespace
}  // namespace tercet::testing
