#include "batch/claims.hpp"

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "batch/boards.hpp"
#include "core/cards.hpp"
#include "game/cards.hpp"
#include "game/variants.hpp"
#include "support/arguments.hpp"
#include "support/gil.hpp"
#include "tercet/batch/detail/claim_batch.hpp"

namespace tercet::python {
namespace {

/// A ragged board's size is kept in a byte, which the largest deck would pass.
void check_ragged_sizes(const BoardArray& boards, detail::Chunk chunk,
                        detail::Scratch<std::uint8_t>& scratch) {
  const auto rows = boards.read<std::uint16_t>(chunk, scratch);
  for (std::size_t b = 0; b < rows.count; ++b) {
    if (rows.size_of_row(b) <= UINT8_MAX) continue;
    detail::fail(
        ErrorKind::too_large,
        detail::worded("board {}: one of 256 cards must be a row of indices, beside others "
                       "of its size",
                       chunk.first + b),
        {.board = chunk.first + b});
  }
}

template <class Count>
py::object counts_of(const detail::ClaimBatch<>& batch, const BoardArray& boards) {
  auto answers = boards.answers<Count>();
  without_gil([&, target = answers.mutable_data()] { batch.count_claims(target); });
  return answers;
}

py::object answer_for(Question question, Variant variant, const BoardArray& boards,
                      const Execution& execution) {
  const auto read = [&](detail::Chunk chunk, detail::Scratch<std::uint8_t>& scratch) {
    if (boards.is_ragged() && boards.size >= UINT8_MAX) check_ragged_sizes(boards, chunk, scratch);
    return boards.read(chunk, scratch);
  };
  const detail::ClaimBatch<> batch(variant, boards.count, boards.size, read, execution);
  const auto width = static_cast<py::ssize_t>(variant.largest_claim());
  if (question == Question::count) {
    using detail::VariantAccess;
    return VariantAccess::is_one_of<Standard, Junior, Mega, Ultra, Quads, ProSet>(variant)
               ? counts_of<std::uint16_t>(batch, boards)
               : counts_of<std::uint32_t>(batch, boards);
  }
  if (question == Question::any) {
    auto answers = boards.answers<bool>();
    without_gil([&, target = answers.mutable_data()] { batch.has_claims(target); });
    return answers;
  }
  if (question == Question::first) {
    auto answers = boards.answers<std::uint8_t>({width});
    without_gil([&, target = answers.mutable_data()] { batch.first_claims(target); });
    return answers;
  }
  py::array_t<std::int64_t> offsets(static_cast<py::ssize_t>(boards.count + 1));
  std::int64_t* const starts = offsets.mutable_data();
  const std::size_t claims = without_gil([&] { return batch.count_offsets(starts); });
  py::array_t<std::uint8_t> positions({claims, variant.largest_claim()});
  without_gil([&, target = positions.mutable_data()] { batch.list_claims(starts, target); });
  return py::make_tuple(offsets, positions);
}

}  // namespace

DeckKind deck_kind_of(Variant variant) {
  const Deck deck = variant.card_deck();
  if (deck == decks::set) return {};
  return {.size = static_cast<std::size_t>(deck.end_index()),
          .index_of = [deck](py::handle card) { return to_card(card, deck).index(); },
          .cards = deck};
}

std::optional<Variant> to_batch_variant(py::handle variant, py::handle attributes) {
  const std::optional<Variant> named = to_optional_variant(variant);
  if (!named || attributes.is_none()) return named;
  const auto given = static_cast<int>(to_unsigned(attributes, "attributes", 1, 6));
  if (given != named->attributes()) {
    detail::fail(detail::worded("attributes is {}, but the cards of {} have {}", given,
                                named->name(), named->attributes()));
  }
  return named;
}

py::object answer_for_boards(Question question, Variant variant, py::handle boards,
                             py::handle sizes, const Execution& execution) {
  const BoardArray array(boards, sizes, deck_kind_of(variant));
  return array.naming_boards([&] { return answer_for(question, variant, array, execution); });
}

py::object answer_for_board(Question question, Variant variant, py::handle cards,
                            const Execution& execution) {
  py::object one = py::reinterpret_borrow<py::object>(cards);
  if (is_text(cards)) one = from_cards(to_game_cards(cards, variant));
  const py::object boards = is_plain_array(one) ? py::object(one[py::none()]) : py::make_tuple(one);
  const BoardArray array(boards, py::none(), deck_kind_of(variant));
  const py::object answers = answer_for(question, variant, array, execution);
  if (question != Question::first) return answers.attr("item")();
  detail::Scratch<std::uint8_t> scratch;
  const detail::Rows row = array.read({.first = 0, .count = 1}, scratch);
  const std::uint8_t* const positions = py::array_t<std::uint8_t>(answers).data();
  if (positions[0] == UINT8_MAX) return py::none();
  Claim claim;
  for (std::size_t n = 0; n < variant.largest_claim(); ++n) {
    if (n >= variant.claim_size() && positions[n] == UINT8_MAX) break;
    const std::uint8_t index = row.from_masks ? positions[n] : row.indices[positions[n]];
    claim.push_back(AnyCard::unchecked(index, variant.card_deck()));
  }
  return from_cards<py::tuple>(claim);
}

PyObject* quick_answer(Question question, PyObject* cards, PyObject* variant_given) {
  const std::optional<Variant> named = to_optional_variant(variant_given);
  if (!is_plain_sequence(cards) || Py_SIZE(cards) == 0) return nullptr;
  const std::span items(PySequence_Fast_ITEMS(cards), static_cast<std::size_t>(Py_SIZE(cards)));
  if (!named && card_in(items[0]).value_or(AnyCard()).deck() != decks::mega) return nullptr;
  const Variant variant = named.value_or(Mega{});
  // The others' finders may take long on a large table, and Ctrl-C could not stop them.
  const bool is_soon_done =
      items.size() <= Standard::table_size ||
      detail::VariantAccess::is_one_of<Standard, Junior, Mega, Ultra, Quads, Quads256>(variant);
  if (!is_soon_done || variant.reuses_previous()) return nullptr;
  Cards table;
  for (PyObject* const item : items) {
    const std::optional<AnyCard> card = card_in(item);
    if (!card && !PyLong_CheckExact(item)) return nullptr;
    table.push_back(card ? *card : AnyCard(quick_index(item), variant.card_deck()));
  }
  detail::check_deck(variant, table);
  if (question == Question::count) return PyLong_FromSize_t(variant.count_claims(table));
  if (question == Question::any) return PyBool_FromLong(variant.has_claim(table) ? 1 : 0);
  const std::vector<Claim> first = variant.find_claims(table, {}, 1);
  return first.empty() ? Py_NewRef(Py_None) : from_cards<py::tuple>(first[0]).release().ptr();
}

}  // namespace tercet::python
