// The grammar of a line in the `solver` block.
#pragma once

#include <string_view>

#include "tercet/rules/detail/syntax/cursor.hpp"
#include "tercet/rules/detail/syntax/expressions.hpp"
#include "tercet/rules/detail/syntax/statements.hpp"

namespace tercet::rules::detail::parsing {

inline const Syntax& hint(Cursor& in) {
  const Place start = in.peek().place;
  const std::string_view kind =
      in.expect_one_of({"prefer", "safe", "skip", "free", "loose", "estimate", "let"});
  if (kind == "let") return in.make(Form::hint, kind, start, in.absent, let(in));
  if (kind == "estimate") return in.make(Form::hint, kind, start, in.absent, expression(in));
  const Syntax& subject = name(in, kind == "loose" ? "the name of a zone" : "the name of a move");
  if (kind == "free") return in.make(Form::hint, kind, start, subject, in.absent);
  in.expect(kind == "prefer" ? "by" : "when");
  return in.make(Form::hint, kind, start, subject, expression(in));
}

}  // namespace tercet::rules::detail::parsing
