// Compiles only while <tercet/HEADER.hpp> declares all that it did in the releases, among
// macros like those of <windows.h> and Qt, which it must leave as they were.
#include <concepts>

// clang-format off
#define near @
#define far @
#define min(a, b) @
#define max(a, b) @
#define small @
#define hyper @
#define pascal @
#define interface @
#define IN @
#define OUT @
#define slots @
#define signals @
#define emit @
#define foreach @
#define forever @
// clang-format on

#include HEADER

#if !(defined(near) && defined(far) && defined(min) && defined(max) && defined(small) &&        \
      defined(hyper) && defined(pascal) && defined(interface) && defined(IN) && defined(OUT) && \
      defined(slots) && defined(signals) && defined(emit) && defined(foreach) && defined(forever))
#error "the header took a macro away"
#endif
#undef min
#undef max
#undef slots

#define JOIN_NOW(a, b) a##b
#define JOIN(a, b) JOIN_NOW(a, b)
#define UNIQUE JOIN(line_, __LINE__)

#define NAME(name)   \
  namespace UNIQUE { \
  using name;        \
  }
#define TYPE(type) static_assert(sizeof(type) > 0);
#define VALUES(...) constexpr auto UNIQUE = {__VA_ARGS__};
#define MEMBERS(type, ...) \
  struct UNIQUE : type {   \
    using T = type;        \
    using __VA_ARGS__;     \
  };
#define DERIVES(type, ...) static_assert(std::derived_from<type, __VA_ARGS__>);
#define EQUALS(type) static_assert(std::equality_comparable<type>);
#define ORDERED(type) static_assert(std::totally_ordered<type>);

#include "names.inl"

#if HEADER_tercet
// Programs hand these to std::async and the like, so they cannot become templates.
using Addresses = void(decltype(&tercet::caps::search), decltype(&tercet::best_line),
                       decltype(&tercet::sample_hands), decltype(&tercet::read_record),
                       decltype(&tercet::board_svg), decltype(&tercet::puzzle_sheet),
                       decltype(&tercet::simulate), decltype(&tercet::play),
                       decltype(&tercet::deal), decltype(&tercet::backends),
                       decltype(&tercet::policy_named));
#endif
