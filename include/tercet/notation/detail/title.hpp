// Telling a title from a damaged card. In doubt it is a card, and so an error.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/tokens.hpp"
#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/detail/text/numbers.hpp"

namespace tercet::detail::reading {

inline bool spells_card(std::string_view word) {
  return std::ranges::any_of(
      detectable, [&](Notation notation) { return from_token(word, notation).has_value(); });
}

inline bool nearly_spells_card(std::string_view word) {
  const auto characters =
      std::ranges::count_if(word, [](char byte) { return (byte & 0xC0) != 0x80; });
  const bool has_digit = word.find_first_of(decimal_digits) != std::string_view::npos;
  return characters <= (has_digit ? 5 : 4) &&
         std::ranges::any_of(
             detectable, [&](Notation notation) { return fields_matched(word, notation) >= 3; });
}

/// What the tokens of a line suggest that it is.
class Evidence {
 public:
  explicit Evidence(std::span<const Token> tokens) : short_line_(tokens.size() <= 12) {
    for (const Token& token : tokens)
      if (!is_filler(token.word)) weigh(token);
  }

  [[nodiscard]] bool suggests_title() const noexcept {
    const std::size_t attributes = attributes_.count();
    const bool like_words = attributes >= 3 || (attributes == 2 && tokens_ <= 5) ||
                            (opens_with_number_ && tokens_ == 4 && !mentions_cards_);
    return !like_words && cards_ == 0 && years_ <= 1 && prose_ > 0 && prose_ >= numerals_;
  }

  [[nodiscard]] bool has_prose() const noexcept { return prose_ > 0; }

 private:
  void weigh(const Token& token) {
    const std::string_view word = token.word;
    if (tokens_++ == 0)
      opens_with_number_ = token.meaning && token.meaning->attribute == Attribute::number;
    mentions_cards_ = mentions_cards_ || is_among(word, "cards set sets");
    const bool has_digit = word.find_first_of(decimal_digits) != std::string_view::npos;
    if (const std::optional<Meaning> meaning = meant_by(token)) {
      attributes_.set(slot_of(meaning->attribute));
      if (has_digit) ++numerals_;
    } else if (error_value_length(token.text) > 0) {
      ++cards_;
    } else if (date_length(word) > 0) {
      prose_ += 3;  // enough for the hours, minutes and seconds after it
    } else if (spells_card(word)) {
      ++(word.starts_with("20") ? years_ : cards_);
    } else if (has_digit ? !is_name(word) : nearly_spells_card(word)) {
      ++numerals_;
    } else if (word.size() > 1 && std::ranges::any_of(word, is_letter)) {
      ++prose_;
    }
  }

  static constexpr bool is_letter(char byte) noexcept {
    return (byte >= 'a' && byte <= 'z') || (byte & 0x80) != 0;
  }

  /// Such as `card1` or `Sheet2`.
  static constexpr bool is_name(std::string_view word) noexcept {
    const std::size_t stem = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    return stem >= 4 && is_numeral(word.substr(stem));
  }

  [[nodiscard]] std::optional<Meaning> meant_by(const Token& token) const {
    if (token.meaning || !short_line_) return token.meaning;
    const auto nearest = nearest_word(token.word, spelled_words());
    // One slip only: "puzzle" is two from "purple".
    return nearest && edit_distance(token.word, *nearest) == 1 ? meaning_of(*nearest)
                                                               : std::nullopt;
  }

  bool short_line_;
  bool opens_with_number_ = false;
  bool mentions_cards_ = false;
  std::bitset<4> attributes_;
  std::size_t tokens_ = 0;
  std::size_t cards_ = 0;
  std::size_t years_ = 0;
  std::size_t numerals_ = 0;
  std::size_t prose_ = 0;
};

inline bool is_title(std::span<const Token> tokens) { return Evidence(tokens).suggests_title(); }

inline bool is_blank(const Tokens& tokens) {
  return std::ranges::all_of(tokens, [](const Token& token) { return is_filler(token.word); });
}

/// Whether the line heads numbered columns, as `c1,c2,c3` and `Card 0;Card 1;Card 2` do.
inline bool numbers_columns(std::string_view line) {
  const std::string text = lowered(line);
  const std::size_t gap = text.find_first_of(",;\t");
  if (gap == std::string::npos) return false;
  std::optional<std::pair<std::string_view, int>> expected;
  for (std::string_view cell : split(text, text[gap])) {
    cell.remove_prefix(std::min(cell.find_first_not_of(" \""), cell.size()));
    cell = cell.substr(0, cell.find_last_not_of(" \"") + 1);
    const std::string_view stem =
        cell.substr(0, cell.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
    const std::string_view rest = cell.substr(stem.size());
    const auto number =
        parse_integer<std::uint8_t>(rest.substr(rest.find_first_of(" _") == 0 ? 1 : 0));
    if (stem.empty() || !number || meaning_of(stem) || nearly_spells_card(cell)) return false;
    if (expected ? *expected != std::pair(stem, int{*number}) : *number > 1) return false;
    expected = {stem, *number + 1};
  }
  return expected && expected->second > 2;
}

inline constexpr std::size_t max_title_lines = 100;

/// The lines above the first card.
class Preamble {
 public:
  /// Whether the line is blank, a comment or a title. A doubtful one is marked in `place`.
  bool skips(Place& place) {
    const Tokens tokens = tokens_of(place.text);
    if (is_blank(tokens)) return true;
    const Evidence evidence(tokens);
    if (!evidence.suggests_title() && !numbers_columns(place.text)) {
      if (evidence.has_prose()) place.advice = "If this is a title, start it with #";
      return false;
    }
    if (titles_++ == 0)
      first_title_ = {place.line, std::string(trimmed(place.text).substr(0, 256))};
    if (titles_ > max_title_lines) place.refuse("no card came within 100 lines of text");
    return true;
  }

  /// For when no card came: text that was taken for a title is then an error.
  void refuse_titles() const {
    if (titles_ == 0) return;
    Place{first_title_.first, first_title_.second}.refuse(
        "this is not a card, and no cards follow; write them like '2123' or '2 red striped ovals'");
  }

 private:
  std::size_t titles_ = 0;
  std::pair<std::size_t, std::string> first_title_;
};

}  // namespace tercet::detail::reading
