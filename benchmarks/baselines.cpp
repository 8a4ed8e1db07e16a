#include "baselines.hpp"

#include <array>
#include <cstring>
#include <numeric>
#include <stdexcept>
#include <type_traits>
#include <utility>

#if defined(_MSC_VER)
#include <intrin.h>
#endif

namespace baselines {
namespace {

using Byte = std::uint8_t;
constexpr int table_size = 12;

constexpr auto third = [] {
  std::array<std::array<Byte, 128>, 81> table{};
  for (std::size_t a = 0; a < 81; ++a)
    for (std::size_t b = 0; b < 81; ++b)
      for (std::size_t place = 1; place < 81; place *= 3)
        table[a][b] += static_cast<Byte>(place * (2 * (a / place + b / place) % 3));
  return table;
}();

/// Runs the code that is compiled for this size, if there is any.
template <const auto& Sizes, class Run>
bool with_size(std::size_t size, Run run) {
  return [&]<std::size_t... N>(std::index_sequence<N...> /*places*/) {
    return ((size == Sizes[N] && (run(std::integral_constant<std::size_t, Sizes[N]>()), true)) ||
            ...);
  }(std::make_index_sequence<Sizes.size()>());
}

// A SET inside this half is met three times and weighs 1; any other is met once and weighs 3.
template <std::size_t Size, std::size_t Start, std::size_t End>
int weigh_half(const Byte* cards, Byte* weight) {
  int thrice = 0;
#pragma GCC unroll 21
  for (std::size_t i = 0; i < Size; ++i) weight[cards[i]] = i >= Start && i < End ? 1 : 3;
#pragma GCC unroll 11
  for (std::size_t i = Start; i < End; ++i)
#pragma GCC unroll 11
    for (std::size_t j = i + 1; j < End; ++j) thrice += weight[third[cards[i]][cards[j]]];
  return thrice;
}

// Every SET has two cards in one half of the board, so 30 look-ups do for 12 cards.
template <std::size_t Size>
void count_boards(const Byte* boards, std::size_t n, std::uint16_t* counts) {
  Byte weight[128]{};
  for (; n > 0; --n, boards += Size) {
    Byte cards[Size];
    std::memcpy(cards, boards, Size);
    const int thrice = weigh_half<Size, 0, Size / 2>(cards, weight) +
                       weigh_half<Size, Size / 2, Size>(cards, weight);
#pragma GCC unroll 21
    for (const Byte card : cards) weight[card] = 0;
    *counts++ = static_cast<std::uint16_t>(thrice / 3);
  }
}

// `position` is 0 for an absent card too: position 0 is never the last of a SET.
template <std::size_t Size>
inline std::size_t scan_pairs(const Byte* cards, const Byte* position, std::uint32_t* sets) {
  std::size_t count = 0;
#pragma GCC unroll 15
  for (unsigned i = 0; i < Size - 2; ++i) {
#pragma GCC unroll 15
    for (unsigned j = i + 1; j < Size - 1; ++j) {
      const unsigned k = position[third[cards[i]][cards[j]]];
      sets[count] = i | j << 8 | k << 16;
      count += k > j;
    }
  }
  return count;
}

template <std::size_t Size>
void list_boards(const Byte* boards, std::size_t n, std::int64_t* offsets, Byte* positions) {
  Byte position[128]{};
  std::int64_t found = *offsets++ = 0;
  for (; n > 0; --n, boards += Size) {
    Byte cards[Size];
    for (std::size_t i = 0; i < Size; ++i) position[cards[i] = boards[i]] = static_cast<Byte>(i);
    std::uint32_t sets[(Size * (Size - 1) / 6) + 1];
    const std::size_t count = scan_pairs<Size>(cards, position, sets);
    for (std::size_t s = 0; s < count; ++s, ++found)
      std::memcpy(positions + (3 * found), sets + s, 4);
    for (const Byte card : cards) position[card] = 0;
    *offsets++ = found;
  }
}

// For a size that is known only at run time, which is slower.
template <bool List>
void scan_any_size(const Byte* boards, std::size_t n, std::size_t size, std::uint16_t* counts,
                   std::int64_t* offsets, Byte* positions) {
  Byte position[128]{};
  for (std::size_t b = 0; b < n; ++b, boards += size) {
    for (std::size_t i = 0; i < size; ++i) position[boards[i]] = static_cast<Byte>(i);
    std::int64_t found = List ? offsets[b] : 0;
    for (unsigned i = 0; i + 2 < size; ++i) {
      const Byte* thirds = third[boards[i]].data();
      for (unsigned j = i + 1; j + 1 < size; ++j) {
        const unsigned k = position[thirds[boards[j]]];
        const std::uint32_t set = i | j << 8 | k << 16;
        if (List) std::memcpy(positions + (3 * found), &set, 3);
        found += k > j;
      }
    }
    for (std::size_t i = 0; i < size; ++i) position[boards[i]] = 0;
    if (List) offsets[b + 1] = found;
    if (!List) counts[b] = static_cast<std::uint16_t>(found);
  }
}

/// The low and high halves.
std::pair<std::uint64_t, std::uint64_t> product(std::uint64_t a, std::uint64_t b) {
#if defined(_MSC_VER)
  return {a * b, __umulh(a, b)};
#else
  __extension__ const auto wide = static_cast<unsigned __int128>(a) * b;
  return {static_cast<std::uint64_t>(wide), static_cast<std::uint64_t>(wide >> 64)};
#endif
}

struct Random {
  std::uint64_t state;

