// The grammar of a whole rule file, and its fingerprint.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tercet/rules/detail/syntax/cursor.hpp"
#include "tercet/rules/detail/syntax/declarations.hpp"
#include "tercet/rules/detail/syntax/expressions.hpp"
#include "tercet/rules/detail/syntax/hints.hpp"
#include "tercet/rules/detail/syntax/rules.hpp"
#include "tercet/rules/detail/syntax/statements.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::rules::detail::parsing {

// A file without this line is in version 1.
inline Place language(Cursor& in) {
  const Place start = in.take().place;
  if (in.peek().kind != TokenKind::number)
    in.expected("the language's version, as in 'language 1'");
  if (!in.accept("1")) {
    in.source.refuse(
        in.peek().place,
        worded("this file is in version {} of the rule language; this release reads version 1",
               quote(in.peek().spelling)),
        ErrorKind::newer_version);
  }
  return in.since(start);
}

inline const Syntax& declaration(Cursor& in) {
  const Words openings{"game", "players",   "option", "cards",       "card",   "zone",
                       "var",  "let",       "phases", "move",        "rule",   "on",
                       "win",  "lose",      "end",    "score",       "solver", "teams",
                       "help", "procedure", "secret", "fingerprint", "show",   "easier"};
  const Place start = in.peek().place;
  if (in.at("language")) in.source.refuse(start, "'language' belongs on the file's first line");
  if (!is_among(in.peek().spelling, openings))
    in.expected_opening("a declaration or a rule", openings);
  if (in.accept("game")) return in.make(Form::title, "", start, literal(in));
  if (in.accept("players")) return players(in, start);
  if (in.accept("teams")) return teams(in, start);
  if (in.accept("option")) return option(in);
  if (in.accept("cards")) {
    if (in.at("standard")) return standard_cards(in);
    return cards(in, "", start, in.accept("where") ? expression(in) : in.absent);
  }
  if (in.accept("card")) {
    const Syntax& card =
        in.peek().kind == TokenKind::text ? literal(in) : name(in, "the card's name");
    if (card.word.empty()) in.source.refuse(card.place, "a card needs a name");
    return cards(in, card.word, card.place, in.absent);
  }
  if (in.accept("zone")) return zone(in);
  if (in.accept("let")) return let(in);
  if (in.accept("phases")) return phases(in, start);
  if (in.at("move") || in.at("secret")) return move_rule(in);
  if (in.accept("procedure")) return procedure(in);
  if (in.accept("var")) return variable(in);
  if (in.accept("score")) {
    const Syntax& player = in.at("=") ? in.absent : name(in);
    in.expect("=");
    return in.make(Form::score, "", start, player, expression(in));
  }
  return rule(in);
}

/// A line of the `easier` block.
inline const Syntax& easier_line(Cursor& in) {
  const std::string_view opening = in.peek().spelling;
  if (is_among(opening,
               {"prefer", "safe", "skip", "free", "loose", "hopeless", "estimate", "stage"}))
    return hint(in);
  const Words openings{"zone", "var", "let", "procedure", "move", "rule", "on", "win", "lose"};
  if (!is_among(opening, openings)) in.expected_opening("a hint, or a part of a game", openings);
  return declaration(in);
}

/// The file as it would be with the lines of `block` in place of its moves and hints.
inline const Syntax& easier_game(Cursor& in, const Syntax& declarations, const Syntax& block) {
  Syntax& game = in.make(Form::list, "", block.place);
  for (const Syntax& part : declarations.parts) {
    if (part.form == Form::move) {
      // A block runs nothing here, but a field that it sets stays one that changes.
      for (const Syntax& piece : part.parts)
        if (piece.form == Form::block) in.add(game, piece);
    } else if (part.form != Form::hint) {
      in.add(game, part);
    }
  }
  for (const Syntax& part : block.parts) in.add(game, part);
  return game;
}

/// FNV-1a of the tokens outside `unhashed`, which is in the file's order.
inline std::uint64_t fingerprint(const Cursor& in, const Array<Place>& unhashed) {
  std::uint64_t hash = 0xCBF29CE484222325;
  const auto mix = [&](char byte) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  };
  auto block = unhashed.begin();
  for (const Token& token : in.tokens()) {
    const std::size_t offset = token.place.offset;
    while (block != unhashed.end() && offset >= block->offset + block->length) ++block;
    if ((block != unhashed.end() && offset >= block->offset) || token.spelling == ";") continue;
    for (const char byte : token.spelling) mix(byte);
    mix('\n');
  }
  return hash;
}

