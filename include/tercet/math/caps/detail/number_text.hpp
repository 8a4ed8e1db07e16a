// Files of numbers, as points and priorities are: lines, a table or JSON, below any titles.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/comments.hpp"
#include "tercet/support/detail/text/decode.hpp"
#include "tercet/support/detail/text/fold.hpp"
#include "tercet/support/detail/text/json.hpp"
#include "tercet/support/detail/text/json_table.hpp"
#include "tercet/support/detail/text/table.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/table_options.hpp"

namespace tercet::detail {

inline constexpr std::size_t max_number_bytes = std::size_t{64} << 20;

constexpr std::string_view leading_field(std::string_view text) noexcept {
  return text.substr(0, text.find_first_of(" \t\n,;|\"'[]()"));
}

/// Calls `visit(field, offset)` for each field of a line.
template <class Visit>
void for_each_field(std::string_view line, Visit visit) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view field = leading_field(line.substr(at));
    if (!field.empty()) visit(field, at);
    at += field.size();
  }
}

class NumberText : public Subject {
 public:
  /// Columns or keys with one of `stems` hold the numbers, and those with one of `likely` may.
  NumberText(std::string_view stems, std::string_view likely) : stems_(stems) {
    likely_stems = likely;
  }

  [[nodiscard]] bool is_heading(std::string_view cell) const override {
    return Subject::is_heading(cell) && !is_listed(lowered(cell), "inf infinity");
  }
  [[nodiscard]] ColumnList named(const Row& names, const Excerpt& /*header*/) const override {
    return columns_headed(names, stems_);
  }

  /// Calls `visit(line)` for each line of data, folded and with only the columns that count.
  template <class Visit>
  void read(std::string_view bytes, const TableOptions& options, Visit visit) {
    if (bytes.size() > max_number_bytes)
      fail<ParseError>(ErrorKind::too_large, "the text is longer than the limit of 64 MiB");
    const std::string text = decode(bytes);
    const TextCursor cursor = first_data(text, options);
    if (trimmed(cursor.rest).starts_with('{')) return read_object(cursor, options, visit);
    read_lines(cursor, visit);
  }

  Table<> table;
  std::size_t header_line = 0;
  /// A line that was read as data, but may be pandas' header.
  std::string doubtful;
  std::size_t doubtful_line = 0;
  /// Those that were passed, each in its own line.
  std::string titles;

 private:
  template <class Visit>
  void read_lines(TextCursor cursor, Visit visit) {
    Row row;
    while (cursor.more()) {
      const bool in_rows = header_line > 0 && !table.is_whole();
      const Excerpt place = in_rows ? table.take_row(cursor, row, *this) : take_text_line(cursor);
      std::string line = in_rows ? "" : folded(place.text);
      for (const std::string& cell : row) {
        if (is_empty_cell(cell)) place.refuse("a cell is empty");
        line.append(cell).append(" ");
      }
      const std::string_view data = in_rows ? line : without_comment(line);
      const bool tight = data.empty() && line.size() > 1 && line[0] == '#' && is_digit(line[1]);
      if (tight && is_value(std::string_view(line).substr(line.find_last_of(" \t,;#") + 1)))
        refuse_doubtful_comment(place);
      visit(Excerpt{place.line, data});
    }
  }

