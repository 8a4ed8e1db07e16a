// Counts boards of any size, in time linear in their cards: see core/detail/planes.hpp.

/// Whether every byte is a card's index.
TERCET_DETAIL_INLINE bool are_indices(const std::uint8_t* bytes, std::size_t length) noexcept {
  InputCheck check;
  std::size_t at = 0;
  for (; at + width <= length; at += width) check.index(load(bytes + at));
  bool valid = check.passed();
  for (; at < length; ++at) valid &= bytes[at] < Card::deck_size;
  return valid;
}

/// Counts `Boards` boards that lie one after another. The result's top bit shows a repeated card.
template <std::size_t Boards>
TERCET_DETAIL_INLINE Quads count_together(const std::uint8_t* boards, std::size_t size,
                                          std::uint16_t* counts) noexcept {
  const Quads sums = sum_planes<Boards>(boards, size);
  const Quads sets = multiply_low(sums, Quads{} + ((std::uint64_t{1} << 32) / 18 + 1));
  TERCET_DETAIL_UNROLL
  for (std::size_t b = 0; b < Boards; ++b) counts[b] = as<Halves>(sets)[(4 * b) + 2];
  return Boards == 1 ? Quads{} + sums[0] : sums;
}

template <class = Lazy>
bool count_by_planes(Rows rows, std::uint16_t* counts) noexcept {
  constexpr std::size_t together = width / 8;
  Quads signs{};
  std::size_t b = 0;
  if (rows.sizes == nullptr) {
    // A block stays in the first cache between the check and the count.
    for (constexpr std::size_t block = 64; b + block <= rows.count;) {
      if (!are_indices(rows.row(b), block * rows.size)) return false;
      for (const std::size_t end = b + block; b < end; b += together) {
        prefetch(rows.row(b), 4096);
        signs |= count_together<together>(rows.row(b), rows.size, counts + b);
      }
    }
  }
  for (; b < rows.count; ++b) {
    if (!are_indices(rows.row(b), rows.size_of_row(b))) return false;
    signs |= count_together<1>(rows.row(b), rows.size_of_row(b), counts + b);
  }
  return to_bits(differ(as<Bytes>(signs >> 63), Bytes{})) == 0;
}
