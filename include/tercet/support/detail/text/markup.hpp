// Building SVG and HTML text.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/support/detail/text/utf8.hpp"

namespace tercet::detail::markup {

/// Most text is ASCII that XML takes as it is.
constexpr bool is_plain(char byte) noexcept {
  return byte >= ' ' && byte <= '~' && byte != '<' && byte != '>' && byte != '&' && byte != '"' &&
         byte != '\'';
}

inline void append_escaped(std::string& safe, std::string_view text) {
  for (;;) {
    std::size_t plain = 0;
    while (plain < text.size() && is_plain(text[plain])) ++plain;
    safe += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) return;
    const std::size_t length = utf8_length(text);
    const std::string_view character = text.substr(0, length == 0 ? 1 : length);
    const auto lead = static_cast<unsigned char>(character.front());
    if (length == 0 || lead < ' ' || character == "\xEF\xBF\xBE" || character == "\xEF\xBF\xBF") {
      safe += "\xEF\xBF\xBD";
    } else if (lead <= '~') {
      safe += "&#" + std::to_string(lead) + ";";
    } else {
      safe += character;
    }
    text.remove_prefix(character.size());
  }
}

/// Any bytes as XML text. What XML cannot hold becomes U+FFFD.
inline std::string escaped(std::string_view text) {
  std::string safe;
  append_escaped(safe, text);
  return safe;
}

/// One attribute of an element, for the call of element() in which it is written. Its value is
/// always escaped.
struct Property {
  Property(std::string_view key, std::string_view value) noexcept : name(key), text(value) {}
  Property(std::string_view key, int value) noexcept : name(key), number(value) {}

  std::string_view name;
  std::string_view text;
  std::optional<int> number;
};

/// `content` is markup: pass text through escaped() first.
inline std::string element(std::string_view name, std::initializer_list<Property> properties,
                           std::string_view content = "") {
  std::string text;
  text.reserve(content.size() + (32 * (properties.size() + 1)));
  (text += '<') += name;
  for (const Property& property : properties) {
    (text += ' ').append(property.name) += "=\"";
    if (property.number) text += std::to_string(*property.number);
    append_escaped(text, property.text);
    text += '"';
  }
  if (content.empty()) {
    text += "/>";
  } else {
    text.append(">").append(content).append("</").append(name).append(">");
  }
  return text;
}

/// "3 4 5". Whole numbers only, so that no locale or platform changes a picture.
inline std::string numbers(std::initializer_list<int> values) {
  std::string text;
  for (const int value : values) {
    if (!text.empty()) text += ' ';
    text += std::to_string(value);
  }
  return text;
}

inline std::string moved(int x, int y, std::string_view content) {
  return element("g", {{"transform", "translate(" + numbers({x, y}) + ")"}}, content);
}

/// `percent` is 10 to 99.
inline std::string shrunk(int percent, std::string_view content) {
  return element("g", {{"transform", "scale(." + std::to_string(percent) + ")"}}, content);
}

}  // namespace tercet::detail::markup
