// Cards in JSON lists and objects.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/notation/detail/columns.hpp"
#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/records.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/headings.hpp"
#include "tercet/support/detail/text/json.hpp"
#include "tercet/support/detail/text/json_table.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/table_options.hpp"

namespace tercet::detail::reading {

/// Whether brackets open and a string comes before any bare word. With `lists_of_numbers`, also
/// those that outrun their line. Other brackets, as in `[red three squiggle solid]`, are free text.
inline bool starts_json(std::string_view text, bool lists_of_numbers = false) {
  TextCursor cursor{text.substr(0, 4096)};
  JsonParser parser(cursor);
  const std::string first = folded(cursor.this_line().text.substr(0, 64));
  if (trimmed(first).find_first_of("[{") != 0) return false;
  std::string open;
  for (char letter = parser.peek(), last = 0; letter != 0; last = letter, letter = parser.peek()) {
    if (is_digit(letter) && is_digit(last)) return false;
    parser.take(letter);
    if (letter == '"') {
      cursor.take(cursor.rest.find('"'));  // `{"red", "one"}` is a C array
      return open.back() == '[' || !cursor.take_if('"') || parser.peek() != ',';
    }
    if (letter == '[' || letter == '{') open += letter;
    if (letter == ']') open.pop_back();
    if (is_digit(letter)) cursor.take(cursor.rest.find_first_not_of("0123456789.e+"));
    if (open.empty()) return lists_of_numbers && cursor.line > 1;
    if (!is_digit(letter) && std::string_view("[{],").find(letter) > 3) return false;
  }
  return lists_of_numbers;
}

template <class = Lazy>
class JsonReader {
 public:
  JsonReader(Candidates candidates, const TableOptions& options, Entries& entries)
      : columns_(candidates),
        numbered_(is_numbered(named(candidates))),
        options_(&options),
        entries_(&entries) {}

  /// Whether the value was a hand of `tercet sample`, in indices.
  bool has_indices = false;

  void read(const Json& json, int depth = 0) {
    entries_->rise_to(depth);
    if (json.is_scalar())
      return add_cards(json.text == "null" ? "" : json.text, json.place, *entries_, depth + 1);
    if (json.opens == '{') return read_object(JsonTable<>(json), depth);
    const std::vector<Json> items = items_of(json);
    if (items.empty() && depth > 0) json.place.refuse("a card is missing");
    Row values;
    std::string words;  // ["green", "one", "oval", "open"]
    bool in_words = false;
    bool in_digits = !numbered_ && items.size() == 4 && depth > 0;
    for (const Json& item : items) {
      const auto meaning = meaning_of(lowered(trimmed(item.text)));
      in_words |= meaning && meaning->attribute != Attribute::number;
      in_digits &= item.text.size() == 1;
      if (item.is_scalar()) words.append(values.emplace_back(item.text)).append(" ");
    }
    if (in_digits) return columns_.add_fields(values, {0, 1, 2, 3}, json.place, *entries_, depth);
    if (in_words && values.size() == items.size())
      return add_cards(words, json.place, *entries_, depth + 1);
    for (const Json& item : items) read(item, depth + 1);
  }

 private:
  void read_object(const JsonTable<>& object, int depth) {
    const Row& keys = object.keys;
    if (keys.empty()) object.place.refuse("a card is missing");
    ColumnList picked = columns_asked(options_->columns, keys);
    if (const Json* board = picked.empty() ? board_in(object) : nullptr) {
      has_indices = is_sample(keys) && board->opens == '[' &&
                    is_digit(trimmed(board->place.text.substr(1))[0]);
      return read(*board, depth + 1);
    }
    const bool is_flat = std::all_of(object.items.begin(), object.items.end(),
                                     [](const Json& item) { return item.is_scalar(); });
    if (picked.empty() && !options_->columns.empty() && is_flat)
      refuse_unknown_column(object.place);
    if (picked.empty()) picked = columns_.named(keys, object.place);
    // In {"file": "Monday", "table": [...]} the file is not a card's.
    if (picked.size() == 1 && !object.lists.empty() && lowered(keys[picked[0]]) == "file" &&
        object.items[picked[0]].is_scalar())
      picked.clear();
    if (picked.empty()) picked = object.guessed(columns_);
    if (!picked.empty()) return read_columns(object, picked, depth);
    if (object.lists.size() > 1)
      object.place.refuse(
          "several lists could hold the cards; name one \"cards\", or give --columns",
          ErrorKind::ambiguous);
    for (const Json& item : object.items)
      if (object.lists.empty() ? !item.is_scalar() : item.opens == '[') read(item, depth + 1);
  }

  /// What is under `cards`, `board` or `boards`, unless that is a count or the boards' numbers.
  static const Json* board_in(const JsonTable<>& object) {
    for (const std::string key : {"cards", "board", "boards"}) {
      const ColumnList found = columns_asked({key}, object.keys);
      if (found.size() > 1) object.place.refuse(quote(key) + " is given twice");
      if (found.empty()) continue;
      const Json& item = object.items[found[0]];
      const bool holds = item.is_scalar() ? tokens_of(item.text).size() > 1
                                          : columns_headed(object.keys, "card").empty();
      if (holds || item.opens == '[') return &item;
    }
    return nullptr;
  }

  void read_columns(const JsonTable<>& object, const ColumnList& picked, int depth) {
    if (picked.size() == 1) return read(object.items[picked[0]], depth + 1);
    const ColumnList fields = CardColumns::fields_among(picked, object.keys, object.place);
    object.for_each_row(picked, *options_, [&](const auto& cells, const Excerpt& place) {
      entries_->rise_to(depth + 1);
      Row values;
      for (const Json& cell : cells) {
        if (fields.empty()) read(cell, depth + 2);
        values.push_back(cell.text == "null" ? "" : cell.text);
      }
      columns_.add_fields(values, fields, place, *entries_, depth + 2);
    });
  }

  CardColumns columns_;
  bool numbered_;
  const TableOptions* options_;
  Entries* entries_;
};

}  // namespace tercet::detail::reading
