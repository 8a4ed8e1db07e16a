// What a variant of SET must say about itself, and a value that stands for any one of them.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/game/any_card.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/support/random.hpp"

namespace tercet {

/// What a rule may depend on, apart from the cards that it judges.
struct Context {
  /// The last valid claim; empty before the first.
  Claim previous = {};
  Level level = Level::expert;
};

/// Why some cards are not a claim.
struct Fault {
  std::optional<Attribute> attribute = std::nullopt;
  std::string reason = {};
};

/// The rules of a variant: a type with these static members. `is_claim` gets `claim_size` distinct
/// cards in any order. It may also have:
///   bool uses(card)                           which cards are in the deck; by default, all
///   void find_claims(table, context, visit)   calls visit(Claim) in lexicographic order of table
///                                             positions, until that gives false
///   Fault fault(cards, context)               explains a wrong claim
///   bool reuses_previous                      a claim may hold cards of the previous one
template <class Rules>
concept VariantRules =
    requires(std::span<const BasicCard<Rules::attributes>> cards, const Context& context) {
      { Rules::name } -> std::convertible_to<std::string_view>;
      { Rules::is_claim(cards, context) } -> std::same_as<bool>;
      requires Rules::claim_size >= 2 && Rules::claim_size <= Claim::capacity;
      requires Rules::table_size >= Rules::claim_size;
    };

namespace detail {

/// Counts the claims that a finder meets, up to a limit, and may keep them.
struct ClaimSink {
  std::size_t limit = SIZE_MAX;
  std::vector<Claim>* kept = nullptr;
  std::size_t count = 0;

  bool operator()(const Claim& claim) {
    if (kept != nullptr) kept->push_back(claim);
    return ++count < limit;
  }
};

/// The base of rules that heed Context::level.
struct HasLevels {};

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

/// Rules with their card type taken out.
template <class Rules>
struct ErasedRules {
  using RulesCard = BasicCard<Rules::attributes>;
  using Hand = std::array<RulesCard, Rules::claim_size>;

  static constexpr bool reuses_previous = requires { requires Rules::reuses_previous; };
  static constexpr bool has_levels = std::derived_from<Rules, HasLevels>;

  static constexpr std::array<bool, 243> in_deck = [] {
    std::array<bool, 243> used{};
    for (std::size_t i = 0; i < RulesCard::deck_size; ++i) {
      used[i] = true;
      if constexpr (requires { Rules::uses(RulesCard{}); }) used[i] = Rules::uses(RulesCard(i));
    }
    return used;
  }();

  static std::optional<Fault> judge(const Claim& claim, const Context& context) {
    Hand hand{};
    for (std::size_t i = 0; i < hand.size(); ++i) hand[i] = claim[i];
    const std::span<const RulesCard> cards(hand);
    if (Rules::is_claim(cards, context)) return std::nullopt;
    if constexpr (requires { Rules::fault(cards, context); }) {
      return Rules::fault(cards, context);
    } else {
      return Fault{.reason = "these cards are not a claim"};
    }
  }

  static void find(const Cards& table, const Context& context, ClaimSink& sink) {
    const BasicBoard<Rules::attributes> board(table);
    if constexpr (requires { Rules::find_claims(board, context, sink); }) {
      Rules::find_claims(board, context, sink);
    } else {
      static_assert(!reuses_previous, "rules that reuse the previous claim need find_claims");
      Hand hand{};
      try_all(board, 0, hand, 0, context, sink);
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): as deep as a claim is long
  static bool try_all(const BasicBoard<Rules::attributes>& table, std::size_t from, Hand& hand,
                      std::size_t held, const Context& context, ClaimSink& sink) {
    if (held == hand.size()) return !Rules::is_claim(hand, context) || sink(Claim(hand));
    for (std::size_t i = from; i < table.size(); ++i) {
      hand[held] = table[i];
      if (!try_all(table, i + 1, hand, held + 1, context, sink)) return false;
    }
    return true;
  }
};

struct VariantAccess;

}  // namespace detail

/// Any VariantRules as a value, as in `Game({.variant = Ultra{}})`.
class Variant {
 public:
  template <VariantRules Rules>
  constexpr Variant(Rules /*rules*/) noexcept  // NOLINT(*-explicit-*): rules stand for a variant
      : entry_(&entry_for<Rules>) {}

