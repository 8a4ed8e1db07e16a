// Where the course of each game goes, for the calls that want more than totals.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace tercet::detail {

/// Arrays with a row for each game. All may be null, or all but `cards_left`.
struct GameLog {
  std::uint8_t* cards_left = nullptr;
  std::uint8_t* largest_table = nullptr;
  std::uint8_t* leftovers = nullptr;
  std::uint8_t* claims = nullptr;
  /// The cards in a row of each, and in one claim.
  std::size_t leftovers_width = 0;
  std::size_t claims_width = 0;
  std::size_t claim_size = 0;

  [[nodiscard]] bool has_cards() const noexcept { return claims != nullptr; }

  [[nodiscard]] std::uint8_t* claim_at(std::size_t row, std::size_t claim) const noexcept {
    return claims + (row * claims_width) + (claim * claim_size);
  }

  /// Forgets the cards of games that are to be played again.
  void clear(std::size_t first, std::size_t count) const noexcept {
    if (!has_cards()) return;
    std::memset(leftovers + (first * leftovers_width), 255, count * leftovers_width);
    std::memset(claims + (first * claims_width), 255, count * claims_width);
  }

  /// `index_at(position)` gives the cards that are left.
  template <class IndexAt>
  void finish(std::size_t row, std::size_t left, std::size_t largest, IndexAt index_at) const {
    if (cards_left != nullptr) cards_left[row] = static_cast<std::uint8_t>(left);
    if (!has_cards()) return;
    largest_table[row] = static_cast<std::uint8_t>(largest);
    for (std::size_t i = 0; i < left; ++i)
      leftovers[(row * leftovers_width) + i] = static_cast<std::uint8_t>(index_at(i));
  }
};

}  // namespace tercet::detail
