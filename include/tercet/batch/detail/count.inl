// Counts with one board to a lane. Every SET has two cards in one half of the board, so only those
// pairs need their third card: it is compared with the rest of that half, and all of the other.

template <class Found, std::size_t Capacity>
TERCET_DETAIL_INLINE void check_and_count(const Columns<Capacity>& columns, std::size_t i,
                                          std::size_t j, std::size_t size, InputCheck& check,
                                          Bytes& sets) noexcept {
  check.difference(columns.difference(i, j));
  const std::size_t half = size / 2;
  if (j < half) sets = columns.template completed<Found>(i, j, j + 1, size, size).added_to(sets);
  if (i >= half)
    sets = columns.template completed<Found>(i, j, j + 1, size + half, size).added_to(sets);
}

template <class Found, std::size_t Size, std::size_t... Pair>
TERCET_DETAIL_INLINE void count_unrolled(const Columns<Size>& columns, InputCheck& check,
                                         Bytes& sets,
                                         std::index_sequence<Pair...> /*pairs*/) noexcept {
  // The pairs that can start a SET among Size + 1 cards are all the pairs of Size cards.
  (check_and_count<Found>(columns, first_of<Size + 1, Pair>, second_of<Size + 1, Pair>, Size, check,
                          sets),
   ...);
}

/// `Size` is the boards' size, or 0 for one that has no unrolled code.
template <class Found, std::size_t Size>
bool count_groups(Rows rows, std::uint16_t* counts) noexcept {
  constexpr std::size_t capacity = Size != 0 ? Size : most_cards_counted_in_lanes;
  const auto size = size_of<Size>(rows);
  RowGroups<capacity> groups(rows.indices, rows.count, size);
  InputCheck check;
  Columns<capacity> columns{};
  for (std::size_t first = 0; first < rows.count; first += width) {
    load_boards(groups.starting_at(first), size, columns, check);
    Bytes sets{};
    if constexpr (Size != 0) {
      count_unrolled<Found>(columns, check, sets,
                            std::make_index_sequence<Pairs<Size + 1>::count>());
    } else {
      for (std::size_t j = 1; j < size; ++j)
        for (std::size_t i = 0; i < j; ++i)
          check_and_count<Found>(columns, i, j, size, check, sets);
    }
    using Counts = std::uint16_t __attribute__((vector_size(2 * width)));
    const Counts wide = __builtin_convertvector(sets, Counts);
    if (rows.count - first >= width) {
      std::memcpy(counts + first, &wide, sizeof wide);
    } else {
      std::memcpy(counts + first, &wide, (rows.count - first) * sizeof *counts);
    }
  }
  return check.passed();
}

template <class Found>
bool count_with(Rows rows, std::uint16_t* counts) noexcept {
  if (rows.size == 12) return count_groups<Found, 12>(rows, counts);
  if (rows.size == 15) return count_groups<Found, 15>(rows, counts);
  return count_groups<Found, 0>(rows, counts);
}

inline bool count_in_lanes(Rows rows, std::uint16_t* counts, bool tuned_for_amd) noexcept {
  return tuned_for_amd ? count_with<MatchesOnAmd>(rows, counts) : count_with<Matches>(rows, counts);
}
