// Cards in JSON lists and objects.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/notation/detail/columns.hpp"
#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/json.hpp"
#include "tercet/notation/detail/read_text.hpp"
#include "tercet/notation/detail/tokens.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/numbers.hpp"

namespace tercet::detail::reading {

/// Whether brackets open and a string comes before any bare word. Other bracketed text, such as
/// `[red three squiggle solid]` or a list of numbers, reads as free text.
inline bool starts_json(std::string_view text) {
  Cursor cursor{text.substr(0, 4096)};
  std::string open;
  while (!cursor.rest.empty()) {
    if (cursor.rest.starts_with('#') || cursor.rest.starts_with("//")) {
      if (open.empty()) return false;
      cursor.take_line();
      continue;
    }
    const char letter = cursor.take(1).front();
    if (letter == '[' || letter == '{') {
      open += letter;
    } else if (open.empty()) {
      if (letter != ' ' && letter != '\t') return false;
    } else if (letter == '"') {
      cursor.take(cursor.rest.find('"'));  // `{"red", "one"}` is a C array
      return open.back() == '[' ||
             !trimmed(cursor.rest.substr(cursor.rest.empty() ? 0 : 1)).starts_with(',');
    } else if (letter == ']') {
      open.pop_back();
    } else if (!is_digit(letter) && letter != ',' &&
               blanks.find(letter) == std::string_view::npos) {
      return false;
    }
  }
  return false;
}

class JsonReader {
 public:
  JsonReader(Candidates candidates, Entries& entries) noexcept
      : candidates_(candidates), entries_(&entries) {}

  void read(const Json& json) {
    if (json.kind == Json::Kind::object) return read_object(json);
    if (json.kind == Json::Kind::scalar) return read_scalars(json.text, json.place);
    const auto is_lone_word = [](const Json& item) {
      const auto meaning = meaning_of(lowered(trimmed(item.text)));
      return meaning && meaning->attribute != Attribute::number;
    };
    if (std::ranges::all_of(json.items, is_scalar) &&
        std::ranges::any_of(json.items, is_lone_word)) {
      std::string words;  // ["green", "one", "oval", "open"]
      for (const Json& item : json.items) words.append(item.text).append(" ");
      return read_scalars(words, json.place);
    }
    for (const Json& item : json.items) read(item);
  }

 private:
  static bool is_scalar(const Json& json) noexcept { return json.kind == Json::Kind::scalar; }

  void read_scalars(const std::string& text, const Place& place) {
    const std::size_t before = entries_->size();
    if (text != "null") add_cards(tokens_of(text), place, *entries_);
    if (entries_->size() == before) place.refuse("a card is missing");
  }

  void read_object(const Json& json) {
    if (json.items.empty()) json.place.refuse("a card is missing");
    for (const std::string_view key : {"cards", "board"}) {
      const auto matches = [&](const std::string& given) { return lowered(trimmed(given)) == key; };
      const auto found = std::ranges::find_if(json.keys, matches);
      if (found == json.keys.end()) continue;
      if (std::ranges::count_if(json.keys, matches) > 1)
        json.place.refuse(quote(key) + " is given twice");
      const Json& item = json.items[static_cast<std::size_t>(found - json.keys.begin())];
      if (!is_scalar(item) || tokens_of(item.text).size() > 1) return read(item);  // not a count
    }
    const Columns columns(json.keys, candidates_);
    const auto lists = std::ranges::count(json.items, Json::Kind::array, &Json::kind);
    // In {"name": "Monday", "table": [...]} the name is not a card's.
    const auto is_name = [](const std::string& key) { return is_among(lowered(key), "name file"); };
    const bool titled =
        columns.is_whole_card() && lists > 0 && is_name(json.keys[columns.used().front()]);
    if (columns.describe_card() && !titled) {
      columns.check(json.keys, json.place);
      return read_record(json, columns);
    }
    if (lists > 1) json.place.refuse("several lists could hold the cards; name one \"cards\"");
    const bool wraps = !std::ranges::all_of(json.items, is_scalar);
    for (const Json& item : json.items)
      if (lists == 1 ? item.kind == Json::Kind::array : !wraps || !is_scalar(item)) read(item);
  }

  /// One card, or a whole column of values under each key.
  void read_record(const Json& json, const Columns& columns) {
    const std::vector<std::size_t> used = columns.used();
    const Json& first = json.items[used.front()];
    if (used.size() == 1 && !is_scalar(first)) return read(first);
    for (std::size_t row = 0; row < (is_scalar(first) ? 1 : first.items.size()); ++row) {
      std::vector<std::string> values;
      for (const std::size_t column : used) {
        const Json& field = json.items[column];
        if (field.kind != first.kind || field.items.size() != first.items.size() ||
            field.keys != first.keys)
          field.place.refuse(quote(json.keys[column]) + " does not match the other fields");
        const Json& value = is_scalar(field) ? field : field.items[row];
        values.push_back(value.text == "null" ? "" : value.text);
      }
      columns.add(values, is_scalar(first) ? json.place : first.items[row].place, *entries_);
      if (entries_->size() > Card::deck_size) return;  // one is repeated, and will be refused
    }
  }

  Candidates candidates_;
  Entries* entries_;
};

inline void read_json(Cursor cursor, Candidates candidates, Entries& entries) {
  JsonParser parser(cursor);
  while (parser.more()) JsonReader(candidates, entries).read(parser.value());
}

}  // namespace tercet::detail::reading
