// The baselines of benchmarks/, for `tercet bench`. They check nothing, so they stay private.
#include "baselines.hpp"

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <cstddef>
#include <cstdint>
#include <span>

#include "areas.hpp"

namespace tercet::python {
namespace {

namespace py = pybind11;
using PlainBoards = py::array_t<std::uint8_t, py::array::c_style>;

std::size_t length(const PlainBoards& boards, py::ssize_t axis) {
  return static_cast<std::size_t>(boards.shape(axis));
}

py::array count_by_pairs(const PlainBoards& boards) {
  py::array_t<std::uint16_t> counts(boards.shape(0));
  baselines::count_pairs(boards.data(), length(boards, 0), length(boards, 1),
                         counts.mutable_data());
  return counts;
}

py::tuple list_by_pairs(const PlainBoards& boards, py::ssize_t sets) {
  py::array_t<std::int64_t> offsets(boards.shape(0) + 1);
  py::array_t<std::uint8_t> positions({sets + 1, py::ssize_t{3}});
  baselines::list_pairs(boards.data(), length(boards, 0), length(boards, 1), offsets.mutable_data(),
                        positions.mutable_data());
  return py::make_tuple(offsets, positions[py::slice(0, sets, 1)]);
}

py::list from_sizes(std::span<const std::size_t> sizes) {
  py::list list;
  for (const std::size_t size : sizes) list.append(size);
  return list;
}

py::array play_by_pairs(std::size_t games, bool random_policy) {
  std::uint64_t tables[44]{};
  std::uint64_t cards_left[22]{};
  baselines::play_pairs(games, random_policy, tables, cards_left);
  return py::array_t<std::uint64_t>(22, cards_left);
}

}  // namespace

void bind_baselines(py::module_& module) {
  module.def("count_sets", &count_by_pairs);
  module.def("list_sets", &list_by_pairs);
  module.def("play", &play_by_pairs);
  module.def("nothing", [] {});
  py::dict sizes;
  sizes["count"] = from_sizes(baselines::counted_sizes);
  sizes["list"] = from_sizes(baselines::listed_sizes);
  module.attr("SIZES") = sizes;
#if defined(__clang__)
  module.attr("COMPILER") = __VERSION__;
#elif defined(__GNUC__)
  module.attr("COMPILER") = "GCC " __VERSION__;
#else
  module.attr("COMPILER") = "unknown";
#endif
}

}  // namespace tercet::python
