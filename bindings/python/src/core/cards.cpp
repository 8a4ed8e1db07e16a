#include "core/cards.hpp"

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/quick.hpp"
#include "support/errors.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::python {
namespace {

/// That of the first Card among them, or else the one that the first item names in text.
Deck deck_shown_by(const py::list& items) {
  for (const py::handle item : items)
    if (const std::optional<AnyCard> card = card_in(item)) return card->deck();
  return !items.empty() && is_text(items[0]) ? to_card(items[0]).deck() : decks::set;
}

AnyCard card_at_index(py::handle index, Deck deck) {
  if (!is_integer(index))
    throw py::type_error("a card is a Card, a str or an integer index, not " + type_name(index));
  const std::string name = deck == decks::set
                               ? "a card's index"
                               : detail::worded("a card's index in the {} deck", deck.name());
  return {to_unsigned(index, name.c_str(), static_cast<std::uint64_t>(deck.first_index()),
                      static_cast<std::uint64_t>(deck.end_index() - 1), ErrorKind::bad_card),
          deck};
}

}  // namespace

void refuse_other_deck(py::handle value, Deck deck, std::string_view user) {
  const std::optional<AnyCard> card = card_in(value);
  if (!card || card->deck() == deck) return;
  raise_as("OtherDeckError",
           Error(ErrorKind::bad_card,
                 detail::worded("{} is of the {} deck, but a card of the {} deck is needed{}{}",
                                std::string(py::repr(value)), card->deck().name(), deck.name(),
                                user.empty() ? "" : " in ", user)));
  throw py::error_already_set();
}

AnyCard to_card(py::handle value, std::optional<Deck> deck) {
  if (const std::optional<AnyCard> card = card_in(value)) {
    if (deck && *deck != card->deck()) refuse_other_deck(value, *deck);
    return *card;
  }
  const Deck of = deck.value_or(decks::set);
  const std::uint64_t index = of == decks::set ? quick_card(value.ptr()) : quick_index(value.ptr());
  if (index - static_cast<std::uint64_t>(of.first_index()) < of.size())
    return AnyCard::unchecked(static_cast<int>(index), of);
  return is_text(value) ? card_reader.card(value, deck) : card_at_index(value, of);
}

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
  if (is_text(cards)) {
    Board board;
    for (const AnyCard card : card_reader.cards(cards, decks::set)) board.push_back(card);
    return board;
  }
  py::object items = items_of(cards, "a board");
  if (is_plain_array(items) && py::array(items).dtype().kind() == 'b')
    items = indices_in_mask(items, Card::deck_size);
  if (QuickCards quick; quick.read(items.ptr())) return Board(quick.cards());
  Board board;
  for (const py::handle card : items) board.push_back(to_card(card, decks::set));
  return board;
}

std::vector<AnyCard> to_cards(py::handle cards, std::optional<Deck> deck) {
  if (is_text(cards)) return card_reader.cards(cards, deck);
  if (QuickCards quick; deck.value_or(decks::set) == decks::set && quick.read(cards.ptr())) {
    const Board board(quick.cards());
    return {board.begin(), board.end()};
  }
  py::object items = items_of(cards, "a board");
  if (!deck && (!is_plain_array(items) || holds_objects(items))) {
    // An iterator has to be kept, and it may have no end. No deck has so many cards, so these are
    // sure to show a repeat.
    items = py::list(py::module_::import("itertools").attr("islice")(items, 257));
    deck = deck_shown_by(items);
  }
  if (deck.value_or(decks::set) == decks::set) {
    const Board board = to_board(items);
    return {board.begin(), board.end()};
  }
  std::vector<AnyCard> board;
  for (const py::handle item : items) {
    const AnyCard card = to_card(item, deck);
    const auto first =
        static_cast<std::size_t>(std::find(board.begin(), board.end(), card) - board.begin());
    if (first < board.size()) detail::fail_repeat(card.code(), first, board.size());
    board.push_back(card);
  }
  return board;
}

}  // namespace tercet::python
