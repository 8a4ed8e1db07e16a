// The layouts of fc-solve, PySolFC and Solvitaire: telling them from tercet's, and reading them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/text/foreign_position.hpp"
#include "tercet/rules/detail/words.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/comments.hpp"
#include "tercet/support/detail/text/fold.hpp"
#include "tercet/support/detail/text/json.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::rules::detail {

using tercet::detail::Json;
using tercet::detail::Lazy;

/// fc-solve's and PySolFC's form: a line for each column, and a few lines with a heading.
template <class = Lazy>
class BoardReader {
 public:
  BoardReader(std::string_view text, ForeignPosition& position) : position_(position) {
    for (TextCursor cursor{text}; cursor.more();) {
      const std::size_t number = cursor.line;
      const std::string_view whole = cursor.take_line().text;
      std::string line = tercet::detail::folded(tercet::detail::without_comment(whole));
      // fc-solve rules off the positions of a solution.
      const bool is_rule = line.size() > 3 && line.find_first_not_of("-= ") == std::string::npos;
      const std::size_t colon = line.find(':');
      Line read{number, colon != std::string::npos, "", split_words(line.substr(colon + 1))};
      if (read.has_colon) read.heading = loosely(tercet::detail::trimmed(line.substr(0, colon)));
      read.is_blank = tercet::detail::trimmed(whole).empty();
      if (!is_rule && (read.has_colon || read.is_blank || !read.words.empty()))
        lines_.push_back(read);
    }
  }

  /// A column without a name settles it, since tercet's form has no such line.
  [[nodiscard]] bool recognizes() const {
    return std::any_of(lines_.begin(), lines_.end(), is_surely_column);
  }

  void read() {
    refuse_mixture();
    const Array<const Line*> columns = column_lines();
    Array<std::string> headings;
    for (const Line& line : lines_) {
      if (line.heading.empty()) continue;
      position_.line = line.number;
      if (headings.find(line.heading) >= 0)
        position_.refuse(quote(line.heading) + " is given twice; a file holds one position");
      headings.push_back(line.heading);
      read_headed(line);
    }
    for (const Line* line : columns) {
      position_.line = line->number;
      for (const std::string& word : line->words) (void)position_.read_card(unbracketed(word));
    }
    position_.expect_columns(columns.count(), "; write ':' for an empty one");
    for (int index = 0; index < columns.count(); ++index) {
      position_.line = columns[index]->number;
      for (const std::string& word : columns[index]->words) read_in_column(index, word);
    }
  }

 private:
  struct Line {
    std::size_t number;
    bool has_colon;
    std::string heading;
    Array<std::string> words;
    bool is_blank = false;
  };

  static bool is_face_down(std::string_view word) {
    return word.starts_with('<') && word.ends_with('>');
  }
  static std::string_view unbracketed(std::string_view word) {
    return is_face_down(word) ? word.substr(1, word.size() - 2) : word;
  }
  static bool has_our_marks(std::string_view word) {
    return word.find_first_of("[|=") != std::string_view::npos ||
           is_among(word, {"...", "_", layout_heading});
  }

  static bool is_surely_column(const Line& line) {
    if (!line.heading.empty() || line.words.empty()) return false;
    const std::string& first = line.words[0];
    const bool has_sign = std::any_of(line.words.begin(), line.words.end(), [](const auto& word) {
      return word.find('=') != std::string::npos;
    });
    const bool in_brackets = first.size() > 2 && (first[0] == '<' || first[0] == '[');
    return !has_sign && playing_card(in_brackets ? first.substr(1, first.size() - 2) : first);
  }

  void refuse_mixture() const {
    const Line& column = *std::find_if(lines_.begin(), lines_.end(), is_surely_column);
    for (const Line& line : lines_) {
      const bool known = is_among(
          line.heading, {"", "talon", "foundations", "foundation", "founds", "freecells", "fc"});
      if (known && std::none_of(line.words.begin(), line.words.end(), has_our_marks)) continue;
      refuse_layout(
          line.number,
          worded("this could be tercet's form, where <5S> is face up and [5S] face down, but line "
                 "{} is a column in fc-solve's and PySolFC's, where <5S> is face down. For "
                 "tercet's, start each line with its zone, as in 'column[1]:'. For theirs, keep "
                 "only the columns, 'Talon:', 'Foundations:' and 'Freecells:', with no [ ]",
                 column.number),
          ErrorKind::ambiguous);
    }
  }

  // A blank line between columns is an empty one only if that makes their number right.
  [[nodiscard]] Array<const Line*> column_lines() const {
    Array<const Line*> columns;
    for (const Line& line : lines_)
      if (line.heading.empty() && !(line.is_blank && columns.empty())) columns.push_back(&line);
    while (columns.back()->is_blank) columns.pop_back();
    const bool has_colons = columns.find(true, &Line::has_colon) >= 0;
    if (has_colons || columns.size() != position_.zones_for(Role::column).size())
      std::erase_if(columns, [](const Line* line) { return line->is_blank; });
    return columns;
  }

  void read_in_column(int index, const std::string& word) {
    const std::string_view name = unbracketed(word);
    if (is_face_down(word) && !position_.deals_columns_face_down()) {
      position_.refuse(
          worded("{} is face down in fc-solve's form and face up in tercet's, and this game deals "
                 "its columns face up. Write {} for face up. For face down, start each line with "
                 "its zone, as in 'column[1]: [{}]'",
                 quote(word), name, name),
          ErrorKind::ambiguous);
    }
    position_.put(Role::column, index, position_.read_card(name), is_face_down(word));
  }

