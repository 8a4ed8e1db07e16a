// Boards up to symmetry: the affine maps are exactly the shuffles of the deck that keep every SET.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tercet/core/bitboard.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/math/detail/frame_search.hpp"

namespace tercet {
namespace detail {

template <int N>
constexpr PointMask mask_of(const BasicBoard<N>& board) noexcept {
  PointMask points;
  for (const BasicCard<N> card : board) points.insert(static_cast<std::size_t>(card.index()));
  return points;
}

template <int N>
constexpr BasicBitboard<N> cards_of(PointMask points) noexcept {
  BasicBitboard<N> cards;
  points.for_each([&](std::uint8_t point) { cards.insert(BasicCard<N>::unchecked(point)); });
  return cards;
}

}  // namespace detail

/// How many symmetries the deck has: 1,965,150,720 with four attributes.
template <int Attributes = 4>
  requires(Attributes >= 1 && Attributes <= 4)
constexpr std::uint64_t affine_group_order() noexcept {
  return detail::maps_fixing_flat(0, Attributes);
}

/// The one board that stands for all boards equivalent to this one, in order of index.
template <int N>
  requires(N <= 4)
BasicBoard<N> canonical_form(const BasicBoard<N>& board) {
  return BasicBoard<N>(detail::cards_of<N>(detail::class_of(detail::mask_of(board), N).points));
}

/// How many symmetries of the deck take the board to itself.
template <int N>
  requires(N <= 4)
std::uint64_t count_symmetries(const BasicBoard<N>& board) {
  return detail::class_of(detail::mask_of(board), N).symmetries;
}

/// Whether a symmetry of the deck takes one board to the other. The order of cards plays no part.
template <int N>
  requires(N <= 4)
bool are_equivalent(const BasicBoard<N>& a, const BasicBoard<N>& b) {
  return a.size() == b.size() && canonical_form(a) == canonical_form(b);
}

}  // namespace tercet
