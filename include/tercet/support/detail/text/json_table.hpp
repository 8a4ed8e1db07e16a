// A JSON object as a table: one row or, as pandas writes it, a whole column under each key.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/headings.hpp"
#include "tercet/support/detail/text/json.hpp"
#include "tercet/support/table_options.hpp"

namespace tercet::detail {

template <class = Lazy>
struct JsonTable {
  using Cells = std::vector<Json>;

  explicit JsonTable(const Json& object) : place(object.place), items(items_of(object)) {
    for (const Json& item : items) {
      keys.emplace_back(trimmed(item.key));
      if (item.opens == '[') lists.push_back(keys.size() - 1);
    }
  }

  /// As for a header; none unless the object is one plain row, or all columns by row number.
  [[nodiscard]] ColumnList guessed(const Subject& subject) const {
    Row first;
    for (const Json& item : items) {
      if (item.opens == '[' || item.is_scalar() != items[0].is_scalar()) return {};
      if (!item.is_scalar() && !is_column(item)) return {};
      first.push_back(item.is_scalar() ? item.text : items_of(item)[0].text);
    }
    ColumnList guess = subject.guessed(keys, first);
    subject.check_guess(guess, keys, first, place, true);
    return guess;
  }

  /// Calls `visit(cells, place)` for each row of the `picked` columns.
  template <class Visit>
  void for_each_row(const ColumnList& picked, const TableOptions& options, Visit visit) const {
    Cells row;
    for (const std::size_t column : picked) row.push_back(items[column]);
    if (!is_column(row[0])) return visit(row, place);
    const bool numbered = is_numeral(row[0].key);
    if (numbered && options.header == false) {
      for (const Json& item : row) visit(items_of(item), item.place);
      return;
    }
    const auto same_row = [](const Json& a, const Json& b) { return a.key == b.key; };
    std::vector<Cells> columns;
    for (const Json& item : row) {
      const Cells& cells = columns.emplace_back(items_of(item));
      if (!std::equal(cells.begin(), cells.end(), columns[0].begin(), columns[0].end(), same_row))
        item.place.refuse(quote(item.key) + " does not match the other fields");
    }
    if (numbered && !options.header && row.size() > 1 && columns[0].size() > 1)
      place.refuse(
          "give --header if the outer keys are columns, as pandas writes them, or --no-header if "
          "they are rows",
          ErrorKind::ambiguous);
    for (std::size_t at = 0; at < columns[0].size(); ++at) {
      for (std::size_t column = 0; column < row.size(); ++column) row[column] = columns[column][at];
      visit(row, row[0].place);
    }
  }

  Excerpt place;
  Cells items;
  Row keys;
  ColumnList lists;

 private:
  static bool is_column(const Json& item) {
    const Cells cells = items_of(item);
    return item.opens == '[' || (!cells.empty() && is_numeral(cells[0].key));
  }
};

}  // namespace tercet::detail
