// What every part of the grammar shares: the next token, and the tree being made.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/rules/detail/source.hpp"
#include "tercet/rules/detail/syntax/lexer.hpp"
#include "tercet/rules/detail/syntax/tree.hpp"
#include "tercet/rules/detail/words.hpp"
#include "tercet/rules/limits.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::rules::detail::parsing {

class Cursor {
 public:
  Cursor(const Source& file, Forest& forest)
      : source(file),
        absent(forest.emplace_back()),
        forest_(forest),
        tokens_(Lexer(file, {0, file.text.size()}).tokens()) {}
  /// Reads the inside of a {value} in a text.
  Cursor(const Cursor& outer, Place range)
      : source(outer.source),
        absent(outer.absent),
        forest_(outer.forest_),
        tokens_(Lexer(source, range).tokens()),
        depth_(outer.depth_) {}

  const Source& source;
  const Syntax& absent;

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

  [[noreturn]] void expected(std::string_view what, Words likely = {}) const {
    const Token& found = peek();
    if (found.kind == TokenKind::end)
      source.refuse(found.place, worded("expected {}, but nothing follows", what));
    const bool is_word = found.kind == TokenKind::word;
    source.refuse(found.place, worded("expected {}, not {}{}", what, quote(found.spelling),
                                      is_word ? did_you_mean(found.spelling, likely) : ""));
  }

  /// As expected(), where `what` does not spell out the words.
  [[noreturn]] void expected_opening(std::string_view what, Words openings) const {
    const Token& found = peek();
    if (found.kind != TokenKind::word) expected(what);
    source.refuse(found.place, worded("expected {}, not {}{}", what, quote(found.spelling),
                                      nearest_or_all(found.spelling, openings)));
  }

  std::string_view expect_one_of(Words words) {
    if (is_among(peek().spelling, words)) return take().spelling;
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

  template <class... Parts>
  Syntax& make(Form form, std::string_view word, Place place, const Parts&... parts) {
    Syntax& made = forest_.emplace_back();
    made.form = form;
    made.word = word;
    made.place = place;
    (add(made, parts), ...);
    return made;
  }

  void add(Syntax& parent, const Syntax& part) const {
    parent.depth = std::max(parent.depth, part.depth + 1);
    if (parent.depth > limits::nesting) too_deep(parent.place);
    parent.parts.emplace_back(part);
  }

  /// add() learns a node's depth only once its parts are parsed, too late to save the stack. So
  /// every rule of the grammar that can lead back to itself brackets its node's parts with these.
  void descend() {
    if (++depth_ > limits::nesting) too_deep(peek().place);
  }
  void ascend() { --depth_; }

 private:
  [[noreturn]] void too_deep(Place place) const {
    source.refuse(place, worded("this is nested more than {} deep", limits::nesting),
                  ErrorKind::too_large);
  }

  Forest& forest_;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
};

}  // namespace tercet::rules::detail::parsing
