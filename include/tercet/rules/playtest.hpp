// Bots play a game many times, to show its designer how it goes.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tercet/rules/bot.hpp"
#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/move_lister.hpp"
#include "tercet/rules/detail/run/observe.hpp"
#include "tercet/rules/detail/run/referee.hpp"
#include "tercet/rules/detail/start.hpp"
#include "tercet/rules/detail/text/describe.hpp"
#include "tercet/rules/events.hpp"
#include "tercet/rules/rules.hpp"
#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/execution.hpp"
#include "tercet/support/fresh_seed.hpp"
#include "tercet/support/random.hpp"

namespace tercet::rules {

struct PlaytestOptions {
  Bot bot = Bot::greedy;
  /// A match that is still going after this many moves is unfinished.
  std::uint64_t max_moves = 1000;
};

struct Playtest {
  std::uint64_t matches = 0;
  std::uint64_t seed = 0;
  /// How many matches had each Outcome; `unfinished` were still playing.
  std::uint64_t won = 0, lost = 0, ended = 0, stuck = 0, unfinished = 0;
  /// By seat, player 1 first. A shared win counts for each winner.
  std::vector<std::uint64_t> wins;
  std::vector<double> mean_scores;                 ///< By seat, if the game keeps score.
  std::map<std::uint64_t, std::uint64_t> lengths;  ///< Moves in a match: matches.
  double mean_length = 0;
  std::vector<std::uint64_t> firings;  ///< For each of Rules::rules().
  std::vector<std::string> never_fired;
  /// Moves whose legality was seen to depend on a card that their player cannot see.
  std::vector<std::string> leaks;
};

namespace detail {

class Playtester {
 public:
  Playtester(const Program& program, const PlaytestOptions& options)
      : firings(program.rules.size()),
        m_(program),
        guess_(program),
        bot_(program, options.bot),
        max_moves_(options.max_moves) {}

  /// Plays one match, until it is over or `keep_going()` is false.
  template <class KeepGoing>
  void play(std::uint64_t seed, std::uint64_t game, const KeepGoing& keep_going) {
    Random random(seed, game, Stream::policy);
    Random guesses(seed, game, Stream::sample);
    Array<Record> log;
    m_.log = &log;
    start_match(m_, {.seed = seed, .game = game});
    for (;; ++length) {
      for (const Record& record : log)
        if (record.event.kind == EventKind::rule) ++firings[record.event.rule];
      log.clear();
      const int mover = next_mover(random);
      outcome =
          mover == 0 && !is_over(m_) ? Outcome::stuck : static_cast<Outcome>(m_.values[outcome_at]);
      if (mover == 0 || length == max_moves_ || !keep_going()) break;
      if (length < 16 || length % 16 == 0) look_for_leaks(mover, guesses);
      if (const auto choice = bot_.choose(m_, mover, random)) Referee(m_).play(*choice);
    }
    m_.log = nullptr;
    winners = winners_of(m_);
    m_.begin();
    for (int player = 1; m_.program.score != nullptr && player <= m_.program.players; ++player)
      scores.push_back(score_of(m_, player));
  }

  // NOLINTBEGIN(misc-non-private-member-variables-in-classes): the results.
  Outcome outcome = Outcome::playing;
  std::uint64_t length = 0;
  std::vector<int> winners;
  std::vector<int> scores;
  Array<std::uint64_t> firings;
  std::set<std::string> leaks;
  // NOLINTEND(misc-non-private-member-variables-in-classes)

 private:
  // In a race, each player who has a move is as likely to be first. 0 if nobody has one.
  int next_mover(Random& random) {
    list_moves(m_, moves_);
    Array<int> able;
    for (const Choice& move : moves_)
      if (able.empty() || able.back() != move.player) able.push_back(move.player);
    if (able.size() < 2) return able.empty() ? 0 : able[0];
    return able[static_cast<int>(random.below(static_cast<std::uint32_t>(able.size())))];
  }

  void look_for_leaks(int player, Random& random) {
    guess_.load(m_.state().data());
    reshuffle_hidden(guess_, player, random);
    if (guess_.state() == m_.state()) return;
    std::map<std::string, int> unmatched;  // A move's text: its rule.
    for (Machine* position : {&m_, &guess_}) {
      for (const Choice& move : distinct_moves(*position, player)) {
        const auto [entry, added] =
            unmatched.emplace(move_text(*position, move, player), move.move);
        if (!added) unmatched.erase(entry);
      }
    }
    for (const auto& [text, move] : unmatched)
      leaks.insert(m_.program.words[m_.program.moves[move].name]);
  }

  Machine m_;
  Machine guess_;
  BotPlayer bot_;
  std::uint64_t max_moves_;
  Array<Choice> moves_;
};

inline std::uint64_t& tally_for(Playtest& report, Outcome outcome) noexcept {
  switch (outcome) {
    case Outcome::won:
      return report.won;
    case Outcome::lost:
      return report.lost;
    case Outcome::ended:
      return report.ended;
    case Outcome::stuck:
      return report.stuck;
    default:
      return report.unfinished;
  }
}

}  // namespace detail

/// Plays games 0 to matches - 1 of a seed; any number of threads gives the same report. Progress
/// counts matches. A stop throws Stopped.
inline Playtest playtest(const Rules& rules, std::uint64_t matches,
                         std::optional<std::uint64_t> seed = std::nullopt,
                         const PlaytestOptions& options = {}, const Execution& execution = {}) {
  const detail::Program& program = detail::RulesAccess::program(rules);
  const std::size_t seats = detail::as_size(rules.players());
  Playtest report;
  report.matches = matches;
  report.seed = seed ? *seed : fresh_seed();
  report.wins.resize(seats);
  report.firings.resize(rules.rules().size());
  std::vector<std::int64_t> scores(program.score != nullptr ? seats : 0);
  std::set<std::string> leaks;
  std::uint64_t moves = 0;
  std::mutex mutex;
  tercet::detail::Job job(execution, matches);
  job.for_each(matches, [&, seed_used = report.seed](std::uint64_t game, std::size_t) {
    detail::Playtester match(program, options);
    match.play(seed_used, game, [&] { return job.keep_going(); });
    job.advance(1);
    const std::scoped_lock lock(mutex);
    ++detail::tally_for(report, match.outcome);
    ++report.lengths[match.length];
    moves += match.length;
    for (const int winner : match.winners) ++report.wins[detail::as_size(winner - 1)];
    for (std::size_t seat = 0; seat < scores.size(); ++seat) scores[seat] += match.scores[seat];
    for (int rule = 0; rule < match.firings.count(); ++rule)
      report.firings[detail::as_size(rule)] += match.firings[rule];
    leaks.merge(match.leaks);
  });
  job.finish();
  const auto mean = [&](auto total) {
    return static_cast<double>(total) / static_cast<double>(std::max<std::uint64_t>(matches, 1));
  };
  report.mean_length = mean(moves);
  for (const std::int64_t total : scores) report.mean_scores.push_back(mean(total));
  for (std::size_t rule = 0; rule < report.firings.size(); ++rule)
    if (report.firings[rule] == 0) report.never_fired.push_back(rules.rules()[rule].name);
  report.leaks.assign(leaks.begin(), leaks.end());
  return report;
}

}  // namespace tercet::rules
