// Which columns hold the data, going by a table's header or a JSON object's keys.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/support/detail/text/lines.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/detail/text/words.hpp"

namespace tercet::detail {

using Row = std::vector<std::string>;
using ColumnList = std::vector<std::size_t>;

/// What the headings of a series share: "card" for `Card 2`, `card_b` and `second card`.
inline std::string stem_of(std::string_view heading) {
  std::string letters = lowered(heading);
  for (char& letter : letters) letter = is_alphabetic(letter) ? letter : ' ';
  std::string stem;
  for (std::string_view rest = letters; !rest.empty();) {
    const std::string_view word = take_word(rest);
    if (word.size() > 1 && !is_listed(word, "first second third fourth")) stem += word;
  }
  return stem.empty() && trimmed(letters).size() == 1 ? std::string(trimmed(letters)) : stem;
}

/// pandas and R leave the heading of row numbers empty.
inline bool is_row_number(std::string_view heading) {
  return heading.empty() || stem_of(heading) == "unnamed" ||
         is_listed(lowered(heading), "# id idx index no nr");
}

/// Row numbers, ids, labels and notes.
inline bool is_label(std::string_view heading) {
  const std::string stem = stem_of(heading);
  if (is_row_number(heading) || is_listed(stem, "note label")) return true;
  return heading.find_first_of(decimal_digits) == std::string_view::npos &&
         is_listed(stem,
                   "id idx index row no nr class target split hasset isset set sets numsets notes "
                   "comment comments seed size date time name player game board boardid gameid");
}

inline ColumnList unlabelled_columns(const Row& names) {
  ColumnList found;
  for (std::size_t column = 0; column < names.size(); ++column)
    if (!is_label(names[column])) found.push_back(column);
  return found;
}

/// The columns of the first of `stems` that any column has.
inline ColumnList columns_headed(const Row& names, std::string_view stems) {
  ColumnList found;
  while (found.empty() && !stems.empty()) {
    const std::string_view stem = take_word(stems);
    for (std::size_t column = 0; column < names.size(); ++column)
      if (stem_of(names[column]) == stem) found.push_back(column);
  }
  return found;
}

/// Labels aside, the one series such as `c1,c2`, `0,1,2` or `a,b,c`; none if there are several.
inline ColumnList only_series(const Row& names) {
  const ColumnList columns = unlabelled_columns(names);
  const auto series_of = [&](std::size_t i) {  // The letters of a series rise as its columns do.
    const std::string& name = names[columns[i]];
    if (name.size() != 1 || is_digit(name[0])) return stem_of(name);
    return std::to_string(lower(name[0]) - static_cast<int>(i));
  };
  ColumnList found;
  for (std::size_t start = 0, end = 0; start < columns.size(); start = end) {
    const std::string series = series_of(start);
    while (end < columns.size() && series_of(end) == series) ++end;
    if (end - start < 2) continue;
    if (!found.empty()) return {};
    while (start < end) found.push_back(columns[start++]);
  }
  return found;
}

/// The columns that the user asked for; none if one of them is not there.
inline ColumnList columns_asked(const Row& asked, const Row& names, bool by_name = true) {
  ColumnList found;
  for (const std::string_view wanted : asked) {
    const std::size_t before = found.size();
    for (std::size_t column = 0; by_name && column < names.size(); ++column)
      if (lowered(names[column]) == lowered(trimmed(wanted))) found.push_back(column);
    if (found.size() > before) continue;
    const auto first = parse_integer<std::size_t>(wanted.substr(0, wanted.find('-'))).value_or(0);
    const auto last = parse_integer<std::size_t>(wanted.substr(wanted.find('-') + 1)).value_or(0);
    if (first == 0 || first > last || last > names.size()) return {};
    for (std::size_t column = first; column <= last; ++column) found.push_back(column - 1);
  }
  return found;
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

  /// Failing those: one series, or a likely heading over a value, or all but the labels.
  [[nodiscard]] ColumnList guessed(const Row& names, const Row& first) const {
    ColumnList unlabelled = unlabelled_columns(names);
    ColumnList series = only_series(names);
    bool lettered = !is_unmistakable;  // as the coordinates `t,x1,x2` are
    for (const std::size_t column : unlabelled) lettered &= stem_of(names[column]).size() <= 1;
    lettered |= !series.empty() && names[series[0]].size() == 1;
    if (!series.empty() && !(lettered && takes_any_heading)) return series;
    ColumnList likely = columns_headed(names, likely_stems);
    const bool holds =
        first.size() == names.size() && !likely.empty() && is_value(first[likely[0]]);
    return holds || unlabelled.empty() ? likely : unlabelled;
  }

  /// A guess must leave out no value of the first row, unless its heading explains it.
  void check_guess(const ColumnList& guess, const Row& names, const Row& first,
                   const Excerpt& header, bool sure) const {
    const bool is_rest = guess == unlabelled_columns(names) && guess != only_series(names) &&
                         guess != columns_headed(names, likely_stems);
    bool doubt = guess.empty() || (is_rest && guess.size() > 1 && !takes_any_heading && !sure);
    for (std::size_t column = 0; first.size() == names.size() && column < names.size(); ++column) {
      const bool explained =
          !is_unmistakable && (is_rest ? is_row_number(names[column]) : is_label(names[column]));
      doubt |= !explained && !std::binary_search(guess.begin(), guess.end(), column) &&
               is_value(first[column]);
    }
    if (!doubt) return;
    header.refuse(worded("this does not say which columns to read; give --columns{}",
                         sure ? "" : ", or --no-header if it is a title"),
                  ErrorKind::ambiguous);
  }

  /// Stems that may head the data, or something else.
  std::string_view likely_stems;
  /// Whether to read all columns that are not labels, where their headings say no more.
  bool takes_any_heading = true;
  /// Whether no row number or label could pass for a value.
  bool is_unmistakable = false;
};

[[noreturn]] inline void refuse_unknown_column(const Excerpt& place) {
  place.refuse("--columns names a column that is not here", ErrorKind::unknown_name);
}

}  // namespace tercet::detail
