// Many boards at once.
#include "tercet/batch.hpp"

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

#include "areas.hpp"
#include "batch/boards.hpp"
#include "support/arguments.hpp"
#include "support/gil.hpp"

namespace tercet::python {
namespace {

py::array deal_boards(py::handle n, py::handle size, py::handle seed, py::handle start,
                      py::handle threads, py::handle backend) {
  const auto count = to_unsigned(n, "n", 0, PY_SSIZE_T_MAX / 128);
  const auto cards = to_unsigned(size, "size", 0, Card::deck_size);
  const auto seed_value = to_seed(seed);
  const auto first = to_unsigned(start, "start");
  const Execution execution = to_execution(threads, backend);
  py::array_t<std::uint8_t> boards({count, cards});
  const std::span indices(boards.mutable_data(), count * cards);
  {
    const GilReleased released;
    deal(indices, cards, seed_value, first, execution);
  }
  return boards;
}

py::array count_boards(py::handle boards, py::handle threads, py::handle backend) {
  const BoardArray source(boards);
  const Execution execution = to_execution(threads, backend);
  py::array_t<std::uint16_t> counts(static_cast<py::ssize_t>(source.count));
  std::uint16_t* const target = counts.mutable_data();
  {
    const GilReleased released;
    detail::count_from(source, target, execution);
  }
  return counts;
}

/// Enough for random boards: three cards are a SET one time in 79.
std::size_t likely_sets(const BoardArray& source) {
  const auto size = static_cast<double>(source.size);
  const double mean = static_cast<double>(source.count) * size * (size - 1) * (size - 2) / 6 / 79;
  const auto generous = static_cast<std::size_t>(mean + (8 * std::sqrt(mean)) + 1100);
  return std::min(generous, source.count * detail::most_sets(source.size));
}

py::tuple list_boards(py::handle boards, py::handle threads, py::handle backend) {
  const BoardArray source(boards);
  const Execution execution = to_execution(threads, backend);
  py::array_t<std::int64_t> offsets(static_cast<py::ssize_t>(source.count + 1));
  std::int64_t* const target = offsets.mutable_data();
  // If the guess is too small, the first pass has at least found the number.
  for (std::size_t room = likely_sets(source);;) {
    py::array_t<std::uint8_t> positions({room, sizeof(Triple)});
    const std::span sets(reinterpret_cast<Triple*>(positions.mutable_data()), room);
    {
      const GilReleased released;
      room = detail::list_from(source, target, sets, execution);
    }
    if (room > sets.size()) continue;
    positions.resize({room, sizeof(Triple)}, /*refcheck=*/false);
    return py::make_tuple(offsets, positions);
  }
}

py::list backend_names() {
  py::list names;
  for (const Backend backend : backends()) names.append(name_of(backend));
  return names;
}

}  // namespace

void bind_batch(py::module_& module) {
  const auto threads = py::arg("threads") = py::none();
  const auto backend = py::arg("backend") = py::none();
  module.def("deal", &deal_boards, py::arg("n"), py::arg("size") = 12, py::arg("seed") = py::none(),
             py::arg("start") = 0, py::kw_only(), threads, backend,
             R"(n random boards, as an (n, size) uint8 array of card indices.

Row i is the start of the deck of game start + i, and depends on the seed and
that number alone. To record a fresh seed, take it from fresh_seed().)");
  module.def("count_sets", &count_boards, py::arg("boards"), threads, backend,
             R"(The number of SETs on each board, as an (n,) uint16 array.

boards is an (n, size) integer array of card indices, or nested lists of cards.
A value out of range or a repeated card raises tercet.Error, naming the board.)");
  module.def("list_sets", &list_boards, py::arg("boards"), threads, backend,
             R"(Every SET of each board, as (offsets, positions).

offsets is int64 (n + 1,) and positions is uint8 (m, 3). Board i has the SETs
positions[offsets[i]:offsets[i + 1]], in lexicographic order.)");
  module.def("backends", &backend_names, "The backends that run on this CPU, best first.");
  module.def(
      "default_backend", [] { return name_of(default_backend()); },
      "The backend that TERCET_BACKEND names, or else the best.");
}

}  // namespace tercet::python
