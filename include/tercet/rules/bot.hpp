// Bots, which know only what their player sees.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/rules/detail/bots/guess.hpp"
#include "tercet/rules/detail/bots/habits.hpp"
#include "tercet/rules/detail/bots/hints.hpp"
#include "tercet/rules/detail/bots/memory.hpp"
#include "tercet/rules/detail/bots/patience.hpp"
#include "tercet/rules/detail/bots/playout.hpp"
#include "tercet/rules/detail/bots/tree_search.hpp"
#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/observe.hpp"
#include "tercet/rules/detail/run/referee.hpp"
#include "tercet/rules/detail/text/describe.hpp"
#include "tercet/rules/match.hpp"
#include "tercet/rules/view.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/execution.hpp"
#include "tercet/support/random.hpp"

namespace tercet::rules {

/// Each avoids a move that it has made twice from the same position.
enum class Bot : std::uint8_t {
  random,     ///< Any legal move, each as likely.
  greedy,     ///< Follows the file's `safe`, `skip` and `prefer` hints, and breaks ties at random.
  lookahead,  ///< Plays each move out greedily, in many guesses that agree with all it has seen.
  ismcts,     ///< Searches a tree of everyone's moves, over many such guesses.
};

constexpr const char* name_of(Bot bot) noexcept {
  constexpr const char* names[]{"random", "greedy", "lookahead", "ismcts"};
  return detail::name_at(names, bot);
}

inline Bot bot_named(std::string_view name) {
  constexpr std::string_view names[]{name_of(Bot::random), name_of(Bot::greedy),
                                     name_of(Bot::lookahead), name_of(Bot::ismcts)};
  return tercet::detail::choice_named<Bot>(name, "bot", names);
}

namespace detail {

constexpr bool remembers(Bot bot) noexcept { return bot == Bot::lookahead || bot == Bot::ismcts; }

/// Chooses moves on a machine of its own, where the hidden cards are only guesses.
class BotPlayer {
 public:
  static constexpr int usual_playouts = 1000;

  /// `playouts` is for each choice of a TreeSearch.
  BotPlayer(const Program& program, tercet::detail::Job& job, int playouts = usual_playouts)
      : m_(program), hints_(m_), habits_(program), job_(job), playouts_(playouts) {}
  BotPlayer(const BotPlayer&) = delete;
  BotPlayer& operator=(const BotPlayer&) = delete;
  ~BotPlayer() = default;

  /// Tells it of a move that was made.
  void note(const Machine& before, const Choice& move) { habits_.note(before, move); }

  [[nodiscard]] const Habits& habits() const noexcept { return habits_; }

  /// One of the player's legal moves in `real`. A bot that remembers() needs that player's memory.
  std::optional<Choice> choose(Bot bot, Machine& real, int player,
                               const std::optional<Memory>& memory, Random& random) {
    Array<Choice> legal = distinct_moves(real, player);
    if (legal.empty()) return std::nullopt;
    if (!plan_.empty() && legal.find(plan_.front()) >= 0) return next_of_plan();
    plan_.clear();
    if (legal.size() > 1) keep_least_worn(bot, real, legal);
    if (legal.size() > 1 && remembers(bot)) {
      Array<Choice> shown;
      for (const Choice& move : legal) shown.push_back(as_shown(real, move));
      return legal[shown.find(search(bot, {real, *memory}, shown, random))];
    }
    if (legal.size() > 1 && bot == Bot::greedy) {
      m_.load(real.state().data());
      const Array<int> ratings = hints_.rate(legal, guess_unseen(m_, player, random));
      const int best = *std::max_element(ratings.begin(), ratings.end());
      keep_where(legal, [&](int i) { return ratings[i] == best; });
    }
    return legal[index_below(random, legal.count())];
  }

 private:
  Choice search(Bot bot, const Guesser& guesser, const Array<Choice>& legal, Random& random) {
    // A tree of single moves would spend itself on shuffling cards to and fro.
    if (m_.program.players == 1 && (bot == Bot::lookahead || can_scout(m_.program))) {
      plan_ = PatienceSearch(m_, hints_, guesser, job_).best_of(legal, random);
      return next_of_plan();
    }
    return TreeSearch(m_, hints_, bot == Bot::ismcts, job_)
        .best_of(guesser, legal, playouts_, random);
  }

  Choice next_of_plan() {
    const Choice next = plan_.front();
    plan_.erase(plan_.begin());
    return next;
  }

