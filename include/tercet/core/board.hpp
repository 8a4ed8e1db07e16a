// Distinct cards in order: a table, a hand or a whole deck.
#pragma once

#include <algorithm>
#include <bit>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <type_traits>

#include "tercet/core/bitboard.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/detail/card_bits.hpp"
#include "tercet/core/detail/misuse.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/detail/tuning.hpp"
#include "tercet/support/error.hpp"

namespace tercet {
namespace detail {

/// Room for a whole deck, in whole vectors.
template <int Attributes>
struct CardRoom {
  BasicCard<Attributes> at[(BasicCard<Attributes>::deck_size + 31) / 32 * 32]{};
};

/// Never changed. Copying it is several times as fast as the `rep stos` with which GCC would clear
/// a room, as it would if it knew this to be constant.
inline constinit std::uint8_t sixteen_zeros[16]{};

template <int Attributes>
TERCET_DETAIL_INLINE constexpr CardRoom<Attributes> blank_room() noexcept {
  if (std::is_constant_evaluated() || Attributes > 5) return {};
  CardRoom<Attributes> room;  // The stores below make its own clearing dead.
  TERCET_DETAIL_UNROLL
  for (std::size_t at = 0; at < sizeof room; at += 16)
    std::memcpy(reinterpret_cast<std::uint8_t*>(&room) + at, sixteen_zeros, 16);
  return room;
}

[[noreturn]] TERCET_DETAIL_COLD inline void fail_repeat(int code, std::size_t first,
                                                        std::size_t second) {
  fail(ErrorKind::repeated_card,
       worded("card {} is on the board twice, at indices {} and {}", code, first, second),
       {.position = second});
}

[[noreturn]] TERCET_DETAIL_COLD inline void fail_position(std::size_t position, std::size_t size) {
  fail(worded("there is no position {} on a board of {} cards", position, size));
}

}  // namespace detail

/// Any number of distinct cards, in order, with no heap memory. A repeated card is an error.
template <int Attributes>
class BasicBoard {
 public:
  using value_type = BasicCard<Attributes>;

  constexpr BasicBoard() noexcept = default;
  constexpr BasicBoard(std::initializer_list<value_type> cards)
      : cards_(detail::blank_room<Attributes>()) {
    fill(cards);
  }
  template <detail::Integer Index>
  constexpr BasicBoard(std::initializer_list<Index> /*not_cards*/) {
    static_assert(detail::misused<Index>,
                  "a board holds cards; an index becomes one with Card{index}");
  }

  template <class Cards>
    requires(!std::same_as<std::remove_cvref_t<Cards>, BasicBoard> &&
             std::ranges::input_range<Cards> &&
             std::convertible_to<std::ranges::range_reference_t<Cards>, value_type>)
  constexpr explicit BasicBoard(Cards&& cards) : cards_(detail::blank_room<Attributes>()) {
    if constexpr (std::same_as<std::remove_cvref_t<Cards>, BasicBitboard<Attributes>>) {
      fill_by_index(cards);
    } else {
      fill(cards);
    }
  }

  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr bool empty() const noexcept { return size() == 0; }
  [[nodiscard]] constexpr const value_type* begin() const noexcept { return cards_.at; }
  [[nodiscard]] constexpr const value_type* end() const noexcept { return begin() + size(); }

  constexpr value_type operator[](std::size_t position) const {
    if (position >= size()) detail::fail_position(position, size());
    return cards_.at[position];
  }
  [[nodiscard]] constexpr value_type back() const {
    if (empty()) detail::fail_empty("back()");
    return cards_.at[size_ - 1];
  }

  [[nodiscard]] constexpr const BasicBitboard<Attributes>& bitboard() const noexcept {
    return members_;
  }
  [[nodiscard]] constexpr bool contains(value_type card) const noexcept {
    return members_.contains(card);
  }
  [[nodiscard]] constexpr std::optional<std::size_t> position_of(value_type card) const noexcept {
    if (!contains(card)) return std::nullopt;
    return find(card);
  }

  constexpr void push_back(value_type card) {
    admit(card, size_);
    cards_.at[size_++] = card;
  }

  /// Takes the last card away, and returns it.
  constexpr value_type pop_back() {
    if (empty()) detail::fail_empty("pop_back()");
    const value_type card = cards_.at[--size_];
    members_.erase(card);
    return card;
  }

