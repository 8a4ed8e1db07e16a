#include "tercet/game/built_in_variants.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "expect_error.hpp"
#include "game/helpers.hpp"
#include "rulebook.hpp"
#include "tercet/core/deal.hpp"
#include "tercet/game/find_claims.hpp"
#include "tercet/game/game.hpp"

namespace tercet::testing {
namespace {

using Hand = std::vector<AnyCard>;

/// Each choice of `least` to `most` more cards, in lexicographic order.
void for_each_hand(const Cards& cards, std::size_t least, std::size_t most, Hand& held,
                   const std::function<void()>& visit, std::size_t from = 0) {
  if (least == 0) visit();
  for (std::size_t i = from; i < cards.size() && most > 0; ++i) {
    held.push_back(cards[i]);
    for_each_hand(cards, least > 0 ? least - 1 : 0, most - 1, held, visit, i + 1);
    held.pop_back();
  }
}

// The rules as printed, on the digits of codes.
bool is_quad_as_printed(const Hand& hand) {
  for (int place = 1; place < hand[0].code(); place *= 10) {
    int digits[4];
    for (std::size_t i = 0; i < 4; ++i) digits[i] = hand[i].code() / place % 10;
    std::ranges::sort(digits);
    const auto [a, b, c, d] = digits;
    if ((a != b || c != d) && (a == b || b == c || c == d)) return false;
  }
  return true;
}

bool has_even_dots(const Hand& hand) {
  int dots[7]{};
  for (const AnyCard card : hand)
    for (int code = card.code(); code > 0; code /= 10) ++dots[code % 10];
  return std::ranges::all_of(dots, [](int count) { return count % 2 == 0; });
}

bool is_claim_as_printed(const Game& game, const Hand& hand) {
  const auto sum_is_zero = [&](std::initializer_list<int> signs,
                               std::initializer_list<int> places) {
    return std::ranges::all_of(places, [&](int place) {
      int sum = 0;
      for (std::size_t i = 0; i < signs.size(); ++i)
        sum += signs.begin()[i] * (hand[i].code() / place % 10);
      return sum % 3 == 0;
    });
  };
  const auto all = {1000, 100, 10, 1};
  const std::string_view name = game.variant().name();
  if (name.starts_with("quads")) return is_quad_as_printed(hand);
  if (name == "proset") return has_even_dots(hand);
  if (name == "ghost") return sum_is_zero({1, 1, 1, 1, 1, 1}, all);
  if (name.starts_with("ultra")) {
    return sum_is_zero({1, 1, -1, -1}, all) || sum_is_zero({1, -1, 1, -1}, all) ||
           sum_is_zero({1, -1, -1, 1}, all);
  }
  if (game.options().level == Level::basic) return sum_is_zero({1, 1, 1}, {1000});
  if (game.options().level == Level::novice) return sum_is_zero({1, 1, 1}, {1000, 100});
  if (game.options().level == Level::intermediate) return sum_is_zero({1, 1, 1}, {1000, 100, 1});
  return obeys_rulebook(hand[0].index(), hand[1].index(), hand[2].index());
}

void expect_finder_and_judge_obey_the_rules(const Game& game) {
  const Variant variant = game.variant();
  const std::size_t links = game.previous().empty() ? 0 : variant.links();
  std::vector<Claim> expected;
  Hand from_table;
  Hand hand;
  const auto judge = [&] {
    hand.insert(hand.end(), from_table.begin(), from_table.end());
    const bool valid = is_claim_as_printed(game, hand);
    EXPECT_EQ(game.check(hand).valid, valid) << detail::spaced_codes(hand);
    if (valid) expected.emplace_back(hand);
    hand.resize(links);
  };
  for_each_hand(game.table(), variant.claim_size() - links, variant.largest_claim() - links,
                from_table, [&] { for_each_hand(game.previous(), links, links, hand, judge); });
  ASSERT_EQ(game.claims(), expected);
  ASSERT_EQ(game.count_claims(), expected.size());
  ASSERT_EQ(game.has_claim(), !expected.empty());
  expected.resize(std::min<std::size_t>(expected.size(), 2));
  ASSERT_EQ(game.claims(2), expected);
}

TEST(Variants, FindersAgreeWithThePrintedRulesThroughWholeGames) {
  for (const Variant variant : variants) {
    for (std::uint64_t seed = 0; seed < (variant.deck_size() > 81 ? 1U : 4U); ++seed) {
      const Level level = variant.has_levels() ? static_cast<Level>(seed) : Level::expert;
      for (Game game({.variant = variant, .level = level, .seed = seed});; advance(game)) {
        ASSERT_NO_FATAL_FAILURE(expect_finder_and_judge_obey_the_rules(game)) << variant.name();
        if (game.is_over()) break;
      }
    }
  }
}

TEST(Variants, FindersAgreeOnTablesOfOtherSizes) {
  for (const Variant variant : variants) {
    const std::size_t large = variant.largest_claim() > 4 ? 13 : 19;
    for (const std::size_t size : {variant.claim_size(), variant.claim_size() + 1, large}) {
      Game game({.variant = variant, .table_size = size, .seed = size});
      for (int turn = 0; turn < 2; ++turn, advance(game))
        ASSERT_NO_FATAL_FAILURE(expect_finder_and_judge_obey_the_rules(game)) << variant.name();
    }
  }
}

TEST(Variants, HaveTheirDecksAndTables) {
  const auto sizes = [](const char* name) {
    const Game game({.variant = variant_named(name), .seed = 1});
    return std::pair(game.deck().size(), game.table().size());
  };
  using Sizes = std::pair<std::size_t, std::size_t>;
  EXPECT_EQ(sizes("standard"), Sizes(81, 12));
  EXPECT_EQ(sizes("junior"), Sizes(27, 9));
  EXPECT_EQ(sizes("mega"), Sizes(243, 16));
  EXPECT_EQ(sizes("ultra"), Sizes(81, 12));
  EXPECT_EQ(sizes("chain"), Sizes(81, 12));
  EXPECT_EQ(sizes("ghost"), Sizes(81, 10));
  EXPECT_EQ(sizes("quads"), Sizes(64, 11));
  EXPECT_EQ(sizes("quads-256"), Sizes(256, 15));
  EXPECT_EQ(sizes("quads-chain"), Sizes(64, 11));
  EXPECT_EQ(sizes("ultra-chain"), Sizes(81, 12));
  EXPECT_EQ(sizes("proset"), Sizes(63, 7));
  for (const Card card : Variant(Junior{}).deck(1)) EXPECT_EQ(card.shading(), Shading::solid);
  EXPECT_TRUE(fails_with("did you mean 'ultra'", [] { return variant_named("ulta"); }));
}

// The figures are from Steve Sprang's marmoset.
TEST(Variants, UltraHasThePublishedCounts) {
  const Variant ultra = Ultra{};
  EXPECT_EQ(ultra.count_claims(full_deck()), 63'180U);

  // Symmetry takes any two cards to any other two, so boards that hold cards 0 and 1 will do.
  std::array<std::uint64_t, 7> with_pair{};
  const std::function<void(const Cards&)> extend = [&](const Cards& board) {
    ++with_pair.at(board.size());
    for (int next = board[board.size() - 1].index() + 1; next < 81 && board.size() < 5; ++next) {
      Cards larger = board;
      larger.push_back(Card{next});
      if (!ultra.has_claim(larger)) extend(larger);
    }
  };
  extend({Card{0}, Card{1}});
  EXPECT_EQ(with_pair[4] * 3240 / 6, 1'600'560U);
  EXPECT_EQ(with_pair[5] * 3240 / 10, 20'925'216U);
  for (std::uint64_t game = 0; game < 2000; ++game)
    ASSERT_TRUE(ultra.has_claim(deal_board(10, 1, game)));
}

/// Whether so many fresh deals of a size hold a claim as a share predicts, within four deviations.
::testing::AssertionResult deals_have_claims(Variant variant, std::size_t size, double share) {
  constexpr int deals = 3000;
  int with_claim = 0;
  for (std::uint64_t game = 0; game < deals; ++game) {
    const Cards deck = variant.deck(size, game);
    with_claim += variant.has_claim(std::span(deck.begin(), size)) ? 1 : 0;
  }
  if (std::abs(with_claim - (deals * share)) <= 4 * std::sqrt(deals * share * (1 - share)))
    return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure()
         << with_claim << " of " << deals << " with " << size << " cards";
}

/// The boards with no claim that start as `board` does, by size.
void count_claim_free(Variant variant, const Cards& board, int from,
                      std::span<std::uint64_t> counts) {
  ++counts[board.size()];
  const Deck deck = variant.card_deck();
  for (int next = from; next < deck.end_index() && board.size() + 1 < counts.size(); ++next) {
    Cards larger = board;
    larger.push_back(AnyCard(next, deck));
    if (!variant.has_claim(larger)) count_claim_free(variant, larger, next + 1, counts);
  }
}

TEST(Quads, HasThePublishedCounts) {
  const Variant quads = Quads{};
  EXPECT_EQ(quads.count_claims(quads.deck(1)), 10'416U);

  // Symmetry takes any three cards to any other three, of which there are 41,664.
  std::uint64_t with_triple[7]{};
  count_claim_free(quads, cards_of("111 112 113", decks::quads), 3, with_triple);
  EXPECT_EQ(with_triple[4] * 41'664 / 4, 624'960U);
  EXPECT_EQ(with_triple[5] * 41'664 / 10, 6'999'552U);
  EXPECT_EQ(with_triple[6] * 41'664 / 20, 57'163'008U);
  EXPECT_TRUE(deals_have_claims(quads, 6, 1 - (57'163'008 / 74'974'368.0)));
  EXPECT_TRUE(deals_have_claims(quads, 9, 1 - (995'491'840 / 27'540'584'512.0)));
  EXPECT_TRUE(deals_have_claims(quads, 10, 1));
}

TEST(ProSet, HasThePublishedShares) {
  // Symmetry takes any two cards to any other two. The other 61 give the rest of a board.
  std::uint64_t with_pair[6]{};
  count_claim_free(ProSet{}, {AnyCard(1, decks::proset), AnyCard(2, decks::proset)}, 3, with_pair);
  EXPECT_EQ(with_pair[3], 61U - 1);
  EXPECT_EQ(with_pair[4] * 61, 1830U * (61 - 5));
  EXPECT_EQ(with_pair[5] * 3599, 35'990U * (3599 - 911));
  EXPECT_TRUE(deals_have_claims(ProSet{}, 5, 911 / 3599.0));
  EXPECT_TRUE(deals_have_claims(ProSet{}, 6, 61'363 / 104'371.0));
  EXPECT_TRUE(deals_have_claims(ProSet{}, 7, 1));
}

Game played_at_random(Variant variant, std::uint64_t seed) {
  Game game({.variant = variant, .seed = seed});
  for (Random random(seed); !game.is_over();) {
    const std::vector<Claim> claims = game.claims();
    game.claim(claims.at(random.below(static_cast<std::uint32_t>(claims.size()))));
  }
  return game;
}

TEST(ProSet, AlwaysClearsTheTableAndScoresEachCard) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Game game = played_at_random(ProSet{}, seed);
    ASSERT_TRUE(game.table().empty()) << seed;
    ASSERT_EQ(game.players()[0].score, 63) << seed;
  }
}

TEST(Quads, LeavesNoCardOrEight) {
  std::set<std::size_t> left;
  for (std::uint64_t seed = 0; seed < 200; ++seed)
    left.insert(played_at_random(Quads{}, seed).table().size());
  EXPECT_EQ(left, (std::set<std::size_t>{0, 8}));
}

TEST(Variants, SayWhyAClaimIsWrong) {
  const auto reason = [](Variant variant, const char* codes, bool color_blind = false) {
    const Cards cards = cards_of(codes, variant.card_deck());
    Game game(cards, {.variant = variant});
    game.set_color_blind(color_blind);
    return game.check(cards).reason;
  };
  EXPECT_EQ(reason(Quads{}, "111 112 113 124"), "color: three are red and one is not");
  EXPECT_EQ(reason(Quads{}, "114 224 331 442"),
            "shape: two are stars and the other two are no pair");
  EXPECT_EQ(reason(Quads256{}, "1141 2141 3141 4111"), "shading: three are dotted and one is not");
  EXPECT_EQ(reason(Mega{}, "11112 22222 33331"),
            "background: two are on a dotted background and one is not");
  EXPECT_EQ(reason(ProSet{}, "12 23 135"), "the blue dot is on one card, an odd number");
  EXPECT_EQ(reason(ProSet{}, "12 23 135", true), "dot 5 is on one card, an odd number");
}

TEST(Variants, RefuseAnotherDecksCardOrAnotherSizeAndStayAsTheyWere) {
  for (const Variant variant : variants) {
    Game game({.variant = variant, .seed = 1});
    const Game before = game;
    const std::string name(variant.name());
    for (const Deck other : decks::all) {
      if (other == variant.card_deck()) continue;
      Claim claim = std::span(game.table().begin(), variant.claim_size() - 1);
      claim.push_back(AnyCard(1, other));
      const std::string both =
          detail::worded("the {} deck: it is of the {} deck", name, other.name());
      EXPECT_TRUE(fails_with<MoveError>(both, [&] { return game.claim(claim); }));
      EXPECT_TRUE(fails_with(both, [&] { return Game(claim, {.variant = variant}); }));
      EXPECT_TRUE(fails_with(both, [&] { return find_claims(variant, claim); }));
    }
    const Claim two{game.table()[0], game.table()[1]};
    for (const std::string& part : {"in " + name, std::string("cards, not 2")})
      EXPECT_TRUE(fails_with<MoveError>(part, [&] { return game.claim(two); }));
    EXPECT_EQ(game, before);
  }
}

TEST(Chained, AClaimHasExactlyTwoCardsOfThePreviousOne) {
  const auto quads = [](const char* codes) { return cards_of(codes, decks::quads); };
  Game game(quads("111 112 113 114 121 122 123 124"), {.variant = QuadsChain{}});
  EXPECT_TRUE(game.claim(quads("111 112 113 114")));
  for (const char* unlinked : {"121 122 123 124", "111 112 113 114", "111 122 123 124"})
    EXPECT_EQ(game.check(quads(unlinked)).reason,
              "exactly two cards must come from the previous quad");
  EXPECT_EQ(game.check(quads("111 112 121 123")).failing_attribute, Attribute::shape);
  EXPECT_TRUE(game.claim(quads("121 111 122 112")));
  EXPECT_EQ(game.table(), quads("123 124"));
  EXPECT_THROW(game.claim(quads("113 114 123 124")), MoveError);
}

Game chain_after_first_set(const Cards& rest, Dealing dealing) {
  Game game(cards_of("1111 1112 1113" + detail::spaced_codes(rest)),
            {.variant = Chain{}, .dealing = dealing});
  game.claim(cards_of("1111 1112 1113"));
  return game;
}

TEST(Chain, DealsOnPastThirtyNineCards) {
  Cards rest;
  for (const Card card : full_deck()) {
    const std::string code = std::to_string(card.code());
    const std::size_t first_other = code.find_first_not_of('1');
    if (first_other < 3 && code[first_other] == '2') rest.push_back(card);
  }
  ASSERT_EQ(rest.size(), 39U);
  rest.push_back(Card::from_code(3333));
  Game game = chain_after_first_set(rest, Dealing::when_stuck);
  while (game.table().size() < 39) game.deal();
  EXPECT_FALSE(game.has_claim());
  EXPECT_FALSE(game.is_over());
  game.deal();
  EXPECT_EQ(game.count_claims(), 3U);
}

TEST(Chain, AClaimTakesTwoOfEighteen) {
  const auto deck = full_deck();
  Game game = chain_after_first_set(std::span(deck).subspan(3), Dealing::any_time);
  game.deal();
  game.deal();
  const Verdict unlinked = game.claim(cards_of("1121 1122 1123"));
  EXPECT_EQ(unlinked.reason, "exactly one card must come from the previous SET");
  EXPECT_FALSE(game.claim(cards_of("1111 1112 1113")));
  EXPECT_TRUE(game.claim(cards_of("1121 1111 1131")));
  EXPECT_EQ(game.table().size(), 16U);
  EXPECT_EQ(game.previous(), Claim(cards_of("1121 1111 1131")));
  EXPECT_THROW(game.claim(cards_of("1112 1122 1132")), MoveError);
}

}  // namespace
}  // namespace tercet::testing
