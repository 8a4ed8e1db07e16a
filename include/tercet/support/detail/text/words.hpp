// ASCII words, and lists of them parted by spaces.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace tercet::detail {

constexpr char lower(char letter) noexcept {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

inline std::string lowered(std::string_view text) {
  std::string result(text);
  for (char& letter : result) letter = lower(letter);
  return result;
}

/// Every byte of a character beyond ASCII counts as one.
constexpr bool is_alphabetic(char byte) noexcept {
  return (lower(byte) >= 'a' && lower(byte) <= 'z') || (byte & 0x80) != 0;
}

constexpr std::string_view take_word(std::string_view& list) noexcept {
  const std::string_view word = list.substr(0, list.find(' '));
  list.remove_prefix(std::min(list.size(), word.size() + 1));
  return word;
}

constexpr bool is_listed(std::string_view word, std::string_view list) noexcept {
  while (!list.empty())
    if (take_word(list) == word) return true;
  return false;
}

}  // namespace tercet::detail
