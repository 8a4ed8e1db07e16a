// The container that the whole engine uses.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace tercet::rules::detail {

constexpr std::size_t as_size(int count) noexcept { return static_cast<std::size_t>(count); }

/// A vector indexed by int, which is what every value in the language is.
template <class Item>
struct Array : std::vector<Item> {
  using std::vector<Item>::vector;
  Item& operator[](int index) { return this->begin()[index]; }
  const Item& operator[](int index) const { return this->begin()[index]; }
  [[nodiscard]] int count() const noexcept { return static_cast<int>(this->size()); }

  /// The index of the first item whose `part` equals `value`, or -1.
  template <class Wanted, class Part = std::identity>
  [[nodiscard]] int find(const Wanted& value, Part part = {}) const {
    for (int index = 0; index < count(); ++index)
      if (std::invoke(part, (*this)[index]) == value) return index;
    return -1;
  }
};

}  // namespace tercet::rules::detail
