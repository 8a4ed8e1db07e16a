// The late game. A table is cleared only along a split of the cards left into SETs, so the splits
// are listed once, and a line of play keeps those that hold every SET it takes.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tercet/core/card.hpp"
#include "tercet/simulation/detail/planner/position.hpp"
#include "tercet/support/detail/lazy.hpp"

namespace tercet::detail::planner {

/// A bit for each card left. The unseen ones come first.
using Mask = std::uint64_t;

/// A bit for each SET among the cards left.
struct SetBits {
  static constexpr std::size_t capacity = 192;
  std::uint64_t words[3]{};

  void insert(std::size_t set) noexcept { words[set / 64] |= std::uint64_t{1} << (set % 64); }
  [[nodiscard]] bool empty() const noexcept { return (words[0] | words[1] | words[2]) == 0; }
  friend SetBits operator|(const SetBits& a, const SetBits& b) noexcept {
    return {{a.words[0] | b.words[0], a.words[1] | b.words[1], a.words[2] | b.words[2]}};
  }
  friend SetBits operator-(const SetBits& a, const SetBits& b) noexcept {
    return {{a.words[0] & ~b.words[0], a.words[1] & ~b.words[1], a.words[2] & ~b.words[2]}};
  }
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t w = 0; w < 3; ++w)
      for (std::uint64_t rest = words[w]; rest != 0; rest &= rest - 1)
        visit((64 * w) + static_cast<std::size_t>(std::countr_zero(rest)));
  }
};

/// Every SET among at most `most_cards` cards left, numbered.
template <class = Lazy>
struct SetsLeft {
  static constexpr std::size_t most_cards = 42;

  explicit SetsLeft(const Position& position) {
    Row left = position.unseen;
    for (const std::uint8_t card : position.table) left.push_back(card);
    for (std::size_t i = 0; i < left.size; ++i) bit_of[left.at[i]] = Mask{1} << i;
    cards = (Mask{1} << left.size) - 1;
    for (std::size_t i = 0; i < left.size; ++i) {
      for (std::size_t j = i + 1; j < left.size; ++j) {
        const Mask last = bit_of[third_of(left.at[i], left.at[j])];
        if (last >> j == 0) continue;
        is_whole = count < SetBits::capacity;
        if (!is_whole) return;
        masks[count] = Mask{1} << i | Mask{1} << j | last;
        for (const std::size_t card : {i, j, static_cast<std::size_t>(std::countr_zero(last))})
          with_card[card].insert(count);
        all.insert(count++);
      }
    }
  }

  [[nodiscard]] Mask mask_of(const Set& set) const noexcept {
    return bit_of[set.cards[0]] | bit_of[set.cards[1]] | bit_of[set.cards[2]];
  }
  /// The SETs that share a card with a SET.
  [[nodiscard]] SetBits touching(Mask set) const noexcept {
    const Mask two = set & (set - 1);
    return with_card[std::countr_zero(set)] | with_card[std::countr_zero(two)] |
           with_card[std::countr_zero(two & (two - 1))];
  }

  /// False if there are too many to number.
  bool is_whole = true;
  std::size_t count = 0;
  Mask cards = 0;
  SetBits all;
  Mask masks[SetBits::capacity]{};
  SetBits with_card[most_cards];
  Mask bit_of[Card::deck_size]{};
};

/// The splits that remain once a first SET is taken, as a row of bits for each SET: the splits
/// that hold it.
template <class L = Lazy>
class Splits {
 public:
  /// Gives up past `limit` splits.
  Splits(const SetsLeft<L>& sets, Mask first, std::size_t limit)
      : sets_(&sets), first_(first), limit_(limit) {
    std::uint8_t all[SetBits::capacity];
    for (std::size_t set = 0; set < sets.count; ++set) all[set] = static_cast<std::uint8_t>(set);
    list(sets.cards ^ first, all, sets.count, 0);
  }

