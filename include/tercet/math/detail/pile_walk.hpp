// The inner loop of the census. docs/counting.md has the method.
//
// Cards that differ only in the last attribute form a pile, and the piles are the points of a space
// with one dimension less. A pile is partial if the board has one of its cards, or all but one; its
// mark is the last digit of that odd card out. Three partial piles on a line, d of them with two
// cards, hold max(d - 1, 0) SETs, and one more if their marks sum to 0 (d even) or do not (d odd).
// This file counts the ways to mark the piles, by the number of SETs that they give.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "tercet/core/card.hpp"
#include "tercet/math/detail/frame_search.hpp"
#include "tercet/support/detail/lazy.hpp"

namespace tercet::detail {

/// A bit for each of the 27 piles.
using Piles = std::uint32_t;
/// Twelve bits for each loose pile: four for the SETs that each of its marks would add.
using Gains = std::uint64_t;

constexpr Piles pile_bit(std::size_t pile) noexcept { return Piles{1} << pile; }
constexpr std::uint8_t first_pile(Piles piles) noexcept {
  return static_cast<std::uint8_t>(std::countr_zero(piles));
}

/// Counts by number of SETs, for boards of up to 27 cards: they hold at most 117.
class SetTally {
 public:
  void add(std::size_t sets, std::uint64_t ways) noexcept {
    if (ways == 0) return;
    ways_[sets] += ways;
    least_ = std::min(least_, sets);
    most_ = std::max(most_, sets);
  }
  [[nodiscard]] std::uint64_t operator[](std::size_t sets) const noexcept { return ways_[sets]; }
  [[nodiscard]] std::size_t least() const noexcept { return least_; }
  [[nodiscard]] std::size_t most() const noexcept { return most_; }

  /// Adds the tally of the sum of two independent parts, `weight` times.
  void add_product(const SetTally& a, const SetTally& b, std::uint64_t weight) noexcept {
    for (std::size_t i = a.least_; i <= a.most_; ++i)
      for (std::size_t j = b.least_; j <= b.most_; ++j) ways_[i + j] += a[i] * weight * b[j];
    least_ = std::min(least_, a.least_ + b.least_);
    most_ = std::max(most_, a.most_ + b.most_);
  }

  static constexpr std::size_t limit = 118;

 private:
  std::array<std::uint64_t, limit> ways_{};
  std::size_t least_ = limit;
  std::size_t most_ = 0;
};

/// Walks the marks of one set of partial piles. They are of three kinds:
/// - pinned: a shear of the deck can give affinely independent piles any marks, so theirs are 0;
/// - loose: no line holds two of them, so each adds its SETs independently and none is walked;
/// - walked: the rest.
template <class = Lazy>
class PileWalk {
 public:
  static constexpr std::size_t max_loose = 5;

  explicit PileWalk(Piles partial) {
    Piles loose = 0;
    find_loose(partial, partial, 0, loose);
    for (Piles rest = loose; rest != 0; rest &= rest - 1) loose_.push_back(first_pile(rest));
    order_piles(partial & ~loose);
    Piles earlier = 0;
    for (Level& level : levels_) {
      list_lines(level, earlier, loose);
      earlier |= pile_bit(level.pile);
    }
  }

  [[nodiscard]] std::size_t pinned() const noexcept { return pinned_; }
  [[nodiscard]] std::size_t walked() const noexcept { return levels_.size() - pinned_; }
  [[nodiscard]] const std::vector<std::uint8_t>& loose() const noexcept { return loose_; }
  /// During a visit, the mark of a pile that is not loose.
  [[nodiscard]] std::uint8_t mark(std::size_t pile) const noexcept { return marks_[pile]; }

  /// Chooses the piles that have two cards.
  void set_doubles(Piles doubles) noexcept {
    certain_sets_ = 0;
    for (Level& level : levels_) {
      for (auto* lines : {&level.closed, &level.open}) {
        for (Line& line : *lines) {
          const auto count = static_cast<std::size_t>(std::popcount(line.piles & doubles));
          certain_sets_ += count > 0 ? count - 1 : 0;
          for (std::size_t sum = 0; sum < line.gain.size(); ++sum)
            line.gain[sum] = gain_by_sum[count % 2][sum] << line.shift;
        }
      }
    }
  }

  /// Calls `visit(sets, gains)` for the marking that is all 0.
  template <class Visit>
  void visit_zero(Visit&& visit) {
    Branches at{.sets = {certain_sets_}, .gains = {}};
    for (const Level& level : levels_) {
      at = branch(level, at.sets[0], at.gains[0]);
      marks_[level.pile] = 0;
    }
    visit(at.sets[0], at.gains[0]);
  }

