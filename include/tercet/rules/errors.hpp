// What goes wrong with a rule file: when it is read, and when it runs.
#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include "tercet/support/error.hpp"

namespace tercet::rules {

/// A faulty rule file. what() is "file:line:column: cause", then the line with a caret under it.
/// Columns count characters.
class RuleError : public ParseError {
 public:
  RuleError(const std::string& message, std::string cause, std::size_t line, std::size_t column,
            std::size_t length, ErrorKind kind = ErrorKind::syntax)
      : ParseError(kind, message, {.line = line, .column = column}),
        cause_(std::move(cause)),
        length_(length) {}

  /// The message without its place, for an editor that marks the place itself.
  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }
  /// How many characters to mark.
  [[nodiscard]] std::size_t length() const noexcept { return length_; }

 private:
  std::string cause_;
  std::size_t length_;
};

/// A rule that failed as it ran, as by dividing by zero. The match is left as it was.
class RuleFault : public RuleError {
 public:
  RuleFault(const RuleError& error, std::string rule) : RuleError(error), rule_(std::move(rule)) {}

  [[nodiscard]] const std::string& rule() const noexcept { return rule_; }

 private:
  std::string rule_;
};

}  // namespace tercet::rules
