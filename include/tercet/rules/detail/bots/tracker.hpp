// Follows the cards as one player saw them move, and keeps for each place the cards that may be in
// it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "tercet/rules/detail/run/machine.hpp"
#include "tercet/rules/detail/text/witness.hpp"
#include "tercet/rules/events.hpp"

namespace tercet::rules::detail {

inline CardSet only(int card) { return CardSet().set(as_size(card)); }

/// It reads no part of a record that its viewer may not know. In another player's zone the places
/// have no order, since that player may arrange them unseen.
class Tracker {
 public:
  struct Slot {
    CardSet could_be;
    Spot start = {};  // Where it was when the step began. No zone if the viewer cannot tell.
    bool is_leaving = false;
  };
  using Slots = Array<Slot>;

  /// Knows no card, in zones of the sizes that the machine has.
  Tracker(const Machine& m, int viewer) : program_(&m.program), viewer_(viewer) {
    for (int card = 1; card <= program_->card_count(); ++card) all_.set(as_size(card));
    for (int zone = 0; zone < program_->zones.count(); ++zone)
      zones_.emplace_back(m.size[zone], Slot{all_});
  }

  [[nodiscard]] const Slots& slots(int zone) const { return zones_[zone]; }
  [[nodiscard]] bool is_anothers(int zone) const {
    return !includes(program_->zone_audiences[zone], viewer_);
  }
  /// The cards that came to light in the last step, each with where it had been.
  [[nodiscard]] const Array<std::pair<int, Spot>>& shown() const noexcept { return shown_; }

  void follow(const Array<Record>& log, const Machine& after) {
    shown_.clear();
    for (int zone = 0; zone < zones_.count(); ++zone)
      for (int i = 0; i < zones_[zone].count(); ++i) zones_[zone][i].start = {zone, i};
    Array<const Record*> stretch;
    for (const Record& record : log) {
      if (!includes(record.witnesses, viewer_)) continue;
      const bool stands_alone = !Stretch::spans(record);
      if (stands_alone) follow_stretch(std::exchange(stretch, {}));
      stands_alone ? follow_record(record, {}) : stretch.push_back(&record);
    }
    follow_stretch(stretch);
    for (Slots& held : zones_)
      for (Slot& slot : held) slot.is_leaving = false;
    look_at(after);
  }

  void learn(int zone, int index, int card) { identify(zones_[zone][index], card); }
  void rule_out(int zone, const CardSet& cards) {
    for (Slot& slot : zones_[zone]) slot.could_be &= ~cards;
  }

  /// Sets a slot of the zone apart for a card that is one of these, and gives its index. The
  /// narrowest serves, and any other that might have done may now hold what that one could.
  int single_out(int zone, const CardSet& cards) {
    Slots& held = zones_[zone];
    const auto admits = [&](const Slot& slot) { return (slot.could_be & cards).any(); };
    if (std::none_of(held.begin(), held.end(), admits)) forget();
    int best = -1;
    for (int i = 0; i < held.count(); ++i) {
      if (!admits(held[i])) continue;
      if ((held[i].could_be & ~cards).none()) return i;
      if (best < 0 || held[i].could_be.count() < held[best].could_be.count()) best = i;
    }
    const Slot chosen = held[best];
    for (Slot& slot : held) {
      if (!admits(slot)) continue;
      slot.could_be |= chosen.could_be;
      if (slot.start.zone != chosen.start.zone) held[best].start = {};
    }
    held[best].could_be = cards;
    return best;
  }

  /// The zone has just `count` of these cards, and they leave it unseen in the coming step.
  void expect_to_leave(int zone, const CardSet& cards, int count) {
    Slots& held = zones_[zone];
    Slots leaving;
    while (leaving.count() < count) {
      const auto slot = held.begin() + single_out(zone, cards);
      leaving.push_back({slot->could_be, {}, true});
      held.erase(slot);
    }
    rule_out(zone, cards);
    held.insert(held.end(), leaving.begin(), leaving.end());
  }

  /// For when the cards turn out otherwise, as after a rule has moved them with no event.
  void forget() {
    for (Slots& held : zones_)
      for (Slot& slot : held) slot.could_be = all_;
  }

  /// Takes in the cards that lie open.
  void look_at(const Machine& m) {
    for (int zone = 0; zone < zones_.count(); ++zone)
      if (zones_[zone].count() != m.size[zone]) *this = Tracker(m, viewer_);
    for (int zone = 0; zone < zones_.count(); ++zone) {
      if (is_anothers(zone)) continue;
      if (program_->sorts) mix(zone);
      int index = m.size[zone];
      for (int card = m.top[zone]; index-- > 0; card = m.below[card])
        if (m.sees(viewer_, card)) identify(zones_[zone][index], card);
    }
  }

