// CSV, TSV and Markdown tables with a header.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/notation/detail/columns.hpp"
#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/tokens.hpp"

namespace tercet::detail::reading {

using Row = std::vector<std::string>;

/// The rest of a quoted cell, in which "" is a quote. Nothing if it is never closed.
inline std::optional<std::string> take_quoted(Cursor& cursor) {
  std::string cell;
  for (;;) {
    cell += cursor.take(cursor.rest.find('"'));
    if (!cursor.take_if('"')) return std::nullopt;
    if (!cursor.take_if('"')) return cell;
    cell += '"';
  }
}

/// Nothing if a quote is never closed. A comment may follow cell number `last`.
inline std::optional<Row> take_row(Cursor& cursor, char separator, std::size_t last) {
  const std::array<char, 3> ends{separator, '\n', '#'};
  Row row;
  for (bool more = true; more; more = cursor.take_if(separator)) {
    cursor.take(cursor.rest.find_first_not_of(' '));
    std::optional<std::string> cell = cursor.take_if('"') ? take_quoted(cursor) : "";
    if (!cell) return std::nullopt;
    const std::string_view stops(ends.data(), row.size() < last ? 2 : 3);
    row.push_back(cell->append(trimmed(cursor.take(cursor.rest.find_first_of(stops)))));
  }
  cursor.take_line();
  return row;
}

struct Header {
  char separator;
  Row names;
  Columns columns;
};

/// As `card,red,2,solid,oval` does, though it starts like a header.
inline bool holds_cards(std::string_view line) {
  const Tokens tokens = tokens_of(line);
  const auto is_value = [](const Token& token) { return token.meaning.has_value(); };
  const auto is_card = [](const Token& token) {
    return spells_card(token.word) && !token.word.starts_with("20");
  };
  return std::ranges::count_if(tokens, is_value) >= 4 || std::ranges::any_of(tokens, is_card);
}

inline std::optional<Header> header_of(const Place& place, Candidates candidates) {
  for (const char separator : {'\t', ';', ',', '|'}) {
    if (place.text.find(separator) == std::string_view::npos) continue;
    Cursor cursor{place.text};
    const std::optional<Row> names = take_row(cursor, separator, std::string_view::npos);
    // A lone # heads a column of list numbers; with more, it starts a comment.
    if (!names || (names->front().starts_with('#') && names->front() != "#")) continue;
    const Columns columns(*names, candidates);
    if (!columns.describe_card() || holds_cards(place.text)) continue;
    columns.check(*names, place);
    return Header{separator, *names, columns};
  }
  return std::nullopt;
}

inline void read_table(Cursor cursor, const Header& header, Entries& entries) {
  const std::size_t width = header.names.size();
  const std::vector<std::size_t> used = header.columns.used();
  const auto is_empty = [](const std::string& cell) {
    return cell.find_first_not_of("-: \t\n") == std::string::npos;  // or a rule under the header
  };
  while (!cursor.rest.empty()) {
    const Place place = cursor.this_line();
    if (trimmed(without_comment(place.text)).empty()) {
      cursor.take_line();
      continue;
    }
    std::optional<Row> row = take_row(cursor, header.separator, width - 1);
    if (!row) place.refuse("a quote is never closed");
    if (std::ranges::all_of(*row, is_empty) || *row == header.names) continue;
    while (row->size() > width && is_empty(row->back())) row->pop_back();
    if (row->size() > width) {
      place.refuse("this row has " + std::to_string(row->size()) + " cells, but the header has " +
                   std::to_string(width));
    }
    row->resize(width);
    Row values;
    for (const std::size_t column : used) values.push_back((*row)[column]);
    header.columns.add(values, place, entries);
  }
}

}  // namespace tercet::detail::reading
