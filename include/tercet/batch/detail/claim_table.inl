// Counts the claims of a variant that has a ClaimTable, a board at a time. It needs no vectors, but
// the main backend counts a word's bits in one instruction.

template <std::size_t Words>
class TableCounter {
 public:
  explicit TableCounter(Variant variant) noexcept
      : table_(static_cast<const Row*>(VariantAccess::claim_rows(variant))),
        base_(static_cast<std::size_t>(variant.card_deck().end_index())),
        claim_size_(variant.claim_size()) {}

  /// For cards of the deck. False if a board repeats one, or has more claims than a Count holds.
  template <class Count>
  bool count(Rows rows, Count* counts) const noexcept {
    for (std::size_t b = 0; b < rows.count; ++b) {
      const Indices board(rows.row(b), rows.size);
      const std::size_t found = count_on(board);
      counts[b] = static_cast<Count>(found);
      const Row cards = bits_of(board);
      if (counts[b] != found || in_both(cards, cards) != rows.size) return false;
    }
    return true;
  }

 private:
  using Row = typename ClaimTable<Words>::Row;
  using Indices = std::span<const std::uint8_t>;

  TERCET_DETAIL_INLINE std::size_t count_on(Indices board) const noexcept {
    if (claim_size_ == 2) return count_starting<1>(board, {});
    if (claim_size_ == 4) return count_starting<3>(board, {});
    // A claim of three has two cards in one half of the board.
    const Indices left = board.first(board.size() / 2);
    const Indices right = board.subspan(left.size());
    return count_starting<2>(left, bits_of(right)) + count_starting<2>(right, bits_of(left));
  }

  /// The claims that start with `First` of the cards, and end with a later one or one of `lasts`.
  template <std::size_t First>
  TERCET_DETAIL_INLINE std::size_t count_starting(Indices cards, Row lasts) const noexcept {
    std::size_t found = 0;
    for (std::size_t i = cards.size(); i-- >= First;) {
      found += count_choices<First - 1>(cards[i], cards.first(i), lasts);
      insert(lasts, cards[i]);
    }
    return found;
  }

  /// The same once some cards are chosen, which lead to `row`, and `More` are still to choose.
  template <std::size_t More>
  TERCET_DETAIL_INLINE std::size_t count_choices(std::size_t row, Indices cards,
                                                 const Row& lasts) const noexcept {
    if constexpr (More == 0) {
      return in_both(table_[row], lasts);
    } else {
      std::size_t found = 0;
      for (std::size_t i = More - 1; i < cards.size(); ++i)
        found += count_choices<More - 1>((row * base_) + cards[i], cards.first(i), lasts);
      return found;
    }
  }

  TERCET_DETAIL_INLINE static void insert(Row& row, std::size_t card) noexcept {
    TERCET_DETAIL_UNROLL
    for (std::size_t w = 0; w < Words; ++w) row[w] |= std::uint64_t{card / 64 == w} << (card % 64);
  }
  TERCET_DETAIL_INLINE static Row bits_of(Indices cards) noexcept {
    Row row{};
    for (const std::size_t card : cards) insert(row, card);
    return row;
  }
  TERCET_DETAIL_INLINE static std::size_t in_both(const Row& a, const Row& b) noexcept {
    int count = 0;
    TERCET_DETAIL_UNROLL
    for (std::size_t w = 0; w < Words; ++w) count += std::popcount(a[w] & b[w]);
    return static_cast<std::size_t>(count);
  }

  const Row* table_;
  std::size_t base_;
  std::size_t claim_size_;
};
