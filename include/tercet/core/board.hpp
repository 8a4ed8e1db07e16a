// Distinct cards in order: a table, a hand or a whole deck.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <string>

#include "tercet/core/bitboard.hpp"
#include "tercet/core/card.hpp"
#include "tercet/support/error.hpp"

namespace tercet {
namespace detail {

/// A board as the search kernels read it. Both arrays are padded to whole vectors.
template <int Attributes>
struct BoardLayout {
  static constexpr std::size_t padded_size = (BasicCard<Attributes>::deck_size + 31) / 32 * 32;

  std::array<BasicCard<Attributes>, padded_size> cards{};
  /// By card index. 0 for an absent card too: position 0 is never the last of a SET.
  std::array<std::uint8_t, padded_size> position{};
  std::size_t size = 0;
};

[[noreturn]] inline void fail_repeat(int code, std::size_t first, std::size_t second) {
  fail("card " + std::to_string(code) + " is on the board twice, at indices " +
       std::to_string(first) + " and " + std::to_string(second));
}

[[noreturn]] inline void fail_position(std::size_t position, std::size_t size) {
  fail("there is no position " + std::to_string(position) + " on a board of " +
       std::to_string(size) + " cards");
}

}  // namespace detail

/// Any number of distinct cards, in order, with no heap memory. A repeated card is an error.
template <int Attributes>
class BasicBoard {
 public:
  using value_type = BasicCard<Attributes>;

  constexpr BasicBoard() noexcept = default;
  constexpr BasicBoard(std::initializer_list<value_type> cards) { fill(cards); }

  template <std::ranges::input_range Cards>
    requires(std::convertible_to<std::ranges::range_reference_t<Cards>, value_type> &&
             !std::same_as<std::remove_cvref_t<Cards>, BasicBoard>)
  constexpr explicit BasicBoard(Cards&& cards) {
    fill(cards);
  }

  [[nodiscard]] constexpr std::size_t size() const noexcept { return layout_.size; }
  [[nodiscard]] constexpr bool empty() const noexcept { return size() == 0; }
  [[nodiscard]] constexpr const value_type* begin() const noexcept { return layout_.cards.data(); }
  [[nodiscard]] constexpr const value_type* end() const noexcept { return begin() + size(); }

  constexpr value_type operator[](std::size_t position) const {
    if (position >= size()) detail::fail_position(position, size());
    return layout_.cards[position];
  }

  [[nodiscard]] constexpr const BasicBitboard<Attributes>& bitboard() const noexcept {
    return members_;
  }
  [[nodiscard]] constexpr bool contains(value_type card) const noexcept {
    return members_.contains(card);
  }
  [[nodiscard]] constexpr std::optional<std::size_t> position_of(value_type card) const noexcept {
    if (!contains(card)) return std::nullopt;
    return layout_.position[slot(card)];
  }

  constexpr void push_back(value_type card) {
    admit(card, size());
    place(card, layout_.size++);
  }

  /// Puts a card in the place of another.
  constexpr void replace(std::size_t position, value_type card) {
    const value_type old = (*this)[position];
    if (old == card) return;
    admit(card, position);
    place(card, position);
    members_.erase(old);
    layout_.position[slot(old)] = 0;
  }

  /// Takes away those of `cards` that are on the board. The rest close up, in order.
  constexpr void remove(BasicBitboard<Attributes> cards) noexcept {
    const std::size_t count = size();
    std::size_t kept = 0;
    for (std::size_t position = 0; position < count; ++position) {
      const value_type card = layout_.cards[position];
      const std::size_t stays = cards.contains(card) ? 0 : 1;
      layout_.cards[kept] = card;
      layout_.position[slot(card)] = static_cast<std::uint8_t>(kept * stays);
      kept += stays;
    }
    layout_.size = kept;
    members_ = members_ - cards;
  }

  friend constexpr bool operator==(const BasicBoard& a, const BasicBoard& b) noexcept {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

  /// Not for users: the arrays that the kernels read.
  [[nodiscard]] constexpr const detail::BoardLayout<Attributes>& _layout() const noexcept {
    return layout_;
  }

 private:
  static constexpr std::size_t slot(value_type card) noexcept {
    return static_cast<std::size_t>(card.index());
  }

  constexpr void admit(value_type card, std::size_t position) {
    if (contains(card)) detail::fail_repeat(card.code(), layout_.position[slot(card)], position);
    members_.insert(card);
  }

  constexpr void place(value_type card, std::size_t position) noexcept {
    layout_.cards[position] = card;
    layout_.position[slot(card)] = static_cast<std::uint8_t>(position);
  }

  template <class Cards>
  constexpr void fill(Cards& cards) {
    for (const value_type card : cards) push_back(card);
  }

  detail::BoardLayout<Attributes> layout_;
  BasicBitboard<Attributes> members_;
};

using Board = BasicBoard<4>;

}  // namespace tercet
