// Many standard games as episodes of reinforcement learning: an action is any three positions, and
// a game that has ended starts again at its next step. docs/machine-learning.md has the rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <vector>

#include "tercet/batch/detail/deal_rows.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/game/built_in_variants.hpp"
#include "tercet/game/card_list.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/simulation/detail/tables.hpp"
#include "tercet/support/backend.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet::detail {

/// Any 21 cards hold a SET.
inline constexpr std::size_t episode_positions = 21;
/// The triples of positions, in lexicographic order.
inline constexpr std::size_t episode_actions = 21 * 20 * 19 / 6;

struct EpisodeSettings {
  std::size_t games = 1;
  Level level = Level::expert;
  /// Whether the mask marks every three cards on the table, or only the claims.
  bool marks_table = false;
  std::size_t most_steps = SIZE_MAX;
};

/// Arrays with a row for each game. The first three start as zeros.
struct Observations {
  /// The code's digits of the card at each position.
  std::int8_t* table = nullptr;
  std::int8_t* mask = nullptr;
  /// 1 at the index of each card in the deck. It may be null.
  std::int8_t* unseen = nullptr;
  std::int64_t* cards_in_deck = nullptr;
};

/// The same for what a step came to. A reason is an index into reasons(), or -1 for a new game.
struct Outcomes {
  double* reward = nullptr;
  bool* terminated = nullptr;
  bool* truncated = nullptr;
  std::int64_t* reason = nullptr;
};

class Episodes {
 public:
  struct Episode {
    std::uint64_t seed = 0;
    /// How many games of the seed it has started.
    std::uint64_t started = 0;
    std::vector<std::uint16_t> actions = {};
    bool has_ended = false;
    std::uint8_t deck[Card::deck_size]{};
  };

  explicit Episodes(const EpisodeSettings& settings)
      : settings_(settings), episodes_(settings.games) {
    const TableSettings table{.variant = Standard{},
                              .size = Standard::table_size,
                              .backend = default_backend(),
                              .lists_every_claim = true,
                              .level = settings.level};
    if (settings.level == Level::expert) {
      expert_tables_.assign(settings.games, StandardTable(table));
    } else {
      other_tables_.assign(settings.games, AnyTable(table));
    }
    number_actions();
    for (std::size_t position = 0; position < episode_positions; ++position)
      reasons_.push_back(worded("there is no card at position {}", position));
    for (std::size_t index = 0; index < Card::deck_size; ++index) {
      for (std::size_t a = 0; a < 4; ++a)
        digits_[index][a] = static_cast<std::int8_t>(Card(index).digit(Attribute(a)) + 1);
    }
  }

  [[nodiscard]] std::size_t size() const noexcept { return episodes_.size(); }
  [[nodiscard]] const Episode& operator[](std::size_t row) const { return episodes_.at(row); }
  /// It only grows. The first is empty, for a valid claim.
  [[nodiscard]] std::span<const std::string> reasons() const noexcept { return reasons_; }

  /// The row's next game is then that game of the seed.
  void seed(std::size_t row, std::uint64_t seed, std::uint64_t game) {
    episodes_.at(row) = {.seed = seed, .started = game};
  }

  void start(std::size_t row) {
    Episode& episode = episodes_.at(row);
    deal_rows(Backend::scalar, episode.deck, 1, Card::deck_size, episode.seed, episode.started++);
    episode.actions.clear();
    episode.has_ended = false;
    with_table(row, [&](auto& table) {
      table.start(episode.deck);
      deal_to_a_claim(table);
    });
  }

  /// One for each row. A bad one changes nothing, and a game that has ended ignores its own.
  void step(const std::int64_t* actions, const Outcomes& outcomes) {
    check_started();
    for (std::size_t row = 0; row < size(); ++row) {
      if (episodes_[row].has_ended || static_cast<std::uint64_t>(actions[row]) < episode_actions)
        continue;
      fail<MoveError>(ErrorKind::illegal_move,
                      worded("in environment {}, action is {}, but must be from 0 to {}", row,
                             actions[row], episode_actions - 1),
                      {.board = row});
    }
    for (std::size_t row = 0; row < size(); ++row) {
      Episode& episode = episodes_[row];
      std::int64_t reason = -1;
      bool is_over = false;
      if (episode.has_ended) {
        start(row);
      } else {
        episode.actions.push_back(static_cast<std::uint16_t>(actions[row]));
        with_table(row, [&](auto& table) {
          reason = static_cast<std::int64_t>(claim(table, triples_[episode.actions.back()]));
          is_over = table.claims().empty();
        });
      }
      outcomes.reward[row] = reason == 0 ? claim_points * multiplier_of(settings_.level) : 0;
      outcomes.terminated[row] = is_over;
      outcomes.truncated[row] = episode.actions.size() >= settings_.most_steps;
      outcomes.reason[row] = reason;
      episode.has_ended = is_over || outcomes.truncated[row];
    }
  }

