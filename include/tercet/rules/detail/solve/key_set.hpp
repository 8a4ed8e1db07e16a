// Fingerprints of positions, and the solver's table of those that it has met.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>
#include "tercet/support/detail/tuning.hpp"

namespace tercet::rules::detail {

struct Key {
  std::uint64_t a = 0;
  std::uint64_t b = 0;

  friend constexpr Key operator+(Key x, Key y) noexcept { return {x.a + y.a, x.b + y.b}; }
  friend constexpr Key operator-(Key x, Key y) noexcept { return {x.a - y.a, x.b - y.b}; }
  friend constexpr Key operator*(Key x, Key y) noexcept { return {x.a * y.a, x.b * y.b}; }
  friend constexpr auto operator<=>(const Key&, const Key&) = default;
};

/// One to one, and far from linear.
constexpr std::uint64_t scrambled(std::uint64_t word) noexcept {
  word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9;
  word = (word ^ (word >> 27)) * 0x94D049BB133111EB;
  return word ^ (word >> 31);
}
constexpr Key scrambled(Key key) noexcept { return {scrambled(key.a), scrambled(key.b)}; }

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
    for (const Key key : old)
      if (key.b != 0) place_of(key) = key;
  }

  TERCET_DETAIL_INLINE void prefetch(Key key) const noexcept {
    tercet::detail::prefetch(&keys_[home(key)], 0);
  }

  /// True if the key is new.
  bool insert(Key key) noexcept { return raise(key, used); }
  /// Inserts it if need be, and ticks it off. True if it had no tick.
  bool tick(Key key) noexcept { return raise(key, ticked); }

 private:
  // These take the lowest bits of `b`, so that an empty place is 0.
  static constexpr std::uint64_t used = 1;
  static constexpr std::uint64_t ticked = 2;
  static constexpr std::uint64_t flags = used | ticked;

  Key& place_of(Key key) noexcept {
    for (std::size_t at = home(key);; at = (at + 1) & (keys_.size() - 1)) {
      Key& held = keys_[at];
      if (held.b == 0 || (held.a == key.a && (held.b ^ key.b) <= flags)) return held;
    }
  }

  bool raise(Key key, std::uint64_t flag) noexcept {
    Key& held = place_of(key);
    if ((held.b & flag) != 0) return false;
    count_ += held.b == 0 ? 1 : 0;
    held = {key.a, (key.b & ~flags) | used | flag};
    return true;
  }

  static constexpr int first_bits = 10;
  [[nodiscard]] std::size_t home(Key key) const noexcept {
    return static_cast<std::size_t>(key.a >> shift_);
  }

  std::vector<Key> keys_ = std::vector<Key>(std::size_t{1} << first_bits);
  std::size_t count_ = 0;
  int shift_ = 64 - first_bits;
};

}  // namespace tercet::rules::detail
