// A board as a picture, with its SETs marked.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/search.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/drawing/card_svg.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/markup.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

/// As in `board_svg(board, {.mark_sets = true})`.
struct BoardStyle {
  CardStyle cards = {};
  /// Gives each SET a letter, puts it under the SET's cards, and shows the SETs below the board.
  bool mark_sets = false;
  /// 0 means three rows, as on a table, up to nine columns.
  int columns = 0;
};

/// Where a card lies in a picture, in the units of its viewBox.
struct CardBox {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  friend constexpr bool operator==(CardBox, CardBox) = default;
};

namespace detail::drawing {

inline constexpr int margin = 44;
inline constexpr int gap = 28;
inline constexpr int caption_height = 44;
inline constexpr int badge_pitch = 40;

inline int columns_for(std::size_t cards, int wanted) {
  if (wanted < 0 || wanted > Card::deck_size)
    fail(worded("a picture has 1 to 81 columns, not {}", wanted));
  const auto count = static_cast<int>(cards);
  return wanted > 0 ? wanted : std::clamp((count + 2) / 3, std::clamp(count, 1, 3), 9);
}

constexpr CardBox box_at(int place, int columns, const CardStyle& style) noexcept {
  const int left = margin + (place % columns * (card_width(style) + gap));
  const int top = margin + (place / columns * (card_height(style) + caption_height + (gap / 2)));
  return {left, top, left + card_width(style), top + card_height(style)};
}

inline std::string text(int x, int y, int size, std::string_view fill, std::string_view content,
                        std::string_view anchor = "start") {
  return markup::element(
      "text", {{"x", x}, {"y", y}, {"font-size", size}, {"fill", fill}, {"text-anchor", anchor}},
      markup::escaped(content));
}

inline std::string lettered(std::string_view content) {
  return markup::element("g",
                         {{"font-family", "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"},
                          {"font-weight", 600}},
                         content);
}

constexpr std::string_view quiet_ink(const CardStyle& style) {
  return style.dark ? "#a9afc0" : "#686256";
}

constexpr char letter_of(std::size_t set) noexcept { return static_cast<char>('A' + set); }

/// It is gray, since color belongs to the cards.
inline std::string badge(int x, int y, char letter, const CardStyle& style) {
  return markup::element(
             "circle",
             {{"cx", x}, {"cy", y}, {"r", 17}, {"fill", style.dark ? "#dfe2ec" : "#33373f"}}) +
         text(x, y + 7, 21, style.dark ? "#14161b" : "#fff", {&letter, 1}, "middle");
}

/// "1 5 12", counted from 1.
inline std::string positions_of(Triple set) {
  return markup::numbers({set.i + 1, set.j + 1, set.k + 1});
}

/// A SET's three cards, small, with their positions below.
inline std::string small_set(const Board& board, Triple set, int percent, const CardStyle& style) {
  const int pitch = (card_width(style) + 20) * percent / 100;
  std::string content;
  int x = 0;
  for (const std::uint8_t position : {set.i, set.j, set.k}) {
    content += markup::moved(x, 0, markup::shrunk(percent, card_face(board[position], style)));
    content +=
        text(x + (card_width(style) * percent / 200), (card_height(style) * percent / 100) + 26, 21,
             quiet_ink(style), std::to_string(position + 1), "middle");
    x += pitch;
  }
  return content;
}

template <class = Lazy>
class BoardPicture {
 public:
  BoardPicture(const Board& board, const BoardStyle& style)
      : board_(board), style_(style.cards), columns_(columns_for(board.size(), style.columns)) {
    width_ = (2 * margin) + (columns_ * (card_width(style_) + gap)) - gap;
    if (style.mark_sets) choose_marks();
    draw_cards();
    if (style.mark_sets) draw_sets();
  }

  [[nodiscard]] std::string svg() const {
    const int height = bottom_ + margin - (gap / 2);
    const std::string table =
        markup::element("rect", {{"class", "tercet-table"},
                                 {"width", width_},
                                 {"height", height},
                                 {"rx", 30},
                                 {"fill", style_.dark ? "#14161b" : "#f1ede3"}});
    const std::string label = counted(board_.size(), "card") + (board_.empty() ? "" : ": ") +
                              write_cards(board_, Notation::words) + "." + answer_;
    return picture("tercet-board", width_, height, label, table + lettered(content_));
  }

