// Cards as pictures and symbols.
#include <pybind11/pybind11.h>

#include <cstddef>
#include <vector>

#include "areas.hpp"
#include "core/cards.hpp"
#include "tercet/drawing/board_svg.hpp"
#include "tercet/drawing/card_svg.hpp"
#include "tercet/drawing/sheet.hpp"
#include "tercet/drawing/terminal.hpp"

namespace tercet::python {
namespace {

py::tuple from_box(CardBox box) { return py::make_tuple(box.left, box.top, box.right, box.bottom); }

py::tuple draw_board(py::handle cards, bool mark_sets, py::handle columns, bool color_blind,
                     bool dark, bool portrait) {
  BoardStyle style{.cards = {.color_blind = color_blind, .dark = dark, .portrait = portrait},
                   .mark_sets = mark_sets};
  if (!columns.is_none())
    style.columns = static_cast<int>(to_unsigned(columns, "columns", 1, Card::deck_size));
  const Board board = to_board(cards);
  py::list boxes;
  for (std::size_t position = 0; position < board.size(); ++position)
    boxes.append(from_box(card_box(board, position, style)));
  return py::make_tuple(board_svg(board, style), py::tuple(boxes));
}

std::string draw_sheet(const py::iterable& puzzles, py::handle title, bool color_blind,
                       bool portrait) {
  std::vector<Board> boards;
  for (const py::handle puzzle : puzzles) {
    if (boards.size() == max_sheet_puzzles)
      detail::fail(ErrorKind::too_large,
                   "a sheet holds at most " + std::to_string(max_sheet_puzzles) + " puzzles");
    boards.push_back(to_board(puzzle));
  }
  return puzzle_sheet(boards, to_name(title, "title"),
                      {.color_blind = color_blind, .portrait = portrait});
}

}  // namespace

void bind_drawing(py::module_& module) {
  module.attr("MAX_SHEET_PUZZLES") = max_sheet_puzzles;
  module.def("card_svg", [](py::handle card, bool color_blind, bool dark, bool portrait) {
    return card_svg(to_card(card),
                    {.color_blind = color_blind, .dark = dark, .portrait = portrait});
  });
  module.def("card_box", [](bool portrait) {
    const CardStyle style{.portrait = portrait};
    return from_box(
        {0, 0, detail::drawing::card_width(style), detail::drawing::card_height(style)});
  });
  module.def("board_picture", &draw_board);
  module.def("puzzle_sheet", &draw_sheet);
  module.def("colored_symbols", [](py::handle card) { return colored_symbols(to_card(card)); });
}

}  // namespace tercet::python
