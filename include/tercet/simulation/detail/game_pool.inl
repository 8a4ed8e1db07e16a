// Games wait in lines by the size of their table, and take a turn `width` at a time. So no lane does
// more work than its table needs. As games end, new ones take their seats.

#include "tercet/simulation/detail/lane_claims.inl"

class alignas(64) GamePool {
 public:
  // NOLINTNEXTLINE(*-member-init): the large arrays are written before they are read
  GamePool(const GameRun& run, Equation equation, Tally& tally)
      : claims_(equation),
        run_(run),
        tally_(tally),
        variant_(run.options.variant),
        policy_(PolicyAccess::kind(run.options.policy)),
        largest_(largest_planned_table(equation)),
        words_(policy_ == PolicyKind::first ? 0 : most_claims_of(variant_)) {
    for (Seat& seat : seats_) free_.push(&seat);
    for (int index = 0; index < variant_.card_deck().end_index(); ++index)
      is_used_[index] = variant_.uses(AnyCard::unchecked(index, variant_.card_deck())) ? 1 : 0;
  }

  void play(std::uint64_t first, std::size_t count, Job& job) {
    for (const std::uint64_t end = first + count; !job.stopped();) {
      if (first < end && free_.count >= width) {
        const auto games = static_cast<std::size_t>(std::min<std::uint64_t>(width, end - first));
        start(first, games);
        first += games;
        job.keep_going();
      } else if (free_.count == capacity) {
        return;
      } else if (!play_full_lines()) {
        std::size_t longest = 0;
        for (std::size_t n = 0; n < line_count_; ++n)
          if (lines_[n].count > lines_[longest].count) longest = n;
        play_turn(longest);
      }
      for (; alone_.count > 0 && job.keep_going(); free_.push(alone_.seats[alone_.count]))
        play_alone(*alone_.seats[--alone_.count]);
    }
  }

 private:
  static constexpr std::size_t capacity = 256;

  /// The table is the `size` cards that end at `dealt`, so dealing moves no card.
  struct Seat {
    std::uint32_t size;
    std::uint32_t dealt;
    std::uint32_t largest;
    std::uint32_t claims;
    std::uint64_t row;
    std::uint64_t drawn;
    std::uint8_t previous[16]{};
    std::uint8_t cards[previous_column + Cards::capacity + 1]{};  // After room for a table's columns.
    std::uint32_t words[84];                                      // Of the policy's stream.

    std::uint8_t* deck() noexcept { return cards + previous_column; }
  };

  struct Line {
    std::size_t count = 0;
    Seat* seats[capacity];

    void push(Seat* seat) noexcept { seats[count++] = seat; }
  };

  /// Two for each size: the second has the tables that link to a previous claim.
  TERCET_DETAIL_INLINE void join_line(Seat& seat, bool is_linked) noexcept {
    (seat.size > largest_ ? alone_ : lines_[(2 * seat.size) + (is_linked ? 1 : 0)]).push(&seat);
  }

  __attribute__((noinline)) void start(std::uint64_t first, std::size_t count) {
    const DeckBlock decks(run_, first, count);
    Seat* const* const seats = free_.seats + (free_.count -= count);
    for (std::size_t lane = 0; lane < count; ++lane) {
      Seat& seat = *seats[lane];
      std::uint8_t* next = seat.deck();
      if (decks[lane].size() == variant_.deck_size()) {
        std::memcpy(next, decks[lane].data(), variant_.deck_size());
      } else {
        TERCET_DETAIL_PRAGMA(GCC unroll 4)
        for (const std::uint8_t index : decks[lane]) {
          *next = index;
          next += is_used_[index];
        }
      }
      seat.size = seat.dealt = seat.largest = static_cast<std::uint32_t>(run_.table_size());
      seat.row = first + lane;
      seat.drawn = seat.claims = 0;
      join_line(seat, false);
    }
    Items games;
    games.count_from(run_.game(first));
    for (std::size_t word = 0; word < words_; word += 4) {
      RandomBlock block;
      block.generate(run_.seed(), games, Stream::policy, word / 4);
      for (std::size_t lane = 0; lane < count; ++lane) {
        TERCET_DETAIL_UNROLL
        for (std::size_t n = 0; n < 4; ++n)
          seats[lane]->words[word + n] = low_half(block.word[n][lane % 8][lane / 8]);
      }
    }
  }