  void read_headed(const Line& line) {
    const Array<std::string>& words = line.words;
    for (int i = 0; i < words.count(); ++i) {
      // The talon is written in the order drawn.
      const std::string& word = words[line.heading == "talon" ? words.count() - 1 - i : i];
      if (word == "-") continue;
      if (line.heading == "talon") {
        position_.put(Role::stock, 0, position_.read_card(unbracketed(word)));
      } else if (line.heading.starts_with("found")) {
        read_foundation(word);
      } else {
        position_.put(Role::cell, i, position_.read_card(word));
      }
    }
  }

  // "H-4" is the hearts from the ace to the four.
  void read_foundation(std::string_view word) {
    if (word.size() < 2 || word[1] != '-') return position_.put_home(position_.read_card(word));
    const PlayingCard top{rank_written(word.substr(2)), suit_written(word[0])};
    if (top.suit == 0 || (top.rank == 0 && word.substr(2) != "0"))
      position_.refuse(quote(word) + " is not a foundation such as H-4 or C-0",
                       ErrorKind::bad_card);
    for (int rank = 1; rank <= top.rank; ++rank) position_.put_home({rank, top.suit});
  }

  ForeignPosition& position_;
  Array<Line> lines_;
};

/// Solvitaire's JSON. Every list has its bottom card first.
template <class = Lazy>
class SolvitaireReader {
 public:
  explicit SolvitaireReader(ForeignPosition& position) : position_(position) {}

  static bool recognizes(std::string_view text) {
    TextCursor cursor{text};
    return tercet::detail::JsonParser(cursor).peek() == '{';
  }

  void read(std::string_view text) {
    TextCursor cursor{text};
    tercet::detail::JsonParser parser(cursor);
    std::vector<Json> parts = items_of(parser.value());
    if (parser.peek() != 0)
      refuse_layout(cursor.line, "there is more after the JSON; a file holds one position");
    // A collection of deals gives each beside facts of its own, such as its result.
    const auto deal = std::find_if(parts.begin(), parts.end(), [](const Json& part) {
      return part.key == "deal" && part.opens == '{';
    });
    if (deal != parts.end()) parts = items_of(*deal);
    Array<std::string> keys;
    for (const Json& part : parts) {
      position_.line = part.place.line;
      if (keys.find(part.key) >= 0) position_.refuse(quote(part.key) + " is given twice");
      keys.push_back(part.key);
      read_part(part);
    }
    if (keys.find("tableau piles") < 0) position_.refuse("the JSON has no 'tableau piles'");
  }

 private:
  std::vector<Json> list_in(const Json& json) {
    position_.line = json.place.line;
    if (json.opens != '[') position_.refuse("expected a list, not " + quote(json.place.text));
    return items_of(json);
  }

  PlayingCard card_in(const Json& json) {
    position_.line = json.place.line;
    return position_.read_card(json.opens == '"' ? json.text : json.place.text);
  }

  // One card, a list of them, or a list of piles.
  Array<PlayingCard> cards_in(const Json& json) {
    if (json.is_scalar()) return {card_in(json)};
    Array<PlayingCard> cards;
    for (const Json& item : list_in(json))
      for (const PlayingCard card : cards_in(item)) cards.push_back(card);
    return cards;
  }

  void read_columns(const Json& part) {
    const std::vector<Json> columns = list_in(part);
    position_.expect_columns(static_cast<int>(columns.size()));
    // As in Solvitaire, the case means nothing in a game whose cards all lie face up.
    const bool case_counts = position_.deals_columns_face_down();
    int index = 0;
    for (const Json& column : columns) {
      for (const Json& item : list_in(column)) {
        const PlayingCard card = card_in(item);
        position_.put(Role::column, index, card, case_counts && item.text.back() >= 'a');
      }
      ++index;
    }
  }

  void read_cells(const Json& part) {
    int index = 0;
    for (const Json& item : list_in(part)) {
      const bool is_empty = item.text == "null" || item.place.text == "\"\"";
      for (const PlayingCard card : is_empty ? Array<PlayingCard>{} : cards_in(item))
        position_.put(Role::cell, index, card);
      ++index;
    }
  }

  void read_part(const Json& part) {
    const std::string& key = part.key;
    if (key == "tableau piles") return read_columns(part);
    if (key == "cells") return read_cells(part);
    if (key == "reserve") return position_.put_reserve(cards_in(part));
    if (!is_among(key, {"stock", "waste", "hole", "foundations", "foundation"})) {
      const Words known{"tableau piles", "cells", "reserve",    "stock",
                        "waste",         "hole",  "foundations"};
      position_.refuse(worded("Solvitaire's JSON, as tercet reads it, has no {}{}", quote(key),
                              did_you_mean(key, known)),
                       ErrorKind::unknown_name);
    }
    for (const PlayingCard card : cards_in(part)) {
      if (key == "stock" || key == "waste") {
        position_.put(key == "stock" ? Role::stock : Role::waste, 0, card);
      } else {
        position_.put_home(card);
      }
    }
  }

  ForeignPosition& position_;
};

/// Another program's layout as the lines of tercet's, for the game that `dealt` holds a deal of.
/// Nothing if the text is not another program's.
template <class = Lazy>
std::optional<std::string> translate_layout(const Machine& dealt, std::string_view text) {
  ForeignPosition position(dealt);
  if (SolvitaireReader<>::recognizes(text)) {
    SolvitaireReader<>(position).read(text);
    return position.finish();
  }
  BoardReader<> board(text, position);
  if (!board.recognizes()) return std::nullopt;
  board.read();
  return position.finish();
}

}  // namespace tercet::rules::detail
