// One step of the cap search: choose a family of groups, climb through it to a group that has a
// large cap, then try to enlarge that cap under subgroups. It uses integers alone, so that a seed
// gives the same cap on every platform.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "tercet/math/caps/detail/affine_map.hpp"
#include "tercet/math/caps/detail/group_family.hpp"
#include "tercet/math/caps/detail/orbit_packing.hpp"
#include "tercet/math/caps/detail/table_packing.hpp"
#include "tercet/math/caps/space.hpp"
#include "tercet/support/detail/lazy.hpp"

namespace tercet::detail {

struct SymmetricCap {
  Generators generators;
  std::vector<Halves> points;

  [[nodiscard]] std::size_t size() const noexcept { return points.size(); }
};

template <class L = Lazy>
class SearchStep {
 public:
  /// `keep_going` hears the best size so far, every few milliseconds.
  SearchStep(const Space& space, Dice& dice, std::function<bool(std::size_t)> keep_going)
      : space_(space),
        dice_(dice),
        keep_going_(std::move(keep_going)),
        family_(space, dice),
        orbits_(space),
        packing_(space, orbits_),
        table_packing_(space, orbits_) {}

  void run() {
    if (space_.dimension() >= 7 && dice_.one_in(8)) start_from_product();
    climb();
    descend();
  }

  [[nodiscard]] const SymmetricCap& best() const noexcept { return best_; }
  [[nodiscard]] const GroupFamily<L>& family() const noexcept { return family_; }

 private:
  // Changing any number in the search changes what a seed gives.
  static constexpr std::size_t max_generators = 8;
  static constexpr std::size_t max_orbits_to_climb = 2000;
  static constexpr std::size_t max_orbits_to_descend = 5000;
  // Groups tried in a row with no gain.
  static constexpr std::size_t climb_patience = 100;
  static constexpr std::size_t descent_patience = 50;

  bool going() { return keep_going_(best_.size()); }

  void start_from_product() {
    const Space low_space(std::min(6, 3 + static_cast<int>(dice_.below(8))));
    const Space high_space(space_.dimension() - low_space.dimension());
    const auto [low_family, low] = search_factor(low_space);
    const auto [high_family, high] = search_factor(high_space);
    family_ = GroupFamily<L>(space_, low_family, high_family);
    embed(low, low_space, 0);
    embed(high, high_space, low_space.dimension());
    for (const Halves a : high.points) {
      const caps::Point head = high_space.join(a) * low_space.size();
      for (const Halves b : low.points)
        best_.points.push_back(space_.split(head + low_space.join(b)));
    }
  }

  std::pair<GroupFamily<L>, SymmetricCap> search_factor(const Space& factor) {
    std::pair<GroupFamily<L>, SymmetricCap> best{GroupFamily<L>(factor, dice_), {}};
    for (int i = 0; i < 3; ++i) {
      SearchStep step(factor, dice_, [&](std::size_t) { return going(); });
      step.climb();
      if (step.best_.size() > best.second.size()) best = {step.family_, step.best_};
    }
    return best;
  }

  void embed(const SymmetricCap& cap, const Space& factor, int first) {
    const auto lift = [&](Halves p) { return space_.split(factor.join(p) * place_value(first)); };
    for (const Motion& generator : cap.generators) {
      Motion& lifted = best_.generators.emplace_back(identity_motion(space_));
      for (std::size_t i = 0; std::cmp_less(i, factor.dimension()); ++i)
        lifted.columns[static_cast<std::size_t>(first) + i] = lift(generator.columns[i]);
      lifted.shift = lift(generator.shift);
    }
  }

  Motion random_member(const Generators& generators) {
    Motion member = dice_.pick(generators);
    for (std::size_t i = dice_.below(8); i > 0; --i)
      member = compose(space_, dice_.pick(generators), member);
    return member;
  }

