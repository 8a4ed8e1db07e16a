// Packed cards, one to a lane.

TERCET_DETAIL_INLINE Bytes pack(Bytes indices) noexcept {
  if (width != 32) return Table<96>(packed_by_index.data())[indices];
  // AVX2 looks up only 16 entries at a time.
  const Bytes eighth = low_nibbles(as<Bytes>(as<Halves>(indices) >> 3));
  const Bytes rest = indices - Table<16>(packing_by_nines.whole_nines)[eighth];
  const Bytes nines = increment(greater(rest, splat(8)), eighth);
  return Table<16>(packing_by_nines.high)[nines] | Table<16>(packing_by_nines.low)[rest];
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
