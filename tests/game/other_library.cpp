#include "other_library.hpp"

namespace tercet::testing {
namespace {

struct Unshared : Standard {};

}  // namespace

std::array<Variant, 3> variants_from_other_library() {
  return {Standard{}, Namesake{}, Unshared{}};
}

}  // namespace tercet::testing
