// Many boards, read in constant memory.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tercet/core/board.hpp"
#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/reader.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/notation/read.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/decode.hpp"
#include "tercet/support/detail/text/lines.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/table_options.hpp"

namespace tercet {

/// Takes a file's bytes in pieces of any size, and calls `visit(board)` for each line, row or JSON
/// list of cards.
///
/// All boards must share a notation. Digits are taken for a code until a line shows that they are
/// base3; the two readings of a line have their SETs at the same positions.
class BoardStream {
 public:
  explicit BoardStream(std::optional<Notation> notation = std::nullopt, TableOptions table = {})
      : reader_(detail::reading::Reads::boards, detail::reading::only(notation), std::move(table)) {
  }

  template <class Visit>
  void feed(std::string_view bytes, Visit visit) {
    while (!bytes.empty()) {
      const std::string_view piece = bytes.substr(0, piece_bytes);
      bytes.remove_prefix(piece.size());
      pending_ += piece;
      if (pending_.size() >= piece_bytes) decode_pending(false);
      // So much is kept back that a board within the limit is never cut.
      if (text_.size() > 2 * max_text_bytes) read_text(max_text_bytes + 64, visit);
    }
  }

  /// Reads what is left. Call it once, after the last piece.
  template <class Visit>
  void finish(Visit visit) {
    decode_pending(true);
    read_text(0, visit);
    reader_.finish({"", line_});
    if (boards_ == 0) detail::fail<ParseError>("there are no boards in the input", std::size_t{0});
    if (boards_ == 1 || cards_ > boards_ || !reader_.options().columns.empty()) return;
    detail::fail<ParseError>(
        ErrorKind::ambiguous,
        detail::worded("line {} and all after it have one card, so this may be one board, which "
                       "`tercet find` reads; if each is a board, give --columns",
                       first_line_),
        {.line = first_line_});
  }

 private:
  static constexpr std::size_t piece_bytes = std::size_t{1} << 16;

  /// Up to the last ASCII character, but not a CR, whose LF may be yet to come.
  void decode_pending(bool all) {
    if (!encoding_) encoding_ = detail::encoding_of(pending_);
    const std::size_t unit = encoding_->unit_bytes;
    std::size_t end = all ? pending_.size() : pending_.size() / unit * unit;
    for (; !all && end > 0; end -= unit) {
      const std::uint32_t last = encoding_->unit_at(pending_, end - unit);
      if (last < 0x80 && last != '\r') break;
    }
    if (end == 0 && pending_.size() > max_text_bytes) refuse_long({decoded_line_, pending_});
    const std::string text = detail::decode({pending_.data(), end}, *encoding_, decoded_line_);
    for (std::size_t at = 0; (at = text.find('\n', at) + 1) > 0;) ++decoded_line_;
    text_ += text;
    pending_.erase(0, end);
  }

  [[noreturn]] static void refuse_long(const detail::Excerpt& place) {
    place.refuse("the line is over the limit of 1 MiB", ErrorKind::too_large);
  }

  template <class Visit>
  void read_text(std::size_t kept, Visit& visit) {
    detail::TextCursor cursor{text_, line_};
    const auto take = [&](const Board& board) {
      ++boards_;
      cards_ += board.size();
      visit(board);
    };
    while (cursor.rest.size() > kept) {
      if (Board board; boards_ > 0 && reader_.is_in_lines() && read_plain_line(cursor, board)) {
        if (!board.empty()) take(board);
        continue;
      }
      const detail::TextCursor start = cursor;
      entries_.list.clear();
      reader_.read_next(cursor, entries_);
      if (start.rest.size() - cursor.rest.size() > max_text_bytes + 1)
        refuse_long(start.this_line());
      if (!entries_.list.empty()) split_boards(entries_.list, take);
    }
    line_ = cursor.line;
    text_.erase(0, text_.size() - cursor.rest.size());
  }

