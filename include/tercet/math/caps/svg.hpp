// Points as dots in nested 3 x 3 grids.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "tercet/math/caps/points.hpp"
#include "tercet/math/caps/space.hpp"
#include "tercet/support/detail/text/markup.hpp"

namespace tercet::detail::cap_grid {

inline constexpr int cell = 12;

/// The side of a block of 3^level cells, and the step to the next. Gaps widen with each level.
constexpr int extent(int level) noexcept;
constexpr int stride(int level) noexcept { return extent(level) + (level == 0 ? 0 : 2 << level); }
constexpr int extent(int level) noexcept {
  return level == 0 ? cell : (2 * stride(level - 1)) + extent(level - 1);
}

/// The last digit runs across, the one before it down, and so on outwards.
inline std::string dot(caps::Point point, const char* radius) {
  int across = cell / 2;
  int down = across;
  for (int level = 0, rest = static_cast<int>(point); rest > 0; ++level, rest /= 9) {
    across += rest % 3 * stride(level);
    down += rest / 3 % 3 * stride(level);
  }
  return markup::element("circle", {{"cx", across}, {"cy", down}, {"r", radius}});
}

/// Each digit repeats the grid so far three times, so that the text stays short.
inline std::string cells(int dimension) {
  const auto id = [](int digits) { return "tercet-cap-" + std::to_string(digits); };
  std::string grids = markup::element("rect", {{"id", id(0)},
                                               {"width", cell},
                                               {"height", cell},
                                               {"fill", "#f1f0f5"},
                                               {"stroke", "#c9c6d4"},
                                               {"stroke-width", "0.6"}});
  for (int digit = 0; digit < dimension; ++digit) {
    std::string copies;
    for (int copy = 0; copy < 3; ++copy) {
      copies += markup::element("use", {{"href", "#" + id(digit)},
                                        {digit % 2 == 0 ? "x" : "y", copy * stride(digit / 2)}});
    }
    grids += markup::element("g", {{"id", id(digit + 1)}}, copies);
  }
  return markup::element("defs", {}, grids) +
         markup::element("use", {{"href", "#" + id(dimension)}});
}

}  // namespace tercet::detail::cap_grid

namespace tercet::caps {

/// A picture of the points. If they are not a cap, the three of find_line() are ringed in red.
inline std::string points_svg(const Points& points) {
  namespace grid = detail::cap_grid;
  using detail::markup::element;
  constexpr int margin = 6;
  const int dimension = points.dimension();
  const bool has_cells = dimension <= 9;  // Past this, cells are too small to see, and slow.
  const int width = grid::extent((dimension + 1) / 2) + (2 * margin);
  const int height = grid::extent(dimension / 2) + (2 * margin);
  const int shown_width = std::min(2 * width, 900);
  const std::optional<Line> line = find_line(points);
  std::string marks = has_cells ? grid::cells(dimension) : "";
  for (const Point point : points) marks += grid::dot(point, has_cells ? "4.5" : "7");
  if (line) {
    std::string rings;
    for (const std::size_t position : *line) rings += grid::dot(points[position], "7");
    marks += element("g", {{"fill", "none"}, {"stroke", "#d7263d"}, {"stroke-width", 2}}, rings);
  }
  const std::string title = std::to_string(points.size()) + " points in dimension " +
                            std::to_string(dimension) + (line ? ", not a cap" : ", a cap");
  return element("svg",
                 {{"xmlns", "http://www.w3.org/2000/svg"},
                  {"role", "img"},
                  {"viewBox", detail::markup::numbers({0, 0, width, height})},
                  {"width", shown_width},
                  {"height", shown_width * height / width},
                  {"fill", "#5b2a86"}},
                 element("title", {}, title) +
                     element("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "#fff"}}) +
                     detail::markup::moved(margin, margin, marks)) +
         "\n";
}

}  // namespace tercet::caps
