#include "tercet/game/built_in_variants.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "expect_error.hpp"
#include "game/helpers.hpp"
#include "rulebook.hpp"
#include "tercet/core/deal.hpp"
#include "tercet/game/game.hpp"
#include "tercet/game/record.hpp"

namespace tercet::testing {
namespace {

using Hand = std::vector<AnyCard>;

void for_each_hand(const Cards& table, std::size_t size, const std::function<void(Hand)>& visit,
                   const Hand& held = {}, std::size_t from = 0) {
  if (held.size() == size) return visit(held);
  for (std::size_t i = from; i < table.size(); ++i) {
    Hand more = held;
    more.push_back(table[i]);
    for_each_hand(table, size, visit, more, i + 1);
  }
}

// The rules as printed, on the digits of codes.
bool is_claim_as_printed(const Game& game, const Hand& hand) {
  const auto sum_is_zero = [&](const std::vector<int>& signs, const std::vector<int>& places) {
    return std::ranges::all_of(places, [&](int place) {
      int sum = 0;
      for (std::size_t i = 0; i < signs.size(); ++i)
        sum += signs[i] * (hand[i].code() / place % 10);
      return sum % 3 == 0;
    });
  };
  const std::vector all{1000, 100, 10, 1};
  if (game.variant() == Ghost{}) return sum_is_zero({1, 1, 1, 1, 1, 1}, all);
  if (game.variant() == Ultra{}) {
    return sum_is_zero({1, 1, -1, -1}, all) || sum_is_zero({1, -1, 1, -1}, all) ||
           sum_is_zero({1, -1, -1, 1}, all);
  }
  if (game.options().level == Level::basic) return sum_is_zero({1, 1, 1}, {1000});
  if (game.options().level == Level::novice) return sum_is_zero({1, 1, 1}, {1000, 100});
  if (game.options().level == Level::intermediate) return sum_is_zero({1, 1, 1}, {1000, 100, 1});
  return obeys_rulebook(hand[0].index(), hand[1].index(), hand[2].index());
}

void expect_finder_and_judge_obey_the_rules(const Game& game) {
  const bool linked = game.variant() == Chain{} && !game.previous().empty();
  std::vector<Claim> expected;
  const auto judge = [&](const Hand& hand) {
    const bool valid = is_claim_as_printed(game, hand);
    ASSERT_EQ(game.check(hand).valid, valid) << detail::spaced_codes(hand);
    if (valid) expected.emplace_back(hand);
  };
  for_each_hand(game.table(), game.variant().claim_size() - (linked ? 1 : 0), [&](Hand hand) {
    if (!linked) return judge(hand);
    for (const AnyCard link : game.previous()) judge({link, hand[0], hand[1]});
  });
  ASSERT_EQ(game.claims(), expected);
  ASSERT_EQ(game.count_claims(), expected.size());
  ASSERT_EQ(game.has_claim(), !expected.empty());
}

TEST(Variants, FindersAgreeWithThePrintedRulesThroughWholeGames) {
  for (const Variant variant : variants) {
    for (std::uint64_t seed = 0; seed < (variant == Mega{} ? 1U : 4U); ++seed) {
      const Level level = variant.has_levels() ? static_cast<Level>(seed) : Level::expert;
      for (Game game({.variant = variant, .level = level, .seed = seed});; advance(game)) {
        ASSERT_NO_FATAL_FAILURE(expect_finder_and_judge_obey_the_rules(game)) << variant.name();
        if (game.is_over()) break;
      }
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

// The least that a variant can say.
struct Twins {
  static constexpr std::string_view name = "twins";
  static constexpr int attributes = 2;
  static constexpr std::size_t table_size = 4;
  static constexpr std::size_t claim_size = 2;

  static bool is_claim(std::span<const BasicCard<2>> cards, const Context& /*context*/) {
    return cards[0].color() == cards[1].color();
  }
};
static_assert(VariantRules<Twins> && !VariantRules<Card>);

TEST(Variants, OfOnesOwnPlayAndReplay) {
  Game game({.variant = Twins{}, .seed = 1});
  while (!game.is_over()) advance(game);
  EXPECT_EQ(game.table().size(), 3U);
  EXPECT_EQ(game.players()[0].sets_found, 3);
  EXPECT_EQ(read_record(write_record(game), Twins{}), game);
  EXPECT_TRUE(fails_with<FormatError>("'twins'", [&] { return read_record(write_record(game)); }));
  EXPECT_EQ(Variant(Twins{}).find_claims(cards_of("11 12 22 31")),
            (std::vector<Claim>{cards_of("11 31"), cards_of("12 22")}));
}

}  // namespace
}  // namespace tercet::testing
