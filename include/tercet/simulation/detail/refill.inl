// A table of up to 16 cards in one vector.

/// Takes the SET away, and puts the cards from `fresh` after the `kept` that stay. `shown` gets the
/// same cards. It reads 16 bytes from `fresh - kept`, and returns true.
inline bool close_up_and_refill(Card* table, const Triple& set, std::size_t kept,
                                const std::uint8_t* fresh, AnyCard* shown) noexcept {
  const Bytes to = lane_numbers() & 15;
  const Bytes from = increment(
      greater(to + 3, splat(set.k)),
      increment(greater(to + 2, splat(set.j)), increment(greater(to + 1, splat(set.i)), to)));
  const Bytes closed = shuffle(repeat_block(reinterpret_cast<const std::uint8_t*>(table)), from);
  const Bytes cards = select(greater(splat(kept), to), closed, repeat_block(fresh - kept));
  std::memcpy(static_cast<void*>(table), &cards, 16);
  const Bytes wide[]{zip_low(cards, splat(Card::attributes)),
                     zip_high(cards, splat(Card::attributes))};
  std::memcpy(static_cast<void*>(shown), &wide[0], 16);
  std::memcpy(static_cast<void*>(shown + 8), &wide[1], 16);
  return true;
}
