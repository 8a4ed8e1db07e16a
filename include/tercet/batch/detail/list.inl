// Lists boards of any small size, with one to a lane. The vector part finds, for each pair, the
// position of its third card, and gives each board a bit for each pair that has one. A scalar loop
// reads those bits.

#include "tercet/batch/detail/list_usual.inl"

template <std::size_t Capacity>
struct FoundPairs {
  static constexpr std::size_t most_words = (Pairs<Capacity>::count + 63) / 64;

  Bytes last[(64 * most_words) + 1];  // By pair. One more, for the look-up of an empty word.
  Bytes bits[8 * most_words];         // Eight pairs to a vector, the first in the lowest bit.

  /// Takes a few pairs at a time, in order of their second card, so that they share the later ones.
  template <class Cards>
  TERCET_DETAIL_INLINE void find(const Cards& columns, const PairPlan<Capacity>& plan,
                                 InputCheck& check) noexcept {
    constexpr std::size_t together = PairPlan<Capacity>::together;
    for (std::size_t start = 0; start < plan.count; start += together) {
      const auto* steps = plan.steps + start;
      decltype(columns.third_of(0, 0)) wanted[together];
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

/// The SETs of `width` boards at a time.
template <class Cards, class Index>
class GroupSets {
 public:
  TERCET_DETAIL_INLINE explicit GroupSets(BasicRows<Index> rows) noexcept
      : plan_(rows.size, Cards::deck_size),
        words_((plan_.count + 63) / 64),
        groups_(rows.indices, rows.count, rows.size) {
    for (std::size_t pair = plan_.count; pair <= 64 * words_; ++pair) found_.last[pair] = Bytes{};
    for (Bytes& eight : found_.bits) eight = Bytes{};
  }

  /// Moves on to the boards from `first`. False if one is bad.
  __attribute__((noinline)) bool search(std::size_t first) noexcept {
    const std::size_t size = plan_.size;
    InputCheck check;
    Cards columns;
    load_boards(groups_.starting_at(first), size, columns, check);
    // The last card is in no pair that starts a SET.
    for (std::size_t i = 0; i + 1 < size; ++i) check.difference(columns.difference(i, size - 1));
    found_.find(columns, plan_, check);
    for (std::size_t w = 0; w < words_; ++w) store_lane_words(found_.bits + (8 * w), lane_bits_[w]);
    return check.passed(Cards::checked_below);
  }

  /// Writes the running total after each lane's SETs, and returns the last.
  TERCET_DETAIL_INLINE std::int64_t write_ends(std::size_t lanes, std::int64_t total,
                                               std::int64_t* ends) const noexcept {
    const std::size_t words = words_;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      for (std::size_t w = 0; w < words; ++w) total += std::popcount(lane_bits_[w][lane]);
      ends[lane] = total;
    }
    return total;
  }

  TERCET_DETAIL_INLINE Triple* write(std::size_t lanes, Triple* sets) noexcept {
    const std::size_t words = words_;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      for (std::size_t w = 0; w < words; ++w) {
        sets = write_word<width>(sets, lane_bits_[w][lane], plan_.eager[w], plan_.both + (64 * w),
                                 &lane_of(found_.last[64 * w], lane));
      }
    }
    return sets;
  }

  TERCET_DETAIL_INLINE WideTriple* write(std::size_t lanes, WideTriple* sets) noexcept {
    // Narrow at first, and then widened in place from the last.
    auto* const narrow = reinterpret_cast<Triple*>(sets);
    const auto count = static_cast<std::size_t>(write(lanes, narrow) - narrow);
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(sets);
    for (std::size_t n = 3 * count; n-- > 0;) {
      const std::uint16_t position = bytes[n];
      std::memcpy(reinterpret_cast<char*>(sets) + (2 * n), &position, 2);
    }
    return sets + count;
  }

  /// For a board with no SET, every position has all its bits set.
  template <class Set>
  TERCET_DETAIL_INLINE void write_firsts(std::size_t lanes, Set* firsts) noexcept {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      // No branch, since whether a word is empty cannot be predicted.
      std::size_t pair = 0;
      for (std::size_t w = 0; w < words_; ++w) {
        const auto skipped = static_cast<std::size_t>(std::countr_zero(lane_bits_[w][lane]));
        pair += skipped & (0 - static_cast<std::size_t>(pair == 64 * w));
      }
      const unsigned none = 0U - static_cast<unsigned>(pair == 64 * words_);
      const unsigned both = plan_.both[pair];
      firsts[lane] = {static_cast<Index>((both & 255) | none), static_cast<Index>(both >> 8 | none),
                      static_cast<Index>(lane_of(found_.last[pair], lane) | none)};
    }
  }

 private:
  static constexpr std::size_t capacity = Cards::capacity;

  FoundPairs<capacity> found_;
  std::uint64_t lane_bits_[FoundPairs<capacity>::most_words][width];
  PairPlan<capacity> plan_;
  std::size_t words_;
  RowGroups<capacity * sizeof(Index)> groups_;
};

template <class Cards, class Index, class Set>
bool list_groups(BasicRows<Index> rows, BasicListing<Set> listing) noexcept {
  GroupSets<Cards, Index> group(rows);
  Set* next = listing.sets;
  std::int64_t total = listing.sets_before;
  for (std::size_t first = 0; first < rows.count; first += width) {
    // Repeated cards could make more SETs than there is room for.
    if (!group.search(first)) return false;
    const std::size_t lanes = std::min(width, rows.count - first);
    // Two loops, since stores that go to two cache lines in turn take several times as long.
    total = group.write_ends(lanes, total, listing.ends + first);
    next = group.write(lanes, next);
  }
  return true;
}

template <class Cards, class Index, class Set>
bool first_of_groups(BasicRows<Index> rows, Set* firsts) noexcept {
  GroupSets<Cards, Index> group(rows);
  for (std::size_t first = 0; first < rows.count; first += width) {
    if (!group.search(first)) return false;
    group.write_firsts(std::min(width, rows.count - first), firsts + first);
  }
  return true;
}

template <class L = Lazy>
bool list_in_lanes(Backend backend, Rows rows, Listing listing, bool are_dense) noexcept {
  const std::size_t size = are_dense ? 0 : rows.size;  // list_usual() is for boards with few SETs.
  if (size == 12) return list_usual<12, 5>(backend, rows, listing);
  if constexpr (width >= 32) {
    if (size == 9) return list_usual<9, 3>(backend, rows, listing);
    if (size == 15) return list_usual<15, 10>(backend, rows, listing);
  }
  return list_groups<std::conditional_t<true, Columns<most_cards_listed_in_lanes>, L>>(rows,
                                                                                       listing);
}
