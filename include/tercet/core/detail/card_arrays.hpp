// Questions about single cards, over arrays of indices. Each says whether its input was good.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "tercet/core/card.hpp"
#include "tercet/core/detail/fives.hpp"
#include "tercet/core/detail/packed.hpp"
#include "tercet/support/backend.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/simd.hpp"

#define TERCET_DETAIL_KERNEL "tercet/core/detail/card_arrays.inl"
#include "tercet/support/detail/simd/for_main_backend.inl"

namespace tercet::detail {

/// `length` is a multiple of this wherever vectors do the work.
inline constexpr std::size_t cards_in_a_step = 32;

template <class = Lazy>
bool write_thirds(Backend backend, const std::uint8_t* a, const std::uint8_t* b, std::size_t length,
                  std::uint8_t* thirds) noexcept {
  const std::size_t rest = length % cards_in_a_step;
  if (rest == 0) TERCET_DETAIL_RETURN_IF_MAIN(backend, write_thirds(a, b, length, thirds));
  const std::size_t start = rest == 0 ? 0 : length - rest;
  for (std::size_t i = start; i < length; ++i) {
    if (std::max(a[i], b[i]) >= Card::deck_size) return false;
    thirds[i] = third_table.of[a[i]][b[i]];
  }
  return start == 0 || write_thirds(backend, a, b, start, thirds);
}

/// Writes set_kind(), but at most `most`: with 1, that is is_set().
template <class = Lazy>
bool write_kinds(Backend backend, const std::uint8_t* a, const std::uint8_t* b,
                 const std::uint8_t* c, std::size_t length, std::uint8_t most,
                 std::uint8_t* kinds) noexcept {
  const std::size_t rest = length % cards_in_a_step;
  if (rest == 0) TERCET_DETAIL_RETURN_IF_MAIN(backend, write_kinds(a, b, c, length, most, kinds));
  const std::size_t start = rest == 0 ? 0 : length - rest;
  for (std::size_t i = start; i < length; ++i) {
    if (std::max({a[i], b[i], c[i]}) >= Card::deck_size) return false;
    kinds[i] = 0;
    if (third_table.of[a[i]][b[i]] != c[i]) continue;
    const int kind = set_kind(Card::unchecked(a[i]), Card::unchecked(b[i]), Card::unchecked(c[i]));
    kinds[i] = std::min(static_cast<std::uint8_t>(kind), most);
  }
  return start == 0 || write_kinds(backend, a, b, c, start, most, kinds);
}

/// For any deck: the third cards of two arrays if `most` is 0, and else write_kinds() of three.
template <class Index, class Answer>
bool write_answers([[maybe_unused]] Backend backend, int deck_size, const Index* const* cards,
                   std::size_t length, std::uint8_t most, Answer* answers) noexcept {
  std::size_t start = 0;
  if constexpr (sizeof(Index) == 1) {
    if (deck_size == Card::deck_size) {
      return most == 0 ? write_thirds(backend, cards[0], cards[1], length, answers)
                       : write_kinds(backend, cards[0], cards[1], cards[2], length, most, answers);
    }
    const std::size_t rest = length % cards_in_a_step;
    if (rest == 0)
      TERCET_DETAIL_RETURN_IF_MAIN(backend, answer_fives(deck_size, cards, length, most, answers));
    if (rest != 0) start = length - rest;
    if (start != 0 && !write_answers(backend, deck_size, cards, start, most, answers)) return false;
  }
  for (std::size_t i = start; i < length; ++i) {
    const Index last = cards[most == 0 ? 1 : 2][i];
    if (std::max({cards[0][i], cards[1][i], last}) >= deck_size) return false;
    const auto a = BasicCard<6>::unchecked(cards[0][i]);
    const auto b = BasicCard<6>::unchecked(cards[1][i]);
    const auto c = third(a, b);
    const int kind = most != 0 && c.index() == last ? std::min<int>(set_kind(a, b, c), most) : 0;
    answers[i] = static_cast<Answer>(most == 0 ? c.index() : kind);
  }
  return true;
}

/// Four digits for each index.
template <class = Lazy>
bool write_digits(const std::uint8_t* indices, std::size_t length, std::uint8_t* digits) noexcept {
  struct Digits {
    std::uint8_t of[Card::deck_size][4]{};
    constexpr Digits() {
      for (int index = 0; index < Card::deck_size; ++index)
        for (int n = 0; n < 4; ++n)
          of[index][n] = static_cast<std::uint8_t>(Card{index}.digit(static_cast<Attribute>(n)));
    }
  };
  static constexpr Digits table;
  for (std::size_t i = 0; i < length; ++i) {
    if (indices[i] >= Card::deck_size) return false;
    std::memcpy(digits + (4 * i), table.of[indices[i]], 4);
  }
  return true;
}

/// An index for each four digits.
template <class = Lazy>
bool write_indices(const std::uint8_t* digits, std::size_t length, std::uint8_t* indices) noexcept {
  std::uint32_t seen = 0;
  for (std::size_t i = 0; i < length; ++i, digits += 4) {
    const std::uint32_t word = digits[0] | std::uint32_t{digits[1]} << 8 |
                               std::uint32_t{digits[2]} << 16 | std::uint32_t{digits[3]} << 24;
    seen |= word | (word + 0x01010101);  // Only 0, 1 and 2 stay within two bits.
    indices[i] = static_cast<std::uint8_t>(word * 0x1B090301 >> 24);  // 27, 9, 3 and 1.
  }
  return (seen & 0xFCFCFCFC) == 0;
}

}  // namespace tercet::detail
