// The parser's token handling, and its grammar of values.
#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tercet/rules/detail/lexer.hpp"
#include "tercet/rules/detail/syntax.hpp"
#include "tercet/rules/limits.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"

namespace tercet::rules::detail {

using Words = std::initializer_list<std::string_view>;

inline bool is_among(std::string_view word, Words words) {
  return std::ranges::find(words, word) != words.end();
}

inline bool is_reserved(std::string_view word) {
  return is_among(word, {"and", "or", "not", "in", "if", "then", "else", "where", "when", "choose",
                         "of", "on", "to", "from", "otherwise"});
}

class ExpressionParser {
 public:
  ExpressionParser(const Source& source, Place range)
      : source_(source), tokens_(Lexer(source, range).tokens()) {}

 protected:
  // Counts the parser's own recursion, which brackets deepen without adding to the tree.
  class Nested {
   public:
    explicit Nested(ExpressionParser& parser) : depth_(parser.depth_) {
      if (++depth_ > limits::nesting) parser.too_deep(parser.peek().place);
    }
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;
    ~Nested() { --depth_; }

   private:
    int& depth_;
  };

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }
  [[nodiscard]] const std::vector<Token>& tokens() const { return tokens_; }
  [[nodiscard]] bool at(std::string_view spelling) const { return peek().spelling == spelling; }
  [[nodiscard]] bool at_line_end() const { return peek().starts_line || at(";") || at("}"); }

  const Token& take() {
    const Token& token = peek();
    if (token.kind != TokenKind::end) ++next_;
    return token;
  }

  bool accept(std::string_view spelling) {
    if (!at(spelling)) return false;
    take();
    return true;
  }
  bool accept_on_line(std::string_view spelling) { return !peek().starts_line && accept(spelling); }

  [[noreturn]] void expected(const std::string& what, Words near = {}) const {
    const Token& found = peek();
    if (found.kind == TokenKind::end)
      source_.refuse(found.place, "expected " + what + ", but nothing follows");
    const bool is_word = found.kind == TokenKind::word;
    source_.refuse(found.place, "expected " + what + ", not " + quote(found.spelling) +
                                    (is_word ? did_you_mean(found.spelling, near) : ""));
  }

  std::string expect_one_of(Words words) {
    if (is_among(peek().spelling, words)) return std::string(take().spelling);
    std::string listed;
    for (const std::string_view& word : words) {
      if (!listed.empty()) listed += &word + 1 == words.end() ? " or " : ", ";
      listed += quote(word);
    }
    expected(listed, words);
  }
  void expect(std::string_view spelling) { expect_one_of({spelling}); }

  /// From `start` to the end of the last token taken.
  [[nodiscard]] Place since(Place start) const {
    const Place last = tokens_[next_ - 1].place;
    return {start.offset, last.offset + last.length - start.offset};
  }

  void add(Syntax& parent, Syntax part) const {
    parent.depth = std::max(parent.depth, part.depth + 1);
    if (parent.depth > limits::nesting) too_deep(parent.place);
    parent.parts.push_back(std::move(part));
  }

  template <class... Parts>
  [[nodiscard]] Syntax make(Form form, std::string_view word, Place place, Parts... parts) const {
    Syntax made{form, std::string(word), place, {}};
    (add(made, std::move(parts)), ...);
    return made;
  }

  Syntax name(const std::string& what = "a name") {
    if (peek().kind != TokenKind::word || is_reserved(peek().spelling)) expected(what);
    const Token& token = take();
    return make(Form::name, token.spelling, token.place);
  }

  Syntax expression() {
    const Nested nested(*this);
    const Place start = peek().place;
    if (!accept("if")) return chain({"or"}, &ExpressionParser::conjunction);
    Syntax condition = expression();
    expect("then");
    Syntax then = expression();
    expect("else");
    Syntax otherwise = expression();
    return make(Form::conditional, "", since(start), std::move(condition), std::move(then),
                std::move(otherwise));
  }

  Syntax range() {
    Syntax low = sum();
    if (!accept("..")) return low;
    Syntax high = sum();
    const Place place = since(low.place);
    return make(Form::binary, "..", place, std::move(low), std::move(high));
  }

  Syntax sum() { return chain({"+", "-"}, &ExpressionParser::product); }

  /// `name in collection`, and perhaps `where condition`.
  Syntax binder() {
    const Syntax bound = name();
    expect("in");
    Syntax collection = expression();
    Syntax filter = accept("where") ? expression() : Syntax{};
    return make(Form::binder, bound.word, bound.place, std::move(collection), std::move(filter));
  }

