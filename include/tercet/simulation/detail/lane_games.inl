// Games advance together by the deal, so that every lane appends the same columns of its deck.
// In each round a table has 12 cards, or, one time in fifteen, 15. Those are gathered into a few
// vectors of their own, so that they do not slow the rest, and put back once they are down to 12.

class alignas(64) Tile {
 public:
  /// About 60 of them have 15 cards at a time, which fills a vector; and it all fits the L2 cache.
  static constexpr std::size_t capacity = 768;

  explicit Tile(const LaneGames& games) : games_(games) {}

  /// Plays up to `capacity` games. Adds nothing and returns false if a draw may have been unfair.
  bool play(std::size_t first, std::size_t count, LaneTally& tally) {
    first_ = first;
    count_ = count;
    group_count_ = (count + width - 1) / width;
    tally_ = {};
    doubt_ = Quads{};
    crowded_ = 0;
    lone_.clear();
    for (std::size_t g = 0; g < group_count_; ++g) start(g);
    for (dealt_ = size; dealt_ <= Card::deck_size; dealt_ += 3) {
      play_lone();
      play_crowded();
      for (std::size_t g = 0; g < group_count_; ++g) play_group(g);
    }
    if (to_bits(differ(as<Bytes>(doubt_ >> 63), Bytes{})) != 0) return false;
    tally.add(tally_);
    return true;
  }

 private:
  static constexpr std::size_t size = lane_table_size;

  struct Group {
    Bytes table[size];
    RandomBlock random;
    Bytes deck[Card::deck_size];
    std::uint64_t playing;  // The lanes whose game is in `table`.
  };

  /// Tables of 15 whose first 12 cards hold no SET.
  struct Crowd {
    Bytes table[size + 3];
    Items games;
    std::uint16_t home[width];
  };

  TERCET_DETAIL_INLINE static std::uint64_t first_lanes(std::size_t count) noexcept {
    return ~std::uint64_t{0} >> (64 - std::min(count, width));
  }
  TERCET_DETAIL_INLINE static std::size_t lowest(std::uint64_t lanes) noexcept {
    return static_cast<std::size_t>(std::countr_zero(lanes));
  }
  TERCET_DETAIL_INLINE static std::size_t count_of(std::uint64_t lanes) noexcept {
    return static_cast<std::size_t>(std::popcount(lanes));
  }
  [[nodiscard]] std::uint64_t game_at(std::size_t home) const noexcept {
    return games_.first_game + first_ + home;
  }
  [[nodiscard]] bool deck_is_empty() const noexcept { return dealt_ == Card::deck_size; }

  void start(std::size_t g) noexcept {
    Group& group = groups_[g];
    group.playing = first_lanes(count_ - (g * width));
    if (games_.decks == nullptr) {
      shuffle_columns(games_.seed, game_at(g * width), Card::deck_size, group.deck);
    } else {
      RowGroups<Card::deck_size> decks(games_.decks, games_.count, Card::deck_size);
      const std::uint8_t* rows = decks.starting_at(first_ + (g * width));
      for (const std::size_t at : {0U, 16U, 32U, 48U, 64U, 65U})
        load_columns(rows + at, Card::deck_size, group.deck + at);
    }
    for (Bytes& column : group.deck) column = pack(column);
    for (std::size_t i = 0; i < size; ++i) group.table[i] = group.deck[i];
  }

  /// Plays a turn in `lanes` and counts their tables. Returns the lanes that had no SET.
  template <std::size_t Size, std::size_t Fresh = 0>
  std::uint64_t turn(Bytes* table, std::uint64_t lanes, const RandomBlock& random) noexcept {
    const std::size_t claims = (dealt_ - Size) / 3;  // Each took one random word.
    using Rules = Turn<Size, Fresh>;
    Bytes sets = games_.policy == LanePolicy::first && !games_.count_sets
                     ? Rules::play_first(table)
                     : Rules::play(table, games_.policy, random.word[claims % 4], doubt_);
    const std::uint64_t stuck = to_bits(equal(sets, Bytes{})) & lanes;
    auto& met = tally_.tables[(Card::deck_size - dealt_) / 3][Size];
    met[0] += count_of(lanes ^ stuck);
    met[1] += count_of(stuck);
    for (; games_.count_sets && lanes != 0; lanes &= lanes - 1)
      ++tally_.sets[Size][lane_of(sets, lowest(lanes))];
    return stuck;
  }

  template <std::size_t Size>
  std::uint64_t turn_of_group(std::size_t g) noexcept {
    Group& group = groups_[g];
    const std::size_t claims = (dealt_ - Size) / 3;
    if (claims % 4 == 0 && games_.policy != LanePolicy::first) {
      Items games;
      games.count_from(game_at(g * width));
      group.random.generate(games_.seed, games, Stream::policy, claims / 4);
    }
    const std::uint64_t stuck = turn<Size>(group.table, group.playing, group.random);
    group.playing ^= stuck;
    return stuck;
  }

