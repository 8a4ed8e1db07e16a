#include "common/module.hpp"

#include "notation/bindings.hpp"

PYBIND11_MODULE(_notation, module) {
  tercet::python::translate_errors();
  tercet::python::bind_text(module);
  tercet::python::bind_drawing(module);
  tercet::python::bind_puzzles(module);
}
