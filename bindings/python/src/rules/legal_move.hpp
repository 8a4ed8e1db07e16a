// A legal move as Python holds it.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "tercet/rules/match.hpp"

namespace tercet::python {

/// Most listed moves are never looked at, so this keeps the position that it was listed in, and
/// writes its text and arguments only when asked.
class LegalMove {
 public:
  /// The same moves as match.moves(player).
  static std::vector<LegalMove> list(const rules::Match& match, int player) {
    auto machine = rules::detail::MatchAccess::machine(match);
    const auto choices = rules::detail::distinct_moves(machine, player);
    const auto origin = std::make_shared<const Origin>(Origin{match.rules(), machine.state()});
    std::vector<LegalMove> moves;
    moves.reserve(choices.size());
    for (const auto& choice : choices) moves.push_back({origin, choice});
    return moves;
  }

  explicit LegalMove(const rules::Rules& game, rules::Move move)
      : origin_(std::make_shared<const Origin>(Origin{game, {}})),
        described_(std::make_shared<const rules::Move>(std::move(move))) {}

  [[nodiscard]] const rules::Rules& game() const noexcept { return origin_->game; }
  [[nodiscard]] int player() const noexcept {
    return described_ ? described_->player : choice_.player;
  }
  [[nodiscard]] std::string text() const {
    return described_ ? described_->text : rules::detail::move_text(machine(), choice_, player());
  }
  [[nodiscard]] rules::Move described() const {
    return described_ ? *described_ : rules::detail::describe_move(machine(), choice_);
  }

  /// Plays it with no need to write and read its text, if the match is where it was listed.
  bool play_if_current(rules::Match& match) const {
    return !described_ && &program() == &rules::detail::RulesAccess::program(match.rules()) &&
           rules::detail::MatchAccess::play_listed(match, origin_->state, choice_);
  }

 private:
  struct Origin {
    rules::Rules game;
    rules::detail::State state;
  };

  LegalMove(std::shared_ptr<const Origin> origin, const rules::detail::Choice& choice)
      : origin_(std::move(origin)), choice_(choice) {}

  [[nodiscard]] const rules::detail::Program& program() const noexcept {
    return rules::detail::RulesAccess::program(game());
  }

  [[nodiscard]] rules::detail::Machine machine() const {
    rules::detail::Machine listed(program());
    listed.load(origin_->state.data());
    return listed;
  }

  std::shared_ptr<const Origin> origin_;
  rules::detail::Choice choice_;
  std::shared_ptr<const rules::Move> described_;  // In place of the choice, if the engine gave it.
};

}  // namespace tercet::python
