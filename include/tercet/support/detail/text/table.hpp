// The one reader of CSV, TSV and Markdown tables. The header picks the columns, and what it leaves
// in doubt is an error that names the option which settles it. See docs/reading.md.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/comments.hpp"
#include "tercet/support/detail/text/fold.hpp"
#include "tercet/support/detail/text/headings.hpp"
#include "tercet/support/detail/text/lines.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/table_options.hpp"

namespace tercet::detail {

/// The commonest of those in `marks`, outside quotes; a space if there is none.
constexpr char separator_of(std::string_view line, std::string_view marks = "\t;,|") noexcept {
  char best = ' ';
  std::size_t most = 0;
  for (const char mark : marks) {
    std::size_t count = 0;
    bool quoted = false;
    for (const char letter : line) {
      quoted = quoted != (letter == '"');
      count += letter == mark && !quoted ? 1 : 0;
    }
    if (count > most) best = mark;
    most = std::max(most, count);
  }
  return best;
}

/// A dash, or the rule under a Markdown header, is as good as empty.
constexpr bool is_empty_cell(std::string_view cell) noexcept {
  return cell.find_first_not_of("-_.:*/|'\" \t\n") == std::string_view::npos;
}

[[noreturn]] inline void refuse_doubtful_header(const Excerpt& line) {
  line.refuse("this may be a header, as pandas writes it, or data; give --header or --no-header",
              ErrorKind::ambiguous);
}

/// What a table is read for: cards, points or priorities.
class Subject {
 public:
  virtual ~Subject() = default;
  /// Whether a cell could be data.
  [[nodiscard]] virtual bool is_value(std::string_view cell) const = 0;
  /// Whether a row could be data, so that it is no header.
  [[nodiscard]] virtual bool is_data(const Row& row) const {
    return std::any_of(row.begin(), row.end(), [&](const auto& cell) { return is_value(cell); });
  }
  /// Whether an unknown heading is more than damaged data.
  [[nodiscard]] virtual bool is_heading(std::string_view cell) const {
    return is_alphabetic(cell.front()) && !is_listed(lowered(cell), "na nan null none true false");
  }
  /// The columns whose headings leave no doubt.
  [[nodiscard]] virtual ColumnList named(const Row& names, const Excerpt& header) const = 0;

  /// Stems that may head the data, or something else.
  std::string_view likely_stems;
  /// Whether to read all columns that are not labels, where their headings say no more.
  bool takes_any_heading = true;
  /// Whether no row number or label could pass for a value.
  bool is_unmistakable = false;
};

enum class TableStart : std::uint8_t { none, table, doubtful };

template <class = Lazy>
class Table {
  using Start = TableStart;

 public:
  /// Tries the line at `cursor` as the start of a table, and passes it if it is the header.
  Start open(TextCursor& cursor, const TableOptions& options, const Subject& subject) {
    subject_ = &subject;
    asked_ = !options.columns.empty();
    if (!options.header.value_or(true) && !asked_) return Start::none;
    TextCursor below = cursor;
    const Excerpt line = take_text_line(below);
    const std::string plain = folded(line.text);
    separator_ = separator_of(plain);
    folds_ = separator_ != ' ' && line.text.find(separator_) == std::string_view::npos;
    TextCursor own{line.text};
    // A lone # heads a column of list numbers.
    if (is_comment(plain) &&
        (separator_ == ' ' || !plain.starts_with(std::string{'#', separator_})))
      return Start::none;
    if (!split(own, names_, SIZE_MAX) || filled(names_) == 0) return Start::none;
    Row first;
    TextCursor ahead = below;
    const Excerpt next = next_row(ahead, first, false);

    if (trimmed(next.text).find_first_of("[{") == 0 && !options.header) first.clear();

    const bool told = options.header.value_or(false);
    const bool is_data = subject.is_data(names_);
    const bool is_title = filled(names_) == 1 && !is_data && !names_.front().empty();
    if (told && !is_data && (is_title || separator_ == ' ') &&
        (filled(first) > filled(names_) || (separator_ == ' ' && separator_of(next.text) != ' ')))
      return Start::none;
    const Start numbered = options.header ? Start::none : pandas_header(first);
    if (numbered == Start::doubtful) return numbered;
    const bool sure = told || numbered == Start::table;
    if (asked_) {
      const bool heads = sure || (!options.header && !is_data);
      columns_ = columns_asked(options.columns, names_, heads);
      if (columns_.empty() && (sure || is_data))
        line.refuse("--columns names a column that is not here", ErrorKind::unknown_name);
      if (columns_.empty()) return Start::none;
      if (!sure && (!heads || !are_headings())) {
        names_.assign(names_.size(), "column");
        return Start::table;
      }
    } else if ((is_data && !sure) || !pick(line, first, sure)) {
      return Start::none;
    }
    cursor = below;
    return Start::table;
  }

