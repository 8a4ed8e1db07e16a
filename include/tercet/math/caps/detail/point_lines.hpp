// Plain lines of digits to points. Tables and JSON are read in Python.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tercet/math/caps/points.hpp"
#include "tercet/math/caps/space.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/lines.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet::detail {

/// `x1,x2,x3`.
inline std::string points_header(std::size_t dimension) {
  std::string header;
  for (std::size_t i = 1; i <= dimension; ++i) header += worded("{}x{}", i > 1 ? "," : "", i);
  return header;
}

template <class = Lazy>
class PointLines {
 public:
  caps::Points read(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    for (TextCursor cursor{text}; cursor.more();) {
      line_ = cursor.line;
      std::string_view line = cursor.take_line().text;
      if (line.ends_with('\r')) line.remove_suffix(1);
      const auto cells = static_cast<std::size_t>(std::count(line.begin(), line.end(), ',')) + 1;
      if (width_ == 0 && line.starts_with('x') && line == points_header(cells)) {
        set_width(cells);
      } else {
        read_line(line);
      }
    }
    if (open_brackets_ > 0) refuse("a bracket is never closed; is the input cut short?");
    if (width_ == 0)
      fail<ParseError>("there are no points; give one a line, as in 0,1,2", std::size_t{0});
    return caps::Points(static_cast<int>(width_), std::move(points_));
  }

 private:
  [[noreturn]] void refuse(const std::string& cause, std::size_t column = 0) const {
    const std::string place = column == 0 ? "" : worded(", column {}", column);
    fail<ParseError>(worded("line {}{}: {}", line_, place, cause), line_, column);
  }

  /// A spreadsheet's `#N/A` or `#DIV/0!` stands where a digit was lost, and is no comment.
  static bool is_comment(std::string_view field) {
    const bool is_error_value = field == "#N/A" || field.ends_with('!') || field.ends_with('?');
    return field.starts_with('#') && !is_error_value;
  }

  /// As far as the first mark. find_first_of() would make a call for each character.
  static std::string_view first_field(std::string_view text) noexcept {
    const auto is_mark = [](char c) {
      return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '|' || c == '"' || c == '\'' ||
             c == '[' || c == ']' || c == '(' || c == ')';
    };
    std::size_t size = 0;
    while (size < text.size() && !is_mark(text[size])) ++size;
    return text.substr(0, size);
  }

  void read_line(std::string_view line) {
    std::size_t fields = 0;
    std::size_t commas = 0;  // since the last field
    for (std::size_t at = 0; at < line.size();) {
      const std::string_view field = first_field(line.substr(at));
      if (is_comment(field)) break;
      if (field.empty()) {
        const char mark = line[at++];
        if (mark == ',' || mark == ';') ++commas;
        if (mark == '[' || mark == '(') ++open_brackets_;
        if (mark == ']' || mark == ')') close_bracket();
        continue;
      }
      if (std::exchange(commas, 0) > 1 && digits_ > 0) refuse("a digit is missing", at);
      add_field(field, at + 1);
      at += field.size();
      ++fields;
    }
    // Inside brackets, a point may run on with a digit on each line.
    if (open_brackets_ == 0 || is_packed_ || (open_brackets_ == 1 && fields > 1)) end_point();
  }

  void close_bracket() {
    open_brackets_ = std::max(open_brackets_ - 1, 0);
    end_point();
  }

  void add_field(std::string_view field, std::size_t column) {
    if (is_packed_) refuse("digits that are run together must be a whole point", column);
    is_packed_ = digits_ == 0 && field.size() > 1 && is_numeral(field);
    if (!is_packed_) return add_digit(field, column);
    for (std::size_t i = 0; i < field.size(); ++i) add_digit(field.substr(i, 1), column + i);
  }

  void add_digit(std::string_view field, std::size_t column) {
    char digit = field[0];
    if (field.size() > 1) {
      const std::string whole = as_whole_number(field);
      digit = whole.size() == 1 ? whole[0] : '?';
    }
    if (digit < '0' || digit > '2') refuse(quote(field) + " is not a digit 0, 1 or 2", column);
    check_width(++digits_);
    point_ = (3 * point_) + static_cast<caps::Point>(digit - '0');
  }

  void check_width(std::size_t width) const {
    if (std::cmp_greater(width, caps::max_dimension))
      refuse(worded("a point has at most {} digits", caps::max_dimension));
  }

  void set_width(std::size_t width) {
    check_width(width);
    width_ = width;
    width_line_ = line_;
    line_of_point_.resize(place_value(static_cast<int>(width)));
  }

  void end_point() {
    if (digits_ == 0) return;
    if (width_ == 0) set_width(digits_);
    if (digits_ != width_)
      refuse(worded("this point has {}, but line {} has {}", counted(digits_, "digit"), width_line_,
                    width_));
    if (const std::size_t first = std::exchange(line_of_point_[point_], line_); first > 0)
      refuse(worded("this point is already on line {}", first));
    points_.push_back(std::exchange(point_, 0));
    digits_ = 0;
    is_packed_ = false;
  }

  std::vector<caps::Point> points_;
  std::vector<std::size_t> line_of_point_;
  std::size_t line_ = 0;
  std::size_t width_ = 0;
  std::size_t width_line_ = 0;
  int open_brackets_ = 0;
  // The point being read. It is packed if its digits are run together, as in `012`.
  caps::Point point_ = 0;
  std::size_t digits_ = 0;
  bool is_packed_ = false;
};

}  // namespace tercet::detail
