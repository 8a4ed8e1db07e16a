#include "support/arrays.hpp"

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "support/arguments.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet::python {
namespace {

py::object numpy(const char* name) { return py::module_::import("numpy").attr(name); }

bool may_hold_items(py::handle value) {
  return PySequence_Check(value.ptr()) != 0 && !is_text(value);
}

/// Iterating over a dict gives its keys, which could pass for cards.
void refuse_mapping(py::handle value, const char* name) {
  if (PyType_HasFeature(Py_TYPE(value.ptr()), Py_TPFLAGS_MAPPING) == 0) return;
  throw py::type_error(detail::worded(
      "{} cannot be a {}, whose keys are not cards; pass its .values(), or make a data frame of it",
      name, type_name(value)));
}

void refuse_masked(py::handle value, const char* name) {
  const py::object masked = numpy("ma");
  if (!masked.attr("is_masked")(value).cast<bool>()) return;
  const py::array mask = masked.attr("getmaskarray")(value);
  detail::fail(detail::worded("{} is masked, and there can be no missing values",
                              item_name(name, mask, mask.attr("argmax")().cast<std::size_t>())));
}

/// NumPy drops the masks of arrays that it finds in lists. `path` leads from `name` to `items`.
// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
void refuse_masked_items(py::handle items, const char* name, std::vector<std::size_t>& path) {
  check_axis_count(path.size());
  path.push_back(0);
  for (const py::handle item : items) {
    if (is_plain_sequence(item)) {
      refuse_masked_items(item, name, path);
    } else if (may_hold_items(item) && !is_plain_array(item)) {
      std::string place = name;
      for (const std::size_t at : path) place += detail::worded("[{}]", at);
      if (!array_of(item, place.c_str())) refuse_masked_items(item, name, path);
    }
    ++path.back();
  }
  path.pop_back();
}

py::object values_of(py::handle array) {
  if (is_plain_array(array)) return py::reinterpret_borrow<py::object>(array);
  try {
    return numpy("asanyarray")(array);
  } catch (const py::error_already_set& error) {
    // A tensor on another device refuses. One board is small enough to fetch.
    const bool is_row = py::getattr(array, "ndim", py::none()).equal(py::int_(1));
    if (!error.matches(PyExc_TypeError) || !is_row || !py::hasattr(array, "tolist")) throw;
  }
  return numpy("asarray")(array.attr("tolist")());
}

/// Whether `lists` have that shape. Their innermost ones go to `rows`.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the shape
bool gather_rows(PyObject* lists, std::span<const py::ssize_t> shape,
                 std::vector<PyObject*>& rows) {
  if (!is_plain_sequence(lists) || Py_SIZE(lists) != shape[0]) return false;
  if (shape.size() == 1) rows.push_back(lists);
  for (py::ssize_t n = 0; shape.size() > 1 && n < shape[0]; ++n)
    if (!gather_rows(PySequence_Fast_GET_ITEM(lists, n), shape.subspan(1), rows)) return false;
  return true;
}

/// Nothing unless they are even lists of plain ints, which need no look for masks or text.
std::optional<py::array> array_of_ints(py::handle lists) {
  constexpr std::size_t most_axes = 4;
  // NumPy is imported first, since no Python code may run while the lists are borrowed.
  py::dtype::of<std::int64_t>();
  Lengths shape;
  PyObject* first = lists.ptr();
  for (; is_plain_sequence(first) && Py_SIZE(first) > 0 && shape.size() < most_axes;
       first = *PySequence_Fast_ITEMS(first))
    shape.push_back(Py_SIZE(first));
  std::vector<PyObject*> rows;
  if (shape.empty() || !PyLong_CheckExact(first) || !gather_rows(lists.ptr(), shape, rows))
    return std::nullopt;
  py::array_t<std::int64_t> ints(shape);
  std::int64_t* next = ints.mutable_data();
  for (PyObject* const row : rows) {
    for (py::ssize_t n = 0; n < shape.back(); ++n) {
      PyObject* const item = PySequence_Fast_GET_ITEM(row, n);
      if (!PyLong_CheckExact(item)) return std::nullopt;
      int overflow = 0;
      *next++ = PyLong_AsLongLongAndOverflow(item, &overflow);
      if (overflow != 0) return std::nullopt;
    }
  }
  return ints;
}

}  // namespace

