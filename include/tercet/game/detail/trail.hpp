// What a game's moves have overwritten, so that undo need not replay them.
#pragma once

#include <cstddef>
#include <cstring>
#include <string>
#include <type_traits>

namespace tercet::detail {

/// A stack of plain values, of any types. They must be restored in the reverse order of saving.
class Trail {
 public:
  template <class Value>
  void save(const Value* values, std::size_t count = 1) {
    static_assert(std::is_trivially_copyable_v<Value>);
    const std::size_t length = count * sizeof(Value);
    if (size_ + length > bytes_.size()) bytes_.resize(2 * (size_ + length));
    std::memcpy(bytes_.data() + size_, values, length);
    size_ += length;
  }

  template <class Value>
  void restore(Value* values, std::size_t count = 1) {
    size_ -= count * sizeof(Value);
    std::memcpy(static_cast<void*>(values), bytes_.data() + size_, count * sizeof(Value));
  }

 private:
  std::string bytes_;  // Only the first `size_` are in use, so a move seldom calls the library.
  std::size_t size_ = 0;
};

}  // namespace tercet::detail
