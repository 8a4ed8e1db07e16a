// The endgame simulator and the endgame tools.
#include "tercet/game/endgame.hpp"

#include <pybind11/pybind11.h>

#include "areas.hpp"
#include "game/cards.hpp"
#include "game/values.hpp"

namespace tercet::python {
namespace {

py::object play_endgame(py::handle deck, py::handle columns, py::handle header) {
  const Endgame record = endgame(to_known_deck(deck, columns, header));
  py::list moves;
  for (const EndgameMove& move : record.moves) {
    moves.append(game_value("EndgameMove", from_cards<py::tuple>(move.set),
                            from_cards<py::tuple>(move.table)));
  }
  return game_value("Endgame", from_cards<py::tuple>(record.start), py::tuple(moves),
                    to_string(record));
}

}  // namespace

void bind_endgame(py::module_& module) {
  using py::arg;
  module.def("endgame", &play_endgame, arg("deck"), py::kw_only(), arg("columns") = py::none(),
             arg("header") = py::none(),
             R"(Play distinct cards to the end, always taking the first SET.

Gives the moves; str() of them is the simulator's output. Text is read as by read_cards().)");
  module.def(
      "last_card", [](py::handle cards) { return from_card(last_card(to_known_deck(cards))); },
      arg("face_up"), "The one card left face down at the end of a game, from those face up.");
}

}  // namespace tercet::python
