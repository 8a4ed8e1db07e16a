// The words and numbers of folded text.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/support/detail/text/comments.hpp"
#include "tercet/support/detail/text/lines.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/words.hpp"

namespace tercet::detail::reading {

struct Token {
  std::string text;
  std::string word;  // in lower case
  std::optional<Meaning> meaning;
  bool list_number = false;  // "1.", "1)", "1:", "(1)" or "[1]", with more to follow
  bool ends_label = false;   // before ':' or '='
  int level = 0;             // the fewest brackets that were open since the token before
};
using Tokens = std::vector<Token>;

/// Other marks stay in their token, so that `21?3` is one damaged card.
constexpr bool is_separator(char letter) noexcept {
  return !is_digit(letter) && !is_alphabetic(letter) &&
         std::string_view(" \t\n,;:|[](){}<>\"'`-_./\\*=+&#").find(letter) < 32;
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

/// Dates and decimals are single tokens: their parts must not pass for cards.
constexpr std::size_t token_length(std::string_view text) noexcept {
  std::size_t length = std::max(date_length(text), error_value_length(text));
  const auto within_decimal = [&] {
    if (text[length] == '+') return is_digit(text.front()) && lower(text[length - 1]) == 'e';
    return text[length] == '.' && is_digit(text[length - 1]) &&
           leading_digits(text.substr(length + 1, 1)) > 0;
  };
  while (length < text.size() && (!is_separator(text[length]) || (length > 0 && within_decimal())))
    ++length;
  return length;
}

/// Adds the three or four words run together in a name such as `2RedStripedOvals`, if it is one.
inline bool push_joined(Tokens& tokens, std::string_view word, int level, std::size_t found = 0) {
  constexpr std::size_t longest = 9;
  if (word.empty() || word.size() > (4 - found) * longest) return word.empty() && found > 2;
  for (std::size_t length = std::min(word.size(), longest); length > 0; --length) {
    const std::string head(word.substr(0, length));
    if (!meaning_of(head)) continue;
    tokens.push_back({head, head, meaning_of(head), false, false, level});
    if (push_joined(tokens, word.substr(length), level, found + 1)) return true;
    tokens.pop_back();
  }
  return false;
}

/// The token at `start`, where `depth` brackets are open.
inline Token token_at(std::string_view line, std::size_t start, std::size_t length, int depth) {
  const std::string_view written = line.substr(start, length);
  const char before = start > 0 ? line[start - 1] : ' ';
  std::string_view rest = line.substr(start + length);
  if (rest.starts_with("**")) rest.remove_prefix(2);
  const char after = rest.empty() ? ' ' : rest.front();
  const bool wrapped = (before == '(' && after == ')') || (before == '[' && after == ']');
  const bool marked = wrapped || after == '.' || after == ':' || (after == ')' && depth <= 0);
  const std::size_t next = rest.find_first_not_of(blanks, 1);
  const bool followed = next != std::string_view::npos && rest[next] != ',' && rest[next] != ']';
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

/// A picture's path, whose tokens start at `path` and its name's at `name`. The folders may add to
/// what the name says in words, or stand for a name that says nothing.
inline void settle_path(Tokens& tokens, std::size_t path, std::size_t name) {
  bool said[4][3]{};
  const auto words_in = [&](std::size_t first, std::size_t end) {
    std::size_t words = 0;
    for (; first < end; ++first)
      words += tokens[first].meaning && !is_numeral(tokens[first].word) ? 1U : 0U;
    return words;
  };
  const bool in_name = words_in(name, tokens.size()) > 0;
  const bool in_folders = words_in(path, name) >= (in_name ? 1 : 3);
  if (in_folders && !in_name) tokens.resize(name);
  for (std::size_t at = tokens.size(); at-- > path;) {
    const std::optional<Meaning> meaning = tokens[at].meaning;
    const bool numbered = said[0][0] || said[0][1] || said[0][2];
    const bool adds = in_folders && meaning && !said[slot_of(meaning->attribute)][meaning->digit] &&
                      !(numbered && is_numeral(tokens[at].word));
    if (at < name && !adds) tokens[at].word.clear();
    if (meaning) said[slot_of(meaning->attribute)][meaning->digit] = true;
  }
  tokens.erase(std::remove_if(tokens.begin() + static_cast<std::ptrdiff_t>(path), tokens.end(),
                              [](const Token& token) { return token.word.empty(); }),
               tokens.end());
}

inline Tokens tokens_of(std::string_view line) {
  Tokens tokens;
  int depth = 0;
  int level = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    std::size_t end = at;
    while (end < line.size() && (is_digit(line[end]) || is_alphabetic(line[end]) ||
                                 std::string_view(" \t\n,;|\"'[](){}").find(line[end]) > 16))
      ++end;
    std::string_view item = line.substr(at, end - at);
    const std::size_t dot = item.rfind('.');
    const bool picture = dot < item.size() &&
                         is_listed(lowered(item.substr(dot + 1)), "jpg jpeg png gif svg webp bmp");
    if (picture) item = item.substr(0, dot);
    const std::size_t path = tokens.size();
    std::size_t name = path;
    for (std::size_t i = 0; i < item.size(); ++i) {
      if (item[i] == '/' || item[i] == '\\') name = tokens.size();
      const std::size_t length = token_length(item.substr(i));
      if (length == 0) continue;
      Token token = token_at(line, at + i, length, depth);
      if (picture) token = {token.text, token.word, meaning_of(token.word)};  // `2.png` is no list
      token.level = level;
      if (token.meaning || token.word.size() < 8 || !push_joined(tokens, token.word, level))
        tokens.push_back(token);
      level = depth;
      i += length - 1;
    }
    if (picture) settle_path(tokens, path, name);
    at = end;
    const std::string_view mark = line.substr(at, 1);
    if (mark == "(" || mark == "[" || mark == "{") ++depth;
    if (mark == ")" || mark == "]" || mark == "}") depth = std::max(depth - 1, 0);
    level = std::min(level, depth);
  }
  return tokens;
}

}  // namespace tercet::detail::reading
