// Checks a whole file, its rules last, and fills in the program.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "tercet/rules/detail/check_declarations.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"

namespace tercet::rules::detail {

class Checker : public DeclarationChecker {
 public:
  using DeclarationChecker::DeclarationChecker;

  void check(const Syntax& file, const Options& options) {
    const auto each = [&](Form form, const auto& visit) {
      for (const Syntax& part : file.parts)
        if (part.form == form) visit(part);
    };
    check_singles(file);
    declare_builtins();
    each(Form::title, [&](const Syntax& title) { program().name = title[0].word; });
    each(Form::let, [&](const Syntax& let) { define(let.word, let.place, {.let = &let}); });
    for (const Syntax& part : file.parts) {
      if (part.form == Form::option) declare_option(part, options);
      if (part.form == Form::players) declare_players(part, options);
    }
    check_option_names(options);
    each(Form::cards, [&](const Syntax& block) { owners_[&block] = declare_cards(block); });
    close_deck();
    program().first_zone.assign(program().card_names.size(), -1);
    each(Form::zone, [&](const Syntax& zone) { declare_zone(zone); });
    close_zones({});
    each(Form::phases, [&](const Syntax& phases) { declare_phases(phases); });
    each(Form::variable, [&](const Syntax& variable) { declare_variable(variable); });
    find_changing_fields(file);
    lay_out_state();

    name_rules(file);
    each(Form::let, [&](const Syntax& let) {
      if (let[0].parts.empty()) expression({Form::name, let.word, let.place, {}});
    });
    for (const Syntax& part : file.parts) rule(part, {});
    each(Form::hint, [&](const Syntax& part) { hint(part); });
    if (program().moves.empty())
      refuse({}, "the game has no moves; add one with 'move name { ... }'");
  }

 private:
  void check_singles(const Syntax& file) const {
    std::set<Form> seen;
    for (const Syntax& part : file.parts) {
      const bool single =
          part.form == Form::title || part.form == Form::players || part.form == Form::score;
      if (!seen.insert(part.form).second && single)
        refuse(part.place, quote(program().source.at(part.place)) + " is given twice");
    }
    if (!seen.contains(Form::title))
      refuse({}, "a rule file needs a line such as: game \"My game\"");
  }

  void check_option_names(const Options& options) const {
    Array<std::string> known;
    std::string listed;
    for (const OptionInfo& option : program().options) {
      known.push_back(option.name);
      listed += (listed.empty() ? "; it has " : ", ") + option.name;
    }
    for (const auto& [name, value] : options) {
      if (known.find(name) >= 0) continue;
      const std::string near = did_you_mean(name, known);
      fail(quote(program().name) + " has no option " + quote(name) +
           (near.empty() ? listed : near));
    }
  }

  // Rules can name rules and actions that come later in the file.
  void name_rules(const Syntax& file) {
    std::set<std::string> used;
    std::set<std::string> heard;
    each_syntax(file, [&](const Syntax& part) {
      if (part.form == Form::command && part.word == "use action") used.insert(part[0].word);
      if (part.form == Form::trigger && part[0].word == "action") heard.insert(part[0][0].word);
      if (part.form == Form::move) add_action(part.word);
      if (part.form != Form::move && part.form != Form::trigger && part.form != Form::ending)
        return;
      // A rule with no name of its own is called by its opening words, which may well repeat.
      const bool has_own_name =
          part.form == Form::move || part.place.offset + part.place.length < part[0].place.offset;
      if (has_own_name && program().rules.find(part.word, &RuleInfo::name) >= 0)
        refuse(part.place, "there is already a rule called " + quote(part.word));
      if (program().rules.count() == limits::rules) too_many(part.place, "rules", limits::rules);
      const RuleKind other = part.form == Form::trigger ? RuleKind::trigger : RuleKind::ending;
      program().rules.push_back({part.word,
                                 part.form == Form::move ? RuleKind::move : other,
                                 program().source.line_of(part.place),
                                 {}});
      program().rule_places.push_back(part.place);
    });
    for (const std::string& action : used)
      if (heard.contains(action)) add_action(action);
  }

