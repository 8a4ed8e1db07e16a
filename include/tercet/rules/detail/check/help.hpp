// Writes out the text that tells how to play, for the options in force.
#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include "tercet/rules/detail/check/context.hpp"
#include "tercet/rules/detail/check/expressions.hpp"

namespace tercet::rules::detail::checking {

inline std::string spelled(Context& c, const Node* value) {
  if (value->type.shape == Shape::one)
    return c.program.spell(value->type.kind, c.calculator.value(value));
  std::string listed;
  for (const int item : c.calculator.items(value)) {
    if (listed.size() > as_size(limits::help_bytes)) break;  // The caller refuses so much.
    listed.append(listed.empty() ? "" : ", ").append(c.program.spell(value->type.kind, item));
  }
  return listed;
}

inline void write_help(Context& c, const Syntax& file) {
  std::size_t room = limits::help_bytes;
  for (const Syntax& help : file.parts) {
    if (help.form != Form::help) continue;
    std::string paragraph;
    for (const Syntax& line : help[1].parts) {
      if (!paragraph.empty()) paragraph += ' ';
      for (const Node* part : text(c, line)->operands) {
        paragraph += spelled(c, part);
        if (paragraph.size() > room)
          c.source.too_many(line.place, "bytes of help", limits::help_bytes);
      }
    }
    room -= paragraph.size();
    if (!help[0] || c.calculator.value(condition(c, help[0])) != 0)
      c.program.help.push_back(std::move(paragraph));
  }
}

}  // namespace tercet::rules::detail::checking
