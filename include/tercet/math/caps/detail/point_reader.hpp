// Lines of digits to points.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tercet/math/caps/detail/number_text.hpp"
#include "tercet/math/caps/points.hpp"
#include "tercet/math/caps/space.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet::detail {

template <class = Lazy>
class PointReader final : NumberText {
 public:
  PointReader() : NumberText("", "points point cap") {}

  caps::Points read(std::string_view bytes, const TableOptions& options) {
    NumberText::read(bytes, options, [&](const Excerpt& line) { read_line(line); });
    if (open_ > 0) fail_at("a bracket is never closed; is the input cut short?");
    if (points_.empty() && header_line == 0)
      fail<ParseError>("there are no points; give one a line, as in 0,1,2", std::size_t{0});
    // In one dimension, a lone 0 is how format_points() starts.
    if (doubtful_line > 0 && doubtful != "0") refuse_doubtful_header({doubtful_line, doubtful});
    if (points_.empty()) width_ = table.columns().size();
    if (width_ > caps::max_dimension) fail_too_wide();
    return caps::Points(static_cast<int>(width_), std::move(points_));
  }

 private:
  [[nodiscard]] bool is_value(std::string_view cell) const override {
    bool digits = !is_empty_cell(cell);
    for_each_field(cell, [&](std::string_view field, std::size_t) {
      digits = digits && as_whole_number(field).find_first_not_of("012") == std::string::npos;
    });
    return digits;
  }

  [[noreturn]] void fail_at(const std::string& message, std::size_t column = 0) const {
    const std::string place = column == 0 ? "" : worded(", column {}", column);
    fail<ParseError>(worded("line {}{}: {}", line_, place, message), line_, column);
  }

  [[noreturn]] void fail_too_wide() const {
    fail_at(worded("a point has at most {} digits", caps::max_dimension));
  }

  // A closing bracket ends a point. So does a line, unless brackets are wrapped around it.
  void read_line(const Excerpt& line) {
    if (line.text.empty()) return;
    line_ = line.line;
    std::size_t fields = 0;
    std::size_t commas = 0;  // since the last field
    for (std::size_t at = 0; at < line.text.size(); ++at) {
      const char mark = line.text[at];
      const std::string_view field = leading_field(line.text.substr(at));
      if (!field.empty()) {
        if (commas > 1 && digits_ > 0)
          fail_at("a digit is missing", line.text.find_last_of(",;", at) + 1);
        add_field(field, at + 1, line.text.substr(at + field.size()));
        at += field.size() - 1;
        ++fields;
        commas = 0;
      }
      commas += mark == ',' || mark == ';' ? 1 : 0;
      open_ += mark == '[' || mark == '(' ? 1 : 0;
      if (mark != ']' && mark != ')') continue;
      open_ = std::max(open_ - 1, 0);
      end_point();
    }
    if (open_ == 0 || (open_ == 1 && fields > 1)) end_point();
  }

  void add_field(std::string_view field, std::size_t column, std::string_view rest) {
    if (field.size() > 1 && is_numeral(field) && digits_ == 0) {  // `012`
      const std::size_t next = rest.find_first_not_of(" \t,;|\"'");
      packed_ = next == std::string_view::npos || rest[next] == ']' || rest[next] == ')' ||
                rest.starts_with('"');
      for (std::size_t i = 0; packed_ && i < field.size(); ++i)
        add_field(field.substr(i, 1), column + i, "");
      if (packed_) return end_point();
    }
    const std::string digit = as_whole_number(field);
    if (digit.size() != 1 || digit[0] < '0' || digit[0] > '2')
      fail_at(quote(field) + " is not a digit 0, 1 or 2", column);
    if (++digits_ > caps::max_dimension) fail_too_wide();
    point_ = (3 * point_) + static_cast<caps::Point>(digit[0] - '0');
  }

  void end_point() {
    if (digits_ == 0) return;
    if (points_.empty()) start();
    if (digits_ != width_)
      fail_at(worded("this point has {}, but line {} has {}", counted(digits_, "digit"),
                     width_line_, counted(width_, "column")));
    if (const std::size_t first = std::exchange(line_of_[point_], line_); first > 0)
      fail_at(worded("this point is already on line {}{}", first,
                     first == doubtful_line ? "; if that is a header, give --header" : ""));
    points_.push_back(std::exchange(point_, 0));
    digits_ = 0;
  }

  /// At the first point. It shows what a title must not hold.
  void start() {
    const bool headed = header_line > 0 && table.columns().size() > 1;
    width_ = headed ? table.columns().size() : digits_;
    width_line_ = headed ? header_line : line_;
    line_of_.resize(place_value(static_cast<int>(digits_)));
    for (TextCursor cursor{titles}; cursor.more();) {
      const Excerpt title = cursor.take_line();
      std::size_t digits = 0;
      for_each_field(title.text, [&](std::string_view field, std::size_t) {
        if (field.size() == (packed_ ? width_ : 1) && is_value(field)) digits += field.size();
      });
      if (digits >= width_ && header_line == 0)
        title.refuse("this could hold a point. If it is a title, start it with #",
                     ErrorKind::ambiguous);
    }
  }

  std::vector<caps::Point> points_;
  std::vector<std::size_t> line_of_;  // by point
  caps::Point point_ = 0;
  std::size_t digits_ = 0;
  std::size_t line_ = 0;
  std::size_t width_ = 0;
  std::size_t width_line_ = 0;
  int open_ = 0;
  bool packed_ = false;
};

}  // namespace tercet::detail
