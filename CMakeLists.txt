cmake_minimum_required(VERSION 3.20)

file(STRINGS include/tercet/version.hpp version_line REGEX "version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(tercet VERSION ${version} LANGUAGES CXX DESCRIPTION "A toolkit for the card game SET")

option(TERCET_BUILD_TESTS "Build the tests and the examples" OFF)
option(TERCET_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(TERCET_BUILD_FUZZERS "Build the libFuzzer targets (Clang only)" OFF)
option(TERCET_BUILD_PYTHON "Build the Python extension modules" OFF)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(is_top_level ON)
else()
  set(is_top_level OFF)
  set(SKBUILD OFF) # Here and below only: the wheel that is being built is another project's.
endif()
option(TERCET_INSTALL "Install the headers and the CMake package" ${is_top_level})

include(GNUInstallDirs)
find_package(Threads REQUIRED)

add_library(tercet INTERFACE)
add_library(tercet::tercet ALIAS tercet)
target_compile_features(tercet INTERFACE cxx_std_20)
target_link_libraries(tercet INTERFACE Threads::Threads)
target_include_directories(tercet INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(TERCET_INSTALL)
  include(cmake/Install.cmake)
endif()

include(cmake/Targets.cmake)
if(TERCET_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
if(TERCET_BUILD_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
if(TERCET_BUILD_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(TERCET_BUILD_PYTHON OR SKBUILD)
  add_subdirectory(bindings/python)
endif()
