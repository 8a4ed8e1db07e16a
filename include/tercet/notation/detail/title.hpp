// Telling a title from a damaged card. In doubt it is a card, and so an error.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/tokens.hpp"
#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/detail/text/numbers.hpp"

namespace tercet::detail::reading {

inline bool nearly_spells_card(std::string_view word) {
  std::size_t characters = 0;
  for (const char byte : word) characters += (byte & 0xC0) != 0x80 ? 1U : 0U;
  const bool has_digit = word.find_first_of(decimal_digits) != std::string_view::npos;
  for (const Notation notation : detectable)
    if (characters <= (has_digit ? 5U : 4U) && fields_matched(word, notation) >= 3) return true;
  return false;
}

/// What the token means, or would but for one slip: "puzzle" is two from "purple".
inline std::optional<Meaning> meant_by(const Token& token) {
  if (token.meaning) return token.meaning;
  const auto nearest = nearest_word(token.word, spelled_words());
  return nearest && edit_distance(token.word, *nearest) == 1 ? meaning_of(*nearest) : std::nullopt;
}

/// What the tokens of a line suggest that it is.
struct Evidence {
  explicit Evidence(std::span<const Token> tokens) {
    unsigned seen = 0;
    std::size_t count = 0;
    bool opens_with_number = false;
    for (const Token& token : tokens) {
      const std::string_view word = token.word;
      if (is_filler(word)) continue;
      if (count++ == 0) opens_with_number = token.meaning && slot_of(token.meaning->attribute) == 0;
      if (is_listed(word, "cards set sets")) opens_with_number = false;
      const bool has_digit = word.find_first_of(decimal_digits) != std::string_view::npos;
      const std::size_t stem = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
      if (const auto meaning = tokens.size() <= 12 ? meant_by(token) : token.meaning) {
        const unsigned bit = 1U << slot_of(meaning->attribute);
        attributes += (seen & bit) == 0 ? 1 : 0;
        seen |= bit;
        numerals += has_digit ? 1 : 0;
      } else if (date_length(word) > 0) {
        prose += 3;  // enough for the hours, minutes and seconds after it
      } else if (spells_card(word) || error_value_length(token.text) > 0) {
        ++(word.starts_with("20") ? years : cards);
      } else if (has_digit ? stem < 4 || !is_numeral(word.substr(stem))
                           : nearly_spells_card(word)) {
        ++numerals;  // but not `card1` or `Sheet2`
      } else if (word.size() > 1 && std::any_of(word.begin(), word.end(), is_alphabetic)) {
        ++prose;
      }
    }
    like_words =
        attributes >= 3 || (attributes == 2 && count <= 5) || (opens_with_number && count == 4);
  }

  [[nodiscard]] bool suggests_card() const noexcept { return like_words || cards > 0 || years > 1; }
  [[nodiscard]] bool suggests_title() const noexcept {
    return !suggests_card() && prose > 0 && prose >= numerals;
  }

  bool like_words = false;
  int attributes = 0;
  int cards = 0;
  /// They may be cards in base3.
  int years = 0;
  int numerals = 0;
  int prose = 0;
};

inline bool is_title(std::span<const Token> tokens) { return Evidence(tokens).suggests_title(); }

/// A token of a title that is a card in `notation`, and that the words around it do not explain.
inline const Token* card_in_title(const Tokens& tokens, Notation notation) {
  bool dated = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    dated = dated || date_length(tokens[at].word) > 0;
    if (dated && at > 0 &&
        (tokens[at].ends_label || (tokens[at - 1].ends_label && tokens[at - 1].word.size() <= 2)))
      continue;  // the time of day
    const bool counts =
        at + 1 < tokens.size() && is_listed(tokens[at + 1].word, "cards sets boards");
    const bool numbers =
        at > 0 && !tokens[at - 1].ends_label && is_numbered(notation) &&
        is_listed(tokens[at - 1].word, "board puzzle game deal round week day table");
    if (!counts && !numbers && from_token(tokens[at].text, notation)) return &tokens[at];
  }
  return nullptr;
}

}  // namespace tercet::detail::reading
