// A value that stands for any variant.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/core/deck.hpp"
#include "tercet/game/card_list.hpp"
#include "tercet/game/detail/claim_sink.hpp"
#include "tercet/game/detail/erased_rules.hpp"
#include "tercet/game/detail/member_checks.hpp"
#include "tercet/game/detail/refusal.hpp"
#include "tercet/game/variant_rules.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/random.hpp"

namespace tercet {
namespace detail {
struct VariantAccess;
}  // namespace detail

/// Any VariantRules as a value, as in `Game({.variant = Ultra{}})`.
class Variant {
 public:
  template <VariantRules Rules>
  constexpr Variant(Rules /*rules*/) noexcept  // NOLINT(*-explicit-*): rules stand for a variant
      : entry_(&detail::entry_for<Rules>) {}

  /// Rules that fall short meet a message that names the member.
  template <detail::FaultyRules Rules>
  constexpr Variant(Rules /*rules*/) noexcept {  // NOLINT(*-explicit-*): as above
    static_assert(detail::needed_members_are_well_formed<Rules>());
  }

  [[nodiscard]] constexpr std::string_view name() const noexcept { return entry_->name; }
  /// Tells tabulated variants of one name apart by their claims. It is empty for any other.
  [[nodiscard]] constexpr std::string_view digest() const noexcept { return entry_->digest; }
  /// The deck that its cards are of. It need not use them all.
  [[nodiscard]] constexpr Deck card_deck() const noexcept { return entry_->deck; }
  [[nodiscard]] constexpr int attributes() const noexcept { return card_deck().attributes(); }
  [[nodiscard]] constexpr std::size_t deck_size() const noexcept { return entry_->deck_size; }
  [[nodiscard]] constexpr std::size_t table_size() const noexcept { return entry_->table_size; }
  /// The most cards that a table may be set to, or be dealt up to while it holds a claim.
  [[nodiscard]] constexpr std::size_t largest_table() const noexcept {
    return entry_->largest_table;
  }
  /// A claim has from claim_size() to largest_claim() cards.
  [[nodiscard]] constexpr std::size_t claim_size() const noexcept { return entry_->claim_size; }
  [[nodiscard]] constexpr std::size_t largest_claim() const noexcept {
    return entry_->largest_claim;
  }
  /// "SET", "quad" or "claim".
  [[nodiscard]] constexpr std::string_view claim_name() const noexcept {
    return entry_->claim_name;
  }
  [[nodiscard]] constexpr bool has_levels() const noexcept { return entry_->has_levels; }
  [[nodiscard]] constexpr bool reuses_previous() const noexcept { return entry_->reuses_previous; }
  /// How many cards of a claim come from the previous one, under Chained rules; otherwise 0.
  [[nodiscard]] constexpr std::size_t links() const noexcept { return entry_->links; }

  [[nodiscard]] constexpr bool uses(AnyCard card) const noexcept {
    return card.deck() == card_deck() && entry_->in_deck[static_cast<std::size_t>(card.index())];
  }

  /// What a valid claim scores, before any level's multiplier.
  [[nodiscard]] int points_for(const Claim& claim) const {
    detail::fail_if(detail::refusal_of_size(*this, claim.size()));
    return entry_->points_for(claim);
  }

  /// The cards that this variant uses, in the order of a shuffle of all the indices from 0.
  [[nodiscard]] Cards deck(std::uint64_t seed, std::uint64_t game = 0) const {
    std::array<std::uint8_t, Cards::capacity> room{};
    const std::span indices(room.data(), static_cast<std::size_t>(card_deck().end_index()));
    for (std::size_t i = 0; i < indices.size(); ++i) indices[i] = static_cast<std::uint8_t>(i);
    Random(seed, game).shuffle(indices);
    return deck_of(indices);
  }

