// The finders of the built-in variants. Each calls visit(Claim) in lexicographic order of table
// positions, until that gives false.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/detail/scalar_search.hpp"
#include "tercet/core/search.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/game/card_list.hpp"
#include "tercet/game/detail/claim_sink.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/support/detail/tuning.hpp"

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
  const auto visit_set = [&](Triple set) {
    return set.k <= set.j || visit(Claim{cards[set.i], cards[set.j], cards[set.k]});
  };
  if (!wants_all(visit)) return scalar::scan_pairs(row_of(table), visit_set);
  // The 81 cards stay with scalar code: their vector kernels would slow every Game's build.
  if constexpr (N == 5) {
    if (takes_count(visit, [&] { return count_sets(table); })) return;
    for (const Triple set : find_sets(table)) visit_set(set);
  } else {
    if (takes_count(visit, [&] { return scalar::count_sets(row_of(table)); })) return;
    Triple sets[most_sets(BasicCard<N>::deck_size) + 1];
    const std::size_t count = scalar::write_sets(row_of(table), sets);
    for (std::size_t n = 0; n < count; ++n) visit_set(sets[n]);
  }
}

/// How many choices of two pairs of cards have the same `key(a, b)`, which is below `Keys`.
template <std::size_t Keys, class Table, class Key>
std::size_t count_matching_pairs(const Table& table, Key key) noexcept {
  std::uint8_t pairs_with[Keys]{};
  std::size_t matches = 0;
  for (const auto* a = table.begin(); a != table.end(); ++a)
    for (const auto* b = table.begin(); b != a; ++b) matches += pairs_with[key(*a, *b)]++;
  return matches;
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
  const auto key = [](Card a, Card b) { return third(a, b).index(); };
  if (takes_count(visit, [&] { return count_matching_pairs<Card::deck_size>(table, key); })) return;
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

template <class Visit>
void find_quads(const Cards& table, Visit& visit) {
  const auto key = [](AnyCard a, AnyCard b) { return a.index() ^ b.index(); };
  // A quad splits into two such pairs in three ways.
  if (takes_count(visit, [&] { return count_matching_pairs<256>(table, key) / 3; })) return;
  const AnyCard* cards = table.begin();
  std::uint8_t position[Cards::capacity]{};
  for (std::size_t i = 0; i < table.size(); ++i)
    position[cards[i].index()] = static_cast<std::uint8_t>(i);
  // Each j and k is stored, and sometimes kept: a branch on a quad would be unpredictable.
  std::uint16_t found[2 * Cards::capacity];
  const std::size_t size = table.size();
  const std::size_t enough = wants_all(visit) ? Cards::capacity : 1;
  for (std::size_t i = 0; i + 3 < size; ++i) {
    for (std::size_t j = i + 1; j + 2 < size;) {
      std::size_t count = 0;
      for (; j + 2 < size && count < enough; ++j) {
        const int pair = key(cards[i], cards[j]);
        for (std::size_t k = j + 1; k + 1 < size; ++k) {
          found[count] = static_cast<std::uint16_t>(j << 8 | k);
          count += position[pair ^ cards[k].index()] > k ? 1U : 0U;
        }
      }
      for (const std::uint16_t both : std::span(found, count)) {
        const AnyCard b = cards[both >> 8];
        const AnyCard c = cards[both & 255];
        if (!visit(Claim{cards[i], b, c, cards[position[cards[i].index() ^ key(b, c)]]})) return;
      }
    }
  }
}

/// The claims of two cards of `previous` and two of the table. `keys(a, b)` gives two numbers below
/// 256, and two pairs make a claim if their first or their second ones agree.
template <class Table, class Keys, class Visit>
void find_linked_pairs(const Table& table, const Claim& previous, Keys keys, Visit& visit) {
  AnyCard links[Claim::capacity * (Claim::capacity - 1) / 2][2];
  std::uint32_t links_by_key[2][256]{};
  for (std::size_t p = 0, link = 0; p < previous.size(); ++p) {
    for (std::size_t q = p + 1; q < previous.size(); ++q, ++link) {
      const auto [first, second] = keys(links[link][0] = previous[p], links[link][1] = previous[q]);
      links_by_key[0][first] |= 1U << link;
      links_by_key[1][second] |= 1U << link;
    }
  }
  for (const auto* a = table.begin(); a != table.end(); ++a) {
    for (const auto* b = a + 1; b != table.end(); ++b) {
      const auto [first, second] = keys(*a, *b);
      for (auto found = links_by_key[0][first] | links_by_key[1][second]; found != 0;
           found &= found - 1) {
        const AnyCard* link = links[std::countr_zero(found)];
        if (!visit(Claim{link[0], link[1], *a, *b})) return;
      }
    }
  }
}

/// A pair's sum, and its difference in whichever direction gives the lower card.
constexpr std::array<int, 2> ultra_keys(Card a, Card b) noexcept {
  return {third(a, b).index(),
          std::min(third(a, third(b, Card{})).index(), third(b, third(a, Card{})).index())};
}

constexpr std::array<int, 2> quad_keys(AnyCard a, AnyCard b) noexcept {
  return {a.index() ^ b.index(), a.index() ^ b.index()};
}

/// Finds the choices of distinct cards of six dots, none blank, whose XOR is 0. A claim comes
/// before the longer ones that start with it.
template <class Visit>
class EvenDots {
 public:
  EvenDots(const Cards& table, Visit& visit) noexcept
      : cards_(table.begin()), visit_(&visit), count_(table.size()) {
    constexpr std::uint64_t lower_halves[]{0x5555555555555555, 0x3333333333333333,
                                           0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF,
                                           0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
    std::uint64_t sums = sums_from_[table.size()] = 1;
    for (std::size_t i = table.size(); i-- > 0; sums_from_[i] = sums) {
      const auto card = static_cast<unsigned>(cards_[i].index());
      position_[card] = static_cast<std::uint8_t>(i);
      std::uint64_t with_card = sums;
      TERCET_DETAIL_UNROLL
      for (unsigned dot = 0; dot < 6; ++dot) {
        const unsigned shift = card & (1U << dot);
        with_card =
            (with_card & lower_halves[dot]) << shift | (with_card & ~lower_halves[dot]) >> shift;
      }
      sums |= with_card;
    }
  }

  /// Adds cards from position `from` on to the `held` ones, whose XOR is `sum`.
  // NOLINTNEXTLINE(misc-no-recursion): as deep as a claim is long
  bool extend(std::size_t held = 0, std::size_t from = 0, int sum = 0) {
    const bool is_last = held + 1 == Claim::capacity;
    if (is_last && position_[sum] < from) return true;
    for (std::size_t i = is_last ? position_[sum] : from; i < count_ && can_make(i, sum); ++i) {
      const int rest = sum ^ cards_[i].index();
      if (!can_make(i + 1, rest)) continue;
      CardsAccess::cards(hand_)[held] = cards_[i];
      CardsAccess::resize(hand_, held + 1);
      if (rest == 0 && !(*visit_)(std::as_const(hand_))) return false;
      if (is_last) break;
      if (!extend(held + 1, i + 1, rest)) return false;
    }
    return true;
  }

 private:
  [[nodiscard]] bool can_make(std::size_t from, int sum) const noexcept {
    return (sums_from_[from] >> sum & 1) != 0;
  }

  const AnyCard* cards_;
  Visit* visit_;
  std::size_t count_;
  Claim hand_;
  /// A bit for each XOR that some of the cards from a position on can make.
  std::uint64_t sums_from_[64];
  std::uint8_t position_[64]{};
};

}  // namespace tercet::detail
