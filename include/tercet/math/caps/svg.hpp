// Points as dots in nested 3 x 3 grids.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "tercet/math/caps/points.hpp"
#include "tercet/math/caps/space.hpp"

namespace tercet::detail {

/// Where cells lie along one side of the picture. Gaps widen with each level of nesting.
struct GridAxis {
  static constexpr std::size_t cell = 12;

  /// From one block of 3^level cells to the next.
  static constexpr std::size_t stride(int level) noexcept {
    return extent(level) + (level == 0 ? 0 : std::size_t{2} << level);
  }
  static constexpr std::size_t extent(int level) noexcept {
    return level == 0 ? cell : (2 * stride(level - 1)) + extent(level - 1);
  }
};

inline std::string svg_attribute(const char* name, std::size_t value) {
  return std::string(" ") + name + "=\"" + std::to_string(value) + "\"";
}

/// The last digit runs across, the one before it down, and so on outwards.
inline std::string cap_grid_dot(caps::Point point, const char* paint) {
  std::size_t across = GridAxis::cell / 2;
  std::size_t down = across;
  for (int level = 0; point > 0; ++level, point /= 9) {
    across += point % 3 * GridAxis::stride(level);
    down += point / 3 % 3 * GridAxis::stride(level);
  }
  return "<circle" + svg_attribute("cx", across) + svg_attribute("cy", down) + paint + "/>\n";
}

/// Each digit repeats the grid so far three times, so that the text stays short.
inline std::string cap_grid_cells(int dimension) {
  std::string svg = "<defs><rect id=\"tercet-cap-0\"" + svg_attribute("width", GridAxis::cell) +
                    svg_attribute("height", GridAxis::cell) +
                    " fill=\"#f1f0f5\" stroke=\"#c9c6d4\" stroke-width=\"0.6\"/>\n";
  const auto use = [](int digits) {
    return "<use href=\"#tercet-cap-" + std::to_string(digits) + '"';
  };
  for (int digit = 0; digit < dimension; ++digit) {
    svg += "<g id=\"tercet-cap-" + std::to_string(digit + 1) + "\">";
    for (std::size_t copy = 0; copy < 3; ++copy) {
      svg += use(digit) +
             svg_attribute(digit % 2 == 0 ? "x" : "y", copy * GridAxis::stride(digit / 2)) + "/>";
    }
    svg += "</g>\n";
  }
  return svg + "</defs>\n" + use(dimension) + "/>\n";
}

}  // namespace tercet::detail

namespace tercet::caps {

/// A picture of the points. If they are not a cap, the three of find_line() are ringed in red.
inline std::string points_svg(const Points& points) {
  constexpr std::size_t margin = 6;
  constexpr int most_digits_with_cells = 9;  // Past this, cells are too small to see, and slow.
  const int dimension = points.dimension();
  const std::size_t width = detail::GridAxis::extent((dimension + 1) / 2) + (2 * margin);
  const std::size_t height = detail::GridAxis::extent(dimension / 2) + (2 * margin);
  const std::size_t shown_width = std::min<std::size_t>(2 * width, 900);
  const std::optional<Line> line = find_line(points);
  std::string svg =
      "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" viewBox=\"0 0 " +
      std::to_string(width) + " " + std::to_string(height) + '"' +
      detail::svg_attribute("width", shown_width) +
      detail::svg_attribute("height", shown_width * height / width) + ">\n<title>" +
      std::to_string(points.size()) + " points in dimension " + std::to_string(dimension) +
      (line ? ", not a cap" : ", a cap") + "</title>\n" +
      "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n<g transform=\"translate(" +
      std::to_string(margin) + " " + std::to_string(margin) + ")\" fill=\"#5b2a86\">\n";
  const bool cells = dimension <= most_digits_with_cells;
  if (cells) svg += detail::cap_grid_cells(dimension);
  for (const Point point : points)
    svg += detail::cap_grid_dot(point, cells ? " r=\"4.5\"" : " r=\"7\"");
  for (std::size_t i = 0; line && i < line->size(); ++i) {
    svg += detail::cap_grid_dot(points[(*line)[i]],
                                R"( r="7" fill="none" stroke="#d7263d" stroke-width="2")");
  }
  return svg + "</g>\n</svg>\n";
}

}  // namespace tercet::caps
