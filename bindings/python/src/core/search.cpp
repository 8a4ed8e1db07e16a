// Questions about three cards or one board.
#include "tercet/core/search.hpp"

#include <pybind11/pybind11.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "areas.hpp"
#include "core/card_arrays.hpp"
#include "core/cards.hpp"
#include "core/quick.hpp"
#include "core/set_deck.hpp"
#include "tercet/core/any_card.hpp"

namespace tercet::python {
namespace {

/// Each SET's tuple is made once, for each order of its cards, and never freed.
PyObject* tuple_at(const Board& board, Triple set) {
  static PyObject* tuples[Card::deck_size][Card::deck_size]{};
  const Card a = board.begin()[set.i];
  const Card b = board.begin()[set.j];
  PyObject*& tuple = tuples[a.index()][b.index()];
  if (tuple == nullptr)
    tuple = py::make_tuple(from_card(a), from_card(b), from_card(third(a, b))).release().ptr();
  return Py_NewRef(tuple);
}

}  // namespace

PyObject* all_sets(const Board& board) {
  const SetList sets = find_sets(board);
  py::list list(sets.size());
  py::ssize_t at = 0;
  for (const Triple set : sets) PyList_SET_ITEM(list.ptr(), at++, tuple_at(board, set));
  return list.release().ptr();
}

PyObject* first_of(const Board& board, std::optional<Backend> backend) {
  const std::optional<Triple> set = first_set(board, backend);
  return set ? tuple_at(board, *set) : Py_NewRef(Py_None);
}

namespace {

PyObject* quick_third(PyObject* const* cards) {
  const std::uint64_t a = quick_card(cards[0]);
  const std::uint64_t b = quick_card(cards[1]);
  if (a >= Card::deck_size || b >= Card::deck_size) return nullptr;
  return from_card(third(Card::unchecked(a), Card::unchecked(b))).release().ptr();
}

template <bool AsBool>
PyObject* quick_kind(PyObject* const* cards) {
  Card at[3];
  for (std::size_t n = 0; n < 3; ++n) {
    const std::uint64_t index = quick_card(cards[n]);
    if (index >= Card::deck_size) return nullptr;
    at[n] = Card::unchecked(index);
  }
  return AsBool ? PyBool_FromLong(is_set(at[0], at[1], at[2]) ? 1 : 0)
                : PyLong_FromLong(set_kind(at[0], at[1], at[2]));
}

/// Every smaller deck is the first cards of this one.
BasicCard<6> widest(const SetDeck& deck, py::handle card) {
  return BasicCard<6>::unchecked(deck.index_of(card));
}

py::object any_third(py::handle first, py::handle second, py::handle attributes) {
  SetDeck deck(attributes);
  const py::object a = deck.notice(first);
  const py::object b = deck.notice(second);
  if (is_card_array(a) || is_card_array(b)) return third_of_arrays(deck, a, b);
  return deck.card_at(third(widest(deck, a), widest(deck, b)).index());
}

template <bool AsBool>
py::object any_kind(py::handle first, py::handle second, py::handle last, py::handle attributes) {
  SetDeck deck(attributes);
  const py::object a = deck.notice(first);
  const py::object b = deck.notice(second);
  const py::object c = deck.notice(last);
  if (is_card_array(a) || is_card_array(b) || is_card_array(c))
    return kinds_of_arrays(deck, a, b, c, AsBool);
  const int kind = set_kind(widest(deck, a), widest(deck, b), widest(deck, c));
  return AsBool ? py::cast(kind != 0) : py::cast(kind);
}

bool are_cards_or_ints(PyObject* const* cards, std::size_t count) noexcept {
  return std::all_of(cards, cards + count,
                     [](PyObject* card) { return PyLong_CheckExact(card) || card_in(card); });
}

PyObject* other_third(PyObject* const* cards, PyObject* attributes) {
  if (!are_cards_or_ints(cards, 2)) return nullptr;
  return any_third(cards[0], cards[1], attributes).release().ptr();
}

template <bool AsBool>
PyObject* other_kind(PyObject* const* cards, PyObject* attributes) {
  if (!are_cards_or_ints(cards, 3)) return nullptr;
  return any_kind<AsBool>(cards[0], cards[1], cards[2], attributes).release().ptr();
}

py::object any_failing_attribute(py::handle first, py::handle second, py::handle last,
                                 py::handle attributes) {
  SetDeck deck(attributes);
  const py::object a = deck.notice(first);
  const py::object b = deck.notice(second);
  const py::object c = deck.notice(last);
  if (is_card_array(a) || is_card_array(b) || is_card_array(c))
    return failing_of_arrays(deck, a, b, c);
  if (deck.is_wide())
    detail::fail(
        "six attributes have no names; pass arrays of cards, to get each failing attribute's "
        "place");
  const auto any = [&](py::handle card) {
    return AnyCard::unchecked(deck.index_of(card), Deck::of_set(deck.attributes()));
  };
  const auto attribute = failing_attribute(any(a), any(b), any(c));
  return attribute ? py::cast(name_of(*attribute)) : py::none();
}

void bind_triples(py::module_& module) {
  using py::arg;
  const auto attributes = arg("attributes") = py::none();
  module.def("third", &any_third, arg("a"), arg("b"), py::kw_only(), attributes);
  quicken<quick_third, other_third>(module, "third", {"a", "b", "attributes"},
                                    R"(third(a, b, *, attributes=None)
--

The one card that makes a SET with a and b; third(a, a) is a.

Arrays of cards broadcast, and give uint8 indices, or uint16 for 6 attributes.
attributes is 1 to 6; unset, it is the cards' own, and 4 for indices. Where it
names another deck than the 81 cards, indices and codes give indices.)");
  module.def("is_set", &any_kind<true>, arg("a"), arg("b"), arg("c"), py::kw_only(), attributes);
  quicken<quick_kind<true>, other_kind<true>>(module, "is_set", {"a", "b", "c", "attributes"},
                                              R"(is_set(a, b, c, *, attributes=None)
--

Whether the cards are a SET. Three equal cards are not.

Arrays of cards broadcast, and give a bool array. attributes is as for third.)");
  module.def("set_kind", &any_kind<false>, arg("a"), arg("b"), arg("c"), py::kw_only(), attributes);
  quicken<quick_kind<false>, other_kind<false>>(module, "set_kind", {"a", "b", "c", "attributes"},
                                                R"(set_kind(a, b, c, *, attributes=None)
--

How many attributes differ among the cards of a SET; 0 if they are not one.

Arrays of cards broadcast, and give a uint8 array. attributes is as for third.)");
  module.def("failing_attribute", &any_failing_attribute, arg("a"), arg("b"), arg("c"),
             py::kw_only(), attributes,
             R"(The first attribute in which two of the cards agree and the third differs, or None.

Arrays of cards broadcast, and give uint8: the attribute's place on the last
axis of to_attributes, or 255 where none fails. attributes is as for third.)");
}

}  // namespace

void bind_search(py::module_& module) {
  using py::arg;
  using py::handle;
  bind_triples(module);
  const auto attributes = arg("attributes") = py::none();
  module.def(
      "find_sets", [](handle cards, handle deck) { return OneBoard(SetDeck(deck), cards).all(); },
      arg("board"), py::kw_only(), attributes);
  quicken<on_board<all_sets>>(module, "find_sets", {"board"},
                              R"(find_sets(board, *, attributes=None)
--

Every SET as a triple of cards, in lexicographic order of positions.

attributes is as for third.)");
}

}  // namespace tercet::python
