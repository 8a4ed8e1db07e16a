// From a rule file's text to a game that can be played.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tercet/rules/detail/checker.hpp"
#include "tercet/rules/detail/optimizer.hpp"
#include "tercet/rules/detail/parser.hpp"
#include "tercet/rules/detail/symmetry.hpp"
#include "tercet/rules/info.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/numbers.hpp"

namespace tercet::rules {

/// A compiled game with its options fixed. Cheap to copy, and safe to share between threads.
class Rules {
 public:
  explicit Rules(std::shared_ptr<const detail::Program> program) : program_(std::move(program)) {}

  [[nodiscard]] const std::string& name() const noexcept { return program_->name; }
  [[nodiscard]] const std::string& source() const noexcept { return program_->source.text; }
  [[nodiscard]] const std::string& file() const noexcept { return program_->source.file; }
  /// Changes with the rules' words, but not with comments, spacing, options or solver hints.
  [[nodiscard]] std::uint64_t fingerprint() const noexcept { return program_->fingerprint; }

  [[nodiscard]] int players() const noexcept { return program_->players; }
  /// True if there are no turns to wait for.
  [[nodiscard]] bool any_may_move() const noexcept { return program_->any_may_move; }

  [[nodiscard]] const std::vector<OptionInfo>& options() const noexcept {
    return program_->options;
  }
  [[nodiscard]] const std::vector<CardInfo>& cards() const noexcept { return program_->card_infos; }
  [[nodiscard]] const std::vector<ZoneInfo>& zones() const noexcept { return program_->zones; }
  /// In the file's order.
  [[nodiscard]] const std::vector<RuleInfo>& rules() const noexcept { return program_->rules; }

  /// Not for users: the engine's own form.
  [[nodiscard]] const detail::Program& _program() const noexcept { return *program_; }

 private:
  std::shared_ptr<const detail::Program> program_;
};

namespace detail {

inline ValueKind public_kind(Kind kind) noexcept {
  switch (kind) {
    case Kind::card:
      return ValueKind::card;
    case Kind::zone:
      return ValueKind::zone;
    case Kind::number:
      return ValueKind::number;
    default:
      return ValueKind::word;
  }
}

/// Checks a file. Its rules will run just as written, which is the slow path that tests compare.
inline std::shared_ptr<Program> check(std::string_view source, const Options& options,
                                      std::string file) {
  auto program = std::make_shared<Program>();
  program->source.file = std::move(file);
  if (source.size() > limits::source_bytes)
    program->source.refuse(
        {}, "a rule file is at most " + std::to_string(limits::source_bytes) + " bytes long");
  program->source.text = with_plain_lines(source);
  Parser parser(program->source);
  const Syntax syntax = parser.file();
  program->fingerprint = parser.fingerprint();
  Checker(*program).check(syntax, options);
  for (const MoveRule& move : program->moves) {
    for (const Parameter& parameter : move.parameters) {
      const Node& from = *parameter.source;
      const bool many = from.op == Op::subsets;
      const bool fixed = many && from.b->op == Op::constant && from.c->op == Op::constant &&
                         from.b->value == from.c->value;
      const int count = fixed ? from.b->value : 0;
      program->rules[move.rule].parameters.push_back(
          {parameter.name, public_kind(from.type.kind), many, many ? count : 1});
    }
  }
  program->symmetry = SymmetryFinder(*program).find();
  return program;
}

}  // namespace detail

/// Throws RuleError for a faulty file, whose name in messages is `file`; Error for a bad option.
inline Rules compile(std::string_view source, const Options& options = {},
                     std::string file = "<rules>") {
  auto program = detail::check(source, options, std::move(file));
  detail::Optimizer(*program).run();
  return Rules(std::move(program));
}

/// Reads "draw=3" or "wrap=true". True is also "on" or "yes", and false "off" or "no".
inline std::pair<std::string, int> parse_option(std::string_view setting) {
  const std::size_t sign = setting.find('=');
  const auto names = detail::split_words(setting.substr(0, sign));
  const auto values =
      detail::split_words(sign == std::string_view::npos ? "" : setting.substr(sign + 1));
  if (names.size() != 1 || values.size() != 1)
    detail::fail("write an option as NAME=VALUE, not " + detail::quote(setting));
  const std::string& value = values[0];
  if (detail::is_among(value, {"true", "True", "on", "yes"})) return {names[0], 1};
  if (detail::is_among(value, {"false", "False", "off", "no"})) return {names[0], 0};
  if (const auto number = detail::parse_integer<int>(value)) return {names[0], *number};
  detail::fail("option " + detail::quote(names[0]) + " is " + detail::quote(value) +
               "; give a whole number, true or false");
}

}  // namespace tercet::rules
