// The variants that come with tercet.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/detail/scalar_search.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/game/any_card.hpp"
#include "tercet/game/detail/wording.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/support/detail/text/names.hpp"

namespace tercet {
namespace detail {

/// The first attribute that counts at the level and whose digits do not sum to 0 mod 3.
template <int N>
constexpr std::optional<Attribute> unbalanced_attribute(std::span<const BasicCard<N>> cards,
                                                        Level level = Level::expert) {
  for (int i = 0; i < N; ++i) {
    const auto attribute = static_cast<Attribute>(i);
    int sum = 0;
    for (const BasicCard<N> card : cards) sum += card.digit(attribute);
    if (sum % 3 != 0 && counts_at(level, attribute)) return attribute;
  }
  return std::nullopt;
}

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

/// What the variants whose claim is a SET have in common.
template <int N>
struct SetRules {
  static constexpr int attributes = N;
  static constexpr std::size_t claim_size = 3;

  static constexpr bool is_claim(std::span<const BasicCard<N>> cards, const Context& context) {
    return !unbalanced_attribute(cards, context.level);
  }

  static Fault fault(std::span<const BasicCard<N>> cards, const Context& context) {
    const Attribute attribute =
        unbalanced_attribute(cards, context.level).value_or(Attribute::number);
    const int first = cards[0].digit(attribute);
    const int second = cards[1].digit(attribute);
    const int shared = first == second ? first : cards[2].digit(attribute);
    return {.attribute = attribute,
            .reason = std::string(name_of(attribute)) + ": two are " +
                      value_in_words(attribute, shared) + " and one is not"};
  }

  template <class Visit>
  static void find_claims(const BasicBoard<N>& table, const Context& /*context*/, Visit& visit) {
    const BasicCard<N>* cards = table.begin();
    scalar::scan_pairs(row_of(table), [&](Triple set) {
      return set.k <= set.j || visit(Claim{cards[set.i], cards[set.j], cards[set.k]});
    });
  }
};

}  // namespace detail

/// SET as in the box, at any of the four levels.
struct Standard : detail::SetRules<4>, detail::HasLevels {
  static constexpr std::string_view name = "standard";
  static constexpr std::size_t table_size = 12;

  template <class Visit>
  static void find_claims(const Board& table, const Context& context, Visit& visit) {
    if (context.level == Level::expert) {
      SetRules::find_claims(table, context, visit);
    } else {
      find_at_level(table, context.level, visit);
    }
  }

 private:
  // With the ignored attributes blanked, several cards look like the third card of a pair.
  template <class Visit>
  static void find_at_level(const Board& table, Level level, Visit& visit) {
    std::array<Card, Card::deck_size> seen{};
    for (std::size_t i = 0; i < table.size(); ++i) {
      int index = 0;
      for (int a = 0; a < attributes; ++a) {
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
    const auto [p, q, r] = fourth_cards(cards[0], cards[1], cards[2]);
    return cards[3] == p || cards[3] == q || cards[3] == r;
  }

  static Fault fault(std::span<const Card> /*cards*/, const Context& /*context*/) {
    return {.reason = "these are not two pairs with the same third card"};
  }

  template <class Visit>
  static void find_claims(const Board& table, const Context& /*context*/, Visit& visit) {
    const detail::Positions<4> position(detail::row_of(table));
    for (std::size_t i = 0; i + 3 < table.size(); ++i)
      for (std::size_t j = i + 1; j + 2 < table.size(); ++j)
        for (std::size_t k = j + 1; k + 1 < table.size(); ++k)
          if (!complete(table, position, i, j, k, visit)) return;
  }

 private:
  // One for each way to make a pair of two of the three cards.
  static constexpr std::array<Card, 3> fourth_cards(Card a, Card b, Card c) noexcept {
    return {third(third(a, b), c), third(third(a, c), b), third(third(b, c), a)};
  }

  template <class Visit>
  static bool complete(const Board& table, const detail::Positions<4>& position, std::size_t i,
                       std::size_t j, std::size_t k, Visit& visit) {
    const Card* cards = table.begin();
    return detail::visit_after(
        k, position, fourth_cards(cards[i], cards[j], cards[k]),
        [&](std::size_t l) { return visit(Claim{cards[i], cards[j], cards[k], cards[l]}); });
  }
};

/// A SET with exactly one card of the previous SET, which is listed first. The first SET is free.
struct Chain : detail::SetRules<4> {
  static constexpr std::string_view name = "chain";
  static constexpr std::size_t table_size = 12;
  static constexpr bool reuses_previous = true;

  static constexpr bool is_claim(std::span<const Card> cards, const Context& context) {
    return is_linked(cards, context) && SetRules::is_claim(cards, context);
  }

  static Fault fault(std::span<const Card> cards, const Context& context) {
    if (is_linked(cards, context)) return SetRules::fault(cards, context);
    return {.reason = "exactly one card must come from the previous SET"};
  }

  template <class Visit>
  static void find_claims(const Board& table, const Context& context, Visit& visit) {
    if (context.previous.empty()) {
      SetRules::find_claims(table, context, visit);
      return;
    }
    const detail::Positions<4> position(detail::row_of(table));
    const Card a = context.previous[0];
    const Card b = context.previous[1];
    const Card c = context.previous[2];
    for (std::size_t i = 0; i + 1 < table.size(); ++i) {
      const Card card = table[i];
      const auto link = [&](std::size_t j) {
        return visit(Claim{third(card, table[j]), card, table[j]});
      };
      if (!detail::visit_after(i, position, {third(a, card), third(b, card), third(c, card)}, link))
        return;
    }
  }

 private:
  static constexpr bool is_linked(std::span<const Card> cards, const Context& context) {
    int links = 0;
    for (const Card card : cards) links += context.previous.contains(card) ? 1 : 0;
    return context.previous.empty() || links == 1;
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
    return {.attribute = attribute,
            .reason = std::string(name_of(attribute)) + ": the six cards do not sum to zero"};
  }

  template <class Visit>
  static void find_claims(const Board& table, const Context& /*context*/, Visit& visit) {
    std::array<Card, claim_size> hand{};
    extend<0>(table, detail::Positions<4>(detail::row_of(table)), 0, Card{}, hand, visit);
  }

 private:
  // Five cards fix the sixth. Card 0 is the zero of the sum, and third(a, b) is -(a + b).
  template <std::size_t Held, class Visit>
  static bool extend(const Board& table, const detail::Positions<4>& position, std::size_t from,
                     Card sum, std::array<Card, claim_size>& hand, Visit& visit) {
    for (std::size_t i = from; i + claim_size - Held <= table.size(); ++i) {
      hand[Held] = table.begin()[i];
      const Card missing = third(sum, hand[Held]);
      if constexpr (Held + 2 < claim_size) {
        if (!extend<Held + 1>(table, position, i + 1, third(missing, Card{}), hand, visit))
          return false;
      } else if (position[missing] > i) {
        hand.back() = missing;
        if (!visit(Claim(hand))) return false;
      }
    }
    return true;
  }
};

/// The variants that have a name at run time.
inline constexpr std::array<Variant, 6> variants{Standard{}, Junior{}, Mega{},
                                                 Ultra{},    Chain{},  Ghost{}};

inline Variant variant_named(std::string_view name) {
  std::array<std::string_view, variants.size()> names;
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = variants[i].name();
  return variants.at(detail::choice_named(name, "variant", names));
}

}  // namespace tercet
