// The ways to write a card, each defined once for both reading and writing.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tercet/core/any_card.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/core/print.hpp"
#include "tercet/notation/detail/spelling.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet {

/// See docs/reading.md.
enum class Notation : std::uint8_t {
  code,
  base3,
  index,
  words,
  kattis,
  dailyprogrammer,
  codegolf,
  emoji,
  setwithfriends,
  setgame
};

inline constexpr std::array notations{
    Notation::code,           Notation::base3,           Notation::index,    Notation::words,
    Notation::kattis,         Notation::dailyprogrammer, Notation::codegolf, Notation::emoji,
    Notation::setwithfriends, Notation::setgame};

/// What a reader is told of its text's notation: nothing, a Notation, or a declaration.
struct NotationChoice {
  // NOLINTBEGIN(*-explicit-*): arguments convert
  constexpr NotationChoice(std::nullopt_t /*detect*/ = std::nullopt) noexcept {}
  constexpr NotationChoice(Notation notation) noexcept : named(notation) {}
  constexpr NotationChoice(std::optional<Notation> notation) noexcept : named(notation) {}
  // NOLINTEND(*-explicit-*)

  std::optional<Notation> named;
  std::string_view declaration;
};

/// A notation of one's own, as in "shape=DSO number=123 color=RGP shading=OTS", or extra words, as
/// in "spiral=triangle". The result views `declaration`, and the reader that gets it checks it.
constexpr NotationChoice declared_notation(std::string_view declaration) noexcept {
  NotationChoice choice;
  choice.declaration = declaration;
  return choice;
}

namespace detail::reading {

inline constexpr std::array<std::string_view, notations.size()> notation_names{
    "code",     "base3", "index",          "words",  "kattis", "dailyprogrammer",
    "codegolf", "emoji", "setwithfriends", "setgame"};

/// For the 81 cards, in the order of Notation.
inline constexpr Spelling spellings[]{
    Spelling("number=123 color=123 shading=123 shape=123"),
    Spelling("number=012 color=012 shading=012 shape=012"),
    Spelling(),  // index
    Spelling(),  // words
    Spelling("number=123 shape=DSO shading=OTS color=RGP"),
    Spelling("shape=DSO color=RGP number=123 shading=OHF"),
    Spelling("number=123 color=RGP shading=EHS shape=DWO"),
    Spelling("number=123 "
             "color=\xF0\x9F\x9F\xA5\xF0\x9F\x9F\xA9\xF0\x9F\x9F\xAA "  // 🟥 🟩 🟪
             "shading=\xE2\x96\xA1\xE2\x96\xA4\xE2\x96\xA0 "            // □ ▤ ■
             "shape=\xE2\x97\x87~\xE2\xAC\xAD"),                        // ◇ ~ ⬭
    Spelling("color=210 shape=201 shading=120 number=012"),
    Spelling(),  // setgame
};
inline constexpr Spelling no_spelling;
inline constexpr Spelling setwithfriends_256("color=2103 shape=0123 shading=1203 number=0123",
                                             decks::quads_256);
/// A setgame number is 1 more than these digits are in base 3.
inline constexpr Spelling setgame_digits("shading=210 shape=102 color=021 number=012");

/// Empty where the deck's notation is not a character for each attribute.
constexpr const Spelling& spelling_of(Notation notation, Deck deck = decks::set) {
  if (deck == decks::set) return spellings[static_cast<std::size_t>(notation)];
  const bool is_256 = deck == decks::quads_256 && notation == Notation::setwithfriends;
  return is_256 ? setwithfriends_256 : no_spelling;
}

/// The notations that give a card as one decimal number.
constexpr bool is_numbered(std::optional<Notation> notation) noexcept {
  return notation == Notation::index || notation == Notation::setgame;
}

constexpr bool has_notation(Deck deck, Notation notation) {
  return deck == decks::set || notation == Notation::code || notation == Notation::words ||
         notation == Notation::index || spelling_of(notation, deck).size() > 0;
}

inline void check_notation(Notation notation, Deck deck) {
  if (has_notation(deck, notation)) return;
  fail(worded("the {} deck has no {} notation; it has code, words and index", deck.name(),
              notation_names.at(static_cast<std::size_t>(notation))));
}

/// The value of a numeral that has at most so many digits, or -1.
constexpr int small_number(std::string_view token, std::size_t most_digits) noexcept {
  if (token.size() > most_digits || !is_numeral(token)) return -1;
  int number = 0;
  for (const char digit : token) number = (10 * number) + (digit - '0');
  return number;
}

/// The card that one token spells, in any notation but words.
constexpr std::optional<AnyCard> from_token(std::string_view token, Notation notation,
                                            Deck deck = decks::set) {
  int index = -1;
  if (notation == Notation::code) {
    if (!token.starts_with('0')) index = index_of_code(small_number(token, most_attributes), deck);
  } else if (notation == Notation::index) {
    // More digits, with zeros before them, are a card of another notation.
    index = small_number(token, deck.end_index() > 100 ? 3 : 2);
  } else if (notation == Notation::setgame) {
    const int offset = small_number(token, 2) - 1;
    if (offset < 0 || offset >= Card::deck_size) return std::nullopt;
    char digits[Card::attributes]{};
    for (int place = 0; place < Card::attributes; ++place)
      digits[place] = static_cast<char>('0' + (offset / weight_of(place) % 3));
    return setgame_digits.card({digits, std::size(digits)});
  } else {
    return spelling_of(notation, deck).card(token);
  }
  if (index < deck.first_index() || index >= deck.end_index()) return std::nullopt;
  return AnyCard::unchecked(index, deck);
}

inline std::string spelled_out(AnyCard card, const Spelling& spelling) {
  std::string glyphs;
  for (const Field& field : spelling)
    glyphs += field.glyphs[static_cast<std::size_t>(card.value(field.place))];
  return glyphs;
}

}  // namespace detail::reading

