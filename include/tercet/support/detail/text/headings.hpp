// What the headings of a table's columns say.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/support/detail/text/lines.hpp"
#include "tercet/support/detail/text/numbers.hpp"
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

/// Row numbers, ids, labels and notes. pandas and R leave the heading of row numbers empty.
inline bool is_label(std::string_view heading) {
  const std::string stem = stem_of(heading);
  if (heading.empty() || heading == "#" || is_listed(stem, "unnamed note label")) return true;
  return heading.find_first_of(decimal_digits) == std::string_view::npos &&
         is_listed(stem,
                   "id idx index row no nr class target split hasset isset set sets numsets notes "
                   "comment comments seed size date time name player game board boardid gameid");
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

/// Among `columns`, the one series such as `c1,c2`, `0,1,2` or `a,b,c`; none if there are several.
inline ColumnList only_series(const Row& names, const ColumnList& columns) {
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

}  // namespace tercet::detail
