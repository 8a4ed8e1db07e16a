// The three searches of one board, which only the main backend has.

#include "tercet/core/detail/list_one.inl"
// After write_word().
#include "tercet/core/detail/five_search.inl"

/// Packs cards that were just stored one by one, and repeats them in every block. The caller waits
/// for the result, and a look-up for each takes less time than pack().
template <std::size_t Count>
TERCET_DETAIL_INLINE Bytes pack_fresh(const std::uint8_t* indices) noexcept {
  std::uint8_t packed[16]{};
  TERCET_DETAIL_UNROLL
  for (std::size_t i = 0; i < Count; ++i) packed[i] = packed_by_index[indices[i]];
  return repeat_fresh_bytes<Count>(packed);
}

/// third() with one more operation, but a shorter wait for the result.
TERCET_DETAIL_INLINE Bytes third_soon(Bytes a, Bytes b) noexcept {
  const Bytes differ = a ^ b;
  const Bytes high_bits = in_register(a & 0xAA) & ~(differ + differ);
  const Bytes low_bits = in_register(a & 0x55) & ~as<Bytes>(as<Halves>(differ) >> 1);
  return in_register(differ | high_bits) | low_bits;
}

/// Bit n of the words is set if pair n of pairs<Capacity> starts a SET, whose last position is then
/// last[n].
template <std::size_t Capacity>
struct PairMarks {
  static constexpr std::size_t word_count = (Pairs<Capacity>::count / 64) + 1;
  std::uint64_t words[word_count]{};
  std::size_t count = 0;  // Of the bits.
  /// One more, which write_word() reads for an empty word.
  std::uint8_t last[(64 * word_count) + 1];
};

/// For up to `Capacity` cards, at most 15, which a shuffle can lay out so that every lane has a
/// pair. The cards are `Whole` if they were last stored as one vector.
template <std::size_t Capacity, bool Whole = false>
TERCET_DETAIL_INLINE void search_pairs(CardRow<4> board, PairMarks<Capacity>& marks) noexcept {
  const auto* const indices = reinterpret_cast<const std::uint8_t*>(board.cards);
  const Bytes card = Whole ? pack(repeat_block(indices)) : pack_fresh<Capacity>(indices);
  // What lies past the board becomes 0, which is no card's third.
  const Bytes on_board = card & repeat_block(leading_ones + 16 - board.size);
  constexpr std::size_t parts = (Pairs<Capacity>::count + width - 1) / width;
  Bytes j[parts];
  Bytes wanted[parts];
  Bytes k[parts][3]{};  // Three each, so that none waits long on another.
  const std::uint8_t* const positions = opaque(repeated_positions<width>.data());
  TERCET_DETAIL_UNROLL
  for (std::size_t p = 0; p < parts; ++p) {
    const Bytes i = load(pairs<Capacity>.first + (p * width));
    j[p] = load(pairs<Capacity>.second + (p * width));
    wanted[p] = third_soon(shuffle(card, i), shuffle(card, j[p]));
  }
  TERCET_DETAIL_UNROLL
  for (std::size_t later = 2; later < Capacity; ++later) {
    const Bytes position = load(positions + (later * width));
    const Bytes there = shuffle(on_board, position);
    TERCET_DETAIL_UNROLL
    for (std::size_t p = 0; p < parts; ++p) {
      if (later <= pairs<Capacity>.least_second_from(p * width)) continue;
      k[p][later % 3] = select(equal(wanted[p], there), position, k[p][later % 3]);
    }
  }
  TERCET_DETAIL_UNROLL
  for (std::size_t p = 0; p < parts; ++p) {
    const Bytes found = in_register(k[p][0] | k[p][1]) | k[p][2];
    store(marks.last + (p * width), found);
    const std::uint64_t starts = to_bits(greater(found, j[p]));
    marks.count += static_cast<std::size_t>(std::popcount(starts));
    marks.words[p * width / 64] |= starts << (p * width % 64);
  }
  marks.last[sizeof marks.last - 1] = 0;
}

/// For up to `Capacity` cards. Not inlined, nor is the next, so that none pays for another's stack.
template <std::size_t Capacity, std::size_t Eager, bool Whole = false>
__attribute__((noinline)) inline std::size_t write_few(CardRow<4> board, Triple* sets) noexcept {
  PairMarks<Capacity> marks;
  search_pairs<Capacity, Whole>(board, marks);
  sets = write_word<1>(sets, marks.words[0], Eager, pairs<Capacity>.both, marks.last);
  if constexpr (marks.word_count > 1)
    write_word<1>(sets, marks.words[1], 2, pairs<Capacity>.both + 64, marks.last + 64);
  return marks.count;
}

/// For 16 to 32 cards, whose pairs are the last of pairs<32>.
template <std::size_t Capacity>
__attribute__((noinline)) std::size_t write_by_pairs(CardRow<4> board,
                                                     Triple* const start) noexcept {
  std::uint8_t packed[Capacity];
  for (std::size_t at = 0; at < Capacity; at += width)
    store(packed + at, pack(load(board.cards + at)));
  const Lookup<Capacity> card(packed);
  const Lookup<96> position(Positions<4>(board).by_index.at);
  const std::size_t missing = Capacity - board.size;
  const std::size_t count = Pairs<Capacity>::count_for(board.size);
  const auto& all = pairs<Capacity>;
  std::uint8_t last[Pairs<Capacity>::count + 65];
  std::uint64_t words[(Pairs<Capacity>::count / 64) + 1]{};
  for (std::size_t pair = 0; pair < count; pair += width) {
    const Bytes i = load(all.first + all.count - count + pair) - splat(missing);
    const Bytes j = load(all.second + all.count - count + pair) - splat(missing);
    const Bytes k = position[unpack(third(card[i], card[j]))];
    store(last + pair, k);
    words[pair / 64] |= to_bits(greater(k, j)) << (pair % 64);
  }
  last[(count + 63) / 64 * 64] = 0;  // For an empty word.
  Triple* sets = start;
  for (std::size_t pair = 0; pair < count; pair += 64)
    sets = write_word<1>(sets, words[pair / 64], 8, all.both + all.count - count + pair,
                         last + pair, 0x101 * missing);
  return static_cast<std::size_t>(sets - start);
}

template <int N, bool Whole = false>
inline std::size_t write_sets(CardRow<N> board, Triple* sets) noexcept {
  if (board.size <= 9) return write_few<9, 2>(board, sets);
  // A game has no loop over the SETs, so it gains more from having no branch here.
  if (board.size <= 12) return write_few<12, Whole ? 6 : 4, Whole>(board, sets);
  if (board.size <= 15) return write_few<15, 6>(board, sets);
  return board.size <= 32 ? write_by_pairs<32>(board, sets) : write_by_rows(board, sets);
}

template <int N>
std::size_t count_sets(CardRow<N> board) noexcept {
  if (board.size > 12) return count_by_planes(board.cards, board.size);
  PairMarks<12> marks;
  search_pairs(board, marks);
  return marks.count;
}

/// For up to 12 cards.
template <int N>
std::optional<Triple> first_set(CardRow<N> board) noexcept {
  PairMarks<12> marks;
  search_pairs(board, marks);
  if (marks.words[0] == 0) return std::nullopt;
  const int pair = std::countr_zero(marks.words[0]);
  return Triple{pairs<12>.first[pair], pairs<12>.second[pair], marks.last[pair]};
}
