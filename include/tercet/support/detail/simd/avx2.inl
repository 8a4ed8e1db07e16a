// The operations for AVX2, which is two blocks of 16 bytes. They use the compilers' built-in
// functions, and so need no <immintrin.h>.

inline constexpr std::size_t width = 32;
#include "tercet/support/detail/simd/vectors.inl"

/// Block b comes from source + b * stride.
TERCET_DETAIL_INLINE Bytes load_blocks(const std::uint8_t* source, std::size_t stride) noexcept {
  using Block = long long __attribute__((vector_size(16)));
  Block low;
  Block high;
  std::memcpy(&low, source, 16);
  std::memcpy(&high, source + stride, 16);
#if defined(__clang__)
  return as<Bytes>(__builtin_shufflevector(low, high, 0, 1, 2, 3));
#else
  using Half = int __attribute__((vector_size(16)));
  using Whole = long long __attribute__((vector_size(32)));
  return as<Bytes>(
      __builtin_ia32_insert128i256(as<Whole>(__builtin_ia32_si256_si(as<Half>(low))), high, 1));
#endif
}

/// The same 16 bytes in every block.
TERCET_DETAIL_INLINE Bytes repeat_block(const std::uint8_t* source) noexcept {
#if defined(__clang__)
  return load_blocks(source, 0);
#else
  Bytes blocks;  // GCC would load and then insert.
  asm("vbroadcasti128 {%1, %0|%0, %1}"
      : "=x"(blocks)
      : "m"(*reinterpret_cast<const std::uint8_t (*)[16]>(source)));
  return blocks;
#endif
}

TERCET_DETAIL_INLINE Bytes repeat_block(Bytes bytes, std::size_t block) noexcept {
  const auto words = as<DoubleWords>(bytes);
  return as<Bytes>(block == 0 ? TERCET_DETAIL_SHUFFLE(words, words, 0, 1, 0, 1)
                              : TERCET_DETAIL_SHUFFLE(words, words, 2, 3, 2, 3));
}

/// repeat_block() for `Count` bytes that were just stored one by one. A wide load would have to
/// wait until they, and all earlier stores, had reached the cache.
template <std::size_t Count>
TERCET_DETAIL_INLINE Bytes repeat_fresh_bytes(const std::uint8_t* source) noexcept {
  using Block = std::uint8_t __attribute__((vector_size(16)));
  Block parts[4]{};
  TERCET_DETAIL_UNROLL
  for (std::size_t i = 0; i < Count; ++i) {
    parts[i % 4][i] = source[i];
    asm("" : "+x"(parts[i % 4]));
  }
  const Block block = (parts[0] | parts[1]) | (parts[2] | parts[3]);
  Bytes blocks;
  asm("vinserti128 {$1, %1, %t1, %0|%0, %t1, %1, 1}" : "=x"(blocks) : "x"(block));
  return blocks;
}

/// Interleaves the low, or the high, eight bytes of each block.
TERCET_DETAIL_INLINE Bytes zip_low(Bytes a, Bytes b) noexcept {
  return TERCET_DETAIL_SHUFFLE(a, b, 0, 32, 1, 33, 2, 34, 3, 35, 4, 36, 5, 37, 6, 38, 7, 39, 16, 48,
                               17, 49, 18, 50, 19, 51, 20, 52, 21, 53, 22, 54, 23, 55);
}
TERCET_DETAIL_INLINE Bytes zip_high(Bytes a, Bytes b) noexcept {
  return TERCET_DETAIL_SHUFFLE(a, b, 8, 40, 9, 41, 10, 42, 11, 43, 12, 44, 13, 45, 14, 46, 15, 47,
                               24, 56, 25, 57, 26, 58, 27, 59, 28, 60, 29, 61, 30, 62, 31, 63);
}

#define TERCET_DETAIL_BUILTIN(name) __builtin_ia32_##name##256
#include "tercet/support/detail/simd/x86.inl"
// After to_bits() and Lookup.
#include "tercet/support/detail/simd/byte_masks.inl"
