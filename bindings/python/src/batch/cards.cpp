// The batch calls whose answers are about cards: what completes a board, and a card's attributes.
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>

#include "areas.hpp"
#include "batch/boards.hpp"
#include "batch/claims.hpp"
#include "core/card_arrays.hpp"
#include "core/set_deck.hpp"
#include "support/arguments.hpp"
#include "support/gil.hpp"
#include "tercet/batch/completing.hpp"
#include "tercet/core/detail/digit_arrays.hpp"

namespace tercet::python {
namespace {

template <class Index>
struct DeckBoards {
  const BoardArray& boards;
  std::size_t count = boards.count;
  std::size_t size = boards.size;

  detail::DeckRows<Index> read(detail::Chunk chunk, detail::Scratch<std::uint8_t>& scratch) const {
    return {boards.read<Index>(chunk, scratch), boards.set_deck().attributes()};
  }
};

py::object completing_of_boards(py::handle given, py::handle threads, py::handle backend,
                                py::handle sizes, py::handle attributes) {
  const Execution execution = to_execution(threads, backend);
  auto cards = py::reinterpret_borrow<py::object>(given);
  if (sizes.is_none()) {
    const OneOrMany shape(given, /*empty_is_many=*/false, SetDeck(attributes).given());
    if (shape.is_one) return OneBoard(SetDeck(attributes), shape.cards).completing();
    cards = shape.cards;
  }
  const BoardArray boards(cards, sizes, attributes);
  const std::size_t deck_size = boards.set_deck().size();
  auto masks = boards.answers<bool>({static_cast<py::ssize_t>(deck_size)});
  boards.naming_boards([&, target = masks.mutable_data()] {
    const GilReleased released;
    if (boards.set_deck().is_wide())
      return detail::complete_from(DeckBoards<std::uint16_t>{boards}, deck_size, target, execution);
    detail::complete_from(DeckBoards<std::uint8_t>{boards}, deck_size, target, execution);
  });
  return masks;
}

/// Each is kept, since making its table takes longer than a small call.
const detail::DigitCode& digit_code(int values, int attributes, int first_index) {
  static auto& codes = *new std::map<std::array<int, 3>, detail::DigitCode>;
  return codes.try_emplace({values, attributes, first_index}, values, attributes, first_index)
      .first->second;
}

const detail::DigitCode& digit_code(const SetDeck& deck, const std::optional<Variant>& variant) {
  if (!variant) return digit_code(3, deck.attributes(), 0);
  const Deck cards = variant->card_deck();
  return digit_code(cards.values(), cards.attributes(), cards.first_index());
}

py::object to_attributes(py::handle given, py::handle attributes, py::handle variant_given) {
  const std::optional<Variant> variant = to_batch_variant(variant_given, attributes);
  SetDeck deck(attributes);
  const py::object indices = card_columns_of(given, variant ? variant->card_deck() : deck.given());
  if (variant)
    return digits_of_cards(indices, digit_code(deck, variant), deck_kind_of(*variant).index_of);
  const py::object cards = deck.notice(indices);
  return digits_of_cards(cards, digit_code(deck, variant),
                         [&](py::handle card) { return deck.index_of(card); });
}

py::object from_attributes(py::handle digits, py::handle attributes, py::handle variant) {
  return cards_of_digits(digits,
                         digit_code(SetDeck(attributes), to_batch_variant(variant, attributes)));
}

}  // namespace

void bind_batch_cards(py::module_& module) {
  const auto unset = [](const char* name) { return py::arg(name) = py::none(); };
  module.def("completing_cards", &completing_of_boards, py::arg("board"), unset("threads"),
             unset("backend"), py::kw_only(), unset("sizes"), unset("attributes"),
             R"(The cards off the board that would make a SET with two cards on it.

Many boards, in any form that count_sets takes, give a (..., 81) bool array,
with a column for each card of the deck.)");
  module.def("to_attributes", &to_attributes, py::arg("indices"), py::kw_only(),
             unset("attributes"), unset("variant"),
             R"(Cards of any shape as uint8 (..., 4): number, color, shading and shape, each 0 to 2.

With attributes or a variant, the last axis has the attributes of that deck.)");
  module.def("from_attributes", &from_attributes, py::arg("digits"), py::kw_only(),
             unset("attributes"), unset("variant"),
             "The indices of cards given as by to_attributes: uint8, or uint16 for 6 attributes.");
}

}  // namespace tercet::python
