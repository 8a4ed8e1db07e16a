// Errors, pickling, seeds and the version.
#include <pybind11/pybind11.h>

#include <algorithm>
#include <cstddef>
#include <exception>
#include <initializer_list>

#include "areas.hpp"
#include "support/arguments.hpp"
#include "support/classes.hpp"
#include "support/errors.hpp"
#include "tercet/support/error.hpp"
#include "tercet/version.hpp"

namespace tercet::python {
namespace {

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature
void translate_errors(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const ParseError& error) {
    raise_as("ParseError", error);
  } catch (const MoveError& error) {
    raise_as("MoveError", error);
  } catch (const FormatError& error) {
    raise_as("FormatError", error);
  } catch (const Stopped& error) {
    raise_as("Stopped", error);
  } catch (const Error& error) {
    raise_as("Error", error);
  }
}

py::object reduce(py::handle self, int protocol) {
  const py::handle object = reinterpret_cast<PyObject*>(&PyBaseObject_Type);
  return object.attr("__reduce_ex__")(self, std::max(protocol, 2));
}

}  // namespace

void raise_as(const char* name, const Error& error, const py::dict& more) {
  const py::object raised = support_value(name, from_text(error.what()));
  const ErrorPlace& place = error.place();
  raised.attr("kind") = name_of(error.kind());
  raised.attr("line") = place.line;
  raised.attr("column") = place.column;
  if (place.board) raised.attr("board") = *place.board;
  if (place.position) raised.attr("position") = *place.position;
  for (const auto& [attribute, value] : more) raised.attr(attribute) = value;
  py::set_error(py::type::handle_of(raised), raised);
}

void publish(py::handle type, const char* home) {
  type.attr("__module__") = home;
  type.attr("__reduce_ex__") =
      py::cpp_function(&reduce, py::name("__reduce_ex__"), py::is_method(type));
}

py::object filled(py::handle type, std::initializer_list<py::object> fields) {
  static const py::handle match_args = PyUnicode_InternFromString("__match_args__");
  const py::tuple names = type.attr(match_args);
  auto made = py::reinterpret_steal<py::object>(PyBaseObject_Type.tp_new(
      reinterpret_cast<PyTypeObject*>(type.ptr()), py::tuple().ptr(), nullptr));
  if (!made) throw py::error_already_set();
  std::size_t at = 0;
  for (const py::object& field : fields) {
    if (PyObject_GenericSetAttr(made.ptr(), names[at++].ptr(), field.ptr()) != 0)
      throw py::error_already_set();
  }
  return made;
}

void bind_support(py::module_& module) {
  support_value.bind(module);
  py::register_local_exception_translator(&translate_errors);  // Later ones are tried first.
  module.def(
      "fresh_seed", [] { return to_seed(py::none()); }, "A new seed from the operating system.");
  module.def("asks_to_stop", &asks_to_stop);
  module.attr("VERSION") = version;
}

}  // namespace tercet::python
