// Masks for the backends that have no mask registers: a lane is all ones or all zeros.

using Mask = Bytes;

TERCET_DETAIL_INLINE Mask equal(Bytes a, Bytes b) noexcept { return as<Mask>(a == b); }
TERCET_DETAIL_INLINE Mask differ(Bytes a, Bytes b) noexcept { return ~equal(a, b); }

/// For values below 128.
TERCET_DETAIL_INLINE Mask greater(Bytes a, Bytes b) noexcept {
  return as<Mask>(as<SignedBytes>(a) > as<SignedBytes>(b));
}

TERCET_DETAIL_INLINE Bytes increment(Mask mask, Bytes counts) noexcept { return counts - mask; }

/// Sets that bit where the mask is set. Call it for the bits 0 to 7 in turn, starting from 0: here
/// each comes in at the top, and moves down.
TERCET_DETAIL_INLINE Bytes add_bit(Bytes bits, Mask mask, std::size_t /*bit*/) noexcept {
  return average(bits, mask);
}

/// The lanes where any of several comparisons found a match.
class Matches {
 public:
  Matches() = default;
  TERCET_DETAIL_INLINE Matches(Bytes a, Bytes b) noexcept : found_(equal(a, b)) {}
  TERCET_DETAIL_INLINE void compare(Bytes a, Bytes b) noexcept { found_ |= equal(a, b); }

  [[nodiscard]] TERCET_DETAIL_INLINE Mask found() const noexcept { return found_; }
  /// One more in those lanes.
  [[nodiscard]] TERCET_DETAIL_INLINE Bytes added_to(Bytes counts) const noexcept {
    return in_register(counts - found_);
  }

 private:
  Mask found_;
};
using MatchesOnAmd = Matches;

TERCET_DETAIL_INLINE Bytes swap_neighboring_bits(Bytes bytes) noexcept {
  const auto halves = as<Halves>(bytes);
  return as<Bytes>(((halves >> 1) & 0x5555) | ((halves & 0x5555) << 1));
}

/// (a ^ b) | (a & ~c)
TERCET_DETAIL_INLINE Bytes xor_or_unless(Bytes a, Bytes b, Bytes c) noexcept {
  return (a ^ b) | (a & ~c);
}

/// Writes a, b, c for each lane in `lanes`, which lie among the first `used`. `a` is the same in
/// every lane. It may write up to 64 bytes more.
template <class Target>
TERCET_DETAIL_INLINE Target* store_triples(Target* target, std::uint64_t lanes, std::size_t used,
                                           Bytes a, Bytes b, Bytes c) noexcept {
  const auto& controls = triple_shuffles<Target>.by_lanes;
  TERCET_DETAIL_UNROLL
  for (std::size_t eight = 0; eight < width / 8; ++eight, lanes >>= 8) {
    if (eight > 0 && used <= 8 * eight) break;
    const Bytes source = repeat_block(eight % 2 == 0 ? zip_low(b, c) : zip_high(b, c), eight / 2);
    TERCET_DETAIL_UNROLL
    for (std::size_t at = 0; at < 24; at += width) {
      const Mask firsts = greater(Bytes{}, load(controls[255] + (at / 8)));
      const Bytes triples = shuffle(source, load(controls[lanes & 255] + (at / 8))) | (a & firsts);
      store(reinterpret_cast<char*>(target) + at, triples);
    }
    target += std::popcount(lanes & 255);
  }
  return target;
}
