// Checks the declarations of options, players, zones, variables and phases.
#pragma once

#include <algorithm>
#include <climits>
#include <string>
#include <tuple>
#include <utility>

#include "tercet/rules/detail/check_cards.hpp"
#include "tercet/support/detail/text/messages.hpp"

namespace tercet::rules::detail {

class DeclarationChecker : public CardChecker {
 public:
  using CardChecker::CardChecker;

 protected:
  void declare_builtins() {
    define_builtin("true", constant(truth_type, 1, {}));
    define_builtin("false", constant(truth_type, 0, {}));
    define_builtin("none", constant(card_type, 0, {}));
    define_builtin("players", run_of(number_type, 1, 1, {}));
    for (const char* later : {"cards", "zones", "attributes"}) define_builtin(later, nullptr);
    const auto variable = [&](const char* name, Type type, Address address) {
      define_builtin(name, make(Op::variable, type, {}, {constant(number_type, address, {})}, -1));
    };
    variable("player", number_type, player_at);
    variable("next_player", number_type, next_player_at);
    variable("turn", number_type, turn_at);
    variable("phase", word_type, phase_at);
    program().first_values[player_at] = program().first_values[next_player_at] = 1;
  }

  void declare_option(const Syntax& option, const Options& given) {
    const Node* value = one_value(option[0]);
    const bool is_flag = value->type == truth_type;
    if (!is_flag) as(number_type, value);
    OptionInfo info{option.word,           0,      calculate(value), is_flag ? 0 : -INT_MAX,
                    is_flag ? 1 : INT_MAX, is_flag};
    if (option[1]) {
      as(number_type, value);
      std::tie(info.low, info.high) = bounds(option[1]);
    }
    if (info.default_value < info.low || info.default_value > info.high)
      refuse(option[0].place, "this default is outside the option's range");
    define(option.word, option.place,
           {.node = constant(value->type, choose_option(std::move(info), given), option.place)});
  }

  void declare_players(const Syntax& players, const Options& given) {
    const auto [low, high] = bounds(players[0]);
    if (low < 1 || high < low) refuse(players[0].place, "a game needs at least one player");
    if (high > limits::players) too_many(players[0].place, "players", limits::players);
    program().players = choose_option({"players", 0, low, low, high, false}, given);
    program().any_may_move = !players.word.empty();
    define_builtin("players", run_of(number_type, 1, program().players, players.place));
  }

  void declare_zone(const Syntax& zone) {
    Family family = family_of(zone, zone_type, program().zones.count());
    if (family.first + family.size() > limits::zones) too_many(zone.place, "zones", limits::zones);
    for (int member = 0; member < family.size(); ++member) {
      const Inner inner(*this);
      bind_key(zone, family, member);
      ZoneInfo& info = program().zones.emplace_back();
      info.name = program().member_name(family, member);
      info.family = family.name;
      for (int i = 1; i < zone.parts.count(); ++i) apply_trait(zone[i], info);
      const bool grid = info.layout == Layout::grid;
      program().zone_flags[program().zones.size() - 1] =
          as_byte((info.face_down ? Program::face_down : 0) | (grid ? Program::gridded : 0));
    }
    add_family(std::move(family));
  }

  /// Cards that no zone starts with go to the first zone.
  void close_zones(Place end) {
    Program& game = program();
    if (game.card_count() == 0)
      refuse(end, "the game has no cards; declare some with 'cards { ... }'");
    if (game.zones.empty()) refuse(end, "the game has no zones; declare one with 'zone deck'");
    for (int& zone : game.first_zone) zone = std::max(zone, 0);
    for (int zone = 0; zone < game.zones.count(); ++zone) {
      const auto held = std::count(game.first_zone.begin() + 1, game.first_zone.end(), zone);
      if (held > cell_count(game.zones[zone])) {
        const int family = game.families.find(game.zones[zone].family, &Family::name);
        refuse(game.families[family].place, "this grid starts with more cards than it has cells");
      }
    }
    define_builtin("zones", run_of(zone_type, 0, game.zones.count(), {}));
  }

  void declare_variable(const Syntax& variable) {
    Family family = family_of(variable, number_type, program().first_values.count());
    family.is_variable = true;
    for (int member = 0; member < family.size(); ++member) {
      const Inner inner(*this);
      bind_key(variable, family, member);
      const Node* value = one_value(variable[1]);
      family.type = value->type;
      add_variable(calculate(value), variable.place);
    }
    add_family(std::move(family));
  }

  void declare_phases(const Syntax& list) {
    Array<Phase>& phases = program().phases;
    const int loop = intern(list.word);
    if (phases.find(loop, &Phase::loop) >= 0)
      refuse(list.place, "these phases are already declared; list them all on one line");
    const int first = phases.count();
    for (const Syntax& name : list.parts) {
      const int word = define_word(name);
      if (word == 0 || phases.find(word, &Phase::name) >= 0)
        refuse(name.place, "each phase needs a name of its own");
      if (phases.count() == limits::rules) too_many(name.place, "phases", limits::rules);
      if (phases.count() > first) phases.back().next = word;
      phases.push_back({word, loop, 0});
    }
    if (loop != 0) phases.back().next = phases[first].name;
  }

  /// A field that any rule sets moves from a table of the program into the state.
  void find_changing_fields(const Syntax& file) {
    each_syntax(file, [&](const Syntax& effect) {
      int index = -1;
      if (effect.form == Form::assign && effect[0].form == Form::member) {
        index = program().fields.find(effect[0].word, &Field::name);
      } else if (effect.form == Form::command && is_among(effect.word, {"tag", "untag"})) {
        index = program().fields.find(effect[1].word, &Field::name);
        if (index < 0 && effect.word == "tag") index = field_for(effect[1], truth_type);
      }
      if (index < 0 || program().fields[index].address != 0) return;
      Field& field = program().fields[index];
      field.address = program().first_values.count();
      for (int card = 0; card <= program().card_count(); ++card)
        add_variable(field.values[card], effect.place);
    });
  }

