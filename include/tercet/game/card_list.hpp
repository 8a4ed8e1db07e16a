// Lists of cards of any deck: a claim, a table, a whole deck.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <span>
#include <string>
#include <type_traits>

#include "tercet/core/any_card.hpp"
#include "tercet/core/bitboard.hpp"
#include "tercet/core/print.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/detail/tuning.hpp"
#include "tercet/support/error.hpp"

namespace tercet {
namespace detail {
struct CardsAccess;

/// Cards of one deck. A flag for each would take longer to clear than a turn takes to play.
class IndexBits {
 public:
  constexpr void insert(AnyCard card) noexcept { words_[card.index() / 64] |= bit_of(card); }
  [[nodiscard]] constexpr bool contains(AnyCard card) const noexcept {
    return (words_[card.index() / 64] & bit_of(card)) != 0;
  }

 private:
  static constexpr std::uint64_t bit_of(AnyCard card) noexcept {
    return std::uint64_t{1} << (card.index() % 64);
  }

  std::uint64_t words_[4]{};
};

/// Room for many cards is copied from here. GCC would set them one by one, which takes longer than
/// a search.
template <std::size_t Capacity>
inline constinit std::array<AnyCard, Capacity> blank_cards{};

template <std::size_t Capacity>
constexpr std::array<AnyCard, Capacity> room_for_cards() noexcept {
  if (std::is_constant_evaluated() || Capacity <= 8) return {};
  return blank_cards<Capacity>;
}
}  // namespace detail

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
    std::size_t size = 0;              // A local stays in a register.
    for (const AnyCard card : cards) {
      if (size == Capacity) fail_full();
      cards_[size++] = card;
    }
    size_ = static_cast<std::uint16_t>(size);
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
    if (size_ == Capacity) fail_full();
    cards_[size_++] = card;
  }
  constexpr void clear() noexcept { size_ = 0; }

  /// Takes away those of `cards` that are here. The rest close up, in order.
  template <std::size_t Other>
  constexpr void remove(const CardList<Other>& cards) noexcept {
    detail::IndexBits leaves;
    for (const AnyCard card : cards) leaves.insert(card);
    std::size_t kept = 0;
    for (const AnyCard card : *this) {
      cards_[kept] = card;
      kept += leaves.contains(card) ? 0U : 1U;
    }
    size_ = static_cast<std::uint16_t>(kept);
  }

  friend constexpr bool operator==(const CardList& a, const CardList& b) noexcept {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  friend detail::CardsAccess;

  [[noreturn]] TERCET_DETAIL_COLD static void fail_full() {
    detail::fail(ErrorKind::too_large, detail::worded("more than {} cards", Capacity));
  }

  std::array<AnyCard, Capacity> cards_ = detail::room_for_cards<Capacity>();
  std::uint16_t size_ = 0;
};

/// The cards of one claim, right or wrong.
using Claim = CardList<8>;
/// A table or a deck of any variant.
using Cards = CardList<256>;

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
  for (const auto card : cards) (text += ' ') += std::to_string(card.code());
  return text;
}

}  // namespace detail
}  // namespace tercet

template <std::size_t Capacity>
struct std::hash<tercet::CardList<Capacity>> {
  constexpr std::size_t operator()(const tercet::CardList<Capacity>& cards) const noexcept {
    return tercet::detail::hash_in_order(cards);
  }
};
