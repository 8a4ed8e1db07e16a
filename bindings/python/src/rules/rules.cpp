// Compiled rules, and what they declare.
#include <pybind11/pybind11.h>

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "rules/bindings.hpp"
#include "support/classes.hpp"
#include "support/gil.hpp"
#include "tercet/rules/compile.hpp"
#include "tercet/support/detail/text/messages.hpp"

namespace tercet::python {
namespace {

using py::arg;
using py::handle;
using rules::Rules;

rules::Options to_options(handle given) {
  rules::Options options;
  if (given.is_none()) return options;
  if (!py::hasattr(given, "items"))
    throw py::type_error("options must be a dict, as {'draw': 3}, not " + type_name(given));
  for (const handle item : given.attr("items")()) {
    const auto [key, value] = item.cast<std::pair<py::object, py::object>>();
    const std::string name = to_name(key, "an option's name");
    const std::string what = "option " + detail::quote(name);
    if (py::isinstance<py::str>(value)) {
      options[name] = to_name(value, what.c_str());
    } else {
      options[name] = py::isinstance<py::bool_>(value) ? value.cast<int>() : to_int(value, what);
    }
  }
  return options;
}

Rules compile_rules(handle source, handle options, handle file) {
  const std::string text = to_file_text(source, "source");
  const rules::Options chosen = to_options(options);
  std::string name = to_name(file, "file");
  try {
    const GilReleased released;
    return rules::compile(text, chosen, std::move(name));
  } catch (const rules::RuleError&) {
    throw;
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::syntax)
      throw py::type_error(error.what());  // Not a word option.
    throw;
  }
}

py::tuple parse_option(handle text) {
  const auto [name, value] = rules::parse_option(to_name(text, "an option"));
  return py::make_tuple(
      from_text(name), value.word() ? from_text(*value.word()) : py::cast(static_cast<int>(value)));
}

py::object from_option(const rules::OptionInfo& option) {
  const auto value = [&](int number) {
    if (!option.words.empty()) return py::cast(option.words[static_cast<std::size_t>(number)]);
    return option.is_flag ? py::cast(number != 0) : py::cast(number);
  };
  return rules_value("OptionInfo", option.name, value(option.value), value(option.default_value),
                     option.low, option.high, option.is_flag,
                     option.words.empty() ? tuple_of(option.choices) : tuple_of(option.words));
}

py::object from_card_info(const rules::CardInfo& card) {
  return rules_value("CardInfo", card.name, from_named_values(card.fields));
}

py::object from_zone(const Rules& game, const rules::ZoneInfo& zone) {
  const auto name_at = [&](int index) {
    return game.zones()[static_cast<std::size_t>(index)].name;
  };
  py::object place = py::none();
  if (zone.place) place = py::make_tuple(zone.place->x, zone.place->y);
  return rules_value("ZoneInfo", zone.name, zone.family, name_of(zone.layout), zone.columns,
                     zone.rows, place, zone.face_down, zone.seen_by, tuple_of(zone.tags),
                     tuple_of(zone.shared_with), py::make_tuple(zone.offset.x, zone.offset.y),
                     tuple_of(zone.covered_by, name_at), zone.seat, zone.before_seat,
                     zone.unlisted);
}

py::object from_parameter(const rules::ParameterInfo& parameter) {
  return rules_value("ParameterInfo", parameter.name, name_of(parameter.kind), parameter.many,
                     parameter.count);
}

py::object from_rule(const rules::RuleInfo& rule) {
  return rules_value("RuleInfo", from_text(rule.name), name_of(rule.kind), rule.line,
                     tuple_of(rule.parameters, from_parameter));
}

template <class Range, class Convert>
py::dict by_name(const Range& items, const Convert& convert) {
  py::dict dict;
  for (const auto& item : items) dict[py::str(item.name)] = convert(item);
  return dict;
}

py::dict zones_of(const Rules& game) {
  return by_name(game.zones(), [&](const rules::ZoneInfo& zone) { return from_zone(game, zone); });
}

py::tuple teams_of(const Rules& game) {
  return tuple_of(game.teams(), [](const std::vector<int>& team) { return tuple_of(team); });
}

py::tuple pickle_rules(const Rules& game) {
  py::dict options;
  for (const auto& option : game.options()) options[py::str(option.name)] = option.value;
  return py::make_tuple(py::bytes(game.source()), options, game.file());
}

std::string describe_rules(const Rules& game) {
  std::string text = "<Rules " + game.name();
  for (const auto& option : game.options())
    if (option.value != option.default_value)
      text += " " + option.name + "=" +
              (option.words.empty() ? std::to_string(option.value)
                                    : option.words[static_cast<std::size_t>(option.value)]);
  return text + ">";
}

}  // namespace

void bind_rules(py::module_& module) {
  auto type = public_class<Rules>(module, "tercet.rules", "Rules",
                                  "A game with its options fixed, from compile() or open_game().");
  type.def_property_readonly("name", &Rules::name)
      .def_property_readonly("source", [](const Rules& game) { return from_text(game.source()); })
      .def_property_readonly("file", &Rules::file, "What error messages call the source.")
      .def_property_readonly(
          "fingerprint", &Rules::fingerprint,
          "Changes with the rules' words, but not with comments, spacing, options, help or hints.")
      .def_property_readonly(
          "help", [](const Rules& game) { return tuple_of(game.help(), from_text); },
          "How to play, in paragraphs.")
      .def_property_readonly("players", &Rules::players)
      .def_property_readonly("teams", &teams_of, "The players of each. Empty if each plays alone.")
      .def_property_readonly("any_may_move", &Rules::any_may_move,
                             "True if there are no turns to wait for.")
      .def_property_readonly("options",
                             [](const Rules& game) { return by_name(game.options(), from_option); })
      .def_property_readonly(
          "cards", [](const Rules& game) { return by_name(game.cards(), from_card_info); })
      .def_property_readonly("zones", &zones_of)
      .def_property_readonly(
          "rules", [](const Rules& game) { return tuple_of(game.rules(), from_rule); },
          "In the file's order.")
      .def("__repr__", &describe_rules)
      .def(py::pickle(&pickle_rules, [](const py::tuple& state) {
        return compile_rules(from_pickled_text(state[0]), state[1], state[2]);
      }));

  module.def("compile", &compile_rules, arg("source"), arg("options") = py::none(),
             arg("file") = "<rules>",
             "Rules from a rule file's text or bytes. A faulty one raises RuleError.");
  module.def("has_checked_hints", [](const Rules& game) {
    return rules::detail::RulesAccess::program(game).hints_checked;
  });
  module.def("parse_option", &parse_option, arg("text"),
             "Read 'draw=3', 'wrap=true' or 'level=hard' as a name and a value.");
}

}  // namespace tercet::python
