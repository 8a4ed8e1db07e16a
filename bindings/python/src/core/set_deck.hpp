// The deck that a call's `attributes` names, and one board of it.
#pragma once

#include <pybind11/pybind11.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/support/backend.hpp"

namespace tercet::python {

namespace py = pybind11;

class SetDeck {
 public:
  /// None is four, unless notice() meets a card of another deck of SET.
  explicit SetDeck(py::handle attributes);

  /// Looks at a card, or at the first one in nested lists. It gives `cards` back, but as a Card if
  /// it had to read them from text, so that they are read once.
  py::object notice(py::handle cards);

  [[nodiscard]] int attributes() const noexcept { return attributes_; }
  [[nodiscard]] bool is_standard() const noexcept { return attributes_ == Card::attributes; }
  [[nodiscard]] std::size_t size() const noexcept {
    return static_cast<std::size_t>(detail::power_of_three(attributes_));
  }
  /// The deck that the call named. The wide one has no Deck.
  [[nodiscard]] std::optional<Deck> given() const {
    return is_given_ && !is_wide() ? std::optional(Deck::of_set(attributes_)) : std::nullopt;
  }
  /// Whether its indices need 16 bits.
  [[nodiscard]] bool is_wide() const noexcept { return attributes_ > 5; }

  [[nodiscard]] int index_of(py::handle card) const;
  /// A Card of the 81, a Card of a deck that was noticed, and otherwise the index.
  [[nodiscard]] py::object card_at(int index) const;

 private:
  int attributes_ = Card::attributes;
  bool is_given_ = false;
  bool has_card_objects_ = false;
};

/// One board, of the deck that its first card shows.
class OneBoard {
 public:
  explicit OneBoard(SetDeck deck) : deck_(deck) {}
  /// From an iterable of cards, text that holds them, or a mask.
  OneBoard(SetDeck deck, py::handle cards);

  void add(py::handle card);

  [[nodiscard]] std::size_t count(std::optional<Backend> backend) const;
  /// A tuple of cards, or None.
  [[nodiscard]] py::object first(std::optional<Backend> backend) const;
  [[nodiscard]] py::object all() const;
  [[nodiscard]] py::object completing() const;

 private:
  void add_text(py::handle text);
  void add_index(int card);

  /// Calls `search(board)` for a deck that is not the 81 cards.
  template <class Search>
  auto search_other(Search search) const;
  template <class Set>
  [[nodiscard]] py::object tuple_of(Set set) const;

  SetDeck deck_;
  Board standard_;
  std::vector<std::uint16_t> other_;
};

/// The same for the 81 cards, as new references.
PyObject* all_sets(const Board& board);
PyObject* first_of(const Board& board, std::optional<Backend> backend);

}  // namespace tercet::python
