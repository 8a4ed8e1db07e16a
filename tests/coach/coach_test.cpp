#include "tercet/coach.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <vector>

#include "expect_error.hpp"
#include "tercet/core/deal.hpp"
#include "tercet/core/search.hpp"
#include "tercet/game/record.hpp"

namespace tercet::testing {
namespace {

Cards coded(std::initializer_list<int> codes) {
  Cards cards;
  for (const int code : codes) cards.push_back(Card::from_code(code));
  return cards;
}

/// The kinds of three cards, by the rulebook; none if they are no SET.
std::set<SetKind> kinds_by_rulebook(int a, int b, int c) {
  std::set<SetKind> kinds;
  for (std::size_t attribute = 4; attribute-- > 0; a /= 3, b /= 3, c /= 3) {
    const std::size_t values = std::set{a % 3, b % 3, c % 3}.size();
    if (values == 2) return {};
    if (values == 3) kinds.insert(set_kinds.at(4 + attribute));
  }
  if (!kinds.empty()) kinds.insert(set_kinds.at(kinds.size() - 1));
  return kinds;
}

struct TimedGame {
  Game game;
  std::vector<double> times = {};

  void play(const RivalMove& move, std::size_t player = 0) {
    if (move.claim.empty()) {
      game.deal();
    } else {
      EXPECT_TRUE(game.claim(move.claim, player).valid);
    }
    times.push_back((times.empty() ? 0 : times.back()) + move.milliseconds);
  }
};

TimedGame played_by(const Rival& rival, const GameOptions& options) {
  TimedGame timed{Game(options)};
  while (const auto move = rival.next_move(timed.game)) timed.play(*move);
  return timed;
}

/// A simulated player. Their thinking times are uneven, and tell nothing about their choices.
struct Simulated {
  /// Each is taken `ease` times as readily as another SET.
  std::vector<SetKind> habits = {};
  double ease = 1;
  /// Takes the first SET in reading order, and so passes over the same ones again and again.
  bool reads_in_order = false;

  [[nodiscard]] TimedGame play(std::uint64_t seed) const {
    TimedGame timed{Game({.gaps = Gaps::in_place, .dealing = Dealing::automatic, .seed = seed})};
    Random random(seed, 0, Stream::policy);
    const auto exponential = [&] { return -std::log((random() + 1.0) / 0x1p32); };
    while (!timed.game.is_over()) {
      RivalMove move{.milliseconds = static_cast<std::uint32_t>(2'000 + (8'000 * exponential()))};
      double soonest = INFINITY;
      for (const Claim& set : timed.game.claims(reads_in_order ? 1 : SIZE_MAX)) {
        double seen = exponential();
        for (const SetKind kind : habits)
          if (is_of_kind(kind, set[0], set[1], set[2])) seen /= ease;
        if (seen >= soonest) continue;
        soonest = seen;
        move.claim = set;
      }
      timed.play(move);
    }
    return timed;
  }

  /// Every kind that the coach names, when it is asked after each of ten games.
  [[nodiscard]] std::set<SetKind> ever_told(std::uint64_t player) const {
    Coach coach;
    std::set<SetKind> told;
    for (std::uint64_t game = 0; game < 10; ++game) {
      const TimedGame timed = play((10 * player) + game);
      coach.add(timed.game, timed.times);
      for (const SetKind kind : coach.weak_kinds()) told.insert(kind);
    }
    return told;
  }

