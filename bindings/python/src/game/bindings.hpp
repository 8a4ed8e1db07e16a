#pragma once

#include "common/module.hpp"

namespace tercet::python {

void bind_mega_card(py::module_& module);
void bind_game(py::module_& module);
void bind_endgame(py::module_& module);

/// An instance of the class of that name in tercet._game_values.
template <class... Fields>
py::object game_value(const char* name, const Fields&... fields) {
  return py::module_::import("tercet._game_values").attr(name)(fields...);
}

}  // namespace tercet::python