  /// Where brackets hold several boards, they part where the fewest are open.
  template <class Take>
  void split_boards(detail::reading::EntrySpan entries, Take& take) {
    int lowest = entries.back().level;
    bool even = true;
    for (const detail::reading::Entry& entry : entries.subspan(1)) {
      even = even && entry.level == lowest;
      lowest = std::min(lowest, entry.level);
    }
    if (even) return take(board_of(entries));
    for (std::size_t start = 0, end = 1; start < entries.size(); ++end)
      if (end == entries.size() || entries[end].level == lowest) {
        if (end - start == 1 && lowest == 0)
          entries[start].place.refuse("brackets may part boards here; write a board a line",
                                      ErrorKind::ambiguous);
        split_boards(entries.subspan(start, end - start), take);
        start = end;
      }
  }

  template <class = detail::Lazy>
  Board board_of(detail::reading::EntrySpan entries) {
    namespace reading = detail::reading;
    const reading::Candidates allowed = reader_.candidates();
    if (boards_ == 0) {
      first_line_ = entries.front().place.line;
      fitting_.assign(allowed.begin(), allowed.end());
    }
    const Notation notation = reading::notation_of(entries, fitting_);
    const Board board = reading::board_of(entries, notation, allowed);
    const auto dropped = std::erase_if(fitting_, [&](Notation other) {
      return other != notation && reading::count_in(entries, other) < entries.size();
    });
    if (boards_ > 0 && dropped == 0) return board;
    reader_.check_titles(notation);
    learn_tokens();
    return board;
  }

  /// The usual line: tokens that earlier lines have shown, parted by spaces, commas or tabs.
  bool read_plain_line(detail::TextCursor& cursor, Board& board) {
    const std::string_view text = cursor.rest;
    std::size_t key = 0;
    std::size_t cells = 0;  // The sum of the separators.
    bool has_gaps = false;
    std::size_t at = 0;
    for (char letter = 0; letter != '\n'; ++at) {
      letter = at < text.size() ? text[at] : '\n';
      if (detail::is_digit(letter)) {
        key = extended_key(key, letter);
        if (key >= key_count) return false;
        continue;
      }
      const bool parts_cells = letter == ',' || letter == '\t' || letter == ';';
      if (!parts_cells && letter != ' ' && letter != '\n') return false;
      if (parts_cells) cells += static_cast<std::size_t>(letter);
      has_gaps |= key == 0 && letter != ' ';
      if (key == 0) continue;
      const int index = known_tokens_[std::exchange(key, 0)] - 1;
      if (index < 0 || board.contains(Card::unchecked(index))) return false;
      board.push_back(Card::unchecked(index));
    }
    if (at > max_text_bytes + 1) return false;
    const detail::Excerpt place = cursor.take_line();
    if (cells == 0 || board.empty() || (!has_gaps && cells == full_cells_)) return true;
    reader_.check_cells(place.text, place);
    if (!has_gaps) full_cells_ = cells;
    return true;
  }

  /// Numbers each string of up to four digits, in base 11 so that leading zeros count.
  static constexpr std::size_t key_count = std::size_t{11} * 11 * 11 * 11;
  static constexpr std::size_t extended_key(std::size_t key, char digit) noexcept {
    return (11 * key) + static_cast<std::size_t>(digit - '0' + 1);
  }

  /// Lists the digit tokens that every notation still in question can read.
  void learn_tokens() {
    known_tokens_.assign(key_count, 0);
    for (int index = 0; index < Card::deck_size; ++index) {
      const std::string token = write_card(Card{index}, fitting_[0]);
      bool known = detail::is_numeral(token);
      for (const Notation notation : fitting_)
        known = known && detail::reading::from_token(token, notation);
      std::size_t key = 0;
      for (const char digit : token) key = extended_key(key, digit);
      if (known) known_tokens_[key] = static_cast<char>(index + 1);
    }
  }

  detail::reading::Reader<> reader_;
  detail::reading::Entries entries_;
  /// The notations that can read every board so far.
  std::vector<Notation> fitting_;
  /// By key, a card's index plus 1.
  std::string known_tokens_;
  std::optional<detail::Encoding> encoding_;
  std::string pending_;
  std::string text_;
  /// The separators of the last full row that was checked. Rows like it need no check.
  std::size_t full_cells_ = 0;
  std::size_t decoded_line_ = 1;
  std::size_t line_ = 1;
  std::size_t first_line_ = 0;
  std::uint64_t boards_ = 0;
  std::uint64_t cards_ = 0;
};

}  // namespace tercet
