// Compiles only while <tercet/HEADER.hpp> declares all that it did in the releases.
#include HEADER

#include <concepts>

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
#define DERIVES(type, base) static_assert(std::derived_from<type, base>);
#define EQUALS(type) static_assert(std::equality_comparable<type>);
#define ORDERED(type) static_assert(std::totally_ordered<type>);

#include "names.inl"
