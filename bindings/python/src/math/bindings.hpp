#pragma once

#include "common/module.hpp"

namespace tercet::python {

void bind_counting(py::module_& module);
void bind_caps(py::module_& module);

/// The result of `call()`, computed with the GIL released.
template <class Call>
auto without_gil(Call call) {
  const py::gil_scoped_release released;
  return call();
}

}  // namespace tercet::python
