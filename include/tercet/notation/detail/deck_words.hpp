// The cards of any deck among the tokens of a record, by the words that the deck itself gives.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/core/any_card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/notation/detail/tokens.hpp"
#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/lines.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::detail::reading {

struct DeckValue {
  int place;
  int value;
};

inline std::optional<DeckValue> value_named(Deck deck, std::string_view name) {
  for (int place = 0; place < deck.attributes(); ++place)
    for (int value = 0; value < deck.values() && !name.empty(); ++value)
      if (deck.value_name(place, value) == name) return DeckValue{place, value};
  return std::nullopt;
}

/// What a word in lower case says of a card. The other words for SET's values serve every deck.
inline std::optional<DeckValue> value_of(Deck deck, std::string_view word) {
  if (const auto own = value_named(deck, singular(word))) return own;
  if (const auto meaning = meaning_of(word))
    return value_named(deck,
                       decks::set.value_name(static_cast<int>(meaning->attribute), meaning->digit));
  return value_named(deck, word == "four"      ? "4"
                           : word == "yellow"  ? "gold"
                           : word == "checked" ? "checkered"
                                               : "");
}

inline bool is_deck_filler(std::string_view word) {
  return is_filler(word) || is_listed(word, "on a background megacard");
}

inline std::vector<std::string_view> words_of(Deck deck) {
  std::vector<std::string_view> words;
  for (int place = 0; place < deck.attributes(); ++place)
    for (int value = 0; value < deck.values(); ++value)
      if (deck.value_name(place, value).size() > 1) words.push_back(deck.value_name(place, value));
  return words;
}

inline std::optional<AnyCard> card_coded(Deck deck, std::string_view text) {
  const int code = text.starts_with('0') ? 0 : parse_integer<int>(text).value_or(0);
  const int index = index_of_code(code, deck);
  return index < 0 ? std::nullopt : std::optional(AnyCard::unchecked(index, deck));
}

/// Gathers distinct cards. Unless a notation is named, codes and words may mix.
template <class = Lazy>
class DeckCards {
 public:
  DeckCards(Deck deck, std::optional<Notation> notation) : deck_(deck), notation_(notation) {}

  std::vector<AnyCard> cards;

  /// The card that one token stands for.
  [[nodiscard]] std::optional<AnyCard> spelled(std::string_view text) const {
    if (notation_ == Notation::words) return std::nullopt;
    if (notation_ != Notation::index) return card_coded(deck_, text);
    const int index = parse_integer<int>(text).value_or(-1);
    if (index < deck_.first_index() || index >= deck_.end_index()) return std::nullopt;
    return AnyCard::unchecked(index, deck_);
  }

  /// Whole cards only. Marks have no fixed number, so a comma or the word "dots" ends their card.
  void add_record(std::string_view text, const Excerpt& place) {
    place_ = place;
    const bool says_dots = lowered(text).find("dot") != std::string::npos;
    std::size_t cells = 0;
    std::size_t lone_marks = 0;
    while (!text.empty()) {
      const std::string_view cell =
          text.substr(0, text.find_first_of(deck_.has_marks() ? ",;|\t" : ""));
      text.remove_prefix(std::min(text.size(), cell.size() + 1));
      const std::size_t before = said_;
      const Tokens tokens = tokens_of(cell);
      for (const Token& token : tokens) add_token(token);
      cells += tokens.empty() ? 0U : 1U;
      const bool lone = said_ == before + 1;
      lone_marks += lone && !says_dots ? 1U : 0U;
      if (deck_.has_marks() && !(lone && says_dots)) end_card();
    }
    end_card();
    if (cells > 1 && lone_marks == cells) {
      place.refuse("this may be one card or several; end each card with the word 'dots'",
                   ErrorKind::ambiguous);
    }
  }

  /// The same for text in which a card must be.
  void add_cell(std::string_view text, const Excerpt& place) {
    const std::size_t before = cards.size();
    add_record(text, place);
    if (cards.size() == before) refuse("a card is missing");
  }

