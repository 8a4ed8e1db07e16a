// A card is a point of F_3^n, one base-3 digit per attribute, and a SET is a line.
#pragma once

#include <array>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "tercet/core/detail/misuse.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/detail/tuning.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

/// In the order of a code's digits. Only five-attribute cards have a background.
enum class Attribute : std::uint8_t { number, color, shading, shape, background };
enum class Color : std::uint8_t { red, green, purple };
enum class Shading : std::uint8_t { empty, striped, solid };
enum class Shape : std::uint8_t { diamond, squiggle, oval };

constexpr std::string_view name_of(Attribute attribute) {
  constexpr std::array names{"number", "color", "shading", "shape", "background"};
  return names.at(static_cast<std::size_t>(attribute));
}
constexpr std::string_view name_of(Color color) {
  return std::array{"red", "green", "purple"}.at(static_cast<std::size_t>(color));
}
constexpr std::string_view name_of(Shading shading) {
  return std::array{"empty", "striped", "solid"}.at(static_cast<std::size_t>(shading));
}
constexpr std::string_view name_of(Shape shape) {
  return std::array{"diamond", "squiggle", "oval"}.at(static_cast<std::size_t>(shape));
}

namespace detail {

constexpr int power_of_three(int exponent) noexcept {
  int power = 1;
  for (; exponent > 0; --exponent) power *= 3;
  return power;
}

constexpr int code_of(int index, int attributes) noexcept {
  int code = 0;
  for (int place = power_of_three(attributes - 1); place > 0; place /= 3)
    code = (10 * code) + (index / place % 3) + 1;
  return code;
}

template <class T>
concept Integer = std::integral<T> && !std::same_as<T, bool>;

[[noreturn]] TERCET_DETAIL_COLD inline void fail_index(Word index, int deck_size) {
  fail(ErrorKind::bad_card,
       worded("{} is not a card index: they run from 0 to {}", index, deck_size - 1));
}

[[noreturn]] TERCET_DETAIL_COLD inline void fail_code(Word code, int digits) {
  fail(ErrorKind::bad_card,
       worded("{} is not a card code: a code is {} digits, each 1 to 3", code, digits));
}

}  // namespace detail

/// What holds a card's index: a byte, but for the 729 cards of six attributes.
template <int Attributes>
using CardIndex = std::conditional_t<(Attributes > 5), std::uint16_t, std::uint8_t>;

/// A card of a deck with 1 to 6 attributes, stored as its index: a base-3 integer whose most
/// significant digit is the first attribute. Its code is the same digits, each plus 1.
template <int Attributes>
  requires(Attributes >= 1 && Attributes <= 6)
class BasicCard {
 public:
  static constexpr int attributes = Attributes;
  static constexpr int deck_size = detail::power_of_three(Attributes);

  constexpr BasicCard() noexcept = default;

  /// A template, so that a wide index is checked before it can wrap.
  template <detail::Integer Index>
  constexpr explicit BasicCard(Index index) : index_(static_cast<CardIndex<Attributes>>(index)) {
    if (static_cast<std::uintmax_t>(index) >= deck_size) detail::fail_index(index, deck_size);
  }

  constexpr BasicCard(int number, Color color, Shading shading, Shape shape)
    requires(Attributes == 4)
  {
    if (number < 1 || number > 3)
      detail::fail(ErrorKind::bad_card,
                   detail::worded("a card shows 1, 2 or 3 symbols, not {}", number));
    *this = from_code((1000 * number) + (100 * static_cast<int>(color)) +
                      (10 * static_cast<int>(shading)) + static_cast<int>(shape) + 111);
  }

  /// For an index that is known to be below deck_size.
  template <detail::Integer Index>
  static constexpr BasicCard unchecked(Index index) noexcept {
    BasicCard card;
    card.index_ = static_cast<CardIndex<Attributes>>(index);
    return card;
  }

  template <detail::Integer Code>
  static constexpr BasicCard from_code(Code code) {
    int index = 0;
    auto rest = static_cast<std::uintmax_t>(code);
    for (int place = 1; place < deck_size; place *= 3, rest /= 10) {
      const auto digit = static_cast<int>(rest % 10);
      if (digit < 1 || digit > 3) detail::fail_code(code, Attributes);
      index += place * (digit - 1);
    }
    if (rest != 0) detail::fail_code(code, Attributes);
    return unchecked(index);
  }

  [[nodiscard]] constexpr int index() const noexcept { return index_; }

  [[nodiscard]] constexpr int code() const noexcept { return detail::code_of(index_, Attributes); }

