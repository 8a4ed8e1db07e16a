// What goes into the batch kernels and what comes out, and the errors for bad input.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>

#include "tercet/core/board.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/support/error.hpp"

namespace tercet::detail {

/// `count` boards of `size` card indices, one after another.
struct Rows {
  const std::uint8_t* indices;
  std::size_t count;
  std::size_t size;
};

/// The rows' size: a compile-time constant, unless `Size` is 0.
template <std::size_t Size>
constexpr auto size_of([[maybe_unused]] const Rows& rows) noexcept {
  if constexpr (Size != 0) {
    return std::integral_constant<std::size_t, Size>();
  } else {
    return rows.size;
  }
}

/// Where a listing goes. `ends[b]` is the number of SETs up to and including board b.
struct Listing {
  std::uint32_t* ends;
  Triple* sets;  // With room for most_sets() on every board, and triple_slack.
};

[[noreturn]] inline void fail_batch_index(const std::string& value, std::size_t board,
                                          std::size_t position) {
  fail("board " + std::to_string(board) + ", position " + std::to_string(position) + ": " + value +
       " is not a card index (0 to 80)");
}

/// Throws for the first fault in the rows, if there is one. They are numbered from `first`.
inline void fail_on_bad_board(const Rows& rows, std::size_t first) {
  for (std::size_t b = 0; b < rows.count; ++b) {
    Board board;
    for (std::size_t position = 0; position < rows.size; ++position) {
      const int index = rows.indices[(b * rows.size) + position];
      if (index >= Card::deck_size) fail_batch_index(std::to_string(index), first + b, position);
      if (const auto earlier = board.position_of(Card{index})) {
        fail("board " + std::to_string(first + b) + ": card " + std::to_string(index) + " (code " +
             std::to_string(Card{index}.code()) + ") is repeated, at positions " +
             std::to_string(*earlier) + " and " + std::to_string(position));
      }
      board.push_back(Card{index});
    }
  }
}

}  // namespace tercet::detail
