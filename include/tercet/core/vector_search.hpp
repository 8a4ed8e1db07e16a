// The search of one board with vector instructions.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "tercet/core/board.hpp"
#include "tercet/core/packed.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/support/simd.hpp"

#define TERCET_DETAIL_KERNEL "tercet/core/vector_search.inl"
#include "tercet/support/simd/for_each_backend.inl"
