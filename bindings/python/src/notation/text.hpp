// The card reader for the other areas, so that it is compiled once.
#pragma once

#include <pybind11/pybind11.h>

#include <optional>
#include <vector>

#include "tercet/core/any_card.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/support/table_options.hpp"

namespace tercet::python {

Card card_from_text(pybind11::handle text);
Board board_from_text(pybind11::handle text);
Board deck_from_text(pybind11::handle text, const TableOptions& table = {});
AnyCard any_card_from_text(pybind11::handle text, Deck deck);
std::vector<AnyCard> any_cards_from_text(pybind11::handle text, std::optional<Deck> deck);

/// From the keywords `columns` and `header`.
TableOptions to_table(pybind11::handle columns, pybind11::handle header);

}  // namespace tercet::python
