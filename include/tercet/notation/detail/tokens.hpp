// Lines, and the words and numbers in them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/support/detail/text/lines.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/error.hpp"

namespace tercet::detail::reading {

inline constexpr int max_nesting = 32;

using Place = Excerpt;
using Cursor = TextCursor;

struct Token {
  std::string text;
  std::string word;  // in lower case
  std::optional<Meaning> meaning;
  bool list_number = false;  // "1.", "1)", "1:", "(1)" or "[1]", with more to follow
  bool ends_label = false;   // before ':' or '='
};
using Tokens = std::vector<Token>;

/// Other marks stay in their token, so that `21?3` is one damaged card.
constexpr bool is_separator(char letter) noexcept {
  return std::string_view(" \t\n,;:|[](){}<>\"'`-_./\\*=+&").find(letter) != std::string_view::npos;
}

/// The length of a date such as 2027-03-14 or 14/3/2027 that `text` starts with, or 0.
constexpr std::size_t date_length(std::string_view text) noexcept {
  std::size_t length = 0;
  std::size_t shape = 0;
  for (int part = 0; part < 3; ++part) {
    if (part > 0 && text.substr(length++, 1).find_first_of("-/.") != 0) return 0;
    const std::size_t digits = leading_digits(text.substr(length));
    if (digits != 1 && digits != 2 && digits != 4) return 0;
    shape = (10 * shape) + std::max<std::size_t>(digits, 2);
    length += digits;
  }
  return shape == 422 || shape == 224 ? length : 0;
}

/// The length of a spreadsheet's error value that `text` starts with, or 0. It stands where a card
/// was lost, so it must not pass for a comment.
constexpr std::size_t error_value_length(std::string_view text) noexcept {
  if (!text.starts_with('#')) return 0;
  for (const std::string_view value :
       {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"})
    if (text.starts_with(value)) return value.size();
  return 0;
}

constexpr std::string_view without_comment(std::string_view line) noexcept {
  std::size_t mark = line.find('#');
  while (mark != std::string_view::npos && error_value_length(line.substr(mark)) > 0)
    mark = line.find('#', mark + 1);
  return line.substr(0, mark);
}

/// Dates and decimals are single tokens: their parts must not pass for cards.
constexpr std::size_t token_length(std::string_view text) noexcept {
  std::size_t length = std::max({date_length(text), error_value_length(text), std::size_t{1}});
  const auto within_decimal = [&] {
    if (text[length] == '+') return is_digit(text.front()) && lower(text[length - 1]) == 'e';
    return text[length] == '.' && is_digit(text[length - 1]) &&
           leading_digits(text.substr(length + 1, 1)) > 0;
  };
  while (length < text.size() && (!is_separator(text[length]) || within_decimal())) ++length;
  return length;
}

/// The three or four words run together in a name such as `2RedStripedOvals`, or none.
inline std::vector<std::string> joined_words(std::string_view word, std::size_t found = 0) {
  constexpr std::size_t longest = 9;
  if (word.size() > (4 - found) * longest) return {};
  for (std::size_t length = std::min(word.size(), longest); length > 0; --length) {
    if (!meaning_of(word.substr(0, length))) continue;
    std::vector<std::string> words;
    if (length < word.size()) words = joined_words(word.substr(length), found + 1);
    if (words.empty() && (length < word.size() || found < 2)) continue;
    words.emplace(words.begin(), word.substr(0, length));
    return words;
  }
  return {};
}

inline void push_token(Tokens& tokens, const Token& token) {
  const bool may_be_joined = !token.meaning && token.word.size() >= 8;
  const auto words = may_be_joined ? joined_words(token.word) : std::vector<std::string>{};
  if (words.empty()) tokens.push_back(token);
  for (const std::string& word : words) tokens.push_back({word, word, meaning_of(word)});
}

/// Takes the folder and the extension off the names of pictures.
inline std::string_view without_path(std::string_view item) {
  const std::size_t dot = item.rfind('.');
  if (dot == std::string_view::npos ||
      !is_among(lowered(item.substr(dot + 1)), "jpg jpeg png gif svg webp bmp"))
    return item;
  return item.substr(0, dot).substr(item.find_last_of("/\\") + 1);
}

/// The token at `start`, where `depth` parentheses are open.
inline Token token_at(std::string_view line, std::size_t start, std::size_t length, int depth) {
  const std::string_view written = line.substr(start, length);
  const char before = start > 0 ? line[start - 1] : ' ';
  const std::string_view rest = line.substr(start + length);
  const char after = rest.empty() ? ' ' : rest.front();
  const bool wrapped = (before == '(' && after == ')') || (before == '[' && after == ']');
  const bool marked = wrapped || after == '.' || after == ':' || (after == ')' && depth <= 0);
  const std::size_t next = rest.find_first_not_of(blanks, 1);
  const bool followed = next != std::string_view::npos && rest[next] != ',';
  const bool list_number = marked && followed && length <= 2 && is_numeral(written);

  std::string text = as_whole_number(written);
  const std::string word = lowered(text);
  const std::optional<Meaning> meaning = list_number ? std::nullopt : meaning_of(word);
  // A minus sign stays in the text, so that -1 is not index 1. A hyphen or a dash does not.
  if (before == '-' && is_numeral(text) && (start < 2 || is_separator(line[start - 2])))
    text.insert(text.begin(), '-');
  const std::size_t mark = rest.find_first_not_of(" \t\"'");
  return {text, word, meaning, list_number,
          mark != std::string_view::npos && (rest[mark] == ':' || rest[mark] == '=')};
}

/// The tokens of a line, up to its comment.
inline Tokens tokens_of(std::string_view line) {
  line = without_comment(line);
  Tokens tokens;
  int depth = 0;
  for (std::size_t at = 0; at < line.size();) {
    const std::size_t item_end = std::min(line.find_first_of(" \t\n,;|\"'[]()", at), line.size());
    const std::string_view item = without_path(line.substr(at, item_end - at));
    const auto offset = static_cast<std::size_t>(item.data() - line.data());
    for (std::size_t i = 0; i < item.size(); ++i) {
      if (is_separator(item[i])) continue;
      const std::size_t length = token_length(item.substr(i));
      push_token(tokens, token_at(line, offset + i, length, depth));
      i += length - 1;
    }
    if (item_end < line.size() && line[item_end] == '(') ++depth;
    if (item_end < line.size() && line[item_end] == ')' && depth > 0) --depth;
    at = item_end + 1;
  }
  return tokens;
}

}  // namespace tercet::detail::reading
