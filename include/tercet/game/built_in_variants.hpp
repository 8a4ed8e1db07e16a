// The variants that come with tercet.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/game/card_list.hpp"
#include "tercet/game/chained.hpp"
#include "tercet/game/detail/faults.hpp"
#include "tercet/game/detail/finders.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/game/variant_rules.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet {
namespace detail {

/// What the variants whose claim is a SET have in common.
template <int N>
struct SetRules {
  static constexpr std::string_view name = "set";
  static constexpr std::string_view claim_name = "SET";
  static constexpr int attributes = N;
  static constexpr std::size_t table_size = 12;
  static constexpr std::size_t claim_size = 3;

  static constexpr bool is_claim(std::span<const BasicCard<N>> cards, const Context& context) {
    if (context.level == Level::expert) return third(cards[0], cards[1]) == cards[2];
    return !unbalanced_attribute(cards, context.level);
  }

  static Fault fault(std::span<const BasicCard<N>> cards, const Context& context) {
    const Attribute attribute =
        unbalanced_attribute(cards, context.level).value_or(Attribute::number);
    const AnyCard any[]{cards[0], cards[1], cards[2]};
    return odd_ones_out(any, static_cast<int>(attribute), context);
  }

  template <class Visit>
  static void find_claims(const BasicBoard<N>& table, const Context& /*context*/, Visit& visit) {
    find_sets_in(table, visit);
  }
};

}  // namespace detail

/// SET as in the box, at any of the four levels.
struct Standard : detail::SetRules<4>, detail::HasLevels {
  static constexpr std::string_view name = "standard";

  template <class Visit>
  static void find_claims(const Board& table, const Context& context, Visit& visit) {
    if (context.level == Level::expert) {
      detail::find_sets_in(table, visit);
    } else {
      detail::find_sets_at_level(table, context.level, visit);
    }
  }
};

/// The 27 solid cards.
struct Junior : detail::SetRules<4> {
  static constexpr std::string_view name = "junior";
  static constexpr std::size_t table_size = 9;

  static constexpr bool uses(Card card) { return card.shading() == Shading::solid; }
};

/// 243 cards, with a background as the fifth attribute.
struct Mega : detail::SetRules<5> {
  static constexpr std::string_view name = "mega";
  static constexpr std::size_t table_size = 16;
};

/// Two pairs with the same third card.
struct Ultra {
  static constexpr std::string_view name = "ultra";
  static constexpr int attributes = 4;
  static constexpr std::size_t table_size = 12;
  static constexpr std::size_t claim_size = 4;

  static constexpr bool is_claim(std::span<const Card> cards, const Context& /*context*/) {
    const auto [p, q, r] = detail::fourth_cards(cards[0], cards[1], cards[2]);
    return cards[3] == p || cards[3] == q || cards[3] == r;
  }

  static Fault fault(std::span<const Card> /*cards*/, const Context& /*context*/) {
    return {.reason = "these are not two pairs with the same third card"};
  }

  template <class Visit>
  static void find_claims(const Board& table, const Context& /*context*/, Visit& visit) {
    detail::find_ultras(table, visit);
  }
};

/// Six cards that sum to zero: three pairs whose third cards are a SET, or are all one card.
struct Ghost {
  static constexpr std::string_view name = "ghost";
  static constexpr int attributes = 4;
  static constexpr std::size_t table_size = 10;
  static constexpr std::size_t claim_size = 6;

  static constexpr bool is_claim(std::span<const Card> cards, const Context& /*context*/) {
    return !detail::unbalanced_attribute(cards);
  }

  static Fault fault(std::span<const Card> cards, const Context& /*context*/) {
    const Attribute attribute = detail::unbalanced_attribute(cards).value_or(Attribute::number);
    return {
        .attribute = attribute,
        .reason = detail::worded("{}: in any three pairs, two third cards agree and one does not",
                                 name_of(attribute))};
  }

  template <class Visit>
  static void find_claims(const Board& table, const Context& /*context*/, Visit& visit) {
    detail::find_ghosts(table, visit);
  }
};

