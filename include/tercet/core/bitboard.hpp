// Cards with no order, a bit each.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>

#include "tercet/core/card.hpp"

namespace tercet {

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

  [[nodiscard]] constexpr bool contains(value_type card) const noexcept {
    return (words_[word_of(card)] & bit_of(card)) != 0;
  }
  constexpr void insert(value_type card) noexcept {
    // Touching every word keeps them in registers; an indexed store would not.
    for (std::size_t w = 0; w < word_count; ++w) words_[w] |= bit_in_word(card, w);
  }
  constexpr void erase(value_type card) noexcept {
    for (std::size_t w = 0; w < word_count; ++w) words_[w] &= ~bit_in_word(card, w);
  }

  [[nodiscard]] constexpr std::size_t size() const noexcept {
    int count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word);
    return static_cast<std::size_t>(count);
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

 private:
  static constexpr std::size_t word_count = (value_type::deck_size / 64) + 1;

  static constexpr std::size_t word_of(value_type card) noexcept {
    return static_cast<std::size_t>(card.index()) / 64;
  }
  static constexpr std::uint64_t bit_of(value_type card) noexcept {
    return std::uint64_t{1} << (card.index() & 63);
  }
  static constexpr std::uint64_t bit_in_word(value_type card, std::size_t word) noexcept {
    return static_cast<std::uint64_t>(word_of(card) == word) << (card.index() & 63);
  }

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
