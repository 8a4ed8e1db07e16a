// Small text helpers for readers and their error messages.
#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace tercet::detail {

constexpr bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }

/// The text after its UTF-8 byte order mark, if it has one.
constexpr std::string_view without_bom(std::string_view text) noexcept {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

/// The length of the well-formed UTF-8 character that `text` starts with, or 0.
constexpr std::size_t utf8_length(std::string_view text) noexcept {
  if (text.empty()) return 0;
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
  const unsigned lead = byte(0);
  if (lead < 0x80) return 1;
  const std::size_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return 0;
  for (std::size_t i = 1; i < length; ++i)
    if ((byte(i) & 0xC0) != 0x80) return 0;
  const bool overlong = (lead == 0xE0 && byte(1) < 0xA0) || (lead == 0xF0 && byte(1) < 0x90);
  const bool unassignable = (lead == 0xED && byte(1) > 0x9F) || (lead == 0xF4 && byte(1) > 0x8F);
  return overlong || unassignable ? 0 : length;
}

/// Users' text for a message: in quotes, cut short, valid UTF-8 and with no control characters.
inline std::string quote(std::string_view text, std::size_t max_characters = 60) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string shown = "'";
  for (; !text.empty() && max_characters > 0; --max_characters) {
    const std::size_t length = utf8_length(text);
    const auto lead = static_cast<unsigned char>(text.front());
    const bool control =
        lead < ' ' || lead == 0x7F ||
        (lead == 0xC2 && length == 2 && static_cast<unsigned char>(text[1]) < 0xA0);
    const bool escaped = length == 0 || control;
    if (escaped) {
      shown.append({'\\', 'x', hex[lead / 16U], hex[lead % 16U]});
    } else {
      shown.append(text.substr(0, length));
    }
    text.remove_prefix(escaped ? 1 : length);
  }
  return shown.append(text.empty() ? "'" : "...'");
}

/// Insertions, deletions, replacements and swaps of neighbors that turn `from` into `to`.
inline std::size_t edit_distance(std::string_view from, std::string_view to) {
  const std::size_t width = to.size() + 1;
  std::vector<std::size_t> table((from.size() + 1) * width);
  const auto cost = [&](std::size_t i, std::size_t j) -> auto& { return table[(i * width) + j]; };
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      if (i == 0 || j == 0) {
        cost(i, j) = i + j;
        continue;
      }
      const std::size_t replace = cost(i - 1, j - 1) + (from[i - 1] == to[j - 1] ? 0U : 1U);
      cost(i, j) = std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1, replace});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
        cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
    }
  }
  return table.back();
}

/// The known word that `word` is most likely a typo of, if any is near.
template <class Words>
std::optional<std::string> nearest_word(std::string_view word, const Words& known) {
  std::optional<std::string> nearest;
  std::size_t allowed = std::clamp<std::size_t>((word.size() + 1) / 3, 1, 3);
  for (const std::string_view candidate : known) {
    if (word.size() > candidate.size() + allowed || candidate.size() > word.size() + allowed)
      continue;
    const std::size_t distance = edit_distance(word, candidate);
    if (distance > allowed) continue;
    nearest = std::string(candidate);
    if (distance == 0) break;
    allowed = distance - 1;
  }
  return nearest;
}

/// "; did you mean 'x'?", or nothing.
template <class Words>
std::string did_you_mean(std::string_view word, const Words& known) {
  const auto nearest = nearest_word(word, known);
  return nearest ? "; did you mean " + quote(*nearest) + "?" : "";
}

/// The whole of `text` as a decimal integer, if it is one and it fits.
template <std::integral Integer>
std::optional<Integer> parse_integer(std::string_view text) noexcept {
  Integer value{};
  const char* const begin = text.data();
  const auto [end, error] = std::from_chars(begin, begin + text.size(), value);
  if (error != std::errc{} || end != begin + text.size()) return std::nullopt;
  return value;
}

}  // namespace tercet::detail
