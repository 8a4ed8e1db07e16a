# GoogleTest is built from source, so that it matches the compiler, sanitizer and CPU of each build.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()
if(EXISTS /usr/src/googletest/CMakeLists.txt)
  set(FETCHCONTENT_SOURCE_DIR_GOOGLETEST /usr/src/googletest)
endif()
FetchContent_Declare(googletest
  URL https://github.com/google/googletest/archive/refs/tags/v1.15.2.tar.gz
  URL_HASH SHA256=7b42b4d6ed48810c5362c265a17faebe90dc2373c885e5216439d37927f02926)
set(CMAKE_POLICY_VERSION_MINIMUM 3.10)
set(BUILD_GMOCK OFF CACHE BOOL "")
set(INSTALL_GTEST OFF CACHE BOOL "")
FetchContent_MakeAvailable(googletest)

# Every run of ctest ends by naming the backends that it could not test.
add_executable(untested_backends untested_backends.cpp)
tercet_configure(untested_backends)
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
file(GENERATE OUTPUT ${CMAKE_BINARY_DIR}/CTestCustom.cmake
  CONTENT "set(CTEST_CUSTOM_POST_TEST [[${emulator} \"$<TARGET_FILE:untested_backends>\"]])")

# One program for each folder that holds tests.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(file IN LISTS test_files)
  get_filename_component(area ${file} DIRECTORY)
  if(NOT TARGET ${area}_test)
    add_executable(${area}_test)
    tercet_configure(${area}_test)
    add_dependencies(${area}_test untested_backends)
    target_include_directories(${area}_test PRIVATE .)
    target_link_libraries(${area}_test PRIVATE GTest::gtest_main)
    add_test(NAME ${area} COMMAND ${area}_test --gtest_brief=1
      WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
  target_sources(${area}_test PRIVATE ${file})
endforeach()

add_library(other_library SHARED game/other_library.cpp)
tercet_configure(other_library)
set_target_properties(other_library PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_link_libraries(game_test PRIVATE other_library)
