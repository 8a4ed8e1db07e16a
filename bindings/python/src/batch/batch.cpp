// Dealing, and the backends.
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <cstddef>
#include <cstdint>
#include <span>

#include "areas.hpp"
#include "support/arguments.hpp"
#include "support/gil.hpp"
#include "tercet/batch/deal.hpp"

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
  module.def("backends", &backend_names, "The backends that run on this CPU, best first.");
  module.def(
      "default_backend", [] { return name_of(default_backend()); },
      "The backend that TERCET_BACKEND names, or else the best.");
}

}  // namespace tercet::python
