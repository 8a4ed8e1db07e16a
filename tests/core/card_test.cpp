#include "tercet/core/card.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <unordered_set>

#include "expect_error.hpp"
#include "rulebook.hpp"
#include "tercet/core/deal.hpp"

namespace tercet::testing {
namespace {

static_assert(Card::from_code(2123) == Card{32} && Card{32}.code() == 2123);
static_assert(Card{2, Color::red, Shading::striped, Shape::oval} == Card{32});
static_assert(Card{32}.number() == 2 && Card{32}.color() == Color::red);
static_assert(Card{32}.shading() == Shading::striped && Card{32}.shape() == Shape::oval);
static_assert(third(Card{0}, Card{1}) == Card{2} && is_set(Card{0}, Card{40}, Card{80}));
static_assert(failing_attribute(Card{0}, Card{1}, Card{3}) == Attribute::shading);
static_assert(sizeof(BasicCard<5>) == 1 && BasicCard<5>::from_code(33333).index() == 242);

template <int N>
int check_every_triple() {
  using C = BasicCard<N>;
  int sets = 0;
  int disagreements = 0;
  for (int a = 0; a < C::deck_size; ++a) {
    for (int b = 0; b < a; ++b) {
      for (int c = 0; c < b; ++c) {
        const bool expected = obeys_rulebook(a, b, c);
        disagreements += is_set(C{a}, C{b}, C{c}) != expected;
        disagreements += is_set(C{c}, C{a}, C{b}) != expected;
        sets += expected;
      }
    }
  }
  EXPECT_EQ(disagreements, 0);
  return sets;
}

TEST(IsSet, AgreesWithTheRulebookOnEveryTripleOfEveryDeck) {
  EXPECT_EQ(check_every_triple<1>(), 1);
  EXPECT_EQ(check_every_triple<2>(), 12);
  EXPECT_EQ(check_every_triple<3>(), 117);
  EXPECT_EQ(check_every_triple<4>(), 1080);
  EXPECT_EQ(check_every_triple<5>(), 9801);
}

TEST(IsSet, ThreeEqualCardsAreNotOne) {
  for (const Card card : full_deck()) EXPECT_FALSE(is_set(card, card, card));
}

TEST(FailingAttribute, NamesEachAttribute) {
  const auto with = [](int code) {
    return failing_attribute(Card{0}, Card{80}, Card::from_code(code));
  };
  EXPECT_EQ(with(1222), Attribute::number);
  EXPECT_EQ(with(2322), Attribute::color);
  EXPECT_EQ(with(2211), Attribute::shading);
  EXPECT_EQ(with(2223), Attribute::shape);
  EXPECT_EQ(with(2222), std::nullopt);
}

TEST(Card, RoundTripsThroughItsCodeAndItsAttributes) {
  std::unordered_set<Card> seen;
  for (const Card card : full_deck()) {
    EXPECT_EQ(Card::from_code(card.code()), card);
    EXPECT_EQ(Card(card.number(), card.color(), card.shading(), card.shape()), card);
    seen.insert(card);
  }
  EXPECT_EQ(seen.size(), 81U);
}

TEST(Card, RefusesWhatIsOutOfRangeWithoutWrapping) {
  EXPECT_TRUE(fails_with("81 is not a card index", [] { return Card{81}; }));
  EXPECT_TRUE(fails_with("-1 is not", [] { return Card{-1}; }));
  EXPECT_TRUE(fails_with("256 is not", [] { return Card{256}; }));
  EXPECT_TRUE(fails_with("4294967296 is not", [] { return Card{std::int64_t{1} << 32}; }));
  for (const int code : {0, 111, 1114, 1011, 11111, -1111})
    EXPECT_TRUE(fails_with("not a card code", [=] { return Card::from_code(code); })) << code;
  EXPECT_TRUE(fails_with("not 4", [] { return Card(4, Color::red, Shading::empty, Shape::oval); }));
  EXPECT_TRUE(fails_with("no background", [] { return Card{}.digit(Attribute::background); }));
}

}  // namespace
}  // namespace tercet::testing
