// Decides a position: which searches to make, and what their answers prove.
#pragma once

#include <cstddef>

#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/solve/effort.hpp"
#include "tercet/rules/detail/solve/search.hpp"
#include "tercet/rules/detail/start.hpp"
#include "tercet/rules/detail/text/layout_writer.hpp"

namespace tercet::rules::detail {

/// Whether the hints are known to hold from the machine's position on.
inline bool hints_hold(Machine& m) {
  m.begin();
  const Node* const assumption = m.program.assumption;
  return m.program.hints_checked && (assumption == nullptr || m(assumption) != 0);
}

/// One of `sharers` searches has that part of the memory, and gives up as soon as it is short.
struct Errand {
  std::size_t sharers = 1;
  bool wants_moves = true;
};

struct Verdict {
  Search::End end = Search::End::unsuited;
  Array<Choice> line = {};      // If won, and the errand wants it.
  bool rests_on_hints = false;  // If lost.
};

/// Each call leaves the machine's position as it was.
class Inquiry {
 public:
  using End = Search::End;

  Inquiry(Machine& machine, Effort& effort, std::size_t memory, Errand errand = {})
      : m_(machine), effort_(effort), memory_(memory / errand.sharers), errand_(errand) {}

  Verdict decide(bool prune) {
    if (prune && m_.program.easier && hints_hold(m_)) {
      // Most deals that outlast a glance are lost, and so is their easier game.
      Verdict verdict = search(m_, true, Search::Reach::glance);
      if (verdict.end == End::unsuited) verdict = try_easier_game();
      if (verdict.end != End::unsuited) return verdict;
    }
    // Any hint may help to find a win, but only those that hold can prove that there is none.
    Verdict verdict = search(m_, prune, reach());
    if (verdict.rests_on_hints && !hints_hold(m_)) verdict = search(m_, false, reach());
    return verdict;
  }

  /// It ends as `unsuited` if the easier game tells nothing.
  Verdict try_easier_game() {
    Machine easier(*m_.program.easier);
    start_match(easier,
                {.seed = m_.chance.seed, .game = m_.chance.game, .layout = layout_text(m_)});
    const End at_once = is_won(easier) ? End::won : End::lost;
    const End end = is_over(easier) ? at_once : search(easier, true, reach()).end;
    if (end == End::won || (end == End::out_of_memory && errand_.sharers == 1)) return {};
    return {.end = end, .rests_on_hints = end == End::lost};
  }

 private:
  [[nodiscard]] Search::Reach reach() const noexcept {
    return errand_.sharers == 1 ? Search::Reach::all_means : Search::Reach::within_memory;
  }

  Verdict search(Machine& game, bool prune, Search::Reach how_far) {
    const State start = game.state();
    Search search(game, prune, effort_, memory_);
    Verdict verdict{search.run(how_far)};
    if (verdict.end == End::won && &game == &m_ && errand_.wants_moves) {
      effort_.lift_limits();
      verdict.line = search.line();
    }
    verdict.rests_on_hints = verdict.end == End::lost && search.used_hints();
    game.load(start.data());
    return verdict;
  }

  Machine& m_;
  Effort& effort_;
  std::size_t memory_;
  Errand errand_;
};

}  // namespace tercet::rules::detail
