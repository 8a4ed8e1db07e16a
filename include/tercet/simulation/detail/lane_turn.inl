// One turn in every lane: find the SETs, choose one as the policy would, and close the gaps.

/// below(bound) of each lane's word. Sets a top bit of `doubt` where Random might have drawn again.
/// With a `Size` of two bytes, it serves every other lane.
template <std::size_t Size = 1>
TERCET_DETAIL_INLINE Bytes draw_below(const DoubleWords* words, Bytes bounds,
                                      DoubleWords& doubt) noexcept {
  DoubleWords draws{};
  TERCET_DETAIL_UNROLL
  for (std::size_t q = 0; q < 8; q += Size) {
    const DoubleWords bound = (as<DoubleWords>(bounds) >> (8 * q)) & ((1U << (8 * Size)) - 1);
    const DoubleWords scaled = multiply_low(words[q], bound);
    draws |= (scaled >> 32) << (8 * q);
    doubt |= (scaled & 0xFFFFFFFF) - bound;
  }
  return as<Bytes>(draws);
}

/// How many attributes two packed cards share.
TERCET_DETAIL_INLINE Bytes shared_attributes(Bytes a, Bytes b) noexcept {
  static constexpr std::uint8_t zero_fields[16]{2, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};
  return sum_by_nibbles(zero_fields, a ^ b);
}

#include "tercet/simulation/detail/lane_large_choice.inl"

/// The tables of `width` games, all of one size.
class LaneTurn {
 public:
  /// After play(): 0 where a table had no SET; and the cards taken.
  Bytes sets;
  Bytes taken[3];
  bool tuned_for_amd = false;

  /// Closes up `cards` in the lanes that have a SET. If `dealt`, every SET has one of the last
  /// three. `words` is each lane's next random word.
  TERCET_DETAIL_INLINE void play(Bytes* cards, const Segments& segments, bool dealt,
                                 PolicyKind policy, bool count, const DoubleWords* words,
                                 DoubleWords& doubt) noexcept {
    if (segments.size > largest_marked_table) [[unlikely]] {
      large_.choose(cards, segments.size, policy, count, words, doubt);
      sets = splat(1);
      i_ = large_.i;
      j_ = large_.j;
    } else if (choose_by_marks(cards, segments, dealt, policy, count, words, doubt)) {
      return take(cards, std::integral_constant<std::size_t, 12>());
    }
    take(cards, segments.size);
  }

  /// After play() with `count`: the SETs that a lane's table had.
  [[nodiscard]] TERCET_DETAIL_INLINE std::size_t sets_in(std::size_t lane,
                                                         std::size_t size) noexcept {
    return size > largest_marked_table ? large_.sets[lane % 2][lane / 2] : lane_of(sets, lane);
  }

 private:
  /// Returns whether the size is the one that is unrolled.
  TERCET_DETAIL_INLINE bool choose_by_marks(const Bytes* cards, const Segments& segments,
                                            bool dealt, PolicyKind policy, bool count,
                                            const DoubleWords* words, DoubleWords& doubt) noexcept {
    // For SSE4 and WebAssembly, one more unrolled body would cost every user more than it gains the
    // few.
    const bool unrolled = (width > 16 || has_wide_tables) && segments.size == 12;
    if (unrolled) {
      // NOLINTNEXTLINE(bugprone-branch-clone): they differ only for AVX-512
      tuned_for_amd ? mark_unrolled<MatchesOnAmd, 12>(cards) : mark_unrolled<Matches, 12>(cards);
    } else if (width == 32 && segments.size == 9) {
      mark_unrolled<Matches, 9>(cards);
    } else if (width == 32 && segments.size == 15 && !dealt) {
      mark_unrolled<Matches, 15>(cards);
    } else if (dealt) {
      mark_dealt(cards, segments);
    } else {
      mark_looped(cards, segments);
    }
    if (policy != PolicyKind::first || count) sets = count_starts(segments);
    if (policy == PolicyKind::first) {
      const Bytes any = choose_first(segments);
      if (!count) sets = any;
    } else {
      if (policy == PolicyKind::most_similar) keep_most_similar(cards, segments);
      choose(segments, draw_below(words, before_[segments.count], doubt));
    }
    return unrolled;
  }

