// Lists the claims of boards of any size, with one to a lane. All lanes go through the choices of
// cards together, in lexicographic order, and the equation gives the card that a choice wants last.

template <class Rules>
class ClaimWalk {
 public:
  // NOLINTNEXTLINE(*-member-init): the large arrays are written before they are read
  explicit ClaimWalk(const ClaimRoom& room) noexcept : room_(room) {}

  bool write(Rows rows) noexcept {
    size_ = rows.size;
    RowGroups<std::size_t{deck.end_index()}> groups(rows.indices, rows.count, size_);
    for (std::size_t first = 0; first < rows.count; first += width) {
      InputCheck check;
      load_indices(groups.starting_at(first), size_, cards_, check);
      check_pairs(cards_, size_, check);
      for (std::size_t i = 0; i < size_; ++i) {
        if constexpr (deck.has_marks()) check.difference(cards_[i]);
        if constexpr (deck.has_sets()) cards_[i] = pack(cards_[i]);
      }
      if (!check.passed(static_cast<std::size_t>(deck.end_index()))) return false;
      const std::size_t lanes = std::min(width, rows.count - first);
      for (std::size_t lane = 0; lane < lanes; ++lane) spaces_[lane] = room_.of(first + lane);
      wanting_ = (std::uint64_t{1} << lanes) - 1;
      extend<0>(0, splat(deck.has_sets() ? 255 : 0), ~std::uint64_t{0});
      hand_out();
    }
    return true;
  }

 private:
  static constexpr Deck deck = DeckOf<Rules>::deck;
  static constexpr std::size_t longest = largest_claim_of<Rules>();
  static constexpr bool is_ultra = std::is_same_v<Rules, Ultra>;
  static constexpr std::size_t hits_held = 256;

  /// A choice that is a claim in some lanes. A position is a byte, and 255 is none.
  struct Hit {
    std::uint64_t positions;
    std::uint64_t lanes;
  };

  static constexpr std::uint64_t with(std::uint64_t positions, std::size_t held,
                                      std::size_t position) noexcept {
    return positions ^ (std::uint64_t{position ^ 255} << (8 * held));
  }

  /// What the rest of a claim must sum to, once it holds this card too. With the card 3333 as zero,
  /// third(a, b) is -(a + b), and swapping bits negates.
  TERCET_DETAIL_INLINE static Bytes less(Bytes wanted, Bytes card) noexcept {
    return deck.has_sets() ? third(swap_neighboring_bits(wanted), card) : wanted ^ card;
  }

  /// Adds cards from position `from` on to the `Held` ones.
  template <std::size_t Held>
  void extend(std::size_t from, Bytes wanted, std::uint64_t positions) noexcept {
    constexpr std::size_t more = Rules::claim_size - std::min(Rules::claim_size, Held + 1);
    for (std::size_t i = from; i + more < size_ && wanting_ != 0; ++i) {
      const Bytes rest = less(wanted, hand_[Held] = cards_[i]);
      const std::uint64_t chosen = with(positions, Held, i);
      if constexpr (more == 0) note(chosen, equal(rest, Bytes{}), hit_count_, wanting_);
      if constexpr (Held + 2 == longest) {
        complete(i + 1, rest, chosen);
      } else {
        if (i + 1 < size_) extend<Held + 1>(i + 1, rest, chosen);
      }
      if (hit_count_ >= hits_held) hand_out();
    }
  }

  TERCET_DETAIL_INLINE void complete(std::size_t from, Bytes wanted,
                                     std::uint64_t positions) noexcept {
    Bytes lasts[is_ultra ? 3 : 1]{wanted};
    if constexpr (is_ultra) {  // The last pairs with any of a, b and c: a + b - c is -(wanted - c).
      TERCET_DETAIL_UNROLL
      for (std::size_t n = 0; n < 3; ++n) lasts[n] = third(wanted, swap_neighboring_bits(hand_[n]));
    }
    std::size_t count = hit_count_;
    std::uint64_t wanting = wanting_;
    for (std::size_t i = from, size = size_; i < size; ++i) {
      Mask is_claim{};
      TERCET_DETAIL_UNROLL
      for (const Bytes last : lasts) is_claim |= equal(last, cards_[i]);
      note(with(positions, longest - 1, i), is_claim, count, wanting);
    }
    hit_count_ = count;
    wanting_ = wanting;
  }

  /// Always stored, sometimes kept: a branch here would be unpredictable.
  TERCET_DETAIL_INLINE void note(std::uint64_t positions, Mask is_claim, std::size_t& count,
                                 std::uint64_t& wanting) noexcept {
    const std::uint64_t lanes = to_bits(is_claim) & wanting;
    hits_[count] = {positions, lanes};
    count += lanes != 0 ? 1 : 0;
    wanting &= ~(lanes & wants_one_);
  }

  /// Gives each lane its hits. Each step writes one claim, so that the loop has no branch to miss.
  __attribute__((noinline)) void hand_out() noexcept {
    const Hit* const end = hits_ + hit_count_;
    hits_[hit_count_] = {};
    std::uint64_t lanes = hits_[0].lanes;
    for (const Hit* hit = hits_; hit != end;) {
      ClaimRoom::Space& space = spaces_[std::countr_zero(lanes)];
      if (std::uint8_t* const next = space.next; next != space.end) {
        space.next = next + longest;
        std::memcpy(next, &hit->positions, longest);
      }
      lanes &= lanes - 1;
      const std::uint64_t is_done = lanes == 0 ? 1 : 0;
      lanes |= hit[1].lanes & (0 - is_done);
      hit += is_done;
    }
    hit_count_ = 0;
  }

  Bytes cards_[std::size_t{deck.end_index()} + 15];
  Bytes hand_[longest];
  Hit hits_[hits_held + deck.end_index() + longest];
  ClaimRoom::Space spaces_[width];
  ClaimRoom room_;
  std::uint64_t wants_one_ = room_.offsets == nullptr ? ~std::uint64_t{0} : 0;
  std::uint64_t wanting_ = 0;  // The lanes that take more claims.
  std::size_t hit_count_ = 0;
  std::size_t size_ = 0;
};

template <class Rules>
bool write_by_walk(Rows rows, const ClaimRoom& room) noexcept {
  return ClaimWalk<Rules>(room).write(rows);
}
