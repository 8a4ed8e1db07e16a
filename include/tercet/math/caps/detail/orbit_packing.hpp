// The orbits of a group, and a local search for a large cap that is a union of them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "tercet/math/caps/detail/affine_map.hpp"
#include "tercet/math/caps/detail/group_family.hpp"
#include "tercet/math/caps/space.hpp"
#include "tercet/support/detail/lazy.hpp"

namespace tercet::detail {

using OrbitId = std::uint16_t;

/// The orbits that are caps, numbered from 1. Every other point is in "orbit" 0.
template <class L = Lazy>
class Orbits {
 public:
  explicit Orbits(const Space& space) : space_(space), of_(space.size()), points_(space.size()) {}

  /// False, and unfinished, if there are more than `limit`.
  bool find(const Generators& generators, std::size_t limit) {
    const auto maps = tables_of<L>(space_, generators);
    std::fill(of_.begin(), of_.end(), unseen);
    starts_.assign(2, 0);
    for (caps::Point point = 0; point < space_.size(); ++point) {
      if (of_[point] != unseen) continue;
      trace(point, maps);
      if (count() > std::min<std::size_t>(limit, unseen - 2)) return false;
    }
    return true;
  }

  [[nodiscard]] std::size_t count() const noexcept { return starts_.size() - 2; }
  [[nodiscard]] std::size_t total_points() const noexcept { return starts_.back(); }
  [[nodiscard]] OrbitId of(caps::Point point) const noexcept { return of_[point]; }
  [[nodiscard]] std::span<const Halves> operator[](std::size_t orbit) const noexcept {
    return std::span(points_).subspan(starts_[orbit], starts_[orbit + 1] - starts_[orbit]);
  }

 private:
  static constexpr OrbitId unseen = UINT16_MAX;

  void trace(caps::Point start, const std::vector<MotionTable<L>>& maps) {
    const auto id = static_cast<OrbitId>(count() + 1);
    const std::size_t first = starts_.back();
    std::size_t end = first;
    points_[end++] = space_.split(start);
    of_[start] = id;
    for (std::size_t next = first; next < end; ++next) {
      for (const MotionTable<L>& map : maps) {
        const Halves image = map(points_[next]);
        OrbitId& orbit = of_[space_.join(image)];
        if (orbit != unseen) continue;
        orbit = id;
        points_[end++] = image;
      }
    }
    // By symmetry, an orbit that holds a line holds one through its first point.
    const auto orbit = std::span(points_).subspan(first, end - first);
    const auto third = space_.pencil(orbit.front());
    if (std::any_of(orbit.begin() + 1, orbit.end(),
                    [&](Halves p) { return of_[third(p)] == id; })) {
      for (const Halves point : orbit) of_[space_.join(point)] = 0;
    } else {
      starts_.push_back(end);
    }
  }

  Space space_;
  std::vector<OrbitId> of_;
  std::vector<Halves> points_;
  std::vector<std::size_t> starts_{0, 0};
};

/// Each move forces an orbit in, takes out those in its way, and fills up at random.
template <class L = Lazy>
class OrbitPacking {
 public:
  OrbitPacking(const Space& space, const Orbits<L>& orbits) : space_(space), orbits_(orbits) {}

  /// Starts from those orbits whose first point is in `cap` and that fit together.
  void start(std::span<const Halves> cap, Dice& dice) {
    now_.points.clear();
    now_.blocked.assign(orbits_.count() + 1, 0);
    now_.chosen.assign(orbits_.count() + 1, 0);
    for (const Halves point : cap) {
      const OrbitId orbit = orbits_.of(space_.join(point));
      if (orbit != 0 && orbits_[orbit].front() == point && fits(orbit)) add(orbit);
    }
    fill(dice);
    best_ = now_.points;
  }

  void move(Dice& dice) {
    const OrbitId orbit = pick_newcomer(dice);
    if (orbit == 0) return;
    before_ = now_;
    make_room(orbit, dice);
    add(orbit);
    fill(dice);
    if (now_.points.size() > best_.size()) best_ = now_.points;
    // A loss is kept now and then, the more seldom the larger it is.
    const std::size_t size = now_.points.size();
    const std::size_t loss = before_.points.size() - std::min(size, before_.points.size());
    const std::size_t odds = std::min<std::size_t>(loss * 16 / orbits_[orbit].size(), 4096);
    if (loss > 0 && !dice.one_in(2 + (odds * odds / 13))) std::swap(now_, before_);
  }

