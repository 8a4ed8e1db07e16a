// The grammar of what stands between a rule's braces.
#pragma once

#include <string>
#include <utility>

#include "tercet/rules/detail/parse_expressions.hpp"

namespace tercet::rules::detail {

class StatementParser : public ExpressionParser {
 public:
  using ExpressionParser::ExpressionParser;

 protected:
  void end_line() {
    if (at("=")) source().refuse(peek().place, "write '==' to compare two values");
    if (!at_line_end()) expected("the end of the line");
    while (accept(";")) continue;
  }

  /// Adds to `parent` each `item()` up to the brace that closes the next one.
  template <class Item>
  void braced(Syntax& parent, Item item) {
    const Nested nested(*this);
    const Place open = peek().place;
    if (at("=")) source().refuse(open, "write '==' to compare two values");
    expect("{");
    while (!accept("}")) {
      if (peek().kind == TokenKind::end) source().refuse(open, "this '{' is never closed");
      add(parent, item());
      end_line();
    }
  }

  Syntax block() {
    Syntax statements = make(Form::block, "", peek().place);
    braced(statements, [&] { return statement(); });
    return statements;
  }

  Syntax let() {
    const Syntax defined = name();
    Syntax parameters = make(Form::list, "", defined.place);
    if (accept("(") && !accept(")")) {
      do {
        add(parameters, name());
      } while (expect_one_of({",", ")"}) == ",");
    }
    expect("=");
    return make(Form::let, defined.word, defined.place, std::move(parameters), expression());
  }

 private:
  Syntax statement() {
    const Place start = peek().place;
    if (at_assignment()) return assignment();
    if (accept("let")) return let();
    if (accept("if")) return conditional(start);
    if (accept("deal")) return deal(start);
    if (accept("put")) return put(start);
    if (accept("require")) {
      Syntax condition = expression();
      Syntax reason = accept("else") ? text() : Syntax{};
      return make(Form::require, "", start, std::move(condition), std::move(reason));
    }
    if (at("for") || at("repeat")) {
      const bool counted = take().spelling == "repeat";
      Syntax head = counted ? expression() : binder();
      return make(counted ? Form::repeat : Form::each, "", start, std::move(head), block());
    }
    return command();
  }

  [[nodiscard]] bool at_assignment() const {
    return peek().kind == TokenKind::word && !peek(1).starts_line &&
           is_among(peek(1).spelling, {"=", "+=", "-=", ".", "[", "=="});
  }

  Syntax assignment() {
    Syntax target = sum();
    const std::string sign = expect_one_of({"=", "+=", "-="});
    Syntax value = expression();
    const Place place = since(target.place);
    return make(Form::assign, sign, place, std::move(target), std::move(value));
  }

  Syntax conditional(Place start) {
    const Nested nested(*this);
    Syntax condition = expression();
    Syntax then = block();
    Syntax otherwise;
    if (accept("else")) {
      const Place next = peek().place;
      otherwise = accept("if") ? make(Form::block, "", next, conditional(next)) : block();
    }
    return make(Form::when, "", start, std::move(condition), std::move(then), std::move(otherwise));
  }

  Syntax facing() {
    const Place start = peek().place;
    return accept_on_line("face") ? make(Form::name, expect_one_of({"up", "down"}), start)
                                  : Syntax{};
  }

  Syntax deal(Place start) {
    std::string mode = "exactly";
    if (at("all") && peek(1).spelling == "from") {
      mode = take().spelling;
    } else if (at("up") && peek(1).spelling == "to") {
      take();
      take();
      mode = "up to";
    }
    Syntax made = make(Form::deal, mode, start, mode == "all" ? Syntax{} : expression());
    expect("from");
    add(made, expression());
    expect("to");
    add(made, expression());
    add(made, facing());
    made.place = since(start);
    return made;
  }

  Syntax put(Place start) {
    Syntax made = make(Form::put, "", start, expression());
    made.word = expect_one_of({"on", "under"});
    add(made, expression());
    add(made, made.word == "on" && accept_on_line("at") ? expression() : Syntax{});
    add(made, facing());
    made.place = since(start);
    return made;
  }

  Syntax command() {
    const Words verbs{"shuffle", "sort", "reveal", "hide", "tag",    "untag", "use",
                      "send",    "end",  "start",  "win",  "lose",   "deal",  "put",
                      "if",      "for",  "repeat", "let",  "require"};
    if (at("move"))
      source().refuse(peek().place,
                      "use 'put' or 'deal' to move cards, or close the rule above with '}'");
    if (!is_among(peek().spelling, verbs)) expected("a 'require' or an effect", verbs);
    const Token& verb = take();
    Syntax made = make(Form::command, verb.spelling, verb.place);
    if (made.word == "end") {
      made.word += " " + expect_one_of({"phase", "turn", "loop", "match"});
    } else if (made.word == "start") {
      expect("loop");
      add(made, name("the name of a loop of phases"));
    } else if (made.word == "use" && accept("action")) {
      made.word = "use action";
      add(made, name("the name of an action"));
    } else if (made.word == "send") {
      add(made, text());
      add(made, accept("to") ? expression() : Syntax{});
    } else if (made.word == "win") {
      add(made, at_line_end() ? Syntax{} : expression());
    } else if (made.word != "lose") {
      add(made, expression());
      if (is_among(made.word, {"sort", "tag", "untag"})) {
        expect(made.word == "sort" ? "by" : "as");
        add(made, name());
      }
    }
    made.place = since(verb.place);
    return made;
  }
};

}  // namespace tercet::rules::detail
