// The slow, obvious search that the fast ones are tested against. It shares no trick with them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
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
auto rulebook_sets(const AnyBoard& board) {
  constexpr int attributes = std::is_same_v<decltype(board[0]), BasicCard<6>> ? 6 : 5;
  using Position = CardIndex<attributes>;
  std::vector<BasicTriple<attributes>> sets;
  const auto size = static_cast<Position>(board.size());
  for (Position i = 0; i < size; ++i)
    for (auto j = static_cast<Position>(i + 1); j < size; ++j)
      for (auto k = static_cast<Position>(j + 1); k < size; ++k)
        if (obeys_rulebook(board[i].index(), board[j].index(), board[k].index()))
          sets.push_back({i, j, k});
  return sets;
}

}  // namespace tercet::testing