  template <class Keep>
  static void keep_where(Array<Choice>& moves, const Keep& keep) {
    int kept = 0;
    for (int i = 0; i < moves.count(); ++i)
      if (keep(i)) moves[kept++] = moves[i];
    moves.resize(as_size(kept));
  }

  // A bot that follows the hints would rather repeat itself than make a move that they rule out.
  void keep_least_worn(Bot bot, const Machine& real, Array<Choice>& legal) {
    const Array<int> wear = habits_.wear(real, legal);
    if (*std::max_element(wear.begin(), wear.end()) == 0) return;
    Array<int> ratings(legal.size());
    if (bot != Bot::random) {
      Random always_the_same;
      m_.load(real.state().data());
      ratings = hints_.rate(legal, guess_unseen(m_, legal[0].player, always_the_same));
    }
    const auto rank = [&](int i) {
      const std::int64_t liking = bot == Bot::greedy ? ratings[i] : 0;
      return std::pair(ratings[i] != Hints::unwanted, liking - (std::int64_t{wear[i]} << 32));
    };
    auto best = rank(0);
    for (int i = 1; i < legal.count(); ++i) best = std::max(best, rank(i));
    keep_where(legal, [&](int i) { return rank(i) == best; });
  }

  Machine m_;
  Hints hints_;
  Habits habits_;
  tercet::detail::Job& job_;
  int playouts_;
  Array<Choice> plan_;  // The rest of a line, in which there is nothing new to see.
};

/// What a player has seen since all the cards were last shuffled.
inline Memory recall(const Match& match, int player) {
  const auto mixes_all = [&](const Record& record) {
    return record.mixes_all && includes(record.witnesses, player);
  };
  std::size_t first = match.steps();
  while (first > 0 && std::ranges::none_of(MatchAccess::log(match, first), mixes_all)) --first;
  Machine before = MatchAccess::machine(match, first > 0 ? first - 1 : 0);
  Memory memory =
      first > 0 ? Memory(before, player) : Memory(MatchAccess::log(match, 0), before, player);
  // Whoever writes a patience with some cards unknown knows the others.
  const CardSet& unknown = MatchAccess::written_unknown(match);
  if (first == 0 && unknown.any() && before.program.players == 1)
    memory.learn_all_but(unknown, before);
  Machine after(before.program);
  Machine scratch(before.program);
  for (std::size_t step = std::max<std::size_t>(first, 1); step <= match.steps(); ++step) {
    after.load(MatchAccess::state(match, step).data());
    memory.follow({before, MatchAccess::move(match, step), after}, MatchAccess::log(match, step),
                  scratch, MatchAccess::was_refused(match, step));
    before.load(after.state().data());
  }
  return memory;
}

}  // namespace detail

/// A move for `player`, or with 0 for the one whose turn it is; nothing if they have none. It
/// depends only on what that player has seen, on `seed` and on the number of steps so far. A bot
/// that is stopped gives the best move that it has found.
inline std::optional<Move> bot_move(const Match& match, int player = 0, Bot bot = Bot::lookahead,
                                    std::uint64_t seed = 0, const Execution& execution = {}) {
  if (player < 0 || player > match.rules().players())
    detail::fail("there is no player " + std::to_string(player));
  if (player == 0) player = match.player();
  auto m = detail::MatchAccess::machine(match);
  tercet::detail::Job job(execution);
  detail::BotPlayer chooser(m.program, job);
  auto before = detail::MatchAccess::machine(match);
  std::uint64_t choices_made = 0;  // Free moves are on the way to one, and must not change it.
  for (std::size_t step = 1; step <= match.steps(); ++step) {
    const detail::Choice& move = detail::MatchAccess::move(match, step);
    choices_made += detail::remembers(bot) && m.program.moves[move.move].free ? 0U : 1U;
    before.load(detail::MatchAccess::state(match, step - 1).data());
    // Most positions differ from this one in the size of a zone.
    const bool matters = chooser.habits().watches_progress() ||
                         std::equal(m.size, m.size + m.program.zones.size(), before.size);
    if (move.player == player && matters) chooser.note(before, move);
  }
  std::optional<detail::Memory> memory;
  if (detail::remembers(bot)) memory = detail::recall(match, player);
  Random random(seed, choices_made, Stream::policy);
  const auto choice = chooser.choose(bot, m, player, memory, random);
  if (!choice) return std::nullopt;
  return detail::describe_move(m, *choice);
}

}  // namespace tercet::rules
