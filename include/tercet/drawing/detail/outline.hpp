// The geometry of the three symbols, upright and centered on the origin.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "tercet/core/card.hpp"
#include "tercet/support/detail/text/markup.hpp"

namespace tercet::detail::outline {

struct Point {
  int x;
  int y;
};

/// Cubic Bezier curves, end to end: a start, then two controls and an end for each. Every symbol
/// looks the same after a half turn, so only its right half is given.
inline std::vector<Point> right_half(Shape shape) {
  // clang-format off
  switch (shape) {
    case Shape::diamond:
      return {{-2, -69}, {-1, -71}, {1, -71}, {2, -69},  {13, -47}, {23, -25}, {34, -3},
              {35, -1}, {35, 1}, {34, 3},  {23, 25}, {13, 47}, {2, 69}};
    case Shape::squiggle:
      return {{-26, -64}, {-17, -76}, {32, -68}, {32, -28},  {32, -5}, {14, 4}, {14, 25},
              {14, 43}, {35, 52}, {26, 64}};
    case Shape::oval:
      break;
  }
  return {{0, -69}, {17, -69}, {31, -55}, {31, -38},  {31, -13}, {31, 13}, {31, 38},
          {31, 55}, {17, 69}, {0, 69}};
  // clang-format on
}

inline std::vector<Point> curves(Shape shape) {
  std::vector<Point> points = right_half(shape);
  const std::size_t half = points.size();
  for (std::size_t i = 1; i < half; ++i) points.push_back({-points[i].x, -points[i].y});
  return points;
}

inline std::string edge_path(Shape shape) {
  std::string path = "M";
  for (const Point point : curves(shape))
    path += markup::numbers({point.x, point.y}) + (path.size() == 1 ? "C" : " ");
  path.back() = 'Z';
  return path;
}

inline constexpr int chords_per_curve = 8;
inline constexpr int polygon_scale = chords_per_curve * chords_per_curve * chords_per_curve;

/// The outline as a closed polygon, magnified by polygon_scale, which keeps it exact.
inline std::vector<Point> polygon(Shape shape) {
  const std::vector<Point> controls = curves(shape);
  std::vector<Point> corners;
  for (std::size_t start = 0; start + 3 < controls.size(); start += 3) {
    for (int t = 0; t <= chords_per_curve; ++t) {
      const int s = chords_per_curve - t;
      const std::array weights{s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
      Point corner{0, 0};
      for (std::size_t i = 0; i < weights.size(); ++i) {
        corner.x += weights[i] * controls[start + i].x;
        corner.y += weights[i] * controls[start + i].y;
      }
      corners.push_back(corner);
    }
  }
  return corners;
}

/// Level lines `pitch` apart, cut to a closed polygon that is magnified by `scale`. They are cut
/// here, since an SVG pattern or clip path would need an id.
inline std::string stripes_path(const std::vector<Point>& corners, int scale, int pitch,
                                int reach) {
  std::string path;
  for (int y = -reach; y <= reach; y += pitch) {
    const int level = y * scale;
    std::array<int, 4> crossings{};  // from the left
    std::size_t count = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
      const Point a = corners[i - 1];
      const Point b = corners[i];
      if ((a.y <= level) == (b.y <= level)) continue;
      const std::int64_t x = a.x + (std::int64_t{b.x - a.x} * (level - a.y) / (b.y - a.y));
      crossings.at(count) = static_cast<int>(x / scale);
      for (std::size_t k = count++; k > 0 && crossings[k] < crossings[k - 1]; --k)
        std::swap(crossings[k], crossings[k - 1]);
    }
    for (std::size_t i = 0; i + 1 < count; i += 2)
      path += "M" + markup::numbers({crossings[i], y}) + "H" + std::to_string(crossings[i + 1]);
  }
  return path;
}

inline std::string stripes_path(Shape shape) {
  return stripes_path(polygon(shape), polygon_scale, 11, 55);
}

}  // namespace tercet::detail::outline
