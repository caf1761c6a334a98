pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)

file(GLOB play_sources CONFIGURE_DEPENDS *.c scenes/*.c)
add_library(dollygrip-play STATIC ${play_sources})
dg_configure_target(dollygrip-play)
target_link_libraries(dollygrip-play
  PUBLIC dollygrip-options dollygrip-render PkgConfig::sdl2)
