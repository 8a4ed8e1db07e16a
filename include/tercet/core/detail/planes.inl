// One split of the deck to a lane: see planes.hpp.

/// The cards in the first and second planes.
struct PlaneCounts {
  Bytes first;
  Bytes second;

  TERCET_DETAIL_INLINE void add(Bytes nibbles) noexcept {
    first += low_nibbles(nibbles);
    second += high_nibbles(nibbles);
  }

  /// abc + pair_weight (ab + bc + ca), summed over each four lanes.
  [[nodiscard]] TERCET_DETAIL_INLINE Words weighted_sums(Halves cards) const noexcept {
    Words products{};
    Halves mixed{};
    TERCET_DETAIL_UNROLL
    for (int odd = 0; odd < 2; ++odd) {
      const Halves a = odd != 0 ? as<Halves>(first) >> 8 : as<Halves>(first) & 255;
      const Halves b = odd != 0 ? as<Halves>(second) >> 8 : as<Halves>(second) & 255;
      const Halves c = cards - (a + b);
      products += multiply_add(a * b, c + pair_weight);
      mixed += (a + b) * c;
    }
    return products + multiply_add(mixed, Halves{} + pair_weight);
  }
};

/// Lane q has 18 times the SETs of board q, for `Boards` boards, one after another. It is negative
/// if a card repeats. The indices must be valid.
template <std::size_t Boards, class Index>
TERCET_DETAIL_INLINE Quads sum_planes(const Index* boards, std::size_t size) noexcept {
  constexpr std::size_t parts = 32 / width;
  constexpr std::size_t nibble_limit = 15;
  const PlaneRows& rows = plane_rows<Index>;
  const auto* indices = reinterpret_cast<const std::uint8_t*>(boards);
  PlaneCounts own[Boards][parts]{};
  PlaneCounts shared{};
  for (std::size_t at = 0; at < size;) {
    Bytes nibbles[Boards][parts]{};
    std::uint64_t last[4]{};
    for (const std::size_t end = size - at > nibble_limit ? at + nibble_limit : size; at < end;
         ++at) {
      TERCET_DETAIL_UNROLL
      for (std::size_t b = 0; b < Boards; ++b) {
        const std::size_t index = indices[(b * size) + at];
        last[b] += rows.last[index];
        TERCET_DETAIL_UNROLL
        for (std::size_t part = 0; part < parts; ++part)
          nibbles[b][part] += load(rows.first[index] + (part * width));
      }
    }
    TERCET_DETAIL_UNROLL
    for (std::size_t n = 0; n < Boards * parts; ++n)
      own[n / parts][n % parts].add(nibbles[n / parts][n % parts]);
    shared.add(as<Bytes>(quads_of(last)));
  }
  const Halves cards = Halves{} + static_cast<std::uint16_t>(size);
  Quads sums[width / 8]{};  // Pairs of sums, which never carry into each other.
  TERCET_DETAIL_UNROLL
  for (std::size_t b = 0; b < Boards; ++b) {
    sums[b] = as<Quads>(own[b][0].weighted_sums(cards));
    if (parts > 1) sums[b] += as<Quads>(own[b][parts - 1].weighted_sums(cards));
  }
  const Quads pairs = sum_each(sums) + as<Quads>(shared.weighted_sums(cards));
  return (pairs & 0xFFFFFFFF) + (pairs >> 32) - plane_sum_without_sets(size);
}
