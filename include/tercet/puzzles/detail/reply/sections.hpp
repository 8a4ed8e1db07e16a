// The parts of a reply that hold its answer. All text here is folded, and in lower case.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/lines.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/words.hpp"

namespace tercet::detail::reply {

inline constexpr std::size_t nowhere = std::string_view::npos;

/// Overwrites a part of `text` with spaces, so that the rest keeps its places and lines.
inline void blank(std::string& text, std::string_view part) {
  const auto start = static_cast<std::size_t>(part.data() - text.data());
  for (std::size_t at = start; at < start + part.size(); ++at)
    if (text[at] != '\n') text[at] = ' ';
}

/// A reply may start within its thinking, or be cut off there.
template <class = Lazy>
void blank_thinking(std::string& text) {
  const std::string_view all = text;
  for (const std::string_view close : {"</think>", "</thinking>", "</reasoning>"})
    if (const std::size_t at = all.rfind(close); at != nowhere)
      blank(text, all.substr(0, at + close.size()));
  for (const std::string_view open : {"<think>", "<thinking>", "<reasoning>"})
    if (const std::size_t at = all.find(open); at != nowhere) blank(text, all.substr(at));
}

constexpr std::string_view bare(std::string_view text) noexcept {
  constexpr std::string_view marks = " \t*_`#>.";
  text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
  return text.substr(0, text.find_last_not_of(marks) + 1);
}

/// Calls `visit(column, cell)` for the first 64 cells of a row of a Markdown table.
template <class Visit>
void for_each_cell(std::string_view row, Visit visit) {
  row = trimmed(row);
  if (row.starts_with('|')) row.remove_prefix(1);
  for (std::uint64_t column = 1; column != 0 && !row.empty(); column <<= 1) {
    const std::string_view cell = row.substr(0, row.find('|'));
    row.remove_prefix(std::min(row.size(), cell.size() + 1));
    visit(column, bare(cell));
  }
}

/// In Markdown tables, what would pass for positions: headings such as "Card 1", the numbers of
/// rows, and the 1, 2, 3 under "Number".
template <class = Lazy>
void blank_table_labels(std::string& text) {
  std::uint64_t labels = 0;
  std::uint64_t counts = 0;
  for (TextCursor cursor{text}; cursor.more();) {
    const std::string_view row = cursor.take_line().text;
    const std::string_view next = cursor.this_line().text;
    if (row.find('|') == nowhere) {
      labels = counts = 0;
    } else if (next.find('-') != nowhere && next.find('|') != nowhere &&
               next.find_first_not_of("|-: \t") == nowhere) {
      labels = counts = 0;
      for_each_cell(row, [&](std::uint64_t column, std::string_view heading) {
        if (column == 1 && (heading.empty() || is_listed(heading, "set no n id"))) labels = column;
        if (reading::attribute_named(heading) == Attribute::number) counts |= column;
      });
      if (row.find(',') == nowhere) blank(text, row);
    } else {
      for_each_cell(row, [&](std::uint64_t column, std::string_view cell) {
        if (((is_numeral(cell) ? labels : counts) & column) != 0 && !cell.empty() &&
            (is_numeral(cell) || !reading::meaning_of(cell)))
          blank(text, cell);
      });
    }
  }
}

/// What the reply marks as its answer, or else nothing.
template <class = Lazy>
std::string_view marked_answer(std::string_view text) {
  if (const std::size_t at = text.rfind("final answer"); at != nowhere) return text.substr(at);
  if (const std::size_t at = text.find("<answer>"); at != nowhere) {
    const std::size_t end = text.rfind("</answer>");
    return text.substr(at, end > at ? end - at : nowhere);
  }
  for (TextCursor cursor{text}; cursor.more();) {
    const std::string_view rest = cursor.rest;
    const std::string_view line = cursor.take_line().text;
    if (bare(line.substr(0, line.find(':'))) == "answer") return rest;
  }
  return text.substr(std::min(text.find("\\boxed"), text.size()));
}

}  // namespace tercet::detail::reply