 private:
  /// As many SETs as there are letters, and room for under their cards.
  void choose_marks() {
    const auto room = static_cast<std::size_t>((card_width(style_) - badge_pitch) / badge_pitch);
    for (const Triple set : find_sets(board_)) {
      const auto full = [&](std::uint8_t position) { return marks_[position].size() == room; };
      if (marked_ == sets_.size() || full(set.i) || full(set.j) || full(set.k)) continue;
      for (const std::uint8_t position : {set.i, set.j, set.k})
        marks_[position] += letter_of(marked_);
      sets_[marked_++] = set;
    }
  }

  void draw_cards() {
    for (std::size_t position = 0; position < board_.size(); ++position) {
      const auto place = static_cast<int>(position);
      const int middle = card_height(style_) + 26;
      std::string cell = card_face(board_[position], style_) +
                         text(10, middle + 8, 24, quiet_ink(style_), std::to_string(place + 1));
      int x = card_width(style_) + 18 - (badge_pitch * static_cast<int>(marks_[position].size()));
      for (const char letter : marks_[position]) {
        cell += badge(x, middle, letter, style_);
        x += badge_pitch;
      }
      const CardBox box = box_at(place, columns_, style_);
      content_ += markup::moved(box.left, box.top, cell);
      bottom_ = box.bottom + caption_height;
    }
  }

  void draw_sets() {
    const std::size_t sets = count_sets(board_);
    std::string heading = sets == 0 ? "No SET" : counted(sets, "SET");
    if (marked_ < sets) heading += ", " + std::to_string(marked_) + " shown";
    answer_ = " " + heading + ".";
    content_ += markup::element("path", {{"d", "M" + markup::numbers({margin, bottom_ + 18}) + "H" +
                                                   std::to_string(width_ - margin)},
                                         {"stroke", style_.dark ? "#343846" : "#d9d3c4"},
                                         {"stroke-width", 2}});
    bottom_ += 80;
    content_ += text(margin, bottom_ - 14, 28, style_.dark ? "#dfe2ec" : "#33373f", heading);

    const int room = width_ - (2 * margin) + gap;
    const int across = std::max(1, room / (card_width(style_) + 120));
    const int percent =
        std::min(50, ((room / across) - 44 - gap) * 100 / ((3 * card_width(style_)) + 40));
    const int small_height = card_height(style_) * percent / 100;
    const int first_top = bottom_ + 10;
    for (std::size_t set = 0; set < marked_; ++set) {
      const auto place = static_cast<int>(set);
      const int top = first_top + (place / across * (small_height + 52));
      content_ +=
          markup::moved(margin + (place % across * room / across), top,
                        badge(17, small_height / 2, letter_of(set), style_) +
                            markup::moved(44, 0, small_set(board_, sets_[set], percent, style_)));
      bottom_ = top + small_height + 32;
      answer_ += " Cards " + positions_of(sets_[set]) + ".";
    }
  }

  Board board_;
  CardStyle style_;
  int columns_;
  int width_ = 0;
  int bottom_ = margin;
  /// The first `marked_` have a letter each.
  std::array<Triple, 26> sets_{};
  std::size_t marked_ = 0;
  /// The letters under each card.
  std::array<std::string, Card::deck_size> marks_;
  std::string content_;
  std::string answer_;
};

}  // namespace detail::drawing

/// The cards, numbered from 1, on a background of their own. Like card_svg, it is safe to inline.
inline std::string board_svg(const Board& board, const BoardStyle& style = {});
TERCET_DETAIL_DEFINE_LAZILY(std::string, board_svg, (const Board& board, const BoardStyle& style),
                            detail::drawing::BoardPicture<Lazy>(board, style).svg());

/// Where board_svg, with the same style, puts the card at `position`.
inline CardBox card_box(const Board& board, std::size_t position, const BoardStyle& style = {}) {
  namespace drawing = detail::drawing;
  if (position >= board.size())
    detail::fail(detail::worded("the board has no card at position {}", position));
  return drawing::box_at(static_cast<int>(position),
                         drawing::columns_for(board.size(), style.columns), style.cards);
}

}  // namespace tercet
