// A reply as words and marks. The card reader's tokens drop the marks, which here part the triples.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "tercet/notation/notations.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/utf8.hpp"
#include "tercet/support/detail/text/words.hpp"

namespace tercet::detail::reply {

constexpr bool is_plain(char letter) noexcept {
  return is_digit(letter) || (letter >= 'a' && letter <= 'z');
}

/// A word, a number, or one other character. An empty one stands for the end.
struct Piece {
  std::string_view text;
  bool after_space = false;

  [[nodiscard]] constexpr bool is_mark(std::string_view marks) const noexcept {
    return text.size() == 1 && marks.find(text[0]) != std::string_view::npos;
  }
  [[nodiscard]] constexpr bool is_word() const noexcept {
    return !text.empty() && (is_digit(text[0]) || is_alphabetic(text[0]));
  }
  [[nodiscard]] constexpr bool is(std::string_view words) const noexcept {
    return is_listed(text, words);
  }
};

template <class = Lazy>
class Pieces {
 public:
  /// Leaves out what only dresses text: emphasis, quotes, and the commands of LaTeX.
  explicit Pieces(std::string_view text) {
    bool after_space = false;
    while (!text.empty()) {
      const Piece piece{text.substr(0, length_of(text)), after_space};
      text.remove_prefix(piece.text.size());
      const bool dress =
          piece.is_mark(" \t*_`\"'$\\") || (piece.text[0] == '\\' && piece.text != "\\\\");
      after_space = dress && (after_space || piece.is_mark(" \t"));
      if (!dress) list_.push_back(piece);
    }
  }

  [[nodiscard]] std::size_t size() const noexcept { return list_.size(); }
  /// Any index will do, such as one before 0.
  Piece operator[](std::size_t at) const noexcept { return at < size() ? list_[at] : Piece{}; }

 private:
  static std::size_t length_of(std::string_view text) {
    if (text.starts_with("\\\\") || text.starts_with("~~")) return 2;
    if (text.size() > 1 && is_digit(text[0]) && (text[1] & 0x80) != 0) {
      for (const std::size_t length : {9U, 11U})
        if (reading::from_token(text.substr(0, length), Notation::emoji))
          return std::min(length, text.size());
    }
    if (!is_plain(text[0]) && text[0] != '\\') return std::max<std::size_t>(utf8_length(text), 1);
    std::size_t length = 1;
    const auto goes_on = [&] {
      const std::string_view rest = text.substr(length);
      if (text[0] == '\\') return is_plain(rest[0]) && !is_digit(rest[0]);
      return is_plain(rest[0]) || (rest.starts_with("'t") && text[length - 1] == 'n') ||
             (is_digit(text[0]) && rest[0] == '.' && leading_digits(rest.substr(1, 1)) > 0) ||
             (is_digit(text[0]) && rest[0] == ',' && length < 4 &&
              leading_digits(rest.substr(1, 4)) == 3);
    };
    while (length < text.size() && goes_on()) ++length;
    return length;
  }

  std::vector<Piece> list_;
};

}  // namespace tercet::detail::reply
