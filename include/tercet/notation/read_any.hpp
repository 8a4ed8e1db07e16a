// Text to the cards of any deck. See docs/decks.md.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/core/any_card.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/notation/detail/deck_reader.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/notation/read.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/table_options.hpp"

namespace tercet {
namespace detail::reading {

template <class L = Lazy>
std::vector<AnyCard> read_of_deck(std::string_view bytes, Deck deck,
                                  std::optional<Notation> notation, const TableOptions& table) {
  if (deck == decks::set) {  // It has notations of its own.
    const Board board = read_board<L>(bytes, Reads::board, only(notation), table);
    return {board.begin(), board.end()};
  }
  if (notation) check_notation(*notation, deck);
  std::vector<AnyCard> cards = DeckReader<L>(deck, notation, table).read(text_of_board(bytes));
  if (cards.empty())
    fail<ParseError>(worded("there are no cards of the {} deck in the input", deck.name()),
                     std::size_t{0});
  return cards;
}

/// Of the other decks, only Mega's cards can be told from the 81: by five digits, or by a
/// background. One such code alone is more likely a slip.
template <class L = Lazy>
Deck deck_detected(std::string_view bytes) {
  const std::string text = text_of_board(bytes);
  std::size_t five_digits = 0;
  std::size_t four_digits = 0;
  for (TextCursor cursor{text}; cursor.more();) {
    const std::string line = lowered(without_comment(cursor.take_line().text));
    for (const char* words : {"plain background", "dotted background", "checkered background"})
      if (line.find(words) != std::string::npos) return decks::mega;
    for (std::string_view rest = line; !rest.empty();) {
      const std::string_view digits = rest.substr(0, leading_digits(rest));
      five_digits += digits.size() == 5 && card_coded(decks::mega, digits) ? 1U : 0U;
      four_digits += digits.size() == 4 ? 1U : 0U;
      rest.remove_prefix(std::max<std::size_t>(digits.size(), 1));
    }
  }
  return five_digits > 1 && five_digits > four_digits ? decks::mega : decks::set;
}

/// Text that the reader of the 81 takes is theirs, whatever numbers stand in it as labels.
template <class L = Lazy>
std::vector<AnyCard> read_any(std::string_view bytes, std::optional<Deck> deck,
                              std::optional<Notation> notation, const TableOptions& table) {
  try {
    return read_of_deck<L>(bytes, deck.value_or(decks::set), notation, table);
  } catch (const ParseError&) {
    if (deck || notation || deck_detected<L>(bytes) != decks::mega) throw;
  }
  return read_of_deck<L>(bytes, decks::mega, notation, table);
}

template <class L = Lazy>
AnyCard read_any_one(std::string_view text, Deck deck, std::optional<Notation> notation) {
  if (deck == decks::set) return read_one<L>(text, notation);
  if (const auto card = notation ? std::nullopt : card_coded(deck, text)) return *card;
  const std::vector<AnyCard> cards = read_of_deck<L>(text, deck, notation, {});
  if (cards.size() > 1)
    Excerpt{0, text}.refuse(worded("this is {} cards, not one", cards.size()), ErrorKind::bad_size);
  return cards[0];
}

}  // namespace detail::reading

/// As read_cards, for any deck. With none, they are the 81 cards or else Mega's.
inline std::vector<AnyCard> read_any_cards(std::string_view text,
                                           std::optional<Deck> deck = std::nullopt,
                                           std::optional<Notation> notation = std::nullopt,
                                           const TableOptions& table = {});
TERCET_DETAIL_DEFINE_LAZILY(std::vector<AnyCard>, read_any_cards,
                            (std::string_view text, std::optional<Deck> deck,
                             std::optional<Notation> notation, const TableOptions& table),
                            detail::reading::read_any<Lazy>(text, deck, notation, table));

inline AnyCard read_any_card(std::string_view text, Deck deck,
                             std::optional<Notation> notation = std::nullopt);
TERCET_DETAIL_DEFINE_LAZILY(AnyCard, read_any_card,
                            (std::string_view text, Deck deck, std::optional<Notation> notation),
                            detail::reading::read_any_one<Lazy>(text, deck, notation));

}  // namespace tercet
