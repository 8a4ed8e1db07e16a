// The search without vector instructions: one look-up for each pair of cards.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/support/detail/tuning.hpp"

namespace tercet::detail::scalar {

template <int N>
constexpr Triple triple_at(const BoardLayout<N>& board, BasicCard<N> first, std::size_t i,
                           std::size_t j) noexcept {
  const auto last = static_cast<std::size_t>(third(first, board.cards[j]).index());
  return {static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(j), board.position[last]};
}

/// Calls `visit(triple)` for each i < j in order, until it returns false. The triple is a SET
/// when k > j.
template <int N, class Visit>
constexpr void scan_pairs(const BoardLayout<N>& board, Visit visit) {
  const std::size_t size = board.size;
  if (N == 4 && size == 12) {  // The usual table, unrolled.
    TERCET_DETAIL_UNROLL
    for (std::size_t i = 0; i < 10; ++i) {
      const BasicCard<N> first = board.cards[i];
      TERCET_DETAIL_UNROLL
      for (std::size_t j = i + 1; j < 11; ++j)
        if (!visit(triple_at(board, first, i, j))) return;
    }
    return;
  }
  for (std::size_t i = 0; i + 2 < size; ++i) {
    const BasicCard<N> first = board.cards[i];
    for (std::size_t j = i + 1; j + 1 < size; ++j)
      if (!visit(triple_at(board, first, i, j))) return;
  }
}

template <int N>
constexpr std::size_t count_sets(const BoardLayout<N>& board) noexcept {
  std::size_t count = 0;
  scan_pairs(board, [&](Triple triple) {
    count += static_cast<std::size_t>(triple.k > triple.j);
    return true;
  });
  return count;
}

template <int N>
constexpr std::optional<Triple> first_set(const BoardLayout<N>& board) noexcept {
  std::optional<Triple> first;
  scan_pairs(board, [&](Triple triple) {
    if (triple.k > triple.j) first = triple;
    return !first;
  });
  return first;
}

template <int N>
constexpr std::size_t write_sets(const BoardLayout<N>& board, Triple* sets) noexcept {
  std::size_t count = 0;
  scan_pairs(board, [&](Triple triple) {
    sets[count] = triple;  // Always stored, sometimes kept: a branch here would be unpredictable.
    count += static_cast<std::size_t>(triple.k > triple.j);
    return true;
  });
  return count;
}

}  // namespace tercet::detail::scalar
