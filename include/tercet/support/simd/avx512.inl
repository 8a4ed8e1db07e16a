// The operations of avx2.inl and byte_masks.inl, which say what each one does, for AVX-512.
// The zero-masking forms with every lane set avoid a false "uninitialized" warning in GCC 12.

using Mask = __mmask64;
inline constexpr Mask all_lanes = ~Mask{0};

TERCET_DETAIL_INLINE __m512i raw(Bytes bytes) noexcept { return as<__m512i>(bytes); }

TERCET_DETAIL_INLINE Bytes in_register(Bytes bytes) noexcept {
  asm("" : "+v"(bytes));
  return bytes;
}

TERCET_DETAIL_INLINE std::uint64_t to_bits(Mask mask) noexcept { return mask; }

TERCET_DETAIL_INLINE Mask equal(Bytes a, Bytes b) noexcept {
  return _mm512_cmpeq_epi8_mask(raw(a), raw(b));
}
TERCET_DETAIL_INLINE Mask differ(Bytes a, Bytes b) noexcept {
  return _mm512_cmpneq_epi8_mask(raw(a), raw(b));
}
TERCET_DETAIL_INLINE Mask greater(Bytes a, Bytes b) noexcept {
  return _mm512_cmpgt_epu8_mask(raw(a), raw(b));
}

TERCET_DETAIL_INLINE Bytes select(Mask mask, Bytes yes, Bytes no) noexcept {
  return as<Bytes>(_mm512_mask_blend_epi8(mask, raw(no), raw(yes)));
}
TERCET_DETAIL_INLINE Bytes fill_in(Mask mask, Bytes yes, Bytes no) noexcept {
  return select(mask, yes, no);
}
TERCET_DETAIL_INLINE Bytes replace_equal(Bytes bytes, Bytes old, Bytes fresh) noexcept {
  return select(equal(bytes, old), fresh, bytes);
}
TERCET_DETAIL_INLINE Bytes increment(Mask mask, Bytes counts) noexcept {
  return as<Bytes>(_mm512_mask_sub_epi8(raw(counts), mask, raw(counts), raw(splat(255))));
}

// A masked comparison ANDs with its mask for free, so this counts the groups with no match.
class MatchCounter {
 public:
  TERCET_DETAIL_INLINE MatchCounter() noexcept : misses_{} {}
  TERCET_DETAIL_INLINE void begin_group(Bytes a, Bytes b) noexcept { missing_ = differ(a, b); }
  TERCET_DETAIL_INLINE void compare(Bytes a, Bytes b) noexcept {
    missing_ = _mm512_mask_cmpneq_epi8_mask(missing_, raw(a), raw(b));
  }
  TERCET_DETAIL_INLINE void end_group() noexcept {
    misses_ = increment(missing_, misses_);
    ++groups_;
  }
  [[nodiscard]] TERCET_DETAIL_INLINE Bytes count() const noexcept {
    return splat(groups_) - misses_;
  }

 private:
  Bytes misses_;
  Mask missing_ = 0;
  std::size_t groups_ = 0;
};

TERCET_DETAIL_INLINE Bytes swap_neighboring_bits(Bytes bytes) noexcept {
  const __m512i bit_matrix = _mm512_set1_epi64(0x0201080420108040);
  return as<Bytes>(_mm512_gf2p8affine_epi64_epi8(raw(bytes), bit_matrix, 0));
}

TERCET_DETAIL_INLINE Bytes xor_or_unless(Bytes a, Bytes b, Bytes c) noexcept {
  constexpr int truth_table =
      (0xCC ^ 0xAA) | (0xCC & ~0xF0);  // c first: it is the one to overwrite.
  return as<Bytes>(_mm512_ternarylogic_epi32(raw(c), raw(a), raw(b), truth_table));
}

TERCET_DETAIL_INLINE Bytes load_blocks(const std::uint8_t* source, std::size_t stride) noexcept {
  const auto* block = reinterpret_cast<const __m128i_u*>(source);
  __m512i blocks = _mm512_maskz_broadcast_i32x4(0xFFFF, _mm_loadu_si128(block));
  TERCET_DETAIL_UNROLL
  for (std::size_t b = 1; b < 4; ++b) {
    block = reinterpret_cast<const __m128i_u*>(source + (b * stride));
    blocks = _mm512_mask_broadcast_i32x4(blocks, static_cast<__mmask16>(0xFU << (4 * b)),
                                         _mm_loadu_si128(block));
  }
  return as<Bytes>(blocks);
}

TERCET_DETAIL_INLINE Bytes zip_low(Bytes a, Bytes b) noexcept {
  return as<Bytes>(_mm512_unpacklo_epi8(raw(a), raw(b)));
}
TERCET_DETAIL_INLINE Bytes zip_high(Bytes a, Bytes b) noexcept {
  return as<Bytes>(_mm512_unpackhi_epi8(raw(a), raw(b)));
}

TERCET_DETAIL_INLINE Quads multiply_low(Quads a, Quads b) noexcept {
  return as<Quads>(_mm512_maskz_mul_epu32(0xFF, as<__m512i>(a), as<__m512i>(b)));
}

template <std::size_t Size>
class Table {
 public:
  TERCET_DETAIL_INLINE explicit Table(const void* entries) noexcept : low_{}, high_{} {
    if constexpr (Size == 16) {
      low_ = _mm512_maskz_broadcast_i32x4(0xFFFF,
                                          _mm_loadu_si128(static_cast<const __m128i_u*>(entries)));
    } else if constexpr (Size == 32) {
      low_ = load_32(entries);
    } else {
      static_assert(Size == 96);
      low_ = raw(load(entries));
      high_ = load_32(static_cast<const std::uint8_t*>(entries) + 64);
    }
  }

  TERCET_DETAIL_INLINE Bytes operator[](Bytes index) const noexcept {
    if constexpr (Size <= 32) {
      return as<Bytes>(_mm512_maskz_permutexvar_epi8(all_lanes, raw(index), low_));
    } else {
      return as<Bytes>(_mm512_permutex2var_epi8(low_, raw(index), high_));
    }
  }

 private:
  TERCET_DETAIL_INLINE static __m512i load_32(const void* entries) noexcept {
    return _mm512_maskz_broadcast_i64x4(0xFF,
                                        _mm256_loadu_si256(static_cast<const __m256i_u*>(entries)));
  }

  __m512i low_;
  __m512i high_;
};

TERCET_DETAIL_INLINE void store_triples(void* target, std::uint64_t lanes, Bytes a, Bytes b,
                                        Bytes c) noexcept {
  static constexpr auto thrice_each = counting_bytes<width, 3>();
  constexpr Mask every_third = 0x9249249249249249;
  constexpr int per_vector = width / 3;
  const __m512i firsts = _mm512_maskz_compress_epi8(lanes, raw(a));
  const __m512i seconds = _mm512_maskz_compress_epi8(lanes, raw(b));
  const __m512i thirds = _mm512_maskz_compress_epi8(lanes, raw(c));
  auto* out = static_cast<std::uint8_t*>(target);
  Bytes from = load(thrice_each.data());
  int left = std::popcount(lanes);
  do {
    __m512i triples = _mm512_maskz_permutexvar_epi8(all_lanes, raw(from), firsts);
    triples = _mm512_mask_permutexvar_epi8(triples, every_third << 1, raw(from), seconds);
    triples = _mm512_mask_permutexvar_epi8(triples, every_third << 2, raw(from), thirds);
    store(out, as<Bytes>(triples));
    out += 3 * per_vector;
    from += per_vector;
    left -= per_vector;
  } while (left > 0);
}
