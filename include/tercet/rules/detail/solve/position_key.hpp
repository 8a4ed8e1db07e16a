// Fingerprints of positions, and the solver's table of those that it has met.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

#include "tercet/rules/detail/program.hpp"
#include "tercet/support/random.hpp"

namespace tercet::rules::detail {

struct Key {
  std::uint64_t a = 0;
  std::uint64_t b = 0;

  friend constexpr Key operator+(Key x, Key y) noexcept { return {x.a + y.a, x.b + y.b}; }
  friend constexpr Key operator-(Key x, Key y) noexcept { return {x.a - y.a, x.b - y.b}; }
  friend constexpr Key operator*(Key x, Key y) noexcept { return {x.a * y.a, x.b * y.b}; }
  friend constexpr auto operator<=>(const Key&, const Key&) = default;
};

/// A position's key is a sum with a term for each card and what it lies on. The bottom card lies
/// on its zone's class, so positions that only swap interchangeable zones have one key.
class KeyMaker {
 public:
  explicit KeyMaker(const Program& program) : program_(program), shelves_(program.shelves) {
    Random random(0, 0, Stream::search);
    const auto word = [&] {
      const std::uint64_t high = random();
      return (high << 32) | random() | 1;
    };
    const auto fill = [&](Array<Key>& keys, int count) {
      for (int i = 0; i < count; ++i) keys.push_back({word(), word()});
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
      if (symmetry.sinks[as_size(zone)]) sinks_.push_back(zone);
    }
    for (const int alike : symmetry.card_class) looks_.push_back(supports_[alike]);
    has_cells_ = shelves_.cell != shelves_.top;
  }

  [[nodiscard]] Key key_of(const int* state) const noexcept {
    Key key;
    for (int card = 1; card <= program_.card_count(); ++card)
      key = key + card_term(bytes(state), card);
    for (const int zone : sinks_) key = key + sink_term(bytes(state), zone);
    for (int i = 0; i < variables_.count(); ++i) key = key + variable_term(state, i);
    return key;
  }

  /// key_of(after), from the key of a position that differs little.
  [[nodiscard]] Key key_after(const int* before, Key key, const int* after) const noexcept {
    const std::uint8_t* const old = bytes(before);
    const std::uint8_t* const now = bytes(after);
    const auto differences = [&](int offset) {
      return word_at(old + offset) ^ word_at(now + offset);
    };
    for (int first = 0; first < shelves_.zone - shelves_.below; first += 8) {
      std::uint64_t changed = differences(shelves_.below + first) |
                              differences(shelves_.zone + first) |
                              differences(shelves_.face_up + first);
      if (has_cells_) changed |= differences(shelves_.cell + first);
      while (changed != 0) {
        const int byte = std::countr_zero(changed) / 8;
        changed &= ~(std::uint64_t{0xFF} << (8 * byte));
        const int card = first + (std::endian::native == std::endian::little ? byte : 7 - byte);
        key = key + card_term(now, card) - card_term(old, card);
      }
    }
    for (const int zone : sinks_) key = key + sink_term(now, zone) - sink_term(old, zone);
    const Array<int>& addresses = program_.symmetry.live_addresses;
    for (int i = 0; i < addresses.count(); ++i)
      if (before[addresses[i]] != after[addresses[i]])
        key = key + variable_term(after, i) - variable_term(before, i);
    return key;
  }

 private:
  static const std::uint8_t* bytes(const int* state) noexcept {
    return reinterpret_cast<const std::uint8_t*>(state);
  }
  static std::uint64_t word_at(const std::uint8_t* at) noexcept {
    std::uint64_t word = 0;
    std::memcpy(&word, at, sizeof word);
    return word;
  }

  [[nodiscard]] Key card_term(const std::uint8_t* state, int card) const noexcept {
    const int zone = state[shelves_.zone + card];
    if (is_sink_[as_size(zone)]) return {};
    const int below = state[shelves_.below + card];
    const Key term = cards_[(2 * card) + state[shelves_.face_up + card]] *
                     (below != 0 ? supports_[below] : floors_[zone]);
    return has_cells_ ? term * counts_[state[shelves_.cell + card]] : term;
  }

  [[nodiscard]] Key sink_term(const std::uint8_t* state, int zone) const noexcept {
    return floors_[zone] * looks_[state[shelves_.top + zone]] *
           counts_[state[shelves_.size + zone]];
  }

  [[nodiscard]] Key variable_term(const int* state, int index) const noexcept {
    const auto value = static_cast<std::uint32_t>(state[program_.symmetry.live_addresses[index]]);
    const auto scramble = [&](std::uint64_t salt) {
      const std::uint64_t mixed = (salt + value) * 0x9E3779B97F4A7C15;
      return (mixed ^ (mixed >> 32)) * salt;
    };
    return {scramble(variables_[index].a), scramble(variables_[index].b)};
  }

  const Program& program_;
  Shelves shelves_;
  Array<Key> cards_, supports_, floors_, counts_, variables_, looks_;
  Array<int> sinks_;
  std::array<bool, limits::zones> is_sink_{};
  bool has_cells_ = false;
};

/// Open addressing, doubling as it fills. Nothing is ever forgotten.
class KeySet {
 public:
  [[nodiscard]] std::size_t bytes() const noexcept { return keys_.size() * sizeof(Key); }
  /// Whether it should grow before it takes `more` keys.
  [[nodiscard]] bool crowded(std::size_t more) const noexcept {
    return (count_ + more) * 10 > keys_.size() * 7;
  }

  void grow() {
    const std::vector<Key> old = std::exchange(keys_, std::vector<Key>(keys_.size() * 2));
    --shift_;
    count_ = 0;
    for (const Key key : old)
      if (key.b != 0) insert(key);
  }

  void prefetch([[maybe_unused]] Key key) const noexcept {
#if defined(__GNUC__)
    __builtin_prefetch(&keys_[home(key)]);
#endif
  }

  /// True if the key is new.
  bool insert(Key key) noexcept {
    key.b |= 1;  // An empty place is 0.
    for (std::size_t at = home(key);; at = (at + 1) & (keys_.size() - 1)) {
      if (keys_[at] == key) return false;
      if (keys_[at].b != 0) continue;
      keys_[at] = key;
      ++count_;
      return true;
    }
  }

 private:
  static constexpr int first_bits = 10;
  [[nodiscard]] std::size_t home(Key key) const noexcept {
    return static_cast<std::size_t>(key.a >> shift_);
  }

  std::vector<Key> keys_ = std::vector<Key>(std::size_t{1} << first_bits);
  std::size_t count_ = 0;
  int shift_ = 64 - first_bits;
};

}  // namespace tercet::rules::detail
