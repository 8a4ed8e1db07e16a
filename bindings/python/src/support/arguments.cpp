#include "support/arguments.hpp"

#include "support/classes.hpp"

#include <pybind11/pybind11.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "support/gil.hpp"
#include "tercet/support/error.hpp"

namespace tercet::python {

std::string type_name(py::handle value) { return Py_TYPE(value.ptr())->tp_name; }

bool is_integer(py::handle value) {
  if (PyLong_Check(value.ptr())) return !PyBool_Check(value.ptr());
  return PyIndex_Check(value.ptr()) != 0 && !py::bool_(py::getattr(value, "ndim", py::none()));
}

std::uint64_t to_unsigned(py::handle value, const char* name, std::uint64_t least,
                          std::uint64_t most, ErrorKind kind) {
  if (!is_integer(value))
    throw py::type_error(std::string(name) + " must be an integer, not " + type_name(value));
  // A masked array with no axes would give the value under its mask.
  if (!PyLong_Check(value.ptr()) && py::bool_(py::getattr(value, "mask", py::none())))
    detail::fail(std::string(name) + " is masked, and there can be no missing values");
  const auto number = py::reinterpret_steal<py::int_>(PyNumber_Index(value.ptr()));
  if (!number) throw py::error_already_set();
  const std::uint64_t result = PyLong_AsUnsignedLongLong(number.ptr());
  const bool fits = result != UINT64_MAX || PyErr_Occurred() == nullptr;
  if (fits && result >= least && result <= most) return result;
  PyErr_Clear();
  detail::fail(kind, std::string(name) + " is " + std::string(py::str(number)) +
                         ", but must be from " + std::to_string(least) + " to " +
                         std::to_string(most));
}

std::uint64_t to_seed(py::handle seed) {
  if (!seed.is_none()) return to_unsigned(seed, "seed");
  // As fresh_seed(), whose std::random_device may wait tens of microseconds on the CPU's RDSEED.
  static py::handle os;
  if (!os) os = py::module_::import("os").release();
  std::uint64_t bits = 0;
  std::string_view(py::bytes(os.attr("urandom")(sizeof bits)))
      .copy(reinterpret_cast<char*>(&bits), sizeof bits);
  return bits >> 11;
}

std::string to_text(py::handle text, const char* name) {
  if (!is_text(text)) {
    throw py::type_error(std::string(name) + " must be a str or bytes, not " + type_name(text) +
                         (py::hasattr(text, "read_bytes") ? "; pass its .read_bytes()" : ""));
  }
  if (const std::string_view ascii = ascii_in(text); !ascii.empty()) return std::string(ascii);
  auto bytes = py::reinterpret_borrow<py::object>(text);
  if (PyBytes_Check(bytes.ptr())) bytes = support_value("decode", bytes);
  if (PyUnicode_Check(bytes.ptr()))  // A lone surrogate becomes "?".
    bytes = py::reinterpret_steal<py::object>(
        PyUnicode_AsEncodedString(bytes.ptr(), "utf-8", "replace"));
  if (!bytes) throw py::error_already_set();
  return py::bytes(bytes);
}

std::string to_name(py::handle text, const char* name) {
  if (!PyUnicode_Check(text.ptr()))
    throw py::type_error(std::string(name) + " must be a str, not " + type_name(text));
  return to_text(text, name);
}

py::object from_text(std::string_view text) {
  return py::bytes(text).attr("decode")("utf-8", "replace");
}

bool asks_to_stop(py::handle answer) {
  if (answer.ptr() == Py_False) return true;
  const py::object axes = py::getattr(answer, "ndim", py::none());
  return axes.equal(py::int_(0)) && py::hasattr(answer, "item") &&
         answer.attr("item")().ptr() == Py_False;
}

Execution to_execution(py::handle threads, py::handle backend, py::handle progress) {
  Execution execution;
  if (!threads.is_none())
    execution.threads = static_cast<int>(to_unsigned(threads, "threads", 1, max_threads));
  if (!backend.is_none()) execution.backend = backend_named(to_name(backend, "backend"));
  if (!progress.is_none() && PyCallable_Check(progress.ptr()) == 0)
    throw py::type_error("progress must be callable, not " + type_name(progress));
  execution.progress = [progress](Progress now) {
    const GilHeld held;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    return progress.is_none() ||
           !asks_to_stop(call_back(progress, py::make_tuple(now.done, now.total)));
  };
  return execution;
}

}  // namespace tercet::python
