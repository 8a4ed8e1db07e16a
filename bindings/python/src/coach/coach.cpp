// Reviews, the coach, practice, the rival, the perfect game and checking a table.
#include "tercet/coach/coach.hpp"

#include <pybind11/pybind11.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "areas.hpp"
#include "game/cards.hpp"
#include "simulation/effort.hpp"
#include "support/arguments.hpp"
#include "support/classes.hpp"
#include "support/gil.hpp"
#include "tercet/coach/check_table.hpp"
#include "tercet/coach/kinds.hpp"
#include "tercet/coach/perfect.hpp"
#include "tercet/coach/practice.hpp"
#include "tercet/coach/review.hpp"
#include "tercet/coach/rival.hpp"

namespace tercet::python {
namespace {

HandedDataclasses coach_value;

const Game& to_game(py::handle game) {
  if (!py::isinstance<Game>(game))
    throw py::type_error("game must be a Game, not " + type_name(game));
  return game.cast<const Game&>();
}

/// Empty for None.
std::vector<double> to_times(py::handle times, const Game& game) {
  std::vector<double> numbers;
  if (times.is_none()) return numbers;
  const std::size_t moves = game.moves().size();
  for (const py::handle time : times) {
    if (is_text(time)) throw py::type_error("times must be numbers, not " + type_name(time));
    if (numbers.size() == moves)  // An iterator may have no end.
      detail::fail(ErrorKind::bad_size, detail::worded("there are more times than the game's {}",
                                                       detail::counted(moves, "move")));
    numbers.push_back(py::float_(py::reinterpret_borrow<py::object>(time)));
  }
  detail::coach::check_times(numbers, moves);
  return numbers;
}

py::tuple as_tuple(const Claim& cards) { return from_cards<py::tuple>(cards); }

py::object number_or_none(std::optional<double> number) {
  return number ? py::object(py::float_(*number)) : py::none();
}

py::list review_steps(py::handle game, py::handle times) {
  constexpr std::array endings{"claim", "deal", "end"};
  py::list steps;
  for (const ReviewStep& step : review(to_game(game), to_times(times, to_game(game)))) {
    steps.append(coach_value("ReviewStep", from_cards<py::tuple>(step.table),
                             as_tuple(step.previous), py::tuple(from_claims(step.claims)),
                             step.claim_count, py::tuple(from_claims(step.wrong_guesses)),
                             step.hints, endings.at(static_cast<std::size_t>(step.ending)),
                             as_tuple(step.taken), step.player, number_or_none(step.milliseconds)));
  }
  return steps;
}

py::object from_tally(const SetTally& tally, double expected) {
  return coach_value("SetTally", tally.on_table, tally.taken, expected, tally.passed_over,
                     number_or_none(tally.milliseconds_to_find()), tally.choices);
}

py::object coach_report(const py::iterable& games, py::handle player) {
  Coach coach;
  for (const py::handle pair : games) {
    if (!py::isinstance<py::sequence>(pair) || py::len(pair) != 2)
      throw py::type_error("games must hold pairs of a Game and its times, not " + type_name(pair));
    const auto parts = py::reinterpret_borrow<py::sequence>(pair);
    const py::object game = parts[0];
    try {
      coach.add(to_game(game), to_times(py::object(parts[1]), to_game(game)),
                to_size(player, "player"));
    } catch (const Error& error) {
      detail::fail(error.kind(), detail::worded("game {}: {}", coach.games(), error.what()),
                   {.board = coach.games(), .position = error.place().position});
    }
  }
  py::dict kinds;
  for (const SetKind kind : set_kinds)
    kinds[from_text(name_of(kind))] = from_tally(coach.tally(kind), coach.expected(kind));
  py::list weak;
  for (const SetKind kind : coach.weak_kinds()) weak.append(from_text(name_of(kind)));
  return coach_value("CoachReport", coach.games(),
                     from_tally(coach.total(), static_cast<double>(coach.total().taken)), kinds,
                     py::tuple(weak), coach.games_needed());
}

py::list make_practice_board(const py::iterable& names, py::handle seed, py::handle size,
                             py::handle sets, py::handle number) {
  std::vector<SetKind> kinds;
  for (const py::handle name : names) kinds.push_back(set_kind_named(to_name(name, "a kind")));
  return from_cards(practice_board(kinds, to_unsigned(seed, "seed"),
                                   {.size = to_size(size, "size"),
                                    .sets = to_size(sets, "sets"),
                                    .number = to_unsigned(number, "number")}));
}

py::object find_rival_move(py::handle game, py::handle pace, py::handle seed) {
  const Rival rival{.pace = static_cast<std::uint32_t>(
                        to_unsigned(pace, "pace", Rival::quickest_pace, Rival::slowest_pace)),
                    .seed = to_unsigned(seed, "seed")};
  const std::optional<RivalMove> move = rival.next_move(to_game(game));
  return move ? coach_value("RivalMove", as_tuple(move->claim), move->milliseconds,
                            move->after_moves)
              : py::none();
}

py::object find_perfect_hint(py::handle game, py::handle effort) {
  // Another thread may move in the game meanwhile.
  const Game copy = to_game(game);  // NOLINT(performance-unnecessary-copy-initialization)
  const int level = to_effort(effort);
  const PerfectHint hint = without_gil([&] { return perfect_hint(copy, level); });
  return coach_value("PerfectHint", as_tuple(hint.set), number_or_none(hint.chance), hint.text);
}

py::object make_table_check(py::handle cards, bool color_blind) {
  const TableCheck check = check_table(to_board(cards), color_blind);
  py::list clues;
  for (const Clue& clue : check.clues)
    clues.append(coach_value("Clue", clue.text, as_tuple(clue.cards)));
  return coach_value("TableCheck", py::tuple(clues), py::tuple(from_claims(check.sets)));
}

}  // namespace

void bind_coach(py::module_& module) {
  coach_value.bind(module);
  py::list names;
  for (const SetKind kind : set_kinds) names.append(from_text(name_of(kind)));
  module.attr("SET_KINDS") = py::tuple(names);
  module.def("review", &review_steps);
  module.def("coach_report", &coach_report);
  module.def("practice_board", &make_practice_board);
  module.def("rival_move", &find_rival_move);
  module.def("perfect_hint", &find_perfect_hint);
  module.def("check_table", &make_table_check);
}

}  // namespace tercet::python
