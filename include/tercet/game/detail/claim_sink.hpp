// What a finder is given, and where its claims go.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "tercet/core/board.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/game/card_list.hpp"

namespace tercet::detail {

/// What a BasicBoard checks, for a table of any deck.
inline void check_table(const Cards& table, Deck deck) {
  IndexBits seen;
  for (const AnyCard& card : table) {
    if (card.deck() != deck) fail_deck(card.code(), card.deck(), deck);
    if (seen.contains(card))
      fail_repeat(card.code(), table.find(card), static_cast<std::size_t>(&card - table.begin()));
    seen.insert(card);
  }
}

/// Counts the claims that a finder meets, up to a limit, and may keep them.
struct ClaimSink {
  std::size_t limit = SIZE_MAX;
  std::vector<Claim>* kept = nullptr;
  std::size_t count = 0;

  bool operator()(const Claim& claim) {
    if (kept != nullptr) {
      if (count == 0) kept->reserve(first_room);
      // Card by card: a whole copy would wait on the stores that have just made the claim.
      Claim& copy = kept->emplace_back();
      for (const AnyCard card : claim) copy.push_back(card);
    }
    return ++count < limit;
  }

  /// Growing from one claim would take longer than the search of a usual table.
  static constexpr std::size_t first_room = 16;
};

/// A finder may take this by value, and the count is still kept.
struct ClaimVisitor {
  ClaimSink* sink;

  bool operator()(const Claim& claim) const { return (*sink)(claim); }
};

/// Whether a finder may search the whole table before it visits any claim.
template <class Visit>
bool wants_all([[maybe_unused]] const Visit& visit) noexcept {
  if constexpr (std::is_same_v<Visit, ClaimVisitor>) return visit.sink->limit == SIZE_MAX;
  return false;
}

/// If only the number of claims is wanted, it takes that from `count()` and gives true.
template <class Visit, class Count>
bool takes_count([[maybe_unused]] Visit& visit, [[maybe_unused]] Count count) {
  if constexpr (std::is_same_v<Visit, ClaimVisitor>) {
    if (wants_all(visit) && visit.sink->kept == nullptr) {
      visit.sink->count += count();
      return true;
    }
  }
  return false;
}

}  // namespace tercet::detail