std::optional<py::array> array_of(py::handle value, const char* name) {
  auto plain = py::reinterpret_borrow<py::object>(value);
  if (is_plain_sequence(value)) return std::nullopt;
  if (!is_plain_array(value)) {
    refuse_mapping(value, name);
    // With a name that is not interned, each miss would take longer than a search.
    static const py::handle names[]{PyUnicode_InternFromString("__array__"),
                                    PyUnicode_InternFromString("__array_interface__"),
                                    PyUnicode_InternFromString("__dlpack__")};
    if (py::hasattr(value, names[0]) || py::hasattr(value, names[1]) ||
        PyMemoryView_Check(value.ptr())) {
      // Dask drops a mask when NumPy asks for its values, but keeps it when it computes them.
      static const py::handle dask_graph = PyUnicode_InternFromString("__dask_graph__");
      if (py::hasattr(py::type::handle_of(value), dask_graph)) plain = value.attr("compute")();
      static const py::handle of_pandas = PyUnicode_InternFromString("iloc");
      if (py::hasattr(plain, of_pandas)) plain = support_value("cards_in_row", plain);
      plain = values_of(plain);
      if (!is_plain_array(plain)) {
        refuse_masked(plain, name);
        plain = numpy("asarray")(plain);
      }
    } else if (py::hasattr(value, names[2])) {
      plain = numpy("from_dlpack")(value);
    } else {
      return std::nullopt;
    }
  }
  py::array array = plain;
  const char order = array.dtype().byteorder();
  if (order == '=' || order == '|') return array;
  return array.attr("astype")(array.dtype().attr("newbyteorder")("="));
}

py::array to_array(py::handle value, const char* name, const char* type_of_list_items) {
  if (const std::optional<py::array> array = array_of(value, name)) return *array;
  if (const std::optional<py::array> ints = array_of_ints(value)) return *ints;
  if (std::vector<std::size_t> path; may_hold_items(value)) refuse_masked_items(value, name, path);
  return numpy("asarray")(value, type_of_list_items);
}

py::array to_integers(py::handle value, const char* name) {
  py::array array = to_array(value, name);
  if (array.dtype().kind() == 'O') array = to_array(array.attr("tolist")(), name);
  if (array.dtype().kind() == 'i' || array.dtype().kind() == 'u') return array;
  if (array.size() == 0) return array.attr("astype")("uint8");
  throw py::type_error(detail::worded("{} must hold integers, not {}; {} is {}", name,
                                      std::string(py::str(array.dtype())),
                                      item_name(name, array, 0), item_text(array, 0)));
}

bool holds_objects(const py::array& array) {
  const char kind = array.dtype().kind();
  return kind == 'O' || kind == 'U' || kind == 'T';
}

Lengths shape_of(const py::array& array) { return {array.shape(), array.shape() + array.ndim()}; }

void check_axis_count(std::size_t axes) {
  constexpr std::size_t most_axes = 64;  // As in NumPy.
  if (axes > most_axes)
    detail::fail(ErrorKind::too_large, detail::worded("lists nest over {} deep", most_axes));
}

std::string shape_text(const Lengths& shape) {
  py::list lengths;
  for (const py::ssize_t length : shape) lengths.append(length);
  return py::str(py::tuple(lengths));
}

std::string index_text(const Lengths& shape, std::size_t flat) {
  std::string index;
  for (std::size_t axis = shape.size(); axis-- > 0;) {
    const auto length = static_cast<std::size_t>(shape[axis]);
    index = detail::worded(index.empty() ? "{}{}" : "{}, {}", flat % length, index);
    flat /= length;
  }
  return index;
}

std::string item_name(const char* name, const py::array& array, std::size_t flat) {
  if (array.ndim() == 0) return name;
  return detail::worded("{}[{}]", name, index_text(shape_of(array), flat));
}

std::string item_text(const py::array& array, std::size_t flat) {
  return py::repr(array.attr("item")(flat));
}

}  // namespace tercet::python
