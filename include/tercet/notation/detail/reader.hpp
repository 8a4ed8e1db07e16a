// Text to entries, a piece at a time: a line, a row of a table or a JSON value.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tercet/notation/detail/columns.hpp"
#include "tercet/notation/detail/empty_cells.hpp"
#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/read_json.hpp"
#include "tercet/notation/detail/records.hpp"
#include "tercet/notation/detail/title.hpp"
#include "tercet/notation/detail/tokens.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/comments.hpp"
#include "tercet/support/detail/text/fold.hpp"
#include "tercet/support/detail/text/json.hpp"
#include "tercet/support/detail/text/table.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/table_options.hpp"

namespace tercet::detail::reading {

enum class Reads : std::uint8_t { board, deck, boards };

template <class = Lazy>
class Reader {
 public:
  Reader(Reads reads, Candidates candidates, TableOptions options)
      : reads_(reads),
        candidates_(candidates),
        columns_(candidates),
        options_(std::move(options)) {}

  /// They narrow if the input shows that `tercet sample` wrote it.
  [[nodiscard]] Candidates candidates() const noexcept { return candidates_; }
  [[nodiscard]] const TableOptions& options() const noexcept { return options_; }
  /// Whether the next piece is a line that needs no more than check_cells(), if it is all cards.
  [[nodiscard]] bool is_in_lines() const noexcept { return layout_ == Layout::lines; }
  void check_cells(std::string_view text, const Excerpt& place) {
    cells_.check(text, place, reads_ == Reads::boards);
  }

  void read_next(TextCursor& cursor, Entries& entries) {
    if (layout_ == Layout::rows) return read_row(cursor, entries);
    const bool many = reads_ == Reads::boards;
    const bool above = layout_ == Layout::above;
    if (layout_ >= Layout::json || ((above || many) && starts_json(cursor.rest, many)))
      return read_json(cursor, entries);
    if (above && opens_table(cursor)) return;
    Excerpt place = take_text_line(cursor);
    const std::string line = folded(place.text);
    const std::string_view text = uncommented(line, place);
    count_brackets(text, place);
    Tokens tokens = tokens_of(text);
    if (std::all_of(tokens.begin(), tokens.end(),
                    [](const Token& token) { return is_filler(token.word); }))
      return;
    if (above && skips_title(tokens, text, place)) return;
    if (!options_.columns.empty()) refuse_unknown_column(place);
    layout_ = Layout::lines;
    const std::size_t before = entries.list.size();
    drop_label(tokens, many || before == 0);
    tokens = unwrapped(std::move(tokens));
    if (tokens.empty()) return;
    if (!above && tokens.size() > 1 && !Tally(tokens).in_words && is_title(tokens))
      place.refuse("this is not a card; below the first card, start other text with #");
    if (many || is_numbered(named(candidates_))) {
      add_cards(tokens, place, entries);
    } else {
      list_numbers_.add_line(tokens, place, entries);
    }
    if (many || headed_ || entries.list.size() > before + 1) check_cells(text, place);
  }

  /// Once the notation is known: no title may hold a card in it.
  void check_titles(Notation notation) const {
    for (const Entry& kept : titles_) {
      const Excerpt title{kept.place.line, kept.text, title_advice};
      if (layout_ == Layout::above)
        title.refuse(
            "this is not a card, and no cards follow; write them like '2123' or '2 red striped "
            "ovals'");
      const Tokens tokens = tokens_of(title.text);
      if (const Token* card = card_in_title(tokens, notation))
        title.refuse(quote(card->text) + " could be a card", ErrorKind::ambiguous);
    }
  }

  void finish(TextCursor end) const {
    if (layout_ == Layout::above) check_titles(Notation::code);
    if (layout_ == Layout::json_list) JsonParser(end).goes_on(']');
    if (open_brackets_ > 0) last_opened_.refuse("a '[' is never closed; is the input cut short?");
    list_numbers_.finish();
    cells_.finish();
  }

 private:
  /// The first line that is neither blank, a comment nor a title settles it.
  enum class Layout : std::uint8_t { above, lines, rows, json, json_list };
  static constexpr std::string_view title_advice = "If this is a title, start it with #";

  /// A `#` with a digit hard behind it may number a card, as in `Card #1: 1111`.
  [[nodiscard]] std::string_view uncommented(std::string_view line, const Excerpt& place) const {
    const std::string_view text = without_comment(line);
    const std::string_view comment = line.substr(text.size());
    if (!comment.starts_with('#') || leading_digits(comment.substr(1)) == 0) return text;
    const Tokens tokens = tokens_of(comment);
    const auto is_card = [&](const Token& token) { return spells_card(token.text, candidates_); };
    if (!Tally(tokens).is_complete() && std::none_of(tokens.begin(), tokens.end(), is_card))
      return text;
    if (std::any_of(text.begin(), text.end(), is_alphabetic) && !columns_.is_value(text))
      return line.substr(0, line.find("# "));
    refuse_doubtful_comment(place);
  }

