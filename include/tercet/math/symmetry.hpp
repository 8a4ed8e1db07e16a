// Boards up to symmetry: the affine maps are exactly the shuffles of the deck that keep every SET.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "tercet/core/bitboard.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/math/detail/frame_search.hpp"
#include "tercet/math/detail/relabel_search.hpp"

namespace tercet {

/// Which shuffles of the deck make two boards the same.
enum class Symmetries : std::uint8_t {
  /// All that keep every SET.
  affine,
  /// Those that only reorder the attributes, and the values of each: 31,104 with four attributes.
  relabel,
};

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
BasicBoard<N> canonical_form(const BasicBoard<N>& board, Symmetries group = Symmetries::affine) {
  if (group == Symmetries::affine)
    return BasicBoard<N>(detail::cards_of<N>(detail::class_of(detail::mask_of(board), N).points));
  std::uint8_t cards[BasicCard<N>::deck_size]{};
  for (std::size_t i = 0; i < board.size(); ++i)
    cards[i] = static_cast<std::uint8_t>(board[i].index());
  detail::RelabelSearch<std::size_t{N}>().write_least(
      std::span<const std::uint8_t>(cards, board.size()), cards);
  BasicBoard<N> form;
  for (std::size_t i = 0; i < board.size(); ++i) form.push_back(BasicCard<N>::unchecked(cards[i]));
  return form;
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
bool are_equivalent(const BasicBoard<N>& a, const BasicBoard<N>& b,
                    Symmetries group = Symmetries::affine) {
  return a.size() == b.size() && canonical_form(a, group) == canonical_form(b, group);
}

}  // namespace tercet
