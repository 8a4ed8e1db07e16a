// Free text: one or several cards on a line, perhaps with list numbers.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/core/card.hpp"
#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/title.hpp"
#include "tercet/notation/detail/tokens.hpp"
#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/numbers.hpp"

namespace tercet::detail::reading {

/// The words of one card, as they arrive in any order.
class CardWords {
 public:
  explicit CardWords(const Place& place) noexcept : place_(place) {}

  [[nodiscard]] bool empty() const noexcept { return text_.empty(); }

  /// Adds an entry once all four attributes are known.
  void add(const Token& token, Entries& entries) {
    if (!token.meaning) {
      if (!is_numeral(token.word) || spells_card(token.word))
        place_.refuse(unknown_word(token.text));
      place_.refuse("a card shows 1, 2 or 3 symbols, not " + quote(token.text));
    }
    const auto [attribute, digit] = *token.meaning;
    std::string_view& given = words_[slot_of(attribute)];
    if (!given.empty()) {
      place_.refuse(quote(token.text) + " is a second " + std::string(name_of(attribute)) +
                    ", but " + shortfall());
    }
    given = token.text;
    text_.append(empty() ? "" : " ").append(given);
    index_ += place_of(attribute) * digit;
    if (std::ranges::any_of(words_, &std::string_view::empty)) return;
    entries.push_back({place_, text_, Card{index_}});
    *this = CardWords(place_);
  }

  void finish() const {
    if (!empty()) place_.refuse(shortfall());
  }

 private:
  [[nodiscard]] std::string shortfall() const {
    std::string missing;
    for (const Attribute attribute : card_attributes)
      if (words_[slot_of(attribute)].empty())
        missing.append(missing.empty() ? "" : " and no ").append(name_of(attribute));
    return "the card " + quote(text_) + " has no " + missing;
  }

  Place place_;
  std::array<std::string_view, 4> words_{};
  std::string text_;
  int index_ = 0;
};

/// How many cards the words describe, going by the attributes that cannot be list numbers.
inline std::size_t cards_in_words(std::span<const Token> tokens) {
  std::array<std::size_t, 4> counts{};
  for (const Token& token : tokens)
    if (token.meaning && token.meaning->attribute != Attribute::number)
      ++counts[slot_of(token.meaning->attribute)];
  return std::ranges::max(counts);
}

inline bool may_be_list_number(const Token& token) {
  return token.text.size() <= 2 && is_numeral(token.text);
}

/// Adds the cards among `tokens`. With `numbered`, each card in words follows a bare list number.
inline void add_cards(std::span<const Token> tokens, const Place& place, Entries& entries,
                      bool numbered = false) {
  const bool in_words = std::ranges::any_of(
      tokens, [](const Token& token) { return token.meaning && !is_numeral(token.word); });
  CardWords words(place);
  bool had_number = false;
  for (const Token& token : tokens) {
    if (is_filler(token.word) || (token.list_number && words.empty())) continue;
    if (!in_words || (words.empty() && spells_card(token.word))) {
      entries.push_back({place, token.text});
    } else if (numbered && !had_number && words.empty() && may_be_list_number(token)) {
      had_number = true;
    } else {
      words.add(token, entries);
      had_number = false;
    }
  }
  words.finish();
}

/// Removes a label such as `Board:`, `Row 2:` or `cards =`. Below the first line it must have a
/// number, or `Deck:` would add its cards to the table's.
inline void drop_label(Tokens& tokens, bool first_line) {
  const auto colon = std::ranges::find_if(tokens, &Token::ends_label);
  if (colon == tokens.end() || tokens.end() - colon <= 2) return;  // `Seed: 2123` is no card
  if ((first_line || is_numeral(colon->word)) && is_title({tokens.begin(), colon + 1}))
    tokens.erase(tokens.begin(), colon + 1);
}

/// Reads line after line. A bare number before a card counts as a list number only if every line
/// has one of its own: otherwise it could be what is left of a damaged card.
class TextReader {
 public:
  TextReader(Candidates candidates, Entries& entries) noexcept
      : numbers_are_cards_(is_numbered(named(candidates))), entries_(&entries) {}

  void read_line(const Place& place) {
    Tokens tokens = tokens_of(place.text);
    if (is_blank(tokens)) return;
    drop_label(tokens, entries_->empty());
    std::erase_if(tokens, [](const Token& token) { return is_filler(token.word); });
    if (tokens.empty()) return;
    if (tokens.size() > 1 && is_title(tokens) && !entries_->empty())
      place.refuse("this is not a card; below the first card, start other text with #");

    const std::size_t spare = spare_numbers(tokens);
    const bool bare =
        spare > 0 && may_be_list_number(tokens.front()) && !tokens.front().list_number;
    if (bare) {
      bare_numbers_.push_back({place, tokens.front().word});
    } else if (!unnumbered_ && !tokens.front().list_number) {
      unnumbered_ = place;
    }
    const bool each = bare && spare > 1;
    add_cards(std::span(tokens).subspan(bare && !each ? 1 : 0), place, *entries_, each);
  }

  /// For every line, titles included.
  void count_brackets(const Place& place) {
    for (const char letter : without_comment(place.text)) {
      if (letter == '[' && open_brackets_++ == 0) last_opened_ = place;
      if (open_brackets_ > max_nesting)
        place.refuse("brackets are nested deeper than " + std::to_string(max_nesting));
      if (letter == ']' && open_brackets_ > 0) --open_brackets_;
    }
  }

  void finish() const {
    if (open_brackets_ > 0) last_opened_.refuse("a '[' is never closed; is the input cut short?");
    if (bare_numbers_.empty()) return;
    const Entry& first = bare_numbers_.front();
    if (unnumbered_ && bare_numbers_.size() > 1) {
      unnumbered_->refuse("other lines have a list number before the card, as line " +
                          std::to_string(first.place.line) + " does, so a number is missing here");
    }
    if (bare_numbers_.size() == 1 && (unnumbered_ || (first.text != "0" && first.text != "1")))
      refuse_stray(first);
    std::array<bool, 100> used{};
    for (const Entry& number : bare_numbers_) {
      bool& seen = used.at(parse_integer<std::size_t>(number.text).value_or(0));
      if (seen) refuse_stray(number);
      seen = true;
    }
  }

 private:
  [[noreturn]] static void refuse_stray(const Entry& number) {
    number.place.refuse(quote(number.text) + " is not a card, part of one, or a list number");
  }

  /// How many numbers the line's cards leave over.
  [[nodiscard]] std::size_t spare_numbers(const Tokens& tokens) const {
    const std::size_t cards = cards_in_words(tokens);
    if (cards == 0)
      return !numbers_are_cards_ && tokens.size() > 1 && spells_card(tokens[1].word) ? 1 : 0;
    const auto numbers =
        static_cast<std::size_t>(std::ranges::count_if(tokens, [](const Token& token) {
          if (token.meaning) return token.meaning->attribute == Attribute::number;
          return may_be_list_number(token) && !token.list_number;
        }));
    return numbers > cards ? numbers - cards : 0;
  }

  bool numbers_are_cards_;
  Entries* entries_;
  Entries bare_numbers_;
  std::optional<Place> unnumbered_;
  int open_brackets_ = 0;
  Place last_opened_;
};

}  // namespace tercet::detail::reading
