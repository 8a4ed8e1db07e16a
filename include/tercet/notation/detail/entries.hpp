// Cards as they were written, and the one notation that explains them all.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/notation/detail/tokens.hpp"
#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"

namespace tercet::detail::reading {

/// One card: a token whose notation is not yet known, or words already understood.
struct Entry {
  Place place;
  std::string text;
  std::optional<Card> in_words = std::nullopt;

  [[nodiscard]] std::optional<Card> in(Notation notation) const {
    if (in_words) return notation == Notation::words ? in_words : std::nullopt;
    return from_token(text, notation);
  }
};
using Entries = std::vector<Entry>;

/// The notations that an input may be in, in order of preference.
using Candidates = std::span<const Notation>;

inline constexpr std::array detectable{
    Notation::code,     Notation::base3,           Notation::words, Notation::kattis,
    Notation::codegolf, Notation::dailyprogrammer, Notation::emoji};

/// For where four digits are always a code.
inline constexpr std::array unmistakable{Notation::code,     Notation::words,
                                         Notation::kattis,   Notation::dailyprogrammer,
                                         Notation::codegolf, Notation::emoji};

/// The notation that the user named, if any.
constexpr std::optional<Notation> named(Candidates candidates) noexcept {
  return candidates.size() == 1 ? std::optional(candidates.front()) : std::nullopt;
}

inline std::optional<Notation> detected_notation(const Entry& entry) {
  for (const Notation notation : detectable)
    if (entry.in(notation)) return notation;
  return std::nullopt;
}

/// "is not ...: ...", for a token that `notation` cannot read.
inline std::string rule_of(Notation notation) {
  if (notation == Notation::code) return "is not a card code: a code is 4 digits, each 1 to 3";
  std::string rule = "is not a card in " + std::string(name_of(notation)) + " notation: ";
  if (notation == Notation::words) return rule + "write it like '2 red striped ovals'";
  if (is_numbered(notation)) {
    return rule + "they run from " + std::to_string(first_number(notation)) + " to " +
           std::to_string(first_number(notation) + Card::deck_size - 1);
  }
  for (const Field& field : spelling_of(notation)) {
    rule.append(name_of(field.attribute));
    for (const std::string_view glyph : field.glyphs) rule.append(" ").append(glyph);
    rule.append(", then ");
  }
  return rule.substr(0, rule.rfind(','));
}

/// How many of a notation's four fields appear in `token`, in order.
inline int fields_matched(std::string_view token, Notation notation) {
  if (notation == Notation::words || is_numbered(notation) || token.size() > 16) return 0;
  const Spelling& spelling = spelling_of(notation);
  std::array<int, 5> best{};  // among the first so many fields
  for (; !token.empty(); token.remove_prefix(1)) {
    for (std::size_t field = spelling.size(); field > 0; --field)
      if (leading_glyph(token, spelling[field - 1]) < 3)
        best[field] = std::max(best[field], best[field - 1] + 1);
    for (std::size_t field = 1; field < best.size(); ++field)
      best[field] = std::max(best[field], best[field - 1]);
  }
  return best.back();
}

/// The candidate that reads the most entries; failing that, the nearest to the first entry.
inline Notation likeliest_notation(const Entries& entries, Candidates candidates) {
  return std::ranges::max(candidates, {}, [&](Notation notation) {
    const auto read = [&](const Entry& entry) { return entry.in(notation).has_value(); };
    const std::ptrdiff_t count = std::ranges::count_if(entries, read);
    return count > 0 ? count + 4 : fields_matched(entries.front().text, notation);
  });
}

inline void refuse_bare_numbers(const Entries& entries) {
  const auto is_bare = [](const Entry& entry) {
    return entry.in(Notation::index) || entry.in(Notation::setgame);
  };
  if (!is_bare(entries.front())) return;
  if (std::ranges::any_of(entries,
                          [](const Entry& entry) { return detected_notation(entry).has_value(); }))
    return;
  entries.front().place.refuse(
      "bare numbers may be in index notation (0 to 80) or in setgame notation (1 to 81); say "
      "which, with --notation in the shell or notation= in Python");
}

inline std::string unknown_word(std::string_view text) {
  const std::string hint = did_you_mean(lowered(text), spelled_words());
  return quote(text) + " is not a number, color, shading or shape" + hint;
}

[[noreturn]] inline void refuse_entry(const Entry& entry, Notation notation,
                                      Candidates candidates) {
  const std::optional<Notation> other = detected_notation(entry);
  const std::string cause = quote(entry.text) + " " + rule_of(notation);
  if (other && !named(candidates) && std::ranges::count(candidates, *other) > 0) {
    entry.place.refuse(cause + ". It is in " + std::string(name_of(*other)) +
                       " notation, but the input can have only one");
  }
  const bool has_digit = entry.text.find_first_of(decimal_digits) != std::string::npos;
  if (!has_digit && !named(candidates) && fields_matched(entry.text, notation) < 3)
    entry.place.refuse(unknown_word(entry.text));
  const bool needs_zeros = notation == Notation::base3 || notation == Notation::setwithfriends;
  const bool lost_zeros = needs_zeros && entry.text.size() < 4 && is_numeral(entry.text);
  entry.place.refuse(cause + (lost_zeros ? ". A spreadsheet may have dropped its leading 0" : ""));
}

/// The notation of all the entries, of which there is at least one.
inline Notation notation_of(const Entries& entries, Candidates candidates) {
  if (std::ranges::equal(candidates, detectable)) refuse_bare_numbers(entries);
  return likeliest_notation(entries, candidates);
}

inline Board board_of(const Entries& entries, Notation notation, Candidates candidates) {
  Board board;
  for (const Entry& entry : entries) {
    const std::optional<Card> card = entry.in(notation);
    if (!card) refuse_entry(entry, notation, candidates);
    if (const auto first = board.position_of(*card)) {
      const std::size_t first_line = entries[*first].place.line;
      entry.place.refuse(
          "card " + write_card(*card) + " (" + name_of(*card) +
          ") is repeated: it appears twice, " + "as cards " + std::to_string(*first + 1) + " and " +
          std::to_string(board.size() + 1) +
          (first_line == entry.place.line ? "" : ", first on line " + std::to_string(first_line)));
    }
    board.push_back(*card);
  }
  return board;
}

}  // namespace tercet::detail::reading
