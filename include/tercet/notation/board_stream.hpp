// Many boards, one a line, read in constant memory.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tercet/core/board.hpp"
#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/read_json.hpp"
#include "tercet/notation/detail/read_text.hpp"
#include "tercet/notation/detail/title.hpp"
#include "tercet/notation/detail/tokens.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/notation/read.hpp"
#include "tercet/support/detail/text/decode.hpp"
#include "tercet/support/detail/text/fold.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

/// Takes a file's bytes in pieces of any size, and calls `visit(board)` for each line of cards.
///
/// All lines must share a notation. Digits are taken for a code until a line shows that they are
/// base3; the two readings of a line have their SETs at the same positions.
class BoardStream {
 public:
  explicit BoardStream(std::optional<Notation> notation = std::nullopt)
      : allowed_(detail::reading::detectable.begin(), detail::reading::detectable.end()) {
    if (notation) allowed_ = {*notation};
    fitting_ = allowed_;
  }

  template <class Visit>
  void feed(std::string_view bytes, Visit visit) {
    while (!bytes.empty()) {
      const std::string_view piece = bytes.substr(0, piece_bytes);
      bytes.remove_prefix(piece.size());
      pending_ += piece;
      if (pending_.size() < piece_bytes) continue;
      if (!encoding_) encoding_ = detail::encoding_of(pending_);
      read_lines(whole_lines(*encoding_), visit);
      if (pending_.size() > max_text_bytes)
        detail::reading::Place{line_, pending_}.refuse("the line is over the limit of 1 MiB");
    }
  }

  /// Reads what is left. Call it once, after the last piece.
  template <class Visit>
  void finish(Visit visit) {
    read_lines(pending_.size(), visit);
    if (started_) return;
    preamble_.refuse_titles();
    detail::fail<ParseError>("there are no boards in the input", std::size_t{0});
  }

 private:
  static constexpr std::size_t piece_bytes = std::size_t{1} << 16;

  /// The pending bytes up to the last line end, but not a last CR, whose LF may be yet to come.
  [[nodiscard]] std::size_t whole_lines(detail::Encoding encoding) const {
    const std::size_t unit = encoding.unit_bytes;
    const std::size_t whole_units = pending_.size() / unit * unit;
    for (std::size_t end = whole_units; end > 0; end -= unit) {
      const auto character = encoding.unit_at(pending_, end - unit);
      if (character == '\n' || (character == '\r' && end < whole_units)) return end;
    }
    return 0;
  }

  template <class Visit>
  void read_lines(std::size_t bytes, Visit& visit) {
    namespace reading = detail::reading;
    const std::string text =
        detail::folded(detail::decode(std::string_view(pending_).substr(0, bytes),
                                      encoding_.value_or(detail::encoding_of(pending_)), line_));
    pending_.erase(0, bytes);
    reading::Cursor cursor{text, line_};
    while (!cursor.rest.empty()) {
      const reading::Place place = cursor.take_line();
      Board board;
      if (!read_plain_line(place.text, board)) board = read_any_line(place);
      if (board.empty()) continue;
      check_cells(place);
      visit(board);
    }
    line_ = cursor.line;
  }

  /// Boards may differ in size, so only an empty cell that the first board lacks shows a lost card.
  void check_cells(const detail::reading::Place& place) {
    std::size_t holes = 0;
    if (place.text.find(',') != std::string_view::npos ||
        place.text.find(';') != std::string_view::npos) {
      std::size_t commas = 1;  // since the last card; the start of the line counts as one
      for (const char letter : detail::reading::without_comment(place.text)) {
        if (letter == ',' || letter == ';') {
          ++commas;
        } else if (letter != ' ' && commas > 0) {
          holes += std::exchange(commas, 0) - 1;
        }
      }
    }
    if (!usual_holes_) usual_holes_ = holes;
    if (holes > *usual_holes_) place.refuse("a cell is empty; is a card missing?");
  }

  /// The usual line: tokens that earlier lines have shown, parted by spaces, commas or tabs.
  bool read_plain_line(std::string_view line, Board& board) const {
    if (known_tokens_.empty()) return false;
    const auto is_gap = [](char letter) {
      return letter == ' ' || letter == ',' || letter == '\t';
    };
    std::size_t key = 0;
    for (std::size_t at = 0; at <= line.size(); ++at) {
      if (at < line.size() && !is_gap(line[at])) {
        key = extended_key(key, line[at]);
        if (key >= known_tokens_.size()) return false;
      } else if (key != 0) {
        const std::optional<Card> card = known_tokens_[key];
        if (!card || board.contains(*card)) return false;
        board.push_back(*card);
        key = 0;
      }
    }
    return true;
  }

  /// Numbers each string of up to four digits, in base 11 so that leading zeros count.
  static constexpr std::size_t key_count = std::size_t{11} * 11 * 11 * 11;
  static constexpr std::size_t extended_key(std::size_t key, char letter) noexcept {
    if (!detail::is_digit(letter)) return key_count;
    return (11 * key) + static_cast<std::size_t>(letter - '0' + 1);
  }

  /// Lists the digit tokens that every notation still in question can read.
  void learn_tokens() {
    known_tokens_.assign(key_count, std::nullopt);
    for (int index = 0; index < Card::deck_size; ++index) {
      const std::string token = write_card(Card{index}, fitting_.front());
      const auto reads = [&](Notation notation) {
        return detail::reading::from_token(token, notation).has_value();
      };
      if (!detail::is_numeral(token) || !std::ranges::all_of(fitting_, reads)) continue;
      std::size_t key = 0;
      for (const char digit : token) key = extended_key(key, digit);
      known_tokens_[key] = Card{index};
    }
  }

  Board read_any_line(detail::reading::Place place) {
    namespace reading = detail::reading;
    reading::Entries entries;
    if (reading::starts_json(place.text)) {
      reading::read_json({place.text, place.line}, allowed_, entries);
    } else if (started_ || !preamble_.skips(place)) {
      reading::Tokens tokens = reading::tokens_of(place.text);
      reading::drop_label(tokens, true);
      // Boards are numbered past 99, where a list of cards stops.
      if (tokens.size() > 1 && tokens.front().ends_label && detail::is_numeral(tokens.front().word))
        tokens.erase(tokens.begin());
      reading::add_cards(tokens, place, entries);
      const std::string_view cards = reading::without_comment(place.text);
      if (!entries.empty() && cards.find('[') != std::string_view::npos &&
          cards.find(']') == std::string_view::npos)
        place.refuse("a '[' is never closed, but each board must be on one line");
    }
    if (entries.empty()) return {};

    const Notation notation = reading::notation_of(entries, fitting_);
    const Board board = reading::board_of(entries, notation, allowed_);
    const auto dropped = std::erase_if(fitting_, [&](Notation other) {
      return !std::ranges::all_of(entries,
                                  [&](const auto& entry) { return entry.in(other).has_value(); });
    });
    if (dropped > 0 || !started_) learn_tokens();
    started_ = true;
    return board;
  }

  std::vector<Notation> allowed_;
  /// Those that can read every line so far.
  std::vector<Notation> fitting_;
  std::vector<std::optional<Card>> known_tokens_;
  std::optional<detail::Encoding> encoding_;
  detail::reading::Preamble preamble_;
  std::optional<std::size_t> usual_holes_;
  std::string pending_;
  std::size_t line_ = 1;
  bool started_ = false;
};

}  // namespace tercet
