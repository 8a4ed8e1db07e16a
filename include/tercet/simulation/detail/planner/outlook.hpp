// The early and middle game: a fitted estimate of the chance of clearing the table.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "tercet/core/card.hpp"
#include "tercet/simulation/detail/planner/position.hpp"
#include "tercet/simulation/detail/planner/weights.hpp"
#include "tercet/support/detail/lazy.hpp"

namespace tercet::detail::planner {

/// A position that can be played on, and that keeps each card's degree: the number of pairs of
/// cards left which it makes into a SET.
template <class = Lazy>
class Outlook {
 public:
  explicit Outlook(const Position& position) : table_size_(position.table_size) {
    for (const std::uint8_t card : position.unseen) add(card);
    for (const std::uint8_t card : position.table) add(card);
    for (const std::uint8_t card : position.table) show(card);
  }

  void take(const Set& set) noexcept {
    for (const std::uint8_t card : set.cards) {
      is_left_[card] = is_shown_[card] = 0;
      remove(card, left_);
      remove(card, table_);
      for (const std::uint8_t other : left_) --degree_[third_of(card, other)];
    }
  }

  /// Fills the table up from `deck`, and deals on until it has a SET. Gives the rest of the deck.
  std::span<const std::uint8_t> deal(std::span<const std::uint8_t> deck) noexcept {
    for (std::size_t count = refill(table_.size, table_size_, deck.size());;
         count = extra_deal(deck.size())) {
      for (std::size_t i = 0; i < count; ++i) show(deck[i]);
      deck = deck.subspan(count);
      bool found = false;
      for_each_set([&](const Set&) { found = true; });
      if (found || deck.empty()) return deck;
    }
  }

  template <class Visit>
  void for_each_set(Visit visit) const {
    for (std::size_t i = 0; i < table_.size; ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const std::uint8_t a = table_.at[i];
        const std::uint8_t b = table_.at[j];
        const std::uint8_t c = third_of(a, b);
        if ((is_shown_[c] & (c > a ? 1 : 0) & (c > b ? 1 : 0)) != 0) visit(Set{{a, b, c}});
      }
    }
  }

  /// Of the position just after a SET was taken.
  [[nodiscard]] Features features() const noexcept {
    // Degrees count from about their mean, which keeps the sums small.
    const int usual = static_cast<int>(left_.size * left_.size / 150);
    const auto degree = [&](std::size_t card) { return degree_[card] - usual; };
    Features sums{};
    sums[constant] = 1;
    sums[surplus] = static_cast<int>(table_.size + 3) - static_cast<int>(table_size_);
    for (std::size_t card = 0; card < Card::deck_size; ++card)
      sums[all_squares] += degree(card) * degree(card);
    for (const std::uint8_t card : left_) {
      sums[left_degrees] += degree(card);
      sums[left_squares] += degree(card) * degree(card);
      sums[left_cubes] += degree(card) * degree(card) * degree(card);
    }
    for (std::size_t i = 0; i < table_.size; ++i) {
      const std::uint8_t a = table_.at[i];
      sums[shown_degrees] += degree(a);
      sums[shown_squares] += degree(a) * degree(a);
      for (std::size_t j = 0; j < i; ++j) {
        const std::uint8_t c = third_of(a, table_.at[j]);
        const int cost = degree(a) + degree(table_.at[j]) + degree(c);
        const int is_unseen = is_left_[c] - is_shown_[c];
        sums[waiting_pairs] += is_unseen;
        sums[waiting_costs] += is_unseen * cost;
        sums[waiting_squares] += is_unseen * cost * cost;
        if (is_shown_[c] == 0) continue;
        sums[least_cost] = sums[any_set] == 0 ? cost : std::min(sums[least_cost], cost);
        sums[any_set] = 1;
        ++sums[complete_pairs];
      }
    }
    sums[least_square] = sums[least_cost] * sums[least_cost];
    return sums;
  }

  /// The estimate, where `weight_unit` is certainty.
  [[nodiscard]] std::int64_t value(const Weights& weights) const noexcept {
    const Features& row = weights[weights_row(left_.size)];
    const Features sums = features();
    std::int64_t sum = 0;
    for (std::size_t i = 0; i < sums.size(); ++i) sum += std::int64_t{row[i]} * sums[i];
    return sum;
  }

  /// The value after `turns` more turns that each take the best SET, if `deck` is the order.
  [[nodiscard]] std::int64_t value_after(std::size_t turns, std::span<const std::uint8_t> deck,
                                         const Weights& weights) const noexcept {
    Outlook now = *this;
    std::int64_t best = 0;
    for (; turns > 0; --turns) {
      deck = now.deal(deck);
      const Outlook before = now;
      best = INT64_MIN;
      before.for_each_set([&](const Set& set) {
        Outlook next = before;
        next.take(set);
        const std::int64_t estimate = next.value(weights);
        if (estimate <= best) return;
        best = estimate;
        now = next;
      });
      if (best == INT64_MIN) return 0;
    }
    return best;
  }

 private:
  void add(std::uint8_t card) noexcept {
    for (const std::uint8_t other : left_) ++degree_[third_of(card, other)];
    is_left_[card] = 1;
    left_.push_back(card);
  }
  void show(std::uint8_t card) noexcept {
    is_shown_[card] = 1;
    table_.push_back(card);
  }
  static void remove(std::uint8_t card, Row& row) noexcept {
    std::size_t place = --row.size;
    while (row.at[place] != card) --place;
    row.at[place] = row.at[row.size];
  }

  Row left_;
  Row table_;
  std::size_t table_size_;
  std::uint8_t is_left_[Card::deck_size]{};
  std::uint8_t is_shown_[Card::deck_size]{};
  std::uint8_t degree_[Card::deck_size]{};
};

}  // namespace tercet::detail::planner
