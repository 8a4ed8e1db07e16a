// Affine maps of F_3^n, as the cap search composes and applies them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "tercet/math/caps/space.hpp"
#include "tercet/support/detail/lazy.hpp"

namespace tercet::detail {

/// x -> shift + the sum of columns[i] times the digit of x that is worth 3^i.
struct Motion {
  std::array<Halves, caps::max_dimension> columns{};
  Halves shift;

  friend bool operator==(const Motion&, const Motion&) = default;
};

using Generators = std::vector<Motion>;

inline Motion identity_motion(const Space& space) {
  Motion identity;
  for (int i = 0; i < space.dimension(); ++i)
    identity.columns[static_cast<std::size_t>(i)] = space.split(place_value(i));
  return identity;
}

inline Halves linear_image(const Space& space, const Motion& motion, Halves point) {
  Halves image;
  std::size_t digit = 0;
  for (caps::Point rest = space.join(point); rest > 0; rest /= 3, ++digit)
    for (caps::Point i = 0; i < rest % 3; ++i) image = space.sum(image, motion.columns[digit]);
  return image;
}

/// `outer` after `inner`.
inline Motion compose(const Space& space, const Motion& outer, Motion inner) {
  for (Halves& column : inner.columns) column = linear_image(space, outer, column);
  inner.shift = space.sum(linear_image(space, outer, inner.shift), outer.shift);
  return inner;
}

inline Motion power(const Space& space, Motion base, std::uint64_t exponent) {
  Motion result = identity_motion(space);
  for (; exponent > 0; exponent /= 2, base = compose(space, base, base))
    if (exponent % 2 == 1) result = compose(space, base, result);
  return result;
}

/// A motion with the image of each half in a table.
template <class = Lazy>
class MotionTable {
 public:
  MotionTable(const Space& space, const Motion& motion)
      : space_(space), low_{space.negative(motion.shift)}, high_(1) {
    for (int digit = 0; digit < space.dimension(); ++digit) {
      std::vector<Halves>& table = digit < space.low_digits() ? low_ : high_;
      const Halves step = space.negative(motion.columns[static_cast<std::size_t>(digit)]);
      const std::size_t size = table.size();
      table.resize(3 * size);
      for (std::size_t i = size; i < table.size(); ++i) table[i] = space.sum(table[i - size], step);
    }
  }

  Halves operator()(Halves point) const noexcept {
    return space_.third(low_[point.low], high_[point.high]);
  }

 private:
  Space space_;
  // Negated, so that one third() adds them.
  std::vector<Halves> low_;
  std::vector<Halves> high_;
};

template <class L = Lazy>
std::vector<MotionTable<L>> tables_of(const Space& space, const Generators& generators) {
  std::vector<MotionTable<L>> tables;
  tables.reserve(generators.size());
  for (const Motion& generator : generators) tables.emplace_back(space, generator);
  return tables;
}

/// The least power of an invertible motion that is the identity.
template <class = Lazy>
std::uint64_t order_of(const Space& space, const Motion& motion) {
  const MotionTable<> apply(space, motion);
  std::uint64_t order = 1;
  for (int i = 0; i <= space.dimension(); ++i) {
    const Halves start = space.split(place_value(i) % space.size());  // A basis, then the origin.
    std::uint64_t cycle = 1;
    for (Halves point = apply(start); point != start; point = apply(point)) ++cycle;
    order = std::lcm(order, cycle);
  }
  return order;
}

}  // namespace tercet::detail
