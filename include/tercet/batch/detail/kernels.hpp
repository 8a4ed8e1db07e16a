// Counting and listing on one thread. Each kernel checks its input as it goes, and only says
// whether all was well: fail_on_bad_board() then finds the place.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <type_traits>

#include "tercet/batch/detail/by_size.hpp"
#include "tercet/batch/detail/lanes.hpp"
#include "tercet/batch/detail/pair_plan.hpp"
#include "tercet/batch/detail/rows.hpp"
#include "tercet/batch/detail/scalar_kernels.hpp"
#include "tercet/batch/detail/segments.hpp"
#include "tercet/batch/detail/triads.hpp"
#include "tercet/core/bitboard.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/detail/scalar_search.hpp"
#include "tercet/core/detail/vector_search.hpp"
#include "tercet/core/search.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/support/backend.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/simd/all_backends.hpp"

namespace tercet::detail {

/// Comparing cards grows with the cube of the size.
inline constexpr std::size_t most_cards_counted_by_pairs = 16;
inline constexpr std::size_t most_cards_listed_in_lanes = 32;

/// For up to 16 indices, which are known to be good.
template <class = Lazy>
void write_sets_alone(Backend backend, const std::uint8_t* indices, std::size_t size,
                      Triple* sets) noexcept {
  Card cards[32];
  std::memcpy(static_cast<void*>(cards), indices, 16);
  write_sets_on(backend, CardRow<4>{cards, size}, sets);
}

}  // namespace tercet::detail

// NOLINTBEGIN(readability-duplicate-include)
#define TERCET_DETAIL_KERNEL "tercet/core/detail/list_one.inl"
#include "tercet/support/detail/simd/for_other_backends.inl"
#define TERCET_DETAIL_KERNEL "tercet/batch/detail/count.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"
#define TERCET_DETAIL_KERNEL "tercet/batch/detail/list.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"
#define TERCET_DETAIL_KERNEL "tercet/batch/detail/first.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"
#define TERCET_DETAIL_KERNEL "tercet/batch/detail/count_by_triads.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"
// NOLINTEND(readability-duplicate-include)

namespace tercet::detail {

/// Calls `visit(b, board)` for each board, until one is bad.
template <int N, class Visit>
bool for_each_row(BasicRows<CardIndex<N>> rows, Visit visit) {
  CardRoom<N> room;
  for (std::size_t b = 0; b < rows.count; ++b) {
    const CardIndex<N>* row = rows.row(b);
    const std::size_t size = rows.size_of_row(b);
    BasicBitboard<N> members;
    for (std::size_t i = 0; i < size; ++i) {
      if (row[i] >= BasicCard<N>::deck_size) return false;
      members.insert(room.at[i] = BasicCard<N>::unchecked(row[i]));
    }
    if (members.size() != size) return false;
    visit(b, CardRow<N>{room.at, size});
  }
  return true;
}

template <class = Lazy>
bool count_rows(Backend backend, Rows rows, std::uint16_t* counts,
                [[maybe_unused]] bool tuned_for_amd = cpu_is_amd()) {
  constexpr std::size_t fewest_boards_in_lanes = 6;
  if (rows.sizes == nullptr && rows.size > 0 && rows.count >= fewest_boards_in_lanes) {
    if (rows.size <= most_cards_counted_by_pairs)
      TERCET_DETAIL_RETURN_IF_VECTOR(backend, count_in_lanes(rows, counts, tuned_for_amd));
    TERCET_DETAIL_RETURN_IF_VECTOR(backend, count_by_triads(rows, counts));
    if (rows.size == 9) return scalar::count_rows<9>(rows, counts);
    if (rows.size == 12) return scalar::count_rows<12>(rows, counts);
    if (rows.size == 15) return scalar::count_rows<15>(rows, counts);
  }
  if (backend == Backend::scalar) return scalar::count_rows<0>(rows, counts);
  return for_each_row<4>(rows, [&](std::size_t b, CardRow<4> board) {
    counts[b] = static_cast<std::uint16_t>(count_sets_on(backend, board));
  });
}

template <int N>
std::size_t write_sets_of_row(Backend backend, CardRow<N> board, BasicTriple<N>* sets) {
  if constexpr (N == 4) {
    if (board.size > most_cards_listed_in_lanes)
      TERCET_DETAIL_RETURN_IF_VECTOR(backend, write_by_rows(board, sets));
  }
  return write_sets_on(backend, board, sets);
}

template <int N>
bool list_each(Backend backend, BasicRows<CardIndex<N>> rows,
               BasicListing<BasicTriple<N>> listing) {
  std::size_t found = 0;
  return for_each_row<N>(rows, [&](std::size_t b, CardRow<N> board) {
    found += write_sets_of_row(backend, board, listing.sets + found);
    listing.ends[b] = listing.sets_before + static_cast<std::int64_t>(found);
  });
}

/// Boards of a smaller deck `are_dense`: they have three times the SETs, or more.
template <class = Lazy>
bool list_rows(Backend backend, Rows rows, Listing listing,
               [[maybe_unused]] bool are_dense = false) {
  return list_by_size(rows, listing, [=](Rows boards, Listing found) {
    if (boards.size > 0 && boards.size <= most_cards_listed_in_lanes && boards.count >= 4)
      TERCET_DETAIL_RETURN_IF_VECTOR(backend, list_in_lanes(backend, boards, found, are_dense));
    if (backend == Backend::scalar) {
      if (boards.size == 9) return scalar::list_rows<9>(boards, found);
      if (boards.size == 12) return scalar::list_rows<12>(boards, found);
      if (boards.size == 15) return scalar::list_rows<15>(boards, found);
    }
    return list_each<4>(backend, boards, found);
  });
}

/// What first_rows() writes for a board with no SET.
inline constexpr Triple no_set{255, 255, 255};

template <int N>
bool first_each(Backend backend, BasicRows<CardIndex<N>> rows, BasicTriple<N>* firsts) {
  constexpr auto none = static_cast<CardIndex<N>>(-1);
  return for_each_row<N>(rows, [&](std::size_t b, CardRow<N> board) {
    firsts[b] = first_set_on(backend, board).value_or(BasicTriple<N>{none, none, none});
  });
}

template <class = Lazy>
bool first_rows(Backend backend, Rows rows, Triple* firsts) {
  return first_by_size(rows, firsts, [=](Rows boards, Triple* found) {
    if (boards.size >= 3 && boards.count >= 4)
      TERCET_DETAIL_RETURN_IF_VECTOR(backend, first_in_lanes(boards, found));
    return first_each<4>(backend, boards, found);
  });
}

}  // namespace tercet::detail
