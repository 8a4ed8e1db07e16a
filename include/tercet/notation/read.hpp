// Text to cards, as people write and save it. See docs/reading.md.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/read_json.hpp"
#include "tercet/notation/detail/read_table.hpp"
#include "tercet/notation/detail/read_text.hpp"
#include "tercet/notation/detail/title.hpp"
#include "tercet/notation/detail/tokens.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/support/detail/text/decode.hpp"
#include "tercet/support/detail/text/fold.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

/// The longest text that one board may be read from.
inline constexpr std::size_t max_text_bytes = std::size_t{1} << 20;

namespace detail::reading {

/// Blanks the lines that fence a block of code, as in text pasted from a chat.
inline void blank_fences(std::string& text) {
  for (Cursor cursor{text}; !cursor.rest.empty();) {
    const std::string_view line = trimmed(cursor.take_line().text);
    if (line == "```" || is_among(line, "```json ```csv ```tsv ```text"))
      std::fill_n(text.begin() + (line.data() - text.data()), line.size(), ' ');
  }
}

inline std::string plain_text(std::string_view bytes) {
  if (bytes.size() > max_text_bytes) {
    fail<ParseError>(
        "the input is over the limit of 1 MiB for one board; `tercet count` reads many",
        std::size_t{0});
  }
  std::string text = folded(decode(bytes));
  blank_fences(text);
  return text;
}

/// The first line that is neither blank, a comment nor a title settles the layout.
inline Entries entries_of(std::string_view text, Candidates candidates) {
  Entries entries;
  Preamble preamble;
  TextReader free_text(candidates, entries);
  Cursor cursor{text};
  for (bool above = true; !cursor.rest.empty();) {
    if (above && starts_json(cursor.rest)) {
      read_json(cursor, candidates, entries);
      break;
    }
    Place place = cursor.take_line();
    if (const auto header = above ? header_of(place, candidates) : std::nullopt) {
      read_table(cursor, *header, entries);
      break;
    }
    above = above && preamble.skips(place);
    free_text.count_brackets(place);
    if (!above) free_text.read_line(place);
  }
  free_text.finish();
  if (entries.empty()) preamble.refuse_titles();
  return entries;
}

inline Board read_board(std::string_view bytes, Candidates candidates) {
  const std::string text = plain_text(bytes);
  const Entries entries = entries_of(text, candidates);
  return entries.empty() ? Board{}
                         : board_of(entries, notation_of(entries, candidates), candidates);
}

}  // namespace detail::reading

/// One or more distinct cards, from the bytes of free text, JSON, CSV or TSV. With no `notation`,
/// it is detected from the whole input. Throws ParseError.
inline Board read_cards(std::string_view text, std::optional<Notation> notation = std::nullopt) {
  namespace reading = detail::reading;
  const Board board = notation ? reading::read_board(text, {&*notation, 1})
                               : reading::read_board(text, reading::detectable);
  if (board.empty()) detail::fail<ParseError>("there are no cards in the input", std::size_t{0});
  return board;
}

/// Like read_cards, but there may be none, and four digits are always a code.
inline Board read_deck(std::string_view text) {
  return detail::reading::read_board(text, detail::reading::unmistakable);
}

/// One card. With no `notation`, digits are always a code.
inline Card read_card(std::string_view text, std::optional<Notation> notation = std::nullopt) {
  namespace reading = detail::reading;
  if (const auto card = reading::from_token(text, notation.value_or(Notation::code))) return *card;
  const auto candidates = notation ? reading::Candidates(&*notation, 1) : reading::unmistakable;
  const std::string plain = reading::plain_text(text);
  const reading::Place place{0, plain};
  reading::Entries entries;
  if (reading::starts_json(plain)) {
    reading::read_json({plain}, candidates, entries);
  } else {
    reading::add_cards(reading::tokens_of(plain), place, entries);
  }
  if (entries.empty())
    place.refuse("this is not a card; write one like '2123' or '2 red striped ovals'");
  const Board board =
      reading::board_of(entries, reading::notation_of(entries, candidates), candidates);
  if (board.size() > 1)
    place.refuse("this is " + detail::counted(board.size(), "card") + ", not one");
  return board[0];
}

}  // namespace tercet