  [[nodiscard]] const Row& names() const noexcept { return names_; }
  [[nodiscard]] const ColumnList& columns() const noexcept { return columns_; }
  [[nodiscard]] char separator() const noexcept { return separator_; }
  /// Whether every column is read, so that the rows need no more than a reader of lines.
  [[nodiscard]] bool is_whole() const noexcept {
    return !asked_ && columns_.size() == names_.size();
  }

  /// The next row's cells in columns(); none at the end.
  Excerpt take_row(TextCursor& cursor, Row& values, const Subject& subject) {
    subject_ = &subject;
    const Excerpt place = next_row(cursor, cells_, true);
    values.clear();
    if (cells_.empty()) return place;
    while (cells_.size() > names_.size() && is_empty_cell(cells_.back())) cells_.pop_back();
    // In a short row, a label could stand in the place of a value.
    if (cells_.size() > names_.size() ||
        (cells_.size() < names_.size() && !subject.is_unmistakable)) {
      place.refuse("this row has " + counted(cells_.size(), "cell") + ", but the header has " +
                   std::to_string(names_.size()));
    }
    if (columns_.front() > 0 && is_listed(lowered(cells_.front()), "total sum mean average"))
      place.refuse("this row sums up the others; remove it, or start it with '# '");
    if (!asked_ && has_unheaded_cell(cells_, true))
      place.refuse("a value has no heading; give --columns", ErrorKind::ambiguous);
    // A short row must not cost as much as a very wide header. No row has more than 81 times 4
    // values.
    for (const std::size_t column : columns_) {
      values.push_back(column < cells_.size() ? cells_[column] : "");
      if (values.size() > cells_.size() + 324) break;
    }
    return place;
  }

 private:
  static std::size_t filled(const Row& row) {
    return row.size() -
           static_cast<std::size_t>(std::count_if(row.begin(), row.end(), is_empty_cell));
  }

  /// With the columns given, `#2,2222` is a row.
  [[nodiscard]] bool is_comment(std::string_view line) const {
    line = trimmed(line);
    const bool tight = line.size() > 1 && line[0] == '#' && line[1] != ' ' && line[1] != '#';
    return without_comment(line).empty() && !(asked_ && tight);
  }

  /// False if a quote is never closed. A comment may follow cell number `last`.
  bool split(TextCursor& cursor, Row& row, std::size_t last) const {
    const std::string plain = folds_ ? folded(take_text_line(cursor).text) : "";
    TextCursor refolded{plain};
    TextCursor& text = folds_ ? refolded : cursor;
    row.clear();
    for (bool more = true; more; more = text.take_if(separator_)) {
      text.take(text.rest.find_first_not_of(' '));
      std::string cell;
      for (bool quoted = text.take_if('"'); quoted; cell += quoted ? "\"" : "") {
        cell += text.take(text.rest.find('"'));
        if (!text.take_if('"')) return false;
        quoted = text.take_if('"');
      }
      const char ends[]{separator_, '\n', '#'};
      const auto length = [&](std::size_t marks) {
        return text.rest.find_first_of(ends, 0, marks);
      };
      const std::string_view whole = text.rest.substr(0, length(2));
      const bool comment = row.size() >= last && without_comment(whole).size() < whole.size();
      cell += text.take(comment ? length(3) : whole.size());
      row.emplace_back(trimmed(folded(cell)));
    }
    text.take_line();
    if (separator_ == ' ' && row.size() > 1 && row.back().empty()) row.pop_back();
    return true;
  }

  /// Passes blank lines, comments, empty rows and the header again.
  Excerpt next_row(TextCursor& cursor, Row& row, bool strict) const {
    while (cursor.more()) {
      const Excerpt place = cursor.this_line();
      const bool comment = is_comment(place.text);
      TextCursor own{place.text};
      const bool closed =
          split(comment ? own : cursor, row, comment ? SIZE_MAX : names_.size() - 1);
      if (!comment && !closed && strict) place.refuse("a quote is never closed");
      const bool repeats = strict && row == names_ && !subject_->is_data(row);
      if (!comment && filled(row) > 0 && !repeats) return place;
      if (!comment) continue;
      if (strict && row.size() > 1 && row[0].size() > 1 && row[0][1] != ' ' &&
          subject_->is_data(row))
        place.refuse("this may be a comment or a row; put a space after the #, or give --columns",
                     ErrorKind::ambiguous);
      cursor.take_line();
    }
    row.clear();
    return {};
  }

