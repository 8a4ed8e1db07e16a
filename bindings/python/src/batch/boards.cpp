#include "batch/boards.hpp"

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

#include "core/quick.hpp"
#include "support/classes.hpp"
#include "tercet/batch/detail/ragged.hpp"
#include "tercet/core/deal.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::python {
namespace {

std::size_t boards_in(const Lengths& axes) {
  std::size_t count = 1;
  for (const py::ssize_t length : axes) count *= static_cast<std::size_t>(length);
  return count;
}

bool is_row(py::handle item) {
  return is_plain_sequence(item) ||
         (is_plain_array(item) && py::array(py::reinterpret_borrow<py::object>(item)).ndim() > 0);
}

/// Whether its first item is a list of rows, and not a row of cards.
bool holds_lists_of_rows(const py::tuple& items) {
  return !items.empty() && is_row(items[0]) && py::len(items[0]) > 0 &&
         is_row(items[0][py::int_(0)]);
}

}  // namespace

py::object card_columns_of(py::handle boards, std::optional<Deck> deck) {
  static const py::handle columns = PyUnicode_InternFromString("columns");
  static const py::handle of_pandas = PyUnicode_InternFromString("iloc");
  const auto is_frame = [&] {
    const py::handle type = py::type::handle_of(boards);  // A Series is slow to deny a name.
    return py::hasattr(py::hasattr(type, of_pandas) ? type : boards, columns);
  };
  if (is_plain_array(boards) || is_plain_sequence(boards) || !is_frame())
    return py::reinterpret_borrow<py::object>(boards);
  return support_value("boards_in_frame", boards, from_text(deck.value_or(decks::set).name()));
}

BoardArray::BoardArray(py::handle boards, DeckKind deck) : deck_(std::move(deck)) {
  take(boards, false);
}

BoardArray::BoardArray(py::handle boards, py::handle sizes, DeckKind deck)
    : deck_(std::move(deck)) {
  take_sizes(sizes);
  take(boards, true);
}

BoardArray::BoardArray(py::handle boards, py::handle sizes, py::handle attributes)
    : set_deck_(attributes), notices_deck_(true) {
  use_set_deck();
  take_sizes(sizes);
  take(boards, true);
}

void BoardArray::take_sizes(py::handle sizes) {
  if (!sizes.is_none()) size_reader_.emplace(sizes_.emplace(to_integers(sizes, "sizes")));
}

void BoardArray::check_shape_of_sizes() const {
  if (!sizes_ || shape_of(*sizes_) == leading_axes_) return;
  if (sizes_->ndim() == 1 && leading_axes_.size() == 1)
    detail::check_size_count(static_cast<std::size_t>(sizes_->size()), boards_in(leading_axes_));
  const std::string wanted = leading_axes_.size() == 1 ? "(boards,)" : shape_text(leading_axes_);
  detail::fail(ErrorKind::bad_size,
               detail::worded("sizes must have the shape {}, not {}", wanted, shape_text(*sizes_)));
}

std::string BoardArray::name_of(std::size_t board) const {
  const std::string index = index_text(leading_axes_, board);
  return leading_axes_.size() > 1 ? "(" + index + ")" : index;
}

void BoardArray::rethrow_with_full_index(const Error& error) const {
  std::string message = error.what();
  const auto board = static_cast<std::size_t>(error.place().board.value_or(0));
  const std::string by_number = detail::worded("board {}", board);
  if (!error.place().board || !message.starts_with(by_number)) return;
  message.replace(0, by_number.size(), "board " + name_of(board));
  detail::fail(error.kind(), message, error.place());
}

void BoardArray::use_set_deck() {
  if (set_deck_.is_standard()) return;
  deck_ = {set_deck_.size(), [deck = set_deck_](py::handle card) { return deck.index_of(card); },
           set_deck_.given()};
}

void BoardArray::take(py::handle given, bool may_be_ragged) {
  const py::object boards = card_columns_of(given, deck_.cards);
  if (!is_text(boards)) cards_ = array_of(boards, "boards");
  if (!cards_ && (is_text(boards) || !py::isinstance<py::iterable>(boards)))
    throw py::type_error("boards must be an array or nested lists, not " + type_name(boards));
  if (!cards_) {
    take_lists(boards, may_be_ragged);
  } else if (holds_objects(*cards_) && cards_->ndim() > 0) {
    if (!take_cells()) take_lists(*cards_, may_be_ragged);
  } else {
    are_masks_ = may_be_ragged && cards_->dtype().kind() == 'b';
    if (!are_masks_) cards_ = to_integers(*cards_, "boards");
  }
  if (cards_->ndim() < 2 || (cards_->ndim() > 2 && !may_be_ragged)) {
    detail::fail(
        ErrorKind::bad_size,
        detail::worded("boards must have the shape (boards, cards), not {}{}", shape_text(*cards_),
                       cards_->ndim() == 1 ? "; for one board, pass [board]" : ""));
  }
  if (leading_axes_.empty()) {
    leading_axes_.assign(cards_->shape(), cards_->shape() + cards_->ndim() - 1);
    check_shape_of_sizes();
  }
  count = boards_in(leading_axes_);
  size = static_cast<std::size_t>(cards_->shape(cards_->ndim() - 1));
  if (are_masks_) check_mask_width(*cards_, deck_.size);
  if (are_masks_ && sizes_) detail::fail("sizes is for padded rows of indices, not for masks");
  detail::check_board_size(size, deck_.size);
  if (!card_reader_) card_reader_.emplace(*cards_);
}

