// Cards whose deck is known only at run time, so that one Game type plays every variant.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <type_traits>

#include "tercet/core/bitboard.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/print.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/detail/tuning.hpp"
#include "tercet/support/error.hpp"

namespace tercet {
namespace detail {

struct CardsAccess;

[[noreturn]] TERCET_DETAIL_COLD inline void fail_attributes(int code, int attributes) {
  fail(ErrorKind::bad_card, worded("card {} does not have {} attributes", code, attributes));
}

}  // namespace detail

/// A card of 1 to 5 attributes. It converts to and from the BasicCard of its deck.
class AnyCard {
 public:
  constexpr AnyCard() noexcept = default;

  template <int N>
  constexpr AnyCard(BasicCard<N> card) noexcept  // NOLINT(*-explicit-*): loses nothing
      : AnyCard(unchecked(card.index(), N)) {}

  template <detail::Integer Index>
  constexpr AnyCard(Index index, int attributes) {
    if (attributes < 1 || attributes > 5)
      detail::fail("a card has 1 to 5 attributes, not " + std::to_string(attributes));
    const int deck_size = detail::power_of_three(attributes);
    if (static_cast<std::uintmax_t>(index) >= static_cast<std::uintmax_t>(deck_size))
      detail::fail_index(index, deck_size);
    *this = unchecked(static_cast<int>(index), attributes);
  }

  static constexpr AnyCard unchecked(int index, int attributes) noexcept {
    AnyCard card;
    card.bits_ = static_cast<std::uint16_t>(attributes << 8 | (index & 255));
    return card;
  }

  /// A code has one digit for each attribute.
  static constexpr AnyCard from_code(int code) {
    int index = 0;
    int attributes = 0;
    for (int rest = code, place = 1; rest != 0 || attributes == 0; rest /= 10, place *= 3) {
      if (rest % 10 < 1 || rest % 10 > 3 || ++attributes > 5)
        detail::fail(ErrorKind::bad_card,
                     std::to_string(code) + " is not a card code: give 1 to 5 digits, each 1 to 3");
      index += place * ((rest % 10) - 1);
    }
    return unchecked(index, attributes);
  }

  template <int N>
  constexpr operator BasicCard<N>() const {  // NOLINT(*-explicit-*): checked
    if (attributes() != N) detail::fail_attributes(code(), N);
    return BasicCard<N>::unchecked(index());
  }

  [[nodiscard]] constexpr int index() const noexcept { return bits_ & 255; }
  [[nodiscard]] constexpr int attributes() const noexcept { return bits_ >> 8; }

  [[nodiscard]] constexpr int code() const noexcept {
    int code = 0;
    for (int place = detail::power_of_three(attributes() - 1); place > 0; place /= 3)
      code = (10 * code) + (index() / place % 3) + 1;
    return code;
  }

  /// The value of an attribute, 0 to 2.
  [[nodiscard]] constexpr int digit(Attribute attribute) const {
    const int from_last = attributes() - 1 - static_cast<int>(attribute);
    if (from_last < 0) detail::fail(detail::worded("this deck has no {}", name_of(attribute)));
    return index() / detail::power_of_three(from_last) % 3;
  }

  /// 1 to 3.
  [[nodiscard]] constexpr int number() const { return digit(Attribute::number) + 1; }
  [[nodiscard]] constexpr Color color() const {
    return static_cast<Color>(digit(Attribute::color));
  }
  [[nodiscard]] constexpr Shading shading() const {
    return static_cast<Shading>(digit(Attribute::shading));
  }
  [[nodiscard]] constexpr Shape shape() const {
    return static_cast<Shape>(digit(Attribute::shape));
  }

  friend constexpr auto operator<=>(AnyCard, AnyCard) = default;
  friend constexpr bool operator==(AnyCard, AnyCard) = default;
  template <int N>
  friend constexpr bool operator==(AnyCard a, BasicCard<N> b) noexcept {
    return a == AnyCard(b);
  }

