// Cards with no order, a bit each.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <span>
#include <type_traits>

#include "tercet/core/card.hpp"
#include "tercet/support/detail/tuning.hpp"

namespace tercet {
namespace detail {

/// One step of a hash: every bit of `value` reaches the low bits of the result.
constexpr std::uint64_t hash_step(std::uint64_t hash, std::uint64_t value) noexcept {
  hash = (hash ^ value ^ value >> 32) * 0x9E3779B97F4A7C15;
  return hash ^ hash >> 32;
}

template <class Cards>
constexpr std::size_t hash_in_order(const Cards& cards) noexcept {
  std::uint64_t hash = 1;
  for (const auto card : cards)
    hash = hash_step(hash, static_cast<std::uint64_t>(card.index()) << 8);
  return static_cast<std::size_t>(hash);
}

}  // namespace detail

/// A set of cards in the mathematical sense. It iterates in order of index.
template <int Attributes>
class BasicBitboard {
 public:
  using value_type = BasicCard<Attributes>;

  class Iterator;

  constexpr BasicBitboard() noexcept = default;
  constexpr BasicBitboard(std::initializer_list<value_type> cards) noexcept {
    for (const value_type card : cards) insert(card);
  }

  template <class Cards>
    requires(!std::derived_from<std::remove_cvref_t<Cards>, BasicBitboard> &&
             std::ranges::input_range<Cards> &&
             std::convertible_to<std::ranges::range_reference_t<Cards>, value_type>)
  constexpr explicit BasicBitboard(Cards&& cards) {
    for (const value_type card : cards) insert(card);
  }

  [[nodiscard]] constexpr bool contains(value_type card) const noexcept {
    if constexpr (is_large) return (words_[word_of(card)] & bit_of(card)) != 0;
    // Touching every word keeps them in registers; an index would not.
    std::uint64_t found = 0;
    TERCET_DETAIL_UNROLL
    for (std::size_t w = 0; w < word_count; ++w) found |= words_[w] & bit_in_word(card, w);
    return found != 0;
  }
  constexpr void insert(value_type card) noexcept {
    if constexpr (is_large) {
      words_[word_of(card)] |= bit_of(card);
    } else {
      TERCET_DETAIL_UNROLL
      for (std::size_t w = 0; w < word_count; ++w) words_[w] |= bit_in_word(card, w);
    }
  }
  constexpr void erase(value_type card) noexcept {
    for (std::size_t w = 0; w < word_count; ++w) words_[w] &= ~bit_in_word(card, w);
  }

  [[nodiscard]] constexpr std::size_t size() const noexcept {
    // By hand: without -mpopcnt, std::popcount is a call for each word.
    std::uint64_t by_byte = 0;
    TERCET_DETAIL_UNROLL
    for (std::size_t w = 0; w < word_count; ++w) {
      std::uint64_t word = words_[w];
      word -= word >> 1 & 0x5555555555555555;
      word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
      by_byte += (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F;
    }
    if constexpr (is_large) {  // The sum may not fit a byte.
      by_byte = (by_byte + (by_byte >> 8)) & 0x00FF00FF00FF00FF;
      return static_cast<std::size_t>(by_byte * 0x0001000100010001 >> 48);
    }
    return static_cast<std::size_t>(by_byte * 0x0101010101010101 >> 56);
  }
  [[nodiscard]] constexpr bool empty() const noexcept { return *this == BasicBitboard{}; }

  [[nodiscard]] constexpr Iterator begin() const noexcept { return Iterator(*this); }
  [[nodiscard]] constexpr Iterator end() const noexcept { return {}; }

  friend constexpr BasicBitboard operator|(BasicBitboard a, const BasicBitboard& b) noexcept {
    for (std::size_t w = 0; w < word_count; ++w) a.words_[w] |= b.words_[w];
    return a;
  }
  friend constexpr BasicBitboard operator&(BasicBitboard a, const BasicBitboard& b) noexcept {
    for (std::size_t w = 0; w < word_count; ++w) a.words_[w] &= b.words_[w];
    return a;
  }
  friend constexpr BasicBitboard operator-(const BasicBitboard& a,
                                           const BasicBitboard& b) noexcept {
    return a & ~b;
  }
  /// The rest of the deck.
  friend constexpr BasicBitboard operator~(BasicBitboard cards) noexcept {
    for (std::uint64_t& word : cards.words_) word = ~word;
    cards.words_.back() &= (std::uint64_t{1} << value_type::deck_size % 64) - 1;
    return cards;
  }
  friend constexpr bool operator==(const BasicBitboard&, const BasicBitboard&) = default;
  /// As the numbers whose bits are the cards: the one with the highest card that differs is
  /// greater.
  friend constexpr std::strong_ordering operator<=>(const BasicBitboard& a,
                                                    const BasicBitboard& b) noexcept {
    std::size_t w = word_count - 1;
    while (w > 0 && a.words_[w] == b.words_[w]) --w;
    return a.words_[w] <=> b.words_[w];
  }

 private:
  friend std::hash<BasicBitboard>;

  static constexpr std::size_t word_count = (value_type::deck_size / 64) + 1;
  static constexpr bool is_large = word_count > 4;

  static constexpr std::size_t word_of(value_type card) noexcept {
    return static_cast<std::size_t>(card.index()) / 64;
  }
  static constexpr std::uint64_t bit_of(value_type card) noexcept {
    return std::uint64_t{1} << (card.index() % 64);
  }
  static constexpr std::uint64_t bit_in_word(value_type card, std::size_t word) noexcept {
    if constexpr (is_large) {
      return word == word_of(card) ? bit_of(card) : 0;
    } else {
      return bits.of[word][static_cast<std::uint8_t>(card.index())];
    }
  }

  struct Bits {
    std::uint64_t of[word_count][static_cast<std::size_t>(value_type::deck_size)]{};

    constexpr Bits() noexcept {
      for (int index = 0; index < value_type::deck_size; ++index)
        of[index / 64][index] = std::uint64_t{1} << (index % 64);
    }
  };
  static constexpr Bits bits{};

  std::array<std::uint64_t, word_count> words_{};
};

template <int Attributes>
class BasicBitboard<Attributes>::Iterator {
 public:
  using value_type = BasicCard<Attributes>;
  using difference_type = std::ptrdiff_t;
  using iterator_concept = std::forward_iterator_tag;

  constexpr Iterator() noexcept = default;
  constexpr explicit Iterator(const BasicBitboard& cards) noexcept : rest_(cards) {}

  constexpr value_type operator*() const noexcept {
    std::size_t w = 0;
    while (w + 1 < word_count && rest_.words_[w] == 0) ++w;
    return value_type::unchecked(static_cast<int>(64 * w) + std::countr_zero(rest_.words_[w]));
  }
  constexpr Iterator& operator++() noexcept {
    rest_.erase(**this);
    return *this;
  }
  constexpr Iterator operator++(int) noexcept {
    const Iterator before = *this;
    ++*this;
    return before;
  }
  friend constexpr bool operator==(const Iterator&, const Iterator&) = default;

 private:
  BasicBitboard rest_;
};

using Bitboard = BasicBitboard<4>;

}  // namespace tercet

template <int N>
struct std::hash<tercet::BasicBitboard<N>> {
  constexpr std::size_t operator()(const tercet::BasicBitboard<N>& cards) const noexcept {
    std::uint64_t mixed = 1;
    for (const std::uint64_t word : cards.words_) mixed = tercet::detail::hash_step(mixed, word);
    return static_cast<std::size_t>(mixed);
  }
};
