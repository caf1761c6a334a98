# Only SDL's headers, since window.c loads it.
file(GLOB play_sources CONFIGURE_DEPENDS *.c scenes/*.c)
add_library(dollygrip-play STATIC ${play_sources})
dg_configure_target(dollygrip-play)
target_include_directories(dollygrip-play SYSTEM PUBLIC ${sdl2_INCLUDE_DIRS})
target_link_libraries(dollygrip-play PUBLIC dollygrip-options dollygrip-render)
