// The grammar of moves, triggers and endings.
#pragma once

#include <string>
#include <string_view>

#include "tercet/rules/detail/syntax/cursor.hpp"
#include "tercet/rules/detail/syntax/expressions.hpp"
#include "tercet/rules/detail/syntax/statements.hpp"

namespace tercet::rules::detail::parsing {

// Names up to the end of the line or `stop`, with or without commas.
inline Syntax& names(Cursor& in, Form form, std::string_view stop = "{") {
  Syntax& list = in.make(form, "", in.peek().place);
  do {
    in.add(list, in.peek().kind == TokenKind::text ? literal(in) : name(in));
  } while (in.accept(",") || !(in.at_line_end() || in.at(stop)));
  return list;
}

inline const Syntax& move_rule(Cursor& in) {
  const Syntax& secret = in.at("secret") ? name(in) : in.absent;
  in.expect("move");
  const Syntax& named = name(in, "the move's name");
  Syntax& parameters = in.make(Form::list, "", named.place);
  if (in.accept("(") && !in.accept(")")) {
    do {
      in.add(parameters, binder(in));
    } while (in.expect_one_of({",", ")"}) == ",");
  }
  Syntax& made = in.make(Form::move, named.word, named.place, parameters);
  in.add(made, in.accept("by") ? name(in) : in.absent);
  in.add(made, in.accept("during") ? names(in, Form::list) : in.absent);
  in.add(made, block(in));
  in.add(made, in.accept("otherwise") ? block(in) : in.absent);
  in.add(made, secret);
  return made;
}

inline const Syntax& procedure(Cursor& in) {
  Syntax& made = definition(in, Form::procedure);
  in.add(made, block(in));
  return made;
}

inline const Syntax& name_unless(Cursor& in, Words following) {
  return is_among(in.peek().spelling, following) ? in.absent : name(in);
}

// An event's parts are [subject], [zone's name], [zones].
inline const Syntax& event(Cursor& in) {
  const Place start = in.peek().place;
  if (in.peek(1).spelling == "changes" || in.peek(1).spelling == "[") {
    const Syntax& variable = name(in);
    const Syntax& key = in.accept("[") ? name(in) : in.absent;
    if (key) in.expect("]");
    in.expect("changes");
    return in.make(Form::command, "changes", start, variable, key, in.absent);
  }
  std::string kind(in.expect_one_of(
      {"start", "end", "turn", "phase", "card", "this", "zone", "action", "message", "rule"}));
  const Syntax* subject = &in.absent;
  if (kind == "turn" || kind == "phase") {
    if (kind == "phase") subject = &name_unless(in, {"starts", "ends"});
    kind.append(" ").append(in.expect_one_of({"starts", "ends"}));
  } else if (kind == "card" || kind == "this") {
    subject = kind == "this" ? &in.make(Form::name, kind, start)
                             : &name_unless(in, {"enters", "leaves", "used"});
    kind.assign("card ").append(in.expect_one_of({"enters", "leaves", "used"}));
  } else if (kind == "message" && in.peek().kind == TokenKind::text) {
    subject = &literal(in);
  } else if (kind == "action" || kind == "rule") {
    subject = &name(in);
  }
  const bool has_zones = is_among(kind, {"card enters", "card leaves", "zone"});
  const Syntax& zone_name = has_zones && in.peek(1).spelling == "in" ? name(in) : in.absent;
  if (zone_name) in.take();
  const Syntax& zones = has_zones ? sum(in) : in.absent;
  if (kind == "zone") in.expect("used");
  return in.make(Form::command, kind, start, *subject, zone_name, zones);
}

inline const Syntax& ending(Cursor& in, std::string_view opening, Place start) {
  return in.make(Form::command, opening, start,
                 opening == "win" && !in.at("when") ? name(in, "'when'") : in.absent);
}

inline const Syntax& rule(Cursor& in) {
  const Syntax& named = in.accept("rule") ? name(in, "the rule's name") : in.absent;
  if (named) in.expect(":");
  const Place start = in.peek().place;
  const std::string_view opening = in.expect_one_of({"on", "win", "lose", "end"});
  Syntax& made = opening == "on" ? in.make(Form::trigger, "", start, event(in))
                                 : in.make(Form::ending, "", start, ending(in, opening, start));
  made.place = named ? named.place : in.since(start);
  made.word = in.source.at(made.place);
  if (opening != "on") {
    in.expect("when");
    in.add(made, expression(in));
    return made;
  }
  in.add(made, in.accept("when") ? expression(in) : in.absent);
  in.add(made, block(in));
  in.add(made, in.accept("otherwise") ? block(in) : in.absent);
  return made;
}

}  // namespace tercet::rules::detail::parsing
