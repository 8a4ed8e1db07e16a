// The cards of any deck in lines, a table or JSON.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tercet/core/any_card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/notation/detail/columns.hpp"
#include "tercet/notation/detail/deck_words.hpp"
#include "tercet/notation/detail/empty_cells.hpp"
#include "tercet/notation/detail/read_json.hpp"
#include "tercet/notation/detail/tokens.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/comments.hpp"
#include "tercet/support/detail/text/fold.hpp"
#include "tercet/support/detail/text/headings.hpp"
#include "tercet/support/detail/text/json.hpp"
#include "tercet/support/detail/text/table.hpp"
#include "tercet/support/table_options.hpp"

namespace tercet::detail::reading {

template <class L = Lazy>
class DeckReader final : public Subject {
 public:
  DeckReader(Deck deck, std::optional<Notation> notation, const TableOptions& options)
      : deck_(deck),
        found_(deck, notation),
        options_(&options),
        by_index_(notation == Notation::index) {
    likely_stems = by_index_ ? "cards hand index board" : "cards hand board name";
    is_unmistakable = takes_any_heading = !by_index_ && !deck.has_marks();
  }

  std::vector<AnyCard> read(std::string_view text) {
    TextCursor cursor{text};
    for (int titles = 0; cursor.more(); ++titles) {
      if (titles == 1000) cursor.this_line().refuse("no card came within 1,000 lines of text");
      if (starts_json(cursor.rest, true) || trimmed(cursor.rest).starts_with("[[")) {
        for (JsonParser parser(cursor); parser.peek() != 0; parser.take(','))
          read_json(parser.value(), false);
        break;
      }
      if (!read_table(cursor) && !pass_title(cursor)) read_lines(cursor);
    }
    return std::move(found_.cards);
  }

 private:
  [[nodiscard]] bool is_value(std::string_view cell) const override {
    const Tokens tokens = tokens_of(cell);
    return std::any_of(tokens.begin(), tokens.end(),
                       [&](const Token& token) {
                         return found_.spelled(token.text) ||
                                (!is_numeral(token.word) && value_of(deck_, token.word));
                       }) &&
           !is_title(tokens);
  }

  [[nodiscard]] ColumnList named(const Row& names, const Excerpt& /*header*/) const override {
    ColumnList fields = attribute_columns(names);
    return fields.empty() ? columns_headed(names, by_index_ ? "card" : "code card words dots")
                          : fields;
  }

  /// A column for each attribute in turn, or none.
  [[nodiscard]] ColumnList attribute_columns(const Row& names) const {
    ColumnList columns;
    for (int place = 0; place < deck_.attributes() && !deck_.has_marks(); ++place) {
      for (std::size_t column = 0; column < names.size(); ++column) {
        if (attribute_headed(names[column]) == deck_.attribute(place) ||
            stem_of(names[column]) == deck_.attribute_name(place))
          columns.push_back(column);
      }
      if (columns.size() != static_cast<std::size_t>(place) + 1) return {};
    }
    return columns;
  }

  /// Prose, with nothing that could be a card or what is left of one.
  [[nodiscard]] bool is_title(const Tokens& tokens) const {
    std::size_t prose = 0;
    std::size_t card_words = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const std::string& word = tokens[at].word;
      const bool explained =
          (at > 0 && !tokens[at - 1].ends_label &&
           is_listed(tokens[at - 1].word, "board puzzle game deal round week day table")) ||
          (at + 1 < tokens.size() && tokens[at + 1].word == "cards");
      if (explained || is_deck_filler(word)) continue;
      if (found_.spelled(word)) return false;
      if (!is_alphabetic(word[0]) || word.size() == 1) continue;  // As in `1O3`.
      const auto nearest = nearest_word(singular(word), words_);
      const bool of_card =
          value_of(deck_, word) || (nearest && edit_distance(singular(word), *nearest) < 2);
      ++(of_card || singular(word) == "dot" ? card_words : prose);
    }
    return prose > 0 && card_words < (deck_.has_marks() ? 1 : 2);
  }

