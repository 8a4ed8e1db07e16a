// Pieces of error messages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "tercet/support/detail/text/utf8.hpp"

namespace tercet::detail {

/// "1 card", "12 cards".
inline std::string counted(std::uint64_t count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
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

}  // namespace tercet::detail
