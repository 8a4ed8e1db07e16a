// Shorthand for the reader's tests.
#pragma once

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <string_view>

#include "expect_error.hpp"
#include "tercet/notation.hpp"

namespace tercet::testing {

/// What `text` reads as, or the message if it is refused.
inline std::string codes(std::string_view text, std::optional<Notation> notation = std::nullopt) {
  try {
    return write_cards(read_cards(text, notation));
  } catch (const ParseError& error) {
    return error.what();
  }
}

inline ::testing::AssertionResult refused(std::string_view text, std::string_view part,
                                          std::optional<Notation> notation = std::nullopt) {
  return fails_with<ParseError>(part, [&] { return read_cards(text, notation); })
         << " for: " << text.substr(0, 200);
}

/// UTF-16 or UTF-32, for text whose characters each take one unit.
inline std::string widened(std::u16string_view text, std::size_t unit_bytes, bool big_endian) {
  std::string bytes;
  for (const std::uint32_t unit : text)
    for (std::size_t i = 0; i < unit_bytes; ++i)
      bytes += static_cast<char>(unit >> 8 * (big_endian ? unit_bytes - 1 - i : i));
  return bytes;
}

}  // namespace tercet::testing
