// The Game class and its records.
#include "tercet/game/game.hpp"

#include <pybind11/operators.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "areas.hpp"
#include "game/cards.hpp"
#include "game/values.hpp"
#include "support/classes.hpp"
#include "support/errors.hpp"
#include "tercet/game/find_claims.hpp"
#include "tercet/game/record.hpp"
#include "tercet/support/detail/text/messages.hpp"

namespace tercet::python {
namespace {

using py::arg;
using py::handle;

Game make_game(handle variant, handle level, handle players, handle table_size, handle gaps,
               handle dealing, handle seed, handle game, handle deck, handle way, handle goal,
               bool color_blind) {
  GameOptions options{.variant = to_variant(variant),
                      .level = level_named(to_name(level, "level")),
                      .players = to_size(players, "players"),
                      .table_size = to_table_size(table_size),
                      .gaps = gaps_named(to_name(gaps, "gaps")),
                      .dealing = dealing_named(to_name(dealing, "dealing")),
                      .game = to_unsigned(game, "game"),
                      .way = way_named(to_name(way, "way"))};
  if (!goal.is_none()) options.goal = to_size(goal, "goal");
  if (!seed.is_none() || deck.is_none()) options.seed = to_seed(seed);
  Game made = deck.is_none() ? Game(options) : Game(to_game_cards(deck, options.variant), options);
  made.set_color_blind(color_blind);
  return made;
}

/// A game's record, which is all that most games need.
py::object pickled(const Game& game) {
  const py::str record = write_record(game);
  if (const py::object own = owner_of(game.variant()); !own.is_none())
    return py::make_tuple(record, game.color_blind(), own);
  return game.color_blind() ? py::object(py::make_tuple(record, true)) : py::object(record);
}

Game unpickled(const py::object& state) {
  if (!py::isinstance<py::tuple>(state)) return read_record(to_text(state, "a record"));
  const py::tuple parts = state;
  const auto own = parts.size() > 2 ? to_optional_variant(parts[2]) : std::nullopt;
  Game game = read_record(to_text(parts[0], "a record"), own);
  game.set_color_blind(parts[1].cast<bool>());
  return game;
}

/// A game of one's own variant keeps that alive.
py::object from_game(Game game) {
  const py::object own = owner_of(game.variant());
  py::object made = py::cast(std::move(game));
  py::detail::keep_alive_impl(made, own);
  return made;
}

py::list claims_among(handle cards, handle name, handle previous, handle limit) {
  const auto deck = name.is_none() ? std::nullopt : std::optional(to_variant(name).card_deck());
  const Cards table = to_cards(cards, deck);
  const Variant variant =
      deck ? to_variant(name) : variant_of(table.empty() ? decks::set : table[0].deck());
  const Cards last = previous.is_none() ? Cards{} : to_game_cards(previous, variant);
  if (!last.empty()) detail::check_claim_size(variant, last.size());
  return from_claims(find_claims(variant, table, {.previous = last},
                                 limit.is_none() ? SIZE_MAX : to_size(limit, "limit")));
}

/// Cards that cannot be read are a refused move too, so that one `except` serves a game's loop.
Cards to_claimed_cards(const Game& game, handle cards) {
  try {
    return to_game_cards(cards, game.variant());
  } catch (const ParseError& error) {
    raise_as("UnreadableMoveError", error);
  } catch (const Error& error) {
    raise_as("MoveError", error);
  }
  throw py::error_already_set();
}

Claim to_claim(const Game& game, handle cards) {
  const Cards all = to_claimed_cards(game, cards);
  detail::check_claim_size(game.variant(), all.size());
  return all;
}

py::object from_attribute(std::optional<Attribute> attribute) {
  return attribute ? py::cast(name_of(*attribute)) : py::none();
}

py::object from_verdict(const Verdict& verdict) {
  return game_value("Verdict", verdict.valid, verdict.points,
                    from_attribute(verdict.failing_attribute), verdict.reason);
}

py::object from_hint(const Hint& hint) {
  constexpr std::array kinds{"no-claim", "fact", "cards"};
  return game_value("Hint", kinds.at(static_cast<std::size_t>(hint.kind)), hint.cost,
                    from_attribute(hint.attribute), hint.value, from_cards<py::tuple>(hint.cards),
                    hint.text);
}

py::object from_player(const Player& player) {
  return game_value("Player", player.score, player.sets_found, player.wrong_guesses, player.hints);
}

py::object from_move(const Move& move) {
  return game_value("Move", detail::move_names.at(static_cast<std::size_t>(move.kind)), move.player,
                    from_cards<py::tuple>(move.cards));
}

py::object from_slot(std::optional<AnyCard> slot) { return slot ? from_card(*slot) : py::none(); }

/// A getter that gives `convert` of each item of a member function's range.
template <class Get, class Convert>
auto listing(Get get, Convert convert) {
  return [=](const Game& game) {
    py::list list;
    for (const auto& item : (game.*get)()) list.append(convert(item));
    return list;
  };
}

std::string describe(const Game& game) {
  return "<Game " + std::string(game.variant().name()) + ": " +
         detail::counted(game.table().size(), "card") + " on the table, " +
         std::to_string(game.cards_in_deck()) + " in the deck>";
}

void bind_settings(py::class_<Game>& type) {
  type.def_property_readonly("variant", [](const Game& game) { return game.variant().name(); })
      .def_property_readonly("level",
                             [](const Game& game) { return name_of(game.options().level); })
      .def_property_readonly("gaps", [](const Game& game) { return name_of(game.options().gaps); })
      .def_property_readonly("dealing",
                             [](const Game& game) { return name_of(game.options().dealing); })
      .def_property_readonly(
          "seed", [](const Game& game) { return game.options().seed; }, "None for a given deck.")
      .def_property_readonly(
          "game", [](const Game& game) { return game.options().game; },
          "Which of the seed's decks.")
      .def_property_readonly("way", [](const Game& game) { return name_of(game.options().way); })
      .def_property_readonly(
          "goal", [](const Game& game) { return game.options().goal; },
          "The number of claims that ends the game, or None.")
      .def_property("color_blind", &Game::color_blind, &Game::set_color_blind,
                    "Whether hints and reasons use the words that match color-blind cards.")
      .def_property_readonly(
          "card_deck", [](const Game& game) { return game.variant().card_deck(); },
          "The Deck that the variant's cards are of.")
      .def_property_readonly(
          "claim_name", [](const Game& game) { return game.variant().claim_name(); },
          "SET, quad or claim.")
      .def_property_readonly(
          "claim_sizes",
          [](const Game& game) {
            const handle range = reinterpret_cast<PyObject*>(&PyRange_Type);
            return range(game.variant().claim_size(), game.variant().largest_claim() + 1);
          },
          "How many cards a claim may have.")
      .def_property_readonly("table_size", &Game::table_size)
      .def_property_readonly("multiplier", &Game::multiplier, "1 in a variant without levels.");
}

std::uint64_t key_of(const Game& game) { return game.key(); }

void bind_state(py::class_<Game>& type) {
  type.def_property_readonly("table", [](const Game& game) { return from_cards(game.table()); })
      .def_property_readonly("slots", listing(&Game::table_with_gaps, from_slot),
                             "The table with None for each gap that in-place play has left.")
      .def_property_readonly(
          "deck", [](const Game& game) { return from_cards(game.deck()); },
          "Every card of the game, in the order of dealing.")
      .def_property_readonly("cards_in_deck", &Game::cards_in_deck)
      .def_property_readonly(
          "unseen", [](const Game& game) { return from_cards(game.unseen()); },
          "The cards still in the deck, in order of index.")
      .def_property_readonly(
          "previous", [](const Game& game) { return from_cards(game.previous()); },
          "The last claim that was taken, which a chain links to.")
      .def_property_readonly(
          "found", [](const Game& game) { return from_claims(game.found()); },
          "In find-all, the claims that have been found on this table.")
      .def_property_readonly(
          "face_up", [](const Game& game) { return from_cards(game.face_up()); },
          "In memory, the cards that have been turned since the last claim.")
      .def_property_readonly("players", listing(&Game::players, from_player))
      .def_property_readonly("moves", listing(&Game::moves, from_move))
      .def_property_readonly("hints", listing(&Game::hints, from_hint),
                             "The hints since the last valid claim. Their costs read 0.")
      .def_property_readonly("hint_cost", &Game::hint_cost, "What hint() would take now.")
      .def_property_readonly("key", &key_of,
                             "A 64-bit hash of the position, whatever the scores and the way here.")
      .def_property_readonly("has_claim", &Game::has_claim)
      .def_property_readonly("can_deal", &Game::can_deal)
      .def_property_readonly("is_over", &Game::is_over)
      .def_property_readonly("winners", &Game::winners,
                             "All who share the top score, once the game is over.")
      .def("count_claims", &Game::count_claims, "How many claims are on the table.")
      .def(
          "claims",
          [](const Game& game, handle limit) {
            return from_claims(game.claims(limit.is_none() ? SIZE_MAX : to_size(limit, "limit")));
          },
          arg("limit") = py::none(),
          "The claims on the table, in lexicographic order of positions.");
}

void bind_moves(py::class_<Game>& type) {
  type.def(
          "claim",
          [](Game& game, handle cards, handle player) {
            const Claim claim = to_claim(game, cards);
            return from_verdict(game.claim(claim, to_size(player, "player")));
          },
          arg("cards"), arg("player") = 0,
          "Take the cards, in any order, if they are a claim; otherwise count a wrong guess.")
      .def(
          "check",
          [](const Game& game, handle cards) {
            return from_verdict(game.check(to_claim(game, cards)));
          },
          arg("cards"), "What claim() would answer.")
      .def(
          "hint",
          [](Game& game, handle player) { return from_hint(game.hint(to_size(player, "player"))); },
          arg("player") = 0, "The next hint, or the last one again for free.")
      .def(
          "turn",
          [](Game& game, handle slot, handle player) {
            return from_card(game.turn(to_size(slot, "slot"), to_size(player, "player")));
          },
          arg("slot"), arg("player") = 0,
          "In memory, turn up the card at a place of `slots`. The next claim must hold it.")
      .def("deal", &Game::deal, "Deal three more cards, or what is left.")
      .def("undo", &Game::undo, "Take back the last of `moves`, whatever its kind.");
}

}  // namespace

void bind_game(py::module_& module) {
  game_value.bind(module);
  py::list names;
  for (const Variant variant : variants) names.append(variant.name());
  module.attr("VARIANTS") = py::tuple(names);

  auto type = public_class<Game>(module, "tercet", "Game", R"(One game of SET or of a variant.

It plays deck number `game` of `seed`, or else the cards of `deck` in order.
A move that the rules refuse raises MoveError and changes nothing.

variant: one of VARIANTS, or your own from variant()
level: basic, novice, intermediate or expert
gaps: close-up or in-place
dealing: when-stuck, any-time or automatic
way: normal, find-all, shuffle or memory
goal: the number of claims that ends the game)");
  const auto copy = [](const Game& game) { return from_game(game); };
  type.def(py::init(&make_game), arg("variant") = "standard", py::kw_only(),
           arg("level") = "expert", arg("players") = 1, arg("table_size") = py::none(),
           arg("gaps") = "close-up", arg("dealing") = "when-stuck", arg("seed") = py::none(),
           arg("game") = 0, arg("deck") = py::none(), arg("way") = "normal",
           arg("goal") = py::none(), arg("color_blind") = false, py::keep_alive<1, 2>())
      .def("copy", copy, "A game that plays on by itself.")
      .def(
          "reshuffled",
          [](const Game& game, handle seed, handle number) {
            return from_game(game.reshuffled(to_seed(seed), to_unsigned(number, "game")));
          },
          arg("seed") = py::none(), arg("game") = 0,
          "A copy whose unseen cards are in the seed's order number `game`, whatever theirs is "
          "here.")
      .def("__copy__", copy)
      .def("__deepcopy__", [](const Game& game, handle /*memo*/) { return from_game(game); })
      .def(py::self == py::self)  // NOLINT(misc-redundant-expression)
      .def("__hash__", &key_of)
      .def("__repr__", &describe)
      .def(py::pickle(&pickled, &unpickled), py::keep_alive<1, 2>());
  bind_settings(type);
  bind_state(type);
  bind_moves(type);

  module.def("find_claims", &claims_among, arg("cards"), arg("variant") = py::none(), py::kw_only(),
             arg("previous") = py::none(), arg("limit") = py::none(),
             R"(The claims of a variant among some cards, in lexicographic order of positions.

With no variant, it is the usual game of the cards' deck. A chain links to the claim `previous`.)");
  module.def("write_record", &write_record, arg("game"), "The game as text that replays exactly.");
  module.def(
      "read_record",
      [](handle text, handle own) {
        return from_game(read_record(to_text(text, "a record"), to_optional_variant(own)));
      },
      arg("text"), arg("variant") = py::none(),
      R"(Replay a record. FormatError if it is damaged, or from a newer release.

A game of your own variant needs that `variant`.)");
}

}  // namespace tercet::python
