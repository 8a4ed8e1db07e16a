// Arithmetic in F_3^n for up to 12 dimensions: a point is two halves, each looked up in one table.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "tercet/core/card.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet::caps {

inline constexpr int max_dimension = 12;

/// A point's digits as one base-3 integer, the first digit most significant.
using Point = std::uint32_t;

}  // namespace tercet::caps

namespace tercet::detail {

inline int checked_dimension(int dimension) {
  if (dimension < 1 || dimension > caps::max_dimension) {
    fail(ErrorKind::bad_size,
         worded("the dimension is {}; caps are supported in 1 to {} dimensions", dimension,
                caps::max_dimension));
  }
  return dimension;
}

constexpr caps::Point place_value(int digits) noexcept {
  return static_cast<caps::Point>(power_of_three(digits));
}

struct Halves {
  std::uint16_t high = 0;
  std::uint16_t low = 0;

  friend constexpr bool operator==(Halves, Halves) = default;
};

class Space {
 public:
  /// The third points of the lines through one point.
  struct Pencil {
    const std::uint16_t* high;
    const std::uint16_t* low;
    caps::Point low_size;

    caps::Point operator()(Halves other) const noexcept {
      return (high[other.high] * low_size) + low[other.low];
    }
  };

  explicit Space(int dimension)
      : dimension_(checked_dimension(dimension)),
        size_(place_value(dimension)),
        low_size_(place_value(low_digits())) {}

  [[nodiscard]] int dimension() const noexcept { return dimension_; }
  [[nodiscard]] int low_digits() const noexcept { return (dimension_ + 1) / 2; }
  [[nodiscard]] caps::Point size() const noexcept { return size_; }

  [[nodiscard]] Halves split(caps::Point point) const noexcept {
    return {.high = static_cast<std::uint16_t>(point / low_size_),
            .low = static_cast<std::uint16_t>(point % low_size_)};
  }
  [[nodiscard]] caps::Point join(Halves point) const noexcept {
    return (point.high * low_size_) + point.low;
  }

  [[nodiscard]] Pencil pencil(Halves point) const noexcept {
    return {.high = row(point.high), .low = row(point.low), .low_size = low_size_};
  }
  [[nodiscard]] Halves third(Halves a, Halves b) const noexcept {
    return {.high = row(a.high)[b.high], .low = row(a.low)[b.low]};
  }
  [[nodiscard]] Halves negative(Halves point) const noexcept { return third({}, point); }
  [[nodiscard]] Halves sum(Halves a, Halves b) const noexcept { return negative(third(a, b)); }

  /// By half: the third of it and this one. A card of any deck of SET is such a half.
  [[nodiscard]] const std::uint16_t* row(std::size_t half) const noexcept {
    return thirds_ + (half * half_size);
  }

 private:
  static constexpr std::size_t half_size = 729;

  // Not a lambda: that would be constexpr, and compilers spend seconds on trying to evaluate it.
  static std::vector<std::uint16_t> make_half_thirds() {
    std::vector<std::uint16_t> thirds(half_size * half_size);
    std::size_t next = 0;
    for (std::size_t a = 0; a < half_size; ++a) {
      for (std::size_t high = 0; high < 27; ++high) {
        for (std::size_t low = 0; low < 27; ++low) {
          thirds[next++] = static_cast<std::uint16_t>((27 * third_table.of[a / 27][high]) +
                                                      third_table.of[a % 27][low]);
        }
      }
    }
    return thirds;
  }

  static const std::uint16_t* half_thirds() {
    static const std::vector<std::uint16_t> table = make_half_thirds();
    return table.data();
  }

  int dimension_;
  caps::Point size_;
  caps::Point low_size_;
  const std::uint16_t* thirds_ = half_thirds();
};

/// A cap that grows a point at a time, and the points that it rules out.
class GrowingCap {
 public:
  explicit GrowingCap(const Space& space) : space_(space), blocked_(space.size()) {}

  /// Whether the point is in the cap, or on a line with two that are.
  [[nodiscard]] bool blocks(caps::Point point) const noexcept { return blocked_[point] != 0; }

  void add(caps::Point point) {
    const Space::Pencil third = space_.pencil(members_.emplace_back(space_.split(point)));
    std::uint8_t* const blocked = blocked_.data();
    for (const Halves member : members_) blocked[third(member)] = 1;
  }

 private:
  Space space_;
  std::vector<std::uint8_t> blocked_;
  std::vector<Halves> members_;
};

}  // namespace tercet::detail
