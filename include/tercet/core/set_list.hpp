// What a search gives back.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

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

/// The same for six attributes, whose boards may have more than 256 cards.
struct WideTriple {
  std::uint16_t i;
  std::uint16_t j;
  std::uint16_t k;

  friend constexpr auto operator<=>(const WideTriple&, const WideTriple&) = default;
};

template <int Attributes>
using BasicTriple = std::conditional_t<(Attributes > 5), WideTriple, Triple>;

namespace detail {

/// The kernels store whole vectors, so they may write this many triples past the last one.
inline constexpr std::size_t triple_slack = 64;

/// Each pair of cards lies in at most one SET, and each SET has three pairs.
constexpr std::size_t most_sets(std::size_t cards) noexcept {
  return cards < 3 ? 0 : cards * (cards - 1) / 6;
}

struct SetListAccess;

}  // namespace detail

/// A board's SETs in lexicographic order: a random-access range, which may outlive the board. It
/// has no heap memory, but for six attributes, where room for every SET would overflow a stack.
template <int Attributes>
class BasicSetList {
  static constexpr bool is_inline = Attributes <= 5;

 public:
  using value_type = BasicTriple<Attributes>;

  // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): clearing the room for 1,080 SETs would
  // cost more than the search. Only a constant has to be initialized throughout.
  constexpr BasicSetList() noexcept {
    if (std::is_constant_evaluated()) sets_ = {};
  }
  // NOLINTEND(cppcoreguidelines-pro-type-member-init)
  constexpr BasicSetList(const BasicSetList& other) noexcept(is_inline) : BasicSetList() {
    *this = other;
  }
  constexpr BasicSetList& operator=(const BasicSetList& other) noexcept(is_inline) {
    if constexpr (!is_inline) sets_.resize(other.size_);
    if (this != &other) std::copy(other.begin(), other.end(), sets_.begin());
    size_ = other.size_;
    return *this;
  }
  constexpr ~BasicSetList() = default;

  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
  [[nodiscard]] constexpr const value_type* begin() const noexcept { return sets_.data(); }
  [[nodiscard]] constexpr const value_type* end() const noexcept { return begin() + size_; }

  constexpr value_type operator[](std::size_t n) const {
    if (n >= size_) detail::fail(detail::worded("there is no SET {} among {}", n, size_));
    return sets_[n];
  }

  friend constexpr bool operator==(const BasicSetList& a, const BasicSetList& b) noexcept {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  friend detail::SetListAccess;

  template <class Write>
  constexpr explicit BasicSetList(Write write, [[maybe_unused]] std::size_t cards)
      : BasicSetList() {
    if constexpr (!is_inline) sets_.resize(detail::most_sets(cards) + 1);
    size_ = write(sets_.data());
  }

  static constexpr std::size_t room =
      detail::most_sets(BasicCard<Attributes>::deck_size) + detail::triple_slack;

  std::size_t size_ = 0;
  std::conditional_t<is_inline, std::array<value_type, room>, std::vector<value_type>> sets_;
};

using SetList = BasicSetList<4>;

struct detail::SetListAccess {
  /// `write(first)` stores the SETs of that many cards, and returns how many there are.
  template <int Attributes, class Write>
  static constexpr BasicSetList<Attributes> written(std::size_t cards, Write write) {
    return BasicSetList<Attributes>(write, cards);
  }
};

}  // namespace tercet

template <std::same_as<tercet::Triple> Triple>
struct std::hash<Triple> {
  constexpr std::size_t operator()(Triple set) const noexcept {
    return std::size_t{set.i} << 16 | std::size_t{set.j} << 8 | set.k;
  }
};

template <std::same_as<tercet::WideTriple> WideTriple>
struct std::hash<WideTriple> {
  constexpr std::size_t operator()(WideTriple set) const noexcept {
    return std::size_t{set.i} << 20 | std::size_t{set.j} << 10 | set.k;
  }
};
