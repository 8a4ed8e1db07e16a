// One pair of cards to a lane: find their third card, and look up its position on the board.
// A visitor gets the positions i, j, k and the lanes that hold a SET, and returns false to stop.

template <class Visitor>
TERCET_DETAIL_INLINE bool visit_pairs(Visitor& visitor, const Table<96>& position, Bytes i, Bytes j,
                                      Bytes a, Bytes b) noexcept {
  const Bytes k = position[unpack(third(a, b))];
  return visitor.visit(i, j, k, to_bits(greater(k, j)));
}

/// For up to `Capacity` cards, which a shuffle can lay out so that every lane has a pair.
template <std::size_t Capacity, class Visitor>
TERCET_DETAIL_INLINE void scan_dense(const BoardLayout<4>& board, Visitor& visitor) noexcept {
  std::uint8_t packed[Capacity + width];
  TERCET_DETAIL_UNROLL
  for (std::size_t at = 0; at < Capacity; at += width)
    store(packed + at, pack(load(board.cards.data() + at)));
  const Table<Capacity> card(packed);
  const Table<96> position(board.position.data());
  const Bytes missing = splat(32 - board.size);
  constexpr std::size_t end = Pairs<32>::count;
  for (std::size_t pair = end - Pairs<32>::count_for(board.size); pair < end; pair += width) {
    const Bytes i = load(pairs<32>.first + pair) - missing;
    const Bytes j = load(pairs<32>.second + pair) - missing;
    if (!visit_pairs(visitor, position, i, j, card[i], card[j])) return;
  }
}

/// For any size: one card against all the later ones.
template <class Visitor>
TERCET_DETAIL_INLINE void scan_rows(const BoardLayout<4>& board, Visitor& visitor) noexcept {
  std::uint8_t indices[128 + width]{};
  std::uint8_t packed[128 + width]{};
  std::memcpy(indices, board.cards.data(), sizeof board.cards);
  const std::size_t size = board.size;
  for (std::size_t at = 0; at < size; at += width) store(packed + at, pack(load(indices + at)));
  const Table<96> position(board.position.data());
  for (std::size_t i = 0; i + 2 < size; ++i) {
    for (std::size_t j = i + 1; j + 1 < size; j += width) {
      if (!visit_pairs(visitor, position, splat(i), splat(j) + lane_numbers(), splat(packed[i]),
                       load(packed + j)))
        return;
    }
  }
}

// Not inlined, so that small boards do not pay for its stack frame.
template <class Visitor>
__attribute__((noinline)) Visitor scan_large(const BoardLayout<4>& board,
                                             Visitor visitor) noexcept {
  if (board.size <= 32) {
    scan_dense<32>(board, visitor);
  } else {
    scan_rows(board, visitor);
  }
  return visitor;
}

template <class Visitor>
TERCET_DETAIL_INLINE Visitor scan(const BoardLayout<4>& board, Visitor visitor) noexcept {
  if (board.size > 16) return scan_large(board, visitor);
  scan_dense<16>(board, visitor);
  return visitor;
}

struct Counter {
  std::size_t count;

  TERCET_DETAIL_INLINE bool visit(Bytes /*i*/, Bytes /*j*/, Bytes /*k*/,
                                  std::uint64_t lanes) noexcept {
    count += static_cast<std::size_t>(std::popcount(lanes));
    return true;
  }
};

struct FirstFinder {
  std::uint32_t positions;  // i, j and k, a byte each. 0 until one is found.

  TERCET_DETAIL_INLINE bool visit(Bytes i, Bytes j, Bytes k, std::uint64_t lanes) noexcept {
    if (lanes == 0) return true;
    const auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
    positions = std::uint32_t{lane_of(i, lane)} | std::uint32_t{lane_of(j, lane)} << 8 |
                std::uint32_t{lane_of(k, lane)} << 16;
    return false;
  }
};

struct Writer {
  Triple* next;

  TERCET_DETAIL_INLINE bool visit(Bytes i, Bytes j, Bytes k, std::uint64_t lanes) noexcept {
    store_triples(next, lanes, i, j, k);
    next += std::popcount(lanes);
    return true;
  }
};

template <int N>
std::size_t count_sets(const BoardLayout<N>& board) noexcept {
  return scan(board, Counter{0}).count;
}

template <int N>
std::optional<Triple> first_set(const BoardLayout<N>& board) noexcept {
  const std::uint32_t found = scan(board, FirstFinder{0}).positions;
  if (found == 0) return std::nullopt;
  return Triple{static_cast<std::uint8_t>(found), static_cast<std::uint8_t>(found >> 8),
                static_cast<std::uint8_t>(found >> 16)};
}

template <int N>
std::size_t write_sets(const BoardLayout<N>& board, Triple* sets) noexcept {
  return static_cast<std::size_t>(scan(board, Writer{sets}).next - sets);
}
