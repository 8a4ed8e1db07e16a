// Questions about three cards or one board.
#include "tercet/core/search.hpp"

#include <pybind11/pybind11.h>

#include "areas.hpp"
#include "core/cards.hpp"

namespace tercet::python {
namespace {

py::tuple cards_at(const Board& board, Triple set) {
  return py::make_tuple(from_card(board[set.i]), from_card(board[set.j]), from_card(board[set.k]));
}

}  // namespace

void bind_search(py::module_& module) {
  using py::arg;
  using py::handle;
  module.def(
      "third", [](handle a, handle b) { return from_card(third(to_card(a), to_card(b))); },
      arg("a"), arg("b"), "The one card that makes a SET with a and b; third(a, a) is a.");
  module.def(
      "is_set",
      [](handle a, handle b, handle c) { return is_set(to_card(a), to_card(b), to_card(c)); },
      arg("a"), arg("b"), arg("c"), "Whether the cards are a SET. Three equal cards are not.");
  module.def(
      "failing_attribute",
      [](handle a, handle b, handle c) -> py::object {
        const auto attribute = failing_attribute(to_card(a), to_card(b), to_card(c));
        return attribute ? py::cast(name_of(*attribute)) : py::none();
      },
      arg("a"), arg("b"), arg("c"),
      "The first attribute in which two of the cards agree and the third differs, or None.");
  module.def(
      "find_sets",
      [](handle cards) {
        const Board board = to_board(cards);
        py::list sets;
        for (const Triple set : find_sets(board)) sets.append(cards_at(board, set));
        return sets;
      },
      arg("board"), "Every SET as a triple of cards, in lexicographic order of positions.");
  module.def(
      "first_set",
      [](handle cards) -> py::object {
        const Board board = to_board(cards);
        const auto set = first_set(board);
        return set ? py::object(cards_at(board, *set)) : py::none();
      },
      arg("board"), "The first SET of find_sets, or None.");
  module.def(
      "has_set", [](handle cards) { return has_set(to_board(cards)); }, arg("board"),
      "Whether the board holds a SET.");
  module.def(
      "completing_cards",
      [](handle cards) { return from_cards(completing_cards(to_board(cards))); }, arg("board"),
      "The cards off the board that would make a SET with two cards on it.");
}

}  // namespace tercet::python
