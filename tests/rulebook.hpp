// The slow, obvious search that the fast ones are tested against. It shares no trick with them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "tercet/core/set_list.hpp"

namespace tercet::testing {

/// Each attribute is all the same or all different.
inline bool obeys_rulebook(int a, int b, int c) {
  for (; a + b + c > 0; a /= 3, b /= 3, c /= 3) {
    const bool same = a % 3 == b % 3 && b % 3 == c % 3;
    const bool different = a % 3 != b % 3 && b % 3 != c % 3 && a % 3 != c % 3;
    if (!same && !different) return false;
  }
  return true;
}

template <class AnyBoard>
std::vector<Triple> rulebook_sets(const AnyBoard& board) {
  std::vector<Triple> sets;
  const auto size = static_cast<std::uint8_t>(board.size());
  for (std::uint8_t i = 0; i < size; ++i)
    for (auto j = static_cast<std::uint8_t>(i + 1); j < size; ++j)
      for (auto k = static_cast<std::uint8_t>(j + 1); k < size; ++k)
        if (obeys_rulebook(board[i].index(), board[j].index(), board[k].index()))
          sets.push_back({i, j, k});
  return sets;
}

}  // namespace tercet::testing
