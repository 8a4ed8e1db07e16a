#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <optional>

#include "batch/boards.hpp"
#include "core/quick.hpp"
#include "support/arguments.hpp"
#include "support/arrays.hpp"

namespace tercet::python {
namespace {

bool is_board(py::handle item) {
  if (quick_index(item.ptr()) < Card::deck_size || is_text(item) || is_integer(item)) return false;
  return py::isinstance<py::iterable>(item) || array_of(item, "a board").has_value();
}

}  // namespace

OneOrMany::OneOrMany(py::handle given, bool empty_is_many, std::optional<Deck> deck)
    : cards(card_columns_of(given, deck)) {
  const bool has_no_shape = is_text(given) || PyIter_Check(given.ptr()) != 0;
  if (const auto array = has_no_shape ? std::nullopt : array_of(cards, "boards")) {
    cards = *array;
    if (array->ndim() != 1) return;
  }
  const bool may_hold_boards = !is_plain_array(cards) || py::array(cards).dtype().kind() == 'O';
  is_one = is_text(cards) || !may_hold_boards || !py::isinstance<py::iterable>(cards);
  if (is_one) return;
  py::iterator item = py::iter(cards);
  is_one = item == py::iterator::sentinel() ? !empty_is_many : !is_board(*item);
  if (is_plain_sequence(cards) || (is_one && !item.is(cards))) return;
  // One board with more cards than any deck has a repeat, so an endless one need not be read on.
  py::list items;
  for (; item != py::iterator::sentinel(); ++item) {
    items.append(*item);
    if (is_one && items.size() > BasicCard<6>::deck_size) break;
  }
  cards = items;
}

}  // namespace tercet::python
