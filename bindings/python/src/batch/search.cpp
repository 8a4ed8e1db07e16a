#include "batch/search.hpp"

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "areas.hpp"
#include "batch/boards.hpp"
#include "core/quick.hpp"
#include "support/arguments.hpp"
#include "support/gil.hpp"
#include "tercet/batch.hpp"

namespace tercet::python {
namespace {

bool is_board(py::handle item) {
  if (quick_index(item.ptr()) < Card::deck_size || is_text(item) || is_integer(item)) return false;
  return py::isinstance<py::iterable>(item) || array_of(item, "a board").has_value();
}

/// Calls `use(first board, counts)` for each chunk, so that the counts are never held whole.
template <class Use>
void for_each_count(const BoardArray& source, const Execution& execution, Use use) {
  const GilReleased released;
  detail::search_from(source, execution,
                      [&](Backend backend, detail::Rows rows, std::size_t first) {
                        detail::Scratch<std::uint16_t> scratch;
                        const std::span counts(scratch.room_for(rows.count), rows.count);
                        if (!detail::count_any_rows(backend, rows, counts.data())) return false;
                        use(first, counts);
                        return true;
                      });
}

py::object count_boards(py::handle boards, py::handle threads, py::handle backend,
                        py::handle sizes) {
  const OneOrMany given(boards, sizes, /*empty_is_many=*/true);
  if (given.one) return py::int_(count_sets(*given.one, to_backend(threads, backend)));
  const BoardArray source(given.many, sizes);
  const Execution execution = to_execution(threads, backend);
  py::array_t<std::uint16_t> counts(static_cast<py::ssize_t>(source.count));
  std::uint16_t* const target = counts.mutable_data();
  without_gil([&] { detail::count_any_from(source, target, execution); });
  return counts;
}

PyObject* quick_count(const Board& board) {
  return board.empty() ? nullptr : PyLong_FromSize_t(count_sets(board));
}

/// Enough for random boards of one size: three cards are a SET one time in 79.
std::size_t likely_sets(const BoardArray& source, const Execution& execution) {
  if (source.is_ragged()) {
    std::atomic<std::size_t> total = 0;
    for_each_count(source, execution, [&](std::size_t /*first*/, std::span<std::uint16_t> counts) {
      std::size_t sum = 0;
      for (const std::uint16_t count : counts) sum += count;
      total += sum;
    });
    return total;
  }
  const auto size = static_cast<double>(source.size);
  const double mean = static_cast<double>(source.count) * size * (size - 1) * (size - 2) / 6 / 79;
  const auto generous = static_cast<std::size_t>(mean + (8 * std::sqrt(mean)) + 1100);
  return std::min(generous, source.count * detail::most_sets(source.size));
}

py::tuple list_boards(py::handle boards, py::handle threads, py::handle backend, py::handle sizes) {
  const BoardArray source(boards, sizes);
  const Execution execution = to_execution(threads, backend);
  py::array_t<std::int64_t> offsets(static_cast<py::ssize_t>(source.count + 1));
  std::int64_t* const target = offsets.mutable_data();
  // If the guess is too small, the first pass has at least found the number.
  for (std::size_t room = likely_sets(source, execution);;) {
    py::array_t<std::uint8_t> positions({room, sizeof(Triple)});
    const std::span sets(reinterpret_cast<Triple*>(positions.mutable_data()), room);
    room = without_gil([&] { return detail::list_from(source, target, sets, execution); });
    if (room > sets.size()) continue;
    positions.resize({room, sizeof(Triple)}, /*refcheck=*/false);
    return py::make_tuple(offsets, positions);
  }
}

}  // namespace

OneOrMany::OneOrMany(py::handle cards, py::handle sizes, bool empty_is_many)
    : many(py::reinterpret_borrow<py::object>(cards)) {
  if (!sizes.is_none()) return;
  const bool has_no_shape = is_text(cards) || PyIter_Check(cards.ptr()) != 0;
  if (const auto array = has_no_shape ? std::nullopt : array_of(cards, "boards")) {
    many = *array;
    if (array->ndim() != 1) return;
  }
  const bool may_hold_boards = !is_plain_array(many) || py::array(many).dtype().kind() == 'O';
  if (is_text(many) || !may_hold_boards || !py::isinstance<py::iterable>(many)) {
    one = to_board(many);
    return;
  }
  py::iterator item = py::iter(many);
  if (item == py::iterator::sentinel() ? empty_is_many : is_board(*item)) {
    if (is_plain_sequence(many)) return;
    py::list boards;
    for (; item != py::iterator::sentinel(); ++item) boards.append(*item);
    many = boards;
    return;
  }
  for (one.emplace(); item != py::iterator::sentinel(); ++item) one->push_back(to_card(*item));
}

std::optional<Backend> to_backend(py::handle threads, py::handle backend) {
  if (threads.is_none() && backend.is_none()) return std::nullopt;
  return to_execution(threads, backend).backend;
}

py::object any_of_many(py::handle boards, py::handle sizes, py::handle threads,
                       py::handle backend) {
  const BoardArray source(boards, sizes);
  py::array_t<bool> answers(static_cast<py::ssize_t>(source.count));
  bool* const target = answers.mutable_data();
  for_each_count(source, to_execution(threads, backend),
                 [=](std::size_t first, std::span<std::uint16_t> counts) {
                   for (const std::uint16_t count : counts) target[first++] = count != 0;
                 });
  return answers;
}

py::object first_of_many(py::handle boards, py::handle sizes, py::handle threads,
                         py::handle backend) {
  const BoardArray source(boards, sizes);
  const Execution execution = to_execution(threads, backend);
  py::array_t<std::uint8_t> firsts({source.count, sizeof(Triple)});
  auto* const target = reinterpret_cast<Triple*>(firsts.mutable_data());
  without_gil([&] { detail::first_from(source, target, execution); });
  return firsts;
}

void bind_batch_search(py::module_& module) {
  const auto threads = py::arg("threads") = py::none();
  const auto backend = py::arg("backend") = py::none();
  const auto sizes = py::arg("sizes") = py::none();
  module.def("count_sets", &count_boards, py::arg("boards"), threads, backend, py::kw_only(),
             sizes);
  quicken<on_board<quick_count>>(module, "count_sets", {"boards"},
                                 R"(count_sets(boards, threads=None, backend=None, *, sizes=None)
--

The number of SETs on each board, as an (n,) uint16 array; for one board, an int.

boards is an (n, size) integer array of card indices, lists of cards of any
lengths, an (n, 81) boolean mask, or Hands. With sizes, board i is the first
sizes[i] cards of row i. An empty list is no boards.
A value out of range or a repeated card raises tercet.Error, naming the board.)");
  module.def("list_sets", &list_boards, py::arg("boards"), threads, backend, py::kw_only(), sizes,
             R"(Every SET of each board, as (offsets, positions). The boards are as for count_sets.

offsets is int64 (n + 1,) and positions is uint8 (m, 3). Board i has the SETs
positions[offsets[i]:offsets[i + 1]], in lexicographic order. In a mask, a
card's position is its index.)");
}

}  // namespace tercet::python