bool BoardArray::take_cells() {
  if (cards_->ndim() < 2) return false;
  if (notices_deck_) {
    set_deck_.notice(*cards_);
    use_set_deck();
  }
  card_reader_ = IndexReader::of_cells(*cards_, deck_.index_of);
  return card_reader_.has_value();
}

py::tuple BoardArray::rows_of(py::handle boards, bool any_axes) {
  py::tuple rows = py::reinterpret_borrow<py::object>(boards);
  leading_axes_ = {static_cast<py::ssize_t>(rows.size())};
  while (any_axes && holds_lists_of_rows(rows)) {
    check_axis_count(leading_axes_.size() + 1);
    const std::size_t length = py::len(rows[0]);
    py::list inner;
    for (std::size_t n = 0; n < rows.size(); ++n) {
      if (!is_row(rows[n]) || py::len(rows[n]) != length) {
        detail::fail(ErrorKind::bad_size,
                     detail::worded("boards[{}] is not a list of {} items, as the first one is",
                                    index_text(leading_axes_, n), length));
      }
      for (const py::handle row : rows[n]) inner.append(row);
    }
    leading_axes_.push_back(static_cast<py::ssize_t>(length));
    rows = inner;
  }
  return rows;
}

void BoardArray::take_lists(py::handle boards, bool may_be_ragged) {
  const py::tuple rows = rows_of(boards, may_be_ragged);
  check_shape_of_sizes();
  if (notices_deck_) {
    set_deck_.notice(rows);
    use_set_deck();
  }
  naming_boards([&] {
    if (deck_.size > UINT8_MAX) return pad_lists<std::uint16_t>(rows, may_be_ragged);
    pad_lists<std::uint8_t>(rows, may_be_ragged);
  });
}

template <class Index>
void BoardArray::pad_lists(const py::tuple& rows, bool may_be_ragged) {
  py::array_t<Index> sizes(static_cast<py::ssize_t>(rows.size()));
  Index* const lengths = sizes.mutable_data();
  std::vector<Index> all;
  std::size_t width = 0;
  for (std::size_t b = 0; b < rows.size(); ++b) {
    if (b % 1024 == 0 && PyErr_CheckSignals() != 0) throw py::error_already_set();
    Index cards[BasicCard<6>::deck_size];
    const std::size_t length = read_list(PyTuple_GET_ITEM(rows.ptr(), b), b, cards);
    if (b > 0 && length != width && !may_be_ragged) {
      detail::fail(ErrorKind::bad_size,
                   detail::worded("board {} has {} cards, but board 0 has {}", b, length, width),
                   {.board = b});
    }
    all.insert(all.end(), cards, cards + length);
    lengths[b] = static_cast<Index>(length);
    width = std::max(width, length);
  }
  py::array_t<Index> padded({rows.size(), width});
  Index* const target = padded.mutable_data();
  for (std::size_t b = 0, at = 0; b < rows.size(); at += lengths[b++])
    std::copy_n(all.data() + at, lengths[b], target + (b * width));
  cards_ = padded;
  sizes_.reset();
  if (all.size() != rows.size() * width) size_reader_.emplace(sizes_.emplace(sizes));
}