  // Later passes walk every tree in full, so the trees' sizes must be bounded together.
  const Node* root(const Node* node) {
    total_weight_ += node->weight;
    if (total_weight_ > limits::terms)
      too_many(node->place, "terms, with each 'let' written out", limits::terms);
    return node;
  }

  void rule(const Syntax& syntax, const Array<int>* owners) {
    const Inner inner(*this);
    if (syntax.form == Form::move) move(syntax);
    if (syntax.form == Form::trigger) trigger(syntax, owners);
    if (syntax.form == Form::ending) ending(syntax);
    if (syntax.form == Form::score) {
      program().score_slot = bind(syntax[0], number_type);
      program().score = root(pure(number(syntax[1])));
    }
    if (syntax.form == Form::cards)
      for (const Syntax& item : syntax.parts) rule(item, &owners_[&syntax]);
  }

  int phase_named(const Syntax& name) const {
    Array<std::string> known;
    for (const Phase& phase : program().phases) known.push_back(program().words[phase.name]);
    if (known.find(name.word) < 0)
      refuse(name.place, "there is no phase " + quote(name.word) + did_you_mean(name.word, known));
    return program().find_word(name.word);
  }

  void move(const Syntax& syntax) {
    MoveRule made;
    made.rule = next_rule_++;
    made.name = intern(syntax.word);
    made.player_slot = syntax[1] ? bind(syntax[1], number_type) : new_slot(syntax.place);
    if (syntax[0].parts.count() > limits::move_values)
      too_many(syntax.place, "values in a move", limits::move_values);
    for (const Syntax& binder : syntax[0].parts) {
      if (made.parameters.find(binder.word, &Parameter::name) >= 0 || binder.word == syntax[1].word)
        refuse(binder.place, "this move already has a " + quote(binder.word));
      const Binding binding = bind_over(binder);
      program().lists_by_name |= any_node(binding.source, [](const Node& part) {
        return part.type.kind == Kind::card && part.op != Op::local && part.operands.empty() &&
               (part.op != Op::constant || part.value != 0);
      });
      made.parameters.push_back(
          {binder.word, binding.slot, root(pure(binding.source)), binding.source, {}, 1});
    }
    for (const Syntax& phase : syntax[2].parts) made.phases.push_back(phase_named(phase));
    const int checks = require_count(syntax[3]);
    made.condition = root(requirements(syntax[3], checks, made.player_slot));
    made.effects = root(effects(syntax[3], checks));
    if (syntax[4]) made.otherwise = root(effects(syntax[4]));
    program().moves.push_back(std::move(made));
    move_scopes_.push_back(scope());
  }

  void ending(const Syntax& syntax) {
    const Syntax& head = syntax[0];
    if (head.word == "win" && !head[0] && program().players > 1)
      refuse(syntax.place, "say who wins, as in 'win p when ...'");
    const Outcome other = head.word == "lose" ? Outcome::lost : Outcome::ended;
    const int slot = head[0] ? bind(head[0], number_type) : -1;
    program().endings.push_back({next_rule_++, head.word == "win" ? Outcome::won : other, slot,
                                 root(pure(condition(syntax[1])))});
  }