  template <class Found, std::size_t Size>
  void mark_unrolled(const Bytes* cards) noexcept {
    Columns<Size> columns;
    TERCET_DETAIL_UNROLL
    for (std::size_t i = 0; i < Size; ++i) columns.set(i, cards[i]);
    mark_starts<Found, false>(columns, starts_);
  }

  template <std::size_t Firsts>
  TERCET_DETAIL_INLINE static void find_pairs(const Columns<largest_marked_table>& columns,
                                              std::size_t i, std::size_t j, std::size_t size,
                                              Mask* found) noexcept {
    Matches matches[Firsts];
    complete_each(columns, i, j, j + 1, size, matches);
    TERCET_DETAIL_UNROLL
    for (std::size_t n = 0; n < Firsts; ++n) found[i + n] = matches[n].found();
  }

  __attribute__((noinline)) void mark_dealt(const Bytes* cards, const Segments& segments) noexcept {
    const std::size_t size = segments.size;
    Columns<largest_marked_table> columns;
    for (std::size_t i = 0; i < size; ++i) columns.set(i, cards[i]);
    const Bytes fresh[]{cards[size - 3], cards[size - 2], cards[size - 1]};
    for (std::size_t s = 0; s < segments.count; ++s) {
      const std::size_t i = segments.i[s];
      // Only the last card can follow the one before it, which ends each row.
      const bool ends_row = segments.j_at(s, 7) + 2 == size;
      const Bytes card = columns.card[i];
      const Bytes swapped = columns.swapped[i];
      std::size_t bit = segments.first_bit[s];
      std::size_t j = segments.j_at(s, bit);
      Bytes bits{};
      for (const std::size_t end = ends_row ? 7 : 8; bit < end; ++bit, ++j) {
        const Bytes wanted = third(card, columns.card[j], swapped ^ columns.swapped[j]);
        Matches matches(wanted, fresh[2]);
        matches.compare(wanted, fresh[0]);
        matches.compare(wanted, fresh[1]);
        bits = add_bit(bits, matches.found(), bit);
      }
      if (ends_row) bits = add_bit(bits, equal(columns.third_of(i, j), fresh[2]), 7);
      starts_[s] = bits;
    }
  }

  __attribute__((noinline)) void mark_looped(const Bytes* cards,
                                             const Segments& segments) noexcept {
    const std::size_t size = segments.size;
    Columns<largest_marked_table> columns;
    for (std::size_t i = 0; i < size; ++i) columns.set(i, cards[i]);
    Mask found[largest_marked_table][largest_marked_table];  // By j, then i.
    for (std::size_t j = 1; j + 1 < size; ++j) {
      std::size_t i = 0;
      for (; i + 4 <= j; i += 4) find_pairs<4>(columns, i, j, size, found[j]);
      if (j - i == 3) find_pairs<3>(columns, i, j, size, found[j]);
      if (j - i == 2) find_pairs<2>(columns, i, j, size, found[j]);
      if (j - i == 1) find_pairs<1>(columns, i, j, size, found[j]);
    }
    for (std::size_t s = 0; s < segments.count; ++s) {
      const std::size_t i = segments.i[s];
      Bytes bits{};
      for (std::size_t bit = segments.first_bit[s], j = segments.j_at(s, bit); bit < 8; ++bit, ++j)
        bits = add_bit(bits, found[j][i], bit);
      starts_[s] = bits;
    }
  }

  TERCET_DETAIL_INLINE Bytes count_starts(const Segments& segments) noexcept {
    Bytes sum{};
    before_[0] = sum;
    for (std::size_t s = 0; s < segments.count; ++s)
      before_[s + 1] = sum += sum_by_nibbles(nibble_bits.count, starts_[s]);
    return sum;
  }

