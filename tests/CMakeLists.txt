# GoogleTest is built from source, so that it matches the compiler, sanitizer and CPU of each build.
include(FetchContent)
if(EXISTS /usr/src/googletest/CMakeLists.txt)
  set(FETCHCONTENT_SOURCE_DIR_GOOGLETEST /usr/src/googletest)
endif()
FetchContent_Declare(googletest
  GIT_REPOSITORY https://github.com/google/googletest GIT_TAG v1.15.2 GIT_SHALLOW ON)
set(CMAKE_POLICY_VERSION_MINIMUM 3.10)
set(BUILD_GMOCK OFF CACHE BOOL "")
set(INSTALL_GTEST OFF CACHE BOOL "")
FetchContent_MakeAvailable(googletest)

# One program for each folder that holds tests.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(file IN LISTS test_files)
  get_filename_component(area ${file} DIRECTORY)
  if(NOT TARGET ${area}_test)
    add_executable(${area}_test)
    tercet_configure(${area}_test)
    target_include_directories(${area}_test PRIVATE .)
    target_link_libraries(${area}_test PRIVATE GTest::gtest_main)
    add_test(NAME ${area} COMMAND ${area}_test --gtest_brief=1
      WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
  target_sources(${area}_test PRIVATE ${file})
endforeach()