  /// Whether there was one.
  bool play_full_lines() {
    bool played = false;
    for (std::size_t n = line_count_; n-- > 0;)
      for (; lines_[n].count >= width; played = true) play_turn(n);
    return played;
  }

  __attribute__((noinline)) void play_turn(std::size_t line) {
    const std::size_t size = line / 2;
    ClaimPlan& plan = plans_[line];
    if (plan.chosen_head.count == 0)
      plan.lay_out(size, variant_.claim_size(), line % 2 * variant_.links());
    playing_ = std::min(width, lines_[line].count);
    Seat* const* const seats = lines_[line].seats + (lines_[line].count -= playing_);
    for (std::size_t lane = 0; lane < width; ++lane) lanes_[lane] = seats[lane < playing_ ? lane : 0];

    const std::size_t first = size > 16 ? 0 : 16;
    const bool keeps_previous = variant_.links() > 0 || run_.log.has_cards();
    const std::size_t end = previous_column + (keeps_previous ? 16 : 0);
    for (std::size_t column = first; column < end; column += 16) gather(column);

    const Bytes counts = claims_.count(plan, policy_ == PolicyKind::first && !run_.options.by_sets);
    const Mask taking = greater(counts, Bytes{}) & equal(counts & 128, Bytes{});
    if (to_bits(taking) != 0) {
      claims_.pick(choose(counts & taking));
      claims_.take(taking);
      for (std::size_t column = first; column < end; column += 16) scatter(column);
      count_taken(to_bits(taking) & ((std::uint64_t{1} << playing_) - 1));
    }
    deal_on(plan, counts);
  }

  /// Where a seat keeps 16 columns.
  TERCET_DETAIL_INLINE static std::uint8_t* row_of(Seat& seat, std::size_t column) noexcept {
    return column == previous_column ? seat.previous : seat.cards + seat.dealt + column;
  }

  __attribute__((noinline)) void gather(std::size_t column) noexcept {
    std::uint8_t rows[width * 16];
    for (std::size_t lane = 0; lane < width; ++lane)
      std::memcpy(rows + (16 * lane), row_of(*lanes_[lane], column), 16);
    load_rows(rows, 16, claims_.index + column);
  }

  __attribute__((noinline)) void scatter(std::size_t column) noexcept {
    std::uint8_t rows[width * 16];
    store_rows<16>(claims_.index + column, rows);
    for (std::size_t lane = 0, end = playing_; lane < end; ++lane)
      std::memcpy(row_of(*lanes_[lane], column), rows + (lane % 16 * width) + (lane / 16 * 16), 16);
  }

  /// The number of each lane's claim, from 1.
  Bytes choose(Bytes counts) {
    if (policy_ == PolicyKind::first) return min(counts, splat(1));
    if (policy_ == PolicyKind::random) return draw(counts);
    Bytes kinds[128];
    Bytes least = splat(254);
    std::size_t most = 0;
    for (Mask has_more; to_bits(has_more = greater(counts, splat(most))) != 0; ++most) {
      claims_.pick(splat(most + 1) & has_more);
      least = min(least, kinds[most] = claims_.kind() | ~has_more);
    }
    Bytes ties{};
    for (std::size_t n = 0; n < most; ++n) kinds[n] = ties = increment(equal(kinds[n], least), ties);
    const Bytes tie = draw(ties);
    Bytes nth = min(counts, splat(1));
    for (std::size_t n = 0; n < most; ++n) nth = increment(greater(tie, kinds[n]), nth);
    return nth;
  }

  /// One more than Random::below(), in each lane whose bound is not 0.
  __attribute__((noinline)) Bytes draw(Bytes bounds) {
    Bytes draws{};
    for (std::size_t lane = 0, end = playing_, words = words_; lane < end; ++lane) {
      Seat& seat = *lanes_[lane];
      const std::uint32_t bound = lane_of(bounds, lane);
      const std::uint64_t scaled = seat.drawn < words ? std::uint64_t{seat.words[seat.drawn]} * bound : 0;
      std::uint32_t number = high_half(scaled);
      if (low_half(scaled) < bound) [[unlikely]] {  // Random may reject the word.
        number = detail::draw_below(run_.seed(), run_.game(seat.row), seat.drawn, bound);
      } else {
        seat.drawn += std::min(bound, std::uint32_t{1});
      }
      lane_of(draws, lane) = static_cast<std::uint8_t>(number);
    }
    return min(draws + 1, bounds);
  }

