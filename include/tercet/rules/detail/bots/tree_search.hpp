// Information-set Monte Carlo tree search, with one observer (Cowling, Powley and Whitehouse,
// 2012). A node is a line of moves, and each visit goes through it in another guess at what is
// hidden.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <unordered_map>
#include <utility>

#include "tercet/rules/detail/bots/hints.hpp"
#include "tercet/rules/detail/bots/memory.hpp"
#include "tercet/rules/detail/bots/playout.hpp"
#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/observe.hpp"
#include "tercet/rules/detail/run/referee.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/random.hpp"

namespace tercet::rules::detail {

/// One choice of one player.
class TreeSearch {
 public:
  /// Without a tree, the hints choose every move but the first.
  TreeSearch(Machine& machine, Hints& hints, bool grows_tree, tercet::detail::Job& job)
      : m_(machine),
        program_(machine.program),
        hints_(hints),
        grows_tree_(grows_tree),
        seeks_points_(!grows_tree && is_won_on_points(program_)),
        job_(job),
        playouts_(m_, hints, job) {}

  Choice best_of(const Guesser& guesser, const Array<Choice>& legal, int playouts, Random& random) {
    player_ = legal[0].player;
    const std::uint64_t seed = draw_seed(random);
    const Array<int> moves = shortlist(hints_.rate(legal, guesser.guess(m_, random)), random);
    const auto worth = [&](int index, const Array<int>& becomes, Random luck) {
      return visit(index, Hints::in_guess(program_, legal[moves[index]], becomes), luck);
    };
    const Contest contest{moves.count(), playouts, seed};
    return legal[moves[best_by_halving(m_, guesser, job_, contest, worth)]];
  }

 private:
  static constexpr std::int64_t win_worth = 1000;
  static constexpr int widening = 8;

  struct Line {
    int mover = 0;
    int visits = 0;
    int offers = 1;  // Visits to its parent in which its last move was legal.
    int branches = 0;
    std::int64_t total = 0;  // For its mover.
  };

  static bool is_won_on_points(const Program& program) {
    return program.score != nullptr && !can_win(program);
  }

  // Down the tree, out to the end by the hints, and back up. Gives the worth to the searcher.
  std::int64_t visit(int root, const Choice& first, Random luck) {
    std::uint64_t key = stirred(0, root);
    path_.assign(1, &lines_.try_emplace(key, Line{.mover = player_}).first->second);
    Array<std::int64_t> worth(as_size(program_.players));
    try {
      const Array<int> scores_before = scores();
      int draws = m_.values[draws_at];
      int length = 0;
      bool in_tree = grows_tree_;
      for (bool goes_on = playouts_.start(first); goes_on && length < playout_length; ++length) {
        // A shuffle after points were scored starts the next hand, which would only add noise.
        const bool shuffled = std::exchange(draws, m_.values[draws_at]) != m_.values[draws_at];
        if ((shuffled && scores() != scores_before) || !playouts_.list_next(luck)) break;
        if (seeks_points_ && length > 0 && length % 4 == 0 && scores() != scores_before) break;
        const Choice& favorite = hints_.favorite(luck);
        in_tree = in_tree && path_.back()->visits >= widening;
        Referee(m_).play(in_tree ? descend(key, favorite) : favorite);
      }
      worth = worth_to_each(scores_before, length);
    } catch (const RuleFault&) {  // NOLINT(bugprone-empty-catch): the guess may be impossible.
    }
    for (Line* line : path_) {
      ++line->visits;
      line->total += worth[line->mover - 1];
    }
    const auto own = static_cast<double>(worth[player_ - 1]);
    sum_ += own;
    sum_of_squares_ += own * own;
    ++visits_;
    return worth[player_ - 1];
  }

  // Picks among the listed moves by their upper confidence bounds, and adds that line to the path.
  // A node tries its moves in the order of the hints, and more of them as it is visited more.
  const Choice& descend(std::uint64_t& key, const Choice& favorite) {
    const Array<Choice>& moves = hints_.moves();
    const auto key_of = [&](const Choice& move) { return stirred(key, disguised(m_, move)); };
    const double variance = std::max(0.0, sum_of_squares_ - (sum_ * sum_ / visits_)) / visits_;
    const Choice* best = nullptr;
    double best_bound = 0;
    int untried = -1;
    for (int i = 0; i < moves.count(); ++i) {
      const auto found = lines_.find(key_of(moves[i]));
      if (found == lines_.end()) {
        if (untried < 0 || hints_.ratings()[i] > hints_.ratings()[untried]) untried = i;
        continue;
      }
      Line& line = found->second;
      // Unlike a logarithm, this is the same on every platform.
      const auto log = static_cast<double>(std::bit_width(static_cast<unsigned>(++line.offers)));
      const double bound = (static_cast<double>(line.total) / line.visits) +
                           std::sqrt(variance * log / (2 * line.visits));
      if (best != nullptr && bound <= best_bound) continue;
      best = &moves[i];
      best_bound = bound;
    }
    Line& parent = *path_.back();
    const auto by_hints = lines_.find(key_of(favorite));
    // A few visits tell less than the hints do.
    if (by_hints == lines_.end() || by_hints->second.visits < widening) {
      best = &favorite;
    } else if (untried >= 0 && parent.visits >= widening << std::min(parent.branches, 16)) {
      best = &moves[untried];
      ++parent.branches;
    }
    key = key_of(*best);
    path_.push_back(&lines_.try_emplace(key, Line{.mover = best->player}).first->second);
    return *best;
  }

  Array<int> scores() {
    Array<int> found(as_size(program_.players));
    m_.begin();
    for (int player = 1; program_.score != nullptr && player <= program_.players; ++player)
      found[player - 1] = score_of(m_, player);
    return found;
  }

  // Each player's lead over their rivals. A win counts for far more, and an early one for more yet.
  // Where it seeks points, those that come sooner count for more.
  Array<std::int64_t> worth_to_each(const Array<int>& scores_before, int length) {
    Array<std::int64_t> held;
    for (const int score : scores()) {
      const bool won = (m_.values[winners_at] >> (held.count() + 1) & 1) != 0;
      const std::int64_t gain = std::int64_t{score} - scores_before[held.count()];
      const std::int64_t points =
          seeks_points_ ? gain * playout_length / std::max(length, 4) : gain;
      held.push_back(points + (won ? win_worth - (length / 4) : 0));
    }
    std::int64_t shared = program_.estimate != nullptr ? -m_(program_.estimate) : 0;
    if (m_.values[outcome_at] == static_cast<int>(Outcome::lost)) shared -= win_worth;
    Array<std::int64_t> worth;
    for (int player = 1; player <= program_.players; ++player) {
      std::int64_t theirs = 0;
      int rivals = 0;
      for (int other = 1; other <= program_.players; ++other) {
        if ((program_.side_of(player) >> other & 1) != 0) continue;
        theirs += held[other - 1];
        ++rivals;
      }
      worth.push_back((std::max(rivals, 1) * (held[player - 1] + shared)) - theirs);
    }
    return worth;
  }

  Machine& m_;
  const Program& program_;
  Hints& hints_;
  bool grows_tree_;
  // A playout then ends soon after the first points: later ones are mostly luck.
  bool seeks_points_;
  tercet::detail::Job& job_;
  Playouts playouts_;
  int player_ = 1;
  std::unordered_map<std::uint64_t, Line> lines_;
  Array<Line*> path_;
  double sum_ = 0, sum_of_squares_ = 0;  // Of the searcher's worth, which sets the scale.
  int visits_ = 0;
};

}  // namespace tercet::rules::detail
