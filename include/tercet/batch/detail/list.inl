// Lists with one board to a lane. The vector part finds, for each pair, the position of its third
// card, and gives each board a bit for each pair that has one. A scalar loop reads those bits.

template <std::size_t Capacity>
struct FoundPairs {
  static constexpr std::size_t words = (Pairs<Capacity>::count + 63) / 64;

  Bytes last[(64 * words) + 1];  // By pair. One more, for the look-up of an empty word.
  Bytes bits[8 * words];         // Eight pairs to a vector, the first in the lowest bit.

  /// Pairs are recorded from the last to the first.
  TERCET_DETAIL_INLINE void record(const Columns<Capacity>& columns, std::size_t size,
                                   std::size_t pair, std::size_t i, std::size_t j, Bytes& recent,
                                   InputCheck& check) noexcept {
    check.difference(columns.difference(i, j));
    const Bytes wanted = columns.third_of(i, j);
    Bytes k{};
    TERCET_DETAIL_UNROLL
    for (std::size_t later = j + 1; later < size; ++later)
      k = fill_in(equal(wanted, columns.card[later]), splat(later), k);
    last[pair] = k;
    recent = in_register(recent + recent + min(k, splat(1)));
    if (pair % 8 == 0) {
      bits[pair / 8] = recent;
      recent = Bytes{};
    }
  }
};

template <std::size_t Size, std::size_t... Step>
TERCET_DETAIL_INLINE void find_unrolled(const Columns<Size>& columns, InputCheck& check,
                                        FoundPairs<Size>& found,
                                        std::index_sequence<Step...> /*steps*/) noexcept {
  constexpr std::size_t last = Pairs<Size>::count - 1;
  Bytes recent{};
  (found.record(columns, Size, last - Step, first_of<Size, last - Step>,
                second_of<Size, last - Step>, recent, check),
   ...);
}

template <std::size_t Capacity>
TERCET_DETAIL_INLINE void find_looped(const Columns<Capacity>& columns, std::size_t size,
                                      InputCheck& check, FoundPairs<Capacity>& found) noexcept {
  std::size_t pair = Pairs<Capacity>::count_for(size);
  Bytes recent{};
  for (std::size_t i = size - 2; i-- > 0;)
    for (std::size_t j = size - 2; j > i; --j)
      found.record(columns, size, --pair, i, j, recent, check);
}

/// Eight vectors to one 64-bit word for each lane, the first vector in the lowest byte.
TERCET_DETAIL_INLINE void store_lane_words(const Bytes* vectors, std::uint64_t* words) noexcept {
  Bytes mixed[8];
  TERCET_DETAIL_UNROLL
  for (std::size_t i = 0; i < 8; ++i) mixed[i] = vectors[i];
  interleave<8>(mixed);
  TERCET_DETAIL_UNROLL
  for (std::size_t i = 0; i < 8; ++i) {
    TERCET_DETAIL_UNROLL
    for (std::size_t block = 0; block < width / 16; ++block)
      std::memcpy(words + (16 * block) + (2 * i), &lane_of(mixed[i], 16 * block), 16);
  }
}

/// Writes the SETs of one word of pairs. The first `Eager` are written whether they exist or not,
/// since a loop over an unpredictable number costs more than the writes.
template <std::size_t Eager>
TERCET_DETAIL_INLINE Triple* write_word(Triple* sets, std::uint64_t word,
                                        const std::uint16_t* first_two,
                                        const std::uint8_t* last) noexcept {
  Triple* const end = sets + std::popcount(word);
  const auto write_next = [&]() __attribute__((always_inline)) {
    const auto pair = static_cast<std::size_t>(std::countr_zero(word));
    std::memcpy(static_cast<void*>(sets), first_two + pair, 2);
    (sets++)->k = last[pair * width];
    word &= word - 1;
  };
  TERCET_DETAIL_UNROLL
  for (std::size_t n = 0; n < Eager; ++n) write_next();
  while (word != 0) {  // NOLINT(bugprone-infinite-loop): write_next clears a bit
    write_next();
    write_next();
    write_next();
  }
  return end;
}

/// `Size` is the boards' size, or 0 for one that has no unrolled code.
template <std::size_t Size>
bool list_groups(Rows rows, Listing listing) noexcept {
  constexpr std::size_t capacity = Size != 0 ? Size : most_cards_listed_in_lanes;
  constexpr std::size_t words = FoundPairs<capacity>::words;
  static_assert(words <= 2);
  const auto size = size_of<Size>(rows);
  std::uint16_t first_two[(64 * words) + 1]{};
  for (std::size_t i = 0, pair = 0; i < size; ++i)
    for (std::size_t j = i + 1; j + 1 < size; ++j)
      first_two[pair++] = static_cast<std::uint16_t>(i | j << 8);

  RowGroups<capacity> groups(rows.indices, rows.count, size);
  InputCheck check;
  Columns<capacity> columns{};
  FoundPairs<capacity> found{};
  Triple* next = listing.sets;
  for (std::size_t first = 0; first < rows.count; first += width) {
    load_boards(groups.starting_at(first), size, columns, check);
    // The last card is in no pair that starts a SET.
    const std::size_t end = size - 1;
    TERCET_DETAIL_UNROLL
    for (std::size_t i = 0; i < end; ++i) check.difference(columns.difference(i, end));
    if constexpr (Size != 0) {
      find_unrolled(columns, check, found, std::make_index_sequence<Pairs<Size>::count>());
    } else {
      find_looped(columns, size, check, found);
    }
    // Repeated cards could make more SETs than there is room for.
    if (!check.passed()) return false;

    std::uint64_t lane_bits[words][width];
    for (std::size_t w = 0; w < words; ++w) store_lane_words(found.bits + (8 * w), lane_bits[w]);
    const std::size_t lanes = std::min(width, rows.count - first);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      constexpr std::size_t eager = Size == 15 ? 7 : 4;
      const std::uint8_t* last = &lane_of(found.last[0], lane);
      next = write_word<eager>(next, lane_bits[0][lane], first_two, last);
      if constexpr (words > 1)
        next = write_word<2>(next, lane_bits[1][lane], first_two + 64, last + (64 * width));
      listing.ends[first + lane] = static_cast<std::uint32_t>(next - listing.sets);
    }
  }
  return true;
}

inline bool list_in_lanes(Rows rows, Listing listing) noexcept {
  if (rows.size == 12) return list_groups<12>(rows, listing);
  if (rows.size == 15) return list_groups<15>(rows, listing);
  return list_groups<0>(rows, listing);
}
