// All that the reader knows before it sees the text: the deck, its words and the possible
// notations.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tercet/core/any_card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/notation/detail/spelling.hpp"
#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/detail/text/words.hpp"
#include "tercet/support/error.hpp"

namespace tercet::detail::reading {

/// Whether the input is one board, the known part of a deck, one card, or a board to a line.
enum class Reads : std::uint8_t { board, deck, card, boards };

/// A bit for each Notation.
using NotationSet = unsigned;
constexpr NotationSet just(Notation notation) noexcept {
  return 1U << static_cast<unsigned>(notation);
}

/// The rest look like one of these or like each other, so they must be named.
inline constexpr NotationSet detectable =
    just(Notation::code) | just(Notation::base3) | just(Notation::words) | just(Notation::kattis) |
    just(Notation::dailyprogrammer) | just(Notation::codegolf) | just(Notation::emoji);

/// What parts tokens. Other marks stay in their token, so that `21?3` is one damaged card.
constexpr bool is_separator(char letter) noexcept {
  constexpr std::string_view separators = " \t\n,;:|[](){}<>\"'`-_./\\*=+&#";
  return !is_digit(letter) && !is_alphabetic(letter) &&
         separators.find(letter) != std::string_view::npos;
}

class Language {
 public:
  explicit Language(Deck of_deck, NotationChoice choice = {}, Reads what = Reads::board)
      : deck(of_deck), reads(what), named(choice.named), declaration_(lowered(choice.declaration)) {
    for (char& letter : declaration_)
      if (letter == ',' || letter == '\t' || letter == '\n') letter = ' ';
    check_declaration();
    if (declares_spelling_) named = Notation::code;
    if (named) check_notation(*named, deck);
    for (const Notation notation : notations)
      if (has_notation(deck, notation)) candidates |= just(notation);
    candidates &= named ? just(*named) : detectable;
    // A wrong guess would cost more here, so four digits are always a code.
    if (!named && (reads == Reads::deck || reads == Reads::card))
      candidates &= ~just(Notation::base3);
  }

  Deck deck;
  Reads reads;
  /// A declared spelling stands in the place of `code`.
  std::optional<Notation> named;
  /// The notations that the input may be in.
  NotationSet candidates = 0;
  /// Whether the user could still name another deck.
  bool deck_is_guessed = false;

  [[nodiscard]] bool is_declared() const noexcept { return !declaration_.empty(); }
  [[nodiscard]] bool declares_spelling() const noexcept { return declares_spelling_; }

  /// Whether cards are numbers as small as list numbers, dates and labels are.
  [[nodiscard]] bool cards_are_numbers() const noexcept {
    return is_numbered(named) || deck.has_marks() || deck.attributes() < 3;
  }

  [[nodiscard]] Spelling spelling(Notation notation) const {
    return declares_spelling_ ? Spelling(declaration_, deck) : spelling_of(notation, deck);
  }

  [[nodiscard]] std::optional<AnyCard> card(std::string_view token, Notation notation) const {
    return declares_spelling_ ? spelling(notation).card(token) : from_token(token, notation, deck);
  }

  /// Whether `token` is a card in a notation that the input may be in.
  [[nodiscard]] bool spells_card(std::string_view token) const {
    for (const Notation notation : notations)
      if ((candidates & just(notation)) != 0 && card(token, notation)) return true;
    return false;
  }

  /// Whether `token` is a card in this or a detected notation, and too long to be a mere number.
  [[nodiscard]] bool looks_like_card(std::string_view token) const {
    if (token.size() < 3) return false;
    for (const Notation notation : notations)
      if ((detectable & just(notation)) != 0 && from_token(token, notation, deck)) return true;
    return !is_numbered(named) && spells_card(token);
  }

  /// `word` is in lower case.
  [[nodiscard]] std::optional<Meaning> meaning(std::string_view word) const {
    for (std::string_view pairs = declaration_; !pairs.empty();) {
      const Pair pair(take_word(pairs));
      if (singular(pair.name) == singular(word) && !attribute_named(pair.name))
        return meaning_of(pair.value, deck);
    }
    return meaning_of(word, deck);
  }

  /// The deck's word that `word` would be but for so many slips, or "". No digit is ever given:
  /// each is one slip from any other.
  [[nodiscard]] std::string_view resembled(std::string_view word, std::size_t slips = 1) const {
    const auto is_near = [&](std::string_view typed, std::string_view known) {
      return typed.size() <= known.size() + slips && known.size() <= typed.size() + slips &&
             edit_distance(typed, known) <= slips;
    };
    for (int place = 0; place < deck.attributes(); ++place) {
      for (int value = 0; value < deck.values(); ++value) {
        for (std::string_view list = words_for({place, value}, deck); !list.empty();) {
          const std::string_view known = take_word(list);
          if (known.size() > 1 && (is_near(word, known) || is_near(singular(word), known)))
            return known;
        }
      }
    }
    return {};
  }

 private:
  [[noreturn]] static void refuse(std::string_view part, const std::string& cause) {
    fail(ErrorKind::unknown_name, worded("in the declared notation, {} {}", quote(part), cause));
  }

  void check_declaration() {
    unsigned spelled_places = 0;
    for (std::string_view pairs = declaration_; !pairs.empty();) {
      const std::string_view text = take_word(pairs);
      if (text.empty()) continue;
      const Pair pair(text);
      if (pair.name.empty() || pair.value.empty())
        refuse(text, "is no pair such as 'shape=DSO' or 'pink=red'");
      if (!attribute_named(pair.name)) {
        check_extra_word(pair);
        continue;
      }
      const std::optional<int> place = place_of(attribute_named(pair.name), deck);
      if (!place) refuse(pair.name, worded("is no attribute of the {} deck", deck.name()));
      if ((spelled_places >> *place & 1U) != 0) refuse(pair.name, "is there twice");
      spelled_places |= 1U << *place;
      check_glyphs(pair);
    }
    declares_spelling_ = spelled_places != 0;
    for (int place = 0; declares_spelling_ && place < deck.attributes(); ++place)
      if ((spelled_places >> place & 1U) == 0)
        refuse(deck.attribute_name(place), "is missing: every attribute needs its characters");
  }

  void check_extra_word(Pair pair) const {
    for (const char letter : pair.name)
      if (!is_alphabetic(letter)) refuse(pair.name, "is not one word of letters");
    if (!meaning_of(pair.value, deck))
      refuse(pair.value, worded("is not a word of the {} deck", deck.name()));
  }

  void check_glyphs(Pair pair) const {
    int different = 0;
    int all = 0;
    for (std::string_view rest = pair.value; !rest.empty(); ++all) {
      const std::string_view glyph = rest.substr(0, std::max<std::size_t>(utf8_length(rest), 1));
      if (is_separator(glyph.front())) refuse(glyph, "parts cards, so it cannot be in one");
      rest.remove_prefix(glyph.size());
      different += rest.find(glyph) == std::string_view::npos ? 1 : 0;
    }
    if (all != deck.values() || different != all)
      refuse(pair.name, worded("needs {} different characters, one for each value", deck.values()));
  }

  std::string declaration_;
  bool declares_spelling_ = false;
};

}  // namespace tercet::detail::reading
