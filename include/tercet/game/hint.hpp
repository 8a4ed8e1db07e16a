// What a hint gives away.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "tercet/core/card.hpp"
#include "tercet/game/any_card.hpp"
#include "tercet/game/detail/wording.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/game/variant.hpp"

namespace tercet {

struct Hint {
  enum class Kind : std::uint8_t { no_claim, fact, cards };

  Kind kind = Kind::no_claim;
  /// The points that it took.
  int cost = 0;
  /// For a fact: the cards of one SET all have the digit `value` in `attribute`. With no
  /// attribute, they differ in every attribute that counts.
  std::optional<Attribute> attribute = std::nullopt;
  std::optional<int> value = std::nullopt;
  /// Some of the cards of one claim.
  Claim cards = {};
  std::string text = "No SET here";

  friend bool operator==(const Hint&, const Hint&) = default;
};

namespace detail {

/// Hints stop one card short of a whole claim.
constexpr int most_hints(Variant variant) noexcept {
  return static_cast<int>(variant.claim_size()) - 1;
}

inline Hint fact_about(const Claim& set, Level level) {
  for (int i = 0; i < Card::attributes; ++i) {
    const auto attribute = static_cast<Attribute>(i);
    const int value = set[0].digit(attribute);
    if (!counts_at(level, attribute) || value != set[1].digit(attribute)) continue;
    return {.kind = Hint::Kind::fact,
            .attribute = attribute,
            .value = value,
            .text = "There is a SET whose cards are all " + value_in_words(attribute, value)};
  }
  return {.kind = Hint::Kind::fact,
          .text = std::string("There is a SET whose cards differ in ") +
                  (level == Level::basic ? "number" : "every attribute") +
                  (level == Level::basic || level == Level::expert ? "" : " that counts")};
}

/// Hint number `step`, from 1, about a claim.
inline Hint hint_about(const Claim& claim, int step, Variant variant, Level level) {
  if (variant.has_levels() && step == 1) return fact_about(claim, level);
  return {.kind = Hint::Kind::cards,
          .cards = std::span(claim.begin(), static_cast<std::size_t>(step)),
          .text = (step == 1 ? "This card is" : "These cards are") +
                  std::string(variant.claim_size() == 3 ? " part of a SET" : " part of a claim")};
}

}  // namespace detail
}  // namespace tercet