  TERCET_DETAIL_INLINE Bytes choose_first(const Segments& segments) noexcept {
    // From the last, so that no comparison waits on another.
    Bytes bits{};
    Bytes segment = splat(segments.count);
    Bytes number = segment;
    TERCET_DETAIL_PRAGMA(GCC unroll 4)
    for (std::size_t back = 1; back <= segments.count; ++back) {
      const Bytes starts = starts_[segments.count - back];
      const Mask none = equal(starts, Bytes{});
      number -= 1;
      bits = select(none, bits, starts);
      segment = select(none, segment, number);
    }
    const Lookup<16> lowest(nibble_bits.lowest);
    locate(segments, segment, min(lowest[low_nibbles(bits)], lowest[high_nibbles(bits)] + 4));
    return bits;
  }

  TERCET_DETAIL_INLINE void choose(const Segments& segments, Bytes choice) noexcept {
    Bytes bits{};
    Bytes skipped{};
    Bytes later{};
    for (std::size_t s = segments.count; s-- > 0;) {
      const Mask reached = greater(before_[s + 1], choice);
      bits = select(reached, starts_[s], bits);
      skipped = select(reached, before_[s], skipped);
      later = increment(reached, later);
    }
    locate(segments, splat(segments.count) - later, nth_bit(bits, choice - skipped));
  }

  /// Where there is no SET, the segment is the one after the last. Its positions lie past the
  /// table, and so no card moves.
  TERCET_DETAIL_INLINE void locate(const Segments& segments, Bytes segment, Bytes bit) noexcept {
    const bool few = segments.count < 16;
    i_ = few ? Lookup<16>(segments.i)[segment] : Lookup<96>(segments.i)[segment];
    j_ = (few ? Lookup<16>(segments.j)[segment] : Lookup<96>(segments.j)[segment]) + bit;
  }

  /// Keeps only the starts of the SETs with the most constant attributes, and counts again.
  __attribute__((noinline)) void keep_most_similar(const Bytes* cards,
                                                   const Segments& segments) noexcept {
    Bytes score[Segments::most][8];
    Bytes best = splat(1);
    for (std::size_t s = 0; s < segments.count; ++s) {
      for (std::size_t bit = segments.first_bit[s]; bit < 8; ++bit) {
        const Bytes shared = shared_attributes(cards[segments.i[s]], cards[segments.j_at(s, bit)]);
        score[s][bit] = select(equal(starts_[s] & splat(1U << bit), Bytes{}), Bytes{}, shared + 1);
        best = max(best, score[s][bit]);
      }
    }
    for (std::size_t s = 0; s < segments.count; ++s) {
      Bytes bits{};
      for (std::size_t bit = segments.first_bit[s]; bit < 8; ++bit)
        bits = add_bit(bits, equal(score[s][bit], best), bit);
      starts_[s] = bits;
    }
    count_starts(segments);
  }

  template <class Size>
  TERCET_DETAIL_INLINE void take(Bytes* cards, Size size) noexcept {
    constexpr bool unrolled = !std::is_same_v<Size, std::size_t>;
    const Bytes i = i_;
    const Bytes j = j_;
    Bytes a = cards[0];
    Bytes b = cards[1];
    Bytes without_pair[Card::deck_size];
    Bytes position{};
    repeat<unrolled>(size - 3, [&](std::size_t at) __attribute__((always_inline)) {
      const Mask before_i = greater(i, position);
      position = in_register(position + 1);
      const Mask before_j = greater(j, position);
      a = select(before_i, cards[at + 1], a);
      b = select(before_j, cards[at + 2], b);
      without_pair[at] =
          select(before_j, select(before_i, cards[at], cards[at + 1]), cards[at + 2]);
    });
    const Bytes last = third(a, b);
    Mask past_last{};
    repeat<unrolled>(size - 3, [&](std::size_t at) __attribute__((always_inline)) {
      past_last |= equal(cards[at + 2], last);
      cards[at] = select(past_last, cards[at + 3], without_pair[at]);
    });
    taken[0] = a;
    taken[1] = b;
    taken[2] = last;
  }

  Bytes starts_[Segments::most];      // The pairs that start a SET.
  Bytes before_[Segments::most + 1];  // The SETs in the earlier segments.
  Bytes i_;
  Bytes j_;
  LargeChoice large_;
};
