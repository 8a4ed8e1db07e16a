// Shorthand for the reader's tests.
#pragma once

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "expect_error.hpp"
#include "tercet/notation.hpp"

namespace tercet::testing {

/// What `text` reads as, or the message if it is refused.
inline std::string codes(std::string_view text, std::optional<Notation> notation = std::nullopt,
                         const TableOptions& table = {}) {
  try {
    return write_cards(read_cards(text, notation, table));
  } catch (const ParseError& error) {
    return error.what();
  }
}

inline ::testing::AssertionResult refused(std::string_view text, std::string_view part,
                                          std::optional<Notation> notation = std::nullopt) {
  return fails_with<ParseError>(part, [&] { return read_cards(text, notation); })
         << " for: " << text.substr(0, 200);
}

inline std::vector<Board> streamed(std::string_view bytes, std::size_t piece = 1000,
                                   std::optional<Notation> notation = std::nullopt,
                                   const TableOptions& table = {}) {
  std::vector<Board> boards;
  const auto keep = [&](const Board& board) { boards.push_back(board); };
  BoardStream stream(notation, table);
  for (std::size_t at = 0; at < bytes.size(); at += piece)
    stream.feed(bytes.substr(at, piece), keep);
  stream.finish(keep);
  return boards;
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
