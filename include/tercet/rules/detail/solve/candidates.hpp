// The moves that a search should try from a position, as the file's hints have it.
#pragma once

#include <algorithm>
#include <span>

#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/move_lister.hpp"
#include "tercet/rules/detail/solve/effort.hpp"
#include "tercet/rules/detail/solve/narrowing.hpp"

namespace tercet::rules::detail {

struct Candidate {
  int choice;      // For Candidates::choice().
  int preference;  // Higher is tried first.
  int free_moves;  // Made before it.
  int ordinal;     // Among those that were added with it.
};

class Candidates {
 public:
  /// With `prune` false, the hints that leave moves out are ignored.
  Candidates(Machine& machine, bool prune, Effort& effort)
      : m_(machine), effort_(effort), narrowings_(machine.program.moves.size()) {
    const Array<MoveRule>& moves = machine.program.moves;
    for (int index = 0; index < moves.count(); ++index) {
      const MoveRule& move = moves[index];
      Plan plan{index, prune ? move.safe : nullptr, prune ? move.skip : nullptr, move.prefer};
      if (plan.skip != nullptr && plan.skip->op == Op::constant && plan.skip->value != 0) {
        pruned_ = true;
        continue;
      }
      int zones = 0;
      for (int at = 0; at < move.parameters.count(); ++at) {
        if (move.parameters[at].source->type.kind == Kind::zone)
          plan.zone_at = ++zones == 1 ? at : -1;
      }
      if (std::any_of(move.parameters.begin(), move.parameters.end(), chooses)) plan.zone_at = -1;
      for (const Node* code : {move.condition, move.effects})
        note_zones_used(machine.program, code, plan.uses);
      // Rules with safe moves come first, as finding one saves listing the rest.
      plans_.insert(plan.safe != nullptr ? plans_.begin() + safe_rules_++ : plans_.end(), plan);
    }
  }

  /// Whether a hint has ever left a move out.
  [[nodiscard]] bool pruned() const noexcept { return pruned_; }
  [[nodiscard]] const Choice& choice(Candidate candidate) const {
    return choices_[candidate.choice];
  }
  [[nodiscard]] Array<Candidate>& all() noexcept { return all_; }

  void clear() noexcept {
    choices_.clear();
    all_.clear();
  }

  /// Adds those of the machine's position, and tells if they are just one safe move. It leaves out
  /// the rule `except`, and with `near`, moves that have nothing to do with those zones.
  bool add(int free_moves = 0, int except = -1, const ZoneSet* near = nullptr) {
    const int first = all_.count();
    for (const Plan& plan : plans_) {
      if (plan.rule == except) continue;
      const bool has_hints = plan.safe != nullptr || plan.skip != nullptr || plan.prefer != nullptr;
      const ZoneSet* const only = near != nullptr && (*near & plan.uses).none() ? near : nullptr;
      for (int i = list(plan.rule, choices_, only); i < choices_.count(); ++i) {
        const Choice& choice = choices_[i];
        if (only != nullptr && !touches(choice, *only)) continue;
        if (plan.zone_at >= 0 && is_spare(choice.values[as_size(plan.zone_at)])) continue;
        if (has_hints) bind_choice(m_, choice);
        if (plan.safe != nullptr && m_(plan.safe) != 0) {
          all_.resize(as_size(first));
          all_.push_back({i, 0, free_moves, 0});
          return pruned_ = true;
        }
        if (plan.skip != nullptr && m_(plan.skip) != 0) {
          pruned_ = true;
          continue;
        }
        const int preference = plan.prefer != nullptr ? m_(plan.prefer) : 0;
        all_.push_back({i, preference, free_moves, all_.count() - first});
      }
    }
    return false;
  }

  /// A safe move of the machine's position, if it has one. It lasts until the next call.
  const Choice* safe_move() {
    for (const Plan& plan : std::span(plans_.data(), as_size(safe_rules_))) {
      scratch_.clear();
      list(plan.rule, scratch_);
      for (const Choice& choice : scratch_) {
        bind_choice(m_, choice);
        if (m_(plan.safe) == 0) continue;
        pruned_ = true;
        return &choice;
      }
    }
    return nullptr;
  }

  /// The move of a rule without parameters, if it is legal. It lasts until the next call.
  const Choice* move_of(int rule) {
    scratch_.clear();
    list(rule, scratch_);
    return scratch_.empty() ? nullptr : scratch_.data();
  }

 private:
  struct Plan {
    int rule;
    const Node* safe;
    const Node* skip;
    const Node* prefer;
    int zone_at = -1;  // Among a choice's values, if just one is a zone.
    ZoneSet uses = {};
  };

  // Gives the index of the first that it added.
  int list(int rule, Array<Choice>& out, const ZoneSet* near = nullptr) {
    const int first = out.count();
    const MoveRule& move = m_.program.moves[rule];
    m_.begin();
    list_rule(m_, near != nullptr ? narrowings_[rule].of(move, *near) : move, rule, 1, out);
    effort_.count_steps(m_);
    return first;
  }

  // An empty zone, where an earlier one that is interchangeable with it is empty too.
  [[nodiscard]] bool is_spare(int zone) const noexcept {
    if (m_.top[zone] != 0) return false;
    const Array<int>& classes = m_.program.symmetry.zone_class;
    for (int other = classes[zone]; other < zone; ++other)
      if (m_.top[other] == 0 && classes[other] == classes[zone]) return true;
    return false;
  }

  // A move that names no card or zone may touch any.
  [[nodiscard]] bool touches(const Choice& choice, const ZoneSet& zones) const {
    bool names_any = false;
    bool found = false;
    each_argument(m_.program, choice, [&](const Parameter& parameter, std::span<const int> values) {
      const Kind kind = parameter.source->type.kind;
      if (kind != Kind::card && kind != Kind::zone) return;
      for (const int value : values) {
        names_any = true;
        found |= zones[as_size(kind == Kind::card ? m_.zone[value] : value)];
      }
    });
    return found || !names_any;
  }

  Machine& m_;
  Effort& effort_;
  Array<Narrowing> narrowings_;
  Array<Plan> plans_;
  int safe_rules_ = 0;
  bool pruned_ = false;
  Array<Choice> choices_;
  Array<Choice> scratch_;
  Array<Candidate> all_;
};

}  // namespace tercet::rules::detail
