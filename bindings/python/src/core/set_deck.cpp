#include "core/set_deck.hpp"

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "core/any_cards.hpp"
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
  if (is_plain_array(items) && py::array(items).dtype().kind() == 'O') {
    items = items.attr("flat");
  } else if (!is_plain_sequence(items) && !PyAnySet_Check(items.ptr())) {
    return items;
  }
  for (const py::handle item : depth > 0 ? items : py::tuple())
    if (py::object first = first_item(item, depth - 1); !first.is_none()) return first;
  return py::none();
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

void SetDeck::notice(py::handle cards) {
  if (quick_index(cards.ptr()) < Card::deck_size) return;
  const std::optional<AnyCard> card = card_in(first_item(cards));
  if (!card || card->deck() == decks::set || !card->deck().has_sets()) return;
  if (!is_given_ && !has_card_objects_) attributes_ = card->attributes();
  has_card_objects_ = has_card_objects_ || attributes_ == card->attributes();
}

int SetDeck::index_of(py::handle card) const {
  if (is_standard()) return to_card(card).index();
  const bool is_standard_card = py::type::handle_of(card).is(card_objects.type);
  const std::uint64_t index = quick_index(card.ptr());
  // A smaller deck is the first of the 81 cards.
  if (index < size() && (!is_standard_card || attributes_ < Card::attributes))
    return static_cast<int>(index);
  if (is_text(card)) {
    return is_wide() ? index_of_wide_code(to_text(card, "a code"))
                     : to_any_card(card, Deck::of_set(attributes_)).index();
  }
  if (const std::optional<AnyCard> any = card_in(card)) {
    const Deck deck = any->deck();
    if (!deck.has_sets()) detail::fail_no_sets(any->code(), deck);
    if (deck.attributes() == attributes_) return any->index();
    detail::fail(ErrorKind::bad_card,
                 detail::worded("{} has {} attributes, but this deck has {}",
                                std::string(py::repr(card)), deck.attributes(), attributes_));
  }
  if (!is_integer(card)) {
    throw py::type_error(detail::worded("a card of {} attributes is an index or a code, not {}",
                                        attributes_, type_name(card)));
  }
  return static_cast<int>(to_unsigned(card, "a card's index", 0, size() - 1, ErrorKind::bad_card));
}

py::object SetDeck::card_at(int index) const {
  if (is_standard()) return from_card(Card::unchecked(index));
  return has_card_objects_ ? from_any_card(AnyCard::unchecked(index, attributes_))
                           : py::int_(index);
}

OneBoard::OneBoard(SetDeck deck, py::handle cards) : deck_(deck) {
  py::object items;
  if (!is_text(cards)) {
    items = items_of(cards, "a board");
  } else if (deck_.is_wide()) {
    items = from_text(to_text(cards, "a board")).attr("replace")(",", " ").attr("split")();
  } else if (!deck_.is_standard()) {
    for (const AnyCard card : to_any_board(cards, Deck::of_set(deck_.attributes())))
      other_.push_back(static_cast<std::uint16_t>(card.index()));
    return;
  }
  const char kind = items && is_plain_array(items) ? py::array(items).dtype().kind() : 'O';
  if (deck_.is_standard() && (!items || kind != 'O')) {
    standard_ = to_board(items ? items : cards);
    return;
  }
  if (kind == 'b') items = indices_in_mask(items, deck_.size());
  for (const py::handle card : items) add(card);
}

void OneBoard::add(py::handle card) {
  if (standard_.empty() && other_.empty()) deck_.notice(card);
  if (deck_.is_standard()) return standard_.push_back(to_card(card));
  const auto index = static_cast<std::uint16_t>(deck_.index_of(card));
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