  template <class = Lazy>
  TextCursor first_data(std::string_view text, const TableOptions& options) {
    std::size_t title_count = 0;
    TextCursor cursor{text};
    for (TextCursor next = cursor; cursor.more(); cursor = next) {
      const Excerpt place = take_text_line(next);
      const std::string plain = folded(place.text);
      const std::string_view line = trimmed(without_comment(plain));
      if (line.starts_with('{')) return cursor;
      if (line.starts_with("[{")) place.refuse("a list of objects is not read; save it as CSV");
      const TableStart start =
          line.starts_with('[') ? TableStart::none : table.open(cursor, options, *this);
      if (start == TableStart::table) header_line = place.line;
      if (start == TableStart::doubtful) doubtful = line;
      if (start == TableStart::doubtful) doubtful_line = place.line;
      int prose = 0;
      int values = 0;
      for_each_field(line, [&](std::string_view field, std::size_t) {
        const bool is_word = field.size() > 1 && field.find_first_of(decimal_digits) > 3;
        prose += is_word && is_heading(field) ? 1 : 0;
        values += field.size() == 1 && is_digit(field[0]) ? 1 : 0;
      });
      const bool blank = line.find_first_not_of(" \t,;") == std::string_view::npos &&
                         (!plain.starts_with('#') || leading_digits(plain.substr(1)) == 0);
      if (start != TableStart::none || (!blank && prose <= values)) break;
      if (!blank && ++title_count > 100) place.refuse("no numbers came within 100 lines of text");
      titles.append(line).append("\n");
    }
    if (header_line == 0 && !options.columns.empty()) refuse_unknown_column(cursor.this_line());
    return cursor;
  }

  /// One list, if the object has a fitting or an only one; or else its columns.
  template <class Visit>
  void read_object(TextCursor cursor, const TableOptions& options, Visit visit) {
    JsonParser parser(cursor, 16);
    const JsonTable<> object(parser.value());
    if (parser.peek() != 0) cursor.this_line().refuse("text follows the JSON");
    ColumnList picked = columns_asked(options.columns, object.keys);
    if (picked.empty() && !options.columns.empty()) refuse_unknown_column(object.place);
    if (picked.empty()) picked = named(object.keys, object.place);
    if (picked.empty()) picked = object.guessed(*this);
    if (picked.empty()) picked = columns_headed(object.keys, likely_stems);
    if (object.lists.size() == 1 && (picked.empty() || object.items[picked[0]].is_scalar()))
      picked = object.lists;
    const Json* first = picked.empty() ? nullptr : &object.items[picked[0]];
    if (first != nullptr && first->opens == '[' && picked.size() == 1)
      return read_lines({first->place.text, first->place.line}, visit);
    // pandas keys its values by row number. Any other object may be a report.
    if (first == nullptr ||
        (options.columns.empty() && first->opens != '{' && !is_numeral(first->key)))
      object.place.refuse("name the list to read with --columns", ErrorKind::ambiguous);
    object.for_each_row(picked, options, [&](const auto& cells, const Excerpt& place) {
      std::string line;
      for (const Json& cell : cells) line.append(cell.place.text).append(" ");
      visit(Excerpt{place.line, line});
    });
  }

  std::string_view stems_;
};

/// Calls `visit(field, line)` for each priority, which is yet to be read as a real number. Returns
/// 1 if the first of them was pandas' header, a lone 0, as their count then shows; or else 0.
template <class Visit>
std::size_t for_each_priority(std::string_view bytes, const TableOptions& options, Visit visit) {
  struct Priorities final : NumberText {
    Priorities() : NumberText("priority priorities", "score value weight") {}
    [[nodiscard]] bool is_value(std::string_view cell) const override {
      return !is_empty_cell(cell) && !is_heading(cell) && cell != "#";
    }
  } text;
  int open = 0;
  std::size_t count = 0;
  std::size_t lines = 0;
  std::size_t crowded_line = 0;
  text.read(bytes, options, [&](const Excerpt& line) {
    open += line.text.find('[') != std::string_view::npos ? 1 : 0;
    std::size_t fields = 0;
    for_each_field(line.text, [&](std::string_view field, std::size_t at) {
      if (at > 0 && line.text[at - 1] == '(' && line.text.substr(at + field.size(), 1) == ")")
        line.refuse("brackets may mean a negative number; write it with a minus sign",
                    ErrorKind::ambiguous);
      if (fields++ == 1 && open == 0) crowded_line = line.line;
      visit(field, line);
    });
    count += fields;
    lines += fields > 0 ? 1 : 0;
    if (crowded_line > 0 && lines > 1)
      line.refuse(worded("line {} has several numbers; give one a line, with a point for decimals, "
                         "or give --columns",
                         crowded_line),
                  ErrorKind::ambiguous);
  });
  return text.doubtful == "0" && count % 3 == 1 ? 1 : 0;
}

}  // namespace tercet::detail
