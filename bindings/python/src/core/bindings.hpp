#pragma once

#include "common/module.hpp"

namespace tercet::python {

void bind_card(py::module_& module);
void bind_search(py::module_& module);

}  // namespace tercet::python