  /// A text with its escapes resolved and each {value} parsed.
  Syntax text() {
    if (peek().kind != TokenKind::text) expected("a text in double quotes");
    const Token token = take();
    const std::string_view inside = token.spelling.substr(1, token.spelling.size() - 2);
    Syntax whole = make(Form::text, "", token.place);
    std::string literal;
    for (std::size_t i = 0; i < inside.size(); ++i) {
      if (inside[i] != '{') {
        literal += inside[inside[i] == '\\' ? ++i : i];
        continue;
      }
      const std::size_t offset = token.place.offset + 1 + i;
      const std::size_t close = inside.find('}', i);
      if (close == std::string_view::npos)
        source_.refuse({offset, 1}, "this '{' has no '}'; write \\{ for the brace itself");
      add(whole, make(Form::literal, std::exchange(literal, {}), token.place));
      ExpressionParser inner(source_, {offset + 1, close - i - 1});
      add(whole, inner.expression());
      if (inner.peek().kind != TokenKind::end) inner.expected("'}'");
      i = close;
    }
    add(whole, make(Form::literal, literal, token.place));
    return whole;
  }

  Syntax literal() {
    const Syntax whole = text();
    if (whole.parts.size() > 1)
      source_.refuse(whole[1].place, "only a reason or a message can have a {value} in it");
    return whole[0];
  }

 private:
  [[noreturn]] void too_deep(Place place) const {
    source_.refuse(place, "this is nested more than " + std::to_string(limits::nesting) + " deep");
  }

  Syntax chain(Words operators, Syntax (ExpressionParser::*operand)()) {
    Syntax left = (this->*operand)();
    while (is_among(peek().spelling, operators)) {
      const std::string_view sign = take().spelling;
      Syntax right = (this->*operand)();
      const Place place = since(left.place);
      left = make(Form::binary, sign, place, std::move(left), std::move(right));
    }
    return left;
  }

  Syntax conjunction() { return chain({"and"}, &ExpressionParser::negation); }
  Syntax product() { return chain({"*", "/", "%"}, &ExpressionParser::signed_value); }

  Syntax prefixed(Syntax (ExpressionParser::*operand)()) {
    const Nested nested(*this);
    const Token& sign = take();
    Syntax inner = (this->*operand)();
    return make(Form::unary, sign.spelling, since(sign.place), std::move(inner));
  }
  Syntax negation() { return at("not") ? prefixed(&ExpressionParser::negation) : comparison(); }
  Syntax signed_value() { return at("-") ? prefixed(&ExpressionParser::signed_value) : postfix(); }

  Syntax comparison() {
    Syntax left = range();
    const bool negated = at("not") && peek(1).spelling == "in" && accept("not");
    if (!is_among(peek().spelling, {"==", "!=", "<", "<=", ">", ">=", "in"})) return left;
    const std::string_view sign = take().spelling;
    Syntax right = range();
    const Place place = since(left.place);
    Syntax compared = make(Form::binary, sign, place, std::move(left), std::move(right));
    if (negated) return make(Form::unary, "not", place, std::move(compared));
    return compared;
  }

  void arguments(Syntax& call) {
    if (accept(")")) return;
    do {
      add(call, expression());
    } while (expect_one_of({",", ")"}) == ",");
  }

  Syntax postfix() {
    const Place start = peek().place;
    Syntax value = primary();
    for (;;) {
      if (value.form == Form::number && at(".") && peek(1).kind == TokenKind::number)
        source_.refuse(peek().place, "the rule language has only whole numbers");
      if (accept(".")) {
        const Syntax member = name("a name after '.'");
        value = make(Form::member, member.word, start, std::move(value));
        add(value, member);
        if (accept_on_line("(")) arguments(value);
      } else if (accept_on_line("[")) {
        Syntax index = expression();
        expect("]");
        value = make(Form::index, "", start, std::move(value), std::move(index));
      } else {
        return value;
      }
      value.place = since(start);
    }
  }

  Syntax primary() {
    const Token& token = peek();
    if (token.kind == TokenKind::number) return make(Form::number, take().spelling, token.place);
    if (token.kind == TokenKind::text) return literal();
    if (at("if")) return expression();
    if (accept("choose")) {
      const Nested nested(*this);
      Syntax count = range();
      expect("of");
      Syntax items = range();
      return make(Form::choose, "", since(token.place), std::move(count), std::move(items));
    }
    if (accept("(")) {
      if (at(")")) expected("a value");
      Syntax tuple = make(Form::tuple, "", token.place);
      arguments(tuple);
      tuple.place = since(token.place);
      return tuple;
    }
    Syntax value = name("a value");
    if (!accept_on_line("(")) return value;
    const bool quantifies =
        is_among(value.word, {"all", "any", "count", "sum", "min", "max", "filter", "each"});
    if (quantifies && peek(1).spelling == "in") {
      value.form = Form::quantifier;
      add(value, binder());
      add(value, accept(":") ? expression() : Syntax{});
      expect(")");
    } else {
      value.form = Form::call;
      arguments(value);
    }
    value.place = since(token.place);
    return value;
  }

  const Source& source_;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
};

}  // namespace tercet::rules::detail