constexpr std::string_view name_of(Notation notation) {
  return detail::reading::notation_names.at(static_cast<std::size_t>(notation));
}

inline Notation notation_named(std::string_view name) {
  return detail::choice_named<Notation>(name, "notation", detail::reading::notation_names);
}

namespace detail::reading {

inline std::string written(AnyCard card, Notation notation) {
  check_notation(notation, card.deck());
  if (notation == Notation::code) return std::to_string(card.code());
  if (notation == Notation::index) return std::to_string(card.index());
  if (notation == Notation::words) return name_of(card);
  if (notation != Notation::setgame) return spelled_out(card, spelling_of(notation, card.deck()));
  int offset = 0;
  for (const char digit : spelled_out(card, setgame_digits)) offset = (3 * offset) + (digit - '0');
  return std::to_string(offset + 1);
}

/// The 81 cards in every notation, written once.
struct CardTexts {
  CardTexts() {
    for (const Notation notation : notations)
      for (std::size_t index = 0; index < Card::deck_size; ++index)
        of[static_cast<std::size_t>(notation)][index] = written(Card::unchecked(index), notation);
  }
  std::array<std::array<std::string, Card::deck_size>, notations.size()> of;
};

inline void append_card(std::string& text, AnyCard card, Notation notation) {
  static const CardTexts texts;
  if (card.deck() == decks::set) {
    text += texts.of.at(static_cast<std::size_t>(notation))[static_cast<std::size_t>(card.index())];
  } else {
    text += written(card, notation);
  }
}

}  // namespace detail::reading

/// A card of any deck. Every deck has code, words and index.
inline std::string write_card(AnyCard card, Notation notation = Notation::code) {
  std::string text;
  detail::reading::append_card(text, card, notation);
  return text;
}

/// Any range of cards on one line: cards in words are parted by commas, and others by spaces.
template <class Cards = Board>
  requires requires(const Cards& cards) {
    { *std::ranges::begin(cards) } -> std::convertible_to<AnyCard>;
  }
std::string write_cards(const Cards& cards, Notation notation = Notation::code) {
  std::string text;
  for (const AnyCard card : cards) {
    if (!text.empty() && notation == Notation::words) text += ',';
    if (!text.empty()) text += ' ';
    detail::reading::append_card(text, card, notation);
  }
  return text;
}

}  // namespace tercet
