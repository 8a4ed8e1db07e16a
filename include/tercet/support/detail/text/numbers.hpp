// Numbers in text.
#pragma once

#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace tercet::detail {

constexpr bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }

inline constexpr std::string_view decimal_digits = "0123456789";

constexpr std::size_t leading_digits(std::string_view text) noexcept {
  std::size_t length = 0;
  while (length < text.size() && is_digit(text[length])) ++length;
  return length;
}

constexpr bool is_numeral(std::string_view text) noexcept {
  return !text.empty() && leading_digits(text) == text.size();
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

/// "32" for 32.0 or 3.20e+01, as spreadsheets and NumPy write it. Other text stays as it is.
inline std::string as_whole_number(std::string_view text) {
  const std::size_t whole = leading_digits(text);
  if (whole == 0 || whole == text.size()) return std::string(text);
  std::string_view rest = text.substr(whole);
  std::string fraction;
  if (rest.starts_with('.')) {
    fraction = rest.substr(1, leading_digits(rest.substr(1)));
    rest.remove_prefix(1 + fraction.size());
  }
  std::optional<std::uint8_t> shift = 0;
  if (!rest.empty()) {
    const bool exponent = rest.starts_with("e+") || rest.starts_with("E+");
    shift = exponent ? parse_integer<std::uint8_t>(rest.substr(2)) : std::nullopt;
  }
  if (!shift || *shift > 3 || fraction.find_first_not_of('0', *shift) != std::string::npos)
    return std::string(text);
  fraction.resize(*shift, '0');
  return std::string(text.substr(0, whole)) + fraction;
}

}  // namespace tercet::detail