 private:
  std::uint16_t bits_ = 4 << 8;  // One member, so that one store writes it: attributes, then index.
};

namespace detail {

/// The same digits as a card of five attributes, where the ones that it lacks never matter.
constexpr BasicCard<5> widened(AnyCard card, AnyCard like) {
  if (card.attributes() != like.attributes()) fail_attributes(card.code(), like.attributes());
  return BasicCard<5>::unchecked(card.index());
}

}  // namespace detail

/// As for BasicCard. Cards of different decks are an error.
constexpr AnyCard third(AnyCard a, AnyCard b) {
  return AnyCard::unchecked(third(detail::widened(a, a), detail::widened(b, a)).index(),
                            a.attributes());
}
constexpr int set_kind(AnyCard a, AnyCard b, AnyCard c) {
  return set_kind(detail::widened(a, a), detail::widened(b, a), detail::widened(c, a));
}
constexpr bool is_set(AnyCard a, AnyCard b, AnyCard c) { return set_kind(a, b, c) > 0; }
constexpr std::optional<Attribute> failing_attribute(AnyCard a, AnyCard b, AnyCard c) {
  const AnyCard wanted = third(a, b);
  if (c.attributes() != a.attributes()) detail::fail_attributes(c.code(), a.attributes());
  for (int i = 0; i < a.attributes(); ++i) {
    const auto attribute = static_cast<Attribute>(i);
    if (wanted.digit(attribute) != c.digit(attribute)) return attribute;
  }
  return std::nullopt;
}

/// Up to `Capacity` cards in order, with no heap memory.
template <std::size_t Capacity>
class CardList {
 public:
  using value_type = AnyCard;
  static constexpr std::size_t capacity = Capacity;

  constexpr CardList() noexcept = default;
  constexpr CardList(std::initializer_list<AnyCard> cards) {
    for (const AnyCard card : cards) push_back(card);
  }

  template <class Range>
    requires(!std::same_as<std::remove_cvref_t<Range>, CardList> &&
             requires(Range& cards) {
               { *std::ranges::begin(cards) } -> std::convertible_to<AnyCard>;
             })
  constexpr CardList(Range&& cards) {  // NOLINT(*-explicit-*): any range of cards will do
    for (const AnyCard card : cards) push_back(card);
  }

  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
  [[nodiscard]] constexpr const AnyCard* begin() const noexcept { return cards_.data(); }
  [[nodiscard]] constexpr const AnyCard* end() const noexcept { return begin() + size_; }

  constexpr AnyCard operator[](std::size_t position) const {
    if (position >= size_)
      detail::fail(detail::worded("there is no position {} among {} cards", position, size_));
    return cards_[position];
  }

  /// size() for a card that is absent.
  [[nodiscard]] constexpr std::size_t find(AnyCard card) const noexcept {
    return static_cast<std::size_t>(std::find(begin(), end(), card) - begin());
  }
  [[nodiscard]] constexpr bool contains(AnyCard card) const noexcept { return find(card) < size_; }

  constexpr void push_back(AnyCard card) {
    if (size_ == Capacity)
      detail::fail(ErrorKind::too_large, detail::worded("more than {} cards", Capacity));
    cards_[size_++] = card;
  }
  constexpr void clear() noexcept { size_ = 0; }

  /// Takes away those of `cards` that are here. The rest close up, in order.
  template <std::size_t Other>
  constexpr void remove(const CardList<Other>& cards) noexcept {
    std::array<bool, 256> leaves{};
    for (const AnyCard card : cards) leaves[static_cast<std::size_t>(card.index())] = true;
    std::size_t kept = 0;
    for (const AnyCard card : *this) {
      cards_[kept] = card;
      kept += leaves[static_cast<std::size_t>(card.index())] ? 0U : 1U;
    }
    size_ = static_cast<std::uint16_t>(kept);
  }

  friend constexpr bool operator==(const CardList& a, const CardList& b) noexcept {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  friend detail::CardsAccess;

  std::array<AnyCard, Capacity> cards_{};
  std::uint16_t size_ = 0;
};

/// The cards of one claim, right or wrong.
using Claim = CardList<8>;
/// A table or a deck of any variant.
using Cards = CardList<243>;

namespace detail {

template <std::size_t Capacity>
inline constexpr bool is_our_range<CardList<Capacity>> = true;

/// For hot loops, which know their cards to be good.
struct CardsAccess {
  template <std::size_t Capacity>
  static constexpr AnyCard* cards(CardList<Capacity>& list) noexcept {
    return list.cards_.data();
  }
  template <std::size_t Capacity>
  static constexpr void resize(CardList<Capacity>& list, std::size_t size) noexcept {
    list.size_ = static_cast<std::uint16_t>(size);
  }
};

/// Each card's code, after one space.
template <class Range>
std::string spaced_codes(const Range& cards) {
  std::string text;
  for (const auto card : cards) text.append(" ").append(std::to_string(card.code()));
  return text;
}

}  // namespace detail
}  // namespace tercet

// Partial, so that a program's own specialization still stands.
template <std::same_as<tercet::AnyCard> AnyCard>
struct std::hash<AnyCard> {
  constexpr std::size_t operator()(AnyCard card) const noexcept {
    return static_cast<std::size_t>(card.attributes() << 8 | card.index());
  }
};

template <std::size_t Capacity>
struct std::hash<tercet::CardList<Capacity>> {
  constexpr std::size_t operator()(const tercet::CardList<Capacity>& cards) const noexcept {
    return tercet::detail::hash_in_order(cards);
  }
};
