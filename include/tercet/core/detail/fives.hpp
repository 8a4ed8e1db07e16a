// Cards of five attributes in vector lanes. Ten bits do not fit a byte, so the first digit has a
// vector of its own, and the other four are packed as one of the 81 cards is.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tercet/core/detail/packed.hpp"
#include "tercet/support/detail/simd.hpp"

namespace tercet::detail {

/// What the third card's first digit adds to its index, by the sum of the other two.
inline constexpr std::uint8_t third_by_first_digits[16]{0, 162, 81, 0, 162};

}  // namespace tercet::detail

#define TERCET_DETAIL_KERNEL "tercet/core/detail/fives.inl"
#include "tercet/support/detail/simd/for_main_backend.inl"
