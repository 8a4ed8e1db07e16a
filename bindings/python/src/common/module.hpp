// What every extension module starts with.
#pragma once

#include <pybind11/pybind11.h>

#include <exception>
#include <string_view>

#include "tercet/support/error.hpp"

namespace tercet::python {

namespace py = pybind11;

/// Raises the class of that name in tercet._errors, made from the message and `details`.
template <class... Details>
void raise_as(const char* name, const std::exception& error, const Details&... details) {
  const py::object kind = py::module_::import("tercet._errors").attr(name);
  const py::object message = py::bytes(error.what()).attr("decode")("utf-8", "replace");
  py::set_error(kind, kind(message, details...));
}

/// Translators are local, because exception types are not shared between modules on every system.
/// One that a module registers later is tried first.
inline void translate_errors() {
  // NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      if (thrown) std::rethrow_exception(thrown);
    } catch (const ParseError& error) {
      raise_as("ParseError", error, error.line(), error.column());
    } catch (const MoveError& error) {
      raise_as("MoveError", error);
    } catch (const FormatError& error) {
      raise_as("FormatError", error);
    } catch (const Stopped& error) {
      raise_as("Stopped", error);
    } catch (const Error& error) {
      raise_as("Error", error);
    }
  });
}

}  // namespace tercet::python
