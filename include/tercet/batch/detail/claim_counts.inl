// Counts the claims of small boards, with one to a lane.

/// The columns of `width` boards, and up to 15 more. It reads up to 15 bytes past the boards.
TERCET_DETAIL_INLINE void load_indices(const std::uint8_t* rows, std::size_t size, Bytes* columns,
                                       InputCheck& check) noexcept {
  for (std::size_t at = 0; at < width * size; at += 64) prefetch(rows, at + 4096);
  for (std::size_t start = 0; start < size; start += 16)
    load_columns(rows + start, size, columns + start);
  for (std::size_t i = 0; i < size; ++i) check.index(columns[i]);
}

/// A game needs each head's claims in order. For the total alone, the heads that end in one column
/// go together, since they meet the same tails.
template <Equation Which>
class LaneTotals : public LaneSides {
 public:
  // NOLINTNEXTLINE(*-member-init): the large arrays are written before they are read
  LaneTotals(std::size_t size, std::size_t claim_size) noexcept : LaneSides(Which) {
    layout_.lay_out(size, claim_size, 0);
    const Choices& heads = layout_.heads;
    for (std::size_t last = heads.begin, placed = 0; last < heads.end; ++last) {
      for (std::size_t r = 0, head = 0; r < heads.run_count; ++r) {
        head += heads.end - heads.runs[r].from;
        if (heads.runs[r].from <= last) by_last_[placed++] = head_keys_ + head - (heads.end - last);
      }
      ends_[last] = by_last_ + placed;
    }
  }

  /// 128 and more where a byte cannot count the claims.
  TERCET_DETAIL_INLINE Bytes total() noexcept {
    const Choices& heads = layout_.heads;
    const Choices& tails = layout_.tails;
    encode(Which, previous_column - layout_.size, previous_column);
    Keys* end = head_keys_;
    for (std::size_t r = 0; r < heads.run_count; ++r) end = write_keys(Which, heads, r, false, end);
    end = tail_keys_;
    for (std::size_t r = 0; r < tails.run_count; ++r) end = write_keys(Which, tails, r, true, end);

    Bytes sum{};
    Bytes passed{};  // No four heads add as much as 128, so its top bit shows an overflow.
    const Keys* const* head = by_last_;
    for (std::size_t last = heads.begin; last < heads.end; ++last) {
      const Keys* const tail = tail_keys_ + tails.started[last];
      for (; ends_[last] - head >= 4; head += 4) passed |= sum += matches_of<4>(head, tail, end);
      if (ends_[last] - head == 3) sum += matches_of<3>(head, tail, end);
      if (ends_[last] - head == 2) sum += matches_of<2>(head, tail, end);
      if (ends_[last] - head == 1) sum += matches_of<1>(head, tail, end);
      passed |= sum;
      head = ends_[last];
    }
    return sum | (passed & 128);
  }

 private:
  template <std::size_t Heads>
  TERCET_DETAIL_INLINE static Bytes matches_of(const Keys* const* heads, const Keys* tail,
                                               const Keys* end) noexcept {
    Bytes counts[Heads]{};
    for (; tail < end; ++tail) {
      TERCET_DETAIL_UNROLL
      for (std::size_t n = 0; n < Heads; ++n) {
        Mask is_claim = equal(heads[n]->first, tail->first);
        if constexpr (Which == Equation::ultra) is_claim |= equal(heads[n]->second, tail->second);
        counts[n] = increment(is_claim, counts[n]);
      }
    }
    TERCET_DETAIL_UNROLL
    for (std::size_t n = 1; n < Heads; ++n) counts[0] += counts[n];
    return counts[0];
  }

  Keys head_keys_[Choices::most];
  ClaimPlan layout_;
  const Keys* by_last_[Choices::most];
  /// By column: where the heads that end in it end in by_last_.
  const Keys* const* ends_[previous_column];
};

/// False for bad input, and also if a byte could not count some board's claims.
template <Equation Which>
bool count_by_sides(Variant variant, Rows rows, std::uint16_t* counts) noexcept {
  LaneTotals<Which> sides(rows.size, variant.claim_size());
  Bytes* const columns = sides.index + previous_column - rows.size;
  RowGroups<previous_column> groups(rows.indices, rows.count, rows.size);
  InputCheck check;
  Bytes all{};
  for (std::size_t first = 0; first < rows.count; first += width) {
    load_indices(groups.starting_at(first), rows.size, columns, check);
    check_pairs(columns, rows.size, check);
    const Bytes found = sides.total();
    all |= found;
    store_counts(found, 0, rows.count - first, counts + first);
  }
  return check.passed(variant.deck_size()) && to_bits(differ(all & 128, Bytes{})) == 0;
}

