// The moves that a search should try from a position, best first, as the file's hints have it.
#pragma once

#include <span>

#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/move_lister.hpp"

namespace tercet::rules::detail {

class Expander {
 public:
  struct Option {
    int choice;
    int preference;
  };

  /// With `prune` false, the `safe` and `skip` hints are ignored.
  Expander(Machine& machine, bool prune) : m_(machine), prune_(prune) {
    const Array<MoveRule>& moves = machine.program.moves;
    // Rules with safe moves come first, as finding one saves listing the rest.
    for (const bool has_safe : {true, false}) {
      for (int index = 0; index < moves.count(); ++index) {
        const Node* skip = prune ? moves[index].skip : nullptr;
        const bool never = skip != nullptr && skip->op == Op::constant && skip->value != 0;
        if (!never && (prune && moves[index].safe != nullptr) == has_safe) order_.push_back(index);
      }
    }
  }

  [[nodiscard]] const Choice& choice(Option option) const { return choices_[option.choice]; }

  /// The options at the machine's position. They last until the next call.
  std::span<const Option> options(int player = 1) {
    choices_.clear();
    options_.clear();
    forced_ = false;
    for (const int index : order_) {
      const int first = choices_.count();
      m_.begin();
      list_rule(m_, index, player, choices_);
      const MoveRule& move = m_.program.moves[index];
      const bool claims = prune_ && (move.safe != nullptr || move.skip != nullptr);
      for (int i = first; i < choices_.count(); ++i) {
        if (claims || move.prefer != nullptr) bind_choice(m_, choices_[i]);
        if (claims && move.safe != nullptr && m_(move.safe) != 0) {
          options_.assign(1, {i, 0});
          forced_ = true;
          return options_;
        }
        if (claims && move.skip != nullptr && m_(move.skip) != 0) continue;
        add({i, move.prefer != nullptr ? m_(move.prefer) : 0});
      }
    }
    return options_;
  }

  /// Whether the last options() was one safe move.
  [[nodiscard]] bool forced() const noexcept { return forced_; }

 private:
  void add(Option option) {
    options_.push_back(option);
    int at = options_.count() - 1;
    for (; at > 0 && options_[at - 1].preference < option.preference; --at)
      options_[at] = options_[at - 1];
    options_[at] = option;
  }

  Machine& m_;
  bool prune_;
  bool forced_ = false;
  Array<int> order_;
  Array<Choice> choices_;
  Array<Option> options_;
};

}  // namespace tercet::rules::detail
