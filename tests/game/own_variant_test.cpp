#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "expect_error.hpp"
#include "game/helpers.hpp"
#include "tercet/game/chained.hpp"
#include "tercet/game/check_variant.hpp"
#include "tercet/game/record.hpp"

namespace tercet::testing {
namespace {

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

TEST(Variants, OfOnesOwnCanBeChained) {
  const Variant chained = Chained<Twins, 1>{};
  EXPECT_EQ(chained.name(), "twins-chain");
  EXPECT_EQ(chained.find_claims(cards_of("12 31"), {.previous = cards_of("11 21")}),
            (std::vector<Claim>{cards_of("11 31"), cards_of("21 31")}));
  EXPECT_NO_THROW(check_variant(chained));
}

// Two or three cards of one color, among the stars of Quads.
struct Stars {
  static constexpr std::string_view name = "stars";
  static constexpr std::string_view claim_name = "constellation";
  static constexpr Deck deck = decks::quads;
  static constexpr std::size_t table_size = 6;
  static constexpr std::size_t claim_size = 2;
  static constexpr std::size_t largest_claim = 3;

  static constexpr bool uses(AnyCard card) { return card.value(2) == 3; }
  static bool is_claim(std::span<const AnyCard> cards, const Context& /*context*/) {
    return std::ranges::all_of(cards,
                               [&](AnyCard card) { return card.value(1) == cards[0].value(1); });
  }
  static int points_for(std::span<const AnyCard> cards) { return cards.size() == 2 ? 1 : 10; }
};

TEST(Variants, OfOnesOwnMayHaveAnyDeckAndClaimsOfSeveralSizes) {
  EXPECT_EQ(Variant(Stars{}).deck_size(), 16U);
  Game game(cards_of("114 214 124 314", decks::quads), {.variant = Stars{}});
  EXPECT_EQ(game.count_claims(), 4U);
  EXPECT_EQ(game.hint().text, "This card is part of a constellation");
  EXPECT_EQ(game.check(game.claims()[0]).points, 1);
  EXPECT_EQ(game.claim(game.claims()[1]).points, 10);
  EXPECT_EQ(read_record(write_record(game), Stars{}), game);
}

enum class Slip : std::uint8_t { none, misses, invents, repeats, reverses, goes_on, strays };

struct Slipping : Twins {
  static inline Slip slip = Slip::none;

  static void find_claims(const BasicBoard<2>& table, const Context& context, auto& visit) {
    for (std::size_t i = slip == Slip::misses ? 1 : 0; i < table.size(); ++i) {
      for (std::size_t j = i + 1; j < table.size(); ++j) {
        const BasicCard<2> pair[]{table[i], table[j]};
        if (!is_claim(pair, context) && slip != Slip::invents) continue;
        if (slip == Slip::repeats) visit(Claim(pair));
        const Claim claim = slip == Slip::reverses ? Claim{pair[1], pair[0]}
                            : slip == Slip::strays ? Claim{pair[0], third(pair[0], pair[1])}
                                                   : Claim(pair);
        if (!visit(claim) && slip != Slip::goes_on) return;
      }
    }
  }
};

TEST(CheckVariant, NamesWhatAFinderGetsWrong) {
  const auto check_with = [](Slip slip) {
    return [slip] {
      Slipping::slip = slip;
      check_variant(Slipping{});
    };
  };
  EXPECT_TRUE(fails_with("`find_claims` misses", check_with(Slip::misses)));
  EXPECT_TRUE(fails_with("`is_claim` refuses", check_with(Slip::invents)));
  EXPECT_TRUE(fails_with("gives this twice", check_with(Slip::repeats)));
  EXPECT_TRUE(fails_with("leaves the order", check_with(Slip::reverses)));
  EXPECT_TRUE(fails_with("goes on after", check_with(Slip::goes_on)));
  EXPECT_TRUE(fails_with("not on the table", check_with(Slip::strays)));
  EXPECT_NO_THROW(check_with(Slip::none)());
}

struct Rising : Twins {
  static bool is_claim(std::span<const BasicCard<2>> cards, const Context& /*context*/) {
    return cards[0] < cards[1];
  }
};
struct Impostor : Twins {
  static constexpr std::string_view name = "quads";
};

TEST(CheckVariant, RefusesAJudgeThatHeedsOrderAndANameThatIsTaken) {
  EXPECT_TRUE(fails_with("depends on the order", [] { check_variant(Rising{}); }));
  EXPECT_TRUE(fails_with("`name` is 'quads'", [] { check_variant(Impostor{}); }));
}

TEST(CheckVariant, PassesTheBuiltInVariants) {
  for (const Variant variant : variants) {
    if (variant.deck_size() > 81) continue;  // The same code, and far slower.
    EXPECT_NO_THROW(check_variant(variant, 1, 5)) << variant.name();
  }
}

}  // namespace
}  // namespace tercet::testing
