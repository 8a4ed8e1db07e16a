// Masks for the backends that have no mask registers: a lane is all ones or all zeros.

using Mask = Bytes;

TERCET_DETAIL_INLINE Mask equal(Bytes a, Bytes b) noexcept { return as<Mask>(a == b); }
TERCET_DETAIL_INLINE Mask differ(Bytes a, Bytes b) noexcept { return ~equal(a, b); }

/// For values below 128.
TERCET_DETAIL_INLINE Mask greater(Bytes a, Bytes b) noexcept {
  return as<Mask>(as<SignedBytes>(a) > as<SignedBytes>(b));
}

TERCET_DETAIL_INLINE Bytes select(Mask mask, Bytes yes, Bytes no) noexcept {
  return as<SignedBytes>(mask) < 0 ? yes : no;
}

/// select() for when `no` is 0 wherever the mask is set.
TERCET_DETAIL_INLINE Bytes fill_in(Mask mask, Bytes yes, Bytes no) noexcept {
  return no | (mask & yes);
}

TERCET_DETAIL_INLINE Bytes replace_equal(Bytes bytes, Bytes old, Bytes fresh) noexcept {
  return bytes ^ (equal(bytes, old) & in_register(old ^ fresh));
}

TERCET_DETAIL_INLINE Bytes increment(Mask mask, Bytes counts) noexcept { return counts - mask; }

/// The lanes where any of several comparisons found a match.
class Matches {
 public:
  TERCET_DETAIL_INLINE Matches(Bytes a, Bytes b) noexcept : found_(equal(a, b)) {}
  TERCET_DETAIL_INLINE void compare(Bytes a, Bytes b) noexcept { found_ |= equal(a, b); }

  /// One more in those lanes.
  [[nodiscard]] TERCET_DETAIL_INLINE Bytes added_to(Bytes counts) const noexcept {
    return in_register(counts - found_);
  }
  /// 0 in those lanes, and one more in the others.
  [[nodiscard]] TERCET_DETAIL_INLINE Bytes restart(Bytes run) const noexcept {
    return in_register((run + 1) & ~found_);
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

/// Writes a, b, c for each lane in `lanes`. It may write up to 64 bytes more.
TERCET_DETAIL_INLINE void store_triples(void* target, std::uint64_t lanes, Bytes a, Bytes b,
                                        Bytes c) noexcept {
  auto* out = static_cast<std::uint8_t*>(target);
  const auto store_next = [&]() __attribute__((always_inline)) {
    const auto lane = static_cast<std::size_t>(std::countr_zero(lanes)) % width;
    out[0] = lane_of(a, lane);
    out[1] = lane_of(b, lane);
    out[2] = lane_of(c, lane);
    out += 3;
    lanes &= lanes - 1;
  };
  // Three at a time, needed or not, so that the loop's branch is mostly predictable.
  do {
    store_next();
    store_next();
    store_next();
  } while (lanes != 0);
}
