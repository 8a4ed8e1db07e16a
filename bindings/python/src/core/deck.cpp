// The Deck class.
#include <pybind11/operators.h>
#include <pybind11/pybind11.h>

#include <iterator>
#include <vector>

#include "areas.hpp"
#include "core/cards.hpp"
#include "support/classes.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::python {
namespace {

py::dict attributes_of_deck(Deck deck) {
  py::dict attributes;
  for (int place = 0; place < deck.attributes(); ++place) {
    py::list words;
    for (int value = 0; value < deck.values(); ++value) words.append(deck.value_name(place, value));
    attributes[py::cast(deck.attribute_name(place))] = py::tuple(words);
  }
  return attributes;
}

py::tuple cards_of_deck(Deck deck) {
  static py::handle tuples[std::size(detail::deck_entries)];  // Made once, and never freed.
  py::handle& tuple = tuples[detail::DeckAccess::id(deck)];
  if (!tuple) {
    std::vector<AnyCard> cards(deck.size());
    int index = deck.first_index();
    for (AnyCard& card : cards) card = AnyCard::unchecked(index++, deck);
    tuple = from_cards<py::tuple>(cards).release();
  }
  return py::reinterpret_borrow<py::tuple>(tuple);
}

}  // namespace

Deck to_deck(py::handle deck) {
  return py::isinstance<Deck>(deck) ? deck.cast<Deck>() : deck_named(to_name(deck, "deck"));
}

void bind_deck(py::module_& module) {
  py::list names;
  for (const Deck deck : decks::all) names.append(deck.name());
  module.attr("DECKS") = py::tuple(names);

  public_class<Deck>(module, "tercet", "Deck", R"(One of DECKS, as Deck("quads").)")
      .def(py::init(&to_deck), py::arg("name"))
      .def_property_readonly("name", &Deck::name)
      .def_property_readonly("attributes", &attributes_of_deck, "The words for the values of each.")
      .def_property_readonly("cards", &cards_of_deck, "In order of index.")
      .def(
          "card", [](Deck deck, py::handle card) { return from_card(to_card(card, deck)); },
          py::arg("card"), "The card of an index, a code or some words.")
      .def("__len__", &Deck::size)
      .def("__iter__", [](Deck deck) { return py::iter(cards_of_deck(deck)); })
      .def("__hash__", [](Deck deck) { return py::hash(py::cast(deck.name())); })
      .def(py::self == py::self)  // NOLINT(misc-redundant-expression)
      .def("__repr__", [](Deck deck) { return detail::worded("Deck('{}')", deck.name()); })
      .def("__reduce__", [](Deck deck) {
        return py::make_tuple(py::type::of<Deck>(), py::make_tuple(deck.name()));
      });
}

}  // namespace tercet::python
