# The play of examples/action.c, and the program that draws it for the manual.
add_library(dollygrip-playthrough STATIC playthrough.c)
dg_configure_target(dollygrip-playthrough)
target_link_libraries(dollygrip-playthrough PUBLIC dollygrip-tools)

add_executable(dollygrip-film film.c)
dg_configure_target(dollygrip-film)
target_link_libraries(dollygrip-film PRIVATE dollygrip-playthrough dollygrip-render)
