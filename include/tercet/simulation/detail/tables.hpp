// A game in play, with its claims listed: what a policy needs to take a turn. AnyTable serves every
// variant. StandardTable is several times as fast, for those whose claims are the SETs of the 81
// cards, or a table of some of them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/search.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/game/card_list.hpp"
#include "tercet/game/detail/table.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/simulation/turn.hpp"
#include "tercet/support/backend.hpp"
#include "tercet/support/detail/simd.hpp"
#include "tercet/support/detail/tuning.hpp"
#include "tercet/support/random.hpp"

#define TERCET_DETAIL_KERNEL "tercet/simulation/detail/refill.inl"
#include "tercet/support/detail/simd/for_main_backend.inl"

namespace tercet::detail {

struct TableSettings {
  Variant variant;
  std::size_t size;
  Backend backend;
  /// Otherwise the first may be all that is listed.
  bool lists_every_claim;
  /// AnyTable alone heeds it.
  Level level = Level::expert;
};

class AnyTable {
 public:
  explicit AnyTable(const TableSettings& settings) : settings_(settings) {}

  /// `indices` are valid. Those that the variant does not use are passed over. The other two are
  /// for a game that is under way.
  void start(std::span<const std::uint8_t> indices, std::size_t on_table = 0,
             const Claim& previous = {}) {
    table_.emplace(VariantAccess::deck_of(settings_.variant, indices), settings_.size,
                   settings_.level);
    table_->resume(on_table, previous);
    look();
  }

  [[nodiscard]] const Cards& cards() const noexcept { return table_->cards(); }
  [[nodiscard]] std::span<const Claim> claims() const noexcept { return claims_; }
  [[nodiscard]] std::size_t cards_in_deck() const noexcept { return table_->cards_in_deck(); }
  [[nodiscard]] Turn turn(std::uint64_t game, Random& random) const noexcept {
    return {cards(),       claims(), table_->context().previous,       cards_in_deck(),
            game,          random,   SealedDeck(table_->whole_deck()), settings_.variant,
            settings_.size};
  }

  void take(std::size_t claim) {
    table_->take(claims_[claim]);
    look();
  }
  void deal() {
    table_->deal();
    look();
  }

 private:
  void look() {
    claims_.clear();
    VariantAccess::find(settings_.variant, cards(), table_->context(),
                        {.limit = settings_.lists_every_claim ? SIZE_MAX : 1, .kept = &claims_});
  }

  TableSettings settings_;
  std::optional<GameTable> table_;
  std::vector<Claim> claims_;
};

class StandardTable {
 public:
  explicit StandardTable(const TableSettings& settings)
      : settings_(settings),
        kept_sets_(VariantAccess::kept_sets(settings.variant)),
        sets_(most_sets(largest_table()) + triple_slack),
        claims_(sets_.size(), Claim{Card{}, Card{}, Card{}}) {}

  void start(std::span<const std::uint8_t> indices) noexcept {
    std::memcpy(indices_, indices.data(), Card::deck_size);
    for (std::size_t i = 0; i < Card::deck_size; ++i) deck_[i] = Card::unchecked(indices_[i]);
    dealt_ = 0;
    cards_.clear();
    previous_.clear();
    fill_to(settings_.size, 0);
  }

  [[nodiscard]] const Cards& cards() const noexcept { return cards_; }
  [[nodiscard]] std::span<const Claim> claims() const noexcept {
    return {claims_.data(), claim_count_};
  }
  [[nodiscard]] std::size_t cards_in_deck() const noexcept { return Card::deck_size - dealt_; }
  [[nodiscard]] Turn turn(std::uint64_t game, Random& random) const noexcept {
    return {cards_, claims(),          previous_,         cards_in_deck(), game,
            random, SealedDeck(deck_), settings_.variant, settings_.size};
  }

  void take(std::size_t claim) noexcept {
    const Triple& set =
        sets_[claim];  // A vector is filled from memory sooner than from a register.
    const std::size_t kept = cards_.size() - 3;
    CardsAccess::resize(previous_, 3);
    copy_set(set, previous_);
    if (std::max(kept + 3, settings_.size) <= 16 && refill_at_once(set, kept)) {
      const std::size_t fresh = std::min(std::max(settings_.size, kept) - kept, cards_in_deck());
      dealt_ += fresh;
      look(kept + fresh);
      return;
    }
    AnyCard* const shown = CardsAccess::cards(cards_);
    for (std::size_t to = 0; to < kept; ++to) {  // With no branch that depends on the positions.
      const std::size_t gaps =
          std::size_t{to >= set.i} + std::size_t{to + 1 >= set.j} + std::size_t{to + 2 >= set.k};
      shown[to] = table_.at[to] = table_.at[to + gaps];
    }
    fill_to(settings_.size, kept);
  }
  void deal() noexcept { fill_to(cards_.size() + extra_cards, cards_.size()); }

