// Looks ahead in a patience. A card that `free` moves bring within reach is as good as in reach
// now, so the choice is among lines: some free moves, and then one that counts.
#pragma once

#include <algorithm>
#include <climits>
#include <cstdint>
#include <optional>

#include "tercet/rules/detail/bots/habits.hpp"
#include "tercet/rules/detail/bots/hints.hpp"
#include "tercet/rules/detail/bots/memory.hpp"
#include "tercet/rules/detail/bots/playout.hpp"
#include "tercet/rules/detail/bots/scout.hpp"
#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/referee.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/random.hpp"

namespace tercet::rules::detail {

class PatienceSearch {
 public:
  using Line = Array<Choice>;

  PatienceSearch(Machine& machine, Hints& hints, const Guesser& guesser, tercet::detail::Job& job)
      : m_(machine), hints_(hints), guesser_(guesser), job_(job), playouts_(m_, hints, job) {}

  /// A line that starts with one of `legal`, and shows no new card before its last move.
  Line best_of(const Array<Choice>& legal, Random& random) {
    Contest contest{.seed = draw_seed(random)};
    const Array<int> becomes = guesser_.guess(m_, random);
    const State guess = m_.state();
    const Array<int> ratings = hints_.rate(legal, becomes);
    const int best_rated = ratings.find(*std::max_element(ratings.begin(), ratings.end()));
    std::optional<Choice> free_move;
    for (const int index : shortlist(ratings, random)) {
      if (!is_free(legal[index])) lines_.push_back({{legal[index]}, ratings[index]});
      if (is_free(legal[index]) && !free_move) free_move = legal[index];
    }
    Way way;
    try {
      if (free_move && follow_free_moves(*free_move, becomes)) return {*free_move};
      m_.load(guess.data());
      if (can_scout(m_.program) && legal.count() <= most_candidates) way = scout_ahead(becomes);
    } catch (const RuleFault&) {  // NOLINT(bugprone-empty-catch): the guess may be impossible.
    }
    // One that ends in a free move only goes to look, and lines_ has that already.
    contest.favors_first =
        !way.moves.empty() && legal.find(way.moves[0]) >= 0 && !is_free(way.moves.back());
    if (contest.favors_first) {
      if (way.is_certain) return way.moves;
      std::erase_if(lines_, [&](const Rated& line) { return line.moves == way.moves; });
      lines_.insert(lines_.begin(), {way.moves, INT_MAX});
    }
    if (lines_.empty()) return {legal[best_rated]};
    std::stable_sort(lines_.begin(), lines_.end(),
                     [](const Rated& a, const Rated& b) { return a.rating > b.rating; });
    contest.candidates = std::min(lines_.count(), most_candidates);
    const bool is_hopeless = scout_ && way.moves.empty();
    contest.playouts = is_hopeless ? 1 : guesses_for_each * std::min(contest.candidates, 8);
    const auto worth = [&](int line, const Array<int>& names, Random luck) {
      return worth_of(lines_[line].moves, names, luck);
    };
    return lines_[best_by_halving(m_, guesser_, job_, contest, worth)].moves;
  }

 private:
  static constexpr int most_free_moves = 64;
  static constexpr int guesses_for_each = 24;

  struct Rated {
    Line moves;
    int rating;
  };

  struct Way {
    Line moves;
    bool is_certain = false;  // Every guess would give the same.
  };

  [[nodiscard]] bool is_free(const Choice& move) const { return m_.program.moves[move.move].free; }

  [[nodiscard]] bool shows_an_unknown_card() const {
    return std::ranges::any_of(guesser_.unknown(), [&](int card) { return m_.sees(1, card); });
  }

  // A move of a guess, with the cards that really lie in those places.
  [[nodiscard]] Choice as_known(const Choice& move, const Array<int>& becomes) const {
    return with_cards_changed(m_.program, move, [&](int card) { return becomes.find(card); });
  }

  // The scout's way, as far as the first move that shows a new card or uses chance.
  Way scout_ahead(const Array<int>& becomes) {
    CardSet unknown;
    for (const int card : guesser_.unknown()) unknown.set(as_size(card));
    const int draws = m_.values[draws_at];
    Line moves;
    for (const Choice& move : scout_.emplace(m_, job_).way_ahead(unknown)) {
      moves.push_back(as_known(move, becomes));
      Referee(m_).play(move);
      if (shows_an_unknown_card() || m_.values[draws_at] != draws) return {moves, false};
    }
    return {moves, unknown.none()};
  }

  // Adds the lines that start with free moves, up to the first that shows a new card. Tells if
  // they do show one and then lead back here, which makes that look cost nothing.
  bool follow_free_moves(Choice move, const Array<int>& becomes) {
    Array<std::uint64_t> stops{position_key(m_)};
    Line way;
    bool shows_a_card = false;
    while (way.count() < most_free_moves) {
      Referee(m_).play(way.emplace_back(move));
      const bool is_news = shows_an_unknown_card();
      if (!shows_a_card && (is_news || is_over(m_))) lines_.push_back({way, 0});
      shows_a_card = shows_a_card || is_news;
      const int met = stops.find(position_key(m_));
      if (met >= 0 || is_over(m_)) return shows_a_card && met == 0;
      stops.push_back(position_key(m_));
      if (!shows_a_card) add_lines(way, becomes);
      Array<Choice> next;
      m_.begin();
      for (int rule = 0; rule < m_.program.moves.count(); ++rule)
        if (m_.program.moves[rule].free) list_rule(m_, rule, 1, next);
      if (next.empty()) break;
      move = next[0];
    }
    return false;
  }

  // A move that an earlier line ends with has no need of more free moves.
  void add_lines(const Line& way, const Array<int>& becomes) {
    hints_.list(1);
    for (const int index : shortlist(hints_.ratings(), always_the_same_)) {
      const Choice move = as_known(hints_.moves()[index], becomes);
      const auto ends_with_it = [&](const Rated& line) { return line.moves.back() == move; };
      if (is_free(move) || std::any_of(lines_.begin(), lines_.end(), ends_with_it)) continue;
      lines_.push_back({way, hints_.ratings()[index]});
      lines_.back().moves.push_back(move);
    }
  }

  std::int64_t worth_of(const Line& line, const Array<int>& becomes, Random& luck) {
    try {
      for (const Choice& move : line)
        if (!playouts_.start(Hints::in_guess(m_.program, move, becomes))) break;
      return scout_ ? -scout_->prospect() : play_out(luck);
    } catch (const RuleFault&) {
      return 0;  // The guess may be impossible.
    }
  }

  // By the hints, until a position comes again.
  std::int64_t play_out(Random& luck) {
    met_.clear();
    int real_moves = 0;
    while (real_moves < playout_length && met_.find(position_key(m_)) < 0) {
      met_.push_back(position_key(m_));
      if (met_.count() > 2 * playout_length || !playouts_.list_next(luck)) break;
      const Choice& move = hints_.favorite(luck);
      real_moves += is_free(move) ? 0 : 1;
      Referee(m_).play(move);
    }
    std::int64_t worth = -shortfall(m_);
    if (m_.program.score != nullptr) worth += score_of(m_, 1);
    // Of two wins, the sooner.
    return (worth * playout_length) - (is_won(m_) ? real_moves : 0);
  }

  Machine& m_;
  Hints& hints_;
  const Guesser& guesser_;
  tercet::detail::Job& job_;
  Playouts playouts_;
  std::optional<Scout> scout_;
  Random always_the_same_;
  Array<Rated> lines_;
  Array<std::uint64_t> met_;
};

}  // namespace tercet::rules::detail