  Generators random_subgroup(const Generators& generators) {
    Generators subgroup(1 + dice_.below(generators.size() + 1));
    for (Motion& member : subgroup) {
      member = random_member(generators);
      if (dice_.one_in(3)) member = power(space_, member, 2 + dice_.below(2));
    }
    return subgroup;
  }

  Generators mutate(Generators generators) {
    if (generators.empty()) return {family_.draw(dice_)};
    // The same group from other generators, so that dropping one can give any large subgroup.
    const std::size_t changed = dice_.below(generators.size());
    std::swap(generators[changed], generators.back());
    if (generators.size() > 1 && dice_.one_in(2))
      generators.back() =
          compose(space_, generators[dice_.below(generators.size() - 1)], generators.back());
    const std::size_t kind = dice_.below(8);
    if (kind == 0) return random_subgroup(generators);
    if (kind < 5 || generators.size() >= max_generators) generators.pop_back();
    if (kind > 1) generators.push_back(family_.draw(dice_));
    return generators;
  }

  // Adds generators while the group has too many orbits to search well.
  bool find_orbits(Generators& generators) {
    // A binary family is rich in large groups, and its best caps lie under those.
    const std::size_t few = (std::size_t{1} << (space_.dimension() - 1)) - 1;
    const std::size_t limit = family_.is_binary() ? few : max_orbits_to_climb;
    while (!orbits_.find(generators, limit)) {
      if (generators.size() >= max_generators || !going()) return false;
      generators.push_back(family_.draw(dice_));
    }
    return true;
  }

  void improve(std::size_t moves) {
    for (std::size_t i = 0; i < moves && (i % 32 != 31 || going()); ++i) packing_.move(dice_);
  }

  // Only a group that comes near `goal` gets more moves.
  std::vector<Halves> pack(std::size_t goal) {
    const std::size_t count = orbits_.count();
    if (count == 0) return {};
    // A move by the table costs the square of the orbits in the cap, so they must be large.
    if (count <= TablePacking<L>::max_orbits && orbits_.total_points() >= 8 * count) {
      table_packing_.start();
      for (const std::size_t percent : {0U, 75U, 85U, 92U}) {
        if (100 * table_packing_.best_size() < percent * goal) break;
        for (std::size_t i = 0; i < count; ++i) table_packing_.move(dice_);
      }
      return table_packing_.best();
    }
    packing_.start({}, dice_);
    improve(10);
    if (100 * packing_.best().size() >= 80 * goal) improve(std::min<std::size_t>(count, 40));
    if (100 * packing_.best().size() >= 90 * goal) improve(std::min<std::size_t>(count, 200));
    return packing_.best();
  }

  void climb() {
    Generators current = best_.generators;
    std::size_t current_size = best_.size();
    for (std::size_t stale = 0; stale < climb_patience && going(); ++stale) {
      Generators generators = mutate(current);
      if (!find_orbits(generators) || orbits_.total_points() < current_size) continue;
      std::vector<Halves> cap = pack(current_size);
      if (100 * cap.size() < 98 * current_size) continue;
      current = generators;
      current_size = cap.size();
      if (cap.size() <= best_.size()) continue;
      best_ = {.generators = generators, .points = std::move(cap)};
      stale = 0;
    }
  }

  void descend() {
    for (std::size_t stale = 0; stale < descent_patience && !best_.generators.empty() && going();
         ++stale) {
      const Generators generators = random_subgroup(best_.generators);
      if (!orbits_.find(generators, max_orbits_to_descend)) continue;
      packing_.start(best_.points, dice_);
      improve(200);
      if (packing_.best().size() <= best_.size()) continue;
      best_ = {.generators = generators, .points = packing_.best()};
      stale = 0;
    }
  }

  Space space_;
  Dice& dice_;
  std::function<bool(std::size_t)> keep_going_;
  GroupFamily<L> family_;
  Orbits<L> orbits_;
  OrbitPacking<L> packing_;
  TablePacking<L> table_packing_;
  SymmetricCap best_;
};

}  // namespace tercet::detail
