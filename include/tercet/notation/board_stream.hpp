// Many boards, read in constant memory.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/language.hpp"
#include "tercet/notation/detail/line_reader.hpp"
#include "tercet/notation/detail/plain.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/notation/read.hpp"
#include "tercet/support/detail/text/fold.hpp"
#include "tercet/support/detail/text/lines.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/utf8_text.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

/// Takes UTF-8 text in pieces of any size, and calls `visit(board)` for each line of cards, or for
/// each pair of brackets in it that holds several.
///
/// All boards must share a notation. Digits are taken for a code until a line shows that they are
/// base3; the two readings of a line have their SETs at the same positions.
class BoardStream {
 public:
  explicit BoardStream(NotationChoice notation = {})
      : reader_(detail::reading::Language(decks::set, notation, detail::reading::Reads::boards)),
        fitting_(reader_.language().candidates) {}

  template <class Visit>
  void feed(std::string_view bytes, Visit visit) {
    while (!bytes.empty()) {
      if (std::exchange(after_return_, false) && bytes.front() == '\n') {
        bytes.remove_prefix(1);
        continue;
      }
      Board board;
      std::size_t length = notation_ == Notation::words ? read_line_of_words(bytes, board)
                                                        : read_plain_line(bytes, board);
      if (length > 0) {
        count(board);
        visit(board);
      } else {
        length = bytes.find_first_of("\r\n");
        add_to_line(bytes.substr(0, length));
        if (length == std::string_view::npos) return;
        for (const Board& found : read_line()) visit(found);
      }
      after_return_ = bytes[length] == '\r';
      bytes.remove_prefix(length + 1);
    }
  }

  /// Reads what is left. Call it once, after the last piece.
  template <class Visit>
  void finish(Visit visit) {
    for (const Board& found : read_line()) visit(found);
    reader_.finish();
    if (boards_ == 0) detail::fail<ParseError>("there are no boards in the input", std::size_t{0});
    if (boards_ == 1 || cards_ > boards_) return;
    detail::fail<ParseError>(
        ErrorKind::ambiguous,
        detail::worded("line {} and all after it have one card, so this may be one board; write "
                       "each board on one line",
                       first_line_),
        {.line = first_line_});
  }

  /// That of the last board; none before the first.
  [[nodiscard]] std::optional<Notation> notation() const noexcept { return notation_; }

 private:
  using Entry = detail::reading::Entry;

  void count(const Board& board) noexcept {
    ++boards_;
    cards_ += board.size();
  }

  void add_to_line(std::string_view bytes) {
    line_ += bytes.substr(0, max_text_bytes + 1);
    if (line_.size() <= max_text_bytes) return;
    detail::Excerpt{line_number_, line_}.refuse("the line is over the limit of 1 MiB",
                                                ErrorKind::too_large);
  }

  /// The boards of the line that has been gathered. Unicode's own line ends may part it further.
  const std::vector<Board>& read_line() {
    const std::string text = detail::folded(detail::utf8_text(line_, line_number_));
    line_.clear();
    found_.clear();
    detail::TextCursor cursor{text, line_number_};
    while (cursor.more()) {
      detail::reading::Entries entries;
      reader_.read(cursor.take_line(), entries);
      if (entries.empty()) continue;
      ++full_lines_;
      split_boards(entries, depths_before(entries));
    }
    line_number_ = cursor.line + 1;
    return found_;
  }

  /// For each entry, the fewest brackets that were open since the one before it began.
  static std::vector<int> depths_before(std::span<const Entry> entries) {
    std::vector<int> depths;
    const char* letter = entries.front().place.text.data();
    int depth = 0;
    for (const Entry& entry : entries) {
      int fewest = depth;
      for (; letter != entry.text.data(); ++letter) {
        depth = std::max(depth + detail::reading::bracket_step(*letter), 0);
        fewest = std::min(fewest, depth);
      }
      depths.push_back(fewest);
    }
    return depths;
  }

  /// In `[[a, b], [c, d]]` the depths before b, c and d are 2, 1 and 2: boards part at the lowest.
  // NOLINTNEXTLINE(misc-no-recursion): each call has fewer entries, and deeper ones
  void split_boards(std::span<const Entry> entries, std::span<const int> depths) {
    int lowest = depths.back();
    int highest = lowest;
    for (const int depth : depths.subspan(1)) {
      lowest = std::min(lowest, depth);
      highest = std::max(highest, depth);
    }
    if (lowest == highest) return add_board(entries);
    if (highest > detail::reading::deepest_brackets)
      detail::reading::refuse_deep_brackets(entries.front().place);
    for (std::size_t start = 0, end = 1; start < entries.size(); ++end) {
      if (end < entries.size() && depths[end] != lowest) continue;
      if (end - start == 1 && lowest == 0) {
        entries[start].place.refuse("brackets may part boards here; write a board a line",
                                    ErrorKind::ambiguous);
      }
      split_boards(entries.subspan(start, end - start), depths.subspan(start, end - start));
      start = end;
    }
  }

  void add_board(std::span<const Entry> entries) {
    namespace reading = detail::reading;
    if (boards_ == 0) first_line_ = entries.front().place.line;
    notation_ = reading::notation_of(entries, fitting_, reader_.language());
    found_.emplace_back(reading::cards_of(entries, *notation_));
    count(found_.back());
    const reading::NotationSet fitted = fitting_;
    for (const Entry& entry : entries) fitting_ &= entry.fits;
    if (boards_ > 1 && fitting_ == fitted) return;
    reader_.check_titles(*notation_);
    learn_numerals();
  }

