// The submodule: its errors, its parts and its constants.
#include <pybind11/pybind11.h>

#include <exception>

#include "areas.hpp"
#include "rules/bindings.hpp"
#include "support/errors.hpp"
#include "tercet/rules/errors.hpp"
#include "tercet/rules/limits.hpp"

namespace tercet::python {
namespace {

py::dict details_of(const rules::RuleError& error) {
  py::dict details;
  details["length"] = error.length();
  details["cause"] = from_text(error.cause());
  return details;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature
void translate_rule_errors(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const rules::RuleFault& fault) {
    const py::dict more = details_of(fault);
    more["rule"] = from_text(fault.rule());
    raise_as("RuleFault", fault, more);
  } catch (const rules::RuleError& error) {
    raise_as("RuleError", error, details_of(error));
  }
}

}  // namespace

void bind_rules_area(py::module_& module) {
  rules_value.bind(module);
  py::register_local_exception_translator(&translate_rule_errors);
  bind_rules(module);
  bind_match(module);
  bind_position(module);
  bind_analysis(module);
  bind_bots(module);
  module.attr("SPECTATOR") = rules::spectator;
  module.attr("ALL_SEEING") = rules::all_seeing;
  module.attr("MAX_SOURCE_BYTES") = rules::limits::source_bytes;
  module.attr("MAX_SAVE_BYTES") = rules::limits::save_bytes;
}

}  // namespace tercet::python
