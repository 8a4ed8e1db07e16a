// Points as text, one a line.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "tercet/math/caps/points.hpp"
#include "tercet/math/caps/space.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/utf8.hpp"
#include "tercet/support/error.hpp"

namespace tercet::caps {

/// Room for all 3^12 points in any of the formats.
inline constexpr std::size_t max_text_bytes = std::size_t{64} << 20;

/// `0,1,2` under a header `x1,x2,x3`; FunSearch's `[0, 1, 2]`; or `012`.
enum class Format : std::uint8_t { csv, list, digits };

inline Format format_named(std::string_view name) {
  if (name == "csv") return Format::csv;
  if (name == "list") return Format::list;
  if (name == "digits") return Format::digits;
  detail::fail("the format is " + detail::quote(name) + "; give csv, list or digits");
}

}  // namespace tercet::caps

namespace tercet::detail {

class PointReader {
 public:
  caps::Points read(std::string_view text) {
    if (text.size() > caps::max_text_bytes)
      fail("the text is longer than the limit of " + std::to_string(caps::max_text_bytes >> 20) +
           " MiB");
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
      fail<ParseError>("line 1: the text is UTF-16; save it as UTF-8", std::size_t{1});
    text = without_bom(text);
    while (!text.empty()) {
      const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
      ++line_;
      read_line(text.substr(0, end));
      text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
    }
    if (width_ == 0)
      fail<ParseError>("there are no points; give one a line, as in 0,1,2", std::size_t{0});
    return caps::Points(static_cast<int>(width_), std::move(points_));
  }

 private:
  struct Field {
    std::string_view text;
    std::size_t column;
  };

  [[noreturn]] void fail_at(const std::string& message, std::size_t column = 0) const {
    const std::string place = column == 0 ? "" : ", column " + std::to_string(column);
    fail<ParseError>("line " + std::to_string(line_) + place + ": " + message, line_, column);
  }

  // A spreadsheet's #N/A, #REF! or #NAME? is a bad digit, not a comment.
  static std::string_view without_comment(std::string_view line) {
    const std::size_t hash = line.find('#');
    if (hash == std::string_view::npos) return line;
    const std::string_view rest = line.substr(hash + 1);
    const std::size_t end = rest.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    const bool marked = end > 0 && end < rest.size() && (rest[end] == '!' || rest[end] == '?');
    return marked || rest.substr(0, end) == "N/A" ? line : line.substr(0, hash);
  }

  // A closing bracket ends a point, so that a JSON array of them may be on one line.
  void read_line(std::string_view line) {
    constexpr std::string_view separators = " \t,;|\"'[]()";
    line = without_comment(line);
    int commas = 0;  // Since the last field.
    std::size_t gap = 0;
    for (std::size_t at = 0; at < line.size();) {
      const std::size_t end = std::min(line.find_first_of(separators, at), line.size());
      if (end > at) {
        if (commas > 1 && !fields_.empty()) fail_at("a digit is missing", gap);
        fields_.push_back({.text = line.substr(at, end - at), .column = at + 1});
        commas = 0;
      }
      if (fields_.size() > caps::max_dimension) fail_too_wide();
      const char separator = end < line.size() ? line[end] : ' ';
      if ((separator == ',' || separator == ';') && ++commas == 2) gap = end + 1;
      if (separator == ']' || separator == ')') end_row();
      at = end + 1;
    }
    end_row();
  }

  [[noreturn]] void fail_too_wide() const {
    fail_at("a point has at most " + std::to_string(caps::max_dimension) + " digits");
  }

  static bool is_name(const Field& field) {
    const char first = field.text.front();
    return (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z');
  }

  // A first row of NaN or NA is not one.
  [[nodiscard]] bool is_header() const {
    return std::ranges::all_of(fields_, is_name) &&
           (fields_.size() == 1 || fields_[0].text != fields_[1].text);
  }

  void end_row() {
    if (fields_.empty()) return;
    if (points_.empty() && is_header()) {
      if (width_ != 0) {
        fail_at("only one header may come before the points, and line " +
                std::to_string(width_line_) + " was one; start titles and notes with #");
      }
      width_ = fields_.size();
      width_line_ = line_;
    } else {
      add_point();
    }
    fields_.clear();
  }

  void add_point() {
    if (fields_.size() == 1 &&
        fields_[0].text.find_first_not_of("0123456789") == std::string::npos) {
      const Field packed = fields_[0];
      if (packed.text.size() > caps::max_dimension) fail_too_wide();
      fields_.clear();
      for (std::size_t i = 0; i < packed.text.size(); ++i)
        fields_.push_back({.text = packed.text.substr(i, 1), .column = packed.column + i});
    }
    caps::Point point = 0;
    for (const Field& field : fields_) point = (3 * point) + digit_of(field);
    if (width_ == 0) {
      width_ = fields_.size();
      width_line_ = line_;
    }
    if (fields_.size() != width_) {
      fail_at("this point has " + std::to_string(fields_.size()) + " digits, but line " +
              std::to_string(width_line_) + " has " + std::to_string(width_) + " columns");
    }
    const auto [first, is_new] = line_of_.emplace(point, line_);
    if (!is_new) fail_at("this point is already on line " + std::to_string(first->second));
    points_.push_back(point);
  }

  // Spreadsheets and numpy.savetxt write 1 as 1.0 or 1.000e+00.
  [[nodiscard]] caps::Point digit_of(const Field& field) const {
    std::string_view rest = field.text.substr(1);
    if (rest.ends_with("e+00") || rest.ends_with("E+00")) rest.remove_suffix(4);
    const bool whole =
        rest.empty() || (rest[0] == '.' && rest.find_first_not_of('0', 1) == std::string::npos);
    if (!whole || field.text[0] < '0' || field.text[0] > '2')
      fail_at(quote(field.text) + " is not a digit 0, 1 or 2", field.column);
    return static_cast<caps::Point>(field.text[0] - '0');
  }

  std::vector<Field> fields_;
  std::vector<caps::Point> points_;
  std::unordered_map<caps::Point, std::size_t> line_of_;
  std::size_t line_ = 0;
  std::size_t width_ = 0;
  std::size_t width_line_ = 0;
};

}  // namespace tercet::detail

namespace tercet::caps {

/// Reads any Format, and the like: blank lines, `#` comments and one header of names are skipped.
inline Points read_points(std::string_view text) { return detail::PointReader().read(text); }

inline std::string format_points(const Points& points, Format format = Format::csv) {
  const auto width = static_cast<std::size_t>(points.dimension());
  const bool list = format == Format::list;
  const std::string_view between = format == Format::csv ? "," : (list ? ", " : "");
  std::string text;
  for (std::size_t i = 1; format == Format::csv && i <= width; ++i)
    text.append("x").append(std::to_string(i)).append(i < width ? "," : "\n");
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
