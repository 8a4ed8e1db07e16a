// Each trigger, and the order in which rules, phases and turns follow each other.
#include <string>

#include "rules/helpers.hpp"

namespace tercet::rules::testing {
namespace {

TEST(Triggers, StartAndEndOfMatchTurnAndPhase) {
  EXPECT_EQ(heard(R"(players 2
    phases dawn, dusk
    on start { send "start" }
    on turn starts { send "+turn {turn} of {player}" }
    on turn ends { send "-turn {turn}" }
    on phase starts { send "+{phase}" }
    on phase dusk starts { send "lamps" }
    on phase dawn ends { send "-dawn" }
    on end { send "end" }
    move go { end phase }
    end when turn == 2)",
                  {"go", "go"}),
            "start; +turn 1 of 1; +dawn; -dawn; +dusk; lamps; -turn 1; +turn 2 of 2; +dawn; end");
}

TEST(Triggers, ACardZoneOrActionUsed) {
  EXPECT_EQ(heard(R"(on card c used { send "{c}" }
    on zone z in pile used { send "{z}" }
    on zone deck used { send "the deck" }
    on action cheer { send "hooray" }
    on action go { send "went" }
    move go { use deck.top(2); use pile[2] + board; use deck; use action cheer })"),
            "1B; 1R; pile[2]; the deck; hooray; went");
}

TEST(Triggers, ACardEntersOrLeavesAZone) {
  EXPECT_EQ(heard(R"(on card c enters z in pile { send "{c} to {z}" }
    on card leaves pile[1] { send "left" }
    on card enters board { send "placed" }
    move go { deal 1 from deck to pile[1]; put pile[1].top on pile[1]
              put pile[1].top on pile[2]; deal 1 from deck to board })"),
            "1R to pile[1]; left; 1R to pile[2]; placed");
}

TEST(Triggers, AMessageSent) {
  EXPECT_EQ(heard(R"(on message "ping 0" { send "pong" }
    on message { n += 1 }
    move go { send "ping {n}"; send "other" }
    move tell { send "{n}" })",
                  {"go", "tell"}),
            "ping 0; other; pong; 3");
}

TEST(Triggers, AVariableChanged) {
  EXPECT_EQ(heard(R"(var tally[suit] = 0
    on n changes { send "n is {n}" }
    on tally[s] changes { send "{s} is {tally[s]}" }
    move go { n = 0; tally[blue] += 2; n = 1 })"),
            "blue is 2; n is 1");
}

TEST(Triggers, ARuleActivated) {
  EXPECT_EQ(heard(R"(on rule second { send "after second" }
    rule second: on rule go when n == 2 { send "second" }
    rule done: win when n == 3
    on rule done { send "bravo" }
    move go { n += 1 })",
                  {"go", "go", "go"}),
            "second; after second; bravo");
}

TEST(Triggers, AConditionHasEffectsForTrueAndForFalse) {
  EXPECT_EQ(
      heard(R"(on card c enters pile when c.suit == red { send "red" } otherwise { send "not" }
    move go { deal 3 from deck to pile[1] })"),
      "red; not; red");
}

TEST(Triggers, CardsHaveRulesOfTheirOwn) {
  EXPECT_EQ(heard(R"(cards where rank == 1 {
      on this enters pile { send "{this} landed" }
      on this used { send "{this} used" }
      on turn ends when this.zone == pile[1] { send "{this} waits" }
    }
    move go { deal 3 from deck to pile[1]; use pile[1].top(2); end turn })"),
            "1R landed; 1B landed; 1B used; 1R waits; 1B waits");
}

TEST(Triggers, EventsWaitForTheMoveAndComeInOrder) {
  EXPECT_EQ(heard(R"(on action a { send "a1"; use action c }
    on action b { send "b" }
    on action c { send "c" }
    on action a { send "a2" }
    move go { use action a; use action b; send "moved" })"),
            "moved; a1; a2; b; c");
}

TEST(Triggers, EndingsWaitForTheEvents) {
  Match match = little_match("move go { n = 1 }\non n changes { n = 0 }\nlose when n == 1");
  match.play("go");
  EXPECT_EQ(match.outcome(), Outcome::playing);
}

TEST(Phases, ALoopOfSubPhasesRunsUntilItIsEnded) {
  const std::string game = R"(phases main, tidy
    phases combat: attack, block
    on phase starts { send "+{phase}" }
    on phase ends { send "-{phase}" }
    move fight during main { start loop combat }
    move next { end phase }
    move flee during attack, block { end loop }
    move quit { end turn })";
  EXPECT_EQ(heard(game, {"fight", "next", "next", "flee", "next"}),
            "+main; +attack; -attack; +block; -block; +attack; -attack; -main; +tidy");
  EXPECT_EQ(heard(game, {"fight", "quit"}), "+main; +attack; -attack; -main; +main");
  const Match match = little_match(game);
  EXPECT_EQ(joined(match.move_texts()), "fight; next; quit");
  EXPECT_EQ(match.why_not("flee"), "'flee' belongs to phase 'attack'");
}

TEST(Turns, GoRoundUnlessARuleNamesTheNextPlayer) {
  EXPECT_EQ(heard(R"(players 3
    on start { next_player = 2 }
    on turn starts { send "{player}" }
    move go { end turn }
    move skip { next_player = after(next_player); end turn })",
                  {"go", "go", "skip"}),
            "2; 3; 1; 3");
}

}  // namespace
}  // namespace tercet::rules::testing
