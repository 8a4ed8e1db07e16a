// The one error hierarchy. Every message names the cause and the place, and so do kind() and
// place(), for programs: a message's words may change.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "tercet/support/detail/tuning.hpp"

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define TERCET_DETAIL_EXCEPTIONS
#endif

namespace tercet {

/// See docs/commands.md. Later releases may add kinds.
enum class ErrorKind : std::uint8_t {
  bad_input,
  bad_card,
  repeated_card,
  bad_size,
  unknown_name,
  too_large,
  syntax,
  ambiguous,
  wrong_file,
  damaged,
  newer_version,
  illegal_move,
  rule_fault,
  impossible,
  not_found,
  in_use,
  stopped,
};

constexpr std::string_view name_of(ErrorKind kind) noexcept {
  constexpr const char* names[]{
      "bad-input",  "bad-card",   "repeated-card", "bad-size", "unknown-name",  "too-large",
      "syntax",     "ambiguous",  "wrong-file",    "damaged",  "newer-version", "illegal-move",
      "rule-fault", "impossible", "not-found",     "in-use",   "stopped"};
  return kind <= ErrorKind::stopped ? names[static_cast<std::size_t>(kind)] : "unknown";
}

/// Where in its input an error lies, as far as that is known.
struct ErrorPlace {
  /// In text, counted from 1; 0 where unknown.
  std::size_t line = 0;
  std::size_t column = 0;
  /// The row of a batch (a board, a deck or a game) and the card in it, counted from 0.
  std::optional<std::uint64_t> board = std::nullopt;
  std::optional<std::size_t> position = std::nullopt;
};

/// Bad input of any kind, and the base of every error that tercet throws.
class Error : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
  Error(ErrorKind kind, const std::string& message, const ErrorPlace& place = {})
      : std::invalid_argument(message), place_(place), kind_(kind) {}

  [[nodiscard]] ErrorKind kind() const noexcept { return kind_; }
  [[nodiscard]] const ErrorPlace& place() const noexcept { return place_; }

 private:
  ErrorPlace place_;
  ErrorKind kind_ = ErrorKind::bad_input;
};

/// Text that cannot be read. The message already names the place.
class ParseError : public Error {
 public:
  ParseError(const std::string& message, std::size_t line, std::size_t column = 0)
      : Error(ErrorKind::syntax, message, {.line = line, .column = column}) {}
  ParseError(ErrorKind kind, const std::string& message, const ErrorPlace& place = {})
      : Error(kind, message, place) {}

  /// Counted from 1; 0 where unknown.
  [[nodiscard]] std::size_t line() const noexcept { return place().line; }
  [[nodiscard]] std::size_t column() const noexcept { return place().column; }
};

/// A move that the rules refuse.
class MoveError : public Error {
 public:
  using Error::Error;
  explicit MoveError(const std::string& message) : Error(ErrorKind::illegal_move, message) {}
  explicit MoveError(const char* message) : MoveError(std::string(message)) {}
};

/// Stored data that is damaged, or that a newer release wrote.
class FormatError : public Error {
 public:
  using Error::Error;
  explicit FormatError(const std::string& message) : Error(ErrorKind::damaged, message) {}
  explicit FormatError(const char* message) : FormatError(std::string(message)) {}
};

/// The progress callback asked for a stop, and the call has no partial answer to give.
class Stopped : public Error {
 public:
  Stopped() : Error(ErrorKind::stopped, "stopped on request") {}
};

namespace detail {

/// Throws; under -fno-exceptions, prints the message and aborts. In a constant expression it is a
/// compile error.
template <class Class = Error, class... Details>
[[noreturn]] TERCET_DETAIL_COLD void fail(const std::string& message,
                                          [[maybe_unused]] Details... details) {
#if defined(TERCET_DETAIL_EXCEPTIONS)
  throw Class(message, details...);
#else
  std::fprintf(stderr, "tercet: %s\n", message.c_str());
  std::abort();
#endif
}

/// The same with a kind of its own, in place of the class's usual one.
template <class Class = Error>
[[noreturn]] TERCET_DETAIL_COLD void fail([[maybe_unused]] ErrorKind kind,
                                          const std::string& message,
                                          [[maybe_unused]] const ErrorPlace& place = {}) {
#if defined(TERCET_DETAIL_EXCEPTIONS)
  throw Class(kind, message, place);
#else
  fail(message);
#endif
}

[[noreturn]] TERCET_DETAIL_COLD inline void fail_stopped() {
#if defined(TERCET_DETAIL_EXCEPTIONS)
  throw Stopped();
#else
  fail(Stopped().what());
#endif
}

/// Calls `attempt`, and returns what it threw, if anything. Unlike `try`, it compiles under
/// -fno-exceptions.
template <class Attempt>
std::exception_ptr error_from(const Attempt& attempt) {
#if defined(TERCET_DETAIL_EXCEPTIONS)
  try {
    attempt();
  } catch (...) {
    return std::current_exception();
  }
#else
  attempt();
#endif
  return nullptr;
}

}  // namespace detail
}  // namespace tercet
