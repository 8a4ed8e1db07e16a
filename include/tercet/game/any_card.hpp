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
#include <string>
#include <type_traits>

#include "tercet/core/card.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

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
    card.index_ = static_cast<std::uint8_t>(index);
    card.attributes_ = static_cast<std::uint8_t>(attributes);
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
    if (attributes_ != N)
      detail::fail(ErrorKind::bad_card, "card " + std::to_string(code()) + " does not have " +
                                            std::to_string(N) + " attributes");
    return BasicCard<N>::unchecked(index_);
  }

  [[nodiscard]] constexpr int index() const noexcept { return index_; }
  [[nodiscard]] constexpr int attributes() const noexcept { return attributes_; }

  [[nodiscard]] constexpr int code() const noexcept {
    int code = 0;
    for (int place = detail::power_of_three(attributes_ - 1); place > 0; place /= 3)
      code = (10 * code) + (index_ / place % 3) + 1;
    return code;
  }

  /// The value of an attribute, 0 to 2.
  [[nodiscard]] constexpr int digit(Attribute attribute) const {
    const int from_last = attributes_ - 1 - static_cast<int>(attribute);
    if (from_last < 0) detail::fail("this deck has no " + std::string(name_of(attribute)));
    return index_ / detail::power_of_three(from_last) % 3;
  }

  friend constexpr auto operator<=>(AnyCard, AnyCard) = default;
  friend constexpr bool operator==(AnyCard, AnyCard) = default;
  template <int N>
  friend constexpr bool operator==(AnyCard a, BasicCard<N> b) noexcept {
    return a == AnyCard(b);
  }

 private:
  std::uint8_t attributes_ = 4;
  std::uint8_t index_ = 0;
};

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
      detail::fail("there is no position " + std::to_string(position) + " among " +
                   std::to_string(size_) + " cards");
    return cards_[position];
  }

  /// size() for a card that is absent.
  [[nodiscard]] constexpr std::size_t find(AnyCard card) const noexcept {
    return static_cast<std::size_t>(std::find(begin(), end(), card) - begin());
  }
  [[nodiscard]] constexpr bool contains(AnyCard card) const noexcept { return find(card) < size_; }

  constexpr void push_back(AnyCard card) {
    if (size_ == Capacity)
      detail::fail(ErrorKind::too_large, "more than " + std::to_string(Capacity) + " cards");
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
  std::array<AnyCard, Capacity> cards_{};
  std::uint16_t size_ = 0;
};

/// The cards of one claim, right or wrong.
using Claim = CardList<8>;
/// A table or a deck of any variant.
using Cards = CardList<243>;

namespace detail {

/// Each card's code, after one space.
template <class Range>
std::string spaced_codes(const Range& cards) {
  std::string text;
  for (const auto card : cards) text.append(" ").append(std::to_string(card.code()));
  return text;
}

}  // namespace detail
}  // namespace tercet
