// The usual forms, read at once and in constant expressions. All else, and every error, is left to
// the full reader.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "tercet/core/any_card.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/core/detail/plain_codes.hpp"
#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/support/detail/tuning.hpp"

namespace tercet::detail::reading {

/// By attribute and value.
inline constexpr auto set_words = [] {
  std::array<std::array<std::string_view, 3>, Card::attributes> words{};
  for (std::size_t n = 0; n < 12; ++n)
    words[n / 3][n % 3] = decks::set.value_name(static_cast<int>(n / 3), static_cast<int>(n % 3));
  return words;
}();

TERCET_DETAIL_INLINE constexpr bool take_prefix(std::string_view& text,
                                                std::string_view prefix) noexcept {
  if (!text.starts_with(prefix.front()) || !text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// One of the 81 as name_of() gives it, from the front of `text`. The last `s` may be there or not.
constexpr std::optional<Card> take_name(std::string_view& text) {
  int index = 0;
  TERCET_DETAIL_UNROLL
  for (const auto& words : set_words) {
    if (&words != set_words.data() && !take_prefix(text, " ")) return std::nullopt;
    index *= 3;
    if (take_prefix(text, words[1])) {
      index += 1;
    } else if (take_prefix(text, words[2])) {
      index += 2;
    } else if (!take_prefix(text, words[0])) {
      return std::nullopt;
    }
  }
  take_prefix(text, "s");
  return Card::unchecked(index);
}

/// Whether `text` is such names of distinct cards, parted by commas or lines. They go on `board`.
constexpr bool read_plain_names(std::string_view text, Board& board) {
  do {
    const std::optional<Card> card = take_name(text);
    if (!card || board.contains(*card)) return false;
    board.push_back(*card);
  } while ((take_prefix(text, ", ") || take_prefix(text, "\n")) && !text.empty());
  return text.empty();
}

/// Whether `text` is a board of the 81 in bare codes or names, as `choice` allows. They go on
/// `board`.
constexpr bool read_plain_board(std::string_view text, NotationChoice choice, Board& board) {
  if (!choice.declaration.empty() || text.size() < 2) return false;
  const Notation notation = text[1] == ' ' ? Notation::words : Notation::code;
  if (choice.named.value_or(notation) != notation) return false;
  return notation == Notation::words ? read_plain_names(text, board)
                                     : read_plain_codes(text, board);
}

/// A word for each attribute, in any order and letter case, with one space between them.
constexpr std::optional<AnyCard> card_in_plain_words(std::string_view text, Deck deck) {
  if (deck.has_marks()) return std::nullopt;
  bool is_given[most_attributes]{};
  int index = 0;
  for (int words = 0; words < deck.attributes(); ++words) {
    const std::string_view typed = take_word(text);
    char word[16]{};
    if (typed.size() > sizeof word) return std::nullopt;
    for (std::size_t at = 0; at < typed.size(); ++at) word[at] = lower(typed[at]);
    const std::optional<Meaning> meaning = meaning_of({word, typed.size()}, deck);
    if (!meaning || is_given[meaning->place]) return std::nullopt;
    is_given[meaning->place] = true;
    index += meaning->value * weight_of(meaning->place, deck);
  }
  return text.empty() ? std::optional(AnyCard::unchecked(index, deck)) : std::nullopt;
}

/// One token in the notation named or else a code, or a card's words.
constexpr std::optional<AnyCard> plain_card(std::string_view text, Deck deck,
                                            NotationChoice choice) {
  const Notation notation = choice.named.value_or(Notation::code);
  if (!choice.declaration.empty() || !has_notation(deck, notation)) return std::nullopt;
  if (const auto card = from_token(text, notation, deck)) return card;
  if (choice.named && notation != Notation::words) return std::nullopt;
  std::string_view rest = text;
  if (const auto card = take_name(rest); card && rest.empty() && deck == decks::set) return *card;
  return card_in_plain_words(text, deck);
}

}  // namespace tercet::detail::reading
