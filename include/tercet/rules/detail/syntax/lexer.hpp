// Splits a rule file into words, numbers, texts and signs.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/rules/detail/source.hpp"
#include "tercet/rules/detail/words.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::rules::detail::parsing {

enum class TokenKind : std::uint8_t { word, number, text, sign, end };

struct Token {
  TokenKind kind = TokenKind::end;
  std::string_view spelling;
  Place place;
  bool starts_line = false;
};

constexpr bool is_letter(char c) noexcept {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

class Lexer {
 public:
  /// Reads `range` of the file: all of it, or the inside of a {value} in a text.
  Lexer(const Source& source, Place range)
      : source_(source), rest_(source.at(range)), offset_(range.offset) {}

  std::vector<Token> tokens() {
    std::vector<Token> found;
    for (;;) {
      const bool starts_line = skip_space();
      if (rest_.empty()) break;
      found.push_back(next());
      found.back().starts_line = starts_line;
    }
    const Place last = found.empty() ? Place{offset_, 0} : found.back().place;
    found.push_back({TokenKind::end, "", {last.offset + last.length, 0}, true});
    return found;
  }

 private:
  void advance(std::size_t bytes) {
    rest_.remove_prefix(bytes);
    offset_ += bytes;
  }

  bool skip_space() {
    bool new_line = false;
    for (;;) {
      if (rest_.starts_with('#')) {
        advance(std::min(rest_.find('\n'), rest_.size()));
      } else if (rest_.starts_with('\n')) {
        new_line = true;
        advance(1);
      } else if (const std::size_t length = space_length(rest_)) {
        advance(length);
      } else {
        return new_line;
      }
    }
  }

  Token take(TokenKind kind, std::size_t length) {
    const Token token{kind, rest_.substr(0, length), {offset_, length}};
    advance(length);
    return token;
  }

  Token next() {
    if (is_letter(rest_[0]) || is_digit(rest_[0])) {
      std::size_t length = 1;
      while (length < rest_.size() && (is_letter(rest_[length]) || is_digit(rest_[length])))
        ++length;
      return take(is_digit(rest_[0]) ? TokenKind::number : TokenKind::word, length);
    }
    if (rest_[0] == '"') return take(TokenKind::text, text_length());
    for (const std::string_view pair : {"..", "==", "!=", "<=", ">=", "+=", "-="})
      if (rest_.starts_with(pair)) return take(TokenKind::sign, 2);
    if (std::string_view("{}()[],:;.+-*/%<>=").find(rest_[0]) != std::string_view::npos)
      return take(TokenKind::sign, 1);
    const auto stray = rest_.substr(0, std::max<std::size_t>(1, utf8_length(rest_)));
    source_.refuse({offset_, stray.size()}, worded("unexpected {}{}", quote(stray), advice(stray)));
  }

  static std::string advice(std::string_view stray) {
    if (stray == "&") return "; write 'and'";
    if (stray == "|") return "; write 'or'";
    if (stray == "!") return "; write 'not'";
    if (stray == "'" || stray == "\xE2\x80\x9C" || stray == "\xE2\x80\x9D")
      return "; a text goes between straight double quotes";
    return stray.size() > 1 ? "; a name has only the letters a to z, digits and '_'" : "";
  }

  [[nodiscard]] std::size_t text_length() const {
    for (std::size_t at = 1; at < rest_.size() && rest_[at] != '\n';) {
      if (rest_[at] == '"') return at + 1;
      if (rest_[at] == '\\' && at + 1 < rest_.size() && rest_[at + 1] != '\n') ++at;
      const std::size_t length = std::max<std::size_t>(1, utf8_length(rest_.substr(at)));
      if (quote(rest_.substr(at, length)).size() != length + 2)
        source_.refuse({offset_ + at, 1}, "a text cannot hold a control character");
      at += length;
    }
    source_.refuse({offset_, 1}, "this text has no closing quote on its line");
  }

  const Source& source_;
  std::string_view rest_;
  std::size_t offset_;
};

}  // namespace tercet::rules::detail::parsing
