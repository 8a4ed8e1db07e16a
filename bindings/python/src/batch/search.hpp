// The searches that take one board or many.
#pragma once

#include <pybind11/pybind11.h>

#include <optional>

#include "core/set_deck.hpp"
#include "tercet/support/backend.hpp"

namespace tercet::python {

namespace py = pybind11;

/// Tells the two apart, by the first item if there is no shape. An iterator is read only once.
struct OneOrMany {
  OneOrMany(py::handle cards, py::handle sizes, py::handle attributes, bool empty_is_many = false);

  std::optional<OneBoard> one;
  py::object many;
};

/// For one board, where `threads` is only checked.
std::optional<Backend> to_backend(py::handle threads, py::handle backend);

py::object any_of_many(py::handle boards, py::handle sizes, py::handle attributes,
                       py::handle threads, py::handle backend);
py::object first_of_many(py::handle boards, py::handle sizes, py::handle attributes,
                         py::handle threads, py::handle backend);

}  // namespace tercet::python