  [[nodiscard]] Mask first() const noexcept { return first_; }
  [[nodiscard]] std::size_t count() const noexcept { return count_; }
  [[nodiscard]] bool is_whole() const noexcept { return count_ <= limit_; }
  [[nodiscard]] std::size_t words() const noexcept { return (count_ + 63) / 64; }
  [[nodiscard]] std::uint64_t holding(std::size_t set, std::size_t word) const noexcept {
    return bits_[(word * sets_->count) + set];
  }

 private:
  // NOLINTNEXTLINE(misc-no-recursion): at most 13 deep
  void list(Mask cards, const std::uint8_t* before, std::size_t count, std::size_t depth) {
    if (cards == 0) {
      keep(depth);
      return;
    }
    std::uint8_t open[SetBits::capacity + 1];
    std::size_t open_count = 0;
    for (std::size_t i = 0; i < count; ++i) {
      open[open_count] = before[i];
      open_count += (sets_->masks[before[i]] & ~cards) == 0 ? 1U : 0U;
    }
    const Mask card = scarcest(cards, open, open_count);
    for (std::size_t i = 0; card != 0 && i < open_count && is_whole(); ++i) {
      const Mask set = sets_->masks[open[i]];
      if ((set & card) == 0) continue;
      path_[depth] = open[i];
      list(cards ^ set, open, open_count, depth + 1);
    }
  }

  /// A card that few of the SETs hold, or 0 if some card is in none.
  Mask scarcest(Mask cards, const std::uint8_t* open, std::size_t count) const noexcept {
    Mask once = 0;
    Mask twice = 0;
    Mask thrice = 0;
    Mask more = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const Mask set = sets_->masks[open[i]];
      more |= thrice & set;
      thrice |= twice & set;
      twice |= once & set;
      once |= set;
    }
    if (once != cards) return 0;
    const Mask few = cards & ~(twice != cards ? twice : (thrice != cards ? thrice : more));
    const Mask choice = few != 0 ? few : cards;
    return choice & (0 - choice);
  }

  void keep(std::size_t depth) {
    if (count_ % 64 == 0) bits_.resize(bits_.size() + sets_->count);
    for (std::size_t i = 0; i < depth; ++i)
      bits_[(count_ / 64 * sets_->count) + path_[i]] |= std::uint64_t{1} << (count_ % 64);
    ++count_;
  }

  const SetsLeft<L>* sets_;
  Mask first_;
  std::size_t limit_;
  std::size_t count_ = 0;
  std::uint8_t path_[SetsLeft<L>::most_cards / 3]{};
  std::vector<std::uint64_t> bits_;
};

/// The splits that a line of play has kept, after each of its SETs.
template <class L = Lazy>
class Line {
 public:
  explicit Line(const Splits<L>& splits)
      : splits_(&splits), kept_(splits.words() * most_depth), ends_{0, splits.words()} {
    for (std::size_t word = 0; word < splits.words(); ++word) kept_[word] = {word, UINT64_MAX};
  }

  [[nodiscard]] Mask first() const noexcept { return splits_->first(); }

  /// How many of those kept after `depth` SETs hold this one.
  [[nodiscard]] int holding(std::size_t depth, std::size_t set) const noexcept {
    int count = 0;
    for (std::size_t i = ends_[depth]; i < ends_[depth + 1]; ++i)
      count += std::popcount(kept_[i].bits & splits_->holding(set, kept_[i].word));
    return count;
  }

  /// Makes this the SET that follows the first `depth`. False if no split is kept.
  bool take(std::size_t depth, std::size_t set) noexcept {
    const std::size_t begin = ends_[depth + 1];
    std::size_t end = begin;
    for (std::size_t i = ends_[depth]; i < begin; ++i) {
      const Word word{kept_[i].word, kept_[i].bits & splits_->holding(set, kept_[i].word)};
      kept_[end] = word;
      end += word.bits != 0 ? 1U : 0U;
    }
    ends_[depth + 2] = end;
    return end > begin;
  }

 private:
  static constexpr std::size_t most_depth = (SetsLeft<L>::most_cards / 3) + 1;
  struct Word {
    std::size_t word;
    std::uint64_t bits;
  };

  const Splits<L>* splits_;
  std::vector<Word> kept_;
  std::size_t ends_[most_depth + 1];
};

}  // namespace tercet::detail::planner
