// Puzzles to print.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "tercet/core/board.hpp"
#include "tercet/core/search.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/drawing/board_svg.hpp"
#include "tercet/drawing/card_svg.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/markup.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

inline constexpr std::size_t max_sheet_puzzles = 200;

namespace detail::drawing {

// Heights are in millimeters, and chosen so that a page fits both A4 and US Letter.
inline constexpr std::string_view sheet_css = R"(
@page { margin: 14mm }
body { max-width: 182mm; margin: 0 auto; background: #fff; color: #22252b;
       font: 11pt/1.3 system-ui, Helvetica, Arial, sans-serif }
section + section { break-before: page }
article { break-inside: avoid; margin-top: 4mm }
h1 { font-size: 18pt; margin: 0; padding-bottom: 2mm; border-bottom: .4mm solid }
h2 { font-size: 12pt; margin: 0 0 1mm }
h2 span, .rule { font-weight: 400; color: #555 }
.rule { font-size: 9pt; margin: 2mm 0 0 }
.tercet-board { display: block; width: 100%; height: 102mm }
.tercet-table { fill: none }
.tercet-paper { fill: #fff; stroke: #888 }
.tercet-set { width: 28%; height: auto; margin: 1mm 5% 0 0 }
@media screen { section { margin: 12mm 4mm } }
)";

inline std::string tag(std::string_view name, std::string_view content) {
  return "<" + std::string(name) + ">" + std::string(content) + "</" + std::string(name) + ">\n";
}

inline std::string puzzle_heading(std::size_t index, std::string_view remark) {
  return tag("h2", "Puzzle " + std::to_string(index + 1) + " " + tag("span", remark));
}

inline std::string task_for(std::size_t sets) {
  if (sets == 0) return "Is there a SET?";
  return sets == 1 ? "Find the SET." : "Find all " + counted(sets, "SET") + ".";
}

template <class = Lazy>
std::string answer(const Board& board, std::size_t index, const CardStyle& style) {
  constexpr int percent = 40;
  const int width = ((3 * card_width(style)) + 40) * percent / 100;
  const int height = (card_height(style) * percent / 100) + 34;
  std::string content = puzzle_heading(index, counted(count_sets(board), "SET"));
  for (const Triple set : find_sets(board)) {
    content += picture("tercet-set", width, height, "Cards " + positions_of(set),
                       lettered(small_set(board, set, percent, style)));
  }
  return tag("article", content);
}

template <class = Lazy>
std::string sheet(std::span<const Board> puzzles, std::string_view title, CardStyle style) {
  if (puzzles.empty() || puzzles.size() > max_sheet_puzzles) {
    fail(ErrorKind::bad_size, "a sheet holds 1 to " + std::to_string(max_sheet_puzzles) +
                                  " puzzles, not " + std::to_string(puzzles.size()));
  }
  style.dark = false;
  const std::string heading = markup::escaped(title);
  std::string pages;
  std::string page;
  std::string answers = tag("h1", "Answers");
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    const Board& board = puzzles[index];
    if (index % 2 == 0) {
      page = tag("h1", heading) +
             "<p class=\"rule\">In a SET, three cards are all the same or all different in each of "
             "number, color, shading and shape.</p>\n";
    }
    page += tag("article", puzzle_heading(index, task_for(count_sets(board))) +
                               board_svg(board, {.cards = style}));
    if (index % 2 == 1 || index + 1 == puzzles.size()) pages += tag("section", page);
    answers += answer(board, index, style);
  }
  return "<!DOCTYPE html>\n<html lang=\"en\">\n" +
         tag("head",
             "<meta charset=\"utf-8\"/>" + tag("title", heading) + tag("style", sheet_css)) +
         tag("body", pages + tag("section", answers)) + "</html>\n";
}

}  // namespace detail::drawing

/// One HTML file, ready to print on A4 or US Letter: two puzzles a page, then the answers on a page
/// of their own. The cards are always light.
inline std::string puzzle_sheet(std::span<const Board> puzzles,
                                std::string_view title = "SET puzzles", CardStyle style = {});
TERCET_DETAIL_DEFINE_LAZILY(std::string, puzzle_sheet,
                            (std::span<const Board> puzzles, std::string_view title,
                             CardStyle style),
                            detail::drawing::sheet<Lazy>(puzzles, title, style));

}  // namespace tercet
