// Code that is compiled only in the files that call it.
//
// Every includer pays for the standard templates that a plain inline function uses, but for those
// of a template only if it is called. So a large piece of detail code is `template <class = Lazy>`.
#pragma once

namespace tercet::detail {
struct Lazy;
}  // namespace tercet::detail

// The same for a public function, which cannot be a template because programs take its address.
// Declare it inline, then give this its signature and the call that does its work. A friend that is
// defined in a class template is a plain function, whose body is instantiated on use.
#define TERCET_DETAIL_DEFINE_LAZILY(Result, name, parameters, call)                         \
  template <class Lazy>                                                                     \
  struct _lazy_##name {                                                                     \
    friend Result name parameters { return call; } /* NOLINT(bugprone-macro-parentheses) */ \
  };                                                                                        \
  static_assert(sizeof(_lazy_##name<::tercet::detail::Lazy>) == 1)
