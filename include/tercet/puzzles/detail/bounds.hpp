// What is proved about the number of SETs among so many cards.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include "tercet/core/card.hpp"

namespace tercet::detail::puzzles {

/// A limit on the number of SETs, and why it holds.
struct Bound {
  int sets;
  std::string_view proof;
};

/// The SETs among `size` cards plus those among the rest of the deck: the same for every board.
/// Count the SETs that meet the board, by its cards and by its pairs.
constexpr int sets_on_both_sides(int size, int deck_size) noexcept {
  return (deck_size * (deck_size - 1) / 6) - (size * (deck_size - 1) / 2) + (size * (size - 1) / 2);
}

constexpr Bound most_sets_directly(int size, int deck_size) {
  // By size. They hold up to 12 cards in the full deck, and throughout in a deck of 27.
  constexpr std::array proved{0,  0,  0,  1,  1,  2,  3,  5,  8,  12, 12, 13, 14,  16,
                              19, 23, 26, 30, 36, 41, 47, 54, 62, 71, 81, 92, 104, 117};
  const int known = std::min(size, deck_size == Card::deck_size ? 12 : 27);
  int sets = proved.at(static_cast<std::size_t>(known));
  if (size < 3) return {0, "a SET takes three cards"};
  if (size == known) return {sets, "Stevens and Wilson, arXiv:2501.12565"};
  // Leaving out each card in turn counts every SET n - 3 times.
  for (int n = known + 1; n <= size; ++n)
    sets = std::min(sets * n / (n - 3), n * ((n - 1) / 2) / 3);
  return {sets, "by counting, from Stevens and Wilson's 14 in 12 cards"};
}

constexpr Bound fewest_sets_directly(int size, int deck_size) {
  const bool full = deck_size == Card::deck_size;
  const int largest_cap = full ? 20 : 9;
  int sets = 0;
  // Taking a card from a SET leaves fewer SETs; and the same average as above.
  for (int n = largest_cap + 1; n <= size; ++n)
    sets = std::max(sets + 1, ((sets * n) + n - 4) / (n - 3));
  return {sets, full ? "no more than 20 cards are free of SETs: Pellegrino, 1970"
                     : "no more than 9 such cards are free of SETs: Bose, 1947"};
}

inline constexpr std::string_view by_complement = "by counting the SETs of the cards left out";

constexpr Bound most_sets(int size, int deck_size) {
  const Bound direct = most_sets_directly(size, deck_size);
  if (size <= 12) return direct;  // Some board has so many, and the other bound is slow to count.
  const int other =
      sets_on_both_sides(size, deck_size) - fewest_sets_directly(deck_size - size, deck_size).sets;
  return other < direct.sets ? Bound{other, by_complement} : direct;
}

constexpr Bound fewest_sets(int size, int deck_size) {
  const Bound direct = fewest_sets_directly(size, deck_size);
  if (direct.sets == 0) return direct;  // Likewise.
  const int other =
      sets_on_both_sides(size, deck_size) - most_sets_directly(deck_size - size, deck_size).sets;
  return other > direct.sets ? Bound{other, by_complement} : direct;
}

}  // namespace tercet::detail::puzzles
