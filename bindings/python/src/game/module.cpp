#include "common/module.hpp"

#include "game/bindings.hpp"
#include "tercet/game/built_in_variants.hpp"

PYBIND11_MODULE(_game, module) {
  namespace py = pybind11;
  tercet::python::translate_errors();
  tercet::python::bind_mega_card(module);
  tercet::python::bind_game(module);
  tercet::python::bind_endgame(module);
  py::list names;
  for (const tercet::Variant variant : tercet::variants) names.append(variant.name());
  module.attr("VARIANTS") = py::tuple(names);
}
