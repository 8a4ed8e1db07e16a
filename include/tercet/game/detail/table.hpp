// How cards move from the deck to the table and off it. Games and simulations share this.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tercet/game/card_list.hpp"
#include "tercet/game/detail/trail.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/random.hpp"

namespace tercet::detail {

inline constexpr std::size_t extra_cards = 3;

inline std::size_t checked_table_size(Variant variant, std::optional<std::size_t> wanted) {
  const std::size_t size = wanted.value_or(variant.table_size());
  if (size < variant.claim_size() || size > variant.largest_table()) {
    fail(ErrorKind::bad_size,
         worded("table_size is {}, but {} takes {} to {}", size, variant.name(),
                variant.claim_size(), variant.largest_table()));
  }
  return size;
}

/// Distinct cards of one deck, in order of index.
inline Cards in_order(std::span<const AnyCard> cards) {
  Cards sorted;
  if (cards.empty()) return sorted;
  bool present[Cards::capacity]{};
  for (const AnyCard card : cards) present[card.index()] = true;
  const Deck deck = cards[0].deck();
  std::size_t size = 0;
  for (int index = 0, end = deck.end_index(); index < end; ++index) {
    CardsAccess::cards(sorted)[size] = AnyCard::unchecked(index, deck);
    size += present[index] ? 1U : 0U;
  }
  CardsAccess::resize(sorted, size);
  return sorted;
}

class GameTable {
 public:
  using Places = std::vector<std::optional<AnyCard>>;

  GameTable(const Cards& deck, std::size_t size, Level level = Level::expert)
      : deck_(deck), context_{.level = level}, size_(size) {
    top_up();
  }

  [[nodiscard]] const Cards& cards() const noexcept { return cards_; }
  [[nodiscard]] const Cards& whole_deck() const noexcept { return deck_; }
  [[nodiscard]] const Context& context() const noexcept { return context_; }
  [[nodiscard]] std::size_t cards_in_deck() const noexcept { return deck_.size() - dealt_; }

  [[nodiscard]] Cards unseen() const { return in_order({deck_.begin() + dealt_, deck_.end()}); }

  void reshuffle(Random& random) {
    const Cards rest = unseen();
    const std::span places(CardsAccess::cards(deck_) + dealt_, rest.size());
    std::copy(rest.begin(), rest.end(), places.begin());
    random.shuffle(places);
  }

  [[nodiscard]] Places with_gaps() const {
    Places places(cards_.size() + gaps_.count());
    const AnyCard* next = cards_.begin();
    for (std::size_t place = 0; place < places.size(); ++place)
      if (!gaps_[place]) places[place] = *next++;
    return places;
  }

  /// Three more, or what is left.
  void deal() {
    for (std::size_t n = std::min(extra_cards, cards_in_deck()); n > 0; --n) deal_one();
  }

  void take(const Claim& claim, Gaps gaps = Gaps::close_up) {
    if (gaps == Gaps::close_up) {
      cards_.remove(claim);
      top_up();
    } else {
      refill_in_place(claim);
    }
    context_.previous = claim;
  }

  /// For memory. The table gets the same new cards as from take(), but extra cards stay where they
  /// lie, so a gap stays open until a card is dealt into it.
  void take_and_move_nothing(const Claim& claim) {
    Places places = without(claim);
    while (places.size() > size_ && !places.back()) places.pop_back();
    lay_out(places);
    while (cards_.size() < size_ && cards_in_deck() > 0) deal_one();
    context_.previous = claim;
  }

  /// Makes a new table that of a game under way, which has at least so many cards on it.
  void resume(std::size_t cards, const Claim& previous) {
    while (cards_.size() < cards) cards_.push_back(deck_[dealt_++]);
    context_.previous = previous;
  }

  /// A new table in place of this one.
  void replace() {
    cards_.clear();
    top_up();
  }

  /// The seed is the table itself, so a game of a given deck repeats too, and a copy with other
  /// unseen cards has the same past. Open gaps stay where they are.
  void shuffle() {
    std::uint64_t seed = 0;
    for (const AnyCard card : cards_)
      seed = (257 * seed) + static_cast<std::uint64_t>(card.index());
    Random(seed, dealt_, Stream::rules)
        .shuffle(std::span(CardsAccess::cards(cards_), cards_.size()));
  }

  void set_color_blind(bool color_blind) noexcept { context_.color_blind = color_blind; }

  /// All that a move can change.
  void save(Trail& trail) const {
    const Saved saved{gaps_, dealt_, cards_.size(), context_.previous};
    trail.save(cards_.begin(), cards_.size());
    trail.save(&saved);
  }
  void restore(Trail& trail) {
    Saved saved;
    trail.restore(&saved);
    trail.restore(CardsAccess::cards(cards_), saved.cards);
    CardsAccess::resize(cards_, saved.cards);
    gaps_ = saved.gaps;
    dealt_ = saved.dealt;
    context_.previous = saved.previous;
  }

 private:
  struct Saved {
    std::bitset<Cards::capacity> gaps;
    std::size_t dealt = 0;
    std::size_t cards = 0;
    Claim previous;
  };

  void top_up() {
    while (cards_.size() < size_ && cards_in_deck() > 0) cards_.push_back(deck_[dealt_++]);
  }

  /// Into the first gap, or else at the end.
  void deal_one() {
    const AnyCard card = deck_[dealt_++];
    if (gaps_.none()) return cards_.push_back(card);
    Places places = with_gaps();
    *std::find(places.begin(), places.end(), std::nullopt) = card;
    lay_out(places);
  }

  [[nodiscard]] Places without(const Claim& claim) const {
    Places places = with_gaps();
    for (auto& place : places)
      if (place && claim.contains(*place)) place.reset();
    return places;
  }

  void lay_out(std::span<const std::optional<AnyCard>> places) {
    cards_.clear();
    gaps_.reset();
    for (std::size_t place = 0; place < places.size(); ++place) {
      if (places[place]) cards_.push_back(*places[place]);
      gaps_[place] = !places[place];
    }
  }

  // A gap takes an extra card from the end of the table, or else a new card, or else stays empty.
  void refill_in_place(const Claim& claim) {
    Places places = without(claim);
    cards_.remove(claim);
    const std::size_t kept = std::min(places.size(), std::max(size_, cards_.size()));
    std::size_t extra = kept;
    for (auto& place : std::span(places).first(kept)) {
      while (!place && extra < places.size()) place = places[extra++];
      if (!place && cards_in_deck() > 0) place = deck_[dealt_++];
    }
    lay_out(std::span(places).first(kept));
  }

  Cards deck_;
  Cards cards_;
  Context context_;
  std::bitset<Cards::capacity> gaps_;
  std::size_t size_;
  std::size_t dealt_ = 0;
};

}  // namespace tercet::detail
