// A variant that is made at run time, from a list of all its claims.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/core/any_card.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/game/built_in_variants.hpp"
#include "tercet/game/card_list.hpp"
#include "tercet/game/detail/claim_sink.hpp"
#include "tercet/game/detail/claim_table.hpp"
#include "tercet/game/detail/erased_rules.hpp"
#include "tercet/game/detail/member_checks.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/game/variant_rules.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

/// What a TabulatedVariant has besides its claims.
struct VariantOutline {
  std::string name;
  Deck deck = decks::set;
  std::size_t claim_size = 3;
  std::size_t table_size = 12;
};

namespace detail {

inline constexpr std::size_t longest_variant_name = 100;

template <class = Lazy>
void check_outline(const VariantOutline& outline) {
  const auto& [name, deck, claim_size, table_size] = outline;
  if (!is_one_word(name) || name.size() > longest_variant_name) {
    fail(worded("name is {}, but must be one word of at most {} bytes", quote(name),
                longest_variant_name));
  }
  for (const Variant built_in : variants)
    if (built_in.name() == name)
      fail(worded("name is {}, as a built-in variant's is", quote(name)));
  // Claims of four among 81 cards take 8 MB, and among 243 they would take 460.
  const std::size_t most = std::min(deck.size() > 81 ? 3 : largest_tabulated_claim, deck.size());
  if (claim_size < 2 || claim_size > most) {
    fail(ErrorKind::bad_size, worded("claim_size is {}, but with the {} deck it is 2 to {}",
                                     claim_size, deck.name(), most));
  }
  if (table_size < claim_size || table_size > deck.size()) {
    fail(ErrorKind::bad_size, worded("table_size is {}, but must be from {} to {}", table_size,
                                     claim_size, deck.size()));
  }
}

/// Each claim once, its cards ascending, and the claims in lexicographic order.
template <class = Lazy>
std::vector<std::uint8_t> sorted_claims(const VariantOutline& outline,
                                        std::span<const std::uint8_t> indices) {
  const std::size_t size = outline.claim_size;
  if (indices.empty()) fail(worded("no {} cards are a claim of {}", size, outline.name));
  if (indices.size() % size != 0)
    fail(ErrorKind::bad_size, worded("{} cards are not claims of {} each", indices.size(), size));
  std::vector<std::uint32_t> keys;  // A byte for each card.
  for (; !indices.empty(); indices = indices.subspan(size)) {
    std::uint32_t key = 0;
    for (const std::uint8_t card : indices.first(size)) {
      if (card < outline.deck.first_index() || card >= outline.deck.end_index()) {
        fail(ErrorKind::bad_card, worded("claim {} has the index {}, which the {} deck lacks",
                                         keys.size(), int{card}, outline.deck.name()));
      }
      std::size_t greater = 0;
      std::size_t equal = 0;
      for (const std::uint8_t other : indices.first(size)) {
        greater += other > card ? 1U : 0U;
        equal += other == card ? 1U : 0U;
      }
      if (equal > 1) {
        fail(ErrorKind::repeated_card,
             worded("claim {} has the index {} twice", keys.size(), int{card}));
      }
      key |= std::uint32_t{card} << (8 * greater);
    }
    keys.push_back(key);
  }
  std::sort(keys.begin(), keys.end());
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  std::vector<std::uint8_t> sorted;
  for (const std::uint32_t key : keys)
    for (std::size_t n = size; n-- > 0;)
      sorted.push_back(static_cast<std::uint8_t>(key >> (8 * n)));
  return sorted;
}

/// 64-bit FNV-1a, in hexadecimal. Stored results and records hold it, so it must not change.
inline std::string digest_of(const VariantOutline& outline, std::span<const std::uint8_t> claims) {
  std::uint64_t hash = 0xCBF29CE484222325;
  const auto add = [&](std::size_t byte) { hash = (hash ^ byte) * 0x100000001B3; };
  for (const char letter : outline.deck.name()) add(static_cast<unsigned char>(letter));
  add(outline.claim_size);
  for (const std::uint8_t card : claims) add(card);
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 15];
  return digits;
}

