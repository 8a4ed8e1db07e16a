// The late game played out on sampled orders of the deck, where there are too many to try them all.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "tercet/simulation/detail/planner/position.hpp"
#include "tercet/simulation/detail/planner/splits.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/random.hpp"

namespace tercet::detail::planner {

/// One order of the deck at a time, on which every first SET is tried.
template <class L = Lazy>
class Trial {
 public:
  Trial(const Position& position, const SetsLeft<L>& sets) : position_(position), sets_(sets) {
    for (std::size_t i = 0; i < position.unseen.size; ++i) order_.push_back(static_cast<int>(i));
  }

  void shuffle(Random& random) {
    random.shuffle(std::span(order_.at, order_.size));
    for (std::size_t i = 0; i < order_.size; ++i)
      hidden_[i + 1] = hidden_[i] | sets_.with_card[order_.at[i]];
  }

  /// Each turn takes the SET that most of the remaining splits hold.
  bool clears(Line<L>& line) const noexcept {
    SetBits open = sets_.all - sets_.touching(line.first());
    std::size_t unseen = order_.size;
    std::size_t left = position_.cards_left() - 3;
    for (std::size_t depth = 0;; ++depth, left -= 3) {
      unseen -= refill(left - unseen, position_.table_size, unseen);
      while (unseen > 0 && (open - hidden_[unseen]).empty()) unseen -= extra_deal(unseen);
      if (unseen == 0) return true;
      int most = 0;
      std::size_t best = 0;
      (open - hidden_[unseen]).for_each([&](std::size_t set) {
        const int holding = line.holding(depth, set);
        best = holding > most ? set : best;
        most = holding > most ? holding : most;
      });
      if (most == 0) return false;
      line.take(depth, best);
      open = open - sets_.touching(sets_.masks[best]);
    }
  }

 private:
  const Position& position_;
  const SetsLeft<L>& sets_;
  /// Dealt from its end.
  Row order_;
  /// By the number of cards unseen: the SETs that hold one of them.
  SetBits hidden_[SetsLeft<L>::most_cards + 1];
};

}  // namespace tercet::detail::planner
