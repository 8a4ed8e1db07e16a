// Vectors of bytes, with the same few operations in each backend's namespace. Kernels are written
// once against them: see simd/for_each_backend.inl.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "tercet/support/backend.hpp"
#include "tercet/support/detail/tuning.hpp"

#if defined(TERCET_DETAIL_X86)

#include <immintrin.h>

// These match cpu_runs() in backend.hpp.
#define TERCET_DETAIL_AVX2 "avx2,bmi,bmi2,popcnt"
#define TERCET_DETAIL_AVX512 \
  "avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512dq,avx512vbmi,avx512vbmi2,gfni"

#if defined(__clang__)
#define TERCET_DETAIL_BEGIN_TARGET(features) \
  TERCET_DETAIL_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define TERCET_DETAIL_END_TARGET TERCET_DETAIL_PRAGMA(clang attribute pop)
#else
#define TERCET_DETAIL_BEGIN_TARGET(features) \
  TERCET_DETAIL_PRAGMA(GCC push_options) TERCET_DETAIL_PRAGMA(GCC target(features))
#define TERCET_DETAIL_END_TARGET TERCET_DETAIL_PRAGMA(GCC pop_options)
#endif

TERCET_DETAIL_BEGIN_TARGET(TERCET_DETAIL_AVX2)
namespace tercet::detail::avx2 {
inline constexpr std::size_t width = 32;
#include "tercet/support/detail/simd/vectors.inl"
// The rest builds on the vector types.
#include "tercet/support/detail/simd/avx2.inl"
#include "tercet/support/detail/simd/byte_masks.inl"
}  // namespace tercet::detail::avx2
TERCET_DETAIL_END_TARGET

TERCET_DETAIL_BEGIN_TARGET(TERCET_DETAIL_AVX512)
namespace tercet::detail::avx512 {
inline constexpr std::size_t width = 64;
#include "tercet/support/detail/simd/vectors.inl"  // NOLINT(readability-duplicate-include)
// The rest builds on the vector types.
#include "tercet/support/detail/simd/avx512.inl"
}  // namespace tercet::detail::avx512
TERCET_DETAIL_END_TARGET

/// Returns `call` from the backend's namespace, unless the backend is scalar.
#define TERCET_DETAIL_RETURN_IF_VECTOR(backend, ...)                      \
  do {                                                                    \
    if ((backend) == Backend::avx512) return detail::avx512::__VA_ARGS__; \
    if ((backend) == Backend::avx2) return detail::avx2::__VA_ARGS__;     \
  } while (false)

#elif defined(TERCET_DETAIL_NEON)

#include <arm_neon.h>

namespace tercet::detail::neon {
inline constexpr std::size_t width = 16;
#include "tercet/support/detail/simd/vectors.inl"
// The rest builds on the vector types.
#include "tercet/support/detail/simd/neon.inl"
// After to_bits().
#include "tercet/support/detail/simd/byte_masks.inl"
}  // namespace tercet::detail::neon

#define TERCET_DETAIL_RETURN_IF_VECTOR(backend, ...)                  \
  do {                                                                \
    if ((backend) == Backend::neon) return detail::neon::__VA_ARGS__; \
  } while (false)

#else

#define TERCET_DETAIL_RETURN_IF_VECTOR(backend, ...) static_cast<void>(backend)

#endif
