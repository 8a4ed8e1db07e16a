#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <string>

/// Registers a run over many items, and reports the wall time for each.
template <class Run>
void add_per_item(const std::string& name, std::size_t items, const Run& run) {
  const auto measure = [=](benchmark::State& state) {
    for ([[maybe_unused]] auto step : state) {
      run();
      benchmark::ClobberMemory();
    }
    using benchmark::Counter;
    state.counters["per_item"] =
        Counter(static_cast<double>(items), Counter::kIsIterationInvariantRate | Counter::kInvert);
  };
  // NOLINTNEXTLINE(readability-redundant-string-cstr): Google Benchmark 1.7 needs it
  benchmark::RegisterBenchmark(name.c_str(), measure)->UseRealTime()->Unit(benchmark::kMillisecond);
}
