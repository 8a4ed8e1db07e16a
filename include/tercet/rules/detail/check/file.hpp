// Checks a whole file, in the order in which its parts depend on each other.
#pragma once

#include "tercet/rules/detail/check/cards.hpp"
#include "tercet/rules/detail/check/context.hpp"
#include "tercet/rules/detail/check/display.hpp"
#include "tercet/rules/detail/check/expressions.hpp"
#include "tercet/rules/detail/check/help.hpp"
#include "tercet/rules/detail/check/hints.hpp"
#include "tercet/rules/detail/check/options.hpp"
#include "tercet/rules/detail/check/rules.hpp"
#include "tercet/rules/detail/check/state.hpp"
#include "tercet/rules/detail/check/teams.hpp"

namespace tercet::rules::detail::checking {

inline void check_singles(Context& c, const Syntax& file) {
  Array<Form> seen;
  for (const Syntax& part : file.parts) {
    const bool single = part.form == Form::title || part.form == Form::players ||
                        part.form == Form::teams || part.form == Form::score;
    if (!single) continue;
    if (seen.find(part.form) >= 0)
      c.source.refuse(part.place, c.source.quoted(part.place) + " is given twice");
    seen.push_back(part.form);
  }
  if (seen.find(Form::title) < 0)
    c.source.refuse({}, "a rule file needs a line such as: game \"My game\"");
}

inline void declare_builtins(Context& c) {
  define_builtin(c, "true", c.nodes.constant(truth_type, 1, {}));
  define_builtin(c, "false", c.nodes.constant(truth_type, 0, {}));
  define_builtin(c, "none", c.nodes.constant(card_type, 0, {}));
  define_builtin(c, "players", c.nodes.run_of(number_type, 1, 1, {}));
  for (const char* later : {"cards", "zones", "attributes"}) define_builtin(c, later, nullptr);
  const auto variable = [&](const char* name, Type type, Address address) {
    define_builtin(
        c, name,
        c.nodes.make(Op::variable, type, {}, {c.nodes.constant(number_type, address, {})}, -1));
  };
  variable("player", number_type, player_at);
  variable("next_player", number_type, next_player_at);
  variable("turn", number_type, turn_at);
  variable("phase", word_type, phase_at);
  c.program.first_values[player_at] = c.program.first_values[next_player_at] = 1;
}

/// `owners` has the cards of each block of cards.
inline void check_rules(Context& c, const Syntax& file, const Array<Array<int>>& owners) {
  Array<Scope> move_scopes;
  const Array<int>* next_owners = owners.data();
  for (const Syntax& part : file.parts) {
    const Inner inner(c.names);
    if (part.form == Form::move) move_scopes.push_back(check_move(c, part));
    if (part.form == Form::trigger) check_trigger(c, part, nullptr);
    if (part.form == Form::ending) check_ending(c, part);
    if (part.form == Form::show) check_caption(c, part);
    if (part.form == Form::score) {
      c.program.score_slot = bind(c, part[0], number_type);
      c.program.score = root(c, pure(c, number(c, part[1])));
    }
    if (part.form != Form::cards) continue;
    for (const Syntax& item : part.parts) {
      const Inner of_item(c.names);
      if (item.form == Form::trigger) check_trigger(c, item, next_owners);
    }
    ++next_owners;
  }
  for (const Syntax& part : file.parts)
    if (part.form == Form::hint) check_hint(c, part, move_scopes);
  require_no_skips(c);
  if (c.program.moves.empty())
    c.source.refuse({}, "the game has no moves; add one with 'move name { ... }'");
}

inline void check_file(Program& program, const Syntax& file, const Options& options) {
  const auto each = [&](Form form, const auto& visit) {
    for (const Syntax& part : file.parts)
      if (part.form == form) visit(part);
  };
  Context c(program);
  check_singles(c, file);
  declare_builtins(c);
  each(Form::title, [&](const Syntax& title) { program.name = title[0].word; });
  each(Form::let, [&](const Syntax& let) { define(c, let.word, let.place, {.let = &let}); });
  for (const Syntax& part : file.parts) {
    if (part.form == Form::option) declare_option(c, part, options);
    if (part.form == Form::players) declare_players(c, part, options);
  }
  check_option_names(c, options);
  each(Form::teams, [&](const Syntax& teams) { declare_teams(c, teams); });

  Array<Array<int>> owners;
  each(Form::cards, [&](const Syntax& block) { owners.push_back(declare_cards(c, block)); });
  close_deck(c);
  program.first_zone.assign(program.card_names.size(), -1);
  CardSet claimed;
  each(Form::zone, [&](const Syntax& zone) { declare_zone(c, zone, claimed); });
  close_zones(c);
  each(Form::phases, [&](const Syntax& phases) { declare_phases(c, phases); });
  each(Form::variable, [&](const Syntax& variable) { declare_variable(c, variable); });
  find_changing_fields(c, file);
  lay_out_state(c);

  name_rules(c, file);
  each(Form::let, [&](const Syntax& let) {
    if (let[0].parts.empty()) expression(c, {Form::name, let.word, let.place, {}});
  });
  each(Form::procedure, [&](const Syntax& procedure) { name_procedure(c, procedure); });
  each(Form::procedure, [&](const Syntax& procedure) {
    if (procedure[0].parts.empty())
      perform(c, {Form::perform, procedure.word, procedure.place, {}});
  });
  check_rules(c, file, owners);
  write_help(c, file);
}

}  // namespace tercet::rules::detail::checking
