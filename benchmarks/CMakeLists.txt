find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  include(FetchContent)
  FetchContent_Declare(benchmark
    GIT_REPOSITORY https://github.com/google/benchmark GIT_TAG v1.9.1 GIT_SHALLOW ON)
  set(BENCHMARK_ENABLE_TESTING OFF CACHE BOOL "")
  set(BENCHMARK_ENABLE_INSTALL OFF CACHE BOOL "")
  FetchContent_MakeAvailable(benchmark)
endif()

# The baselines get every advantage; tercet itself is built as a user would, with a plain -O2.
add_library(baselines STATIC baselines.cpp baselines_in_blocks.cpp)
tercet_configure(baselines)
target_compile_options(baselines PRIVATE $<$<BOOL:${MSVC}>:/clang:>-O3 -march=native)

tercet_add_programs(planner_*.cpp planner_tools)
tercet_add_programs(hearts_memory.cpp bot_tools)
target_include_directories(hearts_memory PRIVATE ${PROJECT_SOURCE_DIR}/tests)
tercet_add_programs(*_benchmark.cpp benchmarks)
foreach(program IN LISTS benchmarks)
  target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${program} PRIVATE baselines benchmark::benchmark benchmark::benchmark_main)
endforeach()

# The one example that needs Google Benchmark.
tercet_add_programs(${PROJECT_SOURCE_DIR}/examples/race/*.cpp races)
target_link_libraries(own_finder PRIVATE benchmark::benchmark)
