// A rule file's text, places in it, and errors that point at them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/rules/errors.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/utf8.hpp"
#include "tercet/support/error.hpp"

namespace tercet::rules::detail {

using tercet::detail::did_you_mean;
using tercet::detail::fail;
using tercet::detail::is_digit;
using tercet::detail::parse_integer;
using tercet::detail::quote;
using tercet::detail::utf8_length;
using tercet::detail::without_bom;

constexpr std::size_t as_size(int count) noexcept { return static_cast<std::size_t>(count); }

/// A vector indexed by int, which is what every value in the language is.
template <class Item>
struct Array : std::vector<Item> {
  using std::vector<Item>::vector;
  Item& operator[](int index) { return this->begin()[index]; }
  const Item& operator[](int index) const { return this->begin()[index]; }
  [[nodiscard]] int count() const noexcept { return static_cast<int>(this->size()); }

  /// The index of the first item whose `part` equals `value`, or -1.
  template <class Wanted, class Part = std::identity>
  [[nodiscard]] int find(const Wanted& value, Part part = {}) const {
    for (int index = 0; index < count(); ++index)
      if (std::invoke(part, (*this)[index]) == value) return index;
    return -1;
  }
};

/// A stretch of the file, in bytes.
struct Place {
  std::size_t offset = 0;
  std::size_t length = 0;
};

/// The text with no byte order mark, and with every line ended by a plain newline.
inline std::string with_plain_lines(std::string_view text) {
  std::string plain;
  char previous = 0;
  for (const char byte : without_bom(text)) {
    if (byte != '\n' || previous != '\r') plain += byte == '\r' ? '\n' : byte;
    previous = byte;
  }
  return plain;
}

struct Source {
  std::string file;
  std::string text;

  [[nodiscard]] std::string_view at(Place place) const {
    return std::string_view(text).substr(place.offset, place.length);
  }

  [[nodiscard]] int line_of(Place place) const {
    return 1 + static_cast<int>(std::ranges::count(at({0, place.offset}), '\n'));
  }

  [[nodiscard]] RuleError error(Place place, const std::string& cause) const {
    constexpr std::size_t context = 100;
    const std::size_t start = at({0, place.offset}).rfind('\n') + 1;
    const std::size_t end = std::min(text.find('\n', place.offset), text.size());
    const auto before = characters(at({start, place.offset - start}));
    const auto after = characters(at({place.offset, end - place.offset}));
    const std::size_t length = std::max<std::size_t>(
        1, characters(at({place.offset, std::min(place.length, end - place.offset)})).size());

    const std::size_t indent = std::min(before.size(), context);
    std::string shown;
    for (std::size_t i = before.size() - indent; i < before.size(); ++i) shown += before[i];
    for (std::size_t i = 0; i < std::min(after.size(), context); ++i) shown += after[i];
    const auto line = as_size(line_of(place));
    const std::size_t column = before.size() + 1;
    return {file + ":" + std::to_string(line) + ":" + std::to_string(column) + ": " + cause +
                "\n  " + shown + "\n  " + std::string(indent, ' ') +
                std::string(std::min(length, context), '^'),
            cause, line, column, length};
  }

  [[noreturn]] void refuse(Place place, const std::string& cause) const {
    throw error(place, cause);
  }

 private:
  // Each character, with those that a terminal would act on replaced.
  static std::vector<std::string_view> characters(std::string_view line) {
    std::vector<std::string_view> found;
    while (!line.empty()) {
      const std::size_t length = utf8_length(line);
      const std::string_view character = line.substr(0, std::max<std::size_t>(length, 1));
      const bool printable = quote(character).size() == character.size() + 2;
      const std::string_view stand_in = character == "\t" ? " " : "?";
      found.push_back(printable ? character : stand_in);
      line.remove_prefix(character.size());
    }
    return found;
  }
};

}  // namespace tercet::rules::detail
