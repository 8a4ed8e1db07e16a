// The parts of tercet._notation.
#pragma once

#include <pybind11/pybind11.h>

#include "common/arguments.hpp"
#include "common/module.hpp"

namespace tercet::python {

void bind_text(py::module_& module);
void bind_drawing(py::module_& module);
void bind_puzzles(py::module_& module);

}  // namespace tercet::python
