// Counting and listing without vector instructions. `Size` is the boards' size, or 0 for any.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "tercet/batch/detail/rows.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/support/detail/tuning.hpp"

namespace tercet::detail::scalar {

/// Copies a board and gives each card its `mark(position)`, never 0. False if the board is bad.
template <std::size_t Size, class Mark, class MarkOf>
inline bool mark_cards(const std::uint8_t* row, std::size_t size, std::uint8_t* cards, Mark* marks,
                       MarkOf mark) noexcept {
  // Every byte has an entry, and those past the deck are marked already.
  Mark clashes = 0;
  TERCET_DETAIL_UNROLL
  for (std::size_t i = 0; i < (Size != 0 ? Size : size); ++i) {
    const std::uint8_t card = cards[i] = row[i];
    clashes |= marks[card];
    marks[card] = mark(i);
  }
  return clashes == 0;
}

/// Every SET has two cards in one half of the board, so only those pairs are looked up.
template <std::size_t Size>
bool count_rows(Rows rows, std::uint16_t* counts) noexcept {
  std::uint32_t marks[256]{};
  for (std::size_t index = Card::deck_size; index < 256; ++index) marks[index] = 1;
  std::uint8_t cards[Card::deck_size];
  for (std::size_t b = 0; b < rows.count; ++b) {
    const std::size_t size = Size != 0 ? Size : rows.size_of_row(b);
    const std::size_t half = size / 2;
    // The low 16 bits of a sum count third cards in the first half, and the high bits the second.
    const auto half_of = [=](std::size_t i) { return std::uint32_t{1} << (i < half ? 0 : 16); };
    if (!mark_cards<Size>(rows.row(b), size, cards, marks, half_of)) return false;
    std::uint32_t from_first = 0;
    std::uint32_t from_second = 0;
    TERCET_DETAIL_UNROLL
    for (std::size_t i = 0; i < size; ++i) {
      const std::uint8_t* thirds = third_table.of[cards[i]];
      const std::size_t end = i < half ? half : size;
      std::uint32_t sum = 0;
      TERCET_DETAIL_UNROLL
      for (std::size_t j = i + 1; j < end; ++j) sum += marks[thirds[cards[j]]];
      (i < half ? from_first : from_second) += sum;
    }
    // A SET inside one half was met three times.
    const std::uint32_t inside = ((from_first & 0xFFFF) + (from_second >> 16)) / 3;
    counts[b] = static_cast<std::uint16_t>(inside + (from_first >> 16) + (from_second & 0xFFFF));
    TERCET_DETAIL_UNROLL
    for (std::size_t i = 0; i < size; ++i) marks[cards[i]] = 0;
  }
  return true;
}

template <std::size_t Size>
  requires(Size >= 3)
bool list_rows(Rows rows, Listing listing) noexcept {
  // A mark is 1 + the position, in the place that k has in a packed triple.
  std::uint32_t marks[256]{};
  for (std::size_t index = Card::deck_size; index < 256; ++index) marks[index] = 1;
  const auto mark = [](std::size_t i) { return static_cast<std::uint32_t>(i + 1) << 16; };
  std::uint8_t cards[Size];
  Triple* next = listing.sets;
  for (std::size_t b = 0; b < rows.count; ++b) {
    if (!mark_cards<Size>(rows.indices + (b * Size), Size, cards, marks, mark)) return false;
    std::uint32_t found[most_sets(Size) + 1];
    std::size_t count = 0;
    TERCET_DETAIL_UNROLL
    for (std::uint32_t i = 0; i < Size - 2; ++i) {
      const std::uint8_t* thirds = third_table.of[cards[i]];
      TERCET_DETAIL_UNROLL
      for (std::uint32_t j = i + 1; j < Size - 1; ++j) {
        const std::uint32_t last = marks[thirds[cards[j]]];
        found[count] = last + (i | j << 8);  // Always stored, sometimes kept.
        count += static_cast<std::size_t>(last > mark(j));
      }
    }
    for (std::size_t n = 0; n < count; ++n) {
      *next++ = {static_cast<std::uint8_t>(found[n]), static_cast<std::uint8_t>(found[n] >> 8),
                 static_cast<std::uint8_t>((found[n] >> 16) - 1)};
    }
    listing.ends[b] = listing.sets_before + (next - listing.sets);
    TERCET_DETAIL_UNROLL
    for (std::size_t i = 0; i < Size; ++i) marks[cards[i]] = 0;
  }
  return true;
}

}  // namespace tercet::detail::scalar
