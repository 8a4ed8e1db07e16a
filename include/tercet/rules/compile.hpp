// From a rule file's text to a game that can be played.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/rules/detail/check/arrangement.hpp"
#include "tercet/rules/detail/check/file.hpp"
#include "tercet/rules/detail/check/optimizer.hpp"
#include "tercet/rules/detail/check/options.hpp"
#include "tercet/rules/detail/program.hpp"
#include "tercet/rules/detail/solve/symmetry.hpp"
#include "tercet/rules/detail/syntax/file.hpp"
#include "tercet/rules/detail/syntax/tree.hpp"
#include "tercet/rules/detail/words.hpp"
#include "tercet/rules/rules.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::rules {

namespace detail {

inline void read_source(Source& source, std::string_view bytes) {
  if (bytes.size() > limits::source_bytes)
    source.refuse({}, worded("a rule file is at most {} bytes long", limits::source_bytes),
                  ErrorKind::too_large);
  try {
    source.text = utf8_text(bytes);
  } catch (const ParseError& error) {
    source.text.assign(std::max<std::size_t>(error.line(), 1) - 1, '\n');  // To point at the line.
    source.refuse({source.text.size(), 0}, error.what(), error.kind());
  }
  for (const auto& [heading, what] :
       {std::pair{save_heading, "a saved match"}, {layout_heading, "a layout"}}) {
    if (source.text.starts_with(heading))
      source.refuse({0, heading.size()}, worded("this is {}, not a rule file", what),
                    ErrorKind::wrong_file);
  }
}

inline void check_game(Program& program, const Syntax& declarations, const Options& options) {
  checking::check_file(program, declarations, options);
  checking::note_arrangement(program);
  program.symmetry = SymmetryFinder(program).find();
}

/// Checks a file. Its rules will run just as written, which is the slow path that tests compare.
inline std::shared_ptr<Program> check(std::string_view source, const Options& options,
                                      std::string file) {
  auto program = std::make_shared<Program>();
  program->source.file = std::move(file);
  read_source(program->source, source);
  Forest forest;
  const parsing::File parsed = parsing::parse_file(program->source, forest);
  program->fingerprint = parsed.fingerprint;
  program->hints_checked = parsed.hints_checked;
  check_game(*program, parsed.declarations, options);
  if (parsed.easier) {
    program->easier = std::make_unique<Program>();
    program->easier->source = program->source;
    check_game(*program->easier, parsed.easier, options);
  }
  return program;
}

}  // namespace detail

/// Takes a file's text or bytes. Throws RuleError for a faulty file, whose name in messages is
/// `file`; Error for a bad option.
inline Rules compile(std::string_view source, const Options& options = {},
                     std::string file = "<rules>") {
  auto program = detail::check(source, options, std::move(file));
  detail::Optimizer(*program).run();
  if (program->easier) detail::Optimizer(*program->easier).run();
  return detail::RulesAccess::make(std::move(program));
}

/// Reads "draw=3", "wrap=true" or "level=hard". True is also "on" or "yes", and false "off" or
/// "no".
inline std::pair<std::string, OptionValue> parse_option(std::string_view text) {
  const std::size_t sign = text.find('=');
  const auto names = detail::split_words(text.substr(0, sign));
  const auto values =
      detail::split_words(sign == std::string_view::npos ? "" : text.substr(sign + 1));
  if (names.size() != 1 || values.size() != 1)
    detail::fail(ErrorKind::syntax, "write an option as NAME=VALUE, not " + detail::quote(text));
  if (const auto number = detail::checking::option_number(values[0])) return {names[0], *number};
  return {names[0], values[0]};
}

}  // namespace tercet::rules
