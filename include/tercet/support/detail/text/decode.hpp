// The one way from a file's bytes to text: UTF-8, with no byte order mark and lines ended by \n.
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

namespace tercet::detail {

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
  if (point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF)) point = 0xFFFD;
  const auto append = [&](std::uint32_t byte) { text += static_cast<char>(byte); };
  if (point < 0x80) return append(point);
  int shift = 6 + (point >= 0x800 ? 6 : 0) + (point >= 0x10000 ? 6 : 0);
  append(((0xFF80U >> (shift / 6)) & 0xFFU) | (point >> shift));
  while ((shift -= 6) >= 0) append(0x80U | ((point >> shift) & 0x3FU));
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
      fail<ParseError>(ErrorKind::wrong_file, "the input is not text: it is " + std::string(what));
}

/// `bytes` starts at line `line` of the input, and not within a character.
inline std::string decode(std::string_view bytes, Encoding encoding, std::size_t line) {
  if (line == 1) refuse_known_formats(bytes);
  std::string text;
  text.reserve(bytes.size());
  const auto refuse = [&](const std::string& cause) {
    line += static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
    fail<ParseError>(ErrorKind::wrong_file, "line " + std::to_string(line) + ": " + cause,
                     {.line = line});
  };
  std::uint32_t previous = 0;
  while (bytes.size() >= encoding.unit_bytes) {
    const std::uint32_t point = take_character(bytes, encoding);
    if (point >= ' ' && point <= '~') {
      text += static_cast<char>(point);
    } else if (point == 0) {
      refuse("the input is not text: it holds a zero byte");
    } else if (point == '\n' ? previous != '\r' : point != 0xFEFF || previous != 0 || line > 1) {
      append_utf8(text, point == '\r' ? '\n' : point);
    }
    previous = point;
  }
  if (!bytes.empty()) refuse("the input ends in the middle of a character");
  return text;
}

/// A whole file. Throws ParseError if it is not text.
inline std::string decode(std::string_view bytes) { return decode(bytes, encoding_of(bytes), 1); }

}  // namespace tercet::detail