  /// Numbers each string of up to four digits, in base 11 so that leading zeros count.
  static constexpr std::size_t key_count = std::size_t{11} * 11 * 11 * 11;
  static constexpr std::size_t extended_key(std::size_t key, char digit) noexcept {
    return (11 * key) + static_cast<std::size_t>(digit - '0' + 1);
  }

  /// Lists the numerals that are cards in every notation still in question.
  void learn_numerals() {
    const detail::reading::Language& language = reader_.language();
    index_by_key_.assign(key_count, unknown);
    for (int index = 0; index < Card::deck_size; ++index) {
      const std::string token =
          language.declares_spelling()
              ? detail::reading::spelled_out(Card{index}, language.spelling(*notation_))
              : write_card(Card{index}, *notation_);
      bool is_known = detail::is_numeral(token);
      for (const Notation notation : notations)
        if ((fitting_ & detail::reading::just(notation)) != 0)
          is_known = is_known && language.card(token, notation);
      if (!is_known) continue;
      std::size_t key = 0;
      for (const char digit : token) key = extended_key(key, digit);
      index_by_key_[key] = static_cast<std::uint8_t>(index);
    }
  }

  /// The usual line: known numerals, parted by spaces, commas, semicolons or tabs. Gives its
  /// length, or 0 if `bytes` does not start with the whole of such a line.
  std::size_t read_plain_line(std::string_view bytes, Board& board) {
    // The first two lines show whether there is a header.
    if (full_lines_ < 2 || !line_.empty()) return 0;
    std::size_t key = 0;
    std::size_t separators = 0;  // The sum of their bytes, which tells their kind and number.
    bool has_empty_cell = false;
    bytes = bytes.substr(0, max_text_bytes + 1);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
      const char letter = bytes[at];
      if (detail::is_digit(letter)) {
        key = extended_key(key, letter);
        if (key >= key_count) return 0;
        continue;
      }
      const bool parts_cells = letter == ',' || letter == '\t' || letter == ';';
      const bool ends_line = letter == '\n' || letter == '\r';
      if (!parts_cells && !ends_line && letter != ' ') return 0;
      if (parts_cells) separators += static_cast<std::size_t>(letter);
      has_empty_cell |= key == 0 && letter != ' ';
      if (key != 0) {
        const std::uint8_t index = index_by_key_[std::exchange(key, 0)];
        if (index == unknown || board.contains(Card::unchecked(index))) return 0;
        board.push_back(Card::unchecked(index));
      }
      if (!ends_line) continue;
      if (board.empty()) return 0;
      if (separators != 0 && (has_empty_cell || separators != checked_separators_)) {
        reader_.check_cells({line_number_, bytes.substr(0, at)});
        if (!has_empty_cell) checked_separators_ = separators;
      }
      ++line_number_;
      return at;
    }
    return 0;
  }

  /// The same for cards in plain words, parted by commas.
  std::size_t read_line_of_words(std::string_view bytes, Board& board) {
    if (full_lines_ < 2 || !line_.empty() || reader_.language().is_declared()) return 0;
    std::size_t length = 0;
    while (length < bytes.size() && bytes[length] != '\n' && bytes[length] != '\r') ++length;
    if (length == bytes.size()) return 0;
    const std::string_view line = bytes.substr(0, length);
    for (std::size_t start = 0; start <= length;) {
      const std::size_t end = std::min(line.find(',', start), length);
      const std::optional<Card> card = card_in_words(line.substr(start, end - start));
      if (!card || board.contains(*card)) return 0;
      board.push_back(*card);
      start = end + 1;
    }
    const std::size_t separators = ',' * (board.size() - 1);
    if (std::exchange(checked_separators_, separators) != separators)
      reader_.check_cells({line_number_, line});
    ++line_number_;
    return length;
  }

  /// A long file spells its cards in only a few ways, so each is read once and then remembered.
  std::optional<Card> card_in_words(std::string_view text) {
    if (text.starts_with(' ')) text.remove_prefix(1);
    if (text.empty()) return std::nullopt;
    spellings_.resize(remembered_spellings);
    Spelling& known = spellings_[std::hash<std::string_view>{}(text) % remembered_spellings];
    if (known.text == text) return known.card;
    const auto card = detail::reading::card_in_plain_words(text, decks::set);
    if (!card) return std::nullopt;
    known = {std::string(text), Card(*card)};
    return known.card;
  }

  struct Spelling {
    std::string text;
    Card card;
  };

  static constexpr std::size_t remembered_spellings = 4096;
  static constexpr std::uint8_t unknown = 255;

  detail::reading::LineReader reader_;
  /// The notations that can read every board so far.
  detail::reading::NotationSet fitting_;
  std::optional<Notation> notation_;
  std::vector<std::uint8_t> index_by_key_;
  /// By their hashes. A later one may take the place of an earlier.
  std::vector<Spelling> spellings_;
  /// The start of a line whose end has not come yet.
  std::string line_;
  std::vector<Board> found_;
  /// The last piece ended in \r, so a \n ends no further line.
  bool after_return_ = false;
  /// Those of the last full row that was checked. Rows like it need no check.
  std::size_t checked_separators_ = 0;
  std::size_t line_number_ = 1;
  std::size_t first_line_ = 0;
  std::uint64_t full_lines_ = 0;
  std::uint64_t boards_ = 0;
  std::uint64_t cards_ = 0;
};

}  // namespace tercet
