// Undoing a word processor's characters. Fold a cell or a string only after the structure around it
// has been parsed: a full-width comma in a note is no separator.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "tercet/support/detail/text/decode.hpp"
#include "tercet/support/detail/text/lines.hpp"

namespace tercet::detail {

inline void append_folded(std::string& text, std::uint32_t point) {
  struct Swap {
    std::uint32_t first;
    std::uint32_t last;
    const char* plain;
  };
  // clang-format off
  static constexpr Swap swaps[]{
      {0x0B, 0x0C, " "}, {0xA0, 0xA0, " "}, {0x2000, 0x200A, " "}, {0x202F, 0x202F, " "},
      {0x205F, 0x205F, " "}, {0x3000, 0x3000, " "}, {0x2028, 0x2029, "\n"}, {0x85, 0x85, "\n"},
      {0x2010, 0x2015, "-"}, {0x2212, 0x2212, "-"}, {0x2018, 0x201B, "'"}, {0x201C, 0x201F, "'"},
      {0xB7, 0xB7, "*"}, {0x2022, 0x2023, "*"}, {0x3001, 0x3001, ","},
      // Invisible: end of file, soft hyphen, joiners, direction marks, keycap, selectors, BOM.
      {0x1A, 0x1A, ""}, {0xAD, 0xAD, ""}, {0x200B, 0x200F, ""}, {0x2060, 0x2069, ""},
      {0x20E3, 0x20E3, ""}, {0xFE00, 0xFE0F, ""}, {0xFEFF, 0xFEFF, ""}};
  // clang-format on
  if (point >= 0xFF01 && point <= 0xFF5E) point -= 0xFEE0;  // full-width ASCII
  if (point >= ' ' && point <= '~') return text.push_back(static_cast<char>(point));
  for (const Swap& swap : swaps) {
    if (point < swap.first || point > swap.last) continue;
    text += swap.plain;
    return;
  }
  append_utf8(text, point);
}

/// Decoded text with ordinary spaces, quotes, dashes and commas, and nothing invisible.
inline std::string folded(std::string_view text) {
  std::size_t ascii = 0;
  while (ascii < text.size() && text[ascii] >= ' ' && text[ascii] <= '~') ++ascii;
  std::string plain(text.substr(0, ascii));
  text.remove_prefix(ascii);
  while (!text.empty()) append_folded(plain, take_character(text, {}));
  return plain;
}

/// A line of free text, where Unicode's own line ends count too.
inline Excerpt take_text_line(TextCursor& cursor) {
  const std::string_view text = cursor.rest;
  std::size_t length = 0;
  for (std::uint32_t point = 0; cursor.more(); length = text.size() - cursor.rest.size()) {
    point = take_character(cursor.rest, {});
    if (point == '\n' || point == 0x85 || point == 0x2028 || point == 0x2029) break;
  }
  return {cursor.line++, text.substr(0, length)};
}

}  // namespace tercet::detail
