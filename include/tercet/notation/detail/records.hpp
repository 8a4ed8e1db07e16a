// The cards among the tokens of one record: a line, a row or a JSON string.
#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/core/card.hpp"
#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/title.hpp"
#include "tercet/notation/detail/tokens.hpp"
#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::detail::reading {

/// The words of one card, as they arrive in any order.
class CardWords {
 public:
  explicit CardWords(const Excerpt& place) noexcept : place_(place) {}

  [[nodiscard]] bool empty() const noexcept { return text_.empty(); }

  /// Adds an entry once all four attributes are known.
  void add(const Token& token, Entries& entries) {
    if (!token.meaning) {
      if (!is_numeral(token.word) || spells_card(token.word)) refuse(unknown_word(token.text));
      refuse("a card shows 1, 2 or 3 symbols, not " + quote(token.text));
    }
    const auto [attribute, digit] = *token.meaning;
    if (given_[slot_of(attribute)])
      refuse(
          worded("{} is a second {}, but {}", quote(token.text), name_of(attribute), shortfall()));
    given_[slot_of(attribute)] = true;
    text_.append(empty() ? "" : " ").append(token.text);
    index_ += place_of(attribute) * digit;
    if (!given_[0] || !given_[1] || !given_[2] || !given_[3]) return;
    entries.add({place_, text_, Card{index_}});
    *this = CardWords(place_);
  }

  void finish() const {
    if (!empty()) refuse(shortfall());
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    place_.refuse(cause, ErrorKind::bad_card);
  }

  [[nodiscard]] std::string shortfall() const {
    std::string missing;
    for (const Attribute attribute : card_attributes)
      if (!given_[slot_of(attribute)])
        missing.append(missing.empty() ? "" : " and no ").append(name_of(attribute));
    return worded("the card {} has no {}", quote(text_), missing);
  }

  Excerpt place_;
  bool given_[4]{};
  std::string text_;
  int index_ = 0;
};

/// How many values of each attribute a record has.
struct Tally {
  explicit Tally(std::span<const Token> tokens) {
    for (const Token& token : tokens) {
      if (token.meaning) ++of[slot_of(token.meaning->attribute)];
      in_words = in_words || (token.meaning && !is_numeral(token.word));
    }
  }

  /// Going by the attributes that cannot be list numbers.
  [[nodiscard]] std::size_t cards() const { return std::max(of[1], std::max(of[2], of[3])); }
  [[nodiscard]] bool is_complete() const {
    return of[1] > 0 && of[1] == of[2] && of[1] == of[3] && of[0] >= of[1];
  }

  std::size_t of[4]{};
  bool in_words = false;
};

inline bool may_be_list_number(const Token& token) {
  return token.text.size() <= 2 && is_numeral(token.text);
}

/// Removes fillers and, from around whole cards in words, all that says nothing of a card.
inline Tokens unwrapped(Tokens tokens) {
  const Tally tally(tokens);
  // `Deck:` before several cards is no wrapping: it tells them from the table's.
  const bool wraps = tally.is_complete() &&
                     (tally.cards() == 1 || !tokens[0].ends_label || is_filler(tokens[0].word));
  bool keyed = false;  // `id=2`
  std::size_t kept = 0;
  int level = 0;
  for (Token& token : tokens) {
    const std::string_view word = token.word;
    const auto is_suspect = [&] {
      if (word == "plain") return &token != &tokens.back() && (&token + 1)->word == "background";
      return is_listed(singular(word), foreign_words) || word[0] == '#' ||
             nearly_spells_card(word) || (word.size() > 3 && meant_by(token));
    };
    const bool stays = is_numeral(word)
                           ? !wraps || !keyed || tally.of[0] <= tally.cards()
                           : token.meaning || (!is_filler(word) && (!wraps || is_suspect()));
    keyed = token.ends_label && is_listed(word, "id index idx position pos row col column x y");
    level = token.level = std::min(level, token.level);
    if (!stays) continue;
    level = std::numeric_limits<int>::max();
    std::swap(tokens[kept++], token);
  }
  tokens.resize(kept);
  return tokens;
}

