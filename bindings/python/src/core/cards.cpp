#include "core/cards.hpp"

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <optional>
#include <string>

#include "core/quick.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::python {

py::object items_of(py::handle cards, const char* name) {
  const std::optional<py::array> array = array_of(cards, name);
  if (array && array->ndim() == 1) return *array;
  if (!array && py::isinstance<py::iterable>(cards))
    return py::reinterpret_borrow<py::object>(cards);
  throw py::type_error(detail::worded("{} is an iterable of cards, not {}{}", name,
                                      type_name(cards),
                                      array ? " of the shape " + shape_text(*array) : ""));
}

void check_mask_width(const py::array& masks, std::size_t deck_size) {
  if (static_cast<std::size_t>(masks.shape(masks.ndim() - 1)) == deck_size) return;
  detail::fail(
      ErrorKind::bad_size,
      detail::worded("a boolean mask has a column for each of the {} cards, but the shape is {}",
                     deck_size, shape_text(masks)));
}

py::object indices_in_mask(const py::array& mask, std::size_t deck_size) {
  check_mask_width(mask, deck_size);
  return mask.attr("nonzero")()[py::int_(0)];
}

Board to_board(py::handle cards) {
  if (is_text(cards)) return board_from_text(cards);
  py::object items = items_of(cards, "a board");
  if (is_plain_array(items) && py::array(items).dtype().kind() == 'b')
    items = indices_in_mask(items, Card::deck_size);
  if (QuickCards quick; quick.read(items.ptr())) return Board(quick.cards());
  Board board;
  for (const py::handle card : items) board.push_back(to_card(card));
  return board;
}

}  // namespace tercet::python
