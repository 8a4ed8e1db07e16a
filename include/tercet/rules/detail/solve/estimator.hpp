// How far positions are from a win. Lower is nearer.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "tercet/rules/detail/run/collections.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/solve/changes.hpp"

namespace tercet::rules::detail {

/// How far a condition is from holding, for a game with no `estimate`. It evaluates nothing that
/// could fault where the condition did not.
inline std::int64_t distance_from(Machine& m, const Node& goal) {
  constexpr std::int64_t whole_goal = 1000;
  const bool compares = goal.op == Op::equal || goal.op == Op::less || goal.op == Op::at_most;
  if (compares && goal.a->type == number_type) {
    const std::int64_t excess = std::int64_t{m(goal.a)} - m(goal.b) + (goal.op == Op::less ? 1 : 0);
    return goal.op == Op::equal ? std::abs(excess) : std::max<std::int64_t>(excess, 0);
  }
  if (goal.op == Op::empty) return m.size[m(goal.a)];
  if (goal.op == Op::both) {
    const std::int64_t first = distance_from(m, *goal.a);
    return first > 0 ? first + whole_goal : distance_from(m, *goal.b);
  }
  const auto is_local = [](const Node* node) { return node->op == Op::local; };
  const bool of_sizes =
      goal.op == Op::all && ((goal.b->op == Op::empty && is_local(goal.b->a)) ||
                             (goal.b->op == Op::equal && goal.b->a->op == Op::size &&
                              is_local(goal.b->a->a) && goal.b->b->op == Op::constant));
  if (!of_sizes) return m(&goal) != 0 ? 0 : 1;
  std::int64_t total = 0;
  each_item(m, goal, [&] {
    total += distance_from(m, *goal.b);
    return true;
  });
  return total;
}

/// Whether an expression about a card reads only that card and those under it.
inline bool looks_only_down(const Node* node) {
  return !any_node(node, [](const Node& part) {
    if (part.op == Op::bottom_cards) return part.a->op != Op::zone_of || part.b->op != Op::position;
    if (part.op == Op::constants || part.op == Op::constant)
      return part.type.kind == Kind::card && (part.op == Op::constants || part.value != 0);
    return reads_match(part.op) && part.op != Op::below && part.op != Op::visible &&
           part.op != Op::position && part.op != Op::zone_of;
  });
}

/// Gives the file's `estimate`. Where that sums over cards and looks only down from each, a card's
/// share is kept in a memo beside the position, and worked out again only if the card has moved.
class Estimator {
 public:
  explicit Estimator(Machine& machine) : m_(machine) {
    if (m_.program.estimate != nullptr) split(m_.program.estimate, 1);
    memo_words_ = sums_.empty() ? 0 : 1 + ((m_.program.card_names.size() + 1) / 2);
  }

  /// A memo is the total of the shares, and then a Share for each card.
  [[nodiscard]] std::size_t memo_words() const noexcept { return memo_words_; }

  /// Of the machine's position, which must not be over. Writes its memo.
  std::int64_t of(int* memo) {
    m_.begin();
    std::fill_n(memo, memo_words_, 0);
    for (int card = 1; memo_words_ != 0 && card <= m_.program.card_count(); ++card)
      renew(card, memo);
    return total(memo);
  }

  /// The same, from the memo of the position before.
  std::int64_t after(const Changes& changes, const int* earlier, int* memo) {
    m_.begin();
    if (memo_words_ == 0) return total(memo);
    std::copy_n(earlier, memo_words_, memo);
    for (const int card : changes.cards()) {
      stale_[as_size(card)] = 1;
      ++stale_in_[m_.zone[card]];
    }
    for (const int changed : changes.cards()) {
      std::uint8_t& left = stale_in_[m_.zone[changed]];
      for (int card = m_.top[m_.zone[changed]]; left != 0; card = m_.below[card]) {
        left = static_cast<std::uint8_t>(left - stale_[as_size(card)]);
        stale_[as_size(card)] = 0;
        renew(card, memo);
      }
    }
    return total(memo);
  }

 private:
  using Share = std::int16_t;
  struct Term {
    const Node* node;
    std::int64_t weight;
    ZoneSet zones = {};  // Of a sum over cards.
  };

  static bool is_small(const Node* node) {
    return node->op == Op::constant && std::abs(node->value) <= INT16_MAX;
  }

  void split(const Node* node, std::int64_t weight) {
    if (node->op == Op::add || node->op == Op::subtract) {
      split(node->a, weight);
      split(node->b, node->op == Op::add ? weight : -weight);
    } else if (node->op == Op::multiply && is_small(node->a) && std::abs(weight) == 1) {
      split(node->b, weight * node->a->value);
    } else if (node->op == Op::sum && node->a->op == Op::cards_of_each &&
               node->a->a->op == Op::constants && looks_only_down(node->b)) {
      Term& sum = sums_.emplace_back(Term{node, weight});
      for (const int zone : node->a->a->table) sum.zones[as_size(zone)] = true;
    } else {
      others_.push_back({node, weight});
    }
  }

  void renew(int card, int* memo) {
    std::int64_t exact = 0;
    for (const Term& sum : sums_) {
      if (!sum.zones[m_.zone[card]]) continue;
      m_.locals[sum.node->value] = card;
      exact += sum.weight * m_(sum.node->b);
    }
    const auto share = static_cast<Share>(std::clamp<std::int64_t>(exact, INT16_MIN, INT16_MAX));
    auto* const kept = reinterpret_cast<std::uint8_t*>(memo + 1) + (as_size(card) * sizeof(Share));
    Share old = 0;
    std::memcpy(&old, kept, sizeof old);
    std::memcpy(kept, &share, sizeof share);
    memo[0] += share - old;
  }

  std::int64_t total(const int* memo) {
    if (m_.program.estimate == nullptr) return distance_from_winning();
    std::int64_t sum = memo_words_ != 0 ? memo[0] : 0;
    for (const Term& term : others_)
      sum += std::clamp<std::int64_t>(term.weight * m_(term.node), INT32_MIN, INT32_MAX);
    return sum;
  }

  std::int64_t distance_from_winning() {
    for (const Ending& ending : m_.program.endings) {
      if (ending.outcome != Outcome::won) continue;
      if (ending.player_slot >= 0) m_.locals[ending.player_slot] = 1;
      return distance_from(m_, *ending.condition);
    }
    return 0;
  }

  Machine& m_;
  Array<Term> sums_;
  Array<Term> others_;
  std::size_t memo_words_ = 0;
  std::array<std::uint8_t, limits::cards + 1> stale_{};
  std::array<std::uint8_t, limits::zones> stale_in_{};
};

}  // namespace tercet::rules::detail