  /// Whether the names are 0 to k - 1, perhaps among other headings, and can be no row of data.
  [[nodiscard]] Start pandas_header(const Row& first) const {
    if (first.size() != names_.size() || (separator_ == ' ' && first.size() > 1))
      return Start::none;
    std::size_t count = 0;
    bool may_be_data = true;
    for (std::size_t column = 0; column < names_.size(); ++column) {
      const std::string& name = names_[column];
      if (name == std::to_string(count)) {
        may_be_data &= subject_->is_value(name);
        ++count;
      } else if (is_label(name)) {
        may_be_data &= name == first[column];
      } else if (!subject_->is_heading(name) || subject_->is_value(name)) {
        return Start::none;
      }
    }
    // A lone 0 may be what a spreadsheet left of 0000.
    may_be_data |= names_.size() == 1 && first[0].find_first_not_of("012") == std::string::npos;
    if (count == 0) return Start::none;
    return may_be_data ? Start::doubtful : Start::table;
  }

  [[nodiscard]] bool are_headings() const {
    return std::all_of(columns_.begin(), columns_.end(), [&](std::size_t column) {
      return !names_[column].empty() && subject_->is_heading(names_[column]);
    });
  }

  [[nodiscard]] bool has_unheaded_cell(const Row& row, bool of_value) const {
    for (std::size_t column = columns_.front(); column < std::min(row.size(), names_.size());
         ++column)
      if (names_[column].empty() && !is_empty_cell(row[column]) &&
          (!of_value || subject_->is_value(row[column])))
        return true;
    return false;
  }

  /// False for a title. Unless the line is `sure` to be a header, the first row must bear it out.
  bool pick(const Excerpt& line, const Row& first, bool sure) {
    ColumnList unlabelled;
    for (std::size_t column = 0; column < names_.size(); ++column)
      if (!is_label(names_[column])) unlabelled.push_back(column);
    const ColumnList series = only_series(names_, unlabelled);
    if (!sure && separator_ == ' ') {  // Most such lines are titles.
      const bool lone = names_.size() == 1 && is_listed(lowered(names_[0]), "x x1 v1");
      if (!lone && (series.empty() || first.size() != names_.size())) return false;
    }
    columns_ = subject_->named(names_, line);
    if (!columns_.empty()) return true;

    const bool fits = first.size() == names_.size();
    const ColumnList likely = columns_headed(names_, subject_->likely_stems);
    bool lettered = !subject_->is_unmistakable;  // as the coordinates `t,x1,x2` are
    for (const std::size_t column : unlabelled) lettered &= stem_of(names_[column]).size() <= 1;
    lettered |= !series.empty() && names_[series[0]].size() == 1;
    if (!series.empty() && !(lettered && subject_->takes_any_heading)) {
      columns_ = series;
    } else if (unlabelled.empty() ||
               (fits && !likely.empty() && subject_->is_value(first[likely[0]]))) {
      columns_ = likely;
    } else {
      columns_ = unlabelled;
    }
    if (columns_.empty() && sure)
      line.refuse("no heading is of data; give --columns", ErrorKind::ambiguous);
    if (columns_.empty()) return false;
    if (!sure) {
      if (!are_headings() || has_unheaded_cell(first, false)) return false;
      if (is_whole() && (names_.size() == 1 || series.size() == names_.size())) return true;
      if (!fits || !subject_->is_data(first) || (is_whole() && subject_->is_unmistakable))
        return false;
    }
    bool doubt = columns_ == unlabelled && columns_ != series && columns_.size() > 1 &&
                 !subject_->takes_any_heading && !sure;
    for (std::size_t column = 0, next = 0; fits && column < names_.size(); ++column) {
      const bool picked = next < columns_.size() && columns_[next] == column;
      next += picked ? 1 : 0;
      doubt |= !picked && (subject_->is_unmistakable || !is_label(names_[column])) &&
               subject_->is_value(first[column]);
    }
    if (doubt) {
      line.refuse(
          "this does not say which columns to read; give --columns, or --no-header if it is a "
          "title",
          ErrorKind::ambiguous);
    }
    return true;
  }

  const Subject* subject_ = nullptr;  // for the length of a call
  Row names_;
  ColumnList columns_;
  Row cells_;
  char separator_ = ' ';
  bool folds_ = false;  // The separators are themselves full-width.
  bool asked_ = false;
};

}  // namespace tercet::detail
