// Opens each top-level header, and epilogue.inl closes it. Between the two, the macros that
// <windows.h> and Qt make of plain words are put away.

#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#error "tercet needs C++20: compile with -std=c++20 or /std:c++20"
#endif

#include <version>

#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 160000
#error "tercet needs libc++ 16 or later"
#endif

#pragma push_macro("near")
#undef near
#pragma push_macro("far")
#undef far
#pragma push_macro("min")
#undef min
#pragma push_macro("max")
#undef max
#pragma push_macro("small")
#undef small
#pragma push_macro("hyper")
#undef hyper
#pragma push_macro("pascal")
#undef pascal
#pragma push_macro("interface")
#undef interface
#pragma push_macro("IN")
#undef IN
#pragma push_macro("OUT")
#undef OUT
#pragma push_macro("slots")
#undef slots
#pragma push_macro("signals")
#undef signals
#pragma push_macro("emit")
#undef emit
#pragma push_macro("foreach")
#undef foreach
#pragma push_macro("forever")
#undef forever