  void count_brackets(std::string_view text, const Excerpt& place) {
    for (const char letter : text) {
      if (letter == '[' && open_brackets_++ == 0) last_opened_ = place;
      if (open_brackets_ > max_nesting)
        place.refuse(worded("brackets are nested deeper than {}", max_nesting),
                     ErrorKind::too_large);
      if (letter == ']' && open_brackets_ > 0) --open_brackets_;
    }
    if (reads_ != Reads::boards) return;
    if (std::exchange(open_brackets_, 0) > 0 && text.find(']') == std::string_view::npos &&
        text.find_first_not_of("[ \t") != std::string_view::npos)
      place.refuse("a '[' is never closed, but each board must be on one line");
  }

  bool skips_title(const Tokens& tokens, std::string_view text, Excerpt& place) {
    const Evidence evidence(tokens);
    // A deck is codes alone, so a lone word there is a bad card unless it looks like a name.
    const Token& word = tokens[0];
    const bool is_name = word.text[0] != word.word[0] && word.text.substr(1) == word.word.substr(1);
    const bool bad_code = reads_ == Reads::deck && tokens.size() == 1 && !word.ends_label &&
                          !is_name &&
                          !is_listed(singular(word.word), "deck card code board hand game");
    if (evidence.prose > 0) place.advice = title_advice;
    if (bad_code || !evidence.suggests_title()) return false;
    if (titles_.size() == 100) place.refuse("no card came within 100 lines of text");
    titles_.push_back({{place.line, ""}, std::string(text)});
    return true;
  }

  /// Removes a label such as `Board:`, `Row 2:` or `cards =`. Below the first line of a board it
  /// must have a number, or `Deck:` would add its cards to the table's.
  void drop_label(Tokens& tokens, bool first_line) const {
    const auto colon = std::find_if(tokens.begin(), tokens.end(),
                                    [](const Token& token) { return token.ends_label; });
    if (colon == tokens.end()) return;
    const bool numbered = is_numeral(colon->word);
    const bool several = tokens.end() - colon > 2;        // `Seed: 2123` is no card
    if (!numbered && Tally(tokens).cards() == 1) return;  // unwrapped() sees to it.
    if ((several && (first_line || numbered) && is_title({tokens.begin(), colon + 1})) ||
        (numbered && colon == tokens.begin() && reads_ == Reads::boards && tokens.size() > 1))
      tokens.erase(tokens.begin(), colon + 1);
  }

  bool opens_table(TextCursor& cursor) {
    TextCursor start = cursor;
    const TableStart found = table_.open(cursor, options_, columns_);
    if (found == TableStart::none) return false;
    const Excerpt header = take_text_line(start);
    if (found == TableStart::doubtful) refuse_doubtful_header(header);
    const ColumnList& picked = table_.columns();
    fields_ = CardColumns::fields_among(picked, table_.names(), header);
    if (is_sample(table_.names()) && table_.names()[picked[0]] == "card1" && !named(candidates_))
      candidates_ = only(Notation::index);
    headed_ = table_.is_whole() && fields_.empty();
    layout_ = headed_ ? Layout::lines : Layout::rows;
    if (!headed_ || table_.separator() != ' ')
      cells_.expect(picked.size(), headed_ ? table_.separator() : '\t');
    return true;
  }

  void read_row(TextCursor& cursor, Entries& entries) {
    const Excerpt place = table_.take_row(cursor, row_, columns_);
    if (row_.empty()) return;
    if (!fields_.empty()) return columns_.add_fields(row_, fields_, place, entries);
    std::string text;
    for (const std::string& cell : row_) {
      for (const char letter : cell) text += letter == '\t' || letter == '"' ? ' ' : letter;
      text += ",\t";
    }
    check_cells(text, place);
    add_cards(text, place, entries);
  }

  /// A list of boards is read a board at a time, so that it may be of any length.
  void read_json(TextCursor& cursor, Entries& entries) {
    JsonParser parser(cursor);
    JsonReader<> reader(candidates_, options_, entries);
    if (layout_ == Layout::json && (parser.take(',') || parser.peek() == 0)) return;
    const TextCursor start = cursor;
    if (layout_ != Layout::json_list && reads_ == Reads::boards && parser.take('[') &&
        parser.peek() != ']') {
      const Json first = parser.value(2);
      if (!first.is_scalar() || tokens_of(first.text).size() > 1) reader.read(first, 1);
      if (entries.list.size() > 1) layout_ = Layout::json_list;
      entries = {};
      cursor = start;
      if (layout_ == Layout::json_list) parser.take('[');
    }
    const bool listed = layout_ == Layout::json_list;
    reader.read(parser.value(listed ? 2 : 1), listed ? 1 : 0);
    if (reader.has_indices && !named(candidates_)) candidates_ = only(Notation::index);
    if (listed && parser.goes_on(']')) return;
    layout_ = reads_ == Reads::boards ? Layout::lines : Layout::json;
  }

  Reads reads_;
  Candidates candidates_;
  CardColumns columns_;
  TableOptions options_;
  Layout layout_ = Layout::above;
  Table<> table_;
  Row row_;
  ColumnList fields_;  // of a row, if the columns are attributes
  bool headed_ = false;
  EmptyCells cells_;
  ListNumbers list_numbers_;
  std::vector<Entry> titles_;
  int open_brackets_ = 0;
  Excerpt last_opened_;
};

}  // namespace tercet::detail::reading
