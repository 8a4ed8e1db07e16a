// Numbers in text.
#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string_view>
#include <system_error>

namespace tercet::detail {

constexpr bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }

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
