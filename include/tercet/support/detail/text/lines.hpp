// The one line reader. It takes decoded text, and knows the number of each line.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet::detail {

inline constexpr std::string_view blanks = " \t\n";

constexpr std::string_view trimmed(std::string_view text) noexcept {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// A stretch of the input, and the line that it starts on; 0 where that needs no number.
struct Excerpt {
  std::size_t line = 0;
  std::string_view text;
  /// A sentence to end any refusal with.
  std::string_view advice{};

  [[noreturn]] void refuse(const std::string& cause, ErrorKind kind = ErrorKind::syntax) const {
    std::string start;
    for (const char letter : trimmed(text).substr(0, 4096)) {
      const bool blank = blanks.find(letter) != std::string_view::npos;
      if (!blank || !start.ends_with(' ')) start += blank ? ' ' : letter;
    }
    std::string message = line == 0 ? "" : worded("line {}, ", line);
    message.append(quote(start)).append(": ").append(cause);
    if (!advice.empty()) message.append(cause.ends_with('?') ? " " : ". ").append(advice);
    fail<ParseError>(kind, message, {.line = line});
  }
};

/// The text still to be read: `for (TextCursor cursor{text}; cursor.more();) cursor.take_line()`.
struct TextCursor {
  std::string_view rest;
  std::size_t line = 1;

  [[nodiscard]] constexpr bool more() const noexcept { return !rest.empty(); }

  [[nodiscard]] constexpr Excerpt this_line() const {
    return {line, rest.substr(0, rest.find('\n'))};
  }

  constexpr Excerpt take_line() {
    const Excerpt taken = this_line();
    if (taken.text.size() < rest.size()) ++line;
    rest.remove_prefix(std::min(taken.text.size() + 1, rest.size()));
    return taken;
  }

  constexpr std::string_view take(std::size_t bytes) {
    const std::string_view taken = rest.substr(0, bytes);
    for (const char letter : taken) line += letter == '\n' ? 1 : 0;
    rest.remove_prefix(taken.size());
    return taken;
  }

  constexpr bool take_if(char wanted) { return rest.starts_with(wanted) && !take(1).empty(); }
};

}  // namespace tercet::detail
