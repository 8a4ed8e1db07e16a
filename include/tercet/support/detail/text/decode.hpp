// A file's bytes to plain text: UTF-8, lines ended by \n, and ordinary spaces, quotes and dashes.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/support/detail/text/utf8.hpp"
#include "tercet/support/error.hpp"

namespace tercet::detail::reading {

/// UTF-8, UTF-16 or UTF-32.
struct Encoding {
  std::size_t unit_bytes = 1;
  bool big_endian = false;

  [[nodiscard]] constexpr std::uint32_t unit_at(std::string_view bytes, std::size_t at) const {
    std::uint32_t unit = 0;
    for (std::size_t i = 0; i < unit_bytes; ++i)
      unit =
          unit << 8 | static_cast<unsigned char>(bytes[at + (big_endian ? i : unit_bytes - 1 - i)]);
    return unit;
  }
};

/// By the byte order mark, or else by the zero bytes of a first character that is ASCII.
constexpr Encoding encoding_of(std::string_view bytes) {
  for (const std::size_t unit_bytes : {4U, 2U}) {
    for (const bool big_endian : {false, true}) {
      if (bytes.size() < unit_bytes) continue;
      const Encoding encoding{unit_bytes, big_endian};
      const std::uint32_t first = encoding.unit_at(bytes, 0);
      if (first == 0xFEFF || (first >= '\t' && first < 0x7F)) return encoding;
    }
  }
  return {};
}

inline void append_utf8(std::string& text, std::uint32_t point) {
  const auto append = [&](std::uint32_t byte) { text += static_cast<char>(byte); };
  if (point < 0x80) return append(point);
  int shift = 6 + (point >= 0x800 ? 6 : 0) + (point >= 0x10000 ? 6 : 0);
  append(((0xFF80U >> (shift / 6)) & 0xFFU) | (point >> shift));
  while ((shift -= 6) >= 0) append(0x80U | ((point >> shift) & 0x3FU));
}

/// Appends a character, or what a word processor replaced by it.
inline void append_plain(std::string& text, std::uint32_t point) {
  struct Swap {
    std::uint32_t first;
    std::uint32_t last;
    std::string_view plain;
  };
  // clang-format off
  static constexpr std::array<Swap, 22> swaps{{
      {0x0B, 0x0C, " "}, {0xA0, 0xA0, " "}, {0x2000, 0x200A, " "}, {0x202F, 0x202F, " "},
      {0x205F, 0x205F, " "}, {0x3000, 0x3000, " "}, {0x2028, 0x2029, "\n"}, {0x85, 0x85, "\n"},
      {0x2010, 0x2015, "-"}, {0x2212, 0x2212, "-"}, {0x2018, 0x201B, "'"}, {0x201C, 0x201F, "'"},
      {0xB7, 0xB7, "*"}, {0x2022, 0x2023, "*"}, {0x3001, 0x3001, ","},
      // Invisible: end of file, soft hyphen, joiners, direction marks, keycap, selectors, BOM.
      {0x1A, 0x1A, ""}, {0xAD, 0xAD, ""}, {0x200B, 0x200F, ""}, {0x2060, 0x2069, ""},
      {0x20E3, 0x20E3, ""}, {0xFE00, 0xFE0F, ""}, {0xFEFF, 0xFEFF, ""}}};
  // clang-format on
  if (point >= 0xFF01 && point <= 0xFF5E) point -= 0xFEE0;  // full-width ASCII
  if (point < ' ' || point > '~') {
    for (const Swap& swap : swaps) {
      if (point < swap.first || point > swap.last) continue;
      text += swap.plain;
      return;
    }
  }
  const bool assignable = point <= 0x10FFFF && (point < 0xD800 || point > 0xDFFF);
  append_utf8(text, assignable ? point : 0xFFFD);
}

constexpr bool are_surrogates(std::uint32_t high, std::uint32_t low) noexcept {
  return high >> 10 == 0x36 && low >> 10 == 0x37;
}
constexpr std::uint32_t join_surrogates(std::uint32_t high, std::uint32_t low) noexcept {
  return 0x10000 + ((high & 0x3FFU) << 10 | (low & 0x3FFU));
}

/// A byte that is not UTF-8 is taken for Windows-1252.
constexpr std::uint32_t legacy_character(std::uint32_t byte) noexcept {
  constexpr std::array<std::uint32_t, 7> punctuation{0x2018, 0x2019, 0x201C, 0x201D,
                                                     0x2022, 0x2013, 0x2014};
  if (byte >= 0x91 && byte <= 0x97) return punctuation[byte - 0x91];
  return byte < 0xA0 ? 0xFFFD : byte;
}

/// Removes and returns the first character.
inline std::uint32_t take_character(std::string_view& bytes, Encoding encoding) {
  std::uint32_t point = encoding.unit_at(bytes, 0);
  std::size_t length = encoding.unit_bytes;
  if (length == 2 && bytes.size() >= 4 && are_surrogates(point, encoding.unit_at(bytes, 2))) {
    point = join_surrogates(point, encoding.unit_at(bytes, 2));
    length = 4;
  } else if (length == 1 && point >= 0x80) {
    length = std::max<std::size_t>(utf8_length(bytes), 1);
    point = length == 1 ? legacy_character(point) : point & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i)
      point = point << 6 | (encoding.unit_at(bytes, i) & 0x3FU);
  }
  bytes.remove_prefix(length);
  return point;
}

inline void refuse_known_formats(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> formats{{
      {"PK\x03\x04", "a workbook or a zip archive; save the cards as CSV"},
      {"\xD0\xCF\x11\xE0", "an Office file; save the cards as CSV"},
      {"\x93NUMPY", "a NumPy array, which `tercet count` reads"},
      {"\x1F\x8B", "compressed; unpack it first"},
      {"\x89PNG", "a picture"},
      {"\xFF\xD8\xFF", "a picture"},
      {"%PDF-", "a PDF"},
  }};
  for (const auto& [signature, what] : formats)
    if (bytes.starts_with(signature))
      fail<ParseError>("the input is not text: it is " + std::string(what), std::size_t{0});
}

/// `bytes` starts at line `line` of the input, and not within a character.
inline std::string decode(std::string_view bytes, Encoding encoding, std::size_t line = 1) {
  if (line == 1) refuse_known_formats(bytes);
  std::string text;
  text.reserve(bytes.size());
  const auto refuse = [&](const std::string& cause) {
    line += static_cast<std::size_t>(std::ranges::count(text, '\n'));
    fail<ParseError>("line " + std::to_string(line) + ": " + cause, line);
  };
  std::uint32_t previous = 0;
  while (bytes.size() >= encoding.unit_bytes) {
    const std::uint32_t point = take_character(bytes, encoding);
    if (point >= ' ' && point <= '~') {
      text += static_cast<char>(point);
    } else if (point == 0) {
      refuse("the input is not text: it holds a zero byte");
    } else if (point != '\n' || previous != '\r') {
      append_plain(text, point == '\r' ? '\n' : point);
    }
    previous = point;
  }
  if (!bytes.empty()) refuse("the input ends in the middle of a character");
  return text;
}

}  // namespace tercet::detail::reading
