// Python arguments to C++ values, with errors that name the argument.
#pragma once

#include <pybind11/pybind11.h>

#include <cstdint>
#include <limits>
#include <string>

#include "common/module.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/execution.hpp"
#include "tercet/support/fresh_seed.hpp"

namespace tercet::python {

inline std::string type_name(py::handle value) { return Py_TYPE(value.ptr())->tp_name; }

/// An int or a NumPy integer, but not a bool, nor an array, though that has __index__ too.
inline bool is_integer(py::handle value) {
  if (PyLong_Check(value.ptr())) return !PyBool_Check(value.ptr());
  return PyIndex_Check(value.ptr()) != 0 && !py::bool_(py::getattr(value, "ndim", py::none()));
}

/// TypeError for what is not an integer; tercet.Error for one out of range.
inline std::uint64_t to_unsigned(py::handle value, const char* name, std::uint64_t least = 0,
                                 std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) {
  if (!is_integer(value))
    throw py::type_error(std::string(name) + " must be an integer, not " + type_name(value));
  const auto number = py::reinterpret_steal<py::int_>(PyNumber_Index(value.ptr()));
  if (!number) throw py::error_already_set();
  if (number < py::int_(least) || number > py::int_(most)) {
    detail::fail(std::string(name) + " is " + std::string(py::str(number)) + ", but must be from " +
                 std::to_string(least) + " to " + std::to_string(most));
  }
  return number.cast<std::uint64_t>();
}

inline std::string to_utf8(py::handle text, const char* name) {
  if (!py::isinstance<py::str>(text))
    throw py::type_error(std::string(name) + " must be a str, not " + type_name(text));
  Py_ssize_t size = 0;
  if (const char* bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size))
    return {bytes, static_cast<std::size_t>(size)};
  PyErr_Clear();  // A lone surrogate.
  return text.attr("encode")("utf-8", "replace").cast<std::string>();
}

/// None takes a fresh seed.
inline std::uint64_t to_seed(py::handle seed) {
  return seed.is_none() ? fresh_seed() : to_unsigned(seed, "seed");
}

/// For a call that runs with the GIL released. Ctrl-C then leaves it as py::error_already_set.
/// `progress` is None or a `progress(done, total)` that returns False to stop; it is borrowed, so
/// it must outlive the call.
inline Execution to_execution(py::handle threads, py::handle backend = Py_None,
                              py::handle progress = Py_None) {
  Execution execution;
  if (!threads.is_none())
    execution.threads = static_cast<int>(to_unsigned(threads, "threads", 1, max_threads));
  if (!backend.is_none()) {
    if (!py::isinstance<py::str>(backend))
      throw py::type_error("backend must be a str, not " + type_name(backend));
    execution.backend = backend_named(backend.cast<std::string>());
  }
  if (!progress.is_none() && PyCallable_Check(progress.ptr()) == 0)
    throw py::type_error("progress must be callable, not " + type_name(progress));
  execution.progress = [progress](Progress now) {
    const py::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    return progress.is_none() || progress(now.done, now.total).ptr() != Py_False;
  };
  return execution;
}

}  // namespace tercet::python
