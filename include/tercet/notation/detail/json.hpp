// A JSON parser that keeps line numbers. It lets comments and trailing commas pass.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/notation/detail/tokens.hpp"
#include "tercet/support/detail/text/decode.hpp"
#include "tercet/support/detail/text/fold.hpp"

namespace tercet::detail::reading {

struct Json {
  enum class Kind : std::uint8_t { scalar, array, object };

  Kind kind = Kind::scalar;
  Place place;
  /// A string's content, or a number, true, false or null as written.
  std::string text;
  std::vector<Json> items;
  /// An object's keys, one for each item.
  std::vector<std::string> keys;
};

class JsonParser {
 public:
  explicit JsonParser(Cursor cursor) noexcept : cursor_(cursor) {}

  /// Whether a value remains. There may be several, as in JSON Lines.
  bool more() {
    take_mark(',');
    skip_blanks();
    return !cursor_.rest.empty();
  }

  Json value(int depth = 1) {
    skip_blanks();
    if (depth > max_nesting) refuse("is nested deeper than " + std::to_string(max_nesting));
    const Cursor start = cursor_;
    Json json;
    if (cursor_.take_if('[')) {
      json.kind = Json::Kind::array;
      read_items(json, ']', depth);
    } else if (cursor_.take_if('{')) {
      json.kind = Json::Kind::object;
      read_items(json, '}', depth);
    } else {
      json.text = cursor_.take_if('"') ? string() : literal();
    }
    json.place = {start.line, start.rest.substr(0, start.rest.size() - cursor_.rest.size())};
    return json;
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    if (!cursor_.rest.empty()) cursor_.this_line().refuse("the JSON " + cause);
    fail<ParseError>("line " + std::to_string(last_line_) + ": the JSON is cut short: it " + cause,
                     last_line_);
  }

  void skip_blanks() {
    if (!cursor_.rest.empty()) last_line_ = cursor_.line;
    for (;;) {
      cursor_.take(cursor_.rest.find_first_not_of(blanks));
      if (!cursor_.rest.starts_with('#') && !cursor_.rest.starts_with("//")) return;
      cursor_.take_line();
    }
  }

  bool take_mark(char mark) {
    skip_blanks();
    return cursor_.take_if(mark);
  }

  void read_items(Json& json, char close, int depth) {
    while (!take_mark(close)) {
      if (json.kind == Json::Kind::object) {
        if (!take_mark('"')) refuse("needs a key in double quotes here");
        json.keys.push_back(string());
        if (!take_mark(':')) refuse("needs ':' here");
      }
      json.items.push_back(value(depth + 1));
      if (take_mark(close)) return;
      if (!take_mark(',')) refuse(std::string("needs ',' or '") + close + "' here");
    }
  }

  std::string literal() {
    const std::string_view text =
        cursor_.rest.substr(0, cursor_.rest.find_first_of(" \t\n,:[]{}\"#/"));
    const bool number =
        !text.empty() && text.find_first_not_of("0123456789+-.eE") == std::string_view::npos;
    if (!number && !is_among(text, "true false null NaN")) refuse("needs a value here");
    return std::string(cursor_.take(text.size()));
  }

  std::string string() {
    std::string text;
    for (;;) {
      text += cursor_.take(cursor_.rest.find_first_of("\"\\\n"));
      if (cursor_.take_if('"')) return text;
      if (!cursor_.take_if('\\')) {
        Place{cursor_.line, text}.refuse("the JSON has a string that is never closed");
      }
      append_folded(text, escape());
    }
  }

  std::uint32_t escape() {
    if (cursor_.take_if('u')) {
      const std::uint32_t high = code_unit();
      if (high >> 10 != 0x36 || !cursor_.rest.starts_with("\\u")) return high;
      cursor_.take(2);
      const std::uint32_t low = code_unit();
      return are_surrogates(high, low) ? join_surrogates(high, low) : high;
    }
    const std::string_view letter = cursor_.rest.substr(0, 1);
    if (letter.find_first_of("\"\\/bfnrt") != 0) refuse("has an unknown escape");
    cursor_.take(1);
    return letter.find_first_of("bfnrt") == 0 ? ' ' : static_cast<std::uint32_t>(letter.front());
  }

  std::uint32_t code_unit() {
    const std::string_view hex = cursor_.rest.substr(0, 4);
    std::uint32_t unit = 0;
    const char* const begin = hex.data();
    if (std::from_chars(begin, begin + hex.size(), unit, 16).ptr - begin != 4)
      refuse("needs four hexadecimal digits after \\u");
    cursor_.take(4);
    return unit;
  }

  Cursor cursor_;
  std::size_t last_line_ = 1;
};

}  // namespace tercet::detail::reading
