// The SETs of one board: a Board, or any range of distinct cards. At run time, decks of up to five
// attributes use the default backend, or the one given.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <type_traits>

#include "tercet/core/bitboard.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/detail/misuse.hpp"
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

/// A smaller deck is the first of the 81 cards, whose kernels search it.
struct StandardCopy {
  Card cards[32];
  std::size_t size;

  template <int N>
  constexpr explicit StandardCopy(CardRow<N> board) noexcept : size(board.size) {
    for (std::size_t i = 0; i < size; ++i) cards[i] = Card::unchecked(board.cards[i].index());
  }
  [[nodiscard]] constexpr CardRow<4> row() const noexcept { return {cards, size}; }
};

template <int N>
const std::uint8_t* bytes_of(CardRow<N> board) noexcept {
  return reinterpret_cast<const std::uint8_t*>(board.cards);
}

template <int N>
constexpr std::size_t count_sets_on([[maybe_unused]] Backend backend, CardRow<N> board) {
  if constexpr (N < 4) TERCET_DETAIL_RETURN_IF_MAIN(backend, count_sets(StandardCopy(board).row()));
  if constexpr (N == 4) TERCET_DETAIL_RETURN_IF_MAIN(backend, count_sets(board));
  if constexpr (N == 5) {
    TERCET_DETAIL_RETURN_IF_MAIN(
        backend, search_fives(bytes_of(board), board.size, static_cast<Triple*>(nullptr)));
  }
  return scalar::count_sets(board);
}

template <int N>
constexpr std::size_t write_sets_on([[maybe_unused]] Backend backend, CardRow<N> board,
                                    BasicTriple<N>* sets) {
  if constexpr (N < 4)
    TERCET_DETAIL_RETURN_IF_MAIN(backend, write_sets(StandardCopy(board).row(), sets));
  if constexpr (N == 4) TERCET_DETAIL_RETURN_IF_MAIN(backend, write_sets(board, sets));
  if constexpr (N == 5)
    TERCET_DETAIL_RETURN_IF_MAIN(backend, search_fives(bytes_of(board), board.size, sets));
  return scalar::write_sets(board, sets);
}

/// A large board, for its deck, has a SET so early that scalar code is as quick.
template <int N>
constexpr std::optional<BasicTriple<N>> first_set_on([[maybe_unused]] Backend backend,
                                                     CardRow<N> board) {
  if constexpr (N == 4) {
    if (board.size <= 12) TERCET_DETAIL_RETURN_IF_MAIN(backend, first_set(board));
  } else if constexpr (N == 5) {
    if (board.size <= 22)
      TERCET_DETAIL_RETURN_IF_MAIN(backend, first_of_fives(bytes_of(board), board.size));
  }
  return scalar::first_set(board);
}

/// Cards whose deck is known only at run time, as a Game's, are taken for SET's own.
template <class Value>
inline constexpr int attributes_of = 4;
template <int N>
inline constexpr int attributes_of<BasicCard<N>> = N;

template <class Cards>
using BoardOf = BasicBoard<attributes_of<std::ranges::range_value_t<Cards>>>;

template <class Cards>
concept LooseCards = std::ranges::input_range<Cards> &&
                     !std::derived_from<std::remove_cvref_t<Cards>, BoardOf<Cards>> &&
                     std::constructible_from<BoardOf<Cards>, Cards&>;

template <class... None>
constexpr void refuse_board() {
  static_assert(misused<None...>,
                "a board is a Board or a range of cards; an index becomes one with Card{index}");
}

}  // namespace detail

template <int N>
constexpr std::size_t count_sets(const BasicBoard<N>& board,
                                 std::optional<Backend> backend = std::nullopt) {
  return detail::count_sets_on(detail::backend_of(backend), detail::row_of(board));
}

/// The SET with the lexicographically first positions.
template <int N>
constexpr std::optional<BasicTriple<N>> first_set(const BasicBoard<N>& board,
                                                  std::optional<Backend> backend = std::nullopt) {
  return detail::first_set_on(detail::backend_of(backend), detail::row_of(board));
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
  return detail::SetListAccess::written<N>(board.size(), [&](BasicTriple<N>* sets) {
    return detail::write_sets_on(chosen, detail::row_of(board), sets);
  });
}

/// The cards off the board that would make a SET with two cards on it.
template <int N>
constexpr BasicBitboard<N> completing_cards(const BasicBoard<N>& board) noexcept {
  BasicBitboard<N> thirds;
  for (auto a = board.begin(); a != board.end(); ++a)
    for (auto b = board.begin(); b != a; ++b) thirds.insert(third(*a, *b));
  return thirds - board.bitboard();
}

// Each also takes any range of cards, which it checks by making a board of them. Anything else
// gets a short error.
#define TERCET_DETAIL_FOR_RANGES(search)                            \
  template <detail::LooseCards Cards = std::initializer_list<Card>, \
            std::convertible_to<std::optional<Backend>>... Choice>  \
  constexpr auto search(Cards&& cards, Choice... backend) {         \
    return search(detail::BoardOf<Cards>(cards), backend...);       \
  }                                                                 \
  template <class... None>                                          \
  constexpr auto search(detail::Anything /*not_cards*/) {           \
    detail::refuse_board<None...>();                                \
    return search(Board(), None()...);                              \
  }
TERCET_DETAIL_FOR_RANGES(count_sets)
TERCET_DETAIL_FOR_RANGES(first_set)
TERCET_DETAIL_FOR_RANGES(has_set)
TERCET_DETAIL_FOR_RANGES(find_sets)
TERCET_DETAIL_FOR_RANGES(completing_cards)
#undef TERCET_DETAIL_FOR_RANGES

}  // namespace tercet
