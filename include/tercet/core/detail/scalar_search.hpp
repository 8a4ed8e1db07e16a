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
  /// Numbers in the guise of cards, so that they start as cheaply as a board does.
  CardRoom<N> by_index = blank_room<N>();

  constexpr explicit Positions(CardRow<N> row) noexcept {
    for (std::size_t i = 1; i < row.size; ++i)
      by_index.at[row.cards[i].index()] = BasicCard<N>::unchecked(i);
  }
  constexpr CardIndex<N> operator[](BasicCard<N> card) const noexcept {
    return static_cast<CardIndex<N>>(by_index.at[card.index()].index());
  }
};

/// The third card of two positions. A large deck's cards are first split into two of the 81.
template <int N>
struct Thirds {
  const BasicCard<N>* cards;

  constexpr explicit Thirds(CardRow<N> row) noexcept : cards(row.cards) {}
  constexpr BasicCard<N> operator()(std::size_t i, std::size_t j) const noexcept {
    return third(cards[i], cards[j]);
  }
};
template <int N>
  requires(N > 4)
struct Thirds<N> {
  std::uint8_t halves[BasicCard<N>::deck_size][2];

  constexpr explicit Thirds(CardRow<N> row) noexcept {
    for (std::size_t i = 0; i < row.size; ++i) {
      halves[i][0] = static_cast<std::uint8_t>(row.cards[i].index() / 81);
      halves[i][1] = static_cast<std::uint8_t>(row.cards[i].index() % 81);
    }
  }
  constexpr BasicCard<N> operator()(std::size_t i, std::size_t j) const noexcept {
    return BasicCard<N>::unchecked((81 * third_table.of[halves[i][0]][halves[j][0]]) +
                                   third_table.of[halves[i][1]][halves[j][1]]);
  }
};

}  // namespace tercet::detail

namespace tercet::detail::scalar {

/// Calls `visit(triple)` for each i < j in order, until it returns false. The triple is a SET
/// when k > j.
template <int N, class Visit>
constexpr void scan_pairs(CardRow<N> board, Visit visit) {
  const Positions<N> position(board);
  const Thirds<N> third_of(board);
  const auto visit_pair = [&](std::size_t i, std::size_t j) {
    return visit(BasicTriple<N>{static_cast<CardIndex<N>>(i), static_cast<CardIndex<N>>(j),
                                position[third_of(i, j)]});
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
  scan_pairs(board, [&](BasicTriple<N> triple) {
    count += static_cast<std::size_t>(triple.k > triple.j);
    return true;
  });
  return count;
}

template <int N>
constexpr std::optional<BasicTriple<N>> first_set(CardRow<N> board) noexcept {
  std::optional<BasicTriple<N>> first;
  scan_pairs(board, [&](BasicTriple<N> triple) {
    if (triple.k > triple.j) first = triple;
    return !first;
  });
  return first;
}

/// Not inlined, which leaves the registers to a caller that takes the vector path.
template <int N>
TERCET_DETAIL_NOINLINE constexpr std::size_t write_sets(CardRow<N> board,
                                                        BasicTriple<N>* sets) noexcept {
  std::size_t count = 0;
  scan_pairs(board, [&](BasicTriple<N> triple) {
    sets[count] = triple;  // Always stored, sometimes kept: a branch here would be unpredictable.
    count += static_cast<std::size_t>(triple.k > triple.j);
    return true;
  });
  return count;
}

}  // namespace tercet::detail::scalar
