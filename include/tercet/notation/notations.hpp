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
#include "tercet/core/print.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/words.hpp"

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

namespace detail::reading {

inline constexpr std::array<std::string_view, notations.size()> notation_names{
    "code",     "base3", "index",          "words",  "kattis", "dailyprogrammer",
    "codegolf", "emoji", "setwithfriends", "setgame"};

/// An attribute's place in a notation. The glyphs are in the order of tercet's digits.
struct Field {
  Attribute attribute;
  std::array<std::string_view, 3> glyphs;
};
using Spelling = std::array<Field, 4>;

/// For index and setgame these are the base-3 digits of the number. Words have no spelling.
inline const Spelling& spelling_of(Notation notation) {
  using enum Attribute;
  // clang-format off
  static constexpr std::array<Spelling, notations.size()> spellings{{
    {{{number, {"1", "2", "3"}}, {color, {"1", "2", "3"}},
      {shading, {"1", "2", "3"}}, {shape, {"1", "2", "3"}}}},  // code
    {{{number, {"0", "1", "2"}}, {color, {"0", "1", "2"}},
      {shading, {"0", "1", "2"}}, {shape, {"0", "1", "2"}}}},  // base3
    {{{number, {"0", "1", "2"}}, {color, {"0", "1", "2"}},
      {shading, {"0", "1", "2"}}, {shape, {"0", "1", "2"}}}},  // index
    {},                                                        // words
    {{{number, {"1", "2", "3"}}, {shape, {"D", "S", "O"}},
      {shading, {"O", "T", "S"}}, {color, {"R", "G", "P"}}}},  // kattis
    {{{shape, {"D", "S", "O"}}, {color, {"R", "G", "P"}},
      {number, {"1", "2", "3"}}, {shading, {"O", "H", "F"}}}},  // dailyprogrammer
    {{{number, {"1", "2", "3"}}, {color, {"R", "G", "P"}},
      {shading, {"E", "H", "S"}}, {shape, {"D", "W", "O"}}}},  // codegolf
    {{{number, {"1", "2", "3"}},                               // emoji, as UTF-8
      {color, {"\xF0\x9F\x9F\xA5", "\xF0\x9F\x9F\xA9", "\xF0\x9F\x9F\xAA"}},  // 🟥 🟩 🟪
      {shading, {"\xE2\x96\xA1", "\xE2\x96\xA4", "\xE2\x96\xA0"}},            // □ ▤ ■
      {shape, {"\xE2\x97\x87", "~", "\xE2\xAC\xAD"}}}},                       // ◇ ~ ⬭
    {{{color, {"2", "1", "0"}}, {shape, {"2", "0", "1"}},
      {shading, {"1", "2", "0"}}, {number, {"0", "1", "2"}}}},  // setwithfriends
    {{{shading, {"2", "1", "0"}}, {shape, {"1", "0", "2"}},
      {color, {"0", "2", "1"}}, {number, {"0", "1", "2"}}}},  // setgame
  }};
  // clang-format on
  return spellings.at(static_cast<std::size_t>(notation));
}

/// The notations that give a card as one decimal number.
constexpr bool is_numbered(std::optional<Notation> notation) noexcept {
  return notation == Notation::index || notation == Notation::setgame;
}
constexpr int first_number(Notation notation) noexcept {
  return notation == Notation::setgame ? 1 : 0;
}

constexpr int place_of(Attribute attribute) noexcept {
  return power_of_three(Card::attributes - 1 - static_cast<int>(attribute));
}

/// The digit whose glyph `text` starts with, in either letter case, or 3.
inline std::size_t leading_glyph(std::string_view text, const Field& field) {
  std::size_t digit = 0;
  for (const std::string_view glyph : field.glyphs) {
    if (text.starts_with(glyph) ||
        (!text.empty() && text[0] == lower(glyph[0]) && glyph.size() == 1))
      break;
    ++digit;
  }
  return digit;
}

inline std::optional<Card> from_glyphs(std::string_view text, const Spelling& spelling) {
  int index = 0;
  for (const Field& field : spelling) {
    const std::size_t digit = leading_glyph(text, field);
    if (digit == field.glyphs.size()) return std::nullopt;
    index += place_of(field.attribute) * static_cast<int>(digit);
    text.remove_prefix(field.glyphs[digit].size());
  }
  return text.empty() ? std::optional(Card{index}) : std::nullopt;
}

/// The card that one token spells, in any notation but words.
inline std::optional<Card> from_token(std::string_view token, Notation notation) {
  if (notation == Notation::words) return std::nullopt;
  if (!is_numbered(notation)) return from_glyphs(token, spelling_of(notation));
  // Four digits with leading zeros are a card of another notation.
  const auto number = token.size() <= 2 ? parse_integer<std::uint8_t>(token) : std::nullopt;
  const int offset = number ? *number - first_number(notation) : -1;
  if (offset < 0 || offset >= Card::deck_size) return std::nullopt;
  std::string digits;
  for (const int place : {27, 9, 3, 1}) digits += static_cast<char>('0' + (offset / place % 3));
  return from_glyphs(digits, spelling_of(notation));
}

}  // namespace detail::reading

constexpr std::string_view name_of(Notation notation) {
  return detail::reading::notation_names.at(static_cast<std::size_t>(notation));
}

namespace detail::reading {

inline void check_notation(Notation notation, Deck deck) {
  if (deck == decks::set || notation == Notation::code || notation == Notation::words ||
      notation == Notation::index)
    return;
  fail(worded("the {} deck has no {} notation; it has code, words and index", deck.name(),
              name_of(notation)));
}

}  // namespace detail::reading

inline Notation notation_named(std::string_view name) {
  return detail::choice_named<Notation>(name, "notation", detail::reading::notation_names);
}

inline std::string write_card(Card card, Notation notation = Notation::code) {
  namespace reading = detail::reading;
  if (notation == Notation::words) return name_of(card);
  std::string glyphs;
  for (const reading::Field& field : reading::spelling_of(notation))
    glyphs += field.glyphs.at(static_cast<std::size_t>(card.digit(field.attribute)));
  if (!reading::is_numbered(notation)) return glyphs;
  int number = 0;
  for (const char digit : glyphs) number = (3 * number) + (digit - '0');
  return std::to_string(number + reading::first_number(notation));
}

/// Every deck has code, words and index. The other notations are for the 81 cards.
inline std::string write_any_card(AnyCard card, Notation notation = Notation::code) {
  if (card.deck() == decks::set) return write_card(card, notation);
  detail::reading::check_notation(notation, card.deck());
  if (notation == Notation::words) return name_of(card);
  return std::to_string(notation == Notation::index ? card.index() : card.code());
}

namespace detail::reading {

template <class Cards>
std::string on_one_line(const Cards& cards, Notation notation) {
  std::string text;
  for (const AnyCard card : cards) {
    if (!text.empty()) text += notation == Notation::words ? ", " : " ";
    text += write_any_card(card, notation);
  }
  return text;
}

}  // namespace detail::reading

/// On one line: cards in words are parted by commas, and others by spaces.
inline std::string write_cards(const Board& cards, Notation notation = Notation::code) {
  return detail::reading::on_one_line(cards, notation);
}

/// For any other range of cards, of any deck, such as a Game's table.
template <class Cards>
  requires(!std::convertible_to<Cards, Board> &&
           requires(const Cards& cards) {
             { *std::ranges::begin(cards) } -> std::convertible_to<AnyCard>;
           })
std::string write_cards(const Cards& cards, Notation notation = Notation::code) {
  return detail::reading::on_one_line(cards, notation);
}

}  // namespace tercet
