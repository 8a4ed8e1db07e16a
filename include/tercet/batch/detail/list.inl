// Lists boards of any size up to 32, with one to a lane. The vector part finds, for each pair, the
// position of its third card, and gives each board a bit for each pair that has one. A scalar loop
// reads those bits.

#include "tercet/batch/detail/list_usual.inl"

template <std::size_t Capacity>
struct FoundPairs {
  static constexpr std::size_t most_words = (Pairs<Capacity>::count + 63) / 64;

  Bytes last[(64 * most_words) + 1];  // By pair. One more, for the look-up of an empty word.
  Bytes bits[8 * most_words];         // Eight pairs to a vector, the first in the lowest bit.

  /// Takes a few pairs at a time, in order of their second card, so that they share the later ones.
  TERCET_DETAIL_INLINE void find(const Columns<Capacity>& columns, const PairPlan& plan,
                                 InputCheck& check) noexcept {
    constexpr std::size_t together = PairPlan::together;
    for (std::size_t start = 0; start < plan.count; start += together) {
      const PairPlan::Step* steps = plan.steps + start;
      Bytes wanted[together];
      Bytes k[together]{};
      TERCET_DETAIL_UNROLL
      for (std::size_t n = 0; n < together; ++n) {
        check.difference(columns.difference(steps[n].i, steps[n].j));
        wanted[n] = columns.third_of(steps[n].i, steps[n].j);
      }
      Bytes position = splat(steps[0].j);
      for (std::size_t later = steps[0].j + 1U; later < plan.size; ++later) {
        position += 1;
        TERCET_DETAIL_UNROLL
        for (std::size_t n = 0; n < together; ++n)
          k[n] = select(equal(wanted[n], columns.card[later]), position, k[n]);
      }
      TERCET_DETAIL_UNROLL
      for (std::size_t n = 0; n < together; ++n) last[steps[n].pair] = k[n];
    }
    for (std::size_t start = 0; start < plan.count; start += 8) {
      Bytes recent{};
      TERCET_DETAIL_UNROLL
      for (std::size_t bit = 0; bit < 8; ++bit)
        recent = add_bit(
            recent, greater(last[start + bit], as<Bytes>(Words{} + plan.second[start + bit])), bit);
      bits[start / 8] = recent;
    }
  }
};

/// Eight vectors to one 64-bit word for each lane, the first vector in the lowest byte.
TERCET_DETAIL_INLINE void store_lane_words(const Bytes* vectors, std::uint64_t* words) noexcept {
  Bytes mixed[8];
  TERCET_DETAIL_UNROLL
  for (std::size_t i = 0; i < 8; ++i) mixed[i] = vectors[i];
  interleave<8>(mixed);
  TERCET_DETAIL_UNROLL
  for (std::size_t block = 0; block < width / 16; ++block) {
    TERCET_DETAIL_UNROLL
    for (std::size_t i = 0; i < 8; ++i)
      std::memcpy(words + (16 * block) + (2 * i), &lane_of(mixed[i], 16 * block), 16);
  }
}

template <class = Lazy>
bool list_groups(Rows rows, Listing listing) noexcept {
  constexpr std::size_t capacity = most_cards_listed_in_lanes;
  using Found = FoundPairs<capacity>;
  const std::size_t size = rows.size;
  const PairPlan plan(size);
  const std::size_t words = (plan.count + 63) / 64;
  RowGroups<capacity> groups(rows.indices, rows.count, size);
  InputCheck check;
  Columns<capacity> columns;
  Found found;
  for (std::size_t pair = plan.count; pair <= 64 * words; ++pair) found.last[pair] = Bytes{};
  for (Bytes& eight : found.bits) eight = Bytes{};
  Triple* next = listing.sets;
  std::int64_t total = listing.sets_before;
  for (std::size_t first = 0; first < rows.count; first += width) {
    load_boards(groups.starting_at(first), size, columns, check);
    // The last card is in no pair that starts a SET.
    for (std::size_t i = 0; i + 1 < size; ++i) check.difference(columns.difference(i, size - 1));
    found.find(columns, plan, check);
    // Repeated cards could make more SETs than there is room for.
    if (!check.passed()) return false;

    std::uint64_t lane_bits[Found::most_words][width];
    for (std::size_t w = 0; w < words; ++w) store_lane_words(found.bits + (8 * w), lane_bits[w]);
    const std::size_t lanes = std::min(width, rows.count - first);
    // Two loops, since stores that go to two cache lines in turn take several times as long.
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      for (std::size_t w = 0; w < words; ++w) total += std::popcount(lane_bits[w][lane]);
      listing.ends[first + lane] = total;
    }
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      for (std::size_t w = 0; w < words; ++w) {
        next = write_word<width>(next, lane_bits[w][lane], plan.eager[w], plan.both + (64 * w),
                                 &lane_of(found.last[64 * w], lane));
      }
    }
  }
  return true;
}

template <class = Lazy>
bool list_in_lanes(Backend backend, Rows rows, Listing listing) noexcept {
  if (rows.size == 12) return list_usual<12, 5>(backend, rows, listing);
  if constexpr (width >= 32) {
    if (rows.size == 9) return list_usual<9, 3>(backend, rows, listing);
  }
  if constexpr (width == 64) {
    if (rows.size == 15) return list_usual<15, 10>(backend, rows, listing);
  }
  return list_groups(rows, listing);
}
