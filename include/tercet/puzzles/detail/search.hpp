// The search for a board with a given number of SETs. Its output for a seed is frozen.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>

#include "tercet/core/card.hpp"
#include "tercet/core/deal.hpp"
#include "tercet/core/detail/scalar_search.hpp"
#include "tercet/support/random.hpp"

namespace tercet::detail::puzzles {

/// A deck of 81, or its first 27 cards, of which the first `size` are the board.
class Search {
 public:
  Search(std::size_t size, std::size_t deck_size, Random& random) noexcept
      : size_(size), deck_size_(deck_size), random_(&random) {}

  [[nodiscard]] std::span<Card> board() { return std::span(deck_).first(size_); }
  [[nodiscard]] std::span<Card> rest() {
    return std::span(deck_).subspan(size_, deck_size_ - size_);
  }

  /// Fresh deals come first, since they give every fitting board the same chance. Rare boards
  /// take a tabu search, which starts again whenever it has had its share of swaps.
  bool reach(int target) {
    for (int attempt = 0; attempt < fresh_deals; ++attempt) {
      deal();
      if (std::cmp_equal(scalar::count_sets<4>({deck_.data(), size_}), target)) return true;
    }
    for (int attempt = 0; attempt < restarts; ++attempt) {
      deal();
      start_tallies();
      for (int step = 1; step <= swaps_per_start && sets_ != target; ++step)
        swap_toward(target, step);
      if (sets_ == target) return true;
    }
    return false;
  }

 private:
  static constexpr int fresh_deals = 2000;
  static constexpr int restarts = 400;
  static constexpr int swaps_per_start = 500;

  template <class T>
  struct ByCard {
    std::array<T, Card::deck_size> values{};
    T& operator[](Card card) noexcept { return values[static_cast<std::size_t>(card.index())]; }
  };

  void deal() { random_->shuffle(std::span(deck_).first(deck_size_), size_); }

  void start_tallies() {
    pairs_completed_ = {};
    on_board_ = {};
    resting_until_ = {};
    sets_ = 0;
    for (std::size_t position = 0; position < size_; ++position)
      tally(deck_[position], board().first(position), 1);
  }

  /// Counts `card` in (+1) or out (-1), beside the `others` on the board.
  void tally(Card card, std::span<const Card> others, int change) noexcept {
    sets_ += change * pairs_completed_[card];
    on_board_[card] += change;
    for (const Card other : others)
      if (other != card) pairs_completed_[third(card, other)] += change;
  }

  /// Makes the swap that comes nearest the target, among cards that have not just moved.
  void swap_toward(int target, int step) {
    int nearest = std::numeric_limits<int>::max();
    struct Swap {
      std::uint8_t out, in;
    };
    Swap best_swaps[40 * 41];
    std::uint32_t ties = 0;
    for (std::size_t out = 0; out < size_; ++out) {
      const Card leaving = deck_[out];
      if (resting_until_[leaving] > step) continue;
      const int excess = sets_ - pairs_completed_[leaving] - target;
      for (std::size_t in = size_; in < deck_size_; ++in) {
        const Card joining = deck_[in];
        const int miss = excess + pairs_completed_[joining] - on_board_[third(leaving, joining)];
        const int distance = miss < 0 ? -miss : miss;
        if (distance > nearest || resting_until_[joining] > step) continue;
        if (distance < nearest) ties = 0;
        nearest = distance;
        best_swaps[ties++] = {static_cast<std::uint8_t>(out), static_cast<std::uint8_t>(in)};
      }
    }
    if (ties == 0) return;
    const auto [out, in] = best_swaps[random_->below(ties)];
    tally(deck_[out], board(), -1);
    std::swap(deck_[out], deck_[in]);
    tally(deck_[out], board(), 1);
    resting_until_[deck_[out]] = step + 1 + static_cast<int>(random_->below(3));
    resting_until_[deck_[in]] = step + 2 + static_cast<int>(random_->below(6));
  }

  std::size_t size_;
  std::size_t deck_size_;
  Random* random_;
  std::array<Card, Card::deck_size> deck_ = full_deck();
  int sets_ = 0;
  ByCard<int> pairs_completed_;
  ByCard<int> on_board_;
  ByCard<int> resting_until_;
};

}  // namespace tercet::detail::puzzles
