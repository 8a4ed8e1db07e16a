// One pass over a reply, which leaves its mentions and the tone of its clauses.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/puzzles/detail/reply/mention.hpp"
#include "tercet/puzzles/detail/reply/pieces.hpp"
#include "tercet/puzzles/detail/reply/tone.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/numbers.hpp"

namespace tercet::detail::reply {

template <class Later = Lazy>
class Scan {
 public:
  Scan(const Pieces<Later>& pieces, const MentionReader<Later>& reader) : pieces_(&pieces) {
    clauses.emplace_back();
    for (std::size_t at = 0; at < pieces.size(); ++at) {
      const Piece piece = pieces[at];
      if (!piece.is_word()) {
        take_mark(at);
      } else if (take_label(at)) {
        starts_line_ = false;
      } else if (const std::size_t first = at; auto mention = reader.read(at, introduced_)) {
        listen(pieces, first, clauses.back());
        take(*mention, first, at);
      } else {
        take_word(at);
      }
    }
  }

  std::vector<Mention> mentions;
  std::vector<Tone> clauses;

 private:
  [[nodiscard]] Piece piece_at(std::size_t at) const { return (*pieces_)[at]; }

  void end_clause() {
    clauses.emplace_back();
    introduced_ = of_symbols_ = false;
  }

  void take_mark(std::size_t at) {
    const Piece piece = piece_at(at);
    listen(*pieces_, at, clauses.back());
    if (piece.is_mark("\n")) return end_line(at);
    if (piece.is_mark("#") && starts_line_ && piece_at(at + 1).after_space)
      clauses.back().is_heading = true;
    if (piece.is_mark("-+/>") && !starts_line_)
      gap_ |= piece.is_mark("-") && piece.after_space ? gap::colon : gap::dash;
    if (piece.is_mark(",")) gap_ |= gap::comma;
    if (piece.is_mark("&")) gap_ |= gap::conjunction;
    if (piece.is_mark(":=")) gap_ |= gap::colon;
    if (piece.is_mark("|")) gap_ |= gap::bar;
    if (piece.is(R"(; \\)")) gap_ |= gap::semicolon;
    if (piece.is_mark("([{")) {
      gap_ |= gap::bracket;
      ++depth_;
      ++opened_;
    }
    if (piece.is_mark(")]}")) {
      gap_ |= std::exchange(closed_, true) ? gap::two_brackets : gap::bracket;
      if (depth_ > 0) --depth_;
      if (opened_ > 0) --opened_;
    }
    const bool stops = piece.is_mark(".!?") && !piece_at(at + 1).is_mark("\n");
    if (stops) gap_ |= gap::prose;
    if (stops || piece.is_mark(";")) end_clause();
  }

  void end_line(std::size_t at) {
    const bool wraps = piece_at(at - 1).is_mark(",") && !closed_;
    gap_ |= piece_at(at - 1).is_mark("\n") ? gap::paragraph : wraps ? gap::wrapped_line : gap::line;
    clauses.back().is_heading |= piece_at(at - 1).is_mark(":");
    const bool introduced = introduced_ && wraps;
    end_clause();
    introduced_ = introduced;
    starts_line_ = true;
    opened_ = list_number_ = 0;
  }

  /// The number of "2." or "SET 2:", or a key such as "card2".
  bool take_label(std::size_t& at) {
    const Piece piece = piece_at(at);
    const Piece before = piece_at(at - 1);
    const Piece after = piece_at(at + 1);
    if (piece.text.starts_with("card") && is_numeral(piece.text.substr(4)) && after.is_mark(":"))
      return ++at > 0;
    if (!is_numeral(piece.text) || piece.text.size() > 3) return false;
    const std::size_t number = parse_integer<std::size_t>(piece.text).value_or(0);
    const bool wrapped = before.is_mark("([") && after.is_mark(")]");
    const bool listed =
        (starts_line_ && (after.is_mark(".:") || (wrapped && piece_at(at + 2).after_space))) ||
        (after.is_mark(")") && depth_ == 0) ||
        (after.is_mark(".") && list_number_ > 0 && number == list_number_ + 1 &&
         !before.is(", and -") && piece_at(at + 2).after_space);
    const Piece noun = before.is_mark("#") || (before.is_mark(":") && after.is_mark(",") &&
                                               piece_at(at + 2).is("cards positions"))
                           ? piece_at(at - 2)
                           : before;
    const bool goes_on = after.is_mark(",&+/") || after.is("and") || is_numeral(after.text) ||
                         (after.is_mark("-") && !after.after_space);
    const bool names = noun.is("set triple triplet group option step solution combination") &&
                       (!goes_on || before.is_mark(":"));
    if (!listed && !names) return false;
    gap_ |= listed ? gap::list_number : gap::prose;
    if (!listed) return true;
    if (wrapped) --depth_;
    list_number_ = number;
    ++at;
    return true;
  }