  /// The claims among distinct cards, in lexicographic order of their positions.
  [[nodiscard]] std::vector<Claim> find_claims(const Cards& table, const Context& context = {},
                                               std::size_t limit = SIZE_MAX) const {
    std::vector<Claim> claims;
    if (limit > 0) find(table, context, {.limit = limit, .kept = &claims});
    return claims;
  }
  [[nodiscard]] std::size_t count_claims(const Cards& table, const Context& context = {}) const {
    return find(table, context, {});
  }
  [[nodiscard]] bool has_claim(const Cards& table, const Context& context = {}) const {
    return find(table, context, {.limit = 1}) > 0;
  }

  /// Whether both stand for one type of rules, or one list of claims. Each shared library may have
  /// its own entry for a type.
  friend constexpr bool operator==(Variant a, Variant b) noexcept {
    if (a.name() != b.name() || a.entry_->type != b.entry_->type) return false;
    if (!a.digest().empty()) return a.digest() == b.digest();
    return !a.entry_->type.empty() || a.entry_ == b.entry_;
  }

 private:
  friend struct detail::VariantAccess;

  constexpr explicit Variant(const detail::VariantEntry* entry) noexcept : entry_(entry) {}

  std::size_t find(const Cards& table, const Context& context, detail::ClaimSink sink) const {
    entry_->find(*entry_, table, context, sink);
    return sink.count;
  }

  [[nodiscard]] Cards deck_of(std::span<const std::uint8_t> indices) const {
    const Deck deck = card_deck();
    Cards cards;
    std::size_t size = 0;
    for (const std::uint8_t index : indices.first(std::min(indices.size(), Cards::capacity))) {
      detail::CardsAccess::cards(cards)[size] = AnyCard::unchecked(index, deck);
      size += entry_->in_deck[index] ? 1U : 0U;
    }
    detail::CardsAccess::resize(cards, size);
    return cards;
  }

  const detail::VariantEntry* entry_ = nullptr;
};

constexpr std::string_view name_of(Variant variant) noexcept { return variant.name(); }

namespace detail {

inline void check_claim_size(Variant variant, std::size_t size) {
  fail_if(refusal_of_size(variant, size));
}

inline std::string not_in_deck(Variant variant, AnyCard card) {
  std::string text = worded("card {} is not in the {} deck", card.code(), variant.name());
  if (card.deck() == variant.card_deck()) return text;
  return worded("{}: it is of the {} deck", text, card.deck().name());
}

/// They must be distinct cards that the variant uses.
inline void check_deck(Variant variant, const Cards& cards) {
  IndexBits seen;
  for (std::size_t i = 0; i < cards.size(); ++i) {
    if (!variant.uses(cards[i]))
      fail(ErrorKind::bad_card, not_in_deck(variant, cards[i]), {.position = i});
    if (seen.contains(cards[i])) {
      fail(ErrorKind::repeated_card, worded("card {} is in the deck twice", cards[i].code()),
           {.position = i});
    }
    seen.insert(cards[i]);
  }
}

struct VariantAccess {
  /// As `variant == Rules{}` for one of these built-in rules, but it compiles none of their code.
  template <class... Rules>
  static constexpr bool is_one_of(Variant variant) noexcept {
    return ((variant.entry_->type == type_name_of<Rules>) || ...);
  }

  static constexpr Variant variant_of(const VariantEntry& entry) noexcept {
    return Variant(&entry);
  }

  /// See VariantEntry.
  static const std::uint8_t* kept_sets(Variant variant) noexcept {
    return variant.entry_->kept_sets;
  }
  static const void* claim_rows(Variant variant) noexcept { return variant.entry_->claim_rows; }

  /// Feeds the sink, and gives its count.
  static std::size_t find(Variant variant, const Cards& table, const Context& context,
                          ClaimSink sink) {
    return variant.find(table, context, sink);
  }
  /// The fault, if any, in as many distinct cards as a claim may have.
  static std::optional<Fault> judge(Variant variant, const Claim& claim, const Context& context) {
    return variant.entry_->judge(*variant.entry_, claim, context);
  }
  /// Those of some valid indices that the variant uses.
  static Cards deck_of(Variant variant, std::span<const std::uint8_t> indices) {
    return variant.deck_of(indices);
  }
};

}  // namespace detail
}  // namespace tercet
