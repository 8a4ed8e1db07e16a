// The search without vector instructions: one look-up for each pair of cards.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/support/backend.hpp"
#include "tercet/support/detail/tuning.hpp"

namespace tercet::detail {

/// Distinct cards, as the searches take them. The vector ones read 32 bytes at least.
template <int N>
struct CardRow {
  const BasicCard<N>* cards;
  std::size_t size;
};

template <int N>
constexpr CardRow<N> row_of(const BasicBoard<N>& board) noexcept {
  return {board.begin(), board.size()};
}

/// Where each card lies. 0 for an absent card too: position 0 is never the last of a SET.
template <int N>
struct Positions {
  /// Bytes in the guise of cards, so that they start as cheaply as a board does.
  CardRoom<N> by_index = blank_room<N>();

  constexpr explicit Positions(CardRow<N> row) noexcept {
    for (std::size_t i = 1; i < row.size; ++i)
      by_index.at[row.cards[i].index()] = BasicCard<N>::unchecked(i);
  }
  constexpr std::uint8_t operator[](BasicCard<N> card) const noexcept {
    return static_cast<std::uint8_t>(by_index.at[card.index()].index());
  }
};

}  // namespace tercet::detail

namespace tercet::detail::scalar {

/// Calls `visit(triple)` for each i < j in order, until it returns false. The triple is a SET
/// when k > j.
template <int N, class Visit>
constexpr void scan_pairs(CardRow<N> board, Visit visit) {
  const Positions<N> position(board);
  const auto visit_pair = [&](std::size_t i, std::size_t j) {
    const std::uint8_t k = position[third(board.cards[i], board.cards[j])];
    return visit(Triple{static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(j), k});
  };
#if !defined(TERCET_DETAIL_X86) && !defined(TERCET_DETAIL_NEON) && !defined(TERCET_DETAIL_WASM)
  if (N == 4 && board.size == 12) {  // The usual table, unrolled where this is the only search.
    TERCET_DETAIL_UNROLL
    for (std::size_t i = 0; i < 10; ++i) {
      TERCET_DETAIL_UNROLL
      for (std::size_t j = i + 1; j < 11; ++j)
        if (!visit_pair(i, j)) return;
    }
    return;
  }
#endif
  for (std::size_t i = 0; i + 2 < board.size; ++i)
    for (std::size_t j = i + 1; j + 1 < board.size; ++j)
      if (!visit_pair(i, j)) return;
}

template <int N>
constexpr std::size_t count_sets(CardRow<N> board) noexcept {
  std::size_t count = 0;
  scan_pairs(board, [&](Triple triple) {
    count += static_cast<std::size_t>(triple.k > triple.j);
    return true;
  });
  return count;
}

template <int N>
constexpr std::optional<Triple> first_set(CardRow<N> board) noexcept {
  std::optional<Triple> first;
  scan_pairs(board, [&](Triple triple) {
    if (triple.k > triple.j) first = triple;
    return !first;
  });
  return first;
}

template <int N>
constexpr std::size_t write_sets(CardRow<N> board, Triple* sets) noexcept {
  std::size_t count = 0;
  scan_pairs(board, [&](Triple triple) {
    sets[count] = triple;  // Always stored, sometimes kept: a branch here would be unpredictable.
    count += static_cast<std::size_t>(triple.k > triple.j);
    return true;
  });
  return count;
}

}  // namespace tercet::detail::scalar
