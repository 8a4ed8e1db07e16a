// Bots, which know only what their player sees.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/observe.hpp"
#include "tercet/rules/detail/run/referee.hpp"
#include "tercet/rules/detail/solve/expander.hpp"
#include "tercet/rules/detail/text/describe.hpp"
#include "tercet/rules/match.hpp"
#include "tercet/rules/view.hpp"
#include "tercet/support/random.hpp"

namespace tercet::rules {

enum class Bot : std::uint8_t {
  random,     ///< Any legal move, each as likely.
  greedy,     ///< Follows the file's `safe`, `skip` and `prefer` hints, and breaks ties at random.
  lookahead,  ///< Plays each move out greedily many times, guessing the hidden cards afresh.
};

constexpr const char* name_of(Bot bot) noexcept {
  if (bot == Bot::lookahead) return "lookahead";
  return bot == Bot::random ? "random" : "greedy";
}

inline Bot bot_named(std::string_view name) {
  constexpr std::string_view names[]{name_of(Bot::random), name_of(Bot::greedy),
                                     name_of(Bot::lookahead)};
  return tercet::detail::choice_named<Bot>(name, "bot", names);
}

namespace detail {

inline std::uint64_t draw_seed(Random& random) noexcept {
  const std::uint64_t high = random();
  return (high << 32) | random();
}

/// Chooses moves on a machine of its own, where the hidden cards are only guesses.
class BotPlayer {
 public:
  BotPlayer(const Program& program, Bot bot) : m_(program), expander_(m_, true), bot_(bot) {}
  BotPlayer(const BotPlayer&) = delete;
  BotPlayer& operator=(const BotPlayer&) = delete;
  ~BotPlayer() = default;

  /// One of the player's legal moves in `real`.
  std::optional<Choice> choose(Machine& real, int player, Random& random) {
    const Array<Choice> legal = distinct_moves(real, player);
    if (legal.empty()) return std::nullopt;
    if (legal.size() == 1 || bot_ == Bot::random) return legal[below(random, legal.count())];
    Array<std::int64_t> worth(legal.size());
    const int rounds = bot_ == Bot::greedy ? 1 : std::max(1, playouts / legal.count());
    for (int round = 0; round < rounds; ++round) {
      m_.load(real.state().data());
      const Array<int> becomes = reshuffle_hidden(m_, player, random);
      m_.chance = {draw_seed(random), 0, 0};
      const State guess = m_.state();
      const Array<Choice> liked = favorites(player);
      for (int i = 0; i < legal.count(); ++i) {
        const Choice choice =
            with_cards_changed(m_.program, legal[i], [&](int card) { return becomes[card]; });
        worth[i] += liked.find(choice) >= 0 ? 1 : 0;
        if (bot_ == Bot::greedy || i >= playouts) continue;
        m_.load(guess.data());
        worth[i] += 4 * play_out(choice, random);
      }
    }
    Array<int> best;
    const std::int64_t most = *std::max_element(worth.begin(), worth.end());
    for (int i = 0; i < legal.count(); ++i)
      if (worth[i] == most) best.push_back(i);
    return legal[best[below(random, best.count())]];
  }

 private:
  static constexpr int playouts = 200;
  static constexpr int playout_length = 200;
  static constexpr std::int64_t win_worth = 1000;

  static int below(Random& random, int bound) {
    return static_cast<int>(random.below(static_cast<std::uint32_t>(bound)));
  }

  Array<Choice> favorites(int player) {
    Array<Choice> liked;
    const auto options = expander_.options(player);
    for (const Expander::Option option : options)
      if (option.preference == options[0].preference) liked.push_back(expander_.choice(option));
    return liked;
  }

  std::int64_t play_out(const Choice& first, Random& random) {
    const Program& program = m_.program;
    bind_choice(m_, first);
    if (m_(program.moves[first.move].condition) == 0) return 0;  // Its legality hangs on a guess.
    Referee(m_).play(first);
    for (int step = 0; step < playout_length && !is_over(m_); ++step) {
      const int mover =
          program.any_may_move ? 1 + below(random, program.players) : m_.values[player_at];
      const Array<Choice> liked = favorites(mover);
      if (liked.empty()) break;
      Referee(m_).play(liked[below(random, liked.count())]);
    }
    m_.begin();
    std::int64_t worth = (m_.values[winners_at] >> first.player & 1) * win_worth;
    if (program.score != nullptr) worth += score_of(m_, first.player);
    if (program.estimate != nullptr) worth -= m_(program.estimate);
    return worth;
  }

  Machine m_;
  Expander expander_;
  Bot bot_;
};

}  // namespace detail

/// A move for `player`, or with 0 for the one whose turn it is; nothing if they have none. It
/// depends only on what that player sees, on `seed` and on the number of steps so far.
inline std::optional<Move> bot_move(const Match& match, int player = 0, Bot bot = Bot::lookahead,
                                    std::uint64_t seed = 0) {
  if (player < 0 || player > match.rules().players())
    detail::fail("there is no player " + std::to_string(player));
  auto m = detail::MatchAccess::machine(match);
  Random random(seed, match.steps(), Stream::policy);
  const auto choice =
      detail::BotPlayer(m.program, bot).choose(m, player == 0 ? match.player() : player, random);
  if (!choice) return std::nullopt;
  return detail::describe_move(m, *choice);
}

}  // namespace tercet::rules
