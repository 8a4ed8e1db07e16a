// The SETs of one board. At run time the 81-card deck uses the default backend, or the one given.
#pragma once

#include <cstddef>
#include <optional>
#include <type_traits>
#include <utility>

#include "tercet/core/bitboard.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/detail/scalar_search.hpp"
#include "tercet/core/detail/vector_search.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/support/backend.hpp"
#include "tercet/support/detail/simd.hpp"

namespace tercet {
namespace detail {

constexpr Backend backend_of(std::optional<Backend> backend) {
  if (std::is_constant_evaluated()) return Backend::scalar;
  return backend ? checked(*backend) : default_backend();
}

template <int N>
constexpr std::size_t count_sets_on([[maybe_unused]] Backend backend, const BoardLayout<N>& board) {
  if constexpr (N == 4) TERCET_DETAIL_RETURN_IF_VECTOR(backend, count_sets(board));
  return scalar::count_sets(board);
}

template <int N>
constexpr std::size_t write_sets_on([[maybe_unused]] Backend backend, const BoardLayout<N>& board,
                                    Triple* sets) {
  if constexpr (N == 4) TERCET_DETAIL_RETURN_IF_VECTOR(backend, write_sets(board, sets));
  return scalar::write_sets(board, sets);
}

}  // namespace detail

template <int N>
constexpr std::size_t count_sets(const BasicBoard<N>& board,
                                 std::optional<Backend> backend = std::nullopt) {
  return detail::count_sets_on(detail::backend_of(backend), board._layout());
}

/// The SET with the lexicographically first positions.
template <int N>
constexpr std::optional<Triple> first_set(const BasicBoard<N>& board,
                                          std::optional<Backend> backend = std::nullopt) {
  [[maybe_unused]] const Backend chosen = detail::backend_of(backend);
  if constexpr (N == 4) TERCET_DETAIL_RETURN_IF_VECTOR(chosen, first_set(board._layout()));
  return detail::scalar::first_set(board._layout());
}

template <int N>
constexpr bool has_set(const BasicBoard<N>& board, std::optional<Backend> backend = std::nullopt) {
  return first_set(board, backend).has_value();
}

/// Every SET, in lexicographic order of positions.
template <int N>
constexpr BasicSetList<N> find_sets(const BasicBoard<N>& board,
                                    std::optional<Backend> backend = std::nullopt) {
  const Backend chosen = detail::backend_of(backend);
  return {std::in_place,
          [&](Triple* sets) { return detail::write_sets_on(chosen, board._layout(), sets); }};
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
