// What a move tells of the hidden cards, found by making it again with other cards in their places.
// If it is never legal while a club is in a hand, that hand has no club.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "tercet/rules/detail/bots/dealer.hpp"
#include "tercet/rules/detail/bots/guess.hpp"
#include "tercet/rules/detail/bots/tracker.hpp"
#include "tercet/rules/detail/run/choice.hpp"
#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/run/move_lister.hpp"
#include "tercet/rules/detail/run/referee.hpp"
#include "tercet/rules/errors.hpp"
#include "tercet/support/random.hpp"

namespace tercet::rules::detail {

/// A step of a match as it really went.
struct RealStep {
  const Machine& before;
  const Choice& move;
  const Machine& after;
};

class Inference {
 public:
  /// The dealer is for the position before the step, and knows the cards that the step showed.
  Inference(Machine& scratch, RealStep step, const Dealer& dealer, int viewer)
      : m_(scratch), step_(step), dealer_(dealer), places_(dealer.places()), viewer_(viewer) {}

  /// Tells a tracker, which has yet to follow the step.
  void teach(Tracker& tracker) {
    if (!is_news() || !find_a_deal_that_agrees()) return;
    const Array<CardSet> possible = possible_cards();
    CardSet pool;
    for (const int card : dealt_) pool.set(as_size(card));
    for (int zone = 0; zone < possible.count(); ++zone)
      if (possible[zone].any()) tracker.rule_out(zone, pool & ~possible[zone]);
    ZoneSet givers;
    for (int zone = 0; zone < fates_.count(); ++zone) {
      const Fate& fate = fates_[zone];
      const bool goes_by_face = fate.left.any() && (fate.left & fate.stayed).none();
      if (!goes_by_face || !tracker.is_anothers(zone)) continue;
      tracker.expect_to_leave(zone, fate.left, fate.leavers);
      givers.set(as_size(zone));
    }
    for (int round = 0; round < 3; ++round) {
      for (int place = 0; place < places_.count(); ++place) {
        const int zone = places_[place].zone;
        if (!tracker.is_anothers(zone) || givers[as_size(zone)]) continue;
        const CardSet needed = needed_in(place, possible);
        if (needed.none()) continue;
        tracker.single_out(zone, needed);
        return;
      }
    }
  }

 private:
  static constexpr int spot_checks = 8;
  static constexpr int most_tries = 100;

  // What became of a zone's cards, in the deals that agree.
  struct Fate {
    CardSet left;  // Unseen, as when one rival gives another their sevens.
    CardSet stayed;
    int leavers = 0;
  };

  // Whether, in the present deal, the move is legal and leads to all that the viewer saw.
  bool agrees() {
    m_.load(step_.before.state().data());
    rename_cards(m_, dealer_.substitutes(dealt_));
    forget_secrets(m_, viewer_);
    m_.chance = {};
    homes_.assign(m_.zone, m_.zone + m_.program.card_names.size());
    try {
      moves_.clear();
      m_.begin();
      list_rule(m_, step_.move.move, step_.move.player, moves_);
      if (moves_.find(step_.move) < 0) return false;
      Referee(m_).play(step_.move);
    } catch (const RuleFault&) {
      return false;
    }
    const bool used_chance = m_.values[draws_at] != step_.before.values[draws_at];
    if (used_chance) return true;
    if (!looks_like(step_.after)) return false;
    note_fates();
    return true;
  }

  void note_fates() {
    fates_.resize(m_.program.zones.size());
    for (Fate& fate : fates_) fate.leavers = 0;
    for (int card = 1; card < homes_.count(); ++card) {
      Fate& fate = fates_[homes_[card]];
      const bool left = m_.zone[card] != homes_[card] && !m_.sees(viewer_, card);
      (left ? fate.left : fate.stayed).set(as_size(card));
      fate.leavers += left ? 1 : 0;
    }
  }

  [[nodiscard]] bool looks_like(const Machine& real) const {
    const Program& program = m_.program;
    if (m_.values[player_at] != real.values[player_at] ||
        !std::equal(m_.size, m_.size + program.zones.size(), real.size))
      return false;
    for (int card = 1; card <= program.card_count(); ++card)
      if (real.sees(viewer_, card) && m_.zone[card] != real.zone[card]) return false;
    for (const Family& family : program.families) {
      if (!family.is_variable || family.unlisted || family.type == card_type) continue;
      for (int at = family.first; at < family.first + family.size(); ++at)
        if (family.shows(viewer_, at - family.first) && m_.values[at] != real.values[at])
          return false;
    }
    return true;
  }