/// `fingerprint KEPT for OWN`: the file goes by an earlier fingerprint, so that saves still load.
/// That lapses when the file's own is no longer the one given, as in a copy with other rules.
struct Alias {
  Place place;
  std::uint64_t kept = 0;
  std::optional<std::uint64_t> own;
};

inline Alias alias(Cursor& in) {
  const auto number = [&] {
    const auto value = parse_integer<std::uint64_t>(in.peek().spelling);
    if (!value) in.expected("a fingerprint, as on the 'rules' line of a saved match");
    in.take();
    return *value;
  };
  Alias made{in.take().place, number(), std::nullopt};
  if (in.accept_on_line("for")) made.own = number();
  made.place = in.since(made.place);
  return made;
}

inline std::uint64_t aliased(const Source& source, const Alias& alias, std::uint64_t own) {
  if (!alias.own) {
    source.refuse(alias.place, worded("add this file's own fingerprint: 'fingerprint {} for {}'",
                                      alias.kept, own));
  }
  return alias.own == own ? alias.kept : own;
}

/// Whether a `checked` line has the fingerprint of the rules and the hints together, so that an
/// edit to either withdraws it. `unhashed` has the parts of the file that are neither.
inline bool hints_are_checked(const Cursor& in, const Syntax& declarations, Array<Place> unhashed) {
  const Syntax* line = nullptr;
  for (const Syntax& part : declarations.parts) {
    if (part.form != Form::hint || part.word != "checked") continue;
    if (line != nullptr) in.source.refuse(part.place, "'checked' is given twice");
    line = &part;
  }
  if (line == nullptr) return false;
  const auto is_later = [&](Place other) { return other.offset > line->place.offset; };
  unhashed.insert(std::find_if(unhashed.begin(), unhashed.end(), is_later), line->place);
  const std::string own = std::to_string(fingerprint(in, unhashed));
  const Syntax& given = (*line)[1];
  if (!given)
    in.source.refuse(line->place, worded("if you are sure of the hints, write 'checked {}'", own));
  return given.word == own;
}

struct File {
  const Syntax& declarations;
  const Syntax& easier;       // The declarations of the easier game, if there is one.
  std::uint64_t fingerprint;  // Of what decides play, and so not of the help or the hints.
  bool hints_checked;
};

inline File parse_file(const Source& source, Forest& forest) {
  Cursor in(source, forest);
  Syntax& declarations = in.make(Form::list, "", {});
  Array<Place> not_rules;
  Array<Place> not_rules_or_hints;
  const auto leave_out = [&](Place place) {
    not_rules.push_back(place);
    not_rules_or_hints.push_back(place);
  };
  std::optional<Alias> earlier;
  Syntax* easier = nullptr;
  if (in.at("language")) {
    leave_out(language(in));
    end_line(in);
  }
  while (in.peek().kind != TokenKind::end) {
    const Place start = in.peek().place;
    if (in.accept("solver")) {
      braced(in, declarations, hint);
      not_rules.push_back(in.since(start));
    } else if (in.accept("easier")) {
      if (easier != nullptr) source.refuse(start, "'easier' is given twice");
      easier = &in.make(Form::list, "", start);
      braced(in, *easier, easier_line);
      if (easier->parts.find(Form::move, [](const Syntax& part) { return part.form; }) < 0)
        source.refuse(start, "the easier game needs moves of its own");
      not_rules.push_back(in.since(start));
    } else if (in.accept("help")) {
      in.add(declarations, help(in, start));
      leave_out(in.since(start));
    } else if (in.accept("show")) {
      in.add(declarations, show(in));
      leave_out(in.since(start));
    } else if (in.at("fingerprint")) {
      if (earlier) source.refuse(start, "'fingerprint' is given twice");
      leave_out(earlier.emplace(alias(in)).place);
    } else {
      in.add(declarations, declaration(in));
    }
    end_line(in);
  }
  const std::uint64_t own = fingerprint(in, not_rules);
  return {declarations, easier != nullptr ? easier_game(in, declarations, *easier) : in.absent,
          earlier ? aliased(source, *earlier, own) : own,
          hints_are_checked(in, declarations, not_rules_or_hints)};
}

}  // namespace tercet::rules::detail::parsing
