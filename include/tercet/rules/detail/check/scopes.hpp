// What each name stands for at the point that the checker has reached.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <utility>

#include "tercet/rules/detail/array.hpp"
#include "tercet/rules/detail/node.hpp"
#include "tercet/rules/detail/syntax/tree.hpp"

namespace tercet::rules::detail::checking {

/// What a name at the top of a file stands for: one of these.
struct Meaning {
  const Node* node = nullptr;
  const Syntax* let = nullptr;
  int family = -1;
  int attribute = -1;
};

using Scope = Array<std::pair<std::string, const Node*>>;

struct Scopes {
  std::map<std::string, Meaning> globals;
  std::map<std::string, const Syntax*> procedures;
  Scope locals;                // Innermost last.
  Array<std::string> actions;  // Sorted.

  [[nodiscard]] const Meaning* global(const std::string& name) const {
    const auto found = globals.find(name);
    return found == globals.end() ? nullptr : &found->second;
  }

  [[nodiscard]] const Node* local(const std::string& name) const {
    for (int i = locals.count() - 1; i >= 0; --i)
      if (locals[i].first == name) return locals[i].second;
    return nullptr;
  }

  /// Null unless the syntax is a global name that no local one hides.
  [[nodiscard]] const Meaning* meaning_of(const Syntax& syntax) const {
    return syntax.form == Form::name && local(syntax.word) == nullptr ? global(syntax.word)
                                                                      : nullptr;
  }
};

/// Forgets, when it ends, the local names given since it began.
class Inner {
 public:
  explicit Inner(Scopes& scopes) : locals_(scopes.locals), size_(locals_.size()) {}
  Inner(const Inner&) = delete;
  Inner& operator=(const Inner&) = delete;
  ~Inner() { locals_.resize(size_); }

 private:
  Scope& locals_;
  std::size_t size_;
};

}  // namespace tercet::rules::detail::checking
