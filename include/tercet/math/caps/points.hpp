// Lists of points of F_3^n, and whether they are caps: sets with no three points on a line.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "tercet/math/caps/space.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet::caps {

/// Distinct points of one space, in order. They need not be a cap.
class Points {
 public:
  explicit Points(int dimension, std::vector<Point> points = {})
      : dimension_(detail::checked_dimension(dimension)), points_(std::move(points)) {
    const Point limit = detail::place_value(dimension);
    const bool rises = std::adjacent_find(points_.begin(), points_.end(),
                                          [](Point a, Point b) { return a >= b; }) == points_.end();
    if (rises && (empty() || points_.back() < limit)) return;
    std::vector<bool> seen(limit);
    for (std::size_t row = 0; row < points_.size(); ++row) {
      const Point point = points_[row];
      if (point >= seen.size()) {
        detail::fail(
            ErrorKind::bad_card,
            detail::worded("the point at index {} is {}; in this space they run from 0 to {}", row,
                           point, seen.size() - 1),
            {.position = row});
      }
      if (seen[point]) {
        detail::fail(
            ErrorKind::repeated_card,
            detail::worded("the points at indices {} and {} are the same", position_of(point), row),
            {.position = row});
      }
      seen[point] = true;
    }
  }

  /// From rows of `dimension` digits each, one row after another.
  template <std::integral Digit>
  static Points from_digits(int dimension, std::span<const Digit> digits) {
    const auto width = static_cast<std::size_t>(detail::checked_dimension(dimension));
    if (digits.size() % width != 0) {
      detail::fail(ErrorKind::bad_size, detail::worded("the last point has {} digits, not {}",
                                                       digits.size() % width, width));
    }
    std::vector<Point> points(digits.size() / width);
    for (std::size_t row = 0; row < points.size(); ++row) {
      Point point = 0;
      for (std::size_t column = 0; column < width; ++column) {
        const Digit digit = digits[(row * width) + column];
        if (static_cast<std::uintmax_t>(digit) > 2) {
          detail::fail(
              ErrorKind::bad_card,
              detail::worded("row {}, column {} is {}; a digit is 0, 1 or 2", row, column, digit),
              {.position = row});
        }
        point = (3 * point) + static_cast<Point>(digit);
      }
      points[row] = point;
    }
    return Points(dimension, std::move(points));
  }

  [[nodiscard]] int dimension() const noexcept { return dimension_; }
  [[nodiscard]] std::size_t size() const noexcept { return points_.size(); }
  [[nodiscard]] bool empty() const noexcept { return points_.empty(); }
  [[nodiscard]] auto begin() const noexcept { return points_.begin(); }
  [[nodiscard]] auto end() const noexcept { return points_.end(); }

  Point operator[](std::size_t position) const {
    if (position >= size()) {
      detail::fail(detail::worded("there is no position {} among {} points", position, size()));
    }
    return points_[position];
  }

  /// The inverse of from_digits().
  [[nodiscard]] std::vector<std::uint8_t> digits() const {
    const auto width = static_cast<std::size_t>(dimension_);
    std::vector<std::uint8_t> rows(size() * width);
    std::uint8_t* row = rows.data();
    for (Point point : points_) {
      for (std::size_t column = width; column-- > 0; point /= 3)
        row[column] = static_cast<std::uint8_t>(point % 3);
      row += width;
    }
    return rows;
  }

  friend bool operator==(const Points&, const Points&) = default;

 private:
  [[nodiscard]] std::size_t position_of(Point point) const {
    return static_cast<std::size_t>(std::find(begin(), end(), point) - begin());
  }

  int dimension_;
  std::vector<Point> points_;
};

/// The positions of three points, in rising order.
using Line = std::array<std::size_t, 3>;

/// Three points on a line, if there are any: the line that ends first, and of those starts first.
inline std::optional<Line> find_line(const Points& points) {
  const detail::Space space(points.dimension());
  std::vector<std::uint32_t> position(space.size(), UINT32_MAX);
  std::vector<detail::Halves> earlier;
  for (const Point point : points) {
    const auto third = space.pencil(space.split(point));
    for (std::size_t first = 0; first < earlier.size(); ++first) {
      const std::uint32_t second = position[third(earlier[first])];
      if (second != UINT32_MAX) return Line{first, second, earlier.size()};
    }
    position[point] = static_cast<std::uint32_t>(earlier.size());
    earlier.push_back(space.split(point));
  }
  return std::nullopt;
}

inline bool is_cap(const Points& points) { return !find_line(points); }

}  // namespace tercet::caps

namespace tercet::detail {

inline void check_cap(const caps::Points& points, const std::string& name) {
  if (const auto line = caps::find_line(points)) {
    fail(ErrorKind::bad_input,
         worded("{} is not a cap: the points at indices {}, {} and {} are on a line", name,
                (*line)[0], (*line)[1], (*line)[2]),
         {.position = (*line)[2]});
  }
}

}  // namespace tercet::detail

namespace tercet::caps {

/// Every point that could join the cap, in lexicographic order. An error unless it is a cap.
inline Points addable_points(const Points& cap) {
  detail::check_cap(cap, "this");
  const detail::Space space(cap.dimension());
  detail::GrowingCap growing(space);
  for (const Point point : cap) growing.add(point);
  std::vector<Point> addable(space.size());
  std::size_t count = 0;
  for (Point point = 0, end = space.size(); point < end; ++point) {
    addable[count] = point;
    count += growing.blocks(point) ? 0U : 1U;
  }
  addable.resize(count);
  addable.shrink_to_fit();
  return Points(cap.dimension(), std::move(addable));
}

/// Whether no point can join the cap. An error unless it is a cap.
inline bool is_complete(const Points& cap) { return addable_points(cap).empty(); }

/// The cap of every point of `first` followed by every point of `second`.
inline Points product(const Points& first, const Points& second) {
  const int dimension = detail::checked_dimension(first.dimension() + second.dimension());
  detail::check_cap(first, "the first factor");
  detail::check_cap(second, "the second factor");
  std::vector<Point> points;
  points.reserve(first.size() * second.size());
  const Point place = detail::place_value(second.dimension());
  for (const Point a : first)
    for (const Point b : second) points.push_back((a * place) + b);
  return Points(dimension, std::move(points));
}

}  // namespace tercet::caps
