// Plain text to cards, as people write and paste it. See docs/reading.md.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/core/any_card.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/language.hpp"
#include "tercet/notation/detail/line_reader.hpp"
#include "tercet/notation/detail/plain.hpp"
#include "tercet/notation/detail/record.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/support/detail/text/fold.hpp"
#include "tercet/support/detail/text/utf8_text.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

/// The longest text that one board may be read from.
inline constexpr std::size_t max_text_bytes = std::size_t{1} << 20;

namespace detail::reading {

struct Reading {
  std::vector<AnyCard> cards;
  Notation notation = Notation::code;
};

inline std::string folded_text(std::string_view bytes) {
  if (bytes.size() <= max_text_bytes) return folded(utf8_text(bytes));
  fail<ParseError>(ErrorKind::too_large,
                   "the input is over the limit of 1 MiB (1,048,576 bytes) for one board");
}

/// The one reader: lines become tokens, tokens become entries, and all the entries show the
/// notation.
inline Reading read_text(std::string_view bytes, const Language& language) {
  const std::string text = folded_text(bytes);
  LineReader reader(language);
  Entries entries;
  for (TextCursor cursor{text}; cursor.more();) reader.read(cursor.take_line(), entries);
  reader.finish();
  if (entries.empty() && language.reads == Reads::deck) return {};
  if (entries.empty()) {
    const std::string deck = worded(" of the {} deck", language.deck.name());
    fail<ParseError>(
        worded("there are no cards{} in the input", language.deck == decks::set ? "" : deck),
        std::size_t{0});
  }
  const Notation notation = notation_of(entries, language.candidates, language);
  reader.check_titles(notation);
  return {cards_of(entries, notation), notation};
}

/// All of the text is one record, with no title and no line numbers.
inline AnyCard read_one(std::string_view bytes, const Language& language) {
  const std::string text = folded_text(bytes);
  const Excerpt place{0, text};
  Tokens tokens = tokens_of(without_comment(text), language);
  unwrap(tokens, language);
  Entries entries;
  add_cards(tokens, place, language, entries);
  if (entries.empty()) {
    place.refuse("this is not a card; write one like '2123' or '2 red striped ovals'",
                 ErrorKind::bad_card);
  }
  const std::vector<AnyCard> cards =
      cards_of(entries, notation_of(entries, language.candidates, language));
  if (cards.size() > 1)
    place.refuse(worded("this is {} cards, not one", cards.size()), ErrorKind::bad_size);
  return cards.front();
}

inline Board read_board(std::string_view text, NotationChoice notation, Reads reads) {
  return Board(read_text(text, Language(decks::set, notation, reads)).cards);
}

inline AnyCard read_one(std::string_view text, Deck deck, NotationChoice notation) {
  return read_one(text, Language(deck, notation, Reads::card));
}

}  // namespace detail::reading

/// One or more distinct cards of the 81, from UTF-8 text. With no `notation`, it is detected from
/// the whole input. Throws ParseError, also for JSON and for a table with a header.
constexpr Board read_cards(std::string_view text, NotationChoice notation = {}) {
  namespace reading = detail::reading;
  if (Board board;
      text.size() <= max_text_bytes && reading::read_plain_board(text, notation, board))
    return board;
  return reading::read_board(text, notation, reading::Reads::board);
}

/// The same for any deck.
inline std::vector<AnyCard> read_cards(std::string_view text, Deck deck,
                                       NotationChoice notation = {}) {
  if (deck != decks::set)
    return detail::reading::read_text(text, detail::reading::Language(deck, notation)).cards;
  const Board board = read_cards(text, notation);
  return {board.begin(), board.end()};
}

/// Like read_cards, but there may be none, and four digits are always a code.
inline Board read_deck(std::string_view text) {
  return detail::reading::read_board(text, {}, detail::reading::Reads::deck);
}

/// One card of any deck. With no `notation`, digits are always a code.
constexpr AnyCard read_card(std::string_view text, Deck deck, NotationChoice notation = {}) {
  if (const auto card = detail::reading::plain_card(text, deck, notation)) return *card;
  return detail::reading::read_one(text, deck, notation);
}

/// The same for the 81.
constexpr Card read_card(std::string_view text, NotationChoice notation = {}) {
  return read_card(text, decks::set, notation);
}

/// Mega's deck if the text shows its cards, and else the 81. No other deck can be told from them.
inline Deck deck_of(std::string_view text) {
  namespace reading = detail::reading;
  const reading::Language mega(decks::mega);
  const int background = *reading::place_of(Attribute::background, decks::mega);
  const std::string plain = reading::folded_text(text);
  std::size_t mega_codes = 0;
  std::size_t other_cards = 0;
  for (detail::TextCursor cursor{plain}; cursor.more();) {
    const auto tokens = reading::tokens_of(detail::without_comment(cursor.take_line().text), mega);
    bool says_background = false;
    bool has_background = false;
    for (const reading::Token& token : tokens) {
      says_background = says_background || token.word == "background";
      has_background = has_background || (token.meaning && token.meaning->place == background);
      mega_codes += reading::from_token(token.word, Notation::code, decks::mega) ? 1U : 0U;
      other_cards += token.word.size() == 4 && detail::is_numeral(token.word) ? 1U : 0U;
    }
    const reading::Tally tally(tokens, decks::set);
    if (says_background && has_background && tally.numbers > 0) return decks::mega;
    other_cards += tally.is_complete ? tally.cards : 0;
  }
  // One five-digit code alone is more likely a slip.
  return mega_codes > 1 && mega_codes > other_cards ? decks::mega : decks::set;
}

}  // namespace tercet
