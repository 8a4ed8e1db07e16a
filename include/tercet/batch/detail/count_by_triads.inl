// Counts boards of any size with one to a lane, in a time that hardly grows: see triads.hpp.

/// Bit b of vector n says whether card 8 n + b is on the lane's board an odd number of times.
struct LaneBitboards {
  static constexpr std::size_t count = (Card::deck_size + 7) / 8;
  Bytes bytes[count + 2]{};

  /// It reads up to 15 bytes past the last row.
  TERCET_DETAIL_INLINE LaneBitboards(const std::uint8_t* rows, std::size_t size,
                                     InputCheck& check) noexcept {
    for (std::size_t at = 0; at < width * size; at += 64) prefetch(rows, at + 4096);
    Bytes columns[Card::deck_size + 15];
    for (std::size_t at = 0; at < size; at += 16) load_columns(rows + at, size, columns + at);
    const Bytes halves[]{repeat_block(triads.low_bit), repeat_block(triads.high_bit)};
    for (std::size_t at = 0; at < size; ++at) {
      Bytes index = columns[at];
      check.index(index);
      TERCET_DETAIL_UNROLL
      for (std::size_t n = 0; n < count; ++n) {
        bytes[n] ^= shuffle(halves[n % 2], wrapped(index));
        if (n % 2 == 1) index = in_register(index - 16);
      }
    }
    // Each card has also marked the earlier blocks of 16.
    TERCET_DETAIL_UNROLL
    for (std::size_t n = 0; n < count; ++n) bytes[n] ^= bytes[n + 2];
  }

  [[nodiscard]] TERCET_DETAIL_INLINE Bytes triad(std::size_t t) const noexcept {
    const std::size_t n = 3 * t / 8;
    const std::size_t shift = 3 * t % 8;
    const auto low = as<Bytes>(as<Halves>(bytes[n]) >> shift);
    if (shift <= 5) return low & 7;
    const auto high = as<Bytes>(as<Halves>(bytes[n + 1]) << (8 - shift));
    const auto from_low = static_cast<std::uint8_t>(255 >> shift);
    return (low & from_low) | (high & static_cast<std::uint8_t>(7 ^ from_low));
  }
};

/// Adds up the products over the 117 lines of triads.
TERCET_DETAIL_INLINE Bytes sum_over_lines(const Bytes* logs, const std::uint8_t* powers,
                                          Bytes sum) noexcept {
  const Bytes power = repeat_block(powers);
  TERCET_DETAIL_UNROLL
  for (std::size_t t = 0; t < Triads::count; t += 3)
    sum = in_register(sum + shuffle(power, wrapped(logs[t] + logs[t + 1] + logs[t + 2])));
  for (const auto& firsts : triads.lines_of_nines) {
    const Bytes* const a = logs + firsts[0];
    const Bytes b[]{logs[firsts[1]], logs[firsts[1] + 1], logs[firsts[1] + 2]};
    const Bytes c[]{logs[firsts[2]], logs[firsts[2] + 1], logs[firsts[2] + 2]};
    TERCET_DETAIL_UNROLL
    for (std::size_t i = 0; i < 3; ++i) {
      const auto line = [&](std::size_t j) __attribute__((always_inline)) {
        return shuffle(power, wrapped(a[i] + b[j] + c[(6 - i - j) % 3]));
      };
      sum = in_register(sum + in_register(line(0) + line(1) + line(2)));
    }
  }
  return sum;
}

template <class = Lazy>
bool count_by_triads(Rows rows, std::uint16_t* counts) noexcept {
  RowGroups<Card::deck_size> groups(rows.indices, rows.count, rows.size);
  const std::uint16_t least = least_of_256_counts(rows.size);
  InputCheck check;
  for (std::size_t first = 0; first < rows.count; first += width) {
    const LaneBitboards boards(groups.starting_at(first), rows.size, check);
    Bytes logs[2][Triads::count];
    Bytes cards{};
    Bytes thrice{};
    TERCET_DETAIL_UNROLL
    for (std::size_t t = 0; t < Triads::count; ++t) {
      const Bytes triad = boards.triad(t);
      logs[0][t] = shuffle(repeat_block(triads.log[0]), triad);
      logs[1][t] = shuffle(repeat_block(triads.log[1]), triad);
      cards = in_register(cards + shuffle(repeat_block(triads.cards), triad));
      thrice = in_register(increment(equal(triad, splat(7)), thrice));
    }
    // A card that is there twice has cancelled itself.
    check.difference(select(equal(cards, splat(rows.size)), splat(1), Bytes{}));
    thrice += thrice + thrice;
    for (std::size_t term = 0; term < 2; ++term)
      thrice = sum_over_lines(logs[term], triads.power[term], thrice);
    const Bytes above = (thrice * Triads::one_third) - static_cast<std::uint8_t>(least);
    store_counts(above, least, rows.count - first, counts + first);
  }
  return check.passed();
}
