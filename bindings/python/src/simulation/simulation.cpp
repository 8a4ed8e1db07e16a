// The native half of simulate and play. tercet/_simulation presents it.
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "areas.hpp"
#include "batch/boards.hpp"
#include "game/any_cards.hpp"
#include "support/arguments.hpp"
#include "support/classes.hpp"
#include "support/gil.hpp"
#include "tercet/simulation.hpp"

namespace tercet::python {
namespace {

using py::arg;
using py::handle;
using RangeTuple = std::tuple<std::uint64_t, std::uint64_t, std::uint64_t>;

/// A copy of a Turn, which a Python policy may keep.
struct TurnCopy {
  py::list table;
  py::list claims;
  py::list previous;
  std::size_t cards_in_deck;
  std::uint64_t game;
  std::uint64_t seed;
  Random random;
};

std::size_t ask(handle choose, std::uint64_t seed, const Turn& turn) {
  const GilHeld held;
  const py::object shown = py::cast(TurnCopy{.table = from_any_cards(turn.table),
                                             .claims = from_claims(turn.claims),
                                             .previous = from_any_cards(turn.previous),
                                             .cards_in_deck = turn.cards_in_deck,
                                             .game = turn.game,
                                             .seed = seed,
                                             .random = turn.random});
  const std::size_t chosen =
      to_size(call_back(choose, py::make_tuple(shown)), "the index that a policy returns");
  turn.random = shown.cast<const TurnCopy&>().random;
  return chosen;
}

/// `choose` is None for a built-in policy. It is borrowed, so it must outlive the call.
Policy to_policy(handle name, handle choose, std::uint64_t seed) {
  const std::string word = to_name(name, "policy");
  if (choose.is_none()) return policy_named(word);
  return {word, [choose, seed](const Turn& turn) { return ask(choose, seed, turn); }};
}

Execution execution_for(handle choose, handle threads, handle backend, handle progress) {
  Execution execution = to_execution(threads, backend, progress);
  if (!choose.is_none()) execution.threads = 1;  // More would only queue for the GIL.
  return execution;
}

template <class Key>
py::dict from_tables(const std::map<Key, TableCounts>& tables) {
  py::dict dict;
  for (const auto& [key, counts] : tables)
    dict[py::cast(key)] = py::make_tuple(counts.with_set, counts.without_set);
  return dict;
}

template <class Key>
void to_tables(handle dict, std::map<Key, TableCounts>& tables) {
  using Pairs = std::map<Key, std::pair<std::uint64_t, std::uint64_t>>;
  for (const auto& [key, counts] : dict.cast<Pairs>())
    tables[key] = {.with_set = counts.first, .without_set = counts.second};
}

/// The fields of a tercet.SimulationResult.
py::dict from_result(const SimulationResult& result) {
  py::list ranges;
  for (const GameRange& range : result.ranges)
    ranges.append(py::make_tuple(range.seed, range.start, range.games));
  const SimulationSettings& settings = result.settings;
  return py::dict(arg("variant") = settings.variant, arg("policy") = settings.policy,
                  arg("table_size") = settings.table_size, arg("by_deck") = settings.by_deck,
                  arg("by_sets") = settings.by_sets, arg("ranges") = py::tuple(ranges),
                  arg("cards_left") = result.cards_left, arg("tables") = from_tables(result.tables),
                  arg("tables_by_deck") = from_tables(result.tables_by_deck),
                  arg("tables_by_sets") = result.tables_by_sets);
}

SimulationResult to_result(handle value) {
  SimulationResult result{.settings = {.variant = to_name(value.attr("variant"), "variant"),
                                       .policy = to_name(value.attr("policy"), "policy"),
                                       .table_size = value.attr("table_size").cast<std::size_t>(),
                                       .by_deck = value.attr("by_deck").cast<bool>(),
                                       .by_sets = value.attr("by_sets").cast<bool>()}};
  for (const auto& [seed, start, games] : value.attr("ranges").cast<std::vector<RangeTuple>>())
    result.ranges.push_back({.seed = seed, .start = start, .games = games});
  result.cards_left = value.attr("cards_left").cast<decltype(result.cards_left)>();
  to_tables(value.attr("tables"), result.tables);
  to_tables(value.attr("tables_by_deck"), result.tables_by_deck);
  result.tables_by_sets = value.attr("tables_by_sets").cast<decltype(result.tables_by_sets)>();
  return result;
}

RangeTuple checked_range(handle seed, handle start, handle games) {
  const RangeTuple range{to_seed(seed), to_unsigned(start, "start"), to_unsigned(games, "games")};
  detail::check_game_range(std::get<1>(range), std::get<2>(range));
  return range;
}

py::dict run_simulate(RangeTuple range, handle policy, handle choose, handle variant,
                      handle table_size, bool by_deck, bool by_sets, handle threads, handle backend,
                      handle progress) {
  const SimulationOptions options{.policy = to_policy(policy, choose, std::get<0>(range)),
                                  .seed = std::get<0>(range),
                                  .start = std::get<1>(range),
                                  .variant = to_variant(variant),
                                  .table_size = to_table_size(table_size),
                                  .by_deck = by_deck,
                                  .by_sets = by_sets};
  const Execution execution = execution_for(choose, threads, backend, progress);
  return from_result(without_gil([&] { return simulate(std::get<2>(range), options, execution); }));
}

DeckKind deck_kind_of(Variant variant) {
  if (variant.attributes() != MegaCard::attributes) return {};
  return {.size = MegaCard::deck_size, .index_of = &mega_index_of};
}

py::array run_play(handle decks, handle policy, handle choose, handle seed, handle start,
                   handle variant, handle table_size, handle threads, handle backend,
                   handle progress) {
  const std::uint64_t seed_value = to_seed(seed);
  const PlayOptions options{.policy = to_policy(policy, choose, seed_value),
                            .seed = seed_value,
                            .start = to_unsigned(start, "start"),
                            .variant = to_variant(variant),
                            .table_size = to_table_size(table_size)};
  const Execution execution = execution_for(choose, threads, backend, progress);
  const BoardArray source(decks, deck_kind_of(options.variant));
  const bool is_empty_list = source.count == 0 && source.size == 0;
  const std::size_t deck_size = is_empty_list ? options.variant.deck_size() : source.size;
  py::array_t<std::uint8_t> cards_left(static_cast<py::ssize_t>(source.count));
  const std::span output(cards_left.mutable_data(), source.count);
  {
    const GilReleased released;
    detail::Scratch<std::uint8_t> scratch;
    const detail::Rows rows = source.read({.first = 0, .count = source.count}, scratch);
    play({rows.indices, rows.count * rows.size}, deck_size, output, options, execution);
  }
  return cards_left;
}

py::tuple pickle_turn(const TurnCopy& turn) {
  return py::make_tuple(turn.table, turn.claims, turn.previous, turn.cards_in_deck, turn.game,
                        turn.seed, turn.random.position());
}

TurnCopy unpickle_turn(const py::tuple& state) {
  const auto game = to_unsigned(state[4], "game");
  const auto seed = to_unsigned(state[5], "seed");
  Random random(seed, game, Stream::policy);
  for (auto drawn = to_unsigned(state[6], "drawn"); drawn > 0; --drawn) random();
  return {state[0], state[1], state[2], to_size(state[3], "cards_in_deck"), game, seed, random};
}

void bind_turn(py::module_& module) {
  auto type = public_class<TurnCopy>(
      module, "tercet", "Turn", "What a policy sees. The policy returns an index into `claims`.");
  type.def(py::pickle(&pickle_turn, &unpickle_turn))
      .def_readonly("table", &TurnCopy::table)
      .def_readonly("claims", &TurnCopy::claims, "In lexicographic order of positions.")
      .def_readonly("previous", &TurnCopy::previous, "The last claim taken.")
      .def_readonly("cards_in_deck", &TurnCopy::cards_in_deck)
      .def_readonly("game", &TurnCopy::game, "The number of the game.")
      .def(
          "below",
          [](TurnCopy& turn, handle bound) {
            const std::uint64_t checked = to_unsigned(bound, "bound", 1, UINT32_MAX);
            return turn.random.below(static_cast<std::uint32_t>(checked));
          },
          arg("bound"), "A random number from 0 to bound - 1, from this game's own stream.");
}

}  // namespace

void bind_simulation(py::module_& module) {
  bind_turn(module);
  module.def("checked_range", &checked_range);
  module.def("simulate", &run_simulate);
  module.def("play", &run_play);
  module.def("add", [](handle a, handle b) { return from_result(to_result(a) + to_result(b)); });
  module.def("wilson_interval", [](std::uint64_t hits, std::uint64_t trials, double confidence) {
    const auto [low, high] = tercet::wilson_interval(hits, trials, confidence);
    return std::pair(low, high);
  });
}

}  // namespace tercet::python