  void count_taken(std::uint64_t lanes) noexcept {
    if (run_.options.by_kind) {
      Bytes kinds = claims_.kind();
      for (std::uint64_t rest = lanes; rest != 0; rest &= rest - 1)
        tally_.add_claims(lane_of(kinds, static_cast<std::size_t>(std::countr_zero(rest))));
    }
    for (; run_.log.has_cards() && lanes != 0; lanes &= lanes - 1) {
      const Seat& seat = *lanes_[std::countr_zero(lanes)];
      std::memcpy(run_.log.claim_at(static_cast<std::size_t>(seat.row), seat.claims), seat.previous,
                  variant_.claim_size());
    }
  }

  /// Counts each table, fills it up and sends it to its next line.
  __attribute__((noinline)) void deal_on(const ClaimPlan& plan, Bytes counts) {
    const std::size_t size = plan.size;
    const std::size_t deck_size = variant_.deck_size();
    const bool has_links = variant_.links() > 0;
    const bool by_sets = run_.options.by_sets;
    // Without a claim, and with one: a branch on that could not be predicted.
    const std::size_t kept[]{size, size + plan.links - variant_.claim_size()};
    const std::size_t wanted[]{extra_cards, std::max(kept[1], run_.table_size()) - kept[1]};
    for (std::size_t lane = 0, end = playing_; lane < end; ++lane) {
      Seat& seat = *lanes_[lane];
      const std::size_t count = lane_of(counts, lane);
      if (count >= 128) [[unlikely]] {
        alone_.push(&seat);
        continue;
      }
      const std::size_t in_deck = deck_size - seat.dealt;
      const auto took = static_cast<std::size_t>(count > 0);
      tally_.add_tables(size, in_deck, count > 0);
      if (by_sets) tally_.add_tables_by_sets(size, count);
      if ((count | in_deck) == 0) {
        finish(seat);
        continue;
      }
      const std::size_t fresh = std::min(wanted[took], in_deck);
      seat.dealt += static_cast<std::uint32_t>(fresh);
      seat.size = static_cast<std::uint32_t>(kept[took] + fresh);
      seat.claims += static_cast<std::uint32_t>(took);
      seat.largest = std::max(seat.largest, seat.size);
      line_count_ = std::max(line_count_, 2 * (std::min<std::size_t>(seat.size, largest_) + 1));
      join_line(seat, has_links && seat.claims > 0);
    }
  }

  void finish(Seat& seat) noexcept {
    tally_.add_endings(seat.size);
    tally_.add_largest(seat.largest);
    const std::uint8_t* const table = seat.deck() + seat.dealt - seat.size;
    run_.log.finish(static_cast<std::size_t>(seat.row), seat.size, seat.largest, IndexAt{table});
    free_.push(&seat);
  }

  /// The rest of a game whose table, or whose number of claims, is too large for lanes.
  void play_alone(Seat& seat) {
    const std::size_t from = seat.dealt - seat.size;
    const bool is_linked = variant_.links() > 0 && seat.claims > 0;
    play_on(run_, tally_,
            {.row = seat.row,
             .cards = {seat.deck() + from, variant_.deck_size() - from},
             .on_table = seat.size,
             .previous = {seat.previous, is_linked ? variant_.claim_size() : 0},
             .largest = seat.largest,
             .claims = seat.claims,
             .drawn = seat.drawn});
  }

  LaneClaims claims_;
  const GameRun& run_;
  Tally& tally_;
  Variant variant_;
  PolicyKind policy_;
  std::size_t largest_;
  std::size_t words_;
  std::size_t playing_ = 0;
  std::size_t line_count_ = 2 * (run_.table_size() + 1);
  Seat* lanes_[width];
  std::uint8_t is_used_[Cards::capacity]{};
  Line free_;
  Line alone_;
  Line lines_[2 * previous_column];
  ClaimPlan plans_[2 * previous_column];
  Seat seats_[capacity];
};

template <class = Lazy>
void play_in_pool(const GameRun& run, Equation equation, std::uint64_t first, std::size_t count,
                  Tally& tally, Job& job) {
  // NOLINTNEXTLINE(modernize-make-unique): it is compiled for no particular CPU
  const std::unique_ptr<GamePool> pool(new GamePool(run, equation, tally));
  pool->play(first, count, job);
}