  /// The largest cap since start().
  [[nodiscard]] const std::vector<Halves>& best() const noexcept { return best_; }

 private:
  struct State {
    std::vector<Halves> points;
    /// By orbit, the pairs of the cap whose third point is in it.
    std::vector<std::uint32_t> blocked;
    std::vector<std::uint32_t> chosen;
  };

  [[nodiscard]] OrbitId orbit_of(Halves point) const { return orbits_.of(space_.join(point)); }

  // `blocked` covers lines with one point in the orbit; those with two are looked for here.
  [[nodiscard]] bool fits(OrbitId orbit) const {
    if (now_.blocked[orbit] != 0) return false;
    const auto third = space_.pencil(orbits_[orbit].front());
    return std::none_of(orbits_[orbit].begin(), orbits_[orbit].end(),
                        [&](Halves point) { return now_.chosen[orbits_.of(third(point))] != 0; });
  }

  // By symmetry, the lines through one point of an orbit stand for those through all.
  void count_pairs(OrbitId orbit, std::uint32_t sign) {
    const auto third = space_.pencil(orbits_[orbit].front());
    const auto pairs = sign * static_cast<std::uint32_t>(orbits_[orbit].size());
    for (const Halves point : now_.points) now_.blocked[orbits_.of(third(point))] += 2 * pairs;
    for (const Halves point : orbits_[orbit]) now_.blocked[orbits_.of(third(point))] += pairs;
  }

  void add(OrbitId orbit) {
    count_pairs(orbit, 1);
    now_.chosen[orbit] = 1;
    now_.points.insert(now_.points.end(), orbits_[orbit].begin(), orbits_[orbit].end());
  }

  void remove(OrbitId orbit) {
    const auto first = std::find(now_.points.begin(), now_.points.end(), orbits_[orbit].front());
    now_.points.erase(first, first + std::ssize(orbits_[orbit]));
    now_.chosen[orbit] = 0;
    count_pairs(orbit, UINT32_MAX);
  }

  // Of a few orbits, the one that is blocked least for its size.
  OrbitId pick_newcomer(Dice& dice) const {
    OrbitId best = 0;
    std::size_t least = SIZE_MAX;
    for (std::size_t i = std::min<std::size_t>(8, (orbits_.count() + 7) / 8); i > 0; --i) {
      const auto orbit = static_cast<OrbitId>(1 + dice.below(orbits_.count()));
      const std::size_t cost = now_.blocked[orbit] / orbits_[orbit].size();
      if (now_.chosen[orbit] != 0 || cost >= least) continue;
      best = orbit;
      least = cost;
    }
    return best;
  }

  void make_room(OrbitId orbit, Dice& dice) {
    const auto third = space_.pencil(orbits_[orbit].front());
    for (const Halves point : orbits_[orbit])
      if (const auto other = orbits_.of(third(point)); now_.chosen[other] != 0) remove(other);
    for (const Halves point : before_.points) {
      if (now_.blocked[orbit] == 0) break;
      const OrbitId other = orbits_.of(third(point));
      if (now_.chosen[other] != 0 && now_.chosen[orbit_of(point)] != 0)
        remove(dice.one_in(2) ? other : orbit_of(point));
    }
  }

  void fill(Dice& dice) {
    free_.clear();
    for (std::size_t orbit = 1; orbit < now_.blocked.size(); ++orbit)
      if (now_.blocked[orbit] == 0) free_.push_back(static_cast<OrbitId>(orbit));
    while (!free_.empty()) {
      std::size_t pick = dice.below(free_.size());
      const std::size_t rival = dice.below(free_.size());
      if (orbits_[free_[rival]].size() > orbits_[free_[pick]].size()) pick = rival;
      const OrbitId orbit = free_[pick];
      free_[pick] = free_.back();
      free_.pop_back();
      if (!fits(orbit)) continue;
      add(orbit);
      std::erase_if(free_, [&](OrbitId other) { return now_.blocked[other] != 0; });
    }
  }

  Space space_;
  const Orbits<L>& orbits_;
  State now_;
  State before_;
  std::vector<Halves> best_;
  std::vector<OrbitId> free_;
};

}  // namespace tercet::detail
