// The card reader for the other areas, so that it is compiled once.
#pragma once

#include <pybind11/pybind11.h>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"

namespace tercet::python {

Card card_from_text(pybind11::handle text);
Board board_from_text(pybind11::handle text);
Board deck_from_text(pybind11::handle text);

}  // namespace tercet::python
