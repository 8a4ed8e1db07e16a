// What a search gives back.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "tercet/core/card.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

/// The positions of a SET on a board, i < j < k.
struct Triple {
  std::uint8_t i;
  std::uint8_t j;
  std::uint8_t k;

  friend constexpr auto operator<=>(const Triple&, const Triple&) = default;
};
static_assert(sizeof(Triple) == 3);

namespace detail {

/// The kernels store whole vectors, so they may write this many triples past the last one.
inline constexpr std::size_t triple_slack = 64;

/// Each pair of cards lies in at most one SET, and each SET has three pairs.
constexpr std::size_t most_sets(std::size_t cards) noexcept {
  return cards < 3 ? 0 : cards * (cards - 1) / 6;
}

struct SetListAccess;

}  // namespace detail

/// A board's SETs in lexicographic order: a random-access range with no heap memory, which may
/// outlive the board.
template <int Attributes>
class BasicSetList {
 public:
  using value_type = Triple;

  // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): clearing the room for 1,080 SETs would
  // cost more than the search. Only a constant has to be initialized throughout.
  constexpr BasicSetList() noexcept {
    if (std::is_constant_evaluated()) sets_ = {};
  }
  // NOLINTEND(cppcoreguidelines-pro-type-member-init)
  constexpr BasicSetList(const BasicSetList& other) noexcept : BasicSetList() { *this = other; }
  constexpr BasicSetList& operator=(const BasicSetList& other) noexcept {
    if (this != &other) std::copy(other.begin(), other.end(), sets_.begin());
    size_ = other.size_;
    return *this;
  }
  constexpr ~BasicSetList() = default;

  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
  [[nodiscard]] constexpr const Triple* begin() const noexcept { return sets_.data(); }
  [[nodiscard]] constexpr const Triple* end() const noexcept { return begin() + size_; }

  constexpr Triple operator[](std::size_t n) const {
    if (n >= size_) detail::fail(detail::worded("there is no SET {} among {}", n, size_));
    return sets_[n];
  }

  friend constexpr bool operator==(const BasicSetList& a, const BasicSetList& b) noexcept {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  friend detail::SetListAccess;

  template <class Write>
  constexpr explicit BasicSetList(Write write, int /*tag*/) : BasicSetList() {
    size_ = write(sets_.data());
  }

  std::size_t size_ = 0;
  std::array<Triple, detail::most_sets(BasicCard<Attributes>::deck_size) + detail::triple_slack>
      sets_;
};

using SetList = BasicSetList<4>;

struct detail::SetListAccess {
  /// `write(first)` stores the SETs and returns how many there are.
  template <int Attributes, class Write>
  static constexpr BasicSetList<Attributes> written(Write write) {
    return BasicSetList<Attributes>(write, 0);
  }
};

}  // namespace tercet

template <std::same_as<tercet::Triple> Triple>
struct std::hash<Triple> {
  constexpr std::size_t operator()(Triple set) const noexcept {
    return std::size_t{set.i} << 16 | std::size_t{set.j} << 8 | set.k;
  }
};
