// The words that people use for attributes and their values. All take lower case.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "tercet/core/card.hpp"
#include "tercet/support/detail/text/words.hpp"

namespace tercet::detail::reading {

inline constexpr Attribute card_attributes[]{Attribute::number, Attribute::color,
                                             Attribute::shading, Attribute::shape};

constexpr std::size_t slot_of(Attribute attribute) noexcept {
  return static_cast<std::size_t>(attribute);
}

/// By attribute, then by digit.
inline constexpr std::string_view value_words[4][3]{
    {"1 one single", "2 two double", "3 three triple"},
    {"red", "green", "purple blue violet"},
    {"empty open outline outlined hollow clear blank", "striped stripe lined hatched hashed shaded",
     "solid filled full"},
    {"diamond rhombus", "squiggle squiggly wave", "oval ellipse pill capsule"},
};

/// By attribute.
inline constexpr std::string_view column_words[4]{
    "number count amount quantity num qty", "color colour", "shading shade fill texture pattern",
    "shape symbol"};

/// Words that would describe a card of some other deck, or deny one of this.
inline constexpr std::string_view foreign_words =
    "zero four five yellow orange black pink brown dotted star circle square triangle heart not "
    "checkered";

/// What a word says about a card.
struct Meaning {
  Attribute attribute;
  int digit;

  friend constexpr bool operator==(Meaning, Meaning) = default;
};

constexpr std::string_view singular(std::string_view word) noexcept {
  if (word == "rhombuses") return "rhombus";
  const bool plural = word.size() > 3 && word.ends_with('s') && !word.ends_with("us");
  return plural ? word.substr(0, word.size() - 1) : word;
}

constexpr std::optional<Meaning> meaning_of(std::string_view word) noexcept {
  if (word.size() > 1 && !is_alphabetic(word.front())) return std::nullopt;
  word = singular(word);
  for (const Attribute attribute : card_attributes)
    for (int digit = 0; digit < 3; ++digit)
      if (is_listed(word, value_words[slot_of(attribute)][digit])) return Meaning{attribute, digit};
  return std::nullopt;
}

constexpr std::optional<Attribute> attribute_named(std::string_view word) noexcept {
  for (const Attribute attribute : card_attributes)
    if (is_listed(singular(word), column_words[slot_of(attribute)])) return attribute;
  return std::nullopt;
}

/// Words that may stand among a card's own, as in `Card(color=red, ...)`.
constexpr bool is_filler(std::string_view word) noexcept {
  return !word.empty() && is_alphabetic(word.front()) &&
         (is_listed(word, "card and of with") || attribute_named(word).has_value());
}

/// What a typo is compared with. Digits are left out: each is one edit from any other.
inline const auto& spelled_words() {
  static const auto words = [] {
    std::array<std::string_view, 42> all{"diamonds", "squiggles", "waves",
                                         "ovals",    "pills",     "capsules"};
    std::size_t count = 6;
    for (const auto& lists : value_words)
      for (std::string_view list : lists)
        while (!list.empty())
          if (const std::string_view word = take_word(list); word.size() > 1)
            all.at(count++) = word;
    return all;
  }();
  return words;
}

}  // namespace tercet::detail::reading
