// What the bots that play ahead share: which moves to try, how to share out the playouts, and
// who moves next.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <utility>

#include "tercet/rules/detail/bots/hints.hpp"
#include "tercet/rules/detail/bots/memory.hpp"
#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/referee.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/random.hpp"

namespace tercet::rules::detail {

inline constexpr int playout_length = 200;
inline constexpr int most_candidates = 256;

/// The indices of the 24 moves that the hints rate best, with all that tie with them, best first.
inline Array<int> shortlist(const Array<int>& ratings, Random& random) {
  if (ratings.empty()) return {};
  Array<int> ranked = ratings;
  const auto last = ranked.begin() + std::min(24, ranked.count()) - 1;
  std::nth_element(ranked.begin(), last, ranked.end(), std::greater{});
  const bool any_wanted = *std::max_element(ratings.begin(), ratings.end()) != Hints::unwanted;
  const int least = std::max(*last, Hints::unwanted + (any_wanted ? 1 : 0));
  Array<int> moves;
  for (int move = 0; move < ratings.count(); ++move)
    if (ratings[move] >= least) moves.push_back(move);
  random.shuffle(moves);
  std::stable_sort(moves.begin(), moves.end(),
                   [&](int a, int b) { return ratings[a] > ratings[b]; });
  moves.resize(std::min(moves.size(), as_size(most_candidates)));
  return moves;
}

struct Contest {
  int candidates = 0;
  int playouts = 0;
  std::uint64_t seed = 0;
  /// Then it gives way only to one that leads by more than any single guess was worth, which keeps
  /// noise from overruling it.
  bool favors_first = false;
};

/// The best of some candidates; of equals, the first. All meet the same guesses and the same luck,
/// which makes their differences far less noisy, and the worse half is dropped after each round.
/// `worth(candidate, becomes, luck)` is called with the guess on the machine.
template <class Worth>
int best_by_halving(Machine& m, const Guesser& guesser, tercet::detail::Job& job, Contest contest,
                    const Worth& worth) {
  Array<int> left(as_size(contest.candidates));
  std::iota(left.begin(), left.end(), 0);
  const int rounds = static_cast<int>(std::bit_width(left.size() - 1));
  Array<std::int64_t> totals(left.size());
  std::int64_t head_start = 0;
  for (std::uint64_t world = 0; left.size() > 1; left.resize((left.size() + 1) / 2)) {
    const int guesses = std::max(1, contest.playouts / (rounds * left.count()));
    for (int i = 0; i < guesses && job.keep_going(); ++i) {
      Random luck(contest.seed, world++, Stream::search);
      const Array<int> becomes = guesser.guess(m, luck);
      const State start = m.state();
      Array<std::int64_t> worths;
      for (const int candidate : left) {
        m.load(start.data());
        totals[candidate] += worths.emplace_back(worth(candidate, becomes, luck));
      }
      const auto [least, most] = std::ranges::minmax(worths);
      if (contest.favors_first && most - least > head_start)
        totals[0] += most - least - std::exchange(head_start, most - least);
    }
    std::stable_sort(left.begin(), left.end(), [&](int a, int b) { return totals[a] > totals[b]; });
  }
  return left[0];
}

/// The playouts for one choice.
class Playouts {
 public:
  Playouts(Machine& machine, Hints& hints, tercet::detail::Job& job)
      : m_(machine), hints_(hints), job_(job) {}

  /// False if the move's legality hangs on a card that was guessed otherwise.
  bool start(const Choice& first) {
    if (m_(bind_choice(m_, first).condition) == 0) return false;
    Referee(m_).play(first);
    return true;
  }

  /// Has the hints list the next player's moves. False if the playout ends here.
  bool list_next(Random& random) {
    if (is_over(m_) || moves_left_ <= 0 || !job_.keep_going()) return false;
    const Program& program = m_.program;
    const bool any = hints_.list(program.any_may_move ? 1 + index_below(random, program.players)
                                                      : m_.values[player_at]);
    moves_left_ -= hints_.moves().count();
    return any;
  }

 private:
  Machine& m_;
  Hints& hints_;
  tercet::detail::Job& job_;
  // A game with thousands of moves in each position gets shorter playouts, not a longer wait.
  int moves_left_ = 10'000'000;
};

}  // namespace tercet::rules::detail
