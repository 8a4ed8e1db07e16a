#include "common/module.hpp"

#include <exception>

#include "rules/bindings.hpp"
#include "tercet/rules/errors.hpp"
#include "tercet/rules/limits.hpp"

namespace tercet::python {
namespace {

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature
void translate_rule_errors(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const rules::RuleFault& fault) {
    raise_as("RuleFault", fault, fault.line(), fault.column(), fault.length(),
             from_text(fault.cause()), from_text(fault.rule()));
  } catch (const rules::RuleError& error) {
    raise_as("RuleError", error, error.line(), error.column(), error.length(),
             from_text(error.cause()));
  }
}

}  // namespace
}  // namespace tercet::python

PYBIND11_MODULE(_rules, module) {
  tercet::python::translate_errors();
  pybind11::register_local_exception_translator(&tercet::python::translate_rule_errors);
  tercet::python::bind_rules(module);
  tercet::python::bind_match(module);
  tercet::python::bind_position(module);
  tercet::python::bind_analysis(module);
  module.attr("SPECTATOR") = tercet::rules::spectator;
  module.attr("ALL_SEEING") = tercet::rules::all_seeing;
  module.attr("MAX_SOURCE_BYTES") = tercet::rules::limits::source_bytes;
  module.attr("MAX_SAVE_BYTES") = tercet::rules::limits::save_bytes;
}
