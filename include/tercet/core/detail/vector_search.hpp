// The search of one board with vector instructions.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "tercet/core/board.hpp"
#include "tercet/core/detail/packed.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/support/detail/simd.hpp"

#define TERCET_DETAIL_KERNEL "tercet/core/detail/vector_search.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"
