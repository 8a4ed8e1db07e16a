// Gives one key to all the positions that are the same to the rules.
#pragma once

#include <array>
#include <cstdint>

#include "tercet/rules/detail/program.hpp"
#include "tercet/rules/detail/solve/changes.hpp"
#include "tercet/rules/detail/solve/key_set.hpp"
#include "tercet/support/detail/tuning.hpp"

namespace tercet::rules::detail {

/// A key is a sum with a term for each card and what it lies on. The bottom card lies on its zone's
/// class, so positions that only swap interchangeable zones have one key. Where some cards are
/// alike, such pairs would not tell the piles, and so there is a term for each zone instead.
class KeyMaker {
 public:
  /// In the `loose` zones, a face-up card lies on any face-up card as on any other.
  explicit KeyMaker(const Program& program, const ZoneSet& loose = {})
      : program_(program),
        shelves_(program.shelves),
        by_zones_(!program.symmetry.alike.empty()),
        has_cells_(shelves_.cell != shelves_.top),
        has_loose_(loose.any() && !by_zones_) {
    std::uint64_t counter = 0;
    const auto word = [&] { return scrambled(counter += 0x9E3779B97F4A7C15) | 1; };
    const auto fill = [&](Array<Key>& keys, int count) {
      keys.resize(as_size(count));
      for (Key& key : keys) key = {word(), word()};
    };
    const Symmetry& symmetry = program.symmetry;
    fill(cards_, 2 * program.card_names.count());
    fill(supports_, program.card_names.count());
    fill(floors_, program.zones.count());
    fill(counts_, limits::cards + 1);
    fill(variables_, symmetry.live_addresses.count());
    for (int zone = 0; zone < program.zones.count(); ++zone) {
      floors_[zone] = floors_[symmetry.zone_class[zone]];
      is_sink_[as_size(zone)] = symmetry.sinks[as_size(zone)];
      is_loose_[as_size(zone)] = has_loose_ && loose[as_size(zone)];
    }
    for (const int alike : symmetry.card_class) looks_.push_back(supports_[alike]);
    for (int card = 0; card < 2 * symmetry.alike.count(); ++card)
      cards_[card] = cards_[(2 * symmetry.alike[card / 2]) + (card % 2)];
    has_sinks_ = symmetry.sinks.any();
  }

  [[nodiscard]] bool has_loose_zones() const noexcept { return has_loose_; }

  [[nodiscard]] Key key_of(const int* state) const noexcept {
    Key key;
    for (int card = 1; !by_zones_ && card <= program_.card_count(); ++card)
      key = key + card_term(bytes_of(state), card);
    for (int zone = 0; zone < program_.zones.count(); ++zone)
      key = key + zone_term(bytes_of(state), zone);
    for (int i = 0; i < variables_.count(); ++i) key = key + variable_term(state, i);
    return key;
  }

  /// key_of(changes.after()), from the key of the position before.
  [[nodiscard]] Key key_after(Key key, const Changes& changes) const noexcept {
    const int* const before = changes.before();
    const int* const after = changes.after();
    const std::uint8_t* const old = bytes_of(before);
    const std::uint8_t* const now = bytes_of(after);
    if (!by_zones_) {
      for (const int card : changes.cards()) {
        if (has_loose_ && turned_under_another(old, now, card)) return key_of(after);
        key = key + card_term(now, card) - card_term(old, card);
      }
    }
    if (by_zones_ || has_sinks_)
      changes.each_zone([&](int zone) { key = key + zone_term(now, zone) - zone_term(old, zone); });
    const Array<int>& addresses = program_.symmetry.live_addresses;
    for (int i = 0; i < addresses.count(); ++i)
      if (before[addresses[i]] != after[addresses[i]])
        key = key + variable_term(after, i) - variable_term(before, i);
    return key;
  }

 private:
  // Then the term of the card above changes, though that card has not.
  [[nodiscard]] bool turned_under_another(const std::uint8_t* old, const std::uint8_t* now,
                                          int card) const noexcept {
    const int zone = now[shelves_.zone + card];
    return is_loose_[as_size(zone)] && now[shelves_.top + zone] != card &&
           now[shelves_.face_up + card] != old[shelves_.face_up + card];
  }

  [[nodiscard]] TERCET_DETAIL_INLINE Key card_term(const std::uint8_t* state,
                                                   int card) const noexcept {
    const int zone = state[shelves_.zone + card];
    if (is_sink_[as_size(zone)]) return {};
    const int below = state[shelves_.below + card];
    const int face_up = state[shelves_.face_up + card];
    const bool loose = is_loose_[as_size(zone)] && (face_up & state[shelves_.face_up + below]) != 0;
    const Key term =
        cards_[(2 * card) + face_up] * (below != 0 ? supports_[loose ? 0 : below] : floors_[zone]);
    return has_cells_ ? term * counts_[state[shelves_.cell + card]] : term;
  }

  [[nodiscard]] Key zone_term(const std::uint8_t* state, int zone) const noexcept {
    int card = state[shelves_.top + zone];
    int place = state[shelves_.size + zone];
    if (is_sink_[as_size(zone)]) return floors_[zone] * looks_[card] * counts_[place];
    if (!by_zones_) return {};
    const bool gridded = (program_.zone_flags[as_size(zone)] & Program::gridded) != 0;
    Key sum = floors_[zone];
    for (; card != 0; card = state[shelves_.below + card], --place) {
      sum = sum + (cards_[(2 * card) + state[shelves_.face_up + card]] *
                   counts_[gridded ? state[shelves_.cell + card] : place]);
    }
    return scrambled(sum);
  }

  [[nodiscard]] Key variable_term(const int* state, int index) const noexcept {
    const auto value = static_cast<std::uint32_t>(state[program_.symmetry.live_addresses[index]]);
    return scrambled(variables_[index] + Key{value, value});
  }

  const Program& program_;
  Shelves shelves_;
  Array<Key> cards_, supports_, floors_, counts_, variables_, looks_;
  std::array<bool, limits::zones> is_sink_{};
  std::array<bool, limits::zones> is_loose_{};
  bool by_zones_;
  bool has_cells_;
  bool has_loose_;
  bool has_sinks_ = false;
};

}  // namespace tercet::rules::detail
