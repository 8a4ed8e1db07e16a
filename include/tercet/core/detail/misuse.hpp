// What lets a wrong argument meet a static_assert, and not a page of rejected overloads.
#pragma once

namespace tercet::detail {

/// Takes any argument, as the worst match there can be.
struct Anything {
  template <class Value>
  constexpr Anything(const Value& /*value*/) noexcept {}  // NOLINT(*-explicit-*)
};

template <class...>
inline constexpr bool misused = false;

}  // namespace tercet::detail
