// Random's words and its shuffle, for many items at once.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "tercet/batch/lanes.hpp"
#include "tercet/core/card.hpp"
#include "tercet/support/random.hpp"
#include "tercet/support/simd.hpp"

#define TERCET_DETAIL_KERNEL "tercet/batch/lane_random.inl"
#include "tercet/support/simd/for_each_backend.inl"
