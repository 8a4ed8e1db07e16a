// The grammar of values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/rules/detail/syntax/cursor.hpp"

namespace tercet::rules::detail::parsing {

/// How tightly an operator binds.
enum class Level : std::uint8_t {
  none,
  either,
  both,
  negation,
  comparison,
  range,
  sum,
  product,
  sign,
  operand
};

inline const Syntax& expression(Cursor& in);
inline const Syntax& operation(Cursor& in, Level loosest);
inline const Syntax& range(Cursor& in) { return operation(in, Level::range); }
inline const Syntax& sum(Cursor& in) { return operation(in, Level::sum); }

inline bool is_reserved(std::string_view word) {
  return is_among(word, {"and", "or", "not", "in", "if", "then", "else", "where", "when", "choose",
                         "of", "on", "to", "from", "otherwise"});
}

inline Syntax& name(Cursor& in, std::string_view what = "a name") {
  if (in.peek().kind != TokenKind::word || is_reserved(in.peek().spelling)) in.expected(what);
  const Token& token = in.take();
  return in.make(Form::name, token.spelling, token.place);
}

/// `name in collection`, and perhaps `where condition`.
inline Syntax& binder(Cursor& in) {
  const Syntax& bound = name(in);
  in.expect("in");
  const Syntax& collection = expression(in);
  const Syntax& filter = in.accept("where") ? expression(in) : in.absent;
  return in.make(Form::binder, bound.word, bound.place, collection, filter);
}

/// A text with its escapes resolved and each {value} parsed.
inline const Syntax& text(Cursor& in) {
  if (in.peek().kind != TokenKind::text) in.expected("a text in double quotes");
  const Token token = in.take();
  const std::string_view inside = token.spelling.substr(1, token.spelling.size() - 2);
  Syntax& whole = in.make(Form::text, "", token.place);
  std::string literal;
  for (std::size_t i = 0; i < inside.size(); ++i) {
    if (inside[i] != '{') {
      literal += inside[inside[i] == '\\' ? ++i : i];
      continue;
    }
    const std::size_t offset = token.place.offset + 1 + i;
    const std::size_t close = inside.find('}', i);
    if (close == std::string_view::npos)
      in.source.refuse({offset, 1}, "this '{' has no '}'; write \\{ for the brace itself");
    in.add(whole, in.make(Form::literal, std::exchange(literal, {}), token.place));
    Cursor inner(in, {offset + 1, close - i - 1});
    in.add(whole, expression(inner));
    if (inner.peek().kind != TokenKind::end) inner.expected("'}'");
    i = close;
  }
  in.add(whole, in.make(Form::literal, literal, token.place));
  return whole;
}

inline const Syntax& literal(Cursor& in) {
  const Syntax& whole = text(in);
  if (whole.parts.size() > 1)
    in.source.refuse(whole[1].place, "only a reason, a message or help can have a {value} in it");
  return whole[0];
}

/// Adds to `parent` the values up to a closing bracket.
inline void arguments(Cursor& in, Syntax& parent) {
  if (in.accept(")")) return;
  do {
    in.add(parent, expression(in));
  } while (in.expect_one_of({",", ")"}) == ",");
}

// A file may have a `let highest(test)` of its own, whose call then has no colon.
inline bool colon_in_brackets(const Cursor& in) {
  int depth = 0;
  for (std::size_t ahead = 0; depth >= 0 && in.peek(ahead).kind != TokenKind::end; ++ahead) {
    const std::string_view sign = in.peek(ahead).spelling;
    if (sign == ":" && depth == 0) return true;
    depth += static_cast<int>(sign == "(") - static_cast<int>(sign == ")");
  }
  return false;
}

inline void call_or_quantifier(Cursor& in, Syntax& made) {
  static const Words quantifiers{"all", "any", "count", "sum", "min", "max", "filter", "each"};
  const bool picks = made.word == "highest" || made.word == "lowest";
  const bool quantifies = in.peek(1).spelling == "in" &&
                          (picks ? colon_in_brackets(in) : is_among(made.word, quantifiers));
  made.form = quantifies ? Form::quantifier : Form::call;
  if (!quantifies && in.peek(1).spelling == "in" && colon_in_brackets(in)) {
    in.source.refuse(made.place,
                     "only any, all, count, filter, each, sum, min, max, highest and "
                     "lowest take 'x in collection: ...'");
  }
  if (!quantifies) return arguments(in, made);
  in.add(made, binder(in));
  in.add(made, in.accept(":") ? expression(in) : in.absent);
  in.expect(")");
}

inline const Syntax& numeral(Cursor& in) {
  const Token& digits = in.take();
  const Syntax& whole = in.make(Form::number, digits.spelling, digits.place);
  if (!in.at(".") || in.peek(1).kind != TokenKind::number) return whole;
  in.take();
  const std::string_view fraction = in.take().spelling;
  return in.make(Form::decimal, fraction, in.since(digits.place), whole);
}

inline void close_key(Cursor& in) {
  if (in.at(",")) in.source.refuse(in.peek().place, "expected ']'; write two keys as name[a][b]");
  in.expect("]");
}

inline const Syntax& primary(Cursor& in) {
  const Token& token = in.peek();
  if (token.kind == TokenKind::number) return numeral(in);
  if (token.kind == TokenKind::text) return literal(in);
  if (in.at("if")) return expression(in);
  const bool chooses = in.accept("choose");
  const bool bracketed = !chooses && in.accept("(");
  Syntax& made = chooses || bracketed
                     ? in.make(chooses ? Form::choose : Form::tuple, "", token.place)
                     : name(in, "a value");
  if (made.form == Form::name && !in.accept_on_line("(")) return made;
  in.descend();
  if (chooses) {
    in.add(made, range(in));
    in.expect("of");
    in.add(made, range(in));
  } else if (bracketed) {
    if (in.at(")")) in.expected("a value");
    arguments(in, made);
  } else {
    call_or_quantifier(in, made);
  }
  in.ascend();
  made.place = in.since(token.place);
  return made;
}

/// A value with each `.member` and `[index]` that follows it.
inline const Syntax& postfix(Cursor& in) {
  const Place start = in.peek().place;
  const Syntax* value = &primary(in);
  while (in.at(".") || (in.at("[") && !in.peek().starts_line)) {
    Syntax& made = in.make(Form::index, "", start, *value);
    in.descend();
    if (in.take().spelling == "[") {
      in.add(made, expression(in));
      close_key(in);
    } else {
      in.add(made, name(in, "a name after '.'"));
      made.form = Form::member;
      made.word = made[1].word;
      if (in.accept_on_line("(")) arguments(in, made);
    }
    in.ascend();
    made.place = in.since(start);
    value = &made;
  }
  return *value;
}

/// Of the next token, as an operator between two values.
inline Level level_ahead(const Cursor& in) {
  const std::string_view sign = in.peek().spelling;
  if (sign == "or") return Level::either;
  if (sign == "and") return Level::both;
  if (is_among(sign, {"==", "!=", "<", "<=", ">", ">=", "in"}) ||
      (sign == "not" && in.peek(1).spelling == "in"))
    return Level::comparison;
  if (sign == "..") return Level::range;
  if (sign == "+" || sign == "-") return Level::sum;
  return is_among(sign, {"*", "/", "%"}) ? Level::product : Level::none;
}

/// Takes an operator and the operand after it. `left` is absent for a prefix.
inline const Syntax& applied(Cursor& in, const Syntax& left, Level operand) {
  const bool negated = left && in.accept("not");
  const Token& sign = in.take();
  in.descend();
  const Syntax& right = operation(in, operand);
  in.ascend();
  const Place place = in.since(left ? left.place : sign.place);
  if (!left) return in.make(Form::unary, sign.spelling, place, right);
  const Syntax& made = in.make(Form::binary, sign.spelling, place, left, right);
  return negated ? in.make(Form::unary, "not", place, made) : made;
}

/// Operators that bind at least as tightly as `loosest`. Comparisons and ranges do not chain.
inline const Syntax& operation(Cursor& in, Level loosest) {
  Level ceiling = in.at("-") ? Level::sign : Level::operand;
  if (in.at("not") && loosest <= Level::negation) ceiling = Level::negation;
  const Syntax* left = ceiling == Level::operand ? &postfix(in) : &applied(in, in.absent, ceiling);
  for (Level level = level_ahead(in); level >= loosest && level < ceiling;
       level = level_ahead(in)) {
    const auto tighter = static_cast<Level>(static_cast<int>(level) + 1);
    left = &applied(in, *left, tighter);
    ceiling = level == Level::comparison || level == Level::range ? level : tighter;
  }
  return *left;
}

inline const Syntax& expression(Cursor& in) {
  if (!in.at("if")) return operation(in, Level::either);
  Syntax& made = in.make(Form::conditional, "", in.peek().place);
  in.descend();
  for (const char* word : {"if", "then", "else"}) {
    in.expect(word);
    in.add(made, expression(in));
  }
  in.ascend();
  made.place = in.since(made.place);
  return made;
}

}  // namespace tercet::rules::detail::parsing
