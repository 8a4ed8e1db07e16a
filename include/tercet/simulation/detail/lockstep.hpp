// Many games that take their turns together, for a policy that is slow to call but takes arrays.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <span>
#include <vector>

#include "tercet/game/any_card.hpp"
#include "tercet/game/built_in_variants.hpp"
#include "tercet/simulation/detail/game_run.hpp"
#include "tercet/simulation/detail/scalar_games.hpp"
#include "tercet/simulation/detail/tables.hpp"
#include "tercet/simulation/detail/tally.hpp"
#include "tercet/simulation/play.hpp"
#include "tercet/simulation/policy.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/random.hpp"

namespace tercet::detail {

/// What Turn shows, with a row for each game that is still going. Cards are indices.
struct TurnRows {
  /// The widths of the rows: the largest table, the most claims, their size, and the card indices.
  std::size_t most_cards = 0;
  std::size_t most_claims = 0;
  std::size_t claim_size = 0;
  std::size_t indices = 0;

  std::vector<std::uint64_t> game;
  /// Filled out with PlayedGames::unused.
  std::vector<std::uint8_t> table;
  std::vector<std::uint8_t> previous;
  /// Filled out with the row's first claim, so that all are cards and the first best is a real one.
  std::vector<std::uint8_t> claims;
  std::vector<std::int64_t> claim_counts;
  std::vector<std::int64_t> cards_in_deck;
  /// 0 or 1 for each card index.
  std::vector<std::uint8_t> unseen;
  std::vector<std::uint8_t> taken;

  /// The policy writes these: the words that it has drawn from each game's stream, and its choices.
  std::vector<std::uint64_t> drawn;
  std::vector<std::int64_t> choices;
};

/// What `turn.random.below(bound)` gives once the game has drawn that many words, which it updates.
inline std::uint32_t draw_below(std::uint64_t seed, std::uint64_t game, std::uint64_t& drawn,
                                std::uint32_t bound) {
  Random random(seed, game, Stream::policy);
  random.discard(drawn);
  const std::uint32_t number = random.below(bound);
  drawn = random.position();
  return number;
}

template <class Table>
class GameBatch {
 public:
  GameBatch(const GameRun& run, std::uint64_t first, std::size_t count, Tally& tally) {
    const Variant variant = run.options.variant;
    rows_.claim_size = variant.claim_size();
    rows_.indices = static_cast<std::size_t>(power_of_three(variant.attributes()));
    Seat fresh{.table = Table(table_settings(run)), .counter = {run, first, tally}};
    for (std::size_t i = 0; i < rows_.indices; ++i)
      fresh.unseen[i] = variant.uses(AnyCard::unchecked(static_cast<int>(i), variant.attributes()));
    std::fill_n(fresh.previous, Claim::capacity, PlayedGames::unused);

    seats_.assign(count, fresh);
    for (std::size_t done = 0; done < count; done += DeckBlock::capacity) {
      const std::size_t block = std::min(DeckBlock::capacity, count - done);
      const DeckBlock decks(run, first + done, block);
      for (std::size_t n = 0; n < block; ++n) {
        Seat& seat = seats_[done + n];
        seat.game = run.game(first + done + n);
        seat.counter = {run, first + done + n, tally};
        seat.table.start(decks[n]);
        if (seat.counter.reach_claim(seat.table)) going_.push_back(&seat);
      }
    }
  }
  GameBatch(const GameBatch&) = delete;
  GameBatch& operator=(const GameBatch&) = delete;

  [[nodiscard]] bool is_over() const noexcept { return going_.empty(); }

  TurnRows& turns() {
    make_room();
    for (std::size_t row = 0; row < going_.size(); ++row) show(*going_[row], row);
    return rows_;
  }

