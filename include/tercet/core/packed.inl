// Packed cards, one to a lane.

TERCET_DETAIL_INLINE Bytes pack(Bytes indices) noexcept {
  return Table<96>(packed_by_index.data())[indices];
}

TERCET_DETAIL_INLINE Bytes unpack(Bytes cards) noexcept {
  return Table<16>(index_by_nibble<9>.data())[high_nibbles(cards)] +
         Table<16>(index_by_nibble<1>.data())[low_nibbles(cards)];
}

/// Where two attributes differ the third is their XOR, and where they agree it is either one.
/// `crossed` is swap_neighboring_bits(a ^ b), which tells each bit whether its neighbor differs.
TERCET_DETAIL_INLINE Bytes third(Bytes a, Bytes b, Bytes crossed) noexcept {
  return xor_or_unless(a, b, crossed);
}

TERCET_DETAIL_INLINE Bytes third(Bytes a, Bytes b) noexcept {
  return third(a, b, swap_neighboring_bits(a ^ b));
}
