// A card or a position that a reply names.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/title.hpp"
#include "tercet/notation/detail/tokens.hpp"
#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/puzzles/detail/reply/pieces.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/numbers.hpp"

namespace tercet::detail::reply {

/// What may part two mentions, as bits from the weakest to the strongest.
namespace gap {
inline constexpr unsigned space = 1U << 0;
inline constexpr unsigned new_form = 1U << 1;
inline constexpr unsigned dash = 1U << 2;
inline constexpr unsigned comma = 1U << 3;
inline constexpr unsigned conjunction = 1U << 4;
/// The word "cards".
inline constexpr unsigned plural = 1U << 5;
inline constexpr unsigned wrapped_line = 1U << 6;
/// From here up, a gap parts mentions even if that leaves some outside any triple.
inline constexpr unsigned colon = 1U << 7;
inline constexpr unsigned bar = 1U << 8;
inline constexpr unsigned semicolon = 1U << 9;
inline constexpr unsigned bracket = 1U << 10;
inline constexpr unsigned two_brackets = 1U << 11;
inline constexpr unsigned line = 1U << 12;
inline constexpr unsigned list_number = 1U << 13;
inline constexpr unsigned paragraph = 1U << 14;
/// No triple reaches across it.
inline constexpr unsigned prose = 1U << 15;
}  // namespace gap

enum class Flaw : std::uint8_t { none, no_card, no_position, two_cards };

struct Mention {
  std::string_view text;
  Card card{};
  Flaw flaw = Flaw::none;
  /// None for a position.
  std::optional<Notation> form = std::nullopt;
  /// It is given twice, as in "card 1 (2 red striped ovals)".
  bool glossed = false;
  /// After "card" or "position".
  bool introduced = false;
  /// A bare 1, 2 or 3, which may be a number of symbols; and whether the words around it say so.
  bool small = false;
  bool counts_symbols = false;
  unsigned gap = 0;
  std::size_t clause = 0;

  [[nodiscard]] bool is_bare_position() const noexcept { return !form && !glossed; }
};

constexpr std::string_view spanning(std::string_view first, std::string_view last) noexcept {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is given
  return {first.data(), static_cast<std::size_t>(last.data() - first.data()) + last.size()};
}

/// Reads one card or position.
template <class Later = Lazy>
class MentionReader {
 public:
  MentionReader(const Pieces<Later>& pieces, const Board& board, std::size_t first_position,
                std::optional<Notation> notation)
      : pieces_(&pieces), board_(&board), first_position_(first_position), named_(notation) {
    // As for a board, the whole text tells whether four digits count from 0 or from 1.
    std::ptrdiff_t from_zero = 0;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
      if (pieces[at].text.size() != 4 || !is_digit(pieces[at].text[3])) continue;
      from_zero += reading::from_token(pieces[at].text, Notation::base3) ? 1 : 0;
      from_zero -= reading::from_token(pieces[at].text, Notation::code) ? 1 : 0;
    }
    digits_ = from_zero > 0 ? Notation::base3 : Notation::code;
    if (named_ == Notation::code || named_ == Notation::base3 || named_ == Notation::setwithfriends)
      digits_ = *named_;
  }

  /// If one starts at `at`, which then moves to its last piece.
  std::optional<Mention> read(std::size_t& at, bool introduced) const {
    if (const auto card = in_words(at)) return card;
    const std::string_view word = (*pieces_)[at].text;
    if (is_numeral(word) && word.size() <= 2 && reading::is_numbered(named_))
      return spelled(word, *named_);
    // In "First, 1 5 9", the word is no position.
    const bool opens = !is_digit(word[0]) && (*pieces_)[at + 1].is_mark(",") &&
                       is_numeral((*pieces_)[at + 2].text);
    if (const auto number = number_in(word, introduced); number && !opens)
      return at_position(word, *number);
    if (is_numeral(word)) return spelled(word, digits_);
    if (const auto notation =
            reading::notation_reading({{}, std::string(word.substr(0, 12))}, reading::unmistakable))
      return spelled(word, *notation);
    if (const auto card = run_together(word)) return Mention{word, *card, {}, Notation::words};
    const bool damaged =
        word.find_first_of(decimal_digits) != std::string_view::npos &&
        (is_digit(word[0]) || word.starts_with("card") || reading::nearly_spells_card(word));
    return damaged ? std::optional(spelled(word, digits_)) : std::nullopt;
  }

 private:
  static Mention spelled(std::string_view word, Notation notation) {
    const std::optional<Card> card = reading::from_token(word, notation);
    return {word, card.value_or(Card{}), card ? Flaw::none : Flaw::no_card, notation};
  }