  /// Makes the choices that were written in turns().
  void take() {
    std::size_t kept = 0;
    for (std::size_t row = 0; row < going_.size(); ++row) {
      Seat& seat = *going_[row];
      const auto claims = seat.table.claims();
      const auto choice = static_cast<std::uint64_t>(rows_.choices[row]);
      if (choice >= claims.size()) fail_choice(seat.game, rows_.choices[row], claims.size());
      write(claims[static_cast<std::size_t>(choice)], seat.previous);
      for (std::size_t i = 0; i < rows_.claim_size; ++i) seat.taken[seat.previous[i]] = true;
      seat.drawn = rows_.drawn[row];
      seat.counter.take(seat.table, static_cast<std::size_t>(choice));
      if (seat.counter.reach_claim(seat.table)) going_[kept++] = &seat;
    }
    going_.resize(kept);
  }

 private:
  struct Seat {
    Table table;
    GameCounter counter;
    std::uint64_t game = 0;
    std::uint64_t drawn = 0;
    std::uint8_t previous[Claim::capacity]{};
    bool unseen[Cards::capacity]{};
    bool taken[Cards::capacity]{};
  };

  static std::uint8_t* write(const auto& cards, std::uint8_t* to) noexcept {
    for (const AnyCard card : cards) *to++ = static_cast<std::uint8_t>(card.index());
    return to;
  }

  void make_room() {
    rows_.most_cards = rows_.most_claims = 0;
    for (const Seat* seat : going_) {
      rows_.most_cards = std::max(rows_.most_cards, seat->table.cards().size());
      rows_.most_claims = std::max(rows_.most_claims, seat->table.claims().size());
    }
    const std::size_t count = going_.size();
    rows_.table.assign(count * rows_.most_cards, PlayedGames::unused);
    rows_.previous.resize(count * rows_.claim_size);
    rows_.claims.resize(count * rows_.most_claims * rows_.claim_size);
    for (auto* flags : {&rows_.unseen, &rows_.taken}) flags->resize(count * rows_.indices);
    for (auto* numbers : {&rows_.game, &rows_.drawn}) numbers->resize(count);
    for (auto* numbers : {&rows_.claim_counts, &rows_.cards_in_deck, &rows_.choices})
      numbers->resize(count);
  }

  void show(Seat& seat, std::size_t row) noexcept {
    const auto claims = seat.table.claims();
    rows_.game[row] = seat.game;
    rows_.drawn[row] = seat.drawn;
    rows_.claim_counts[row] = static_cast<std::int64_t>(claims.size());
    rows_.cards_in_deck[row] = static_cast<std::int64_t>(seat.table.cards_in_deck());
    write(seat.table.cards(), &rows_.table[row * rows_.most_cards]);
    std::uint8_t* to = &rows_.claims[row * rows_.most_claims * rows_.claim_size];
    for (std::size_t n = 0, most = rows_.most_claims; n < most; ++n)
      to = write(claims[n < claims.size() ? n : 0], to);
    // A card that is dealt stays on the table at least until the next turn.
    for (const AnyCard card : seat.table.cards()) seat.unseen[card.index()] = false;
    std::memcpy(&rows_.previous[row * rows_.claim_size], seat.previous, rows_.claim_size);
    std::memcpy(&rows_.unseen[row * rows_.indices], seat.unseen, rows_.indices);
    std::memcpy(&rows_.taken[row * rows_.indices], seat.taken, rows_.indices);
  }

  std::vector<Seat> seats_;
  std::vector<Seat*> going_;
  TurnRows rows_;
};

/// A player for run_games. `choose` takes the place of the run's policy, which only gives the name.
struct Lockstep {
  std::size_t batch_size = 1;
  std::function<void(TurnRows&)> choose;

  [[nodiscard]] std::size_t task_size(const GameRun& /*run*/) const noexcept { return batch_size; }

  void play(const GameRun& run, std::uint64_t first, std::size_t count, Tally& tally,
            Job& job) const {
    const auto finish = [&](auto&& batch) {
      for (; !batch.is_over() && job.keep_going(); batch.take()) choose(batch.turns());
    };
    if (run.options.variant == Standard{}) {
      finish(GameBatch<StandardTable>(run, first, count, tally));
    } else {
      finish(GameBatch<AnyTable>(run, first, count, tally));
    }
  }
};

}  // namespace tercet::detail