/// Four cards, with each attribute all alike, all different, or two pairs.
struct Quads {
  static constexpr std::string_view name = "quads";
  static constexpr std::string_view claim_name = "quad";
  static constexpr Deck deck = decks::quads;
  static constexpr std::size_t table_size = 11;
  static constexpr std::size_t claim_size = 4;

  static constexpr bool is_claim(std::span<const AnyCard> cards, const Context& /*context*/) {
    return detail::xor_of(cards) == 0;
  }

  static Fault fault(std::span<const AnyCard> cards, const Context& context) {
    return detail::odd_ones_out(cards, detail::uneven_attribute(cards), context);
  }

  template <class Visit>
  static void find_claims(const Cards& table, const Context& /*context*/, Visit& visit) {
    detail::find_quads(table, visit);
  }
};

/// The same, with shading as a fourth attribute.
struct Quads256 : Quads {
  static constexpr std::string_view name = "quads-256";
  static constexpr Deck deck = decks::quads_256;
  static constexpr std::size_t table_size = 15;
};

/// Three or more cards with an even number of each dot. Each card scores a point.
struct ProSet {
  static constexpr std::string_view name = "proset";
  static constexpr Deck deck = decks::proset;
  static constexpr std::size_t table_size = 7;
  static constexpr std::size_t claim_size = 3;
  /// Longer ones split into claims.
  static constexpr std::size_t largest_claim = Claim::capacity;
  /// It holds about 6,000 claims, and the whole deck 70 million.
  static constexpr std::size_t largest_table = 21;

  static constexpr bool is_claim(std::span<const AnyCard> cards, const Context& /*context*/) {
    return detail::xor_of(cards) == 0;
  }

  static constexpr int points_for(std::span<const AnyCard> cards) {
    return static_cast<int>(cards.size());
  }

  static Fault fault(std::span<const AnyCard> cards, const Context& context) {
    return detail::odd_mark(cards, context);
  }

  template <class Visit>
  static void find_claims(const Cards& table, const Context& /*context*/, Visit& visit) {
    detail::EvenDots<Visit>(table, visit).extend();
  }
};

/// A SET with exactly one card of the previous SET.
struct Chain : Chained<detail::SetRules<4>, 1> {
  static constexpr std::string_view name = "chain";

  template <class Visit>
  static void find_claims(const Board& table, const Context& context, Visit& visit) {
    if (context.previous.empty()) {
      detail::find_sets_in(table, visit);
    } else {
      detail::find_linked_sets(table, context.previous, visit);
    }
  }
};

struct UltraChain : Chained<Ultra, 2> {
  template <class Visit>
  static void find_claims(const Board& table, const Context& context, Visit& visit) {
    if (context.previous.empty()) return detail::find_ultras(table, visit);
    detail::find_linked_pairs(table, context.previous, detail::ultra_keys, visit);
  }
};

struct QuadsChain : Chained<Quads, 2> {
  template <class Visit>
  static void find_claims(const Cards& table, const Context& context, Visit& visit) {
    if (context.previous.empty()) return detail::find_quads(table, visit);
    detail::find_linked_pairs(table, context.previous, detail::quad_keys, visit);
  }
};

/// The variants that have a name at run time.
inline constexpr std::array<Variant, 11> variants{Standard{},   Junior{},     Mega{},  Ultra{},
                                                  Chain{},      Ghost{},      Quads{}, Quads256{},
                                                  QuadsChain{}, UltraChain{}, ProSet{}};

/// The usual game of a deck.
inline Variant variant_of(Deck deck) {
  for (const Variant variant : variants)
    if (variant.card_deck() == deck) return variant;
  detail::fail(detail::worded("no built-in variant has the {} deck", deck.name()));
}

inline Variant variant_named(std::string_view name) {
  std::array<std::string_view, variants.size()> names;
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = variants[i].name();
  return variants.at(detail::choice_named(name, "variant", names));
}

}  // namespace tercet