  void take_word(std::size_t at) {
    const Piece piece = piece_at(at);
    if (piece.is("but however whereas while although though because since wait")) end_clause();
    listen(*pieces_, at, clauses.back());
    starts_line_ = false;
    const std::optional<Attribute> attribute = reading::attribute_named(piece.text);
    const bool numbering = attribute == Attribute::number && piece_at(at - 1).is("card position");
    if (piece.is("card cards position positions pos index indices") || numbering) {
      introduced_ = true;
      if (piece.is("cards positions")) gap_ |= gap::plural;
    } else if (piece.is("is has shows") && gap_ == 0) {
      gap_ = gap::colon;
      introduced_ = false;
    } else if (piece.is("and with plus")) {
      gap_ |= gap::conjunction;
    } else if (!piece.is("the a an at")) {
      introduced_ = false;
      // A remark in brackets, as in "1 (the red one), 5 ...", leaves a triple whole.
      if (opened_ == 0 || piece.is("set sets")) gap_ |= gap::prose;
      if (attribute || piece.is("set sets")) of_symbols_ = attribute == Attribute::number;
      clauses.back().describes |=
          attribute || reading::meaning_of(piece.text) || piece.is("same different differ");
    }
  }

  void take(Mention mention, std::size_t first, std::size_t last) {
    const Piece after = piece_at(last + 1);
    mention.introduced = introduced_ || piece_at(first - 1).is_mark("#");
    mention.small &= !mention.introduced;
    const Piece sign = piece_at(first - 1);
    const bool negative = sign.is_mark("-") && !piece_at(first).after_space &&
                          (sign.after_space || !piece_at(first - 2).is_word());
    if (negative && !mention.form && !piece_at(first - 2).is_mark(")]-"))
      mention.flaw = Flaw::no_position;
    mention.counts_symbols =
        mention.small && (of_symbols_ || after.is("symbols shapes items figures objects") ||
                          (reading::meaning_of(after.text) && !is_numeral(after.text)));
    mention.gap = std::exchange(gap_, 0) | (piece_at(first).after_space ? gap::space : 0);
    mention.clause = clauses.size() - 1;
    starts_line_ = closed_ = false;
    opened_ = 0;
    const bool alone = piece_at(last + 1).is_mark(")]") && (mention.gap & gap::bracket) != 0;
    if (!mentions.empty() && mention.form != mentions.back().form) {
      if (is_gloss(mention, alone, first)) return gloss(mentions.back(), mention);
      mention.gap |= gap::new_form;
    }
    mentions.push_back(mention);
  }

  /// Whether it names the card of the last mention again, in another form.
  [[nodiscard]] bool is_gloss(const Mention& mention, bool alone, std::size_t first) const {
    const Mention& last = mentions.back();
    constexpr unsigned close = gap::space | gap::dash | gap::colon | gap::bar | gap::bracket;
    const bool after_list = piece_at(first - 1).is_mark(")]") && !piece_at(first - 3).is_mark("([");
    if ((mention.gap & ~close) != 0 || after_list) return false;
    if (alone ||
        (mention.flaw == Flaw::none && last.flaw == Flaw::none && last.card == mention.card))
      return true;
    // In "1, 5, 9: A, B, C", the A is not a word on the 9.
    const Mention* earlier = mentions.size() > 1 ? &mentions[mentions.size() - 2] : nullptr;
    return last.is_bare_position() &&
           (earlier == nullptr || !earlier->is_bare_position() || last.gap >= gap::semicolon);
  }

  static void gloss(Mention& mention, const Mention& again) {
    // A position may be described in part, but "4 red solid ovals" is no card.
    const bool in_part = again.flaw == Flaw::no_card && again.form == Notation::words &&
                         again.gap > gap::space && !mention.form;
    if (mention.flaw == Flaw::none && !in_part)
      mention.flaw = again.flaw != Flaw::none     ? again.flaw
                     : again.card == mention.card ? Flaw::none
                                                  : Flaw::two_cards;
    mention.text = spanning(mention.text, again.text);
    mention.glossed = true;
    mention.small = mention.counts_symbols = false;
  }

  const Pieces<Later>* pieces_;
  unsigned gap_ = gap::prose;
  std::size_t depth_ = 0;
  /// Brackets that were opened since the last mention or line, and are open still.
  std::size_t opened_ = 0;
  /// The last on this line.
  std::size_t list_number_ = 0;
  bool closed_ = false;
  bool starts_line_ = true;
  bool introduced_ = false;
  bool of_symbols_ = false;
};

}  // namespace tercet::detail::reply
