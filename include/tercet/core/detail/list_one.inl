// Lists one board, with one pair of cards to a lane: find their third card, and look up its
// position on the board.

/// For any size: one card against all the later ones.
template <class Set>
__attribute__((noinline)) std::size_t write_by_rows(CardRow<4> board, Set* const start) noexcept {
  std::uint8_t high[128 + width];
  std::uint8_t low[128 + width];
  const std::size_t size = board.size;
  std::memcpy(low, board.cards, 96);
  std::memset(low + 96, 0, 32);
  std::size_t filled = 0;
  for (; filled < size; filled += width) {
    const Bytes indices = load(low + filled);
    const Bytes nines = Lookup<96>(third_by_halves.high_of)[indices];
    store(high + filled, nines);
    store(low + filled, indices - Lookup<16>(third_by_halves.nine_times)[nines]);
  }
  store(high + filled, Bytes{});
  store(low + filled, Bytes{});
  const Lookup<96> position(Positions<4>(board).by_index.at);
  Set* sets = start;
  Bytes first{};
  for (std::size_t i = 0; i + 2 < size; ++i, first += 1) {
    const Lookup<16> third_high(third_by_halves.high[high[i]]);
    const Lookup<16> third_low(third_by_halves.low[low[i]]);
    Bytes j = first + lane_numbers() + 1;
    for (std::size_t at = i + 1; at + 1 < size; at += width, j += width) {
      const Bytes k = position[third_high[load(high + at)] + third_low[load(low + at)]];
      sets = store_triples(sets, to_bits(greater(k, j)), size - 1 - at, first, j, k);
    }
  }
  return static_cast<std::size_t>(sets - start);
}

/// Writes a SET for each bit of `word`, whose pairs have the positions `first_two[bit] - lower` and
/// `last[bit * Stride]`. The first `eager` are written whether they exist or not, since a loop over
/// an unpredictable number costs more than the writes.
template <std::size_t Stride>
TERCET_DETAIL_INLINE Triple* write_word(Triple* sets, std::uint64_t word, std::size_t eager,
                                        const std::uint16_t* first_two, const std::uint8_t* last,
                                        std::size_t lower = 0) noexcept {
  Triple* const end = sets + std::popcount(word);
  const auto write_next = [&]() __attribute__((always_inline)) {
    const auto pair = static_cast<std::size_t>(std::countr_zero(word));
    const auto both = static_cast<std::uint16_t>(first_two[pair] - lower);
    std::memcpy(static_cast<void*>(sets), &both, 2);
    (sets++)->k = last[pair * Stride];
    word &= word - 1;
  };
  TERCET_DETAIL_PRAGMA(GCC unroll 4)
  for (std::size_t n = 0; n < eager; n += 2) {
    write_next();
    write_next();
  }
  while (word != 0) {  // NOLINT(bugprone-infinite-loop): write_next clears a bit
    write_next();
    write_next();
  }
  return end;
}