  /// Of so many such players, the percentage who are told of their habits and of nothing else.
  [[nodiscard]] std::uint64_t percent_told_truly(std::uint64_t players) const {
    std::uint64_t count = 0;
    for (std::uint64_t player = 0; player < players; ++player)
      count += ever_told(player) == std::set(habits.begin(), habits.end()) ? 1U : 0U;
    return 100 * count / players;
  }
};

TEST(SetKinds, AgreeWithTheRulebook) {
  for (int a = 0; a < 81; a += 7) {
    for (int b = 0; b < 81; ++b) {
      for (const int c : {third(Card{a}, Card{b}).index(), (a + b) % 81}) {
        std::set<SetKind> kinds;
        for (const SetKind kind : set_kinds)
          if (is_of_kind(kind, Card{a}, Card{b}, Card{c})) kinds.insert(kind);
        ASSERT_EQ(kinds, kinds_by_rulebook(a, b, c));
      }
    }
  }
  for (const SetKind kind : set_kinds) EXPECT_EQ(set_kind_named(name_of(kind)), kind);
  EXPECT_TRUE(fails_with("did you mean 'all-differ'", [] { return set_kind_named("all-difer"); }));
}

TEST(SetKinds, DifferencesAreCountedInAnyDeck) {
  const auto mega = [](int code) { return AnyCard::from_code(code, decks::mega); };
  EXPECT_EQ(count_differences({mega(11111), mega(21212), mega(31313)}), 3);
  EXPECT_EQ(count_differences(coded({1111, 2222, 3333}), Level::novice), 2);
  EXPECT_EQ(count_differences({}), 0);
}

TEST(Review, HasEachTableWithWhatHappenedOnIt) {
  Game game(coded({1111, 1112, 1121, 1113, 1131, 3333}), {.players = 2, .table_size = 3});
  game.claim(coded({1111, 1112, 1121}));
  game.deal();
  game.hint();
  game.claim(coded({1131, 1111, 1121}), 1);
  const std::vector<ReviewStep> steps = review(game, std::array{500.0, 2'000.0, 2'500.0, 9'000.0});
  ASSERT_EQ(steps.size(), 3U);
  EXPECT_EQ(steps[0], (ReviewStep{.table = coded({1111, 1112, 1121}),
                                  .wrong_guesses = {coded({1111, 1112, 1121})},
                                  .ending = ReviewStep::Ending::deal,
                                  .milliseconds = 2'000}));
  EXPECT_EQ(steps[1], (ReviewStep{.table = game.deck(),
                                  .claims = {coded({1111, 1112, 1113}), coded({1111, 1121, 1131})},
                                  .claim_count = 2,
                                  .hints = 1,
                                  .ending = ReviewStep::Ending::claim,
                                  .taken = coded({1111, 1121, 1131}),
                                  .player = 1,
                                  .milliseconds = 7'000}));
  EXPECT_EQ(steps[2], (ReviewStep{.table = game.table(), .previous = game.previous()}));
  EXPECT_FALSE(review(game)[0].milliseconds);
}

TEST(Review, FollowsTheRivalThroughEveryVariantAndWay) {
  for (const Variant variant : variants) {
    for (const Way way : {Way::normal, Way::find_all, Way::shuffle}) {
      if (!suits(way, variant)) continue;
      GameOptions options{.variant = variant, .seed = 3};
      options.way = way;
      options.goal = 6;
      const TimedGame timed = played_by({.seed = 1}, options);
      const std::vector<ReviewStep> steps = review(timed.game, timed.times);
      ASSERT_EQ(steps.size(), timed.game.moves().size() + 1) << variant.name();
      EXPECT_EQ(steps.back().table, timed.game.table());
      for (const ReviewStep& step : steps) {
        if (step.ending == ReviewStep::Ending::end) continue;
        const bool listed = std::ranges::find(step.claims, step.taken) != step.claims.end();
        EXPECT_EQ(listed, step.ending == ReviewStep::Ending::claim) << variant.name();
      }
    }
  }
}

TEST(Review, RefusesTimesThatDoNotFit) {
  Game game({.seed = 1});
  game.hint();
  game.hint();
  const auto with = [&](const std::vector<double>& times) {
    return [=] { return review(game, times); };
  };
  EXPECT_TRUE(fails_with("1 time for 2 moves", with({1})));
  EXPECT_TRUE(fails_with("time 1 is before", with({2, 1})));
  EXPECT_TRUE(fails_with("time 0 is not a number", with({-1, 1})));
  EXPECT_TRUE(fails_with("time 1 is not a number", with({1, NAN})));
}

TEST(Coach, TalliesATableByHand) {
  // One SET differs in shape, and the other in everything.
  Game game(coded({1111, 1112, 1113, 2222, 3333}), {.players = 2, .table_size = 5});
  game.claim(coded({1111, 1112, 1113}));
  Coach coach;
  coach.add(game, std::array{4'000.0});
  EXPECT_EQ(coach.total(), (SetTally{2, 1, 0, 1, 4'000}));
  EXPECT_EQ(coach.tally(SetKind::one_differs), (SetTally{1, 1, 0, 1, 4'000}));
  EXPECT_EQ(coach.tally(SetKind::all_differ), (SetTally{1, 0, 1, 1, 0}));
  EXPECT_EQ(coach.tally(SetKind::mixed_shapes), (SetTally{2, 1, 0, 0, 4'000}));
  EXPECT_EQ(coach.tally(SetKind::two_differ), SetTally{});
  EXPECT_EQ(coach.expected(SetKind::all_differ), 0.5);
  EXPECT_TRUE(coach.weak_kinds().empty());

  Coach of_the_other;
  of_the_other.add(game, std::array{1e9}, 1);
  EXPECT_EQ(of_the_other.total(), SetTally{.on_table = 2});
  EXPECT_TRUE(of_the_other.weak_kinds().empty());

  Coach of_one_away;
  of_one_away.add(game, std::array{1e9});
  EXPECT_EQ(of_one_away.total().milliseconds_to_find(), Coach::longest_look);

  game.undo();
  game.hint();
  game.claim(coded({1111, 1112, 1113}));
  coach.add(game, std::array{1.0, 2.0});
  EXPECT_EQ(coach.games(), 2U);
  EXPECT_EQ(coach.total().taken, 1U);
}

TEST(Coach, TellsUnderOneInTwentyOfAHabitThatTheyDoNotHave) {
  EXPECT_GT(Simulated{}.percent_told_truly(300), 95U);
  EXPECT_GT(Simulated{.reads_in_order = true}.percent_told_truly(1'000), 95U);
}

TEST(Coach, TellsFourInFiveOfTheirOneHabitAlone) {
  for (const SetKind kind : set_kinds) {
    for (const double ease : {1e-9, 0.2}) {
      const Simulated player{.habits = {kind}, .ease = ease};
      EXPECT_GE(player.percent_told_truly(30), 80U) << name_of(kind) << ' ' << ease;
    }
  }
}

TEST(Coach, NamesASecondHabitThatTheFirstDoesNotExplain) {
  const Simulated player{.habits = {SetKind::two_differ, SetKind::mixed_colors}, .ease = 0.1};
  EXPECT_GE(player.percent_told_truly(20), 80U);
}

TEST(Coach, CountsDownTheGamesThatItNeedsAndTimesOnlyTheTablesTaken) {
  Coach coach;
  EXPECT_EQ(coach.games_needed(), 5U);
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const std::size_t before = coach.games_needed();
    const TimedGame timed = Simulated{.habits = {SetKind::all_differ}, .ease = 1e-9}.play(seed);
    coach.add(timed.game, timed.times);
    EXPECT_LE(coach.games_needed(), before);
  }
  EXPECT_EQ(coach.games_needed(), 0U);
  EXPECT_TRUE(coach.is_weak(SetKind::all_differ));
  EXPECT_FALSE(coach.is_weak(SetKind::mixed_colors));
  EXPECT_NEAR(coach.tally(SetKind::all_differ).milliseconds_to_find().value_or(0), 10'000, 5'000);
}

TEST(Coach, RefusesWhatItCannotJudgeAndStaysAsItWas) {
  Coach coach;
  Game game({.seed = 1});
  game.hint();
  EXPECT_TRUE(fails_with("this is junior", [&] { coach.add(Game({.variant = Junior{}}), {}); }));
  EXPECT_TRUE(fails_with("basic", [&] { coach.add(Game({.level = Level::basic}), {}); }));
  EXPECT_TRUE(fails_with("time of each move", [&] { coach.add(game, {}); }));
  EXPECT_TRUE(fails_with("no player 1", [&] { coach.add(game, std::array{1.0}, 1); }));
  EXPECT_EQ(coach.games(), 0U);
}

TEST(Practice, HoldsOnlyTheKindsAskedFor) {
  for (const SetKind kind : set_kinds) {
    for (std::size_t sets = 1; sets <= max_practice_sets; ++sets) {
      const std::size_t size = sets < 5 ? 12 : 15;
      const Board board = practice_board(std::array{kind}, sets, {.size = size, .sets = sets});
      EXPECT_EQ(board.size(), size);
      EXPECT_EQ(count_sets(board), sets);
      for (const Triple set : find_sets(board)) {
        EXPECT_TRUE(
            kinds_by_rulebook(board[set.i].index(), board[set.j].index(), board[set.k].index())
                .contains(kind));
      }
    }
  }
}

TEST(Practice, RepeatsBySeedAndNumber) {
  constexpr std::array kinds{SetKind::one_differs, SetKind::all_differ};
  EXPECT_EQ(Cards(practice_board(kinds, 1, {.size = 6, .sets = 2})),
            coded({3123, 1232, 3133, 2332, 1211, 2322}));
  EXPECT_NE(practice_board(kinds, 1), practice_board(kinds, 1, {.number = 1}));
}

TEST(Practice, SaysWhyThereIsNoBoard) {
  constexpr std::array kinds{SetKind::one_differs};
  const auto with = [&](PracticeOptions options) {
    return [=] { return practice_board(kinds, 1, options); };
  };
  EXPECT_TRUE(fails_with("at least one kind", [] { return practice_board({}, 1); }));
  EXPECT_TRUE(fails_with("3 to 15 cards", with({.size = 16})));
  EXPECT_TRUE(fails_with("1 to 6", with({.sets = 0})));
  EXPECT_TRUE(fails_with<ImpossiblePuzzle>("at most 1", with({.size = 4, .sets = 2})));
  EXPECT_TRUE(fails_with<PuzzleNotFound>("gave up", with({.size = 6, .sets = 3})));
}

TEST(Rival, KeepsItsPaceAndFindsTheEasyKindsSooner) {
  Coach coach;
  double time = 0;
  double sets = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const TimedGame timed =
        played_by({.pace = 10'000, .seed = seed}, {.dealing = Dealing::automatic, .seed = seed});
    coach.add(timed.game, timed.times);
    time += timed.times.back();
    sets += static_cast<double>(timed.times.size());
  }
  EXPECT_NEAR(time / sets, 10'000, 300);
  for (std::size_t kind = 1; kind < 4; ++kind) {
    EXPECT_LT(coach.tally(set_kinds.at(kind - 1)).milliseconds_to_find(),
              coach.tally(set_kinds.at(kind)).milliseconds_to_find());
  }
}

TEST(Rival, BuzzesWhenItIsDueAndMovesOnceItsCardsHaveBeenSeen) {
  const Rival rival{.pace = 8'000, .seed = 5};
  Game game({.players = 2, .seed = 1});
  const Claim set = coded({3233, 1111, 2322});
  Referee referee{.pace = Pace::rival};
  EXPECT_EQ(rival.next_step(game, {}, referee), (RivalStep{9'997, true, set}));

  EXPECT_TRUE(referee.choose_card(9'000));
  EXPECT_EQ(referee.claimant(), 0U);
  EXPECT_FALSE(rival.next_step(game, {}, referee));

  referee.release();
  EXPECT_TRUE(referee.press(Referee::rival_seat, 12'000));
  EXPECT_FALSE(referee.choose_card(12'001));
  EXPECT_EQ(rival.next_step(game, {}, referee), (RivalStep{14'000, false, set}));

  game.claim(set, Referee::rival_seat);
  referee.release();
  EXPECT_EQ(rival.next_step(game, std::array{14'000.0}, referee).value().time,
            14'000 + rival.next_move(game).value().milliseconds);
  EXPECT_FALSE(Referee{.pace = Pace::race}.choose_card(0));
}

TEST(Rival, RepeatsAndIgnoresGuessesAndHints) {
  const Rival rival{.pace = 8'000, .seed = 5};
  Game game({.seed = 1});
  const RivalMove expected{coded({3233, 1111, 2322}), 9'997};
  EXPECT_EQ(rival.next_move(game), expected);
  game.hint();
  EXPECT_FALSE(game.claim({game.table()[0], game.table()[1], game.table()[2]}).valid);
  EXPECT_EQ(rival.next_move(read_record(write_record(game))), expected);
  game.claim(expected.claim);
  game.hint();
  EXPECT_EQ(rival.next_move(game).value_or(expected).after_moves, 3U);
  EXPECT_EQ(played_by(rival, {.seed = 1}).times.back(), 262'920);
  EXPECT_TRUE(fails_with("pace is 0", [&] { return Rival{.pace = 0}.next_move(game); }));
}

// NOLINTNEXTLINE(misc-no-recursion): at most 27 deep
bool some_line_clears(const Game& game) {
  for (const Claim& claim : game.claims()) {
    Game next = game;
    next.claim(claim);
    if (some_line_clears(next)) return true;
  }
  return game.table().empty();
}

TEST(LastChance, IsTheMoveAfterWhichNoLineClears) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Game game({.dealing = Dealing::automatic, .seed = seed});
    while (!game.is_over()) {
      if (seed % 2 == 1) game.hint();  // A move that begins no step.
      game.claim(game.claims(1)[0]);
    }
    const std::optional<LastChance> last = last_chance(game);
    ASSERT_EQ(last.has_value(), !game.table().empty()) << seed;
    if (!last) continue;
    EXPECT_FALSE(some_line_clears(game_at(game, last->step + 1))) << seed;
    Game better = game_at(game, last->step);
    EXPECT_EQ(better.table(), review(game)[last->step].table);
    EXPECT_TRUE(better.claim(last->set).valid && some_line_clears(better)) << seed;
    EXPECT_FALSE(last_chance(better));
  }
  EXPECT_TRUE(fails_with("the review's last is 0", [] { return game_at(Game({.seed = 1}), 1); }));
}

TEST(PerfectHint, IsThePlannersChoiceWithItsExactChanceNearTheEnd) {
  Game game({.dealing = Dealing::automatic, .seed = 2});
  EXPECT_EQ(perfect_hint(game, 2), (PerfectHint{planner_choice(game, 2), std::nullopt,
                                                "The planner would take this SET"}));
  while (game.cards_in_deck() > 9) game.claim(perfect_hint(game, 2).set);
  const std::vector<Claim> sets = game.claims();
  EXPECT_EQ(perfect_hint(game),
            (PerfectHint{sets[0], 41.0 / 42,
                         "After this SET, best play clears the table 98% of the time"}));
  game.claim(sets[1]);
  EXPECT_EQ(perfect_hint(game).text, "The table can no longer be cleared, whichever SET you take");
  while (!game.is_over()) game.claim(game.claims(1)[0]);
  EXPECT_EQ(perfect_hint(game), PerfectHint{});
  EXPECT_EQ(perfect_hint(Game(coded({1111, 1112, 1113}))).chance, 1.0);
  EXPECT_TRUE(fails_with("ultra", [] { return perfect_hint(Game({.variant = Ultra{}})); }));
}

TEST(CheckTable, TellsWhetherBeforeWhich) {
  const TableCheck check = check_table(coded({2222, 1111, 1112, 1113, 3333}));
  EXPECT_EQ(check.sets, (std::vector<Claim>{coded({2222, 1111, 3333}), coded({1111, 1112, 1113})}));
  EXPECT_EQ(check.clues,
            (std::vector<Clue>{{"There is a SET among these 5 cards"},
                               {"There are 2 SETs"},
                               {"There is a SET whose cards differ in every attribute"},
                               {"These cards are part of a SET", coded({2222, 1111})}}));
  EXPECT_EQ(check_table(coded({1111, 1112})).clues,
            (std::vector<Clue>{{"There is no SET among these 2 cards"}}));
  EXPECT_FALSE(check_table({}).has_set());
  EXPECT_EQ(check_table(full_deck()).sets.size(), 1080U);
  EXPECT_TRUE(fails_with("twice", [] { return check_table(coded({1111, 1111})); }));
}

}  // namespace
}  // namespace tercet::testing
