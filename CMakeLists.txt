cmake_minimum_required(VERSION 3.21)

# The header is the one place that states the versions.
file(READ include/dollygrip/api.h dg_api_header)
string(REGEX MATCH "DG_VERSION_STRING \"([0-9.]+)\"" _ "${dg_api_header}")
set(dg_version ${CMAKE_MATCH_1})
string(REGEX MATCH "define DG_LAYOUT_VERSION ([0-9]+)" _ "${dg_api_header}")
set(dg_layout_version ${CMAKE_MATCH_1})

project(dollygrip VERSION ${dg_version} DESCRIPTION "The camera for a game" LANGUAGES C)

# A project that includes this one gets the core alone, which has no dependencies.
option(DG_BUILD_RIGFILE "Build the rig file library (needs libyaml)" ${PROJECT_IS_TOP_LEVEL})
option(DG_BUILD_TOOLS "Build the command and the examples" ${PROJECT_IS_TOP_LEVEL})
option(DG_BUILD_SHARED "Build shared libraries beside the static ones" ${PROJECT_IS_TOP_LEVEL})
option(DG_BUILD_TESTS "Build the tests (needs Criterion and Bullet)" OFF)
option(DG_BUILD_BENCH "Build the benchmarks (needs Embree and Bullet)" OFF)
option(DG_TUNE "Use the options that make GCC's code faster, which clang-tidy cannot parse" ON)
option(DG_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(DG_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()
if(DG_BUILD_TESTS OR DG_BUILD_BENCH)
  enable_language(CXX) # Bullet has only a C++ interface.
endif()
if(DG_BUILD_RIGFILE OR DG_BUILD_TOOLS OR DG_BUILD_TESTS)
  find_package(PkgConfig REQUIRED)
endif()

include(cmake/targets.cmake)

add_subdirectory(src)
if(DG_BUILD_TOOLS)
  add_subdirectory(tools)
  add_subdirectory(examples)
endif()
if(DG_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(DG_BUILD_BENCH)
  add_subdirectory(bench)
endif()