  void play_group(std::size_t g) noexcept {
    Group& group = groups_[g];
    std::uint64_t stuck = turn_of_group<size>(g);
    if (deck_is_empty()) {
      finish(g, stuck, size);
      finish(g, turn_of_group<9>(g), 9);
      finish(g, turn_of_group<6>(g), 6);
      finish(g, turn_of_group<3>(g), 3);
      tally_.tables[0][0][1] += count_of(group.playing);
      if (games_.count_sets) tally_.sets[0][0] += count_of(group.playing);
      finish(g, group.playing, 0);
      return;
    }
    Bytes* const next = group.deck + dealt_;
    std::size_t crowded = crowded_;
    for (; stuck != 0; stuck &= stuck - 1, ++crowded) {
      const std::size_t lane = lowest(stuck);
      Crowd& crowd = crowds_[crowded / width];
      copy_lane<size>(group.table, lane, crowd.table, crowded % width);
      copy_lane<3>(next, lane, crowd.table + size, crowded % width);
      crowd.home[crowded % width] = static_cast<std::uint16_t>((g * width) + lane);
    }
    crowded_ = crowded;
    for (std::size_t i = 0; i < 3; ++i) group.table[size - 3 + i] = next[i];
  }

  template <std::size_t Count>
  TERCET_DETAIL_INLINE static void copy_lane(Bytes* from, std::size_t from_lane, Bytes* to,
                                             std::size_t to_lane) noexcept {
    TERCET_DETAIL_UNROLL
    for (std::size_t i = 0; i < Count; ++i) lane_of(to[i], to_lane) = lane_of(from[i], from_lane);
  }

  void finish(std::size_t g, std::uint64_t lanes, std::size_t left) noexcept {
    tally_.cards_left[left] += count_of(lanes);
    for (; games_.cards_left != nullptr && lanes != 0; lanes &= lanes - 1)
      games_.cards_left[first_ + (g * width) + lowest(lanes)] = static_cast<std::uint8_t>(left);
  }

  void play_crowded() {
    for (std::size_t first = 0; first < crowded_; first += width) {
      Crowd& crowd = crowds_[first / width];
      const std::size_t count = std::min(width, crowded_ - first);
      const std::size_t claims = (dealt_ - size - 3) / 3;
      if (games_.policy != LanePolicy::first) {
        for (std::size_t lane = 0; lane < count; ++lane)
          crowd.games.set(lane, game_at(crowd.home[lane]));
        crowd_random_.generate(games_.seed, crowd.games, Stream::policy, claims / 4);
      }
      std::uint64_t stuck = turn<size + 3, size>(crowd.table, first_lanes(count), crowd_random_);
      for (std::uint64_t rest = first_lanes(count) ^ stuck; rest != 0; rest &= rest - 1) {
        const std::size_t home = crowd.home[lowest(rest)];
        Group& group = groups_[home / width];
        copy_lane<size>(crowd.table, lowest(rest), group.table, home % width);
        group.playing |= std::uint64_t{1} << (home % width);
      }
      for (; stuck != 0; stuck &= stuck - 1) leave_lanes(crowd, lowest(stuck), claims);
    }
    crowded_ = 0;
  }

  void leave_lanes(Crowd& crowd, std::size_t lane, std::size_t claims) {
    const std::size_t home = crowd.home[lane];
    LoneGame game{first_ + home, {}, Random(games_.seed, game_at(home), Stream::policy)};
    for (Bytes& column : crowd.table) game.table.push_back(detail::unpack(lane_of(column, lane)));
    while (games_.policy != LanePolicy::first && game.random.position() < claims) game.random();
    if (deck_is_empty()) {
      game.finish(games_, tally_);
    } else {
      lone_.push_back(game);
    }
  }

  void play_lone() {
    std::size_t kept = 0;
    for (LoneGame& game : lone_) {
      const std::size_t lane = (game.number - first_) % width;
      Group& group = groups_[(game.number - first_) / width];
      for (std::size_t i = dealt_ - 3; i < dealt_; ++i)
        game.table.push_back(detail::unpack(lane_of(group.deck[i], lane)));
      while (game.table.size() > size && game.take_set(games_, dealt_, tally_)) {
      }
      // Lanes count on one word for each claim.
      if (game.random.position() > (dealt_ - game.table.size()) / 3) doubt_ = ~Quads{};
      if (game.table.size() == size) {
        for (std::size_t i = 0; i < size; ++i)
          lane_of(group.table[i], lane) = detail::pack(game.table[i]);
        group.playing |= std::uint64_t{1} << lane;
      } else if (deck_is_empty()) {
        game.finish(games_, tally_);
      } else {
        lone_[kept++] = game;
      }
    }
    lone_.erase(lone_.begin() + static_cast<std::ptrdiff_t>(kept), lone_.end());
  }

  Group groups_[capacity / width]{};
  Crowd crowds_[capacity / width]{};
  RandomBlock crowd_random_{};
  Quads doubt_{};
  LaneTally tally_;
  LaneGames games_;
  std::vector<LoneGame> lone_;
  std::size_t first_ = 0;
  std::size_t count_ = 0;
  std::size_t group_count_ = 0;
  std::size_t crowded_ = 0;
  std::size_t dealt_ = 0;
};

inline void play_in_lanes(const LaneGames& games, LaneTally& tally) {
  const auto tile = std::make_unique<Tile>(games);
  for (std::size_t first = 0; first < games.count; first += Tile::capacity) {
    const std::size_t count = std::min(Tile::capacity, games.count - first);
    if (!tile->play(first, count, tally)) play_one_by_one(games, first, count, tally);
  }
}
