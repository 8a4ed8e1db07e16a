// One card of each array to a lane. `length` is a multiple of the width.

TERCET_DETAIL_INLINE bool all_are_indices(Bytes largest) noexcept {
  const Bytes last = splat(Card::deck_size - 1);
  return to_bits(differ(max(largest, last), last)) == 0;
}

template <class = Lazy>
bool write_thirds(const std::uint8_t* a, const std::uint8_t* b, std::size_t length,
                  std::uint8_t* thirds) noexcept {
  Bytes largest{};
  for (std::size_t at = 0; at < length; at += width) {
    largest = max(largest, max(load(a + at), load(b + at)));
    store(thirds + at, unpack(third(pack(load(a + at)), pack(load(b + at)))));
  }
  return all_are_indices(largest);
}

template <class = Lazy>
bool write_kinds(const std::uint8_t* a, const std::uint8_t* b, const std::uint8_t* c,
                 std::size_t length, std::uint8_t most, std::uint8_t* kinds) noexcept {
  static constexpr std::uint8_t fields_set[16]{0, 1, 1, 1, 1, 2, 2, 2, 1, 2, 2, 2, 1, 2, 2, 2};
  const Table<16> differing(fields_set);
  Bytes largest{};
  for (std::size_t at = 0; at < length; at += width) {
    largest = max(max(largest, load(a + at)), max(load(b + at), load(c + at)));
    const Bytes first = pack(load(a + at));
    const Bytes second = pack(load(b + at));
    const Bytes kind =
        differing[low_nibbles(first ^ second)] + differing[high_nibbles(first ^ second)];
    store(kinds + at,
          select(equal(third(first, second), pack(load(c + at))), min(kind, splat(most)), Bytes{}));
  }
  return all_are_indices(largest);
}
