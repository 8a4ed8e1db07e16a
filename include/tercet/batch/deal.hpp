// Many random boards at once.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>

#include "tercet/batch/detail/chunks.hpp"
#include "tercet/batch/detail/lane_random.hpp"
#include "tercet/core/deal.hpp"
#include "tercet/support/detail/simd.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/execution.hpp"
#include "tercet/support/random.hpp"

#define TERCET_DETAIL_KERNEL "tercet/batch/detail/deal.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"

namespace tercet {
namespace detail {

inline void deal_rows(Backend backend, std::uint8_t* boards, std::size_t count, std::size_t size,
                      std::uint64_t seed, std::uint64_t start) {
  TERCET_DETAIL_RETURN_IF_VECTOR(backend, deal_in_lanes(boards, count, size, seed, start));
  constexpr auto in_order = counting_bytes<Card::deck_size>();
  for (std::size_t b = 0; b < count; ++b) {
    auto deck = in_order;
    Random(seed, start + b).shuffle(deck, size);
    std::copy_n(deck.begin(), size, boards + (b * size));
  }
}

}  // namespace detail

/// Fills `boards` with card indices: board b is deal_board(size, seed, start + b).
inline void deal(std::span<std::uint8_t> boards, std::size_t size, std::uint64_t seed,
                 std::uint64_t start = 0, const Execution& execution = {}) {
  detail::check_board_size(size);
  const std::size_t count = size == 0 ? 0 : boards.size() / size;
  if (count * size != boards.size()) {
    detail::fail("room for " + std::to_string(boards.size()) + " cards is not a whole number of " +
                 std::to_string(size) + "-card boards");
  }
  if (count > 0 && count - 1 > UINT64_MAX - start)
    detail::fail("start is " + std::to_string(start) + ", and board numbers end at 2^64 - 1");
  const Backend backend = detail::backend_of(execution);
  detail::for_each_chunk<char>(count, size, execution, [&](detail::Chunk chunk, char /*unused*/) {
    detail::deal_rows(backend, boards.data() + (chunk.first * size), chunk.count, size, seed,
                      start + chunk.first);
  });
}

}  // namespace tercet
