// Mentions in threes, and what the reply holds of each three.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/puzzles/detail/reply/mention.hpp"
#include "tercet/puzzles/detail/reply/scan.hpp"
#include "tercet/puzzles/detail/reply/tone.hpp"
#include "tercet/support/detail/lazy.hpp"

namespace tercet::detail::reply {

enum class Stance : std::uint8_t { claimed, denied, tried, unclear, unreadable };

struct Statement {
  std::string_view text;
  Stance stance = Stance::unreadable;
  /// Why it is unreadable.
  std::string_view reason{};
  std::array<Card, 3> cards{};
  std::size_t clause = 0;
};

template <class Later = Lazy>
class Statements {
 public:
  Statements(const Scan<Later>& scan, const Board& board) : scan_(&scan), board_(&board) {
    for_each_part(scan.mentions, gap::prose, [&](Run run) { divide(run); });
    weigh();
  }

  std::vector<Statement> list;
  bool finds_none = false;

  [[nodiscard]] bool has_answer() const noexcept {
    for (const Statement& statement : list)
      if (statement.stance == Stance::claimed) return true;
    return finds_none;
  }

 private:
  using Run = std::span<const Mention>;

  template <class Visit>
  static void for_each_part(Run run, unsigned parted_by, Visit visit) {
    std::size_t first = 0;
    for (std::size_t end = 1; end <= run.size(); ++end) {
      if (end < run.size() && (run[end].gap & parted_by) == 0) continue;
      visit(run.subspan(first, end - first));
      first = end;
    }
  }

  /// Parts a run at its strongest gaps, until it is in threes. A kind of gap that lies between all
  /// its mentions, or none, tells nothing; so each kind is used once, and the time is linear.
  void divide(Run run) {
    unsigned some = 0;
    unsigned all = ~0U;
    for (const Mention& mention : run.subspan(1)) {
      some |= mention.gap;
      all &= mention.gap;
    }
    const unsigned uneven = some & ~all;
    if (run.size() == 3 && (uneven & ~(gap::space | gap::new_form | gap::comma | gap::conjunction |
                                       gap::wrapped_line | glosses_in(run))) == 0)
      return add_triple(run);
    for (unsigned kind = gap::paragraph; kind != 0; kind >>= 1) {
      if ((uneven & kind) == 0) continue;
      bool in_threes = true;
      for_each_part(run, kind, [&](Run part) { in_threes &= part.size() % 3 == 0; });
      if (in_threes || kind >= gap::colon)
        return for_each_part(run, kind, [&](Run part) { divide(part); });
    }
    add_remainder(run);
  }

  static unsigned glosses_in(Run run) {
    return run[0].glossed || run[1].glossed ? gap::bracket : 0;
  }

  static bool is_of_symbols(Run run) {
    for (const Mention& mention : run)
      if (!mention.small) return false;
    return run.front().counts_symbols || run.back().counts_symbols;
  }

  void add(Run run, std::string_view reason) {
    list.push_back({.text = spanning(run.front().text, run.back().text),
                    .reason = reason,
                    .clause = run.back().clause});
  }

  void add_triple(Run run) {
    if (is_of_symbols(run)) return;
    int positions = 0;
    int spelled = 0;
    int small = 0;
    for (const Mention& mention : run) {
      if (mention.flaw == Flaw::no_card) return add(run, "one of these is not a card");
      if (mention.flaw == Flaw::no_position) return add(run, "the board has no such position");
      if (mention.flaw == Flaw::two_cards)
        return add(run, "a card is given twice, and the two differ");
      positions += mention.is_bare_position() && !mention.introduced ? 1 : 0;
      spelled += mention.form && !mention.glossed ? 1 : 0;
      small += mention.small ? 1 : 0;
    }
    if (positions > 0 && spelled > 0) return add(run, "bare numbers stand among cards");
    if (small == 3 && scan_->clauses[run[0].clause].describes && !list.empty() &&
        list.back().clause == run[0].clause)
      return add(run, "these may be positions or numbers of symbols");
    add(run, {});
    list.back().stance = Stance::claimed;
    list.back().cards = claimed_ = {run[0].card, run[1].card, run[2].card};
    has_claimed_ = true;
  }

