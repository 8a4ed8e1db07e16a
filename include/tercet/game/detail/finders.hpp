// The finders of the built-in variants. Each calls visit(Claim) in lexicographic order of table
// positions, until that gives false.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/detail/scalar_search.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/game/any_card.hpp"
#include "tercet/game/settings.hpp"

namespace tercet::detail {

/// Visits the positions of those of three cards that lie after `last`, in rising order, until that
/// gives false.
template <class Visit>
bool visit_after(std::size_t last, const Positions<4>& position, std::array<Card, 3> cards,
                 Visit visit) {
  const std::size_t x = position[cards[0]];
  const std::size_t y = position[cards[1]];
  const std::size_t z = position[cards[2]];
  const std::size_t high = std::max(x, std::max(y, z));
  if (high <= last) return true;
  const std::size_t low = std::min(x, std::min(y, z));
  const std::size_t middle = x + y + z - low - high;
  return (low <= last || visit(low)) && (middle <= last || visit(middle)) && visit(high);
}

template <int N, class Visit>
void find_sets_in(const BasicBoard<N>& table, Visit& visit) {
  const BasicCard<N>* cards = table.begin();
  scalar::scan_pairs(row_of(table), [&](Triple set) {
    return set.k <= set.j || visit(Claim{cards[set.i], cards[set.j], cards[set.k]});
  });
}

// With the ignored attributes blanked, several cards look like the third card of a pair.
template <class Visit>
void find_sets_at_level(const Board& table, Level level, Visit& visit) {
  std::array<Card, Card::deck_size> seen{};
  for (std::size_t i = 0; i < table.size(); ++i) {
    int index = 0;
    for (int a = 0; a < Card::attributes; ++a) {
      const auto attribute = static_cast<Attribute>(a);
      index = (3 * index) + (counts_at(level, attribute) ? table[i].digit(attribute) : 0);
    }
    seen[i] = Card::unchecked(index);
  }
  for (std::size_t i = 0; i < table.size(); ++i) {
    for (std::size_t j = i + 1; j < table.size(); ++j) {
      const Card wanted = third(seen[i], seen[j]);
      for (std::size_t k = j + 1; k < table.size(); ++k)
        if (seen[k] == wanted && !visit(Claim{table[i], table[j], table[k]})) return;
    }
  }
}

/// The SETs of a card of `previous` and two of the table.
template <class Visit>
void find_linked_sets(const Board& table, const Claim& previous, Visit& visit) {
  const Positions<4> position(row_of(table));
  const Card a = previous[0];
  const Card b = previous[1];
  const Card c = previous[2];
  for (std::size_t i = 0; i + 1 < table.size(); ++i) {
    const Card card = table[i];
    const auto link = [&](std::size_t j) {
      return visit(Claim{third(card, table[j]), card, table[j]});
    };
    if (!visit_after(i, position, {third(a, card), third(b, card), third(c, card)}, link)) return;
  }
}

/// The cards that complete an Ultra claim: one for each way to make a pair of two of the three.
constexpr std::array<Card, 3> fourth_cards(Card a, Card b, Card c) noexcept {
  return {third(third(a, b), c), third(third(a, c), b), third(third(b, c), a)};
}

template <class Visit>
void find_ultras(const Board& table, Visit& visit) {
  const Positions<4> position(row_of(table));
  const Card* cards = table.begin();
  for (std::size_t i = 0; i + 3 < table.size(); ++i) {
    for (std::size_t j = i + 1; j + 2 < table.size(); ++j) {
      for (std::size_t k = j + 1; k + 1 < table.size(); ++k) {
        const auto complete = [&](std::size_t l) {
          return visit(Claim{cards[i], cards[j], cards[k], cards[l]});
        };
        if (!visit_after(k, position, fourth_cards(cards[i], cards[j], cards[k]), complete)) return;
      }
    }
  }
}

// Five cards fix the sixth. Card 0 is the zero of the sum, and third(a, b) is -(a + b).
template <std::size_t Held, class Visit>
bool extend_ghost(const Board& table, const Positions<4>& position, std::size_t from, Card sum,
                  std::array<Card, 6>& hand, Visit& visit) {
  for (std::size_t i = from; i + hand.size() - Held <= table.size(); ++i) {
    hand[Held] = table.begin()[i];
    const Card missing = third(sum, hand[Held]);
    if constexpr (Held < 4) {
      if (!extend_ghost<Held + 1>(table, position, i + 1, third(missing, Card{}), hand, visit))
        return false;
    } else if (position[missing] > i) {
      hand.back() = missing;
      if (!visit(Claim(hand))) return false;
    }
  }
  return true;
}

template <class Visit>
void find_ghosts(const Board& table, Visit& visit) {
  std::array<Card, 6> hand{};
  extend_ghost<0>(table, Positions<4>(row_of(table)), 0, Card{}, hand, visit);
}

/// Adds cards from position `from` on to `hand`, and visits each choice of `least` to `most` cards
/// whose indices' XOR is 0. A claim comes before the longer ones that start with it.
template <class Visit>
// NOLINTNEXTLINE(misc-no-recursion): as deep as a claim is long
bool find_zero_sums(const Cards& table, std::size_t least, std::size_t most, Visit& visit,
                    const Claim& hand = {}, std::size_t from = 0, int sum = 0) {
  for (std::size_t i = from; i < table.size(); ++i) {
    Claim more = hand;
    more.push_back(table[i]);
    const int new_sum = sum ^ table[i].index();
    if (new_sum == 0 && more.size() >= least && !visit(more)) return false;
    if (more.size() < most && !find_zero_sums(table, least, most, visit, more, i + 1, new_sum))
      return false;
  }
  return true;
}

template <class Visit>
void find_quads(const Cards& table, Visit& visit) {
  find_zero_sums(table, 4, 4, visit);
}

template <class Visit>
void find_even_dots(const Cards& table, Visit& visit) {
  find_zero_sums(table, 3, Claim::capacity, visit);
}

}  // namespace tercet::detail
