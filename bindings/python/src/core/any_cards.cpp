// The classes Deck, MegaCard and AnyCard.
#include "core/any_cards.hpp"

#include <pybind11/operators.h>
#include <pybind11/pybind11.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "areas.hpp"
#include "notation/text.hpp"
#include "support/classes.hpp"
#include "support/errors.hpp"
#include "tercet/drawing/card_svg.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::python {
namespace {

const char* class_of(Deck deck) {
  return deck == decks::set ? "a Card" : deck == decks::mega ? "a MegaCard" : "an AnyCard";
}

MegaCard make_mega_card(py::handle value) {
  if (is_text(value)) {
    const std::string text = to_text(value, "a code");
    if (detail::is_numeral(text) && text.size() != 5)
      detail::fail(ErrorKind::bad_card, detail::quote(text) + " is not a five-digit code");
  }
  return to_any_card(value, decks::mega);
}

AnyCard make_any_card(py::handle value, py::handle name) {
  const Deck deck = to_deck(name);
  if (deck == decks::set || deck == decks::mega)
    detail::fail(detail::worded("a card of the {} deck is {}", deck.name(), class_of(deck)));
  return to_any_card(value, deck);
}

/// As Card has them: the number as an int, and the rest as words.
py::object attribute_of(AnyCard card, Attribute attribute) {
  const Deck deck = card.deck();
  for (int place = 0; place < deck.attributes(); ++place) {
    if (deck.attribute(place) != attribute) continue;
    return attribute == Attribute::number ? py::cast(card.number())
                                          : py::cast(deck.value_name(place, card.value(place)));
  }
  throw py::attribute_error(
      detail::worded("a card of the {} deck has no {}", deck.name(), name_of(attribute)));
}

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
  py::list cards;
  for (int index = deck.first_index(); index < deck.end_index(); ++index)
    cards.append(from_any_card(AnyCard::unchecked(index, deck)));
  return cards;
}

/// What MegaCard and AnyCard share. Neither has __index__, which would pass for one of the 81.
template <class Held>
void bind_card_members(py::class_<Held>& type) {
  type.def_property_readonly("index", &Held::index, "A digit for each attribute, as one integer.")
      .def_property_readonly("code", [](Held card) { return std::to_string(card.code()); })
      .def_property_readonly("deck", [](Held card) { return AnyCard(card).deck(); })
      .def_property_readonly(
          "attributes", [](Held card) { return attributes_of(card); }, "The word for each.")
      .def("_repr_svg_", [](Held card) { return any_card_svg(card); })
      .def("__hash__", &Held::index)
      // NOLINTBEGIN(misc-redundant-expression): pybind11's way to name an operator
      .def(py::self == py::self)
      .def(py::self < py::self)
      .def(py::self <= py::self)
      // NOLINTEND(misc-redundant-expression)
      .def("__str__", [](Held card) { return name_of(AnyCard(card)); })
      .def("__format__", &format_as_text);
  for (const Attribute attribute : {Attribute::number, Attribute::color, Attribute::shading,
                                    Attribute::shape, Attribute::background}) {
    type.def_property_readonly(std::string(name_of(attribute)).c_str(),
                               [attribute](Held card) { return attribute_of(card, attribute); });
  }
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
          "card", [](Deck deck, py::handle card) { return from_any_card(to_any_card(card, deck)); },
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

}  // namespace

py::dict attributes_of(AnyCard card) {
  py::dict values;
  for (int place = 0; place < card.attributes(); ++place)
    values[py::cast(card.deck().attribute_name(place))] =
        card.deck().value_name(place, card.value(place));
  return values;
}

Deck to_deck(py::handle deck) {
  return py::isinstance<Deck>(deck) ? deck.cast<Deck>() : deck_named(to_name(deck, "deck"));
}

std::optional<AnyCard> card_in(py::handle value) {
  if (py::isinstance(value, card_objects.type)) return AnyCard(value.cast<Card>());
  if (py::isinstance<MegaCard>(value)) return AnyCard(value.cast<MegaCard>());
  if (py::isinstance<AnyCard>(value)) return value.cast<AnyCard>();
  return std::nullopt;
}

