// Cards as they were written, and the one notation that explains them all.
#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/support/detail/text/lines.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::detail::reading {

/// One card: a token whose notation is not yet known, or words already understood.
struct Entry {
  Excerpt place;
  std::string text;
  std::optional<Card> in_words = std::nullopt;
  /// Its digits stood apart, one for each attribute.
  bool in_fields = false;
  /// The fewest brackets that were open since the entry before: boards part where that is lowest.
  int level = 0;

  [[nodiscard]] std::optional<Card> in(Notation notation) const {
    if (in_words) return notation == Notation::words ? in_words : std::nullopt;
    return from_token(text, notation);
  }
};
using EntrySpan = std::span<const Entry>;

struct Entries {
  std::vector<Entry> list;
  int level = 0;

  void rise_to(int depth) noexcept { level = std::min(level, depth); }
  void add(Entry entry) {
    entry.level = std::exchange(level, std::numeric_limits<int>::max());
    list.push_back(std::move(entry));
  }
};

/// The notations that an input may be in, in order of preference.
using Candidates = std::span<const Notation>;

inline constexpr Notation detectable[]{
    Notation::code,     Notation::base3,           Notation::words, Notation::kattis,
    Notation::codegolf, Notation::dailyprogrammer, Notation::emoji};

/// For where four digits are always a code.
inline constexpr Notation unmistakable[]{Notation::code,     Notation::words,
                                         Notation::kattis,   Notation::dailyprogrammer,
                                         Notation::codegolf, Notation::emoji};

inline Candidates only(std::optional<Notation> notation, Candidates otherwise = detectable) {
  return notation ? Candidates(&notations.at(static_cast<std::size_t>(*notation)), 1) : otherwise;
}

/// The notation that the user named, if any.
constexpr std::optional<Notation> named(Candidates candidates) noexcept {
  return candidates.size() == 1 ? std::optional(candidates.front()) : std::nullopt;
}

inline std::optional<Notation> notation_reading(const Entry& entry, Candidates candidates) {
  for (const Notation notation : candidates)
    if (entry.in(notation)) return notation;
  return std::nullopt;
}

inline bool spells_card(std::string_view word, Candidates candidates = detectable) {
  for (const Notation notation : candidates)
    if (from_token(word, notation)) return true;
  return false;
}

/// "is not ...: ...", for a token that `notation` cannot read.
inline std::string rule_of(Notation notation) {
  if (notation == Notation::code) return "is not a card code: a code is 4 digits, each 1 to 3";
  std::string rule = worded("is not a card in {} notation: ", name_of(notation));
  if (notation == Notation::words) return rule + "write it like '2 red striped ovals'";
  if (is_numbered(notation))
    return rule + "they run from " + (notation == Notation::index ? "0 to 80" : "1 to 81");
  for (const Field& field : spelling_of(notation)) {
    rule.append(name_of(field.attribute));
    for (const std::string_view glyph : field.glyphs) rule.append(" ").append(glyph);
    rule.append(", then ");
  }
  return rule.substr(0, rule.rfind(','));
}

/// How many of a notation's four fields appear in `token`, in order.
inline std::size_t fields_matched(std::string_view token, Notation notation) {
  if (notation == Notation::words || is_numbered(notation) || token.size() > 16) return 0;
  const Spelling& spelling = spelling_of(notation);
  std::size_t best[5]{};  // among the first so many fields
  for (; !token.empty(); token.remove_prefix(1)) {
    for (std::size_t field = 4; field > 0; --field)
      if (leading_glyph(token, spelling[field - 1]) < 3)
        best[field] = std::max(best[field], best[field - 1] + 1);
    for (std::size_t field = 1; field <= 4; ++field)
      best[field] = std::max(best[field], best[field - 1]);
  }
  return best[4];
}

inline std::size_t count_in(EntrySpan entries, Notation notation) {
  std::size_t count = 0;
  for (const Entry& entry : entries) count += entry.in(notation) ? 1U : 0U;
  return count;
}

/// The candidate that reads the most entries; failing that, the nearest to the first entry.
inline Notation notation_of(EntrySpan entries, Candidates candidates) {
  const Entry& first = entries.front();
  Notation likeliest = candidates.front();
  std::size_t best = 0;
  for (const Notation notation : candidates) {
    const std::size_t count = count_in(entries, notation);
    if (count == entries.size()) return notation;
    const std::size_t score = count > 0 ? count + 4 : fields_matched(first.text, notation);
    if (score > best) likeliest = notation;
    best = std::max(best, score);
  }
  if (candidates.size() == std::size(detectable) && best <= 4 &&
      (first.in(Notation::index) || first.in(Notation::setgame))) {
    first.place.refuse(
        "bare numbers may be in index notation (0 to 80) or in setgame notation (1 to 81); say "
        "which, with --notation in the shell or notation= in Python",
        ErrorKind::ambiguous);
  }
  return likeliest;
}

inline std::string unknown_word(std::string_view text) {
  return worded("{} is not a number, color, shading or shape{}", quote(text),
                did_you_mean(lowered(text), spelled_words()));
}

inline std::string why_unread(const Entry& entry, Notation notation, Candidates candidates) {
  const std::string cause = worded("{} {}", quote(entry.text), rule_of(notation));
  if (const std::optional<Notation> other = notation_reading(entry, candidates))
    return worded("{}. It is in {} notation, but the input can have only one", cause,
                  name_of(*other));
  const bool has_digit = entry.text.find_first_of(decimal_digits) != std::string::npos;
  if (!has_digit && !named(candidates) && fields_matched(entry.text, notation) < 3)
    return unknown_word(entry.text);
  const bool needs_zeros = notation == Notation::base3 || notation == Notation::setwithfriends;
  const bool lost_zeros = needs_zeros && entry.text.size() < 4 && is_numeral(entry.text);
  return cause + (lost_zeros ? ". A spreadsheet may have dropped its leading 0" : "");
}

inline Board board_of(EntrySpan entries, Notation notation, Candidates candidates) {
  Board board;
  for (const Entry& entry : entries) {
    const std::optional<Card> card = entry.in(notation);
    if (!card) entry.place.refuse(why_unread(entry, notation, candidates), ErrorKind::bad_card);
    if (const auto first = board.position_of(*card)) {
      const std::size_t line = entries[*first].place.line;
      entry.place.refuse(worded("card {} ({}) is repeated: it appears twice, as cards {} and {}{}",
                                write_card(*card), name_of(*card), *first + 1, board.size() + 1,
                                line == entry.place.line ? "" : worded(", first on line {}", line)),
                         ErrorKind::repeated_card);
    }
    board.push_back(*card);
  }
  return board;
}

}  // namespace tercet::detail::reading
