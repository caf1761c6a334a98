# The web playground's levels, which are written only for the target playground-levels.
add_executable(dollygrip-playground-levels levels.c)
dg_configure_target(dollygrip-playground-levels)
target_link_libraries(dollygrip-playground-levels PRIVATE dollygrip-tools dollygrip-rigfile)

set(folder ${PROJECT_BINARY_DIR}/playground/levels)
add_custom_command(OUTPUT ${folder}/course.json ${folder}/cave.json
  COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
  COMMAND dollygrip-playground-levels ${folder}/course.json ${folder}/cave.json
  DEPENDS dollygrip-playground-levels)
add_custom_target(playground-levels DEPENDS ${folder}/course.json ${folder}/cave.json)
