// Counting and listing on one thread. Each kernel checks its input as it goes, and only says
// whether all was well: fail_on_bad_board() then finds the place.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "tercet/batch/detail/lanes.hpp"
#include "tercet/batch/detail/rows.hpp"
#include "tercet/batch/detail/scalar_kernels.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/search.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/support/backend.hpp"
#include "tercet/support/detail/simd.hpp"

namespace tercet::detail {

/// Above these sizes, looking each pair up beats comparing it with every later card.
inline constexpr std::size_t most_cards_counted_in_lanes = 24;
inline constexpr std::size_t most_cards_listed_in_lanes = 16;

/// Calls `visit(b, layout)` for each board, until one is bad.
template <class Visit>
bool for_each_layout(Rows rows, Visit visit) {
  BoardLayout<4> board;
  board.size = rows.size;
  const std::uint8_t* row = rows.indices;
  for (std::size_t b = 0; b < rows.count; ++b, row += rows.size) {
    board.position = {};
    for (std::size_t i = 0; i < rows.size; ++i) {
      const std::uint8_t index = row[i];
      if (index >= Card::deck_size || board.position[index] != 0) return false;
      board.cards[i] = Card::unchecked(index);
      board.position[index] = static_cast<std::uint8_t>(i == 0 ? 1 : i);
    }
    if (rows.size > 0) board.position[row[0]] = 0;  // It was 1 only to catch a repeat.
    visit(b, board);
  }
  return true;
}

}  // namespace tercet::detail

#define TERCET_DETAIL_KERNEL "tercet/batch/detail/count.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"
#define TERCET_DETAIL_KERNEL "tercet/batch/detail/list.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"  // NOLINT(readability-duplicate-include)

namespace tercet::detail {

inline bool count_rows(Backend backend, Rows rows, std::uint16_t* counts,
                       [[maybe_unused]] bool tuned_for_amd = cpu_is_amd()) {
  if (rows.size >= 3 && rows.size <= most_cards_counted_in_lanes)
    TERCET_DETAIL_RETURN_IF_VECTOR(backend, count_in_lanes(rows, counts, tuned_for_amd));
  if (rows.size == 12) return scalar::count_rows<12>(rows, counts);
  if (rows.size == 15) return scalar::count_rows<15>(rows, counts);
  if (backend == Backend::scalar) return scalar::count_rows<0>(rows, counts);
  return for_each_layout(rows, [&](std::size_t b, const BoardLayout<4>& board) {
    counts[b] = static_cast<std::uint16_t>(count_sets_on(backend, board));
  });
}

inline bool list_rows(Backend backend, Rows rows, Listing listing) {
  if (rows.size >= 3 && rows.size <= most_cards_listed_in_lanes)
    TERCET_DETAIL_RETURN_IF_VECTOR(backend, list_in_lanes(rows, listing));
  if (rows.size == 12) return scalar::list_rows<12>(rows, listing);
  if (rows.size == 15) return scalar::list_rows<15>(rows, listing);
  std::size_t found = 0;
  return for_each_layout(rows, [&](std::size_t b, const BoardLayout<4>& board) {
    found += write_sets_on(backend, board, listing.sets + found);
    listing.ends[b] = static_cast<std::uint32_t>(found);
  });
}

}  // namespace tercet::detail
