# A game's build, which takes dollygrip as a subdirectory and gets the core alone.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)

set(CMAKE_DISABLE_FIND_PACKAGE_PkgConfig ON) # Looking for any dependency is then an error.
add_subdirectory(../../.. dollygrip)

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE dollygrip::dollygrip)
