#include "tercet/batch/variants.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <numeric>
#include <string>
#include <vector>

#include "expect_error.hpp"
#include "tercet/game/tabulated_variant.hpp"

namespace tercet::testing {
namespace {

using Indices = std::vector<std::uint8_t>;

struct ClaimAnswers {
  std::vector<std::uint32_t> counts;
  std::vector<std::int64_t> offsets{0};
  Indices positions;
  Indices firsts;
  std::vector<bool> any;

  bool operator==(const ClaimAnswers&) const = default;
};

/// Neighbors by index. It has no equation, and claims of two sizes.
struct Runs {
  static constexpr std::string_view name = "runs";
  static constexpr Deck deck = decks::quads;
  static constexpr std::size_t table_size = 9;
  static constexpr std::size_t claim_size = 2;
  static constexpr std::size_t largest_claim = 3;

  static constexpr bool uses(AnyCard card) { return card.index() % 5 != 0; }
  static bool is_claim(std::span<const AnyCard> cards, const Context& /*context*/) {
    const auto [low, high] = std::ranges::minmax_element(cards, {}, &AnyCard::index);
    return high->index() - low->index() + 1 == static_cast<int>(cards.size());
  }
};

/// Puts every choice of cards to the judge, or else asks the finder, whose own tests do that.
template <class Rules>
ClaimAnswers expected_answers(BoardRows boards, std::size_t count, bool tries_all) {
  const Variant variant = Rules{};
  ClaimAnswers answers;
  for (std::size_t b = 0; b < count; ++b) {
    Cards table;
    for (std::size_t i = 0; i < (boards.sizes.empty() ? boards.size : boards.sizes[b]); ++i)
      table.push_back(AnyCard(boards.indices[(b * boards.size) + i], variant.card_deck()));
    std::vector<Claim> claims;
    detail::ClaimSink keep{.kept = &claims};
    if (tries_all) {
      detail::try_all<Rules, detail::largest_claim_of<Rules>()>(detail::TableOf<Rules>(table), {},
                                                                keep);
    } else {
      claims = variant.find_claims(table);
    }
    const auto write = [&](const Claim& claim, Indices& positions) {
      for (const AnyCard card : claim)
        positions.push_back(static_cast<std::uint8_t>(table.find(card)));
      positions.insert(positions.end(), variant.largest_claim() - claim.size(), 255);
    };
    for (const Claim& claim : claims) write(claim, answers.positions);
    write(claims.empty() ? Claim{} : claims[0], answers.firsts);
    answers.counts.push_back(static_cast<std::uint32_t>(claims.size()));
    answers.offsets.push_back(answers.offsets.back() + answers.counts.back());
    answers.any.push_back(!claims.empty());
  }
  return answers;
}

ClaimAnswers batch_answers(Variant variant, BoardRows boards, std::size_t count,
                           const Execution& how) {
  ClaimAnswers got;
  got.counts.resize(count);
  count_sets(variant, boards, got.counts, how);
  got.offsets.resize(count + 1);
  got.positions.resize(std::reduce(got.counts.begin(), got.counts.end()) * variant.largest_claim());
  list_sets(variant, boards, got.offsets, got.positions, how);
  got.firsts.resize(count * variant.largest_claim());
  first_sets(variant, boards, got.firsts, how);
  const auto any = std::make_unique<bool[]>(count);
  has_sets(variant, boards, {any.get(), count}, how);
  got.any.assign(any.get(), any.get() + count);
  return got;
}

template <class Rules>
void expect_answers(BoardRows boards, std::size_t count, bool tries_all = true) {
  const ClaimAnswers expected = expected_answers<Rules>(boards, count, tries_all);
  for (const Backend backend : backends()) {
    EXPECT_TRUE(batch_answers(Rules{}, boards, count, {.backend = backend}) == expected)
        << Rules::name << ", " << boards.size << " cards, " << name_of(backend);
  }
}

Indices dealt_rows(Variant variant, std::size_t count, std::size_t size) {
  Indices boards(count * size);
  deal(variant, boards, size, /*seed=*/size);
  return boards;
}

/// Many boards while trying all choices is quick, and then one.
template <class Rules>
void expect_every_size(std::size_t many_up_to, std::size_t one_up_to) {
  for (std::size_t size = 0; size <= one_up_to; ++size) {
    const std::size_t count = size <= many_up_to ? 35 : 1;
    expect_answers<Rules>({dealt_rows(Rules{}, count, size), size}, count, size <= many_up_to + 4);
  }
  const Indices rows = dealt_rows(Rules{}, 150, 10);
  Indices sizes;
  for (std::size_t b = 0; b < 150; ++b) sizes.push_back(static_cast<std::uint8_t>(b * 7 % 11));
  expect_answers<Rules>({rows, 10, sizes}, 150);
}

TEST(BatchOfVariant, AgreesWithTryingAllChoicesAtEverySize) {
  expect_every_size<Standard>(13, 20);
  expect_every_size<Junior>(13, 27);
  expect_every_size<Mega>(13, 20);
  expect_every_size<Quads>(18, 64);
  expect_every_size<Quads256>(28, 50);
  expect_every_size<Ultra>(15, 45);
  expect_every_size<Ghost>(14, 24);
  expect_every_size<ProSet>(13, 21);
  expect_every_size<Runs>(9, 12);
}

TEST(BatchOfVariant, CountsWholeDecksAndBoardsTooRichForAByte) {
  const auto count_of_first = [](Variant variant, std::size_t size) {
    Indices boards;
    for (std::size_t n = 0; n < 40 * size; ++n)
      boards.push_back(static_cast<std::uint8_t>(n % size + (variant == ProSet{} ? 1 : 0)));
    std::vector<std::uint32_t> counts(40);
    count_sets(variant, {boards, size}, counts);
    return counts.back();
  };
  EXPECT_EQ(count_of_first(Quads{}, 16), 16 * 15 * 14 / 24);
  EXPECT_EQ(count_of_first(Quads256{}, 256), 256 * 255 * 254 / 24);
  EXPECT_EQ(count_of_first(Ultra{}, 81), 81 * 40 * 39 / 2);
  for (const Variant variant :
       {Variant(Ultra{}), Variant(Ghost{}), Variant(ProSet{}), Variant(Quads256{})}) {
    for (std::size_t size = 8; size <= 21; ++size) {
      Cards table;
      for (std::size_t i = 0; i < size; ++i)
        table.push_back(AnyCard(i + (variant == ProSet{} ? 1 : 0), variant.card_deck()));
      EXPECT_EQ(count_of_first(variant, size), variant.count_claims(table));
    }
  }
  expect_answers<Quads256>({dealt_rows(Quads256{}, 1, 140), 140}, 1, false);
}

TEST(BatchOfVariant, DealsTheStartOfEachDeck) {
  for (const Variant variant : {Variant(Junior{}), Variant(Mega{}), Variant(Quads{}),
                                Variant(Quads256{}), Variant(ProSet{}), Variant(Runs{})}) {
    const std::size_t all = variant.deck_size();
    for (const std::size_t size : {std::size_t{1}, variant.table_size(), all / 2, all - 2, all}) {
      Indices expected;
      for (std::uint64_t game = 5; game < 75; ++game) {
        const Cards deck = variant.deck(9, game);
        for (std::size_t i = 0; i < size; ++i)
          expected.push_back(static_cast<std::uint8_t>(deck[i].index()));
      }
      for (const Backend backend : backends()) {
        Indices boards(expected.size());
        deal(variant, boards, size, 9, 5, {.backend = backend});
        EXPECT_EQ(boards, expected) << variant.name() << ' ' << name_of(backend);
      }
    }
  }
}

void expect_refusal(Variant variant, BoardRows boards, ErrorKind kind, std::size_t position) {
  constexpr std::size_t count = 40;
  std::vector<std::uint16_t> counts(count);
  Indices firsts(count * variant.largest_claim());
  const std::function<void(const Execution&)> calls[]{
      [&](const Execution& how) { count_sets(variant, boards, counts, how); },
      [&](const Execution& how) { first_sets(variant, boards, firsts, how); }};
  for (const Backend backend : backends()) {
    for (const auto& call : calls) {
      try {
        call({.backend = backend});
        ADD_FAILURE() << variant.name() << " took a bad card at " << position;
      } catch (const Error& error) {
        EXPECT_EQ(error.kind(), kind) << error.what();
        EXPECT_EQ(error.place().board, 2);
        EXPECT_EQ(error.place().position, position);
      }
    }
  }
}

TEST(BatchOfVariant, NamesTheBoardAndPositionOfABadCard) {
  const std::pair<Variant, std::uint8_t> strangers[]{
      {Standard{}, 81}, {Junior{}, 0}, {Mega{}, 243},  {Ultra{}, 81}, {Ghost{}, 255},
      {Quads{}, 64},    {ProSet{}, 0}, {ProSet{}, 64}, {Runs{}, 5}};
  for (const auto& [variant, stranger] : strangers) {
    for (const std::size_t size : {2U, 7U, 11U, 17U}) {
      const Indices good = dealt_rows(variant, 40, size);
      for (std::size_t at = 0; at < size; at += size > 7 ? 5 : 1) {
        Indices bad = good;
        bad[(2 * size) + at] = stranger;
        expect_refusal(variant, {bad, size}, ErrorKind::bad_card, at);
        for (std::size_t earlier = 0; earlier < at; earlier += size > 7 ? 3 : 1) {
          bad[(2 * size) + at] = good[(2 * size) + earlier];
          expect_refusal(variant, {bad, size}, ErrorKind::repeated_card, at);
        }
      }
    }
  }
}

TEST(BatchOfVariant, FindsARepeatAnywhereOnTheUsualTableOfQuads) {
  constexpr std::size_t size = Quads::table_size;
  for (std::size_t at = 0; at < size; ++at) {
    for (std::size_t earlier = 0; earlier < at; ++earlier) {
      Indices bad = dealt_rows(Quads{}, 40, size);
      bad[(2 * size) + at] = bad[(2 * size) + earlier];
      expect_refusal(Quads{}, {bad, size}, ErrorKind::repeated_card, at);
    }
  }
}

TEST(BatchOfVariant, CountsTheClaimsOfATableAsItsListHasThem) {
  const std::pair<Variant, std::size_t> kinds[]{
      {Standard{}, 2}, {Standard{}, 3}, {Mega{}, 3}, {ProSet{}, 4}};
  for (const auto& [dealer, claim_size] : kinds) {
    const TabulatedVariant own(
        {.name = "own", .deck = dealer.card_deck(), .claim_size = claim_size},
        dealt_rows(dealer, 2000, claim_size));
    for (const std::size_t size : {1U, 2U, 3U, 4U, 7U, 12U, 21U, 63U}) {
      const Indices boards = dealt_rows(dealer, 5, size);
      std::vector<std::uint32_t> expected;
      for (std::size_t at = 0; at < boards.size(); at += size) {
        bool is_there[256]{};
        for (const std::uint8_t card : std::span(boards).subspan(at, size)) is_there[card] = true;
        expected.push_back(0);
        for (auto rest = own.claims(); !rest.empty(); rest = rest.subspan(claim_size))
          if (std::ranges::all_of(rest.first(claim_size), [&](int card) { return is_there[card]; }))
            ++expected.back();
      }
      for (const Backend backend : backends()) {
        std::vector<std::uint32_t> counts(5);
        count_sets(own, {boards, size}, counts, {.backend = backend});
        EXPECT_EQ(counts, expected) << claim_size << " of " << size << ", " << name_of(backend);
      }
    }
    Indices bad = dealt_rows(dealer, 40, 7);
    bad[20] = bad[14];
    expect_refusal(own, {bad, 7}, ErrorKind::repeated_card, 6);
    bad[20] = 250;
    expect_refusal(own, {bad, 7}, ErrorKind::bad_card, 6);
  }
}

TEST(BatchOfVariant, RefusesWhatItCannotAnswer) {
  std::vector<std::uint16_t> two(2);
  const Indices sizes{3, 200};
  EXPECT_TRUE(fails_with("board 1 has more than 65535 claims", [&] {
    count_sets(Quads256{}, {dealt_rows(Quads256{}, 2, 200), 200, sizes}, two);
  }));
  EXPECT_TRUE(fails_with("board 0: a table of proset holds at most 21 cards, not 22",
                         [&] { count_sets(ProSet{}, {dealt_rows(ProSet{}, 2, 22), 22}, two); }));
  EXPECT_TRUE(fails_with("the previous one",
                         [&] { count_sets(Chain{}, {dealt_rows(Chain{}, 2, 9), 9}, two); }));
  std::vector<std::int64_t> offsets(2);
  Indices room(7);
  const Indices plane{0, 1, 2, 3, 4, 5, 6, 7};
  EXPECT_TRUE(fails_with("the boards hold 14 claims, but there is room for 1",
                         [&] { list_sets(Quads{}, {plane, 8}, offsets, room); }));
}

}  // namespace
}  // namespace tercet::testing
