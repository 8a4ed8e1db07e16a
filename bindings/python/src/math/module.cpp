#include "math/bindings.hpp"

PYBIND11_MODULE(_math, module) {
  tercet::python::translate_errors();
  tercet::python::bind_counting(module);
  tercet::python::bind_caps(module);
}
