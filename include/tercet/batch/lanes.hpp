// Boards side by side, one to a byte lane: what counting, listing, dealing and games all build on.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "tercet/core/packed.hpp"
#include "tercet/support/simd.hpp"

#define TERCET_DETAIL_KERNEL "tercet/batch/lanes.inl"
#include "tercet/support/simd/for_each_backend.inl"
