// Whether a clause asserts its triples, tries them or denies them.
#pragma once

#include <cstddef>
#include <string_view>

#include "tercet/puzzles/detail/reply/pieces.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/numbers.hpp"

namespace tercet::detail::reply {

struct Tone {
  bool has_words = false;
  /// "is a SET"
  bool affirms = false;
  /// "let me check", "maybe", "?"
  bool hedges = false;
  /// Any "not".
  bool negates = false;
  /// Where it first says "is not a SET", "invalid" or the like.
  const char* denial = nullptr;
  /// "there is no SET"
  bool finds_none = false;
  /// "no other SET", "the rest"
  bool of_others = false;
  /// It speaks of attributes.
  bool describes = false;
  /// What follows belongs under it.
  bool is_heading = false;
};

/// Adds what the piece at `at` says to the tone of its clause.
template <class Later = Lazy>
void listen(const Pieces<Later>& pieces, std::size_t at, Tone& tone) {
  constexpr std::string_view crosses = "\xE2\x9C\x97 \xE2\x9C\x98 \xE2\x9D\x8C";  // ✗ ✘ ❌
  constexpr std::string_view fillers =
      "a an any valid legal true proper possible single such form forms make makes be constitute "
      "really actually quite even contain contains find found see have has seem appear to "
      "can that of the these them three cards triple triples combination combinations is are";
  const Piece piece = pieces[at];
  const Piece before = pieces[at - 1];
  std::size_t next = at + 1;
  bool searches = before.is("is are") && pieces[at - 2].is("there");
  const bool none = piece.is("no none zero 0");
  const bool negation = piece.is("not cannot never neither nor") || piece.text.ends_with("n't");
  const bool affirmation = piece.is("is are form forms make makes valid yes");
  if (none || negation || affirmation) {
    for (; next < at + 10 && pieces[next].is(fillers); ++next)
      searches |= pieces[next].is("any contain contains find found see have has");
  }
  const bool of_set = pieces[next].is("set sets");
  const bool ends = !pieces[next].is_word();
  const bool ends_here = !pieces[at + 1].is_word();

  tone.has_words |= piece.is_word() && !is_digit(piece.text[0]);
  tone.affirms |= affirmation && !tone.negates && (of_set || (ends && piece.is("valid yes")));
  tone.hedges |= piece.is("? whether unless when maybe perhaps possibly might either suppose") ||
                 piece.is("almost nearly close hope") || (piece.is("if") && !before.is("know")) ||
                 (piece.is("or") && (is_numeral(before.text) || before.is_mark(")]}"))) ||
                 piece.is("check try test consider candidate candidates") ||
                 (piece.is("checking trying testing") && !before.is("after by"));
  tone.negates |= negation || piece.is("~~ except instead rather");
  tone.of_others |= piece.is("other others more further additional else rest remaining otherwise");
  const bool is_all =
      ends_here && pieces.size() <= at + 3 && (at == 0 || pieces[at - 2].is("answer"));
  const bool finds_none =
      (of_set && (none || (negation && (searches || before.is("there"))))) ||
      (piece.is("none") && (ends || pieces[next].is("found exist exists"))) ||
      (piece.is_mark("[") && pieces[at + 1].is_mark("]") && !pieces[at + 1].after_space) ||
      (piece.is("no") && is_all);
  tone.finds_none |= finds_none;
  const bool denies = finds_none || piece.is(crosses) ||
                      piece.is("invalid fail fails failed rejected incorrect wrong nope false") ||
                      (negation && (of_set || ends || pieces[next].is("work works"))) ||
                      (piece.is("no") && ends_here && !pieces[at + 2].is("there")) ||
                      (piece.is("non") && pieces[at + 2].is("set sets"));
  if (denies && tone.denial == nullptr) tone.denial = piece.text.data();
}

}  // namespace tercet::detail::reply
