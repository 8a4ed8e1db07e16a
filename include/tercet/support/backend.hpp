// The instruction sets that tercet has code for, and which of them this CPU runs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/detail/tuning.hpp"
#include "tercet/support/detail/x86_features.hpp"
#include "tercet/support/error.hpp"

// Defining TERCET_SCALAR_ONLY, in every file of a program, leaves the vector code out.
// clang-cl's <immintrin.h> serves functions with targets of their own only from version 19.
#if !defined(TERCET_SCALAR_ONLY) &&                                         \
    (defined(__GNUC__) || (defined(__clang__) && __clang_major__ >= 19)) && \
    !defined(__NVCOMPILER) && !defined(__CUDACC__) && !defined(__INTEL_COMPILER)
// GCC on Windows cannot align the stack for 32-byte vectors.
#if defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))
#define TERCET_DETAIL_X86
#elif defined(__aarch64__) && defined(__ARM_NEON) && defined(__AARCH64EL__)
#define TERCET_DETAIL_NEON
#elif defined(__wasm_simd128__)
#define TERCET_DETAIL_WASM
#endif
#endif

namespace tercet {

/// Every backend gives the same results. `avx512` needs VBMI2 and GFNI: Ice Lake, Zen 4 or later.
/// `wasm` is there in a WebAssembly build with -msimd128.
enum class Backend : std::uint8_t { scalar, avx2, avx512, neon, sse4, wasm };

constexpr std::string_view name_of(Backend backend) noexcept {
  constexpr const char* names[]{"scalar", "avx2", "avx512", "neon", "sse4", "wasm"};
  return backend <= Backend::wasm ? names[static_cast<std::size_t>(backend)] : "unknown";
}

namespace detail {

inline constexpr Backend backends_best_first[]{Backend::avx512, Backend::avx2, Backend::sse4,
                                               Backend::neon,   Backend::wasm, Backend::scalar};

inline bool cpu_runs(Backend backend) noexcept {
#if defined(TERCET_DETAIL_X86)
  const X86Features cpu = x86_features();
  if (backend == Backend::sse4) return cpu.sse4;
  if (backend == Backend::avx2) return cpu.avx2;
  if (backend == Backend::avx512) return cpu.avx512;
#elif defined(TERCET_DETAIL_NEON)
  if (backend == Backend::neon) return true;
#elif defined(TERCET_DETAIL_WASM)
  if (backend == Backend::wasm) return true;
#endif
  return backend == Backend::scalar;
}

TERCET_DETAIL_COLD inline unsigned bits_of_supported_backends() noexcept {
  unsigned bits = 0;
  for (const Backend backend : backends_best_first)
    bits |= (cpu_runs(backend) ? 1U : 0U) << static_cast<unsigned>(backend);
  return bits;
}

/// Only for tuning.
inline bool cpu_is_amd() noexcept {
#if defined(TERCET_DETAIL_X86)
  return x86_features().is_amd;
#else
  return false;
#endif
}

}  // namespace detail

/// Whether this build, on this CPU, can run the backend.
inline bool is_supported(Backend backend) noexcept {
  static const unsigned supported = detail::bits_of_supported_backends();
  return backend <= Backend::wasm && (supported >> static_cast<unsigned>(backend)) % 2 != 0;
}

namespace detail {

[[noreturn]] TERCET_DETAIL_COLD inline void fail_backend(std::string_view name,
                                                         std::string_view source) {
  std::string usable;
  for (const Backend backend : backends_best_first)
    if (cpu_runs(backend)) usable.append(usable.empty() ? "" : ", ").append(name_of(backend));
  fail(ErrorKind::unknown_name,
       worded("{} is '{}', but this machine runs: {}", source, name, usable));
}

TERCET_DETAIL_COLD inline Backend find_backend(std::string_view name, std::string_view source) {
  for (const Backend backend : backends_best_first)
    if (name == name_of(backend) && cpu_runs(backend)) return backend;
  fail_backend(name, source);
}

TERCET_DETAIL_COLD inline Backend choose_backend() {
  const char* name = std::getenv("TERCET_BACKEND");  // NOLINT(concurrency-mt-unsafe): read once
  if (name != nullptr && *name != '\0') return find_backend(name, "TERCET_BACKEND");
  for (const Backend backend : backends_best_first)
    if (cpu_runs(backend)) return backend;
  return Backend::scalar;
}

inline Backend checked(Backend backend) {
  if (!is_supported(backend)) fail_backend(name_of(backend), "the backend");
  return backend;
}

}  // namespace detail

/// The backends that run here, best first.
template <class = detail::Lazy>
std::vector<Backend> backends() {
  std::vector<Backend> usable;
  for (const Backend backend : detail::backends_best_first)
    if (is_supported(backend)) usable.push_back(backend);
  return usable;
}

/// The backend of that name; an error unless it runs here.
inline Backend backend_named(std::string_view name) {
  return detail::find_backend(name, "the backend");
}

/// The backend that the environment variable TERCET_BACKEND names at first use, or else the best.
inline Backend default_backend() {
  static const Backend chosen = detail::choose_backend();
  return chosen;
}

}  // namespace tercet
