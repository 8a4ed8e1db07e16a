// Many random boards at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "tercet/batch/detail/chunks.hpp"
#include "tercet/batch/detail/deal_rows.hpp"
#include "tercet/core/deal.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/execution.hpp"

namespace tercet {

/// Fills `boards` with card indices: board b is deal_board(size, seed, start + b).
inline void deal(std::span<std::uint8_t> boards, std::size_t size, std::uint64_t seed,
                 std::uint64_t start = 0, const Execution& execution = {}) {
  detail::check_board_size(size);
  const std::size_t count = size == 0 ? 0 : boards.size() / size;
  if (count * size != boards.size()) {
    detail::fail(ErrorKind::bad_size,
                 detail::worded("room for {} cards is not a whole number of {}-card boards",
                                boards.size(), size));
  }
  if (count > 0 && count - 1 > UINT64_MAX - start)
    detail::fail(detail::worded("start is {}, and board numbers end at 2^64 - 1", start));
  const Backend backend = detail::backend_of(execution);
  detail::for_each_chunk<char>(count, size, execution, [&](detail::Chunk chunk, char /*unused*/) {
    detail::deal_rows(backend, boards.data() + (chunk.first * size), chunk.count, size, seed,
                      start + chunk.first);
  });
}

}  // namespace tercet
