// Hints to the compiler, which scalar and vector code share.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// GCC's extensions. clang-cl has them too, but does not define __GNUC__.
#if defined(__GNUC__) || defined(__clang__)
#define TERCET_DETAIL_GNU
#endif

#define TERCET_DETAIL_PRAGMA(text) _Pragma(#text)
#if defined(TERCET_DETAIL_GNU)
#define TERCET_DETAIL_INLINE inline __attribute__((always_inline))
#define TERCET_DETAIL_NOINLINE __attribute__((noinline))
#define TERCET_DETAIL_COLD __attribute__((cold, noinline))
#else
#define TERCET_DETAIL_INLINE inline
#define TERCET_DETAIL_NOINLINE
#define TERCET_DETAIL_COLD
#endif

// With a sanitizer's checks in every step, unrolled kernels would take minutes to compile.
#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define TERCET_DETAIL_UNROLL
#endif
#endif
#if !defined(TERCET_DETAIL_UNROLL)
#if defined(TERCET_DETAIL_GNU) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define TERCET_DETAIL_UNROLL TERCET_DETAIL_PRAGMA(GCC unroll 16)
#else
#define TERCET_DETAIL_UNROLL
#endif
#endif

namespace tercet::detail {

/// 0, 1, 2, ..., each `Repeats` times.
template <std::size_t Size, std::size_t Repeats = 1>
constexpr std::array<std::uint8_t, Size> counting_bytes() noexcept {
  std::array<std::uint8_t, Size> bytes{};
  for (std::size_t i = 0; i < Size; ++i) bytes[i] = static_cast<std::uint8_t>(i / Repeats);
  return bytes;
}

#if defined(TERCET_DETAIL_GNU)
/// The address may lie past the end of the array, where pointer arithmetic would be undefined.
/// Unless it is inlined at once, GCC finds that it has no effect and drops the call.
TERCET_DETAIL_INLINE void prefetch(const void* base, std::size_t offset) noexcept {
  const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(base) + offset;
  __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT(performance-no-int-to-ptr)
}
#else
inline void prefetch(const void* /*base*/, std::size_t /*offset*/) noexcept {}
#endif

}  // namespace tercet::detail
