// Points as text, one a line. See docs/counting.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "tercet/math/caps/detail/point_lines.hpp"
#include "tercet/math/caps/points.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/error.hpp"

namespace tercet::caps {

/// Room for all 3^12 points in any of the formats.
inline constexpr std::size_t max_text_bytes = std::size_t{64} << 20;

/// `0,1,2` under a header `x1,x2,x3`; FunSearch's `[0, 1, 2]`; or `012`.
enum class Format : std::uint8_t { csv, list, digits };

inline Format format_named(std::string_view name) {
  constexpr std::string_view names[]{"csv", "list", "digits"};
  return detail::choice_named<Format>(name, "the format", names);
}

/// From UTF-8 text in any Format, or with digits parted by spaces. Throws ParseError.
template <class Lazy = detail::Lazy>
Points read_points(std::string_view text) {
  if (text.size() > max_text_bytes)
    detail::fail<ParseError>(ErrorKind::too_large, "the text is longer than the limit of 64 MiB");
  return detail::PointLines<Lazy>().read(text);
}

inline std::string format_points(const Points& points, Format format = Format::csv) {
  const auto width = static_cast<std::size_t>(points.dimension());
  const bool list = format == Format::list;
  const std::string_view between = format == Format::csv ? "," : (list ? ", " : "");
  std::string text = format == Format::csv ? detail::points_header(width) + "\n" : "";
  std::size_t column = 0;
  for (const std::uint8_t digit : points.digits()) {
    text += column > 0 ? between : (list ? "[" : "");
    text += static_cast<char>('0' + digit);
    column = (column + 1) % width;
    if (column == 0) text += list ? "]\n" : "\n";
  }
  return text;
}

}  // namespace tercet::caps