  [[nodiscard]] Mention at_position(std::string_view word, std::size_t number) const {
    // "The first card" is the same card however positions are counted.
    const bool ordinal = word.size() > 2 && is_listed(word.substr(word.size() - 2), "st nd rd th");
    const std::size_t position = number - (ordinal ? 1 : first_position_);
    Mention mention{word};
    mention.small = is_numeral(word) && number >= 1 && number <= 3;
    if (position < board_->size()) mention.card = (*board_)[position];
    if (position >= board_->size()) mention.flaw = Flaw::no_position;
    return mention;
  }

  static std::optional<std::size_t> number_in(std::string_view word, bool introduced) {
    if (const std::size_t digits = leading_digits(word); digits > 0) {
      const bool whole = digits == word.size() || is_listed(word.substr(digits), "st nd rd th");
      return whole && digits <= 2 ? parse_integer<std::size_t>(word.substr(0, digits))
                                  : std::nullopt;
    }
    std::string_view ordinals =
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth";
    std::string_view cardinals = "one two three four five six seven eight nine ten eleven twelve";
    for (std::size_t number = 1; !ordinals.empty(); ++number) {
      const bool cardinal = take_word(cardinals) == word;
      if (take_word(ordinals) == word || (cardinal && introduced)) return number;
    }
    return std::nullopt;
  }

  static std::optional<Card> run_together(std::string_view word) {
    reading::Tokens tokens;
    if (word.size() < 12 || !reading::push_joined(tokens, word, 0)) return std::nullopt;
    Values values;
    for (const reading::Token& token : tokens) values.add(*token.meaning);
    return values.count == 4 ? std::optional(Card{values.index}) : std::nullopt;
  }

  struct Values {
    bool add(reading::Meaning meaning) {
      if (std::exchange(given[reading::slot_of(meaning.attribute)], true)) return false;
      index += reading::place_of(meaning.attribute) * meaning.digit;
      return ++count > 0;
    }

    bool given[4]{};
    int count = 0;
    int index = 0;
  };

  static bool is_stray_value(std::string_view word) {
    return is_listed(reading::singular(word), reading::foreign_words) ||
           (word.size() > 3 && word.size() < 12 &&
            reading::meant_by({{}, std::string(word), std::nullopt}));
  }

  [[nodiscard]] bool lies_within_card(std::size_t at, bool keyed) const {
    const Piece piece = (*pieces_)[at];
    if (piece.is_mark(":=")) return reading::attribute_named((*pieces_)[at - 1].text).has_value();
    if (piece.is_mark("\n")) return keyed;
    return piece.is_mark(",-/|x") || (reading::is_filler(piece.text) && !piece.is("card"));
  }

  /// A value of each attribute, in any order. Three of them are a damaged card.
  std::optional<Mention> in_words(std::size_t& at) const {
    const Pieces<Later>& pieces = *pieces_;
    const bool keyed = reading::attribute_named(pieces[at].text) && pieces[at + 1].is_mark(":=");
    if (!keyed && !reading::meaning_of(pieces[at].text)) return std::nullopt;
    if (is_numeral(pieces[at].text) && pieces[at - 1].is("card #") && !pieces[at + 1].is_word())
      return std::nullopt;
    Values values;
    std::size_t last = at;
    bool listed = false;
    for (std::size_t next = at; next < last + 6 && values.count < 4; ++next) {
      const Piece piece = pieces[next];
      if (const auto meaning = reading::meaning_of(piece.text)) {
        // In "red solid oval, 2 green ...", the 2 starts the next card.
        const bool comma = pieces[next - 1].is_mark(",") && next > at;
        if ((comma && !listed && values.count > 1 && !keyed) || !values.add(*meaning)) break;
        listed |= comma;
        last = next;
      } else if (!lies_within_card(next, keyed)) {
        if (!piece.is_word() || piece.is("not") || !is_stray_value(piece.text)) break;
        listed |= pieces[next - 1].is_mark(",");
        if (values.count == 3 && pieces[next - 1].is_word()) last = next;
        if (values.count == 3) break;
      }
    }
    if (values.count < 3) return std::nullopt;
    // "... with solid shading"
    if (pieces[last + 1].is("shading fill color colour") && !pieces[last + 2].is_mark(":=")) ++last;
    const std::string_view text = spanning(pieces[at].text, pieces[last].text);
    at = last;
    return Mention{text, Card{values.index}, values.count == 4 ? Flaw::none : Flaw::no_card,
                   Notation::words};
  }

  const Pieces<Later>* pieces_;
  const Board* board_;
  std::size_t first_position_;
  std::optional<Notation> named_;
  Notation digits_ = Notation::code;
};

}  // namespace tercet::detail::reply
