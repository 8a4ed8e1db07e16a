// The built-in variants for the other areas, so that their finders are compiled once.
#pragma once

#include <pybind11/pybind11.h>

#include <optional>

#include "tercet/core/deck.hpp"
#include "tercet/game/variant.hpp"

namespace tercet::python {

/// From a name, or None.
std::optional<Variant> to_optional_variant(pybind11::handle name);
Variant usual_variant(Deck deck);

}  // namespace tercet::python