  /// Passes the next line if it is blank, a comment or a title.
  bool pass_title(TextCursor& cursor) const {
    TextCursor below = cursor;
    const std::string line = folded(take_text_line(below).text);
    const Tokens tokens = tokens_of(without_comment(line));
    const auto is_empty = [](const Token& token) { return is_deck_filler(token.word); };
    if (!std::all_of(tokens.begin(), tokens.end(), is_empty) && !is_title(tokens)) return false;
    cursor = below;
    return true;
  }

  void read_lines(TextCursor& cursor) {
    if (!options_->columns.empty()) refuse_unknown_column(cursor.this_line());
    EmptyCells cells;
    while (cursor.more()) {
      const Excerpt place = take_text_line(cursor);
      const std::string line = folded(place.text);
      std::string_view text = without_comment(line);
      if (leading_digits(std::string_view(line).substr(std::min(line.size(), text.size() + 1))) > 0)
        refuse_doubtful_comment(place);
      const std::size_t before = found_.cards.size();
      // A label, as in `Board: 143 212`, but not `Seed: 143`.
      if (const std::size_t end = text.find_first_of(":=");
          before == 0 && end < text.size() && is_title(tokens_of(text.substr(0, end))) &&
          tokens_of(text.substr(end)).size() > 1)
        text.remove_prefix(end + 1);
      found_.add_record(text, place);
      if (found_.cards.size() > before + 1) cells.check(text, place, false);
    }
    cells.finish();
  }

  bool read_table(TextCursor& cursor) {
    const Excerpt header = cursor.this_line();
    Table<L> table;
    const TableStart start = table.open(cursor, *options_, *this);
    if (start == TableStart::doubtful) refuse_doubtful_header(header);
    if (start == TableStart::none) return false;
    Row headings;
    for (const std::size_t column : table.columns()) headings.push_back(table.names()[column]);
    const ColumnList fields = attribute_columns(headings);
    for (Row row; cursor.more();) {
      const Excerpt place = table.take_row(cursor, row, *this);
      if (!row.empty()) read_row(row, fields, place);
    }
    return true;
  }

  void read_row(const Row& row, const ColumnList& fields, const Excerpt& place) {
    if (fields.empty()) {
      for (const std::string& cell : row) found_.add_cell(cell, place);
      return;
    }
    Row values;
    for (const std::size_t field : fields) values.push_back(field < row.size() ? row[field] : "");
    found_.add_fields(values, place);
  }

  // NOLINTNEXTLINE(misc-no-recursion): the parser limits the depth
  void read_json(const Json& json, bool in_list) {
    if (json.is_scalar()) return found_.add_cell(json.text == "null" ? "" : json.text, json.place);
    const std::vector<Json> items = items_of(json);
    if (json.opens == '{') return read_object(items, json.place);
    if (!in_list || !std::all_of(items.begin(), items.end(),
                                 [](const Json& item) { return item.is_scalar(); })) {
      for (const Json& item : items) read_json(item, true);
      return;
    }
    // A card as a list of its digits or its words.
    const bool in_digits =
        !by_index_ && std::all_of(items.begin(), items.end(),
                                  [](const Json& item) { return item.text.size() == 1; });
    std::string text;
    for (const Json& item : items)
      text.append(in_digits ? "" : deck_.has_marks() ? " " : ", ").append(item.text);
    found_.add_cell(text, json.place);
  }

  // NOLINTNEXTLINE(misc-no-recursion): as above
  void read_object(const std::vector<Json>& items, const Excerpt& place) {
    Row keys;
    Row values;
    for (const Json& item : items) {
      keys.push_back(item.key);
      values.push_back(item.text);
    }
    ColumnList picked = columns_asked(options_->columns, keys);
    if (const ColumnList fields = attribute_columns(keys); picked.empty() && !fields.empty())
      return read_row(values, fields, place);
    if (picked.empty()) picked = columns_headed(keys, "cards board table code card words dots");
    if (picked.empty()) {
      place.refuse("no key says where the cards are; name it \"cards\", or give --columns",
                   ErrorKind::ambiguous);
    }
    for (const std::size_t key : picked) read_json(items[key], lowered(keys[key]) == "dots");
  }

  Deck deck_;
  DeckCards<L> found_;
  const TableOptions* options_;
  std::vector<std::string_view> words_ = words_of(deck_);
  bool by_index_;
};

}  // namespace tercet::detail::reading
