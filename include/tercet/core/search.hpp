// The SETs of one board.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "tercet/core/bitboard.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/scalar_search.hpp"
#include "tercet/core/set_list.hpp"

namespace tercet {

template <int N>
constexpr std::size_t count_sets(const BasicBoard<N>& board) {
  return detail::scalar::count_sets(board._layout());
}

/// The SET with the lexicographically first positions.
template <int N>
constexpr std::optional<Triple> first_set(const BasicBoard<N>& board) {
  return detail::scalar::first_set(board._layout());
}

template <int N>
constexpr bool has_set(const BasicBoard<N>& board) {
  return first_set(board).has_value();
}

/// Every SET, in lexicographic order of positions.
template <int N>
constexpr BasicSetList<N> find_sets(const BasicBoard<N>& board) {
  return {std::in_place,
          [&](Triple* sets) { return detail::scalar::write_sets(board._layout(), sets); }};
}

/// The cards off the board that would make a SET with two cards on it.
template <int N>
constexpr BasicBitboard<N> completing_cards(const BasicBoard<N>& board) noexcept {
  BasicBitboard<N> thirds;
  for (auto a = board.begin(); a != board.end(); ++a)
    for (auto b = board.begin(); b != a; ++b) thirds.insert(third(*a, *b));
  return thirds - board.bitboard();
}

}  // namespace tercet
