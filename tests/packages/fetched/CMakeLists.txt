# A game's build, which fetches dollygrip from the git repository at URL and gets the core alone.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

set(CMAKE_DISABLE_FIND_PACKAGE_PkgConfig ON) # Looking for any dependency is then an error.
include(FetchContent)
FetchContent_Declare(dollygrip GIT_REPOSITORY ${URL} GIT_TAG main)
FetchContent_MakeAvailable(dollygrip) # This calls add_subdirectory.

add_executable(game ../game.c)
target_link_libraries(game PRIVATE dollygrip::dollygrip)