  void trigger(const Syntax& syntax, const Array<int>* owners) {
    static const Array<std::string> signals{
        "start",      "end",         "turn starts", "turn ends", "phase starts",
        "phase ends", "card enters", "card leaves", "card used", "zone",
        "action",     "message",     "changes",     "rule"};
    const Syntax& event = syntax[0];
    Trigger made;
    made.rule = next_rule_++;
    made.signal = static_cast<Signal>(signals.find(event.word));
    made.zone_set.set();
    if (event[2]) listen_to_zones(made, event[2]);
    if (owners != nullptr) {
      made.owners = *owners;
      made.owner_slot = bind({Form::name, "this", syntax.place, {}}, card_type);
    }
    if (!event.word.starts_with("card")) {
      if (event[0]) made.subject = subject_of(made.signal, event[0]);
    } else if (event[0].word != "this") {
      made.subject_slot = bind(event[0], card_type);
    } else if (owners != nullptr) {
      made.subject_slot = made.owner_slot;
    } else {
      refuse(event[0].place, "'this' belongs in a block of cards; write 'card c' here");
    }
    const bool of_variable = made.signal == Signal::variable_changes;
    made.detail_slot =
        bind(event[1], of_variable ? program().families[made.subject].key_type : zone_type);
    if (syntax[1]) made.condition = root(pure(condition(syntax[1])));
    made.effects = root(effects(syntax[2]));
    if (syntax[3] && !syntax[1]) refuse(syntax[3].place, "'otherwise' needs a 'when' before it");
    if (syntax[3]) made.otherwise = root(effects(syntax[3]));
    program().listeners[static_cast<std::size_t>(made.signal)].push_back(
        program().triggers.count());
    program().triggers.push_back(std::move(made));
  }

  void listen_to_zones(Trigger& trigger, const Syntax& zones) {
    const Node* given = expression(zones);
    if (given->type.kind != Kind::zone) mismatch(given, "one or more zones");
    trigger.zones = root(as_list(given));
    trigger.zone_set.reset();
    for (const int zone : calculate_list(trigger.zones)) {
      trigger.zone_set.set(as_size(zone));
      std::uint8_t& flags = program().zone_flags[as_size(zone)];
      if (trigger.signal == Signal::card_enters) flags |= Program::hears_enter;
      if (trigger.signal == Signal::card_leaves) flags |= Program::hears_leave;
    }
  }

  int subject_of(Signal signal, const Syntax& name) {
    if (signal == Signal::message) return intern(name.word);
    if (signal == Signal::action) return action_named(name);
    if (signal == Signal::phase_starts || signal == Signal::phase_ends) return phase_named(name);
    Array<std::string> known;
    if (signal == Signal::rule_fired) {
      for (const RuleInfo& info : program().rules) known.push_back(info.name);
    } else {
      for (const Family& family : program().families)
        known.push_back(family.is_variable ? family.name : "");
    }
    if (known.find(name.word) >= 0) return known.find(name.word);
    refuse(name.place, std::string("there is no ") +
                           (signal == Signal::rule_fired ? "rule " : "variable ") +
                           quote(name.word) + did_you_mean(name.word, known));
  }

  void hint(const Syntax& syntax) {
    // Defined after the rules, which so cannot depend on what the fingerprint leaves out.
    if (syntax.word == "let") {
      define(syntax[1].word, syntax[1].place, {.let = &syntax[1]});
      return;
    }
    if (syntax.word == "estimate") {
      program().estimate = combined(program().estimate, "+", number(syntax[1]));
      return;
    }
    Array<std::string> known;
    for (const MoveRule& rule : program().moves) known.push_back(program().words[rule.name]);
    const Syntax& name = syntax[0];
    const int index = known.find(name.word);
    if (index < 0)
      refuse(name.place, "there is no move " + quote(name.word) + did_you_mean(name.word, known));
    const Inner inner(*this);
    scope() = move_scopes_[index];
    MoveRule& rule = program().moves[index];
    if (syntax.word == "prefer") {
      rule.prefer = combined(rule.prefer, "+", number(syntax[1]));
    } else {
      const Node*& claim = syntax.word == "safe" ? rule.safe : rule.skip;
      claim = combined(claim, "or", condition(syntax[1]));
    }
  }

  const Node* combined(const Node* earlier, std::string_view sign, const Node* next) {
    root(pure(next));
    return earlier == nullptr ? next : binary(sign, earlier, next, next->place);
  }

  std::map<const Syntax*, Array<int>> owners_;
  Array<Scope> move_scopes_;
  int next_rule_ = 0;
  int total_weight_ = 0;
};

}  // namespace tercet::rules::detail
