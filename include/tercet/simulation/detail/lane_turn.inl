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

    take(cards, pair_holding(choice, so_far));
    return sets;
  }

  /// play() for the first policy, when the number of SETs is not wanted: 0 still means none.
  static Bytes play_first(Bytes* cards) noexcept {
    const Bytes pair = find_first(cards, std::make_index_sequence<pair_count>());
    take(cards, pair);
    return splat(pair_count) - pair;
  }

 private:
  static constexpr std::size_t pair_count = Pairs<Size>::count;
  static_assert(pair_count < 96);

  TERCET_DETAIL_INLINE static Columns<Size> columns_of(const Bytes* cards) noexcept {
    Columns<Size> columns;
    TERCET_DETAIL_UNROLL
    for (std::size_t i = 0; i < Size; ++i) columns.set(i, cards[i]);
    return columns;
  }

  template <std::size_t Pair>
  TERCET_DETAIL_INLINE static Matches starts_a_set(const Columns<Size>& columns) noexcept {
    constexpr std::size_t j = second_of<Size, Pair>;
    constexpr std::size_t first = std::max(j + 1, Fresh);
    return columns.completed(first_of<Size, Pair>, j, first, Size, Size);
  }

  template <std::size_t... Pair>
  TERCET_DETAIL_INLINE static void count_all(const Bytes* cards, Bytes* so_far,
                                             std::index_sequence<Pair...> /*pairs*/) noexcept {
    const Columns<Size> columns = columns_of(cards);
    Bytes sets{};
    ((so_far[Pair] = sets = starts_a_set<Pair>(columns).added_to(sets)), ...);
  }

  /// From the last pair to the first, so that the run since the latest SET is that pair's number.
  template <std::size_t... Step>
  TERCET_DETAIL_INLINE static Bytes find_first(const Bytes* cards,
                                               std::index_sequence<Step...> /*steps*/) noexcept {
    const Columns<Size> columns = columns_of(cards);
    Bytes run{};
    ((run = starts_a_set<pair_count - 1 - Step>(columns).restart(run)), ...);
    return run;
  }

  /// The pair of SET number `choice`, or pair_count where there is none.
  TERCET_DETAIL_INLINE static Bytes pair_holding(Bytes choice, const Bytes* so_far) noexcept {
    Bytes from_chosen[2]{};  // Two sums, so that neither waits on the other.
    TERCET_DETAIL_PRAGMA(GCC unroll 96)
    for (std::size_t pair = 0; pair < pair_count; ++pair) {
      Bytes& sum = from_chosen[pair % 2];
      sum = in_register(increment(greater(so_far[pair], choice), sum));
    }
    return splat(pair_count) - from_chosen[0] - from_chosen[1];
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

  /// Removes the SET that starts with `pair`. For pair_count the positions are the padding after
  /// the last pair, and no card moves.
  TERCET_DETAIL_INLINE static void take(Bytes* cards, Bytes pair) noexcept {
    const Bytes i = Table<96>(pairs<Size>.first)[pair];
    const Bytes j = Table<96>(pairs<Size>.second)[pair];
    Bytes a = cards[0];
    Bytes b = cards[1];
    Bytes without_pair[Size];
    Bytes position{};
    TERCET_DETAIL_UNROLL
    for (std::size_t at = 0; at + 3 < Size; ++at) {
      const Mask before_i = greater(i, position);
      position = in_register(position + 1);
      const Mask before_j = greater(j, position);
      a = select(before_i, cards[at + 1], a);
      b = select(before_j, cards[at + 2], b);
      without_pair[at] =
          select(before_j, select(before_i, cards[at], cards[at + 1]), cards[at + 2]);
    }
    const Bytes last = third(a, b);
    Mask past_last{};
    TERCET_DETAIL_UNROLL
    for (std::size_t at = 0; at + 3 < Size; ++at) {
      past_last |= equal(cards[at + 2], last);
      cards[at] = select(past_last, cards[at + 3], without_pair[at]);
    }
  }
};
