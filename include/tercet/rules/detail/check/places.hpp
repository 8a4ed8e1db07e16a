// Checks where zones lie on the table, in hundredths of a card, and finds which cover which.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

#include "tercet/rules/detail/check/context.hpp"
#include "tercet/rules/detail/check/expressions.hpp"
#include "tercet/rules/detail/words.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::rules::detail::checking {

inline constexpr int whole_card = 100;
inline constexpr int last_place = 999;

inline bool has_decimal(const Syntax& syntax) {
  bool found = false;
  each_syntax(syntax, [&](const Syntax& part) { found = found || part.form == Form::decimal; });
  return found;
}

inline std::int64_t decimal(Context& c, const Syntax& syntax) {
  const auto fraction = parse_integer<int>(syntax.word);
  if (!fraction || syntax.word.size() > 2)
    c.source.refuse(syntax.place, "a place has at most two digits after the point");
  return (std::int64_t{c.calculator.value(number(c, syntax[0]))} * whole_card) +
         (syntax.word.size() == 1 ? *fraction * 10 : *fraction);
}

inline std::int64_t hundredths(Context& c, const Syntax& syntax);

inline std::int64_t arithmetic(Context& c, const Syntax& syntax) {
  const auto operand = [&](const Syntax& part) {
    const std::int64_t value = hundredths(c, part);
    if (std::abs(value) > 1'000'000'000) c.source.refuse(part.place, "this is far off the table");
    return value;
  };
  const std::int64_t left = operand(syntax[0]);
  const std::int64_t right = operand(syntax[1]);
  if (syntax.word == "+") return left + right;
  if (syntax.word == "-") return left - right;
  if (syntax.word == "*") return left * right / whole_card;
  if (right == 0) c.source.refuse(syntax.place, "division by zero");
  return left * whole_card / right;
}

/// A part with no decimal in it is a whole number, worked out as it is anywhere else.
inline std::int64_t hundredths(Context& c, const Syntax& syntax) {
  if (syntax.form == Form::decimal) return decimal(c, syntax);
  if (has_decimal(syntax)) {
    if (syntax.form == Form::tuple && syntax.parts.size() == 1) return hundredths(c, syntax[0]);
    if (syntax.form == Form::unary && syntax.word == "-") return -hundredths(c, syntax[0]);
    if (syntax.form == Form::conditional)
      return hundredths(c, syntax[c.calculator.value(condition(c, syntax[0])) != 0 ? 1 : 2]);
    if (syntax.form == Form::binary && is_among(syntax.word, {"+", "-", "*", "/"}))
      return arithmetic(c, syntax);
    c.source.refuse(syntax.place, "a fraction can only be used with + - * / and 'if'");
  }
  return std::int64_t{c.calculator.value(number(c, syntax))} * whole_card;
}

inline int coordinate(Context& c, const Syntax& syntax) {
  if (!has_decimal(syntax)) return constant_number(c, syntax, 0, last_place) * whole_card;
  const std::int64_t value = hundredths(c, syntax);
  if (value < 0 || value > last_place * whole_card)
    c.source.refuse(syntax.place, worded("this must be from 0 to {}", last_place));
  return static_cast<int>(value);
}

inline void place_zone(Context& c, const Syntax& pair, ZoneInfo& zone) {
  if (pair.form != Form::tuple || pair.parts.size() != 2)
    c.source.refuse(pair.place, "give a place as (column, row)");
  const int x = coordinate(c, pair[0]);
  const int y = coordinate(c, pair[1]);
  zone.place = {x / whole_card, y / whole_card};
  zone.offset = {x % whole_card / double{whole_card}, y % whole_card / double{whole_card}};
}

/// A zone covers those that it overlaps from lower down the table.
inline bool covers(const ZoneInfo& over, const ZoneInfo& under) {
  if (!over.place || !under.place) return false;
  constexpr double slack = 0.5 / whole_card;  // For the offsets' rounding.
  const double right = over.place->x + over.offset.x - under.place->x - under.offset.x;
  const double down = over.place->y + over.offset.y - under.place->y - under.offset.y;
  return right > slack - 1 && right < 1 - slack && down > slack && down < 1 - slack;
}

inline void find_covers(Array<ZoneInfo>& zones) {
  for (ZoneInfo& under : zones)
    for (int over = 0; over < zones.count(); ++over)
      if (covers(zones[over], under)) under.covered_by.push_back(over);
}

}  // namespace tercet::rules::detail::checking
