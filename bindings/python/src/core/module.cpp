#include "common/module.hpp"

#include "core/bindings.hpp"
#include "tercet/support/fresh_seed.hpp"
#include "tercet/version.hpp"

PYBIND11_MODULE(_core, module) {
  tercet::python::translate_errors();
  tercet::python::bind_card(module);
  tercet::python::bind_search(module);
  module.def("fresh_seed", &tercet::fresh_seed, "A new seed from the operating system.");
  module.attr("__version__") = tercet::version;
}
