// What the bots that play ahead share: a limit on their work, and who moves next.
#pragma once

#include <cstdint>

#include "tercet/rules/detail/bots/hints.hpp"
#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/referee.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/random.hpp"

namespace tercet::rules::detail {

inline constexpr int playout_length = 200;
inline constexpr std::int64_t win_worth = 1000;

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
