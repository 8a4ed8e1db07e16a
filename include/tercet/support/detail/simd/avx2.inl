// The operations that need AVX2's own instructions. A block is 16 bytes.

/// Stops the compiler from reordering a long sum, which would spill every term.
TERCET_DETAIL_INLINE Bytes in_register(Bytes bytes) noexcept {
  asm("" : "+x"(bytes));
  return bytes;
}

/// A bit for each lane of a mask.
TERCET_DETAIL_INLINE std::uint64_t to_bits(Bytes mask) noexcept {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(as<__m256i>(mask)));
}

/// Block b comes from source + b * stride.
TERCET_DETAIL_INLINE Bytes load_blocks(const std::uint8_t* source, std::size_t stride) noexcept {
  return as<Bytes>(_mm256_loadu2_m128i(reinterpret_cast<const __m128i_u*>(source + stride),
                                       reinterpret_cast<const __m128i_u*>(source)));
}

/// Interleaves the low, or the high, eight bytes of each block.
TERCET_DETAIL_INLINE Bytes zip_low(Bytes a, Bytes b) noexcept {
  return as<Bytes>(_mm256_unpacklo_epi8(as<__m256i>(a), as<__m256i>(b)));
}
TERCET_DETAIL_INLINE Bytes zip_high(Bytes a, Bytes b) noexcept {
  return as<Bytes>(_mm256_unpackhi_epi8(as<__m256i>(a), as<__m256i>(b)));
}

/// The full products of the low 32 bits of each lane.
TERCET_DETAIL_INLINE Quads multiply_low(Quads a, Quads b) noexcept {
  return as<Quads>(_mm256_mul_epu32(as<__m256i>(a), as<__m256i>(b)));
}

/// `Size` bytes in registers, looked up lane by lane. An index past the end gives some entry or 0.
template <std::size_t Size>
class Table {
 public:
  TERCET_DETAIL_INLINE explicit Table(const void* entries) noexcept {
    // A shuffle gives 0 for a negative index, so the blocks up to the wanted one all answer.
    // Stored as differences, they cancel.
    Bytes previous{};
    TERCET_DETAIL_UNROLL
    for (std::size_t b = 0; b < Size / 16; ++b) {
      const auto block = as<Bytes>(
          _mm256_broadcastsi128_si256(_mm_loadu_si128(static_cast<const __m128i_u*>(entries) + b)));
      differences_[b] = block ^ previous;
      previous = block;
    }
  }

  TERCET_DETAIL_INLINE Bytes operator[](Bytes index) const noexcept {
    Bytes entry{};
    TERCET_DETAIL_UNROLL
    for (std::size_t b = 0; b < Size / 16; ++b) {
      entry ^= as<Bytes>(_mm256_shuffle_epi8(as<__m256i>(differences_[b]), as<__m256i>(index)));
      index = in_register(index - 16);
    }
    return entry;
  }

 private:
  Bytes differences_[Size / 16];
};
