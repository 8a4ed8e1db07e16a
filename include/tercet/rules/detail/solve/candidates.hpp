// The moves that a search should try from a position, as the file's hints have it.
#pragma once

#include <span>
#include <utility>

#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/move_lister.hpp"
#include "tercet/rules/detail/solve/effort.hpp"
#include "tercet/rules/detail/solve/narrowing.hpp"

namespace tercet::rules::detail {

/// Enough to find a move again.
struct Pick {
  int rule = -1;
  int ordinal = 0;  // Among those that the rule listed.
};

struct Candidate {
  int choice;      // For Candidates::choice().
  int preference;  // Higher is tried first.
  int free_moves;  // Made before it.
  Pick pick;
};

class Candidates {
 public:
  /// With `prune` false, the hints that leave moves out are ignored.
  Candidates(Machine& machine, bool prune, Effort& effort)
      : m_(machine),
        effort_(effort),
        rules_(prune ? machine.program.unskipped : machine.program.moves),
        narrowings_(rules_.size()) {
    for (int index = 0; index < rules_.count(); ++index) {
      const MoveRule& move = machine.program.moves[index];
      const Node* const skip = prune ? move.skip : nullptr;
      const bool is_decided = skip == nullptr || skip->op == Op::constant;
      const bool skips_all = skip != nullptr && is_decided && skip->value != 0;
      pruned_ = pruned_ || skips_all || !is_decided;
      if (skips_all) continue;
      Plan plan{index, prune ? move.safe : nullptr, move.prefer, only_zone(rules_[index])};
      for (const Node* code : {move.condition, move.effects})
        note_zones_used(machine.program, code, plan.uses);
      // Rules with safe moves come first, as finding one saves listing the rest.
      plans_.insert(plan.safe != nullptr ? plans_.begin() + safe_rules_++ : plans_.end(), plan);
    }
  }

  /// Whether a hint may have left a move out.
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
    const int earlier = all_.count();
    for (const Plan& plan : plans_) {
      if (plan.rule == except) continue;
      const ZoneSet* const only = plan.narrowed_to(near);
      const int first = list(plan.rule, choices_, only, useful_zones(plan));
      for (int i = first; i < choices_.count(); ++i) {
        const Choice& choice = choices_[i];
        if (only != nullptr && !touches(choice, *only)) continue;
        if (plan.safe != nullptr || plan.prefer != nullptr) bind_choice(m_, choice);
        const Pick pick{plan.rule, i - first};
        if (plan.safe != nullptr && m_(plan.safe) != 0) {
          all_.resize(as_size(earlier));
          all_.push_back({i, 0, free_moves, pick});
          return pruned_ = true;
        }
        all_.push_back({i, plan.prefer != nullptr ? m_(plan.prefer) : 0, free_moves, pick});
      }
    }
    return false;
  }

  /// The move that add() gave this pick, at the same position and with the same `near`. It lasts
  /// until the next call.
  const Choice& picked(Pick pick, const ZoneSet* near) {
    const Plan& plan = plans_[plans_.find(pick.rule, &Plan::rule)];
    scratch_.clear();
    list(plan.rule, scratch_, plan.narrowed_to(near), useful_zones(plan));
    return scratch_[pick.ordinal];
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
    const Node* prefer;
    const Parameter* zone;
    ZoneSet uses = {};

    // Any move of a rule that names one of the zones has to do with them.
    const ZoneSet* narrowed_to(const ZoneSet* near) const {
      return near != nullptr && (*near & uses).none() ? near : nullptr;
    }
  };

  // The parameter that is a zone, if just one is, and that from a fixed list.
  static const Parameter* only_zone(const MoveRule& move) {
    const Parameter* found = nullptr;
    int zones = 0;
    for (const Parameter& parameter : move.parameters) {
      if (parameter.source->type.kind != Kind::zone) continue;
      found = ++zones == 1 && parameter.fast_source->op == Op::constants ? &parameter : nullptr;
    }
    return move.planned ? found : nullptr;
  }

  // Gives the index of the first that it added.
  int list(int rule, Array<Choice>& out, const ZoneSet* near = nullptr,
           const Shortlist& shortlist = {}) {
    const int first = out.count();
    const MoveRule& move = rules_[rule];
    m_.begin();
    list_rule(m_, near != nullptr ? narrowings_[rule].of(move, *near) : move, rule, 1, out,
              shortlist);
    effort_.count_steps(m_);
    return first;
  }

  // Of empty zones that are interchangeable, the first does for all.
  Shortlist useful_zones(const Plan& plan) {
    if (plan.zone == nullptr) return {};
    zones_.clear();
    int class_with_empty = -1;
    for (const int zone : plan.zone->fast_source->table) {
      const int its_class = m_.program.symmetry.zone_class[zone];
      if (m_.top[zone] != 0 || std::exchange(class_with_empty, its_class) != its_class)
        zones_.push_back(zone);
    }
    return {plan.zone->slot, zones_};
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
  const Array<MoveRule>& rules_;
  Array<Narrowing> narrowings_;
  Array<Plan> plans_;
  int safe_rules_ = 0;
  bool pruned_ = false;
  Array<Choice> choices_;
  Array<Choice> scratch_;
  Array<int> zones_;
  Array<Candidate> all_;
};

}  // namespace tercet::rules::detail