  /// Visits one of each other marking and its negative, which has the same SETs. It asks
  /// `keep_going()` about once a millisecond.
  template <class Visit, class KeepGoing>
  void visit_half(Visit&& visit, KeepGoing&& keep_going) {
    Branches at{.sets = {certain_sets_}, .gains = {}};
    for (std::size_t depth = 0; depth < levels_.size(); ++depth) {
      at = branch(levels_[depth], at.sets[0], at.gains[0]);
      marks_[levels_[depth].pile] = 1;
      if (depth >= pinned_) descend(depth + 1, at.sets[1], at.gains[1], visit, keep_going);
      marks_[levels_[depth].pile] = 0;
    }
  }

 private:
  // Whether a line gains a SET, by the parity of d and the sum of two marks: a nibble for each
  // value of the third mark.
  static constexpr std::array<std::array<Gains, 5>, 2> gain_by_sum{
      {{0x001, 0x100, 0x010, 0x001, 0x100}, {0x110, 0x011, 0x101, 0x110, 0x011}}};

  struct Line {
    Piles piles = 0;
    std::uint8_t earlier = 0;
    std::uint8_t last = 0;
    std::size_t shift = 0;
    std::array<Gains, 5> gain{};
  };
  struct Level {
    std::uint8_t pile = 0;
    std::vector<Line> closed;  // Through two earlier piles.
    std::vector<Line> open;    // Through an earlier pile and a loose one.
  };
  struct Branches {
    std::array<std::size_t, 3> sets;
    std::array<Gains, 3> gains;
  };

  static void find_loose(Piles partial, Piles candidates, Piles chosen, Piles& best) {
    if (std::popcount(chosen) > std::popcount(best)) best = chosen;
    while (candidates != 0 && std::cmp_less(std::popcount(best), max_loose)) {
      const std::uint8_t pile = first_pile(candidates);
      candidates &= candidates - 1;
      Piles apart = 0;
      for (Piles rest = candidates; rest != 0; rest &= rest - 1) {
        if ((partial & pile_bit(third_table.of[pile][first_pile(rest)])) == 0)
          apart |= pile_bit(first_pile(rest));
      }
      find_loose(partial, apart, chosen | pile_bit(pile), best);
    }
  }

  void order_piles(Piles piles) {
    PointMap flat{};
    std::size_t size = 0;
    for (Piles outside = piles; outside != 0; ++pinned_) {
      const std::uint8_t pile = first_pile(outside);
      levels_.emplace_back().pile = flat[size] = pile;
      piles &= ~pile_bit(pile);
      extend_flat(flat, size, pile);
      size = size == 0 ? 1 : 3 * size;
      for (std::size_t i = 0; i < size; ++i) outside &= ~pile_bit(flat[i]);
    }
    for (; piles != 0; piles &= piles - 1) levels_.emplace_back().pile = first_pile(piles);
  }

  void list_lines(Level& level, Piles earlier, Piles loose) {
    for (Piles rest = earlier; rest != 0; rest &= rest - 1) {
      Line line;
      line.earlier = first_pile(rest);
      line.last = third_table.of[level.pile][line.earlier];
      line.piles = pile_bit(level.pile) | pile_bit(line.earlier) | pile_bit(line.last);
      if ((rest & pile_bit(line.last)) != 0) level.closed.push_back(line);
      if ((loose & pile_bit(line.last)) == 0) continue;
      line.shift = 12 * static_cast<std::size_t>(std::popcount(loose & (pile_bit(line.last) - 1)));
      level.open.push_back(line);
    }
  }

  [[nodiscard]] Branches branch(const Level& level, std::size_t sets, Gains gains) const noexcept {
    Gains own = 0;
    for (const Line& line : level.closed)
      own += line.gain[std::size_t{marks_[line.earlier]} + marks_[line.last]];
    const auto nibble = [&](int mark) { return static_cast<std::size_t>(own >> (4 * mark) & 15); };
    Branches next{.sets = {sets + nibble(0), sets + nibble(1), sets + nibble(2)},
                  .gains = {gains, gains, gains}};
    for (const Line& line : level.open) {
      const std::size_t earlier = marks_[line.earlier];
      next.gains[0] += line.gain[earlier];
      next.gains[1] += line.gain[earlier + 1];
      next.gains[2] += line.gain[earlier + 2];
    }
    return next;
  }

  template <class Visit, class KeepGoing>
  void descend(std::size_t depth, std::size_t sets, Gains gains, Visit& visit,
               KeepGoing& keep_going) {
    const std::size_t left = levels_.size() - depth;
    if (left == 0) return visit(sets, gains);
    if (left >= 10 && !keep_going()) return;
    const Level& level = levels_[depth];
    const Branches next = branch(level, sets, gains);
    for (std::uint8_t mark = 0; mark < 3; ++mark) {
      marks_[level.pile] = mark;
      if (left == 1) {
        visit(next.sets[mark], next.gains[mark]);
      } else {
        descend(depth + 1, next.sets[mark], next.gains[mark], visit, keep_going);
      }
    }
  }