/// Adds the cards among unwrapped tokens, which lie `depth` brackets deep. With `numbered`, each
/// card in words follows a bare list number.
inline void add_cards(std::span<const Token> tokens, const Excerpt& place, Entries& entries,
                      int depth = 0, bool numbered = false) {
  const Tally tally(tokens);
  CardWords words(place);
  bool had_number = false;
  std::optional<int> next_number;
  for (const Token& token : tokens) {
    if (&token != tokens.data()) entries.rise_to(depth + token.level);
    const auto number =
        numbered && !had_number && words.empty() ? parse_integer<int>(token.text) : std::nullopt;
    const bool next =
        number && may_be_list_number(token) && *number == next_number.value_or(*number);
    if (next) next_number = *number + 1;
    const bool listed = next || (words.empty() && token.list_number);
    if (listed && had_number && !tally.in_words)
      place.refuse(quote(token.text) + " may be a card or a list number; part cards by commas",
                   ErrorKind::ambiguous);
    had_number = listed;
    if (listed) continue;
    if (!tally.in_words || (words.empty() && spells_card(token.word))) {
      entries.add({place, token.text});
    } else if (token.meaning || !tally.is_complete() || !is_numeral(token.word) ||
               spells_card(token.word)) {
      words.add(token, entries);  // Any other number is an id.
    }
  }
  words.finish();
}

/// The same for text in which a card must be.
inline void add_cards(std::string_view text, const Excerpt& place, Entries& entries,
                      int depth = 0) {
  const std::size_t before = entries.list.size();
  add_cards(unwrapped(tokens_of(text)), place, entries, depth);
  if (entries.list.size() == before) place.refuse("a card is missing", ErrorKind::bad_card);
}

/// A bare number before a card counts as a list number only if every line has one of its own:
/// otherwise it could be what is left of a damaged card.
class ListNumbers {
 public:
  void add_line(std::span<const Token> tokens, const Excerpt& place, Entries& entries) {
    const Tally tally(tokens);
    const std::size_t others =
        tally.of[0] - (tokens[0].meaning && is_numeral(tokens[0].word) ? 1 : 0);
    const bool spare = tally.cards() > 0 ? others >= tally.cards()
                                         : tokens.size() > 1 && spells_card(tokens[1].word);
    const bool bare = spare && may_be_list_number(tokens[0]) && !tokens[0].list_number;
    if (bare) {
      const std::size_t number = parse_integer<std::size_t>(tokens[0].text).value_or(0);
      if (std::exchange(used_[number], true)) refuse_stray({place, tokens[0].text});
      if (count_++ == 0) first_ = {place, tokens[0].text};
      stands_alone_ = number <= 1 || (number > 3 && tally.in_words);
    } else if (unnumbered_.line == 0 && !tokens[0].list_number) {
      unnumbered_ = place;
    }
    const bool each = bare && tally.cards() > 0 && others > tally.cards();
    add_cards(tokens.subspan(bare && !each ? 1 : 0), place, entries, 0, each);
  }

  void finish() const {
    if (count_ == 1 && (unnumbered_.line > 0 || !stands_alone_)) refuse_stray(first_);
    if (count_ == 0 || unnumbered_.line == 0) return;
    unnumbered_.refuse(
        worded("other lines have a list number before the card, as line {} does, so a number is "
               "missing here",
               first_.place.line));
  }

 private:
  [[noreturn]] static void refuse_stray(const Entry& number) {
    number.place.refuse(quote(number.text) + " is not a card, part of one, or a list number");
  }

  bool used_[100]{};
  std::size_t count_ = 0;
  Entry first_;
  Excerpt unnumbered_;
  bool stands_alone_ = false;
};

}  // namespace tercet::detail::reading
