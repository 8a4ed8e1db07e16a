// The words that people use for attributes and their values. All take lower case.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/core/card.hpp"
#include "tercet/notation/notations.hpp"

namespace tercet::detail::reading {

inline constexpr std::array card_attributes{Attribute::number, Attribute::color, Attribute::shading,
                                            Attribute::shape};

constexpr std::size_t slot_of(Attribute attribute) noexcept {
  return static_cast<std::size_t>(attribute);
}

/// What a word says about a card.
struct Meaning {
  Attribute attribute;
  int digit;
};

/// By attribute, then by digit.
inline constexpr std::array<std::array<std::string_view, 3>, 4> value_words{{
    {"1 one single", "2 two double", "3 three triple"},
    {"red", "green", "purple blue violet"},
    {"empty open outline outlined hollow clear blank", "striped stripe lined hatched hashed shaded",
     "solid filled full"},
    {"diamond rhombus", "squiggle wave", "oval pill capsule"},
}};

/// By attribute.
inline constexpr std::array<std::string_view, 4> column_words{
    "number count amount quantity num qty", "color colour", "shading shade fill texture pattern",
    "shape symbol"};

inline std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    parts.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(text.size(), parts.back().size() + 1));
  }
  return parts;
}

inline std::string lowered(std::string_view text) {
  std::string result(text);
  for (char& letter : result) letter = lower(letter);
  return result;
}

/// Whether `word` is in a list of words parted by spaces.
constexpr bool is_among(std::string_view word, std::string_view list) noexcept {
  while (!list.empty()) {
    const std::string_view known = list.substr(0, list.find(' '));
    if (known == word) return true;
    list.remove_prefix(std::min(list.size(), known.size() + 1));
  }
  return false;
}

constexpr std::string_view singular(std::string_view word) noexcept {
  if (word == "rhombuses") return "rhombus";
  const bool plural = word.size() > 3 && word.ends_with('s') && !word.ends_with("us");
  return plural ? word.substr(0, word.size() - 1) : word;
}

constexpr std::optional<Meaning> meaning_of(std::string_view word) noexcept {
  for (const Attribute attribute : card_attributes) {
    int digit = 0;
    for (const std::string_view list : value_words[slot_of(attribute)]) {
      if (is_among(singular(word), list)) return Meaning{attribute, digit};
      ++digit;
    }
  }
  return std::nullopt;
}

constexpr std::optional<Attribute> attribute_named(std::string_view word) noexcept {
  for (const Attribute attribute : card_attributes)
    if (is_among(singular(word), column_words[slot_of(attribute)])) return attribute;
  return std::nullopt;
}

/// Words that may stand among a card's own, as in `Card(color=red, ...)`.
constexpr bool is_filler(std::string_view word) noexcept {
  return is_among(word, "card and of with") || attribute_named(word).has_value();
}

/// What a typo is compared with. Digits are left out: each is one edit from any other.
inline const std::vector<std::string>& spelled_words() {
  static const std::vector<std::string> words = [] {
    std::vector<std::string> all;
    for (const auto& lists : value_words)
      for (const std::string_view list : lists)
        for (const std::string_view word : split(list, ' '))
          if (word.size() > 1) all.emplace_back(word);
    all.insert(all.end(), {"diamonds", "squiggles", "waves", "ovals", "pills", "capsules"});
    return all;
  }();
  return words;
}

}  // namespace tercet::detail::reading
