// Fits the weights of the planner's estimate, and prints the rows of weights.hpp: one for each
// number of cards left, by least squares, from the end of the game backwards. The positions come
// from games played by a first such fit. The planner's weights are frozen, whatever this prints on
// another platform.
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <span>
#include <vector>

#include "tercet/simulation/detail/planner/choose.hpp"

namespace {

using namespace tercet::detail::planner;
using tercet::Random;

constexpr std::uint64_t seed = 1'000'000;

/// The features of a position, and then the value to fit.
using Sample = std::array<double, feature_count + 1>;

struct Turn {
  Position position;
  std::vector<Set> sets;
};

/// Plays a game by the estimate, and gives its turns by the row of weights that they use.
std::vector<Turn> play(std::uint64_t game, const Weights& weights) {
  Row deck;
  for (int card = 0; card < 81; ++card) deck.push_back(card);
  Random(seed, game).shuffle(std::span(deck.at, deck.size));
  std::vector<Turn> turns(weights.size());
  std::vector<std::uint8_t> table;
  for (std::size_t dealt = 0, wanted = 12, left = 81; left > 24;) {
    while (table.size() < wanted && dealt < 81) table.push_back(deck.at[dealt++]);
    Turn turn{.position = {.table_size = 12}, .sets = {}};
    for (const std::uint8_t card : table) turn.position.table.push_back(card);
    for (std::size_t i = dealt; i < 81; ++i) turn.position.unseen.push_back(deck.at[i]);
    Outlook<>(turn.position).for_each_set([&](const Set& set) { turn.sets.push_back(set); });
    wanted = turn.sets.empty() ? table.size() + 3 : 12;
    if (turn.sets.empty()) continue;
    const Set& set = turn.sets[Choice<>(turn.position, turn.sets, {}, weights).make()];
    for (const std::uint8_t card : set.cards) std::erase(table, card);
    left -= 3;
    turns[weights_row(left)] = turn;
  }
  return turns;
}

/// With at most 30 cards left, the share of trials cleared; with more, the best estimate a turn on.
double target(const Position& position, const Set& set, const Weights& weights, Random random) {
  double sum = 0;
  if (position.cards_left() - 3 <= 30) {
    const SetsLeft<> sets(position);
    const Splits<> splits(sets, sets.mask_of(set), SIZE_MAX);
    if (splits.count() == 0) return 0;
    Line<> line(splits);
    Trial<> trial(position, sets);
    for (int n = 0; n < 128; ++n) {
      trial.shuffle(random);
      sum += trial.clears(line) ? 1 : 0;
    }
    return sum / 128;
  }
  Outlook<> outlook(position);
  outlook.take(set);
  Row deck = position.unseen;
  for (int n = 0; n < 6; ++n) {
    random.shuffle(std::span(deck.at, deck.size));
    sum += static_cast<double>(outlook.value_after(1, {deck.at, deck.size}, weights));
  }
  return sum / 6 / weight_unit;
}

class LeastSquares {
 public:
  void add(const Sample& sample) {
    for (std::size_t i = 0; i < feature_count; ++i)
      for (std::size_t j = 0; j <= feature_count; ++j) sums_[i][j] += sample[i] * sample[j];
  }

  Features solve() {
    for (std::size_t i = 0; i < feature_count; ++i) sums_[i][i] += 1;  // Some may be constant.
    for (std::size_t i = 0; i < feature_count; ++i) {
      for (std::size_t row = 0; row < feature_count; ++row) {
        const double factor = row == i ? 0 : sums_[row][i] / sums_[i][i];
        for (std::size_t j = 0; j <= feature_count; ++j) sums_[row][j] -= factor * sums_[i][j];
      }
    }
    Features weights{};
    for (std::size_t i = 0; i < feature_count; ++i)
      weights[i] = static_cast<int>(std::lround(sums_[i].back() / sums_[i][i] * weight_unit));
    return weights;
  }

 private:
  std::array<Sample, feature_count> sums_{};
};

void add_turn(const Turn& turn, const Weights& weights, const Random& random, LeastSquares& fit) {
  std::vector<Sample> samples;
  Sample mean{};
  for (const Set& set : turn.sets) {
    Outlook<> outlook(turn.position);
    outlook.take(set);
    const Features features = outlook.features();
    Sample& sample = samples.emplace_back();
    for (std::size_t i = 0; i < feature_count; ++i) sample[i] = features[i];
    sample.back() = target(turn.position, set, weights, random);
    for (std::size_t i = 0; i < mean.size(); ++i)
      mean[i] += sample[i] / static_cast<double>(turn.sets.size());
  }
  // A choice turns on how a table's SETs differ, so what they share counts for less.
  for (Sample& sample : samples) {
    for (std::size_t i = 0; i < mean.size(); ++i) sample[i] -= 0.6 * mean[i];
    fit.add(sample);
  }
}

Weights refit(Weights weights, std::uint64_t games) {
  std::vector<std::vector<Turn>> played(games);
  for (std::uint64_t game = 0; game < games; ++game) played[game] = play(game, weights);
  for (std::size_t row = 0; row < weights.size(); ++row) {
    LeastSquares fit;
    for (std::uint64_t game = 0; game < games; ++game)
      add_turn(played[game][row], weights, Random(row, game), fit);
    weights[row] = fit.solve();
  }
  return weights;
}

}  // namespace

int main() {
  Weights weights{};
  for (Features& row : weights) row[left_degrees] = 1;  // To begin with, keep the most SETs.
  for (const std::uint64_t games : {2'000U, 20'000U}) weights = refit(weights, games);
  for (const Features& row : weights) {
    for (std::size_t i = 0; i < feature_count; ++i)
      std::printf(i == 0 ? "    {%d" : ", %d", row[i]);
    std::puts("},");
  }
}
