// The one error hierarchy. Every message names the cause and the place.
#pragma once

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

namespace tercet {

/// Bad input of any kind, and the base of every error that tercet throws.
class Error : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// Text that cannot be read. The message already names the place.
class ParseError : public Error {
 public:
  ParseError(const std::string& message, std::size_t line, std::size_t column = 0)
      : Error(message), line_(line), column_(column) {}

  /// Counted from 1; 0 where unknown.
  [[nodiscard]] std::size_t line() const noexcept { return line_; }
  [[nodiscard]] std::size_t column() const noexcept { return column_; }

 private:
  std::size_t line_;
  std::size_t column_;
};

/// A move that the rules refuse.
class MoveError : public Error {
 public:
  using Error::Error;
};

/// Stored data that is damaged, or that a newer release wrote.
class FormatError : public Error {
 public:
  using Error::Error;
};

/// The progress callback asked for a stop, and the call has no partial answer to give.
class Stopped : public Error {
 public:
  Stopped() : Error("stopped on request") {}
};

namespace detail {

/// Throws; under -fno-exceptions, prints the message and aborts. In a constant expression it is a
/// compile error.
template <class Kind = Error, class... Place>
[[noreturn]] void fail(const std::string& message, [[maybe_unused]] Place... place) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  throw Kind(message, place...);
#else
  std::fprintf(stderr, "tercet: %s\n", message.c_str());
  std::abort();
#endif
}

}  // namespace detail
}  // namespace tercet