  /// The value of an attribute, 0 to 2.
  [[nodiscard]] constexpr int digit(Attribute attribute) const {
    const int from_last = Attributes - 1 - static_cast<int>(attribute);
    if (from_last < 0) detail::fail(detail::worded("this deck has no {}", name_of(attribute)));
    return index_ / detail::power_of_three(from_last) % 3;
  }

  /// 1 to 3.
  [[nodiscard]] constexpr int number() const { return digit(Attribute::number) + 1; }
  [[nodiscard]] constexpr Color color() const
    requires(Attributes >= 2)
  {
    return static_cast<Color>(digit(Attribute::color));
  }
  [[nodiscard]] constexpr Shading shading() const
    requires(Attributes >= 3)
  {
    return static_cast<Shading>(digit(Attribute::shading));
  }
  [[nodiscard]] constexpr Shape shape() const
    requires(Attributes >= 4)
  {
    return static_cast<Shape>(digit(Attribute::shape));
  }

  friend constexpr auto operator<=>(BasicCard, BasicCard) = default;

 private:
  CardIndex<Attributes> index_ = 0;
};

/// One of the 81 cards of SET.
using Card = BasicCard<4>;
static_assert(sizeof(Card) == 1 && !std::is_convertible_v<int, Card>);

namespace detail {

// Three digits are all equal or all different exactly when they sum to 0 mod 3.
constexpr int third_by_digits(int a, int b, int deck_size) noexcept {
  int index = 0;
  for (int place = 1; place < deck_size; place *= 3)
    index += place * (2 * ((a / place) + (b / place)) % 3);
  return index;
}

// Built from two-digit halves, and in plain arrays, to keep its compile time low.
struct ThirdTable {
  std::uint8_t of[81][81]{};

  constexpr ThirdTable() noexcept {
    int half[9][9]{};
    for (int a = 0; a < 9; ++a)
      for (int b = 0; b < 9; ++b) half[a][b] = third_by_digits(a, b, 9);
    for (int a = 0; a < 81; ++a)
      for (int b = 0; b < 81; ++b)
        of[a][b] = static_cast<std::uint8_t>((9 * half[a / 9][b / 9]) + half[a % 9][b % 9]);
  }
};
inline constexpr ThirdTable third_table;

}  // namespace detail

/// The one card that makes a SET with two different cards; third(a, a) is a.
template <int N>
constexpr BasicCard<N> third(BasicCard<N> a, BasicCard<N> b) noexcept {
  const auto& table = detail::third_table.of;
  const int x = a.index();
  const int y = b.index();
  if constexpr (N <= 4) {
    return BasicCard<N>::unchecked(table[x][y]);
  } else {
    return BasicCard<N>::unchecked((81 * table[x / 81][y / 81]) + table[x % 81][y % 81]);
  }
}

/// Three equal cards are not a SET.
template <int N>
constexpr bool is_set(BasicCard<N> a, BasicCard<N> b, BasicCard<N> c) noexcept {
  return a != b && third(a, b) == c;
}

/// How many attributes differ among the cards of a SET; 0 if they are not one.
template <int N>
constexpr int set_kind(BasicCard<N> a, BasicCard<N> b, BasicCard<N> c) noexcept {
  int differing = 0;
  for (int place = 1; place < BasicCard<N>::deck_size; place *= 3)
    differing += a.index() / place % 3 != b.index() / place % 3 ? 1 : 0;
  return third(a, b) == c ? differing : 0;
}

template <class... None>
constexpr Card third(detail::Anything /*a*/, detail::Anything /*b*/) {
  static_assert(detail::misused<None...>,
                "third takes two cards of one deck; an index becomes one with Card{index}");
  return {};
}
template <class... None>
constexpr bool is_set(detail::Anything /*a*/, detail::Anything /*b*/, detail::Anything /*c*/) {
  static_assert(detail::misused<None...>,
                "is_set takes three cards of one deck; an index becomes one with Card{index}");
  return false;
}

/// The first attribute in which two of the cards agree and the third differs. A sixth attribute
/// has no name.
template <int N>
  requires(N <= 5)
constexpr std::optional<Attribute> failing_attribute(BasicCard<N> a, BasicCard<N> b,
                                                     BasicCard<N> c) {
  for (int i = 0; i < N; ++i) {
    const auto attribute = static_cast<Attribute>(i);
    if (third(a, b).digit(attribute) != c.digit(attribute)) return attribute;
  }
  return std::nullopt;
}

}  // namespace tercet

template <int N>
struct std::hash<tercet::BasicCard<N>> {
  constexpr std::size_t operator()(tercet::BasicCard<N> card) const noexcept {
    return static_cast<std::size_t>(card.index());
  }
};
