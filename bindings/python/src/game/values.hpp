#pragma once

#include "support/classes.hpp"

namespace tercet::python {

/// Makes the plain values of tercet/_game.py.
inline HandedClasses game_value;

}  // namespace tercet::python