  // Whether some deal that the viewer thought possible does not agree. After a few at random, each
  // card is tried in each zone that it has not been in.
  bool is_news() {
    if (places_.count() < 2) return false;
    Array<CardSet> tried(m_.program.zones.size());
    for (int check = 0; check < spot_checks; ++check) {
      if (!dealer_.deal(random_, dealt_)) return false;
      if (!agrees()) return true;
      for (int place = 0; place < places_.count(); ++place)
        tried[places_[place].zone].set(as_size(dealt_[place]));
    }
    for (int place = 0; place < places_.count(); ++place) {
      CardSet& tried_here = tried[places_[place].zone];
      const CardSet untried = places_[place].could_be & ~tried_here;
      for (const int card : dealer_.pool())
        if (untried[as_size(card)] && !try_swap(place, dealt_.find(card))) return true;
      tried_here |= untried;
    }
    return false;
  }

  // Every other try keeps like cards together, since a fair deal seldom leaves a hand without a
  // suit.
  bool find_a_deal_that_agrees() {
    const Array<Field>& fields = m_.program.fields;
    for (int attempt = 0; attempt < most_tries; ++attempt) {
      if (!dealer_.deal(random_, dealt_)) return false;
      if (attempt % 2 == 1 && !fields.empty()) {
        const Array<int>& values = fields[index_below(random_, fields.count())].values;
        std::sort(dealt_.begin(), dealt_.end(),
                  [&](int a, int b) { return std::pair(values[a], a) < std::pair(values[b], b); });
        std::rotate(dealt_.begin(), dealt_.begin() + index_below(random_, dealt_.count()),
                    dealt_.end());
      }
      if (agrees()) return true;
    }
    return false;
  }

  // The swap is kept if the deal still agrees.
  bool try_swap(int one, int other) {
    std::swap(dealt_[one], dealt_[other]);
    if (agrees()) return true;
    std::swap(dealt_[one], dealt_[other]);
    return false;
  }

  // For each zone, the cards that it has in some deal that agrees. A card that its zone has need of
  // may only leave in exchange for its like, and so each is sent round the zones twice.
  Array<CardSet> possible_cards() {
    Array<CardSet> possible(m_.program.zones.size());
    const auto note = [&](int place) { possible[places_[place].zone].set(as_size(dealt_[place])); };
    for (int place = 0; place < places_.count(); ++place) note(place);
    for (const int card : dealer_.pool()) {
      int here = dealt_.find(card);
      for (int visit = 0; visit < 2 * places_.count(); ++visit) {
        const int there = visit % places_.count();
        const int zone = places_[there].zone;
        const bool is_wanted =
            visit < places_.count() ? zone != places_[here].zone : !possible[zone][as_size(card)];
        if (!is_wanted || !try_swap(here, there)) continue;
        note(here);
        note(there);
        here = there;
      }
    }
    return possible;
  }

  // If only a few cards will do in a place, as when a player must hold the rank that they ask for:
  // those cards. Otherwise none, and the place may now have another card.
  CardSet needed_in(int place, const Array<CardSet>& possible) {
    const int zone = places_[place].zone;
    Array<int> others;
    for (int other = 0; other < places_.count(); ++other) {
      if (places_[other].zone != zone && possible[zone][as_size(dealt_[other])] &&
          possible[places_[other].zone][as_size(dealt_[place])])
        others.push_back(other);
    }
    if (others.empty() || try_swap(place, others[index_below(random_, others.count())])) return {};
    CardSet needed = only(dealt_[place]);
    for (int other = 0; other < places_.count(); ++other) {
      if (places_[other].zone == zone || !possible[zone][as_size(dealt_[other])]) continue;
      const bool was_tried = others.find(other) >= 0;
      if (was_tried && !try_swap(place, other)) continue;
      if (was_tried) std::swap(dealt_[place], dealt_[other]);
      needed.set(as_size(dealt_[other]));
    }
    return 2 * needed.count() <= others.size() + 2 ? needed : CardSet();
  }

  Machine& m_;
  RealStep step_;
  const Dealer& dealer_;
  const Array<Dealer::Place>& places_;
  int viewer_;
  Random random_;
  Array<int> dealt_;  // For each of the places.
  Array<int> homes_;  // For each card, its zone before the move.
  Array<Fate> fates_;
  Array<Choice> moves_;
};

}  // namespace tercet::rules::detail
