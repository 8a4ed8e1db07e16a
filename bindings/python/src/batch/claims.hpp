// The batch calls that are given a variant.
#pragma once

#include <pybind11/pybind11.h>

#include <cstdint>
#include <optional>

#include "batch/boards.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/support/execution.hpp"

namespace tercet::python {

enum class Question : std::uint8_t { count, any, first, list };

DeckKind deck_kind_of(Variant variant);

/// Unset for None. If `attributes` is given too, it must be the variant's.
std::optional<Variant> to_batch_variant(pybind11::handle variant, pybind11::handle attributes);

pybind11::object answer_for_boards(Question question, Variant variant, pybind11::handle boards,
                                   pybind11::handle sizes, const Execution& execution);
/// An int, a bool, or the cards of the first claim.
pybind11::object answer_for_board(Question question, Variant variant, pybind11::handle cards,
                                  const Execution& execution);
/// The same for a list of Cards or indices, as an OtherDeckCall of core/quick.hpp.
PyObject* quick_answer(Question question, PyObject* cards, PyObject* variant_given);

}  // namespace tercet::python
