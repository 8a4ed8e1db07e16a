// Python arguments to C++ values, with errors that name the argument.
#pragma once

#include <pybind11/pybind11.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "tercet/support/error.hpp"
#include "tercet/support/execution.hpp"

namespace tercet::python {

namespace py = pybind11;

std::string type_name(py::handle value);

/// An int or a NumPy integer, but not a bool, nor an array, though that has __index__ too.
bool is_integer(py::handle value);

/// TypeError for what is not an integer; tercet.Error for one out of range.
std::uint64_t to_unsigned(py::handle value, const char* name, std::uint64_t least = 0,
                          std::uint64_t most = UINT64_MAX, ErrorKind kind = ErrorKind::bad_input);

inline std::size_t to_size(py::handle value, const char* name) {
  return static_cast<std::size_t>(to_unsigned(value, name, 0, SIZE_MAX));
}

/// None takes a fresh seed.
std::uint64_t to_seed(py::handle seed);

inline bool is_text(py::handle value) {
  return PyUnicode_Check(value.ptr()) || PyBytes_Check(value.ptr());
}

/// Empty unless it is a str of ASCII.
inline std::string_view ascii_in(py::handle text) noexcept {
  if (!PyUnicode_Check(text.ptr()) || !PyUnicode_IS_ASCII(text.ptr())) return {};
  return {static_cast<const char*>(PyUnicode_DATA(text.ptr())),
          static_cast<std::size_t>(PyUnicode_GET_LENGTH(text.ptr()))};
}

/// The one way in for text: a str as UTF-8, or bytes as they are, for the headers to decode.
std::string to_text(py::handle text, const char* name);

/// The same for a name or a setting, which is never bytes.
std::string to_name(py::handle text, const char* name);

/// A comment or a file's name may hold bytes that are not UTF-8.
py::object from_text(std::string_view text);

/// For a call that runs with the GIL released. Ctrl-C then leaves it as py::error_already_set.
/// `progress` is None or a `progress(done, total)` that returns False to stop; it is borrowed, so
/// it must outlive the call.
Execution to_execution(py::handle threads, py::handle backend = Py_None,
                       py::handle progress = Py_None);

/// Whether a progress callback returned False, Python's or an array library's.
bool asks_to_stop(py::handle answer);

}  // namespace tercet::python
