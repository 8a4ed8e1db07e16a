// The one rule for empty cells: where a card belongs, an empty cell is a lost card.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "tercet/support/detail/text/lines.hpp"
#include "tercet/support/detail/text/table.hpp"

namespace tercet::detail::reading {

/// A card belongs in the columns that the header names or, with no header, that any line fills.
class EmptyCells {
 public:
  void expect(std::size_t width, char separator) {
    filled_.assign(width, 'x');
    separator_ = separator;
  }

  /// Unless there is a header or `ends_matter`, a separator at the end is mere punctuation.
  void check(std::string_view text, const Excerpt& place, bool ends_matter) {
    char separator = separator_;
    for (const char mark : {';', ',', '\t'})
      if (separator == 0 && text.find(mark) != std::string_view::npos) separator = mark;
    if (separator == 0) return;
    cells_.assign(1, '.');
    bool quoted = false;
    for (const char letter : text) {
      quoted = quoted != (letter == '"');
      if (letter == separator && !quoted) cells_ += '.';
      if (is_digit(letter) || is_alphabetic(letter)) cells_.back() = 'x';
    }
    const std::size_t end = cells_.rfind('x') + 1;
    if (separator_ != 0 && end > filled_.size()) refuse_width(place, end, filled_.size());
    if (lines_++ == 0) width_ = cells_.size();
    if (cells_.size() != width_ || text.find(']') != std::string_view::npos) {  // no grid
      width_ = 0;
      filled_.resize(filled_.rfind('x') + 1);
    }
    // Tables differ in size by whole deals of three.
    const std::size_t width =
        separator_ != 0 ? std::min(cells_.size(), filled_.size()) : cells_.size();
    const bool counts = separator_ != 0 || (ends_matter && width == width_);
    cells_.resize(counts && (width - end) % 3 != 0 ? width : end);
    const std::size_t shared = std::min(cells_.size(), filled_.size());
    if (cells_.compare(0, shared, filled_, 0, shared) != 0) {
      const auto differs = std::mismatch(cells_.begin(), cells_.end(), filled_.begin());
      refuse(place,
             *differs.first == '.' ? "a cell is empty" : "a line above has an empty cell here");
    }
    filled_.append(cells_, shared);
    if (lines_ == 1 && cells_.find('.', separator == '\t' ? cells_.find('x') : 0) < end) {
      lone_line_ = place.line;
      lone_text_ = text;
    }
  }

  /// One line alone cannot show that a column is empty on purpose.
  void finish() const {
    if (lines_ == 1 && lone_line_ > 0) refuse({lone_line_, lone_text_}, "a cell is empty");
  }

 private:
  [[noreturn]] static void refuse(const Excerpt& place, const std::string& cause) {
    place.refuse(cause + "; is a card missing? If not, remove the cell", ErrorKind::bad_card);
  }

  std::string filled_;  // 'x' or '.' for each column
  std::string cells_;
  std::string lone_text_;
  std::size_t lone_line_ = 0;
  std::size_t lines_ = 0;
  std::size_t width_ = 0;
  char separator_ = 0;
};

}  // namespace tercet::detail::reading
