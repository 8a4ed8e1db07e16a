// C++ errors as the classes of tercet/_support/errors.py.
#pragma once

#include <pybind11/pybind11.h>

#include "tercet/support/error.hpp"

namespace tercet::python {

/// Sets Python's error to the class of that name, with the error's message, kind and place, and
/// any `more` attributes. An area with error classes of its own calls this from a translator.
void raise_as(const char* name, const Error& error, const pybind11::dict& more = {});

}  // namespace tercet::python
