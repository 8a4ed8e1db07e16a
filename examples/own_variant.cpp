// A variant and a policy of one's own, simulated beside a built-in policy.
#include <cstddef>
#include <iostream>
#include <span>
#include <string_view>

#include "tercet/game.hpp"
#include "tercet/simulation.hpp"

// Only SETs of three different colors count.
struct Rainbow {
  static constexpr std::string_view name = "rainbow";
  static constexpr int attributes = 4;
  static constexpr std::size_t table_size = 12;
  static constexpr std::size_t claim_size = 3;

  static bool is_claim(std::span<const tercet::Card> cards, const tercet::Context& /*context*/) {
    return is_set(cards[0], cards[1], cards[2]) && cards[0].color() != cards[1].color();
  }
};

std::size_t take_the_last(const tercet::Turn& turn) { return turn.claims.size() - 1; }

int main() {
  for (const auto& policy : {tercet::Policy::first(), tercet::Policy("last", take_the_last)}) {
    const auto result =
        tercet::simulate(10'000, {.policy = policy, .seed = 1, .variant = Rainbow{}});
    const auto [low, high] = result.cards_left_interval(0);
    std::cout << policy.name() << " clears the table in " << 100 * low << "% to " << 100 * high
              << "% of games\n";
  }
}