/// The same for the usual table of Quads, with no loop left. A pair's XOR is its key as a head and
/// as a tail, and is 0 for a repeat.
template <std::size_t Size>
bool count_quads_unrolled(Variant variant, Rows rows, std::uint16_t* counts) noexcept {
  RowGroups<Size> groups(rows.indices, rows.count, Size);
  InputCheck check;
  for (std::size_t first = 0; first < rows.count; first += width) {
    Bytes cards[16];
    load_indices(groups.starting_at(first), Size, cards, check);
    Bytes key[Size][Size];
    TERCET_DETAIL_UNROLL
    for (std::size_t j = 1; j < Size; ++j) {
      Bytes nearest = key[0][j] = cards[0] ^ cards[j];
      TERCET_DETAIL_UNROLL
      for (std::size_t i = 1; i < j; ++i) nearest = min(nearest, key[i][j] = cards[i] ^ cards[j]);
      check.difference(nearest);
    }
    Bytes found[4]{};
    TERCET_DETAIL_UNROLL
    for (std::size_t j = 1; j + 2 < Size; ++j) {
      asm("" : "+m"(key));  // Loading again is cheaper than spilling.
      TERCET_DETAIL_UNROLL
      for (std::size_t k = j + 1; k + 1 < Size; ++k) {
        TERCET_DETAIL_UNROLL
        for (std::size_t l = k + 1; l < Size; ++l) {
          TERCET_DETAIL_UNROLL
          for (std::size_t i = 0; i < j; ++i) {
            Bytes& sum = found[(i + l) % 4];
            sum = in_register(increment(equal(key[i][j], key[k][l]), sum));
          }
        }
      }
    }
    store_counts(found[0] + found[1] + found[2] + found[3], 0, rows.count - first, counts + first);
  }
  return check.passed(variant.deck_size());
}

/// Adds to `found` the choices of up to `most` of the cards whose XOR is `sum`.
template <std::size_t Depth>
TERCET_DETAIL_INLINE Bytes count_sums(const Bytes* card, const Bytes* end, std::size_t most,
                                      Bytes sum, Bytes found) noexcept {
  found = increment(equal(sum, Bytes{}), found);
  if constexpr (Depth > 0) {
    for (; most > 0 && card != end; ++card)
      found = count_sums<Depth - 1>(card + 1, end, most - 1, sum ^ *card, found);
  }
  return found;
}

/// ProSet's claims are of any size, so they are the solutions of a linear system: each card that
/// the earlier ones can cancel doubles them.
template <std::size_t Capacity>
bool count_by_rank(Rows rows, std::uint16_t* counts) noexcept {
  constexpr std::size_t too_long = ProSet::largest_claim + 1;
  const std::size_t size = rows.size;
  RowGroups<Capacity> groups(rows.indices, rows.count, size);
  InputCheck check;
  for (std::size_t first = 0; first < rows.count; first += width) {
    const std::uint8_t* const boards = groups.starting_at(first);
    for (std::size_t at = 0; at < width * size; at += 64) prefetch(boards, at + 4096);
    Bytes cards[16];
    load_columns(boards, size, cards);
    Bytes basis[Capacity];
    Bytes solutions = splat(1);
    TERCET_DETAIL_UNROLL
    for (std::size_t i = 0; i < Capacity; ++i) {
      if (i == size) break;
      Bytes rest = cards[i];
      Bytes nearest = rest;  // To an earlier card, or to the blank one.
      TERCET_DETAIL_UNROLL
      for (std::size_t j = 0; j < i; ++j) {
        rest = min(rest, rest ^ basis[j]);
        nearest = min(nearest, cards[i] ^ cards[j]);
      }
      check.index(cards[i]);
      check.difference(nearest);
      solutions += solutions & equal(basis[i] = rest, Bytes{});
    }
    // A solution that is too long for a claim is known by the few cards that it leaves.
    if constexpr (Capacity >= too_long) {
      Bytes sum{};
      for (std::size_t i = 0; i < size; ++i) sum ^= cards[i];
      solutions -=
          count_sums<Capacity - too_long>(cards, cards + size, size - too_long, sum, Bytes{});
    }
    store_counts(solutions - 1, 0, rows.count - first, counts + first);
  }
  return check.passed(static_cast<std::size_t>(decks::proset.end_index()));
}

/// Whether each of at least `width` indices is below 96, and is marked in `is_used`.
inline bool are_all_used(const std::uint8_t* indices, std::size_t count,
                         const std::uint8_t* is_used) noexcept {
  const Lookup<96> table(is_used);
  InputCheck check;
  for (std::size_t at = 0; at < count; at += width) {
    const Bytes some = load(indices + std::min(at, count - width));
    check.index(some);
    check.difference(table[some]);
  }
  return check.passed(96);
}
