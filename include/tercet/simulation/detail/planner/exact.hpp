// The chance of clearing the table under the best play, over every order of the deck.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tercet/simulation/detail/planner/position.hpp"
#include "tercet/simulation/detail/planner/splits.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/parallel.hpp"

namespace tercet::detail::planner {

inline constexpr std::size_t most_exact_unseen = 15;
inline constexpr std::size_t most_exact_cards = 30;

/// Chances are counted in orders of the unseen cards, so they are whole numbers. Once `job` is
/// stopped, they mean nothing.
template <class L = Lazy>
class ExactSearch {
 public:
  ExactSearch(const Position& position, const SetsLeft<L>& sets, Job* job = nullptr)
      : position_(position),
        sets_(sets),
        job_(job),
        known_(std::size_t{1} << memory_bits(position)) {
    for (std::size_t n = 1; n <= most_exact_unseen; ++n) orders_[n] = orders_[n - 1] * n;
  }

  [[nodiscard]] std::uint64_t orders() const noexcept { return orders_[position_.unseen.size]; }

  /// The orders in which the table is cleared after the first SET of `splits`.
  std::uint64_t clearing(const Splits<L>& splits) {
    if (splits.count() == 0) return 0;
    Line<L> line(splits);
    line_ = &line;
    const Deck deck{(Mask{1} << position_.unseen.size) - 1, position_.unseen.size};
    return after_set(sets_.cards ^ splits.first(), position_.cards_left() - 3,
                     sets_.all - sets_.touching(splits.first()), 0, deck);
  }

 private:
  struct Deck {
    Mask cards;
    std::size_t size;
  };
  /// The cards left and their SETs, of which the first `live` are in some split.
  struct Stage {
    Mask cards;
    std::size_t size;
    SetBits open;
    std::size_t depth;
    std::size_t live;
    std::size_t count;
    std::uint8_t sets[SetBits::capacity];
  };
  /// A position may be forgotten, which costs only time.
  struct Known {
    std::uint64_t key;
    std::uint64_t clearing;
  };

  /// At most 16 MiB.
  static std::size_t memory_bits(const Position& position) noexcept {
    return (std::max(position.unseen.size + 15, position.cards_left()) - 15) * 4 / 3;
  }
  static std::uint64_t key_of(Mask cards, Deck deck) noexcept {
    return cards << most_exact_unseen | deck.cards;
  }
  Known& place_of(std::uint64_t key) noexcept {
    const std::uint64_t hash = (key ^ key >> 23) * 0x9E3779B97F4A7C15;
    return known_[static_cast<std::size_t>(hash >> 40) & (known_.size() - 1)];
  }

  // NOLINTBEGIN(misc-no-recursion): at most 15 cards are dealt, and 10 SETs taken
  std::uint64_t after_set(Mask cards, std::size_t size, SetBits open, std::size_t depth,
                          Deck deck) {
    if (size > 18 && job_ != nullptr && !job_->keep_going()) return 0;
    Stage stage;
    stage.cards = cards;
    stage.size = size;
    stage.open = open;
    stage.depth = depth;
    stage.live = stage.count = 0;
    open.for_each([&](std::size_t set) {
      stage.sets[stage.count] = static_cast<std::uint8_t>(set);
      if (line_->holding(depth, set) > 0)
        std::swap(stage.sets[stage.count], stage.sets[stage.live++]);
      ++stage.count;
    });
    return deal(stage, deck, refill(size - deck.size, position_.table_size, deck.size));
  }

  std::uint64_t deal(const Stage& stage, Deck deck, std::size_t count) {
    if (count == deck.size) return orders_[count];
    if (count == 0) return choose(stage, deck);
    return orders_[count] * deal_from(stage, deck, count, deck.cards);
  }

  std::uint64_t deal_from(const Stage& stage, Deck deck, std::size_t count, Mask from) {
    std::uint64_t sum = 0;
    while (from != 0) {
      const Deck rest{deck.cards ^ (from & (0 - from)), deck.size - 1};
      from &= from - 1;
      sum += count == 1 ? choose(stage, rest) : deal_from(stage, rest, count - 1, from);
    }
    return sum;
  }

  std::uint64_t choose(const Stage& stage, Deck deck) {
    const std::size_t size = stage.size - 3;
    const std::uint64_t certain = orders_[deck.size];
    std::uint64_t best = 0;
    bool has_set = false;
    for (std::size_t i = 0; i < stage.count && best < certain; ++i) {
      const Mask set = sets_.masks[stage.sets[i]];
      if ((set & deck.cards) != 0) continue;
      if (i >= stage.live) return best;
      if (size <= position_.table_size) return certain;
      has_set = true;
      const std::uint64_t key = key_of(stage.cards ^ set, deck);
      if (place_of(key).key != key) {
        line_->take(stage.depth, stage.sets[i]);
        const std::uint64_t clearing = after_set(
            stage.cards ^ set, size, stage.open - sets_.touching(set), stage.depth + 1, deck);
        place_of(key) = {key, clearing};
      }
      best = std::max(best, place_of(key).clearing);
    }
    return has_set ? best : deal(stage, deck, extra_deal(deck.size));
  }
  // NOLINTEND(misc-no-recursion)

  const Position& position_;
  const SetsLeft<L>& sets_;
  Job* job_;
  Line<L>* line_ = nullptr;
  std::vector<Known> known_;
  std::uint64_t orders_[most_exact_unseen + 1]{1};
};

}  // namespace tercet::detail::planner
