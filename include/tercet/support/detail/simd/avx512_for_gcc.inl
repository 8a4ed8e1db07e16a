// The few intrinsics that avx512.inl uses, on GCC's built-in functions. <immintrin.h> has
// thousands, and takes longer to parse than all the kernels. The code that comes out is the same.
// NOLINTBEGIN(bugprone-reserved-identifier)

using __m512i = long long __attribute__((vector_size(64), may_alias));
using __m256i_u = long long __attribute__((vector_size(32), may_alias, aligned(1)));
using __m128i_u = long long __attribute__((vector_size(16), may_alias, aligned(1)));
using __mmask64 = unsigned long long;
using __mmask16 = unsigned short;

// What the built-in functions take: vectors of bytes, of 32-bit words, and of 64-bit words.
using B = char __attribute__((vector_size(64)));
using D = int __attribute__((vector_size(64)));
using Q = long long __attribute__((vector_size(64)));
using D4 = int __attribute__((vector_size(16)));
using Q4 = long long __attribute__((vector_size(32)));

// clang-format off
#define TERCET_DETAIL_DEFINE(Result, name, parameters, ...) \
  TERCET_DETAIL_INLINE Result name parameters noexcept { return (Result)(__VA_ARGS__); }
TERCET_DETAIL_DEFINE(__mmask64, _knot_mask64, (__mmask64 m), __builtin_ia32_knotdi(m))
TERCET_DETAIL_DEFINE(__mmask64, _mm512_cmpeq_epi8_mask, (Q a, Q b), __builtin_ia32_pcmpeqb512_mask((B)a, (B)b, ~0ULL))
TERCET_DETAIL_DEFINE(__mmask64, _mm512_cmpneq_epi8_mask, (Q a, Q b), __builtin_ia32_cmpb512_mask((B)a, (B)b, 4, ~0ULL))
TERCET_DETAIL_DEFINE(__mmask64, _mm512_mask_cmpneq_epi8_mask, (__mmask64 m, Q a, Q b), __builtin_ia32_cmpb512_mask((B)a, (B)b, 4, m))
TERCET_DETAIL_DEFINE(__mmask64, _mm512_cmpgt_epu8_mask, (Q a, Q b), __builtin_ia32_ucmpb512_mask((B)a, (B)b, 6, ~0ULL))
TERCET_DETAIL_DEFINE(Q, _mm512_mask_blend_epi8, (__mmask64 m, Q a, Q b), __builtin_ia32_blendmb_512_mask((B)a, (B)b, m))
TERCET_DETAIL_DEFINE(Q, _mm512_mask_blend_epi32, (__mmask16 m, Q a, Q b), __builtin_ia32_blendmd_512_mask((D)a, (D)b, m))
TERCET_DETAIL_DEFINE(Q, _mm512_mask_add_epi8, (Q old, __mmask64 m, Q a, Q b), __builtin_ia32_paddb512_mask((B)a, (B)b, (B)old, m))
TERCET_DETAIL_DEFINE(Q, _mm512_mask_sub_epi8, (Q old, __mmask64 m, Q a, Q b), __builtin_ia32_psubb512_mask((B)a, (B)b, (B)old, m))
TERCET_DETAIL_DEFINE(Q, _mm512_subs_epu8, (Q a, Q b), __builtin_ia32_psubusb512_mask((B)a, (B)b, B{}, ~0ULL))
TERCET_DETAIL_DEFINE(Q, _mm512_maskz_mul_epu32, (unsigned char m, Q a, Q b), __builtin_ia32_pmuludq512_mask((D)a, (D)b, Q{}, m))
TERCET_DETAIL_DEFINE(Q, _mm512_unpacklo_epi8, (Q a, Q b), __builtin_ia32_punpcklbw512_mask((B)a, (B)b, B{}, ~0ULL))
TERCET_DETAIL_DEFINE(Q, _mm512_unpackhi_epi8, (Q a, Q b), __builtin_ia32_punpckhbw512_mask((B)a, (B)b, B{}, ~0ULL))
TERCET_DETAIL_DEFINE(Q, _mm512_shuffle_epi8, (Q a, Q at), __builtin_ia32_pshufb512_mask((B)a, (B)at, B{}, ~0ULL))
TERCET_DETAIL_DEFINE(Q, _mm512_mask_permutexvar_epi8, (Q old, __mmask64 m, Q at, Q a), __builtin_ia32_permvarqi512_mask((B)a, (B)at, (B)old, m))
TERCET_DETAIL_DEFINE(Q, _mm512_maskz_permutexvar_epi8, (__mmask64 m, Q at, Q a), _mm512_mask_permutexvar_epi8(Q{}, m, at, a))
TERCET_DETAIL_DEFINE(Q, _mm512_permutex2var_epi8, (Q a, Q at, Q b), __builtin_ia32_vpermt2varqi512_mask((B)at, (B)a, (B)b, ~0ULL))
TERCET_DETAIL_DEFINE(Q, _mm512_maskz_compress_epi8, (__mmask64 m, Q a), __builtin_ia32_compressqi512_mask((B)a, B{}, m))
TERCET_DETAIL_DEFINE(Q, _mm512_mask_broadcast_i32x4, (Q old, __mmask16 m, __m128i_u a), __builtin_ia32_broadcasti32x4_512((D4)a, (D)old, m))
TERCET_DETAIL_DEFINE(Q, _mm512_maskz_broadcast_i32x4, (__mmask16 m, __m128i_u a), _mm512_mask_broadcast_i32x4(Q{}, m, a))
TERCET_DETAIL_DEFINE(Q, _mm512_maskz_broadcast_i64x4, (unsigned char m, __m256i_u a), __builtin_ia32_broadcasti64x4_512((Q4)a, Q{}, m))
TERCET_DETAIL_DEFINE(Q, _mm512_set1_epi64, (long long a), Q{} + a)
TERCET_DETAIL_DEFINE(__m128i_u, _mm_loadu_si128, (const __m128i_u* source), *source)
TERCET_DETAIL_DEFINE(__m256i_u, _mm256_loadu_si256, (const __m256i_u* source), *source)
#undef TERCET_DETAIL_DEFINE

// These need a constant even without optimization. all_backends.hpp takes them away again.
#define _mm512_ternarylogic_epi32(a, b, c, table) (Q)__builtin_ia32_pternlogd512_mask((D)(a), (D)(b), (D)(c), table, 0xFFFF)
#define _mm512_maskz_shuffle_i64x2(m, a, b, order) __builtin_ia32_shuf_i64x2_mask(a, b, order, Q{}, m)
#define _mm512_gf2p8affine_epi64_epi8(a, matrix, flip) (Q)__builtin_ia32_vgf2p8affineqb_v64qi((B)(a), (B)(matrix), flip)
// clang-format on
// NOLINTEND(bugprone-reserved-identifier)
