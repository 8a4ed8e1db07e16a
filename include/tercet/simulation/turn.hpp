// What a player knows when there is a claim to choose.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "tercet/game/any_card.hpp"
#include "tercet/support/random.hpp"

namespace tercet {
namespace detail {
struct SealedDeckAccess;
}  // namespace detail

/// A game's whole deck, which tells what cards lie in a part of it but never their order.
class SealedDeck {
 public:
  constexpr SealedDeck() noexcept = default;
  /// `cards` must outlive this.
  constexpr explicit SealedDeck(std::span<const AnyCard> cards) noexcept : cards_(cards) {}

 private:
  friend struct Turn;
  friend detail::SealedDeckAccess;

  /// In order of index: the last `left` cards, or else those before them that are not on the table.
  [[nodiscard]] Cards sorted(std::size_t left, const Cards* table) const {
    if (left > cards_.size() || cards_.empty()) return {};
    bool chosen[Cards::capacity]{};
    for (const AnyCard card :
         table == nullptr ? cards_.last(left) : cards_.first(cards_.size() - left))
      chosen[card.index()] = true;
    for (std::size_t i = 0; table != nullptr && i < table->size(); ++i)
      chosen[(*table)[i].index()] = false;
    Cards cards;
    const int attributes = cards_[0].attributes();
    for (int index = 0, end = detail::power_of_three(attributes); index < end; ++index)
      if (chosen[index]) cards.push_back(AnyCard::unchecked(index, attributes));
    return cards;
  }

  std::span<const AnyCard> cards_;
};

/// For a copy of a Turn that outlives the call.
struct detail::SealedDeckAccess {
  static std::span<const AnyCard> cards(SealedDeck deck) noexcept { return deck.cards_; }
};

/// What a policy sees. It is valid only during the call.
struct Turn {
  const Cards& table;
  /// At least one, in lexicographic order of positions.
  std::span<const Claim> claims;
  const Claim& previous;
  std::size_t cards_in_deck;
  std::uint64_t game;
  /// This game's own stream. A policy that draws only from it repeats on any threads or machines.
  Random& random;
  SealedDeck deck = {};

  /// The cards still in the deck, and those of the claims so far, in order of index.
  [[nodiscard]] Cards unseen() const { return deck.sorted(cards_in_deck, nullptr); }
  [[nodiscard]] Cards taken() const { return deck.sorted(cards_in_deck, &table); }
};

}  // namespace tercet