  unsigned below(unsigned bound) {
    state += 0xa0761d6478bd642f;
    const auto [low, high] = product(state, state ^ 0xe7037ed1a0b428db);
    return static_cast<unsigned>(product(low ^ high, bound).second);
  }
};

struct Table {
  Byte cards[24]{};
  Byte position[81]{};
  int size = 0;

  void add(Byte card) {
    position[cards[size] = card] = static_cast<Byte>(size);
    ++size;
  }
  [[nodiscard]] int last_of(int i, int j) const { return position[third[cards[i]][cards[j]]]; }
  bool remove(int i, int j) {
    const int k = last_of(i, j);
    int kept = i;
    position[cards[i]] = 0;
    for (int p = i + 1; p < size; ++p) {
      const bool keep = p != j && p != k;
      position[cards[kept] = cards[p]] = static_cast<Byte>(keep ? kept : 0);
      kept += keep;
    }
    size -= 3;
    return true;
  }
  bool take_first() {
    for (int i = 0; i < size; ++i)
      for (int j = i + 1; j < size; ++j)
        if (last_of(i, j) > j) return remove(i, j);
    return false;
  }
  template <int Size>
  bool take_random(Random& random) {
    std::uint16_t found[80];
    unsigned count = 0;
    const int n = Size != 0 ? Size : size;
#pragma GCC unroll 12
    for (int i = 0; i < n - 2; ++i) {
#pragma GCC unroll 12
      for (int j = i + 1; j < n - 1; ++j) {
        found[count] = static_cast<std::uint16_t>(i << 8 | j);
        count += last_of(i, j) > j;
      }
    }
    if (count == 0) return false;
    const int pick = found[random.below(count)];
    return remove(pick >> 8, pick & 255);
  }
};

}  // namespace

void count_pairs(const Byte* boards, std::size_t n, std::size_t size, std::uint16_t* counts) {
  if (!with_size<counted_sizes>(size,
                                [&](auto fixed) { count_boards<fixed()>(boards, n, counts); }))
    scan_any_size<false>(boards, n, size, counts, nullptr, nullptr);
}

void list_pairs(const Byte* boards, std::size_t n, std::size_t size, std::int64_t* offsets,
                Byte* positions) {
  offsets[0] = 0;
  if (!with_size<listed_sizes>(
          size, [&](auto fixed) { list_boards<fixed()>(boards, n, offsets, positions); }))
    scan_any_size<true>(boards, n, size, nullptr, offsets, positions);
}

void play_pairs(std::size_t games, bool random_policy, std::uint64_t* tables,
                std::uint64_t* cards_left) {
  Random random{1};
  Byte deck[81];
  std::iota(deck, deck + 81, Byte{0});
  for (; games > 0; --games) {
    for (unsigned i = 80; i > 0; --i) std::swap(deck[i], deck[random.below(i + 1)]);
    Table table;
    for (int dealt = 0;;) {
      while (table.size < table_size && dealt < 81) table.add(deck[dealt++]);
      const int size = table.size;
      const bool taken = !random_policy       ? table.take_first()
                         : size == table_size ? table.take_random<table_size>(random)
                                              : table.take_random<0>(random);
      ++tables[(2 * size) + taken];
      if (taken) continue;
      if (dealt == 81) break;
      for (int i = 0; i < 3; ++i) table.add(deck[dealt++]);
    }
    ++cards_left[table.size];
  }
}

#if !defined( \
    BASELINES_FOR_PYTHON)  // `tercet bench` needs no more, and `pip install` compiles this.

std::size_t find_pairs(const Board& board, std::uint32_t* sets) {
  std::size_t count = 0;
  const auto find = [&](auto fixed) {
    Byte cards[fixed()];
    std::memcpy(cards, board.cards, fixed());
    count = scan_pairs<fixed()>(cards, board.position, sets);
  };
  if (!with_size<listed_sizes>(board.size, find)) throw std::invalid_argument("not a listed size");
  return count;
}

static bool obeys_rulebook(int a, int b, int c) {
  for (int attribute = 0; attribute < 4; ++attribute, a /= 3, b /= 3, c /= 3) {
    const bool same = a % 3 == b % 3 && b % 3 == c % 3;
    const bool different = a % 3 != b % 3 && b % 3 != c % 3 && a % 3 != c % 3;
    if (!same && !different) return false;
  }
  return true;
}

void count_triples(const Byte* boards, std::size_t n, std::size_t size, std::uint16_t* counts) {
  for (; n > 0; --n, boards += size) {
    int count = 0;
    for (std::size_t i = 0; i < size; ++i)
      for (std::size_t j = i + 1; j < size; ++j)
        for (std::size_t k = j + 1; k < size; ++k)
          count += obeys_rulebook(boards[i], boards[j], boards[k]);
    *counts++ = static_cast<std::uint16_t>(count);
  }
}

#endif

}  // namespace baselines