/// VariantEntry::kept_sets, or nothing if some claim is no SET.
inline std::vector<std::uint8_t> kept_sets_of(const VariantOutline& outline,
                                              std::span<const std::uint8_t> claims) {
  if (outline.deck != decks::set || outline.claim_size != 3) return {};
  std::vector<std::uint8_t> kept(Card::deck_size * Card::deck_size);
  for (; !claims.empty(); claims = claims.subspan(3)) {
    if (!is_set(Card{claims[0]}, Card{claims[1]}, Card{claims[2]})) return {};
    for (const std::size_t a : claims.first(3))
      for (const std::size_t b : claims.first(3)) kept[(Card::deck_size * a) + b] = 1;
  }
  return kept;
}

/// An entry, with all that it points to. It never moves.
template <std::size_t Words>
struct TabulatedEntry : VariantEntry {
  TabulatedEntry(const VariantOutline& outline, std::span<const std::uint8_t> sorted)
      : VariantEntry{},
        own_name(outline.name),
        own_digest(digest_of(outline, sorted)),
        own_kept_sets(kept_sets_of(outline, sorted)),
        table(outline.deck, outline.claim_size, sorted) {
    name = own_name;
    digest = own_digest;
    claim_name = "claim";
    deck = outline.deck;
    deck_size = largest_table = deck.size();
    table_size = outline.table_size;
    claim_size = largest_claim = outline.claim_size;
    std::fill(in_deck.begin() + deck.first_index(), in_deck.begin() + deck.end_index(), true);
    kept_sets = own_kept_sets.empty() ? nullptr : own_kept_sets.data();
    claim_rows = table.rows();
    judge = &judge_in_table;
    find = &find_in_table;
    points_for = &usual_points;
  }

  static std::optional<Fault> judge_in_table(const VariantEntry& entry, const Claim& claim,
                                             const Context& /*context*/) {
    if (static_cast<const TabulatedEntry&>(entry).table.holds(claim)) return std::nullopt;
    return Fault{.reason = "these cards are not a claim"};
  }
  static void find_in_table(const VariantEntry& entry, const Cards& cards,
                            const Context& /*context*/, ClaimSink& sink) {
    static_cast<const TabulatedEntry&>(entry).table.find(cards, entry.deck, sink);
  }

  std::string own_name;
  std::string own_digest;
  std::vector<std::uint8_t> own_kept_sets;
  ClaimTable<Words> table;
};

}  // namespace detail

/// Owns a table of claims. Like a string_view, a Variant made from it must not outlive it.
class TabulatedVariant {
 public:
  /// `claims` has `claim_size` card indices for each claim, in any order.
  template <class Lazy = detail::Lazy>
  TabulatedVariant(const VariantOutline& outline, std::span<const std::uint8_t> claims) {
    detail::check_outline<Lazy>(outline);
    claims_ = detail::sorted_claims<Lazy>(outline, claims);
    if (outline.deck.end_index() <= detail::most_cards_in_two_words) {
      entry_ = entry_of<2, Lazy>(outline);
    } else {
      entry_ = entry_of<4, Lazy>(outline);
    }
  }

  // NOLINTNEXTLINE(*-explicit-*): it stands wherever a variant does
  operator Variant() const& noexcept { return detail::VariantAccess::variant_of(*entry_); }
  operator Variant() const&& = delete;

  /// Each claim once, its cards ascending, and the claims in lexicographic order.
  [[nodiscard]] std::span<const std::uint8_t> claims() const noexcept { return claims_; }

 private:
  template <std::size_t Words, class>
  [[nodiscard]] std::shared_ptr<const detail::VariantEntry> entry_of(
      const VariantOutline& outline) const {
    return std::make_shared<detail::TabulatedEntry<Words>>(outline, claims_);
  }

  std::vector<std::uint8_t> claims_;
  std::shared_ptr<const detail::VariantEntry> entry_;
};

}  // namespace tercet