void refuse_other_deck(py::handle value, Deck deck, std::string_view user) {
  const std::optional<AnyCard> card = card_in(value);
  if (!card || card->deck() == deck) return;
  raise_as("OtherDeckError",
           Error(ErrorKind::bad_card,
                 detail::worded("{} is of the {} deck, but {} of the {} deck is needed{}{}",
                                std::string(py::repr(value)), card->deck().name(), class_of(deck),
                                deck.name(), user.empty() ? "" : " in ", user)));
  throw py::error_already_set();
}

AnyCard to_any_card(py::handle value, std::optional<Deck> deck) {
  if (deck == decks::set && !py::isinstance<py::str>(value)) return to_card(value);
  if (const std::optional<AnyCard> card = card_in(value)) {
    if (deck && *deck != card->deck()) refuse_other_deck(value, *deck);
    return *card;
  }
  if (!deck) return to_card(value);
  if (is_text(value)) return any_card_from_text(value, *deck);
  if (!is_integer(value)) {
    throw py::type_error(
        detail::worded("a card of the {} deck is {}, a str or an integer index, not {}",
                       deck->name(), class_of(*deck), type_name(value)));
  }
  const std::string name = detail::worded("a card's index in the {} deck", deck->name());
  return {to_unsigned(value, name.c_str(), static_cast<std::uint64_t>(deck->first_index()),
                      static_cast<std::uint64_t>(deck->end_index() - 1), ErrorKind::bad_card),
          *deck};
}

std::vector<AnyCard> to_any_board(py::handle cards, std::optional<Deck> deck) {
  if (is_text(cards)) return any_cards_from_text(cards, deck);
  py::object items = items_of(cards, "a board");
  if (!deck && (!is_plain_array(items) || py::array(items).dtype().kind() == 'O')) {
    // An iterator has to be kept, and it may have no end. So many are sure to show a repeat.
    items = py::list(py::module_::import("itertools").attr("islice")(items, 257));
    for (const py::handle item : items)
      if (const auto card = deck ? std::nullopt : card_in(item)) deck = card->deck();
  }
  if (deck.value_or(decks::set) == decks::set) {
    const Board board = to_board(items);
    return {board.begin(), board.end()};
  }
  std::vector<AnyCard> board;
  for (const py::handle item : items) {
    const AnyCard card = to_any_card(item, deck);
    const auto first =
        static_cast<std::size_t>(std::find(board.begin(), board.end(), card) - board.begin());
    if (first < board.size()) detail::fail_repeat(card.code(), first, board.size());
    board.push_back(card);
  }
  return board;
}

void bind_any_cards(py::module_& module) {
  bind_deck(module);

  auto mega = public_class<MegaCard>(
      module, "tercet", "MegaCard",
      R"(One of the 243 cards of Mega, as MegaCard("21233"), MegaCard(98) or from its words.)");
  bind_card_members(mega);
  mega.def(py::init(&make_mega_card), py::arg("card"))
      .def("__repr__", [](MegaCard card) { return detail::worded("MegaCard('{}')", card.code()); })
      .def("__reduce__", [](MegaCard card) {
        return py::make_tuple(py::type::of<MegaCard>(), py::make_tuple(card.index()));
      });

  auto any = public_class<AnyCard>(
      module, "tercet", "AnyCard",
      R"(A card of a deck with no class of its own, as AnyCard("4 gold stars", "quads").)");
  bind_card_members(any);
  any.def(py::init(&make_any_card), py::arg("card"), py::arg("deck"))
      .def("__repr__",
           [](AnyCard card) {
             return detail::worded("AnyCard('{}', '{}')", card.code(), card.deck().name());
           })
      .def("__reduce__", [](AnyCard card) {
        return py::make_tuple(py::type::of<AnyCard>(),
                              py::make_tuple(card.index(), card.deck().name()));
      });
}

}  // namespace tercet::python
