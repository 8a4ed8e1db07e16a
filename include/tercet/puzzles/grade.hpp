// Scoring the answer in a reply, such as a language model's. See docs/machine-learning.md.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/core/search.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/puzzles/detail/reply/marks.hpp"
#include "tercet/puzzles/detail/reply/mentions.hpp"
#include "tercet/puzzles/detail/reply/triples.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/fold.hpp"
#include "tercet/support/detail/text/lines.hpp"
#include "tercet/support/detail/text/utf8_text.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/detail/text/words.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

inline constexpr std::size_t max_answer_bytes = std::size_t{1} << 20;

/// As in `grade(board, answer, {.first_position = 0})`.
struct GradeOptions {
  /// The position of the board's first card in the answer: 1, as in prompts and pictures, or 0.
  std::size_t first_position = 1;
  /// Needed only for those that are not detected. With index or setgame, bare numbers are cards.
  std::optional<Notation> notation = std::nullopt;
};

/// Why a reply was not scored, and the rest of the line from where the doubt begins.
struct Unread {
  /// Counted from 1.
  std::size_t line = 0;
  std::string text;
  std::string_view reason;
};

/// Cards and not positions, since an answer may name a card that is not on the board.
using CardTriple = std::array<Card, 3>;

/// Each triple is in the board's order, and is listed once.
struct Grade {
  /// Between them, the board's SETs in the order of find_sets.
  std::vector<CardTriple> right;
  std::vector<CardTriple> missed;
  /// Claims that are no SET of the board, in the order of the answer.
  std::vector<CardTriple> wrong;
  /// Empty if the reply was scored. An unread one claims nothing, so nothing is right or wrong.
  std::vector<Unread> unread;

  [[nodiscard]] bool is_perfect() const noexcept {
    return missed.empty() && wrong.empty() && unread.empty();
  }
};

namespace detail::reply {

template <class Later = Lazy>
class Grader {
 public:
  Grader(const Board& board, std::string_view reply, const GradeOptions& options)
      : board_(&board), reader_(board, options.first_position, options.notation) {
    if (options.first_position > 1)
      fail(worded("first_position is {}, but must be 0 or 1", options.first_position));
    if (reply.size() > max_answer_bytes)
      fail(ErrorKind::too_large, "the answer is over the limit of 1 MiB (1,048,576 bytes)");
    written_ = folded(utf8_text(reply));
    text_ = lowered(written_);
    blank_thoughts<Later>(text_);
  }

  Grade grade() {
    Grade result;
    if (const std::optional<Doubt> doubt = read_claims()) {
      result.unread.push_back(unread(*doubt));
      claims_.clear();
      claimed_.clear();
    }
    for (const Triple set : find_sets(*board_)) {
      const CardTriple cards{(*board_)[set.i], (*board_)[set.j], (*board_)[set.k]};
      (claimed_.erase(cards) != 0 ? result.right : result.missed).push_back(cards);
    }
    for (const CardTriple& cards : claims_)
      if (claimed_.contains(cards)) result.wrong.push_back(cards);
    return result;
  }

 private:
  std::optional<Doubt> read_claims() {
    std::vector<std::string_view> answers = marked_answers<Later>(text_);
    const std::string_view last = answers.back();
    answers.pop_back();
    if (!says_no_set(last)) {
      const Mentions mentions = reader_.read(last);
      if (mentions.doubt) return mentions.doubt;
      const char* const start = last.data();
      if (mentions.list.empty())
        return Doubt{start, "it claims no triple, and does not say that there is no SET"};
      if (const std::optional<Doubt> doubt = check_threes(mentions.list)) return doubt;
      for (const CardTriple& cards : triples_of(mentions))
        if (claimed_.insert(cards).second) claims_.push_back(cards);
    }
    // A later answer may replace an earlier one or add to it. Both must come to the same.
    for (const std::string_view earlier : answers) {
      const Mentions mentions = reader_.read(earlier);
      for (const CardTriple& cards : triples_of(mentions))
        if (!claimed_.contains(cards))
          return Doubt{mentions.list.front().start, "a later answer differs from this one"};
    }
    return std::nullopt;
  }

  /// Each in the board's order, with any cards that are not on it last.
  [[nodiscard]] std::vector<CardTriple> triples_of(const Mentions& mentions) const {
    const auto rank = [&](Card card) {
      return board_->position_of(card).value_or(Card::deck_size +
                                                static_cast<std::size_t>(card.index()));
    };
    std::vector<CardTriple> triples(mentions.list.size() / 3);
    for (std::size_t i = 0; i < 3 * triples.size(); ++i)
      triples[i / 3].at(i % 3) = mentions.list[i].card;
    for (CardTriple& cards : triples)
      std::sort(cards.begin(), cards.end(), [&](Card a, Card b) { return rank(a) < rank(b); });
    return triples;
  }

  [[nodiscard]] Unread unread(const Doubt& doubt) const {
    constexpr std::size_t longest = 200;
    TextCursor cursor{written_};
    cursor.take(static_cast<std::size_t>(doubt.start - text_.data()));
    const std::string_view line = cursor.this_line().text;
    std::size_t length = std::min(line.size(), longest);
    const auto is_inside_a_character = [&] { return (line[length] & 0xC0) == 0x80; };
    while (length < line.size() && is_inside_a_character()) --length;
    return {cursor.line, std::string(line.substr(0, length)) + (length < line.size() ? "..." : ""),
            doubt.reason};
  }

  const Board* board_;
  MentionReader<Later> reader_;
  std::string written_;
  /// The same in lower case, with spaces over the model's thoughts.
  std::string text_;
  /// In the order of the answer, and the same for looking up.
  std::vector<CardTriple> claims_;
  std::set<CardTriple> claimed_;
};

}  // namespace detail::reply

/// Scores the reply's marked answer, or a reply that is nothing but an answer: triples of positions
/// or of cards. If the answer holds anything else, the reply is `unread`. It throws only for a
/// reply that is too long or is not text.
template <class Lazy = detail::Lazy>
Grade grade(const Board& board, std::string_view answer, const GradeOptions& options = {}) {
  return detail::reply::Grader<Lazy>(board, answer, options).grade();
}

}  // namespace tercet