template <class Index>
std::size_t BoardArray::read_list(py::handle row, std::size_t board, Index* cards) const {
  if (QuickCards quick;
      sizeof(Index) == 1 && !sizes_ && deck_.size == Card::deck_size && quick.read(row.ptr())) {
    std::memcpy(cards, quick.cards().data(), quick.cards().size());
    return quick.cards().size();
  }
  const bool is_plain = is_plain_sequence(row) || PyAnySet_CheckExact(row.ptr());
  if (!is_plain && (is_text(row) || !py::isinstance<py::iterable>(row))) {
    detail::fail(ErrorKind::bad_input,
                 detail::worded("board {} is {}, not a list of cards; for one board, pass [board]",
                                board, std::string(py::repr(row))),
                 {.board = board});
  }
  const py::tuple items = is_plain ? py::reinterpret_borrow<py::object>(row)
                                   : items_of(row, ("board " + name_of(board)).c_str());
  std::size_t length = items.size();
  if (sizes_) {
    Index room = 0;
    length = *size_reader_->read(board, 1, &room).data;
    if (length > std::min(items.size(), deck_.size))
      fail_size(board, std::min(items.size(), deck_.size));
  }
  if (length > deck_.size) {
    detail::fail(
        ErrorKind::bad_size,
        detail::worded("board {}: a board has 0 to {} cards, not {}", board, deck_.size, length),
        {.board = board});
  }
  for (std::size_t i = 0; i < length; ++i)
    cards[i] = static_cast<Index>(index_at(items[i], board, i));
  return length;
}

int BoardArray::index_at(py::handle value, std::size_t board, std::size_t position) const {
  try {
    return deck_.index_of(value);
  } catch (const Error& error) {
    detail::fail(ErrorKind::bad_card,
                 detail::worded("board {}, position {}: {}", board, position, error.what()),
                 {.board = board, .position = position});
  } catch (const py::type_error& error) {
    throw py::type_error(detail::worded("board {}, position {}: {} is no card: {}", name_of(board),
                                        position, std::string(py::repr(value)), error.what()));
  }
}

void BoardArray::fail_size(std::size_t board, std::size_t width) const {
  detail::fail_row_size(size_reader_->text_at(board), board, width);
}

std::optional<detail::ByColumns> BoardArray::columns(detail::Chunk chunk) const {
  if (is_ragged() || deck_.size != Card::deck_size || !card_reader_->is_by_columns(size))
    return std::nullopt;
  return {{.indices = reinterpret_cast<const std::uint8_t*>(card_reader_->data()) + chunk.first,
           .stride = card_reader_->column_stride(),
           .count = chunk.count,
           .size = size}};
}

/// The kernels check the rest of the range.
template <class Index>
void BoardArray::check_fit(const detail::BasicRows<Index>& rows, std::size_t first) const {
  constexpr auto too_large = static_cast<Index>(-1);
  for (std::size_t b = 0; b < rows.count; ++b) {
    const Index* const row = rows.row(b);
    const Index* const end = row + rows.size_of_row(b);
    for (const Index* card = row; (card = std::find(card, end, too_large)) != end; ++card) {
      const auto at = static_cast<std::size_t>(card - row);
      const std::string value = card_reader_->text_at(((first + b) * size) + at);
      if (too_large < deck_.size && value == std::to_string(too_large)) continue;
      detail::fail_batch_index(value, first + b, at, deck_.size);
    }
  }
}

template <class Index>
detail::BasicRows<Index> BoardArray::read(detail::Chunk chunk,
                                          detail::Scratch<std::uint8_t>& scratch) const {
  // The sizes, the cards of masks, and what was narrowed.
  const std::size_t items = chunk.count * size;
  const std::size_t for_sizes = is_ragged() ? chunk.count : 0;
  const std::size_t for_masks = are_masks_ ? items : 0;
  const std::size_t for_cards = card_reader_->is_in_place<Index>() ? 0 : items;
  auto* const room = reinterpret_cast<Index*>(
      scratch.room_for(sizeof(Index) * (for_sizes + for_masks + for_cards)));
  const auto [cards, all_fit] =
      card_reader_->read(chunk.first * size, items, room + for_sizes + for_masks);
  detail::BasicRows<Index> rows{
      .indices = cards, .count = chunk.count, .size = size, .from_masks = are_masks_};
  if (are_masks_) {
    for (std::size_t b = 0; b < chunk.count; ++b)
      room[b] = detail::read_mask(rows.row(b), size, room + for_sizes + (b * size));
    rows.indices = room + for_sizes;
    rows.sizes = room;
  } else if (sizes_) {
    // A copy, so that no other thread can change a size once it is checked.
    std::memmove(room, size_reader_->read(chunk.first, chunk.count, room).data,
                 sizeof(Index) * chunk.count);
    for (std::size_t b = 0; b < chunk.count; ++b)
      if (room[b] > size) fail_size(chunk.first + b, size);
    rows.sizes = room;
  }
  if (!all_fit) check_fit(rows, chunk.first);
  return rows;
}

template detail::Rows BoardArray::read(detail::Chunk, detail::Scratch<std::uint8_t>&) const;
template detail::BasicRows<std::uint16_t> BoardArray::read(detail::Chunk,
                                                           detail::Scratch<std::uint8_t>&) const;

}  // namespace tercet::python
