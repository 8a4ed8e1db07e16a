// Checks the declarations of options and players, and gives each its value.
#pragma once

#include <climits>
#include <string>
#include <tuple>
#include <utility>

#include "tercet/rules/detail/check/context.hpp"
#include "tercet/rules/detail/check/conversions.hpp"
#include "tercet/rules/detail/check/expressions.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::rules::detail::checking {

inline std::pair<int, int> bounds(Context& c, const Syntax& syntax) {
  const Node* range = expression(c, syntax);
  if (range->op == Op::range) return {c.calculator.value(range->a), c.calculator.value(range->b)};
  if (range->type != number_type) mismatch(c.nodes, range, "a range, such as 1..4");
  return {c.calculator.value(range), c.calculator.value(range)};
}

inline int choose_option(Context& c, OptionInfo info, const Options& given) {
  const auto found = given.find(info.name);
  info.value = found == given.end() ? info.default_value : found->second;
  if (info.value < info.low || info.value > info.high) {
    const std::string range = std::to_string(info.low) + " to " + std::to_string(info.high);
    fail(worded("option {} is {}; give {}", quote(info.name), info.value,
                info.is_flag ? "true or false" : range));
  }
  return c.program.options.emplace_back(std::move(info)).value;
}

inline void declare_option(Context& c, const Syntax& option, const Options& given) {
  const Node* value = one_value(c, option[0]);
  const bool is_flag = value->type == truth_type;
  if (!is_flag) as(c.nodes, number_type, value);
  OptionInfo info{option.word,           0,      c.calculator.value(value), is_flag ? 0 : -INT_MAX,
                  is_flag ? 1 : INT_MAX, is_flag};
  if (option[1]) {
    as(c.nodes, number_type, value);
    std::tie(info.low, info.high) = bounds(c, option[1]);
  }
  if (info.default_value < info.low || info.default_value > info.high)
    c.source.refuse(option[0].place, "this default is outside the option's range");
  define(c, option.word, option.place,
         {.node = c.nodes.constant(value->type, choose_option(c, std::move(info), given),
                                   option.place)});
}

inline void declare_players(Context& c, const Syntax& players, const Options& given) {
  const auto [low, high] = bounds(c, players[0]);
  if (low < 1 || high < low) c.source.refuse(players[0].place, "a game needs at least one player");
  if (high > limits::players) c.source.too_many(players[0].place, "players", limits::players);
  c.program.players = choose_option(c, {"players", 0, low, low, high, false}, given);
  c.program.any_may_move = !players.word.empty();
  define_builtin(c, "players", c.nodes.run_of(number_type, 1, c.program.players, players.place));
}

inline void check_option_names(Context& c, const Options& options) {
  Array<std::string> known;
  std::string listed;
  for (const OptionInfo& option : c.program.options) {
    known.push_back(option.name);
    listed += (listed.empty() ? "; it has " : ", ") + option.name;
  }
  for (const auto& [name, value] : options) {
    if (known.find(name) >= 0) continue;
    const std::string guess = did_you_mean(name, known);
    fail(ErrorKind::unknown_name, worded("{} has no option {}{}", quote(c.program.name),
                                         quote(name), guess.empty() ? listed : guess));
  }
}

}  // namespace tercet::rules::detail::checking
