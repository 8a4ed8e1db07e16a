// The parts of tercet._notation, and the conversions that they share.
#pragma once

#include <pybind11/pybind11.h>

#include <string>

#include "common/arguments.hpp"
#include "common/module.hpp"

namespace tercet::python {

void bind_text(py::module_& module);
void bind_drawing(py::module_& module);
void bind_puzzles(py::module_& module);

inline std::string to_utf8(py::handle value, const char* name) {
  if (!py::isinstance<py::str>(value))
    throw py::type_error(std::string(name) + " must be a str, not " + type_name(value));
  return value.attr("encode")("utf-8", "replace").cast<std::string>();
}

}  // namespace tercet::python
