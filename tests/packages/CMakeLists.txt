# The scripts build these elsewhere. Here they only get the project's warnings and its linter.
add_library(package-programs OBJECT game.c rigs.c ../cross/cross.c)
dg_configure_target(package-programs)
target_include_directories(package-programs PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(package-programs PRIVATE dollygrip)
