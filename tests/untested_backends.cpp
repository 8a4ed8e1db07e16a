// Says which backends this CPU cannot run, since the tests pass over them in silence.
#include <cstdio>
#include <string>

#include "tercet/support/backend.hpp"

int main() {
  using enum tercet::Backend;
  std::string tested;
  std::string untested;
  for (const tercet::Backend backend : {scalar, sse4, avx2, avx512, neon, wasm})
    (is_supported(backend) ? tested : untested).append(" ").append(name_of(backend));
  std::printf("Backends tested:%s. NOT tested, as this CPU cannot run them:%s.\n", tested.c_str(),
              untested.c_str());
}