  void observe(const Observations& to) {
    check_started();
    for (std::size_t row = 0; row < size(); ++row)
      with_table(row, [&](const auto& table) { observe(table, row, to); });
  }

 private:
  void number_actions() noexcept {
    std::uint16_t action = 0;
    for (std::uint8_t i = 0; i < episode_positions; ++i) {
      for (auto j = static_cast<std::uint8_t>(i + 1); j < episode_positions; ++j) {
        for (auto k = static_cast<std::uint8_t>(j + 1); k < episode_positions; ++k) {
          for (std::size_t size = k + 1U; size <= episode_positions; ++size)
            table_masks_[size][action] = 1;
          triples_[action] = {i, j, k};
          action_of_[i][j][k] = action++;
        }
      }
    }
  }

  void check_started() const {
    for (std::size_t row = 0; row < size(); ++row) {
      if (episodes_[row].started == 0)
        fail<MoveError>(worded("environment {} has no game yet: call reset()", row));
    }
  }

  template <class Use>
  void with_table(std::size_t row, Use use) {
    settings_.level == Level::expert ? use(expert_tables_[row]) : use(other_tables_[row]);
  }

  static void deal_to_a_claim(auto& table) {
    while (table.claims().empty() && table.cards_in_deck() > 0) table.deal();
  }

  /// Gives the reason.
  std::size_t claim(auto& table, Triple positions) {
    const Cards& cards = table.cards();
    if (positions.k >= cards.size()) return 1U + positions.k;
    const Claim wanted{cards[positions.i], cards[positions.j], cards[positions.k]};
    const auto claims = table.claims();
    for (std::size_t n = 0; n < claims.size(); ++n) {
      if (claims[n] != wanted) continue;
      table.take(n);
      deal_to_a_claim(table);
      return 0;
    }
    const Fault fault =
        VariantAccess::judge(Standard{}, wanted, {.level = settings_.level}).value_or(Fault{});
    std::size_t reason = 1 + episode_positions;
    while (reason < reasons_.size() && reasons_[reason] != fault.reason) ++reason;
    if (reason == reasons_.size()) reasons_.push_back(fault.reason);
    return reason;
  }

  void observe(const auto& table, std::size_t row, const Observations& to) const noexcept {
    std::uint8_t position_of[Card::deck_size];
    std::uint8_t size = 0;
    std::int8_t* const digits = to.table + (row * episode_positions * 4);
    for (const AnyCard card : table.cards()) {
      std::memcpy(digits + (std::size_t{4} * size), digits_[card.index()], 4);
      position_of[card.index()] = size++;
    }
    std::int8_t* const mask = to.mask + (row * episode_actions);
    if (settings_.marks_table) {
      std::memcpy(mask, table_masks_[size], episode_actions);
    } else {
      for (const Claim& claim : table.claims()) {
        const auto at = [&](int n) { return position_of[claim.begin()[n].index()]; };
        mask[action_of_[at(0)][at(1)][at(2)]] = 1;
      }
    }
    to.cards_in_deck[row] = static_cast<std::int64_t>(table.cards_in_deck());
    if (to.unseen == nullptr) return;
    std::int8_t* const unseen = to.unseen + (row * Card::deck_size);
    for (const std::uint8_t index : std::span(episodes_[row].deck).last(table.cards_in_deck()))
      unseen[index] = 1;
  }

  EpisodeSettings settings_;
  std::vector<Episode> episodes_;
  std::vector<StandardTable> expert_tables_;
  std::vector<AnyTable> other_tables_;
  std::vector<std::string> reasons_ = std::vector<std::string>(1);
  Triple triples_[episode_actions]{};
  std::uint16_t action_of_[episode_positions][episode_positions][episode_positions]{};
  std::int8_t table_masks_[episode_positions + 1][episode_actions]{};
  std::int8_t digits_[Card::deck_size][4]{};
};

}  // namespace tercet::detail
