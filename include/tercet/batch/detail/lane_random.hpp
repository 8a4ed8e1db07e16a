// Random's words and its shuffle, for many items at once.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "tercet/batch/detail/lanes.hpp"
#include "tercet/core/card.hpp"
#include "tercet/support/detail/simd/all_backends.hpp"
#include "tercet/support/random.hpp"

#define TERCET_DETAIL_KERNEL "tercet/batch/detail/lane_random.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"
