// A whole position as text, for pickles: one value a line. Words are spelled, since their numbers
// follow the order in which the checker meets them.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "tercet/rules/detail/run/card_moves.hpp"
#include "tercet/rules/detail/run/machine.hpp"

namespace tercet::rules::detail {

inline constexpr std::string_view snapshot_heading = "tercet-position 1";

/// For each variable of a state: whether it holds a word.
inline Array<int> holds_words(const Program& program) {
  Array<int> words(program.first_values.size());
  words[phase_at] = words[outer_phase_at] = 1;
  for (const Family& family : program.families)
    if (family.type == word_type) std::fill_n(words.begin() + family.first, family.size(), 1);
  for (const Field& field : program.fields)
    if (field.type == word_type && field.address != 0)
      std::fill_n(words.begin() + field.address, program.card_names.size(), 1);
  return words;
}

/// The seed and game number, the variables, then for each zone its size and its cards.
inline std::string snapshot(const Machine& m) {
  std::string text = std::string(snapshot_heading) + '\n';
  const auto line = [&](auto number) { text.append(std::to_string(number)) += '\n'; };
  line(m.chance.seed);
  line(m.chance.game);
  const int* value = m.values;
  for (const int is_word : holds_words(m.program))
    text.append(m.program.spell(is_word != 0 ? Kind::word : Kind::number, *value++)) += '\n';
  for (int zone = 0; zone < m.program.zones.count(); ++zone) {
    line(m.size[zone]);
    for (const int card : m.cards_in(zone)) {
      line(card);
      line(m.face_up[card]);
      if ((m.zone_flags[zone] & Program::gridded) != 0) line(m.cell[card]);
    }
  }
  return text;
}

/// Into a new machine. Like any pickle, the text is trusted to come from snapshot().
inline void restore(Machine& m, std::string_view text) {
  TextCursor cursor{text};
  if (cursor.take_line().text != snapshot_heading)
    fail<FormatError>(ErrorKind::newer_version, "this position was stored by a newer release");
  const auto next = [&]<class Integer>(Integer& number) {
    const auto read = parse_integer<Integer>(cursor.take_line().text);
    if (!read) fail<FormatError>("this stored position is damaged");
    number = *read;
  };
  next(m.chance.seed);
  next(m.chance.game);
  int* value = m.values;
  for (const int is_word : holds_words(m.program)) {
    if (is_word == 0) next(*value);
    if (is_word != 0) *value = std::max(m.program.find_word(cursor.take_line().text), 0);
    ++value;
  }
  for (int zone = 0, size = 0, card = 0; zone < m.program.zones.count(); ++zone) {
    for (next(size); size > 0; --size) {
      next(card);
      link(m, card, zone);
      next(m.face_up[card]);
      if ((m.zone_flags[zone] & Program::gridded) != 0) next(m.cell[card]);
    }
  }
}

}  // namespace tercet::rules::detail
