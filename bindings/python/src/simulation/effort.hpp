// The planner's effort, as an argument.
#pragma once

#include <pybind11/pybind11.h>

#include "support/arguments.hpp"
#include "tercet/simulation/policy.hpp"

namespace tercet::python {

inline int to_effort(py::handle effort) {
  return effort.is_none() ? default_planner_effort
                          : static_cast<int>(to_unsigned(effort, "effort", 1, max_planner_effort));
}

}  // namespace tercet::python
