// Splitting and comparing the words of rule files, layouts and moves.
#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/rules/detail/array.hpp"

namespace tercet::rules::detail {

/// The first words of the files that tercet writes.
inline constexpr std::string_view layout_heading = "tercet-layout";
inline constexpr std::string_view save_heading = "tercet-match";

using Words = std::initializer_list<std::string_view>;

inline bool is_among(std::string_view word, Words words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

/// The length of the space that `text` starts with, or 0. Pasted text has no-break spaces.
constexpr std::size_t space_length(std::string_view text) noexcept {
  if (text.starts_with("\xC2\xA0")) return 2;
  return text.starts_with(' ') || text.starts_with('\t') ? 1 : 0;
}

/// Pieces of `text` between spaces and commas.
inline Array<std::string> split_words(std::string_view text) {
  Array<std::string> words{""};
  while (!text.empty()) {
    const std::size_t gap = text[0] == ',' ? 1 : space_length(text);
    if (gap == 0) words.back() += text[0];
    if (gap != 0 && !words.back().empty()) words.emplace_back();
    text.remove_prefix(std::max<std::size_t>(gap, 1));
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

/// Words between spaces and commas; a round bracket is a word, and double quotes make one.
inline Array<std::string> move_words(std::string_view text) {
  Array<std::string> words;
  bool in_word = false;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const std::size_t gap = c == ',' || c == '\n' || c == '\r' ? 1 : space_length(text.substr(i));
    if (!quoted && (gap != 0 || c == '(' || c == ')')) {
      if (gap == 0) words.emplace_back(1, c);
      i += gap == 2 ? 1 : 0;
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (c == '"') {
      quoted = !quoted;
    } else {
      words.back() += quoted && c == '\\' && i + 1 < text.size() ? text[++i] : c;
    }
  }
  return words;
}

/// For names typed by hand: no capitals and no square brackets.
inline std::string loosely(std::string_view name) {
  std::string loose;
  for (const char c : name)
    if (c != '[' && c != ']') loose += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return loose;
}

/// A card's name without the number of its copy.
inline std::string_view common_name(std::string_view name) {
  return name.substr(0, name.find('.'));
}

}  // namespace tercet::rules::detail