  /// What the next turn will touch, for a caller that goes round many tables.
  TERCET_DETAIL_INLINE void prefetch_members() const noexcept {
    for (std::size_t line = 0; line < 5; ++line) prefetch(this, 64 * line);
    prefetch(&cards_, 0);
    prefetch(&previous_, 0);
  }
  TERCET_DETAIL_INLINE void prefetch_lists() const noexcept {
    for (std::size_t line = 0; line < 2; ++line) {
      prefetch(sets_.data(), 64 * line);
      prefetch(claims_.data(), 64 * line);
    }
  }

 private:
  /// Any 21 cards hold a SET, but perhaps none that is kept.
  [[nodiscard]] std::size_t largest_table() const noexcept {
    return kept_sets_ != nullptr ? Card::deck_size : std::max<std::size_t>(settings_.size, 21) + 2;
  }

  /// Gives how many are kept.
  std::size_t drop_others(Triple* sets, std::size_t count) const noexcept {
    std::size_t kept = 0;
    for (const Triple set : std::span(sets, count)) {
      sets[kept] = set;
      kept += kept_sets_[(Card::deck_size * table_.at[set.i].index()) + table_.at[set.j].index()];
    }
    return kept;
  }

  bool refill_at_once([[maybe_unused]] const Triple& set,
                      [[maybe_unused]] std::size_t kept) noexcept {
    TERCET_DETAIL_RETURN_IF_MAIN(
        settings_.backend,
        close_up_and_refill(table_.at, set, kept, indices_ + dealt_, CardsAccess::cards(cards_)));
    return false;
  }

  std::size_t list(CardRow<4> row, Triple* sets) const noexcept {
    TERCET_DETAIL_RETURN_IF_MAIN(settings_.backend, write_sets<4, true>(row, sets));
    return scalar::write_sets(row, sets);
  }

  void fill_to(std::size_t wanted, std::size_t size) noexcept {
    for (; size < wanted && dealt_ < Card::deck_size; ++size, ++dealt_) {
      table_.at[size] = Card::unchecked(indices_[dealt_]);
      CardsAccess::cards(cards_)[size] = deck_[dealt_];
    }
    look(size);
  }

  void copy_set(Triple set, Claim& claim) const noexcept {
    // Past the last SET, a position may be any byte.
    AnyCard* const cards = CardsAccess::cards(claim);
    cards[0] = cards_.begin()[set.i % 128];
    cards[1] = cards_.begin()[set.j % 128];
    cards[2] = cards_.begin()[set.k % 128];
  }

  void look(std::size_t size) noexcept {
    CardsAccess::resize(cards_, size);
    const CardRow<4> row{table_.at, size};
    Triple* const sets = sets_.data();
    Claim* const claims = claims_.data();
    std::size_t count = 0;
    if (settings_.lists_every_claim || kept_sets_ != nullptr) {
      count = list(row, sets);
      if (kept_sets_ != nullptr) count = drop_others(sets, count);
    } else if (const auto first = first_set_on(settings_.backend, row)) {
      sets[count++] = *first;
    }
    // Five, needed or not, so that the loop's branch is mostly predictable.
    TERCET_DETAIL_UNROLL
    for (std::size_t n = 0; n < 5; ++n) copy_set(sets[n], claims[n]);
    for (std::size_t n = 5; n < count; ++n) copy_set(sets[n], claims[n]);
    claim_count_ = count;
  }

  TableSettings settings_;
  const std::uint8_t* kept_sets_;
  std::uint8_t indices_[Card::deck_size + 16]{};
  CardRoom<4> table_;
  std::size_t dealt_ = 0;
  std::vector<Triple> sets_;
  std::size_t claim_count_ = 0;
  // The same, as a Turn shows it.
  std::vector<Claim> claims_;
  AnyCard deck_[Card::deck_size];
  Cards cards_;
  Claim previous_;
};

}  // namespace tercet::detail
