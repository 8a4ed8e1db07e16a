// Counts as count.inl does, but sorts each board first. Repeats are then neighbors, and a third
// card is found by halving. That pays only where a selection is one operation, as in AMD's AVX2.

/// The lanes where `wanted` is one of `Count` cards in ascending order. Of an odd number, the
/// middle one stays last in either half, where it decides nothing.
template <std::size_t Count>
TERCET_DETAIL_INLINE Matches among_sorted(Bytes wanted, const Bytes* cards) noexcept {
  if constexpr (Count <= 3) {
    Matches matches(wanted, cards[0]);
    TERCET_DETAIL_UNROLL
    for (std::size_t n = 1; n < Count; ++n) matches.compare(wanted, cards[n]);
    return matches;
  } else {
    constexpr std::size_t low = (Count + 1) / 2;
    const Mask is_high = greater(wanted, cards[low - 1]);
    Bytes half[low];
    TERCET_DETAIL_UNROLL
    for (std::size_t n = 0; n < low; ++n)
      half[n] = low + n < Count ? select(is_high, cards[low + n], cards[n]) : cards[n];
    return among_sorted<low>(wanted, half);
  }
}

/// A sorting network for 12 items.
inline constexpr std::uint8_t exchanges_of_12[][2]{
    {0, 8},  {1, 7},   {2, 6}, {3, 11}, {4, 10}, {5, 9},  {0, 1}, {2, 5}, {3, 4}, {6, 9},
    {7, 8},  {10, 11}, {0, 2}, {1, 6},  {5, 10}, {9, 11}, {0, 3}, {1, 2}, {4, 6}, {5, 7},
    {8, 11}, {9, 10},  {1, 4}, {3, 5},  {6, 8},  {7, 10}, {1, 3}, {2, 5}, {6, 9}, {8, 10},
    {2, 3},  {4, 5},   {6, 7}, {8, 9},  {4, 6},  {5, 7},  {3, 4}, {5, 6}, {7, 8}};

/// Reads `width` boards of 12 cards, and 4 bytes more.
TERCET_DETAIL_INLINE void load_sorted(const std::uint8_t* rows, Columns<12>& columns,
                                      InputCheck& check) noexcept {
  for (std::size_t at = 0; at < width * 12; at += 64) prefetch(rows, at + 4096);
  Bytes indices[16];
  load_columns(rows, 12, indices);
  TERCET_DETAIL_PRAGMA(GCC unroll 64)
  // NOLINTNEXTLINE(modernize-loop-convert): GCC would not unroll
  for (std::size_t n = 0; n < std::size(exchanges_of_12); ++n) {
    const Bytes a = indices[exchanges_of_12[n][0]];
    const Bytes b = indices[exchanges_of_12[n][1]];
    indices[exchanges_of_12[n][0]] = min(a, b);
    indices[exchanges_of_12[n][1]] = max(a, b);
  }
  check.index(indices[11]);
  TERCET_DETAIL_UNROLL
  for (std::size_t i = 0; i < 12; ++i) {
    const Packed packed = pack_twice(indices[i], ascending_packing);
    columns.card[i] = packed.card;
    columns.swapped[i] = packed.swapped;
  }
}

/// Adds the SETs whose middle card is at `Middle` or later.
template <std::size_t Middle>
TERCET_DETAIL_INLINE Bytes count_middles(const Columns<12>& columns, InputCheck& check,
                                         Bytes sets) noexcept {
  const Bytes* const card = columns.card;
  check.difference(card[Middle - 1] ^ card[Middle]);
  if constexpr (Middle == 11) {
    return sets;
  } else {
    // It is paired with the side that has fewer cards, and the other side is searched.
    constexpr bool early = Middle < 6;
    constexpr std::size_t searched = early ? 11 - Middle : Middle;
    const Bytes mixed = in_register(card[Middle] ^ columns.swapped[Middle]);
    TERCET_DETAIL_UNROLL
    for (std::size_t i = early ? 0 : Middle + 1; i < (early ? Middle : 12); ++i) {
      // The same as third(), in one operation less.
      const Bytes wanted = (card[i] ^ card[Middle]) | (mixed ^ columns.swapped[i]);
      sets = among_sorted<searched>(wanted, early ? card + Middle + 1 : card).added_to(sets);
    }
    return count_middles<Middle + 1>(columns, check, sets);
  }
}

/// For boards of 12 cards.
template <class = Lazy>
bool count_sorted(Rows rows, std::uint16_t* counts) noexcept {
  RowGroups<12> groups(rows.indices, rows.count, 12);
  InputCheck check;
  for (std::size_t first = 0; first < rows.count; first += width) {
    Columns<12> columns;
    load_sorted(groups.starting_at(first), columns, check);
    store_counts(count_middles<1>(columns, check, Bytes{}), 0, rows.count - first, counts + first);
  }
  return check.passed();
}
