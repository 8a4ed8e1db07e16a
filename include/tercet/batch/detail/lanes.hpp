// Boards side by side, one to a byte lane: what counting, listing, dealing and games all build on.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "tercet/core/detail/packed.hpp"
#include "tercet/support/detail/simd.hpp"

#define TERCET_DETAIL_KERNEL "tercet/batch/detail/lanes.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"