  /// One card, from a word or a digit for each attribute in turn.
  void add_fields(std::span<const std::string> fields, const Excerpt& place) {
    place_ = place;
    int index = 0;
    for (int at = 0; at < deck_.attributes(); ++at) {
      const std::string word = lowered(as_whole_number(fields[static_cast<std::size_t>(at)]));
      const auto meant = value_of(deck_, word);
      const int value =
          meant && meant->place == at ? meant->value : parse_integer<int>(word).value_or(0) - 1;
      if (word.empty()) refuse(worded("the {} is missing", deck_.attribute_name(at)));
      if (value < 0 || value >= deck_.values())
        refuse(worded("{} is not a {} of the {} deck", quote(word), deck_.attribute_name(at),
                      deck_.name()));
      index = (index * deck_.values()) + value;
    }
    add(AnyCard::unchecked(index, deck_));
  }

 private:
  static constexpr int unsaid = -1;

  [[noreturn]] void refuse(const std::string& cause) const {
    place_.refuse(cause, ErrorKind::bad_card);
  }

  void add(AnyCard card) {
    const auto first =
        static_cast<std::size_t>(std::find(cards.begin(), cards.end(), card) - cards.begin());
    if (first < cards.size()) {
      place_.refuse(worded("card {} ({}) is repeated: it appears twice, as cards {} and {}",
                           card.code(), name_of(card), first + 1, cards.size() + 1),
                    ErrorKind::repeated_card);
    }
    cards.push_back(card);
  }

  void add_token(const Token& token) {
    if (is_deck_filler(token.word) || (token.list_number && said_ == 0)) return;
    if (const auto card = said_ == 0 ? spelled(token.text) : std::nullopt) return add(*card);
    if (deck_.has_marks() && said_ > 0 && singular(token.word) == "dot") return end_card();
    const bool may_be_word =
        notation_.value_or(Notation::words) == Notation::words && token.text[0] != '-';
    const auto meant = may_be_word ? value_of(deck_, token.word) : std::nullopt;
    if (!meant) refuse(why_unread(token));
    if (values_[meant->place] != unsaid) {
      refuse(deck_.has_marks()
                 ? worded("{} is there twice; end each card with a comma", quote(token.text))
                 : worded("{} is a second {}, but {}", quote(token.text),
                          deck_.attribute_name(meant->place), shortfall()));
    }
    values_[meant->place] = meant->value;
    words_.append(said_++ == 0 ? "" : " ").append(token.text);
    if (!deck_.has_marks() && said_ == static_cast<std::size_t>(deck_.attributes())) end_card();
  }

  void end_card() {
    if (said_ == 0) return;
    int index = 0;
    for (int place = 0; place < deck_.attributes(); ++place) {
      if (values_[place] == unsaid && !deck_.has_marks()) refuse(shortfall());
      index = (index * deck_.values()) + std::max(values_[place], 0);
    }
    for (int& value : values_) value = unsaid;
    said_ = 0;
    words_.clear();
    add(AnyCard::unchecked(index, deck_));
  }

  [[nodiscard]] std::string shortfall() const {
    std::string missing;
    for (int place = 0; place < deck_.attributes(); ++place)
      if (values_[place] == unsaid)
        missing.append(missing.empty() ? "" : " and no ").append(deck_.attribute_name(place));
    return worded("the card {} of the {} deck has no {}", quote(words_), deck_.name(), missing);
  }

  [[nodiscard]] std::string why_unread(const Token& token) const {
    const std::string start =
        worded("{} is not a card of the {} deck", quote(token.text), deck_.name());
    if (notation_ == Notation::index)
      return worded("{}: its indices run from {} to {}", start, deck_.first_index(),
                    deck_.end_index() - 1);
    if (notation_ != Notation::code && is_alphabetic(token.text[0])) {
      return worded("{} is not a word of the {} deck{}", quote(token.text), deck_.name(),
                    did_you_mean(singular(token.word), words_of(deck_)));
    }
    if (said_ > 0 && !deck_.has_marks())
      return worded("{} stands where {}", quote(token.text), shortfall());
    if (notation_ == Notation::words || said_ > 0)
      return worded("{}: write it like '{}'", start,
                    name_of(AnyCard::unchecked(deck_.end_index() - 2, deck_)));
    for (const Deck other : std::span(decks::all).first(5))
      if (card_coded(other, token.text))
        return worded("{}, but of the {} deck: here {}", start, other.name(), code_rule(deck_));
    return worded("{}: {}", start, code_rule(deck_));
  }

  Deck deck_;
  std::optional<Notation> notation_;
  Excerpt place_;
  /// Of the card in words that is not yet whole.
  int values_[6]{unsaid, unsaid, unsaid, unsaid, unsaid, unsaid};
  std::size_t said_ = 0;
  std::string words_;
};

}  // namespace tercet::detail::reading