  [[nodiscard]] constexpr std::string_view name() const noexcept { return entry_->name; }
  [[nodiscard]] constexpr int attributes() const noexcept { return entry_->attributes; }
  [[nodiscard]] constexpr std::size_t table_size() const noexcept { return entry_->table_size; }
  [[nodiscard]] constexpr std::size_t claim_size() const noexcept { return entry_->claim_size; }
  [[nodiscard]] constexpr bool has_levels() const noexcept { return entry_->has_levels; }
  [[nodiscard]] constexpr bool reuses_previous() const noexcept { return entry_->reuses_previous; }

  [[nodiscard]] constexpr bool uses(AnyCard card) const noexcept {
    return card.attributes() == attributes() &&
           entry_->in_deck[static_cast<std::size_t>(card.index())];
  }

  [[nodiscard]] constexpr std::size_t deck_size() const noexcept {
    std::size_t size = 0;
    for (const bool used : entry_->in_deck) size += used ? 1 : 0;
    return size;
  }

  /// The cards of shuffled_deck(seed, game) that this variant uses, in that order.
  [[nodiscard]] Cards deck(std::uint64_t seed, std::uint64_t game = 0) const {
    std::array<std::uint8_t, Cards::capacity> room{};
    const std::span indices(room.data(),
                            static_cast<std::size_t>(detail::power_of_three(attributes())));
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

  /// Whether both stand for one type of rules. Each shared library may have its own entry for it.
  friend constexpr bool operator==(Variant a, Variant b) noexcept {
    if (a.name() != b.name() || a.entry_->type != b.entry_->type) return false;
    return !a.entry_->type.empty() || a.entry_ == b.entry_;
  }

 private:
  friend struct detail::VariantAccess;

  std::size_t find(const Cards& table, const Context& context, detail::ClaimSink sink) const {
    entry_->find(table, context, sink);
    return sink.count;
  }

  [[nodiscard]] Cards deck_of(std::span<const std::uint8_t> indices) const {
    Cards cards;
    for (const std::uint8_t index : indices)
      if (entry_->in_deck[index]) cards.push_back(AnyCard::unchecked(index, attributes()));
    return cards;
  }

  struct Entry {
    std::string_view type;
    std::string_view name;
    int attributes;
    std::size_t table_size;
    std::size_t claim_size;
    bool has_levels;
    bool reuses_previous;
    std::array<bool, 243> in_deck;
    std::optional<Fault> (*judge)(const Claim&, const Context&);
    void (*find)(const Cards&, const Context&, detail::ClaimSink&);
  };

  template <class Rules, class Erased = detail::ErasedRules<Rules>>
  static constexpr Entry entry_for{.type = detail::shared_type_name<Rules>(),
                                   .name = Rules::name,
                                   .attributes = Rules::attributes,
                                   .table_size = Rules::table_size,
                                   .claim_size = Rules::claim_size,
                                   .has_levels = Erased::has_levels,
                                   .reuses_previous = Erased::reuses_previous,
                                   .in_deck = Erased::in_deck,
                                   .judge = &Erased::judge,
                                   .find = &Erased::find};

  const Entry* entry_;
};

constexpr std::string_view name_of(Variant variant) noexcept { return variant.name(); }

namespace detail {

struct VariantAccess {
  /// Feeds the sink, and gives its count.
  static std::size_t find(Variant variant, const Cards& table, const Context& context,
                          ClaimSink sink) {
    return variant.find(table, context, sink);
  }
  /// The fault in claim_size() distinct cards, if any.
  static std::optional<Fault> judge(Variant variant, const Claim& claim, const Context& context) {
    return variant.entry_->judge(claim, context);
  }
  /// Those of some valid indices that the variant uses.
  static Cards deck_of(Variant variant, std::span<const std::uint8_t> indices) {
    return variant.deck_of(indices);
  }
};

}  // namespace detail
}  // namespace tercet
