// Cards in JSON lists and objects.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/notation/detail/columns.hpp"
#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/records.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/headings.hpp"
#include "tercet/support/detail/text/json.hpp"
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
    const Items items = items_of(json);
    if (items.empty() && (json.opens == '{' || depth > 0)) json.place.refuse("a card is missing");
    if (json.opens == '{') return read_object(json, items, depth);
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
    if (in_digits) return columns_.add_fields(values, json.place, *entries_);
    if (in_words && values.size() == items.size())
      return add_cards(words, json.place, *entries_, depth + 1);
    for (const Json& item : items) read(item, depth + 1);
  }

 private:
  using Items = std::vector<Json>;

  static Items items_of(const Json& json) {
    Items items;
    for_each_item(json, [&](const Json& item) { items.push_back(item); });
    return items;
  }

  void read_object(const Json& json, const Items& items, int depth) {
    Row keys;
    ColumnList lists;
    ColumnList nested;
    ColumnList unlabelled;
    for (const Json& item : items) {
      if (item.opens == '[') lists.push_back(keys.size());
      if (!item.is_scalar()) nested.push_back(keys.size());
      if (!is_label(item.key)) unlabelled.push_back(keys.size());
      keys.emplace_back(trimmed(item.key));
    }
    ColumnList picked = columns_asked(options_->columns, keys);
    for (const std::string key : {"cards", "board", "boards"}) {
      const ColumnList found = columns_asked({key}, keys);
      if (found.empty() || !picked.empty()) continue;
      if (found.size() > 1) json.place.refuse(quote(key) + " is given twice");
      const Json& item = items[found[0]];
      has_indices =
          is_sample(keys) && item.opens == '[' && is_digit(trimmed(item.place.text.substr(1))[0]);
      if (item.is_scalar() ? tokens_of(item.text).size() > 1 : item.opens == '[')
        return read(item, depth + 1);
      if (item.opens == '{') picked = found;  // Otherwise it is a count or a number.
    }
    if (picked.empty() && !options_->columns.empty() && nested.empty())
      json.place.refuse("--columns names a key that is not here", ErrorKind::unknown_name);
    if (picked.empty()) picked = columns_.named(keys, json.place);
    // In {"file": "Monday", "table": [...]} the file is not a card's.
    if (picked.size() == 1 && !lists.empty() && lowered(keys[picked[0]]) == "file" &&
        items[picked[0]].is_scalar())
      picked.clear();
    if (picked.empty() && nested.empty()) picked = columns_headed(keys, columns_.likely_stems);
    if (picked.empty() && nested.empty() && numbered_) picked = only_series(keys, unlabelled);
    if (picked.empty() && lists.empty()) {
      for (const std::size_t at : unlabelled)
        if (items[at].is_scalar() == nested.empty()) picked.push_back(at);
    }
    if (!picked.empty()) return read_columns(json, items, keys, picked, depth);
    if (lists.size() > 1)
      json.place.refuse("several lists could hold the cards; name one \"cards\"",
                        ErrorKind::ambiguous);
    if (nested.empty()) json.place.refuse("a card is missing");
    for (const std::size_t at : lists.empty() ? nested : lists) read(items[at], depth + 1);
  }

  /// One row; or, as pandas writes a table, a whole column of values under each key.
  void read_columns(const Json& json, const Items& items, const Row& keys, const ColumnList& picked,
                    int depth) {
    Row names;
    for (const std::size_t column : picked) names.push_back(keys[column]);
    const ColumnList fields = CardColumns::attribute_columns(names, json.place, false);
    const Json& first = items[picked[0]];
    const Items rows = items_of(first);
    const bool by_row = first.opens == '[' || (!rows.empty() && is_numeral(rows[0].key));
    if (by_row && is_numeral(first.key) && !options_->header)
      json.place.refuse("the outer keys may be columns or rows; give --header or --no-header",
                        ErrorKind::ambiguous);
    if (fields.empty() && (!by_row || !options_->header.value_or(true) || picked.size() == 1)) {
      for (const std::size_t column : picked) read(items[column], depth + 1);
      return;
    }
    Items cells;  // column after column
    for (const std::size_t column : picked) {
      const Items values = by_row ? items_of(items[column]) : Items{items[column]};
      for (std::size_t row = 0; by_row && row < std::max(rows.size(), values.size()); ++row)
        if (values.size() != rows.size() || values[row].key != rows[row].key)
          items[column].place.refuse(quote(keys[column]) + " does not match the other fields");
      for (const Json& value : values) cells.push_back(value);
    }
    const std::size_t height = cells.size() / picked.size();
    for (std::size_t row = 0; row < height; ++row) {
      entries_->rise_to(depth + 1);
      Row values;
      for (std::size_t i = 0; i < picked.size(); ++i) {
        const Json& cell = cells[((fields.empty() ? i : fields[i % fields.size()]) * height) + row];
        if (fields.empty()) read(cell, depth + 2);
        if (i >= fields.size()) continue;
        values.push_back(cell.text == "null" ? "" : cell.text);
        if (i % 4 < 3) continue;
        entries_->rise_to(depth + 2);
        columns_.add_fields(std::span(values).last(4), by_row ? cell.place : json.place, *entries_);
      }
    }
  }

  CardColumns columns_;
  bool numbered_;
  const TableOptions* options_;
  Entries* entries_;
};

}  // namespace tercet::detail::reading
