// The local search of orbit_packing.hpp for a group with few orbits. A table says which orbits each
// pair rules out, so a move never looks at a point.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "tercet/math/caps/detail/group_family.hpp"
#include "tercet/math/caps/detail/orbit_packing.hpp"
#include "tercet/math/caps/space.hpp"
#include "tercet/support/detail/lazy.hpp"

namespace tercet::detail {

template <class L = Lazy>
class TablePacking {
 public:
  static constexpr std::size_t max_orbits = 511;

  TablePacking(const Space& space, const Orbits<L>& orbits) : space_(space), orbits_(orbits) {}

  /// Starts from nothing. There must be 1 to max_orbits orbits.
  void start() {
    const std::size_t count = orbits_.count();
    all_ = {};
    for (std::size_t a = 1; a <= count; ++a) {
      all_.insert(a);
      sizes_[a] = orbits_[a].size();
      clashes_[a] = thirds(a, a);
    }
    for (std::size_t a = 1; a <= count; ++a)
      clashes_[a].for_each([&](std::size_t b) { clashes_[b].insert(a); });
    slots_.assign((count + 1) * row, 0);
    ruled_out_.resize(1);
    now_ = best_ = {};
  }

  void move(Dice& dice) {
    const std::size_t newcomer = 1 + dice.below(orbits_.count());
    next_.orbits.clear();
    next_.points = 0;
    free_ = all_;
    add(newcomer);
    const std::size_t kept = now_.orbits.size();
    for (std::size_t i = 0, at = dice.below(kept + 1); i < kept; ++i, ++at) {
      if (at == kept) at = 0;
      if (free_.contains(now_.orbits[at])) add(now_.orbits[at]);
    }
    fill(dice);
    if (next_.points > best_.points) best_ = next_;
    // A loss is kept now and then, the more seldom the larger it is.
    const std::size_t loss = now_.points - std::min(now_.points, next_.points);
    const std::size_t odds = loss * 60 / (now_.points + 1);
    if (loss == 0 || dice.one_in(1 + (odds * odds))) std::swap(now_, next_);
  }

  [[nodiscard]] std::size_t best_size() const noexcept { return best_.points; }

  /// The largest cap since start().
  [[nodiscard]] std::vector<Halves> best() const {
    std::vector<Halves> points;
    for (const OrbitId orbit : best_.orbits)
      points.insert(points.end(), orbits_[orbit].begin(), orbits_[orbit].end());
    return points;
  }

 private:
  static constexpr std::size_t row = max_orbits + 1;

  struct Mask {
    std::array<std::uint64_t, row / 64> words{};

    [[nodiscard]] bool contains(std::size_t orbit) const noexcept {
      return (words[orbit / 64] >> (orbit % 64) & 1) != 0;
    }
    void insert(std::size_t orbit) noexcept {
      words[orbit / 64] |= std::uint64_t{1} << (orbit % 64);
    }
    void erase(const Mask& other) noexcept {
      for (std::size_t i = 0; i < words.size(); ++i) words[i] &= ~other.words[i];
    }
    template <class Visit>
    void for_each(Visit visit) const {
      for (std::size_t i = 0; i < words.size(); ++i)
        for (std::uint64_t rest = words[i]; rest != 0; rest &= rest - 1)
          visit((64 * i) + static_cast<std::size_t>(std::countr_zero(rest)));
    }
  };

  struct Choice {
    std::vector<OrbitId> orbits;
    std::size_t points = 0;
  };

  // By symmetry, the lines through one point of the larger orbit stand for all.
  [[nodiscard]] Mask thirds(std::size_t a, std::size_t b) const {
    if (sizes_[a] < sizes_[b]) std::swap(a, b);
    const auto third = space_.pencil(orbits_[a].front());
    Mask found;
    for (const Halves point : orbits_[b]) found.insert(orbits_.of(third(point)));
    return found;
  }

  // Most pairs clash or never meet, so each is worked out when it is first needed.
  const Mask& ruled_out(std::size_t a, std::size_t b) {
    std::uint32_t& slot = slots_[(a * row) + b];
    if (slot == 0) {
      slot = slots_[(b * row) + a] = static_cast<std::uint32_t>(ruled_out_.size());
      ruled_out_.push_back(thirds(a, b));
    }
    return ruled_out_[slot];
  }

  void add(std::size_t orbit) {
    Mask left = free_;
    left.erase(clashes_[orbit]);
    for (const OrbitId other : next_.orbits) left.erase(ruled_out(orbit, other));
    free_ = left;
    next_.orbits.push_back(static_cast<OrbitId>(orbit));
    next_.points += sizes_[orbit];
  }

  // The largest free orbit goes in, as judged with a random error.
  void fill(Dice& dice) {
    for (;;) {
      std::pair<std::size_t, std::size_t> pick{0, 0};
      std::uint32_t noise = 0;
      free_.for_each([&](std::size_t orbit) {
        if (noise == 0) noise = static_cast<std::uint32_t>(1 + dice.below(UINT32_MAX));
        pick = std::max(pick, {sizes_[orbit] * (200 + (noise >> 26)), orbit});
        noise *= 0x2C9277B5U;
      });
      if (pick.second == 0) return;
      add(pick.second);
    }
  }

  Space space_;
  const Orbits<L>& orbits_;
  Mask all_;
  std::vector<std::size_t> sizes_ = std::vector<std::size_t>(row);
  /// By orbit: itself, and those that it cannot share a cap with.
  std::vector<Mask> clashes_ = std::vector<Mask>(row);
  /// By pair, its place in ruled_out_, or 0.
  std::vector<std::uint32_t> slots_;
  std::vector<Mask> ruled_out_;
  Choice now_;
  Choice next_;
  /// The orbits that could join next_.
  Mask free_;
  Choice best_;
};

}  // namespace tercet::detail
