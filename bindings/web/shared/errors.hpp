// C++ errors as JavaScript errors, for both WebAssembly modules.
#pragma once

#include <emscripten/val.h>

#include <exception>
#include <string>

namespace tercet::web {

/// The value of `call()`, or an Error with its exception's message; `orThrow` in errors.ts throws
/// that. An exception that left the module would lose its message and leak the stack. `Result` is
/// an EMSCRIPTEN_DECLARE_VAL_TYPE registered as "T | Error".
template <class Result, class Call>
Result value_or_error(const Call& call) {
  try {
    return Result(emscripten::val(call()));
  } catch (const std::exception& error) {
    return Result(emscripten::val::global("Error").new_(std::string(error.what())));
  }
}

}  // namespace tercet::web
