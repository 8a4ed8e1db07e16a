// The MegaCard class.
#include <pybind11/operators.h>
#include <pybind11/pybind11.h>

#include <string>

#include "areas.hpp"
#include "game/any_cards.hpp"
#include "support/classes.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/numbers.hpp"

namespace tercet::python {

MegaCard to_mega_card(py::handle value) {
  if (py::isinstance<MegaCard>(value)) return value.cast<MegaCard>();
  if (is_text(value)) {
    const std::string text = to_text(value, "a code");
    const auto code = detail::parse_integer<int>(text);
    if (!code || text.size() != 5)
      detail::fail(ErrorKind::bad_card, detail::quote(text) + " is not a five-digit code");
    return MegaCard::from_code(*code);
  }
  if (!is_integer(value) || py::isinstance(value, card_objects.type)) {
    throw py::type_error("a Mega card is a MegaCard, a code or an integer index, not " +
                         type_name(value));
  }
  return MegaCard{
      to_unsigned(value, "a Mega card's index", 0, MegaCard::deck_size - 1, ErrorKind::bad_card)};
}

void bind_mega_card(py::module_& module) {
  auto type = public_class<MegaCard>(
      module, "tercet", "MegaCard",
      R"(One of the 243 cards of Mega, as MegaCard("21233") or MegaCard(98).)");
  type.def(py::init(&to_mega_card), py::arg("card"))
      .def_property_readonly("index", &MegaCard::index, "The base-3 integer, 0 to 242.")
      .def_property_readonly(
          "code", [](MegaCard card) { return std::to_string(card.code()); },
          "Number, color, shading, shape and background, each 1 to 3.")
      .def("__hash__", &MegaCard::index)
      // NOLINTBEGIN(misc-redundant-expression): pybind11's way to name an operator
      .def(py::self == py::self)
      .def(py::self < py::self)
      .def(py::self <= py::self)
      // NOLINTEND(misc-redundant-expression)
      .def("__format__", &format_as_text)
      .def("__repr__",
           [](MegaCard card) { return "MegaCard('" + std::to_string(card.code()) + "')"; })
      .def("__reduce__", [](MegaCard card) {
        return py::make_tuple(py::type::of<MegaCard>(), py::make_tuple(card.index()));
      });
}

}  // namespace tercet::python
