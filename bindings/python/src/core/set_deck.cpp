#include "core/set_deck.hpp"

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "core/cards.hpp"
#include "support/arguments.hpp"
#include "support/arrays.hpp"
#include "tercet/core/search.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::python {
namespace {

/// The first item of nested lists, and past empty ones; or else `cards` itself.
// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
py::object first_item(py::handle cards, int depth = 3) {
  auto items = py::reinterpret_borrow<py::object>(cards);
  if (is_plain_array(items) && holds_objects(items)) {
    items = items.attr("flat");
  } else if (!is_plain_sequence(items) && !PyAnySet_Check(items.ptr())) {
    return items;
  }
  for (const py::handle item : depth > 0 ? items : py::tuple())
    if (py::object first = first_item(item, depth - 1); !first.is_none()) return first;
  return py::none();
}

/// Nothing for bad text. The caller meets the error again, where it can name the place.
std::optional<AnyCard> card_named_by(py::handle text) {
  try {
    return to_card(text);
  } catch (const Error&) {
    return std::nullopt;
  }
}

int index_of_wide_code(const std::string& code) {
  if (code.size() != 6 || code.find_first_not_of("123") != std::string::npos)
    detail::fail_code(detail::quote(code), 6);
  return BasicCard<6>::from_code(std::stoi(code)).index();
}

template <int N>
BasicBoard<N> board_of_indices(const std::vector<std::uint16_t>& indices) {
  BasicBoard<N> board;
  for (const std::uint16_t index : indices) board.push_back(BasicCard<N>::unchecked(index));
  return board;
}

}  // namespace

SetDeck::SetDeck(py::handle attributes) : is_given_(!attributes.is_none()) {
  if (is_given_) attributes_ = static_cast<int>(to_unsigned(attributes, "attributes", 1, 6));
}

py::object SetDeck::notice(py::handle cards) {
  auto given = py::reinterpret_borrow<py::object>(cards);
  if (PyLong_CheckExact(cards.ptr()) || quick_index(cards.ptr()) < Card::deck_size) return given;
  const py::object first = first_item(cards);
  std::optional<AnyCard> card = card_in(first);
  if (is_text(first) && !is_given_ && !has_card_objects_) card = card_named_by(first);
  if (!card) return given;
  if (card->deck() != decks::set && card->deck().has_sets()) {
    if (!is_given_ && !has_card_objects_) attributes_ = card->attributes();
    has_card_objects_ = has_card_objects_ || attributes_ == card->attributes();
  }
  return is_text(cards) ? from_card(*card) : given;
}

int SetDeck::index_of(py::handle card) const {
  if (const std::optional<AnyCard> any = card_in(card)) {
    if (!any->deck().has_sets()) detail::fail_no_sets(any->code(), any->deck());
    if (is_wide()) {
      detail::fail(ErrorKind::bad_card,
                   detail::worded("{} has {} attributes, but this deck has 6",
                                  std::string(py::repr(card)), any->attributes()));
    }
    // With attributes=3, say, the deck is the first 27 of the 81 cards.
    const bool stands_for_index =
        !has_card_objects_ && attributes_ < Card::attributes && quick_index(card.ptr()) < size();
    if (!stands_for_index) refuse_other_deck(card, Deck::of_set(attributes_));
    return any->index();
  }
  if (const std::uint64_t index = quick_index(card.ptr()); index < size())
    return static_cast<int>(index);
  if (is_standard()) return to_card(card, decks::set).index();
  if (is_text(card)) {
    return is_wide() ? index_of_wide_code(to_text(card, "a code"))
                     : to_card(card, Deck::of_set(attributes_)).index();
  }
  if (!is_integer(card)) {
    throw py::type_error(detail::worded("a card of {} attributes is an index or a code, not {}",
                                        attributes_, type_name(card)));
  }
  return static_cast<int>(to_unsigned(card, "a card's index", 0, size() - 1, ErrorKind::bad_card));
}

py::object SetDeck::card_at(int index) const {
  if (is_standard()) return from_card(Card::unchecked(index));
  return has_card_objects_ ? from_card(AnyCard::unchecked(index, Deck::of_set(attributes_)))
                           : py::int_(index);
}

OneBoard::OneBoard(SetDeck deck, py::handle cards) : deck_(deck) {
  py::object items;
  if (!is_text(cards)) {
    items = items_of(cards, "a board");
  } else if (deck_.is_wide()) {
    items = from_text(to_text(cards, "a board")).attr("replace")(",", " ").attr("split")();
  } else {
    add_text(cards);
    return;
  }
  const bool is_of_numbers = is_plain_array(items) && !holds_objects(items);
  if (is_of_numbers && deck_.is_standard()) {
    standard_ = to_board(items);
    return;
  }
  if (is_of_numbers && py::array(items).dtype().kind() == 'b')
    items = indices_in_mask(items, deck_.size());
  for (const py::handle card : items) add(card);
}

void OneBoard::add_text(py::handle text) {
  const std::vector<AnyCard> cards = to_cards(text, deck_.given());
  if (!deck_.given() && !cards.empty()) deck_.notice(from_card(cards[0]));
  for (const AnyCard card : cards) add_index(card.index());
}

void OneBoard::add(py::handle card) {
  const bool is_first = standard_.empty() && other_.empty();
  add_index(is_first ? deck_.index_of(deck_.notice(card)) : deck_.index_of(card));
}

void OneBoard::add_index(int card) {
  if (deck_.is_standard()) return standard_.push_back(Card::unchecked(card));
  const auto index = static_cast<std::uint16_t>(card);
  const auto earlier = std::find(other_.begin(), other_.end(), index);
  if (earlier != other_.end()) {
    detail::fail_repeat(detail::code_of(index, deck_.attributes()),
                        static_cast<std::size_t>(earlier - other_.begin()), other_.size());
  }
  other_.push_back(index);
}

template <class Search>
auto OneBoard::search_other(Search search) const {
  return deck_.is_wide() ? search(board_of_indices<6>(other_))
                         : search(board_of_indices<5>(other_));
}

template <class Set>
py::object OneBoard::tuple_of(Set set) const {
  return py::make_tuple(deck_.card_at(other_[set.i]), deck_.card_at(other_[set.j]),
                        deck_.card_at(other_[set.k]));
}

std::size_t OneBoard::count(std::optional<Backend> backend) const {
  if (deck_.is_standard()) return count_sets(standard_, backend);
  return search_other([&](const auto& board) { return count_sets(board, backend); });
}

py::object OneBoard::first(std::optional<Backend> backend) const {
  if (deck_.is_standard()) return py::reinterpret_steal<py::object>(first_of(standard_, backend));
  return search_other([&](const auto& board) -> py::object {
    const auto set = first_set(board, backend);
    return set ? tuple_of(*set) : py::object(py::none());
  });
}

py::object OneBoard::all() const {
  if (deck_.is_standard()) return py::reinterpret_steal<py::object>(all_sets(standard_));
  py::list sets;
  search_other([&](const auto& board) {
    for (const auto set : find_sets(board)) sets.append(tuple_of(set));
  });
  return sets;
}

py::object OneBoard::completing() const {
  if (deck_.is_standard()) return from_cards(completing_cards(standard_));
  py::list cards;
  for (const auto card : completing_cards(board_of_indices<6>(other_)))
    cards.append(deck_.card_at(card.index()));
  return cards;
}

}  // namespace tercet::python