  std::vector<Level> levels_;
  std::vector<std::uint8_t> loose_;
  std::size_t pinned_ = 0;
  std::size_t certain_sets_ = 0;
  std::array<std::uint8_t, 27> marks_{};
};

/// Sums over the marks of the loose piles. Each pile is a trinomial y^a + y^b + y^c in the SETs
/// that it adds, and few products of them ever occur, so the products are cached.
template <class = Lazy>
class LoosePiles {
 public:
  LoosePiles() : shapes_(4096), products_(std::size_t{1} << cache_bits), rows_(SetTally::limit) {
    std::vector<std::uint16_t> primes;
    for (std::uint16_t n = 2; primes.size() < 136; ++n)
      if (std::none_of(primes.begin(), primes.end(), [&](int prime) { return n % prime == 0; }))
        primes.push_back(n);
    for (std::size_t gains = 0; gains < shapes_.size(); ++gains) {
      const auto [least, most] = std::minmax({gains & 15, gains >> 4 & 15, gains >> 8});
      const std::size_t middle = (gains & 15) + (gains >> 4 & 15) + (gains >> 8) - least - most;
      const std::size_t spread = most - least;
      shapes_[gains] = {.prime = primes[(spread * (spread + 1) / 2) + middle - least],
                        .least = static_cast<std::uint16_t>(least)};
    }
  }

  void add(std::size_t sets, Gains gains, std::size_t piles) noexcept {
    std::uint64_t key = 1;  // A product of primes names the trinomials exactly, in any order.
    for (std::size_t i = 0; i < piles; ++i) {
      const Shape shape = shapes_[static_cast<std::size_t>(gains >> (12 * i) & 0xFFF)];
      key *= shape.prime;
      sets += shape.least;
    }
    const auto slot = static_cast<std::size_t>(key * 0x9E3779B97F4A7C15U >> (64 - cache_bits));
    Product& product = products_[slot];
    if (product.key != key) multiply(product, key, gains, piles);
    Row& row = rows_[sets];
    for (std::size_t first = 0; first < product.terms; first += block)
      for (std::size_t i = 0; i < block; ++i) row[first + i] += product.ways[first + i];
    least_row_ = std::min(least_row_, sets);
    most_row_ = std::max(most_row_, sets);
    terms_ = std::max(terms_, product.terms);
  }

  /// Moves what was added into the tally, `weight` times.
  void drain(SetTally& tally, std::uint64_t weight) noexcept {
    for (std::size_t sets = least_row_; sets <= most_row_; ++sets)
      for (std::size_t i = 0; i < terms_; ++i)
        tally.add(sets + i, weight * std::exchange(rows_[sets][i], 0U));
    least_row_ = SetTally::limit;
    most_row_ = terms_ = 0;
  }

 private:
  static constexpr int cache_bits = 13;
  static constexpr std::size_t block = 16;      // A fixed length, so that the sum is vectorized.
  static constexpr std::size_t max_terms = 64;  // Five loose piles lie on at most 55 lines.
  // 24 partial piles have at most 3^20 markings once four are pinned, and that fits.
  using Row = std::array<std::uint32_t, max_terms>;

  struct Shape {
    std::uint16_t prime;
    std::uint16_t least;
  };
  struct Product {
    std::uint64_t key = 0;
    std::size_t terms = 0;
    std::array<std::uint16_t, max_terms> ways{};
  };

  void multiply(Product& product, std::uint64_t key, Gains gains,
                std::size_t piles) const noexcept {
    product = {.key = key, .terms = 1, .ways = {1}};
    for (; piles > 0; --piles, gains >>= 12) {
      const Product before = product;
      product.ways = {};
      const std::size_t least = shapes_[static_cast<std::size_t>(gains & 0xFFF)].least;
      for (const int shift : {0, 4, 8}) {
        const std::size_t power = static_cast<std::size_t>(gains >> shift & 15) - least;
        for (std::size_t i = 0; i < before.terms; ++i) product.ways[i + power] += before.ways[i];
        product.terms = std::max(product.terms, before.terms + power);
      }
    }
  }

  std::vector<Shape> shapes_;
  std::vector<Product> products_;
  std::vector<Row> rows_;  // By the least SETs, so that every sum is aligned.
  std::size_t least_row_ = SetTally::limit;
  std::size_t most_row_ = 0;
  std::size_t terms_ = 0;
};

}  // namespace tercet::detail