 private:
  [[nodiscard]] CardSet any_in(int zone) const {
    CardSet cards;
    for (const Slot& slot : zones_[zone]) cards |= slot.could_be;
    return cards;
  }

  void mix(int zone) {
    const CardSet cards = any_in(zone);
    for (Slot& slot : zones_[zone]) slot.could_be = cards;
  }

  void identify(Slot& slot, int card) {
    if (slot.could_be == only(card)) return;
    if (!slot.could_be[as_size(card)]) forget();
    for (int zone = 0; zone < zones_.count(); ++zone) rule_out(zone, only(card));
    slot.could_be = only(card);
  }

  // The index of a card that leaves the zone from a place that the viewer was not shown.
  int find(int zone, int card) {
    const int known = card == 0 ? -1 : zones_[zone].find(only(card), &Slot::could_be);
    if (known >= 0) return known;
    if (card == 0 || !is_anothers(zone)) mix(zone);
    return card == 0 ? 0 : single_out(zone, only(card));
  }

  // In the `stirred` zones an index would tell of hidden cards.
  void follow_record(const Record& record, const ZoneSet& stirred) {
    const Event& event = record.event;
    if (event.kind == EventKind::zone_shuffled) return mix(event.to.zone);
    const bool moves = event.kind == EventKind::card_moved;
    if (!moves && event.kind != EventKind::card_turned) return;
    const auto is_orderly = [&](int zone) { return !is_anothers(zone) && !stirred[as_size(zone)]; };
    const int card = includes(record.audience, viewer_) ? *event.card + 1 : 0;
    const Spot from = moves ? event.from : event.to;
    Slots& source = zones_[from.zone];
    if (source.empty()) return;
    const bool has_place = is_orderly(from.zone) && (record.dealt || !moves);
    const int index = has_place ? std::min(from.index, source.count() - 1) : find(from.zone, card);
    if (card != 0) identify(source[index], card);
    const Slot slot = source[index];
    if (card != 0) shown_.emplace_back(card, slot.start);
    if (!moves) return;
    source.erase(source.begin() + index);
    Slots& target = zones_[event.to.zone];
    const int place = is_orderly(event.to.zone) ? event.to.index : target.count();
    target.insert(target.begin() + std::min(place, target.count()), slot);
  }

  // Moves a card that was expected to leave, if there is one.
  bool hand_over(int from, int to) {
    const int index = zones_[from].find(true, &Slot::is_leaving);
    if (index < 0 || from == to || !is_anothers(to)) return false;
    zones_[to].push_back({zones_[from][index].could_be});
    zones_[from].erase(zones_[from].begin() + index);
    return true;
  }

  // The viewer knows how many hidden cards went each way, but not which, nor in what order.
  void follow_stretch(const Array<const Record*>& records) {
    const auto is_hidden_move = [&](const Record* record) {
      return record->event.kind == EventKind::card_moved && !includes(record->audience, viewer_);
    };
    Array<std::pair<int, int>> ways;
    ZoneSet sources;
    ZoneSet stirred;
    for (const Record* record : records) {
      if (!is_hidden_move(record)) continue;
      const int from = record->event.from.zone;
      const int to = record->event.to.zone;
      stirred.set(as_size(from)).set(as_size(to));
      if (hand_over(from, to)) continue;
      ways.emplace_back(from, to);
      sources.set(as_size(from));
    }
    std::sort(ways.begin(), ways.end());
    const Array<CardSet> offered = ways.empty() ? Array<CardSet>() : offers(records, sources);
    for (const auto& [from, to] : ways) zones_[to].push_back({offered[from]});
    for (const Record* record : records)
      if (!is_hidden_move(record)) follow_record(*record, stirred);
    for (const auto& [from, to] : ways) {
      mix(from);
      if (!is_anothers(to)) mix(to);
    }
    for (const auto& [from, to] : ways)
      if (!zones_[from].empty()) zones_[from].pop_back();
  }

  // What may leave each of the sources. If a card also enters one, it may be any card at all.
  [[nodiscard]] Array<CardSet> offers(const Array<const Record*>& records,
                                      const ZoneSet& sources) const {
    Array<CardSet> offered;
    for (int zone = 0; zone < zones_.count(); ++zone)
      offered.push_back(sources[as_size(zone)] ? any_in(zone) : CardSet());
    for (const Record* record : records) {
      const Event& event = record->event;
      if (event.kind == EventKind::card_moved && event.from.zone != event.to.zone)
        offered[event.to.zone] = all_;
    }
    return offered;
  }

  const Program* program_;
  int viewer_;
  CardSet all_;
  Array<Slots> zones_;
  Array<std::pair<int, Spot>> shown_;
};

}  // namespace tercet::rules::detail
