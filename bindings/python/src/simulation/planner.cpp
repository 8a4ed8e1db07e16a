// The planner's view of one position.
#include "tercet/simulation/planner.hpp"

#include <pybind11/pybind11.h>

#include <cstddef>
#include <vector>

#include "areas.hpp"
#include "game/cards.hpp"
#include "simulation/effort.hpp"
#include "support/arguments.hpp"
#include "support/gil.hpp"

namespace tercet::python {
namespace {

/// A Game, or a table with its unseen cards.
struct KnownCards {
  KnownCards(py::handle game_or_table, py::handle unseen_cards, py::handle size) {
    if (py::isinstance<Game>(game_or_table)) {
      if (!unseen_cards.is_none() || !size.is_none())
        throw py::type_error("a Game has its own unseen cards and table_size");
      const auto& game = game_or_table.cast<const Game&>();
      detail::check_plannable(game);
      table = game.table();
      unseen = game.unseen();
      table_size = game.table_size();
      return;
    }
    if (unseen_cards.is_none())
      throw py::type_error("give a Game, or a table and its unseen cards");
    table = to_game_cards(game_or_table, Standard{});
    unseen = to_game_cards(unseen_cards, Standard{});
    table_size = to_table_size(size).value_or(Standard::table_size);
  }

  Cards table;
  Cards unseen;
  std::size_t table_size = 0;
};

py::dict find_clear_chances(py::handle table, py::handle unseen, py::handle table_size,
                            py::handle progress) {
  const KnownCards known(table, unseen, table_size);
  const Execution execution = to_execution(py::none(), py::none(), progress);
  const std::vector<ClearChance> chances = without_gil(
      [&] { return clear_chances(known.table, known.unseen, known.table_size, execution); });
  const py::object fraction = py::module_::import("fractions").attr("Fraction");
  py::dict by_set;
  for (const ClearChance& each : chances)
    by_set[from_cards<py::tuple>(each.set)] = fraction(each.clearing, each.orders);
  return by_set;
}

py::object find_planner_choice(py::handle table, py::handle unseen, py::handle table_size,
                               py::handle effort) {
  const KnownCards known(table, unseen, table_size);
  const int level = to_effort(effort);
  const Claim set = without_gil(
      [&] { return planner_choice(known.table, known.unseen, known.table_size, level); });
  if (set.empty()) return py::none();
  return from_cards<py::tuple>(set);
}

}  // namespace

void bind_planner(py::module_& module) {
  using py::arg;
  module.def(
      "clear_chances", &find_clear_chances, arg("table"), arg("unseen") = py::none(), py::kw_only(),
      arg("table_size") = py::none(), arg("progress") = py::none(),
      R"(For each SET on the table, the exact chance that best play after it clears the table.

Give a Game, or a table and the unseen cards: at most 15 of those, and 30 cards in all.)");
  module.def("planner_choice", &find_planner_choice, arg("table"), arg("unseen") = py::none(),
             py::kw_only(), arg("table_size") = py::none(), arg("effort") = py::none(),
             R"(The SET that the planner takes, or None if the table has none.

Give a Game, or a table and the unseen cards. `effort` is 1 to 5, and 3 by default.)");
  module.def("planner_name",
             [](py::handle effort) { return Policy::planner(to_effort(effort)).name(); });
}

}  // namespace tercet::python
