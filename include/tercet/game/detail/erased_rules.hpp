// A type of rules as a table of numbers and functions, with defaults for what it leaves unsaid.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "tercet/core/deck.hpp"
#include "tercet/game/card_list.hpp"
#include "tercet/game/detail/claim_sink.hpp"
#include "tercet/game/detail/member_checks.hpp"
#include "tercet/game/detail/try_all.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/game/variant_rules.hpp"

namespace tercet::detail {

/// A type's full name, by which two shared libraries know the same type. Empty for a type in an
/// unnamed namespace, whose name another file may use too.
template <class Rules>
constexpr std::string_view shared_type_name() noexcept {
#if defined(__GNUC__) || defined(__clang__)
  std::string_view name = __PRETTY_FUNCTION__;
  name.remove_prefix(name.find("Rules = "));
  name = name.substr(0, name.find_first_of(";]"));
#else
  const std::string_view name = __FUNCSIG__;
#endif
  return name.find("anonymous") == std::string_view::npos ? name : std::string_view();
}

template <class Rules>
inline constexpr std::string_view type_name_of = shared_type_name<Rules>();

struct VariantEntry {
  std::string_view type;
  /// Of a TabulatedVariant, which has no type of its own.
  std::string_view digest;
  std::string_view name;
  std::string_view claim_name;
  Deck deck;
  std::size_t deck_size;
  std::size_t table_size;
  std::size_t largest_table;
  std::size_t claim_size;
  std::size_t largest_claim;
  std::size_t links;
  bool has_levels;
  bool reuses_previous;
  std::array<bool, Cards::capacity> in_deck;
  /// Null, unless the claims are some of the SETs of the 81 cards. Then [81 * a + b] is 1 if the
  /// SET with the cards a and b is one.
  const std::uint8_t* kept_sets;
  /// Null, unless the claims are in a ClaimTable. Then these are its rows.
  const void* claim_rows;
  std::optional<Fault> (*judge)(const VariantEntry&, const Claim&, const Context&);
  void (*find)(const VariantEntry&, const Cards&, const Context&, ClaimSink&);
  int (*points_for)(const Claim&);
};

template <class Rules>
constexpr std::size_t largest_claim_of() noexcept {
  if constexpr (HasLargestClaim<Rules>) return Rules::largest_claim;
  return Rules::claim_size;
}

template <class Rules>
constexpr std::string_view claim_name_of() noexcept {
  if constexpr (HasClaimName<Rules>) return Rules::claim_name;
  return "claim";
}

template <class Rules>
std::optional<Fault> fault_of([[maybe_unused]] HandOf<Rules> cards,
                              [[maybe_unused]] const Context& context) {
  if constexpr (HasFault<Rules>) {
    return Rules::fault(cards, context);
  } else {
    return Fault{.reason = "these cards are not a claim"};
  }
}

template <class Rules, class Visit>
void find_claims_of(const TableOf<Rules>& table, const Context& context, Visit& visit) {
  if constexpr (HasFinder<Rules>) {
    Rules::find_claims(table, context, visit);
  } else {
    try_all<Rules, largest_claim_of<Rules>()>(table, context, visit);
  }
}

inline int usual_points(const Claim& /*claim*/) { return claim_points; }

template <class Rules>
struct ErasedRules {
  static_assert(members_are_well_formed<Rules>());

  static constexpr Deck deck = DeckOf<Rules>::deck;

  struct Hand {
    std::array<CardOf<Rules>, largest_claim_of<Rules>()> room{};
    std::size_t size;

    explicit Hand(const Claim& claim) : size(claim.size()) {
      for (std::size_t i = 0; i < room.size() && i < size; ++i) room[i] = claim[i];
    }
    [[nodiscard]] HandOf<Rules> cards() const noexcept { return {room.data(), size}; }
  };

  static std::optional<Fault> judge(const VariantEntry& /*entry*/, const Claim& claim,
                                    const Context& context) {
    const Hand hand(claim);
    if (Rules::is_claim(hand.cards(), context)) return std::nullopt;
    return fault_of<Rules>(hand.cards(), context);
  }

  static void find(const VariantEntry& /*entry*/, const Cards& table, const Context& context,
                   ClaimSink& sink) {
    ClaimVisitor visit{&sink};
    if constexpr (HasAttributes<Rules>) {
      find_claims_of<Rules>(TableOf<Rules>(table), context, visit);
    } else {
      check_table(table, deck);
      find_claims_of<Rules>(table, context, visit);
    }
  }

  static int points_for(const Claim& claim) { return Rules::points_for(Hand(claim).cards()); }

  static constexpr VariantEntry entry() {
    VariantEntry made{.type = shared_type_name<Rules>(),
                      .digest = {},
                      .name = {},
                      .claim_name = claim_name_of<Rules>(),
                      .deck = deck,
                      .deck_size = 0,
                      .table_size = Rules::table_size,
                      .largest_table = 0,
                      .claim_size = Rules::claim_size,
                      .largest_claim = largest_claim_of<Rules>(),
                      .links = 0,
                      .has_levels = std::derived_from<Rules, HasLevels>,
                      .reuses_previous = ReusesPrevious<Rules>,
                      .in_deck = {},
                      .kept_sets = nullptr,
                      .claim_rows = nullptr,
                      .judge = &judge,
                      .find = &find,
                      .points_for = &usual_points};
    if constexpr (HasOneWordName<Rules>) made.name = Rules::name;
    bool* in_deck = made.in_deck.data();
    for (int index = deck.first_index(), end = deck.end_index(); index < end; ++index) {
      if constexpr (HasUses<Rules>) {
        if (!Rules::uses(CardOf<Rules>(AnyCard::unchecked(index, deck)))) continue;
      }
      in_deck[index] = true;
      ++made.deck_size;
    }
    made.largest_table = made.deck_size;
    if constexpr (HasLargestTable<Rules>) {
      if (Rules::largest_table < made.deck_size) made.largest_table = Rules::largest_table;
    }
    if constexpr (std::derived_from<Rules, HasLinks>) made.links = Rules::links;
    if constexpr (HasPoints<Rules>) made.points_for = &points_for;
    return made;
  }
};

template <class Rules>
inline constexpr VariantEntry entry_for = ErasedRules<Rules>::entry();

}  // namespace tercet::detail
