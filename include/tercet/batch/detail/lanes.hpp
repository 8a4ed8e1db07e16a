// Boards side by side, one to a byte lane: what counting, listing, dealing and games all build on.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "tercet/core/detail/packed.hpp"
#include "tercet/support/detail/simd/all_backends.hpp"

#define TERCET_DETAIL_KERNEL "tercet/core/detail/packed.inl"
#include "tercet/support/detail/simd/for_other_backends.inl"

#define TERCET_DETAIL_KERNEL "tercet/batch/detail/lanes.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"
