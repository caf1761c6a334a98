# A game's build, which finds the installed package.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

set(CMAKE_DISABLE_FIND_PACKAGE_PkgConfig ON) # The core needs no other package.
find_package(dollygrip 0.1 REQUIRED)
set(CMAKE_DISABLE_FIND_PACKAGE_PkgConfig OFF)
find_package(dollygrip REQUIRED COMPONENTS rigfile)

foreach(kind "" -shared)
  add_executable(game${kind} ../game.c)
  target_link_libraries(game${kind} PRIVATE dollygrip::dollygrip${kind})
  add_executable(rigs${kind} ../rigs.c)
  target_link_libraries(rigs${kind} PRIVATE dollygrip::rigfile${kind})
endforeach()
file(COPY ${dollygrip_SHADER_DIR}/aperture.glsl DESTINATION .)
