#pragma once

#include "support/classes.hpp"

namespace tercet::python {

/// Makes the plain values of tercet/_game.py.
inline HandedDataclasses game_value;

}  // namespace tercet::python
