// Arrays from NumPy and from other libraries. NumPy is imported only once one is met.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <cstddef>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tercet::python {

namespace py = pybind11;

using Lengths = std::vector<py::ssize_t>;

/// Not a subclass, whose items may not be what its memory holds.
inline bool is_plain_array(py::handle value) noexcept {
  static const PyTypeObject* known = nullptr;
  const PyTypeObject* type = Py_TYPE(value.ptr());
  if (known == nullptr && std::strcmp(type->tp_name, "numpy.ndarray") == 0) known = type;
  return type == known;
}

/// A list or a tuple, or a subclass that iterates as they do.
inline bool is_plain_sequence(py::handle value) noexcept {
  const getiterfunc iterate = Py_TYPE(value.ptr())->tp_iter;
  return iterate == PyList_Type.tp_iter || iterate == PyTuple_Type.tp_iter;
}

inline bool is_numpy_integer(py::handle value) noexcept {
  const std::string_view name = Py_TYPE(value.ptr())->tp_name;
  return (name.starts_with("numpy.int") || name.starts_with("numpy.uint")) &&
         PyType_HasFeature(Py_TYPE(value.ptr()), Py_TPFLAGS_HEAPTYPE) == 0;
}

/// The values of an array, a data frame or a tensor, in this machine's byte order; nothing for any
/// other object. Masked values are an error, and so is a dict.
std::optional<py::array> array_of(py::handle value, const char* name);

/// The same, and also from nested lists. Plain ints become int64, and other items get NumPy's
/// choice of type by default.
py::array to_array(py::handle value, const char* name, const char* type_of_list_items = nullptr);

/// The same for integers alone.
py::array to_integers(py::handle value, const char* name);

/// Whether its items are Python objects or text.
bool holds_objects(const py::array& array);

Lengths shape_of(const py::array& array);
std::string shape_text(const Lengths& shape);
inline std::string shape_text(const py::array& array) { return shape_text(shape_of(array)); }

/// Refuses lists that nest deeper than an array can.
void check_axis_count(std::size_t axes);

/// "2, 0", for the item that comes at `flat` in C order.
std::string index_text(const Lengths& shape, std::size_t flat);

/// "name[2, 0]", for the item that comes at `flat` in C order.
std::string item_name(const char* name, const py::array& array, std::size_t flat);
std::string item_text(const py::array& array, std::size_t flat);

}  // namespace tercet::python
