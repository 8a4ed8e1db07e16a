// What the backends of 16 bytes do alike. avx2.inl says what each operation does.

inline constexpr std::size_t width = 16;
#include "tercet/support/detail/simd/vectors.inl"

TERCET_DETAIL_INLINE Bytes load_blocks(const std::uint8_t* source,
                                       std::size_t /*stride*/) noexcept {
  return load(source);
}
TERCET_DETAIL_INLINE Bytes repeat_block(const std::uint8_t* source) noexcept {
  return load(source);
}
TERCET_DETAIL_INLINE Bytes repeat_block(Bytes bytes, std::size_t /*block*/) noexcept {
  return bytes;
}
template <std::size_t Count>
TERCET_DETAIL_INLINE Bytes repeat_fresh_bytes(const std::uint8_t* source) noexcept {
  return load(source);
}

TERCET_DETAIL_INLINE Bytes zip_low(Bytes a, Bytes b) noexcept {
  return TERCET_DETAIL_SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}
TERCET_DETAIL_INLINE Bytes zip_high(Bytes a, Bytes b) noexcept {
  return TERCET_DETAIL_SHUFFLE(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
