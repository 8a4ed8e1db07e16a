// One turn in every lane: find the SETs, choose one as the policy would, and close the gaps.

/// below(bound) of each lane's word. Sets a top bit of `doubt` where Random might have drawn again.
TERCET_DETAIL_INLINE Bytes draw_below(const Quads* words, Bytes bounds, Quads& doubt) noexcept {
  Quads draws{};
  TERCET_DETAIL_UNROLL
  for (std::size_t q = 0; q < 8; ++q) {
    const Quads bound = (as<Quads>(bounds) >> (8 * q)) & 255;
    const Quads scaled = multiply_low(words[q], bound);
    draws |= (scaled >> 32) << (8 * q);
    doubt |= (scaled & 0xFFFFFFFF) - bound;
  }
  return as<Bytes>(draws);
}

/// Tables of `Size` cards whose SETs all end at position `Fresh` or later.
template <std::size_t Size, std::size_t Fresh = 0>
class Turn {
 public:
  /// Closes up `cards` in the lanes that have a SET. `words` is each lane's next random word.
  /// Returns the number of SETs in each lane.
  static Bytes play(Bytes* cards, LanePolicy policy, const Quads* words, Quads& doubt) noexcept {
    Bytes so_far[pair_count];  // SETs up to and including each pair.
    count_all(cards, so_far, std::make_index_sequence<pair_count>());
    const Bytes sets = so_far[pair_count - 1];
    if (policy == LanePolicy::most_similar) keep_most_similar(cards, so_far);
    const Bytes choice =
        policy == LanePolicy::first ? Bytes{} : draw_below(words, so_far[pair_count - 1], doubt);

    Bytes from_chosen[2]{};  // Two sums, so that neither waits on the other.
    TERCET_DETAIL_PRAGMA(GCC unroll 96)
    for (std::size_t pair = 0; pair < pair_count; ++pair) {
      Bytes& sum = from_chosen[pair % 2];
      sum = in_register(increment(greater(so_far[pair], choice), sum));
    }
    // With no SET this is the padding after the last pair, whose positions move no card.
    const Bytes pair = splat(pair_count) - from_chosen[0] - from_chosen[1];
    close_gaps(cards, Table<96>(pairs<Size>.first)[pair], Table<96>(pairs<Size>.second)[pair]);
    return sets;
  }

 private:
  static constexpr std::size_t pair_count = Pairs<Size>::count;
  static_assert(pair_count < 96);

  template <std::size_t... Pair>
  TERCET_DETAIL_INLINE static void count_all(const Bytes* cards, Bytes* so_far,
                                             std::index_sequence<Pair...> /*pairs*/) noexcept {
    Columns<Size> columns;
    TERCET_DETAIL_UNROLL
    for (std::size_t i = 0; i < Size; ++i) columns.set(i, cards[i]);
    MatchCounter sets;
    ((columns.count_pair(first_of<Size, Pair>, second_of<Size, Pair>,
                         std::max(second_of<Size, Pair> + 1, Fresh), Size, sets),
      so_far[Pair] = sets.count()),
     ...);
  }

  /// Recounts `so_far` over the SETs with the most constant attributes only.
  static void keep_most_similar(const Bytes* cards, Bytes* so_far) noexcept {
    static constexpr std::uint8_t zero_fields[16]{2, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};
    const Table<16> shared(zero_fields);
    Bytes score[pair_count];
    Bytes best = splat(1);
    Bytes before{};
    for (std::size_t pair = 0; pair < pair_count; ++pair) {
      const Bytes differences = cards[pairs<Size>.first[pair]] ^ cards[pairs<Size>.second[pair]];
      const Bytes similarity = shared[low_nibbles(differences)] + shared[high_nibbles(differences)];
      score[pair] = (similarity + 1) & (before - so_far[pair]);  // The difference is 0 or 255.
      best = max(best, score[pair]);
      before = so_far[pair];
    }
    Bytes kept{};
    for (std::size_t pair = 0; pair < pair_count; ++pair)
      so_far[pair] = kept = increment(equal(score[pair], best), kept);
  }

  TERCET_DETAIL_INLINE static void close_gaps(Bytes* cards, Bytes i, Bytes j) noexcept {
    Bytes a{};
    Bytes b{};
    TERCET_DETAIL_UNROLL
    for (std::size_t at = 0; at + 2 < Size; ++at) {
      a = fill_in(equal(i, splat(at)), cards[at], a);
      b = fill_in(equal(j, splat(at + 1)), cards[at + 1], b);
    }
    const Bytes last = third(a, b);  // 0, which is no card, where there is no SET.
    Mask past_last{};
    TERCET_DETAIL_UNROLL
    for (std::size_t at = 0; at + 3 < Size; ++at) {
      past_last |= equal(cards[at + 2], last);
      Bytes card = select(greater(i, splat(at)), cards[at], cards[at + 1]);
      card = select(greater(j, splat(at + 1)), card, cards[at + 2]);
      cards[at] = select(past_last, cards[at + 3], card);
    }
  }
};
