// The exact number of boards with 0, 1, 2, ... SETs.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/math/classes.hpp"
#include "tercet/math/detail/frame_search.hpp"
#include "tercet/math/detail/pile_census.hpp"
#include "tercet/math/detail/pile_walk.hpp"
#include "tercet/math/exact_count.hpp"
#include "tercet/math/symmetry.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/execution.hpp"

namespace tercet {

/// census() takes boards with at most this many cards, or that lack at most this many.
inline constexpr int max_census_cards = 27;

template <int Attributes>
struct BasicCensus {
  /// boards[s] boards hold exactly s SETs. The last entry is not 0.
  std::vector<ExactCount> boards;
  /// A board with most_sets() SETs.
  BasicBoard<Attributes> richest_board;

  [[nodiscard]] std::size_t most_sets() const noexcept { return boards.size() - 1; }

  [[nodiscard]] ExactCount total() const {
    ExactCount sum;
    for (const ExactCount& count : boards) sum += count;
    return sum;
  }

  /// That a fresh deal holds exactly that many SETs.
  [[nodiscard]] Fraction probability(std::size_t sets) const {
    Fraction share{.numerator = sets < boards.size() ? boards[sets] : 0U, .denominator = total()};
    // The total is a binomial coefficient, so it has no prime factor above the size of the deck.
    for (std::uint32_t factor = 2; factor <= BasicCard<Attributes>::deck_size; ++factor) {
      while (share.denominator > 1 && share.numerator % factor == 0 &&
             share.denominator % factor == 0) {
        share.numerator /= factor;
        share.denominator /= factor;
      }
    }
    return share;
  }
};

using Census = BasicCensus<4>;

namespace detail {

/// Whether the counts give the number of SETs, and of pairs of SETs, that all boards must hold.
template <class = Lazy>
bool has_exact_moments(const std::vector<ExactCount>& boards, int cards, int attributes) {
  const int deck = power_of_three(attributes);
  const auto lines = static_cast<std::uint32_t>(deck * (deck - 1) / 6);
  const auto crossing = static_cast<std::uint32_t>(3 * ((deck / 2) - 1));
  const auto holding = [&](int chosen) { return binomial(deck - chosen, cards - chosen) * lines; };
  ExactCount sets;
  ExactCount pairs;
  for (std::uint32_t s = 1; s < boards.size(); ++s) {
    sets += boards[s] * s;
    pairs += boards[s] * s * (s - 1);
  }
  return sets == holding(3) &&
         pairs == (holding(5) * crossing) + (holding(6) * (lines - 1 - crossing));
}

template <class L = Lazy>
std::pair<std::vector<ExactCount>, PointMask> census(int cards, int attributes,
                                                     const Execution& execution) {
  check_deck_and_size(cards, attributes);
  const int deck = power_of_three(attributes);
  const int counted = std::min(cards, deck - cards);
  if (counted > max_census_cards) {
    fail(ErrorKind::too_large,
         worded("a census of {} cards would take too long; give 0 to {} cards, or {} to {}", cards,
                max_census_cards, deck - max_census_cards, deck));
  }
  const PileCensus<L> piles(counted, attributes, execution);
  std::vector<ExactCount> boards{binomial(deck, counted)};
  for (std::size_t sets = 1; sets < SetTally::limit; ++sets) {
    boards.push_back(piles.boards_with(sets));
    boards.front() -= boards.back();
  }
  const auto set_free_board = [&] {
    return point_classes(counted, attributes, Boards::set_free, {.threads = 1}).front().points;
  };
  PointMask richest;
  if (counted == cards) {
    richest = cards < 3 ? set_free_board() : piles.board(Extreme::most);
  } else {
    // The SETs of a board and those of the rest of the deck add up to a constant.
    richest = complement(boards.front() != 0 ? set_free_board() : piles.board(Extreme::fewest),
                         attributes);
    const int both = (deck * (deck - 1) / 6) - (cards * counted / 2);
    boards.resize(static_cast<std::size_t>(both) + 1);
    std::reverse(boards.begin(), boards.end());
  }
  while (boards.back() == 0) boards.pop_back();
  if (!has_exact_moments(boards, cards, attributes))
    fail<std::logic_error>("the census failed its own check; please report this fault");
  return {std::move(boards), richest};
}

}  // namespace detail

/// Counts every board with that many cards by its number of SETs. Each card more takes two to three
/// times as long: see docs/counting.md.
template <int Attributes = 4>
  requires(Attributes <= 4)
BasicCensus<Attributes> census(int cards, const Execution& execution = {}) {
  auto [boards, richest] = detail::census(cards, Attributes, execution);
  return {.boards = std::move(boards),
          .richest_board = BasicBoard<Attributes>(detail::cards_of<Attributes>(richest))};
}

}  // namespace tercet
