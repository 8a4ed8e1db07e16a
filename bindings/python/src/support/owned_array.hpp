#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <utility>
#include <vector>

namespace tercet::python {

/// An array that takes over a vector's memory.
inline pybind11::array owned_array(std::vector<std::uint8_t> values,
                                   std::initializer_list<std::size_t> shape) {
  using Values = std::vector<std::uint8_t>;
  auto held = std::make_unique<Values>(std::move(values));
  const pybind11::capsule owner(held.get(), [](void* kept) { delete static_cast<Values*>(kept); });
  return pybind11::array_t<std::uint8_t>(shape, held.release()->data(), owner);
}

}  // namespace tercet::python
