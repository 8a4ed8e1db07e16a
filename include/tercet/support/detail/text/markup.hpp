// Building SVG and HTML text.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/support/detail/text/utf8.hpp"

namespace tercet::detail::markup {

/// Any bytes as XML text. What XML cannot hold becomes U+FFFD.
inline std::string escaped(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::size_t length = utf8_length(text);
    const std::string_view character = text.substr(0, length == 0 ? 1 : length);
    const auto lead = static_cast<unsigned char>(character.front());
    if (length == 0 || lead < ' ' || character == "\xEF\xBF\xBE" || character == "\xEF\xBF\xBF") {
      safe += "\xEF\xBF\xBD";
    } else if (character.find_first_of("<>&\"'") == 0) {
      safe += "&#" + std::to_string(lead) + ";";
    } else {
      safe += character;
    }
    text.remove_prefix(character.size());
  }
  return safe;
}

/// One attribute of an element. Its value is always escaped.
struct Property {
  Property(std::string_view name, std::string_view value)
      : text(" " + std::string(name) + "=\"" + escaped(value) + "\"") {}
  Property(std::string_view name, int value) : Property(name, std::to_string(value)) {}

  std::string text;
};

/// `content` is markup: pass text through escaped() first.
inline std::string element(std::string_view name, std::initializer_list<Property> properties,
                           std::string_view content = "") {
  std::string text = "<" + std::string(name);
  for (const Property& property : properties) text += property.text;
  if (content.empty()) return text + "/>";
  return text.append(">").append(content).append("</").append(name).append(">");
}

/// "3 4 5". Whole numbers only, so that no locale or platform changes a picture.
inline std::string numbers(std::initializer_list<int> values) {
  std::string text;
  for (const int value : values) text.append(text.empty() ? "" : " ").append(std::to_string(value));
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
