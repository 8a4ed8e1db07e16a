// Questions about single cards, asked of arrays that broadcast.
#pragma once

#include <pybind11/pybind11.h>

#include "core/set_deck.hpp"

namespace tercet::python {

namespace py = pybind11;

/// Whether it is an array or a list of cards, and not one card.
bool is_card_array(py::handle value);

py::object third_of_arrays(const SetDeck& deck, py::handle a, py::handle b);

/// set_kind as uint8, or is_set as bool.
py::object kinds_of_arrays(const SetDeck& deck, py::handle a, py::handle b, py::handle c,
                           bool as_bool);

}  // namespace tercet::python
