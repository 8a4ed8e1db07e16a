// Classes that cross the boundary: native ones that are public, and Python ones that are handed in.
#pragma once

#include <pybind11/pybind11.h>

#include <initializer_list>

namespace tercet::python {

namespace py = pybind11;

/// Names the module that users find a class in. Also makes every pickle protocol act as 2 does,
/// since pybind11 aborts under the older two.
void publish(py::handle type, const char* home);

/// A __format__ that gives str(self) a string's widths and fills.
inline py::object format_as_text(py::handle self, const py::str& specification) {
  return py::str(self).attr("__format__")(specification);
}

template <class Type>
py::class_<Type> public_class(py::module_& module, const char* home, const char* name,
                              const char* doc) {
  py::class_<Type> type(module, name, py::is_final(), doc);
  publish(type, home);
  return type;
}

/// For a class that pybind11 did not make, or that an area below this one did.
template <class Function>
void add_method(py::handle type, const char* name, Function function) {
  type.attr(name) = py::cpp_function(function, py::name(name), py::is_method(type));
}

/// An instance of a plain dataclass, from all its fields in order. A frozen one's own __init__
/// would take longer than a game's move.
py::object filled(py::handle type, std::initializer_list<py::object> fields);

/// Native code imports nothing from the package. An area's Python module puts the classes that it
/// wants back into the submodule's CLASSES, and this makes their instances.
template <bool AreDataclasses = false>
class HandedClasses {
 public:
  void bind(py::module_& module) { module.attr("CLASSES") = classes_ = py::dict().release(); }

  template <class... Fields>
  py::object operator()(const char* name, const Fields&... fields) const {
    if constexpr (AreDataclasses) {
      return filled(classes_[name], {py::detail::object_or_cast(fields)...});
    } else {
      return classes_[name](fields...);
    }
  }

 private:
  py::handle classes_;  // Never freed: Python may be gone when statics are destroyed.
};

using HandedDataclasses = HandedClasses<true>;

/// The errors, and `decode`.
inline HandedClasses support_value;

}  // namespace tercet::python
