// Decks, in order and shuffled.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/random.hpp"

namespace tercet {

/// Every card, in order of index.
template <int Attributes = 4>
constexpr std::array<BasicCard<Attributes>, BasicCard<Attributes>::deck_size> full_deck() noexcept {
  std::array<BasicCard<Attributes>, BasicCard<Attributes>::deck_size> deck{};
  for (std::size_t i = 0; i < deck.size(); ++i) deck[i] = BasicCard<Attributes>::unchecked(i);
  return deck;
}

/// The deck of game number `game` under `seed`.
template <int Attributes = 4>
constexpr auto shuffled_deck(std::uint64_t seed, std::uint64_t game = 0) {
  auto deck = full_deck<Attributes>();
  Random(seed, game).shuffle(deck);
  return deck;
}

namespace detail {

constexpr void check_board_size(std::size_t size, std::size_t deck_size = Card::deck_size) {
  if (size > deck_size)
    fail(ErrorKind::bad_size, worded("a board holds 0 to {} cards, not {}", deck_size, size));
}

}  // namespace detail

/// The first `size` cards of shuffled_deck(seed, game).
template <int Attributes = 4>
constexpr BasicBoard<Attributes> deal_board(std::size_t size, std::uint64_t seed,
                                            std::uint64_t game = 0) {
  auto deck = full_deck<Attributes>();
  detail::check_board_size(size, deck.size());
  Random(seed, game).shuffle(deck, size);
  return BasicBoard<Attributes>(std::span(deck).first(size));
}

}  // namespace tercet
