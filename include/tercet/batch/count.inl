// Counts with one board to a lane: the third card of each pair is compared with every later card.

template <std::size_t Capacity>
TERCET_DETAIL_INLINE void check_and_count(const Columns<Capacity>& columns, std::size_t i,
                                          std::size_t j, std::size_t size, InputCheck& check,
                                          MatchCounter& sets) noexcept {
  check.difference(columns.difference(i, j));
  columns.count_pair(i, j, j + 1, size, sets);
}

template <std::size_t Size, std::size_t... Pair>
TERCET_DETAIL_INLINE void count_unrolled(const Columns<Size>& columns, InputCheck& check,
                                         MatchCounter& sets,
                                         std::index_sequence<Pair...> /*pairs*/) noexcept {
  (check_and_count(columns, first_of<Size, Pair>, second_of<Size, Pair>, Size, check, sets), ...);
}

/// `Size` is the boards' size, or 0 for one that has no unrolled code.
template <std::size_t Size>
bool count_groups(Rows rows, std::uint16_t* counts) noexcept {
  constexpr std::size_t capacity = Size != 0 ? Size : most_cards_counted_in_lanes;
  const std::size_t size = Size != 0 ? Size : rows.size;
  RowGroups<capacity> groups(rows.indices, rows.count, size);
  InputCheck check;
  Columns<capacity> columns{};
  for (std::size_t first = 0; first < rows.count; first += width) {
    load_boards(groups.starting_at(first), size, columns, check);
    MatchCounter sets;
    if constexpr (Size != 0) {
      count_unrolled(columns, check, sets, std::make_index_sequence<Pairs<Size>::count>());
    } else {
      for (std::size_t j = 1; j + 1 < size; ++j)
        for (std::size_t i = 0; i < j; ++i) check_and_count(columns, i, j, size, check, sets);
    }
    using Counts = std::uint16_t __attribute__((vector_size(2 * width)));
    const Counts wide = __builtin_convertvector(sets.count(), Counts);
    if (rows.count - first >= width) {
      std::memcpy(counts + first, &wide, sizeof wide);
    } else {
      std::memcpy(counts + first, &wide, (rows.count - first) * sizeof *counts);
    }
  }
  return check.passed();
}

inline bool count_in_lanes(Rows rows, std::uint16_t* counts) noexcept {
  if (rows.size == 12) return count_groups<12>(rows, counts);
  if (rows.size == 15) return count_groups<15>(rows, counts);
  return count_groups<0>(rows, counts);
}
