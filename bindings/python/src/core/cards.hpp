// Cards between Python and C++.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>
#include <vector>

#include "support/arguments.hpp"
#include "support/arrays.hpp"
#include "tercet/core/any_card.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/deck.hpp"

namespace tercet::python {

/// Python's Card. Each card of each deck has one object, which is made at import and never freed,
/// so returning a card allocates nothing.
struct CardObject {
  PyObject header;
  AnyCard card;
  PyObject* index;
};

inline PyTypeObject* card_type = nullptr;

/// A dict from the code and from the name of each of the 81 to its Card.
inline PyObject* cards_by_text = nullptr;

inline PyObject*& object_of(AnyCard card) noexcept {
  static PyObject* objects[std::size(detail::deck_entries)][256];
  return objects[detail::DeckAccess::id(card.deck())][card.index()];
}

/// The notation area builds on this one, so it hands its reader down when it is bound.
struct CardReader {
  AnyCard (*card)(py::handle text, std::optional<Deck> deck);
  std::vector<AnyCard> (*cards)(py::handle text, std::optional<Deck> deck);
  /// A deck of the 81 in its order, which may be empty. The options are those of read_cards().
  Board (*deck)(py::handle text, py::handle columns, py::handle header);
};
inline CardReader card_reader;

inline py::object from_card(AnyCard card) {
  return py::reinterpret_borrow<py::object>(object_of(card));
}

/// A list, or else a tuple.
template <class Sequence = py::list, class Cards>
Sequence from_cards(const Cards& cards) {
  Sequence sequence(cards.size());
  PyObject** item = PySequence_Fast_ITEMS(sequence.ptr());
  for (const AnyCard card : cards) *item++ = Py_NewRef(object_of(card));
  return sequence;
}

/// Nothing, unless it is a Card.
inline std::optional<AnyCard> card_in(py::handle value) noexcept {
  if (Py_TYPE(value.ptr()) != card_type) return std::nullopt;
  return reinterpret_cast<const CardObject*>(value.ptr())->card;
}

/// The index in one of the 81 Cards, an int or a NumPy integer, unchecked; for anything else, a
/// large number. It runs no Python code.
inline std::uint64_t quick_index(PyObject* value) noexcept {
  if (Py_TYPE(value) == card_type) {
    const AnyCard card = reinterpret_cast<const CardObject*>(value)->card;
    return card.deck() == decks::set ? static_cast<std::uint64_t>(card.index()) : UINT64_MAX;
  }
  if (!PyLong_CheckExact(value) && !is_numpy_integer(value)) return UINT64_MAX;
  int overflow = 0;
  return static_cast<std::uint64_t>(PyLong_AsLongAndOverflow(value, &overflow));
}

/// The same where the deck is known to be the 81, so that a str may be a code or a name too.
inline std::uint64_t quick_card(PyObject* value) noexcept {
  if (!PyUnicode_CheckExact(value)) return quick_index(value);
  PyObject* const card = PyDict_GetItemWithError(cards_by_text, value);
  return card == nullptr ? UINT64_MAX : quick_index(card);
}

/// A Deck or its name.
Deck to_deck(py::handle deck);
inline std::optional<Deck> to_optional_deck(py::handle deck) {
  return deck.is_none() ? std::nullopt : std::optional(to_deck(deck));
}

/// Raises an error that names both decks and any `user`, if `value` is a Card of another one.
void refuse_other_deck(py::handle value, Deck deck, std::string_view user = {});

/// A Card, its index or text that names it. With no deck, an index is one of the 81.
AnyCard to_card(py::handle value, std::optional<Deck> deck = std::nullopt);

/// Distinct cards of one deck: an iterable, text, or a mask of the 81. With no deck, the cards show
/// theirs.
std::vector<AnyCard> to_cards(py::handle cards, std::optional<Deck> deck = std::nullopt);

/// The same for the 81 cards alone.
Board to_board(py::handle cards);

/// What to iterate over for the cards of one board. Iterating over a table would give its labels.
py::object items_of(py::handle cards, const char* name);

void check_mask_width(const py::array& masks, std::size_t deck_size);

/// The cards that one boolean row marks.
py::object indices_in_mask(const py::array& mask, std::size_t deck_size);

}  // namespace tercet::python