  constexpr void clear() noexcept {
    size_ = 0;
    members_ = {};
  }

  /// Puts a card in the place of another.
  constexpr void replace(std::size_t position, value_type card) {
    const value_type old = (*this)[position];
    if (old == card) return;
    admit(card, position);
    cards_.at[position] = card;
    members_.erase(old);
  }

  /// Takes away those of `cards` that are on the board. The rest close up, in order.
  constexpr void remove(BasicBitboard<Attributes> cards) noexcept {
    const std::size_t count = size();
    std::size_t kept = 0;
    for (std::size_t position = 0; position < count; ++position) {
      const value_type card = cards_.at[position];
      cards_.at[kept] = card;
      kept += cards.contains(card) ? 0U : 1U;
    }
    size_ = kept;
    members_ -= cards;
  }
  constexpr void remove(value_type card) noexcept { remove(BasicBitboard<Attributes>{card}); }

  /// Puts the cards in order of index, or in the order that `less` gives.
  constexpr void sort() noexcept { fill_by_index(members_); }
  template <class Less>
  constexpr void sort(Less less) {
    detail::CardRoom<Attributes> sorted = cards_;  // `less` may throw.
    std::sort(sorted.at, sorted.at + size_, less);
    cards_ = sorted;
  }

  /// Order counts, as in a std::vector. To ignore it, compare bitboard().
  friend constexpr bool operator==(const BasicBoard& a, const BasicBoard& b) noexcept {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }
  friend constexpr std::strong_ordering operator<=>(const BasicBoard& a,
                                                    const BasicBoard& b) noexcept {
    for (std::size_t i = 0; i < a.size() && i < b.size(); ++i)
      if (a[i] != b[i]) return a[i] <=> b[i];
    return a.size() <=> b.size();
  }

 private:
  /// `card` must be there.
  [[nodiscard]] constexpr std::size_t find(value_type card) const noexcept {
    std::size_t position = 0;
    while (cards_.at[position] != card) ++position;
    return position;
  }

  constexpr void admit(value_type card, std::size_t position) {
    if (contains(card)) detail::fail_repeat(card.code(), find(card), position);
    members_.insert(card);
  }

  template <class Cards>
  constexpr void fill(Cards& cards) {
    // Locals stay in registers; a store of one byte could change any member.
    BasicBitboard<Attributes> members;
    std::size_t count = 0;
    constexpr std::size_t most = value_type::deck_size + 1;  // So many are sure to show a repeat.
    auto next = std::ranges::begin(cards);
    const auto add_next = [&] {
      const value_type card = *next;
      cards_.at[count++] = card;
      members.insert(card);
      ++next;
    };
    if constexpr (std::ranges::sized_range<Cards&> && std::ranges::forward_range<Cards&>) {
      const std::size_t size = std::min(most, static_cast<std::size_t>(std::ranges::size(cards)));
      // The usual tables need no loop, whose end is mispredicted after a search's own branches.
      TERCET_DETAIL_UNROLL
      for (std::size_t three = 0; three < 5; ++three) {
        if (size < count + 3) break;
        add_next();
        add_next();
        add_next();
      }
      while (count < size) add_next();  // NOLINT(bugprone-infinite-loop): add_next counts
    } else {
      while (count < most && next != std::ranges::end(cards)) add_next();
    }
    size_ = count;
    members_ = members;
    if (members.size() != count) name_repeat(count);
  }

  constexpr void fill_by_index(BasicBitboard<Attributes> cards) noexcept {
    if (sizeof(value_type) == 1 && !std::is_constant_evaluated()) {
      size_ = detail::write_cards_of(cards.words(), cards_.at);
    } else {
      size_ = 0;
      for (const value_type card : cards) cards_.at[size_++] = card;
    }
    members_ = cards;
  }

  TERCET_DETAIL_COLD constexpr void name_repeat(std::size_t count) {
    members_ = {};
    for (std::size_t position = 0; position < count; ++position)
      admit(cards_.at[position], position);
  }

  detail::CardRoom<Attributes> cards_;
  std::size_t size_ = 0;
  BasicBitboard<Attributes> members_;
};

using Board = BasicBoard<4>;

}  // namespace tercet

template <int N>
struct std::hash<tercet::BasicBoard<N>> {
  constexpr std::size_t operator()(const tercet::BasicBoard<N>& board) const noexcept {
    return tercet::detail::hash_in_order(board);
  }
};
