// All that the planner knows of a game.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tercet/core/card.hpp"

namespace tercet::detail::planner {

/// Card indices.
struct Row {
  std::uint8_t at[Card::deck_size]{};
  std::size_t size = 0;

  void push_back(int index) noexcept { at[size++] = static_cast<std::uint8_t>(index); }
  [[nodiscard]] const std::uint8_t* begin() const noexcept { return at; }
  [[nodiscard]] const std::uint8_t* end() const noexcept { return at + size; }
};

/// The indices of a SET's cards.
struct Set {
  std::uint8_t cards[3];
};

/// Both rows are in order of index.
struct Position {
  Row table = {};
  Row unseen = {};
  /// What the table is filled up to.
  std::size_t table_size = 0;

  [[nodiscard]] std::size_t cards_left() const noexcept { return table.size + unseen.size; }
};

inline std::uint8_t third_of(std::uint8_t a, std::uint8_t b) noexcept {
  return static_cast<std::uint8_t>(third(Card::unchecked(a), Card::unchecked(b)).index());
}

/// How many cards fill a table of `shown` cards up again.
constexpr std::size_t refill(std::size_t shown, std::size_t size, std::size_t unseen) noexcept {
  const std::size_t gaps = shown < size ? size - shown : 0;
  return gaps < unseen ? gaps : unseen;
}

/// How many cards come when the table has no SET.
constexpr std::size_t extra_deal(std::size_t unseen) noexcept { return unseen < 3 ? unseen : 3; }

}  // namespace tercet::detail::planner