  void lay_out_state() {
    Program& game = program();
    int end = 0;
    const auto shelf = [&](int bytes) { return std::exchange(end, end + ((bytes + 7) / 8 * 8)); };
    const int cards = game.card_count() + 1;
    const bool has_grid = game.zones.find(Layout::grid, &ZoneInfo::layout) >= 0;
    shelf(game.first_values.count() * static_cast<int>(sizeof(int)));
    game.shelves = {shelf(cards),
                    shelf(cards),
                    shelf(cards),
                    shelf(has_grid ? cards : 0),
                    shelf(game.zones.count()),
                    shelf(game.zones.count()),
                    end};
  }

 private:
  int constant_number(const Syntax& syntax, int low, int high) {
    const int value = calculate(number(syntax));
    if (value < low || value > high) {
      refuse(syntax.place, "this is " + std::to_string(value) + ", but must be from " +
                               std::to_string(low) + " to " + std::to_string(high));
    }
    return value;
  }

  std::pair<int, int> bounds(const Syntax& syntax) {
    const Node* range = expression(syntax);
    if (range->op == Op::range) return {calculate(range->a), calculate(range->b)};
    if (range->type != number_type) mismatch(range, "a range, such as 1..4");
    return {calculate(range), calculate(range)};
  }

  int choose_option(OptionInfo info, const Options& given) {
    const auto found = given.find(info.name);
    info.value = found == given.end() ? info.default_value : found->second;
    if (info.value < info.low || info.value > info.high) {
      const std::string range = std::to_string(info.low) + " to " + std::to_string(info.high);
      fail("option " + quote(info.name) + " is " + std::to_string(info.value) + "; give " +
           (info.is_flag ? "true or false" : range));
    }
    return program().options.emplace_back(std::move(info)).value;
  }

  void add_variable(int value, Place place) {
    if (program().first_values.count() >= limits::variables + first_free_address)
      too_many(place, "variables and changing fields", limits::variables);
    program().first_values.push_back(value);
  }

  Family family_of(const Syntax& syntax, Type type, int first) {
    Family family{syntax.word, type,        first, number_type, {}, static_cast<bool>(syntax[0]),
                  false,       syntax.place};
    if (!family.keyed) return family;
    const Inner inner(*this);
    const Node* keys = as_list(bind_over(syntax[0]).source);
    family.key_type = keys->type.item();
    family.keys = calculate_list(keys);
    Array<int> sorted = family.keys;
    std::ranges::sort(sorted);
    if (std::ranges::adjacent_find(sorted) != sorted.end())
      refuse(keys->place, "these keys are not all different");
    return family;
  }

  void bind_key(const Syntax& syntax, const Family& family, int member) {
    if (!family.keyed) return;
    scope().emplace_back(syntax[0].word,
                         constant(family.key_type, family.keys[member], syntax.place));
  }

  void add_family(Family family) {
    define(family.name, family.place, {.family = program().families.count()});
    program().families.push_back(std::move(family));
  }

  void apply_trait(const Syntax& trait, ZoneInfo& zone) {
    const std::string& word = trait.word;
    if (word == "pile" || word == "stack") zone.layout = Layout::pile;
    if (word == "fan") zone.layout = Layout::fan;
    if (word == "row") zone.layout = Layout::row;
    if (word == "grid" || word == "slots") zone.layout = Layout::grid;
    if (word.starts_with("face")) zone.face_down = word == "face down";
    if (word == "seen") zone.seen_by = constant_number(trait[0], 1, program().players);
    if (word == "starts") start_with(trait);
    if (word == "grid") {
      zone.columns = constant_number(trait[0], 1, limits::cards);
      zone.rows = trait[1] ? constant_number(trait[1], 1, limits::cards / zone.columns) : 0;
    }
    if (word == "at") {
      if (trait[0].form != Form::tuple || trait[0].parts.size() != 2)
        refuse(trait[0].place, "give a place as (column, row)");
      zone.place = {constant_number(trait[0][0], 0, 999), constant_number(trait[0][1], 0, 999)};
    }
    if (word != "tags") return;
    for (const Syntax& tag : trait.parts) {
      if (zone_members().find(tag.word, &Builtin::name) >= 0 ||
          is_among(tag.word, {"key", "cell", "first", "last"}))
        refuse(tag.place,
               quote(tag.word) + " already has a meaning after a '.'; choose another name");
      if (zone.tags.size() == as_size(limits::fields))
        too_many(tag.place, "tags on a zone", limits::fields);
      zone.tags.push_back(tag.word);
    }
  }

  void start_with(const Syntax& trait) {
    const bool rest = trait[0].form == Form::name && trait[0].word == "cards";
    for (const int card : calculate_list(as_cards(expression(trait[0])))) {
      int& zone = program().first_zone[card];
      // A zone that names its cards takes them from one that has "all cards", in either order.
      if (rest && zone >= 0) continue;
      if (claimed_.test(as_size(card))) {
        refuse(trait[0].place, quote(program().card_names[card]) + " already starts in " +
                                   quote(program().zones[zone].name));
      }
      zone = program().zones.count() - 1;
      claimed_.set(as_size(card), !rest);
    }
  }

  CardSet claimed_;
};

}  // namespace tercet::rules::detail
