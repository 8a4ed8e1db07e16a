// The Card class.
#include <pybind11/operators.h>
#include <pybind11/pybind11.h>

#include <cstddef>
#include <string>

#include "areas.hpp"
#include "core/any_cards.hpp"
#include "core/cards.hpp"
#include "notation/text.hpp"
#include "support/arguments.hpp"
#include "support/classes.hpp"
#include "tercet/core/deal.hpp"
#include "tercet/core/print.hpp"
#include "tercet/drawing/card_svg.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::python {
namespace {

Card card_from_code(py::handle code) {
  return Card::from_code(to_unsigned(code, "a card's code", 1111, 3333, ErrorKind::bad_card));
}

/// The reader knows the words: `pattern` is a card's name with a gap for this one.
Card card_with(const char* pattern, py::handle word, const char* attribute, const char* choices) {
  const std::string name = to_name(word, attribute);
  try {
    if (name.find_first_of(" \t\r\n,;#") == std::string::npos)
      return card_from_text(py::str(detail::worded(pattern, name)));
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the error below says more
  }
  detail::fail(ErrorKind::bad_card, detail::worded("a card's {} is {}, not {}", attribute, choices,
                                                   std::string(py::repr(word))));
}

Card card_from_attributes(py::handle number, py::handle color, py::handle shading,
                          py::handle shape) {
  return {static_cast<int>(to_unsigned(number, "a card's number", 1, 3, ErrorKind::bad_card)),
          card_with("1 {} solid oval", color, "color", "red, green or purple").color(),
          card_with("1 red {} oval", shading, "shading", "empty, striped or solid").shading(),
          card_with("1 red solid {}", shape, "shape", "diamond, squiggle or oval").shape()};
}

std::string code_of(Card card) { return std::to_string(card.code()); }

}  // namespace

Card make_card(py::handle value) {
  if (py::isinstance<Card>(value)) return value.cast<Card>();
  if (py::isinstance<py::str>(value)) return card_from_text(value);
  if (!is_integer(value)) {
    refuse_other_deck(value, decks::set);
    throw py::type_error("a card is a Card, a str or an integer index, not " + type_name(value));
  }
  return Card{to_unsigned(value, "a card's index", 0, Card::deck_size - 1, ErrorKind::bad_card)};
}

void bind_card(py::module_& module) {
  auto type = public_class<Card>(module, "tercet", "Card",
                                 R"(One of the 81 cards: hashable, ordered by index, and picklable.

Card(32), Card("2123"), Card("2 red striped ovals") and
Card(2, "red", "striped", "oval") are the same card.
An integer alone is always an index, and digits in a string are always a code.)");
  type.def(py::init(&make_card), py::arg("card"))
      .def(py::init(&card_from_attributes), py::arg("number"), py::arg("color"), py::arg("shading"),
           py::arg("shape"))
      .def_static("from_code", &card_from_code, py::arg("code"), "The card of a code, as 2123.")
      .def_property_readonly("index", &Card::index, "The base-3 integer, 0 to 80.")
      .def_property_readonly("code", &code_of, "Number, color, shading and shape, each 1 to 3.")
      .def_property_readonly("number", &Card::number, "1, 2 or 3.")
      .def_property_readonly(
          "color", [](Card card) { return name_of(card.color()); }, "red, green or purple.")
      .def_property_readonly(
          "shading", [](Card card) { return name_of(card.shading()); }, "empty, striped or solid.")
      .def_property_readonly(
          "shape", [](Card card) { return name_of(card.shape()); }, "diamond, squiggle or oval.")
      .def_property_readonly("deck", [](Card /*card*/) { return decks::set; })
      .def_property_readonly(
          "attributes", [](Card card) { return attributes_of(card); }, "The word for each.")
      .def("__index__", &Card::index)
      .def("__hash__", &Card::index)
      // NOLINTBEGIN(misc-redundant-expression): pybind11's way to name an operator
      .def(py::self == py::self)
      .def(py::self < py::self)
      .def(py::self <= py::self)
      .def(py::self > py::self)
      .def(py::self >= py::self)
      // NOLINTEND(misc-redundant-expression)
      .def("__repr__", [](Card card) { return "Card('" + code_of(card) + "')"; })
      .def("__str__", [](Card card) { return name_of(card); })
      .def("__format__", &format_as_text)
      .def("_repr_svg_", [](Card card) { return card_svg(card); })
      .def("__reduce__", [](Card card) {
        return py::make_tuple(py::type::of<Card>(), py::make_tuple(card.index()));
      });

  card_objects.type = type.inc_ref();
  for (const Card card : full_deck())
    card_objects.cards[static_cast<std::size_t>(card.index())] = py::cast(card).release();
  module.attr("DECK") = py::tuple(from_cards(full_deck()));
}

}  // namespace tercet::python
