// A shared library with hidden visibility, and so with its own copy of all that the headers define.
#pragma once

#include <array>
#include <cstddef>

#include "tercet/game/built_in_variants.hpp"
#include "tercet/game/variant.hpp"

namespace tercet::testing {

/// Other rules under a name that is taken.
struct Namesake : Standard {
  static constexpr std::size_t table_size = 15;
};

/// Standard, Namesake, and an Unshared of its own.
[[gnu::visibility("default")]] std::array<Variant, 3> variants_from_other_library();

}  // namespace tercet::testing