  void add_remainder(Run run) {
    if (is_of_symbols(run)) return;
    bool is_board = run.size() == board_->size();
    for (std::size_t at = 0; is_board && at < run.size(); ++at)
      is_board = run[at].flaw == Flaw::none && run[at].card == (*board_)[at];
    if (is_board) return;
    if (run.size() > 1) return add(run, "these are not in threes");

    const Mention& one = run[0];
    const bool in_prose = scan_->clauses[one.clause].has_words;
    const bool is_number = one.is_bare_position() || reading::is_numbered(one.form);
    // "The third card" is a common phrase of explanations.
    if (one.flaw == Flaw::none && (!is_number || (one.introduced && is_digit(one.text[0])))) {
      const bool explains = has_claimed_ && (one.card == claimed_[0] || one.card == claimed_[1] ||
                                             one.card == claimed_[2]);
      if (!explains) add(run, "this card is in no triple");
    } else if (!in_prose) {
      add(run, "this is not a triple");
    } else if (is_number || one.form == Notation::words) {
      // Numbers in prose count things, but three in a clause may be a triple in unknown words.
      if (loose_ == 0 || first_loose_->clause != one.clause) {
        first_loose_ = &one;
        loose_ = 0;
      }
      if (++loose_ == 3) add({first_loose_, &one + 1}, "these may be a triple, but are not listed");
    }
  }

  void weigh() {
    std::size_t next = 0;
    std::size_t doubted = 0;
    bool under_denial = false;
    Statement* last = nullptr;
    for (std::size_t clause = 0; clause < scan_->clauses.size(); ++clause) {
      const Tone& tone = scan_->clauses[clause];
      const std::size_t first = next;
      while (next < list.size() && list[next].clause <= clause) ++next;
      for (std::size_t at = first; at < next; ++at) {
        last = &list[at];
        if (last->stance == Stance::claimed)
          last->stance = under_denial ? Stance::unclear : stance_of(*last, tone, next - first == 1);
        finds_none |= last->stance == Stance::denied && board_->size() == 3;
      }
      if (first < next) continue;
      const bool denies = tone.denial != nullptr && !tone.hedges;
      if (tone.has_words) under_denial = denies && tone.is_heading;
      if (tone.of_others) continue;
      finds_none |= denies && (tone.finds_none || board_->size() == 3);
      if (last == nullptr || tone.is_heading) continue;
      // "None of these is a SET" puts in doubt all that was merely listed.
      for (; denies && tone.finds_none && doubted < next; ++doubted) {
        Statement& listed = list[doubted];
        if (listed.stance == Stance::claimed && !scan_->clauses[listed.clause].affirms)
          listed.stance = Stance::unclear;
      }
      // Any other verdict on its own is about the triple before it.
      if (denies && last->stance == Stance::claimed) last->stance = Stance::unclear;
      if (last->stance == Stance::tried && (denies || (tone.affirms && !tone.hedges)))
        last->stance = denies ? Stance::denied : Stance::claimed;
    }
  }

  static Stance stance_of(const Statement& statement, const Tone& tone, bool alone) {
    if (tone.denial != nullptr) {
      const bool plain = alone && tone.denial > statement.text.data() && !tone.affirms;
      return plain && !tone.of_others ? Stance::denied : Stance::unclear;
    }
    if (tone.negates && !(alone && tone.affirms)) return Stance::unclear;
    return tone.hedges ? Stance::tried : Stance::claimed;
  }

  const Scan<Later>* scan_;
  const Board* board_;
  std::array<Card, 3> claimed_{};
  bool has_claimed_ = false;
  const Mention* first_loose_ = nullptr;
  std::size_t loose_ = 0;
};

}  // namespace tercet::detail::reply
