// Boards with exactly so many SETs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/puzzles/detail/bounds.hpp"
#include "tercet/puzzles/detail/search.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/random.hpp"

namespace tercet {

/// It is proved that no board fits the request.
class ImpossiblePuzzle : public Error {
 public:
  using Error::Error;
};

/// The search gave up. A board that fits may still exist.
class PuzzleNotFound : public Error {
 public:
  using Error::Error;
};

namespace detail::puzzles {

inline std::string describe(std::size_t size, std::size_t sets, std::optional<Attribute> constant) {
  return counted(size, "card") + (constant ? " of one " + std::string(name_of(*constant)) : "") +
         " with " + counted(sets, "SET");
}

inline void check_possible(std::size_t size, std::size_t sets, int deck_size,
                           std::optional<Attribute> constant = std::nullopt) {
  const auto refuse = [&](const std::string& reason) {
    fail<ImpossiblePuzzle>(ErrorKind::impossible, worded("a board of {} is impossible: {}",
                                                         describe(size, sets, constant), reason));
  };
  if (size > static_cast<std::size_t>(deck_size))
    refuse(worded("there are only {} such cards", deck_size));
  const Bound most = most_sets(static_cast<int>(size), deck_size);
  const Bound fewest = fewest_sets(static_cast<int>(size), deck_size);
  if (sets > static_cast<std::size_t>(most.sets))
    refuse(worded("it has at most {} ({})", most.sets, most.proof));
  if (sets < static_cast<std::size_t>(fewest.sets))
    refuse(worded("it has at least {} ({})", fewest.sets, fewest.proof));
}

/// Spreads the three digits of one of the first 27 cards around a fourth.
constexpr Card with_digit(Card card, Attribute attribute, int digit) {
  const int place = power_of_three(Card::attributes - 1 - static_cast<int>(attribute));
  return Card{(((card.index() / place * 3) + digit) * place) + (card.index() % place)};
}

}  // namespace detail::puzzles

/// A board of `size` cards with exactly `sets` SETs. With `constant`, all its cards agree in that
/// attribute. Throws ImpossiblePuzzle or PuzzleNotFound; the search ends within about a second.
inline Board puzzle(std::size_t size, std::size_t sets, std::uint64_t seed,
                    std::optional<Attribute> constant = std::nullopt) {
  namespace puzzles = detail::puzzles;
  if (constant == Attribute::background) detail::fail("this deck has no background");
  const std::size_t deck_size = constant ? Card::deck_size / 3 : Card::deck_size;
  puzzles::check_possible(size, sets, static_cast<int>(deck_size), constant);

  // The SETs of the cards left out fix those of the board, so search on the smaller side.
  const bool by_rest = 2 * size > deck_size;
  const int both = puzzles::sets_on_both_sides(static_cast<int>(size), static_cast<int>(deck_size));
  Random random(seed, 0, Stream::puzzle);
  puzzles::Search search(by_rest ? deck_size - size : size, deck_size, random);
  if (!search.reach(by_rest ? both - static_cast<int>(sets) : static_cast<int>(sets))) {
    detail::fail<PuzzleNotFound>(ErrorKind::not_found,
                                 "gave up the search for a board of " +
                                     puzzles::describe(size, sets, constant) +
                                     "; there may be none, or another seed may find one");
  }

  const std::span<Card> cards = by_rest ? search.rest() : search.board();
  random.shuffle(cards);
  if (constant) {
    const auto digit = static_cast<int>(random.below(3));
    for (Card& card : cards) card = puzzles::with_digit(card, *constant, digit);
  }
  return Board(cards);
}

}  // namespace tercet
