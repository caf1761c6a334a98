# Part of the release build, since whole levels are too slow under the sanitizers.
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)

set(borrowed playback.c pose_rows.c repertoire.c stats.c timeline.c)
list(TRANSFORM borrowed PREPEND ${PROJECT_SOURCE_DIR}/tools/cli/)
add_executable(bullet-camera main.c ../physics.cpp ${borrowed})
dg_configure_target(bullet-camera)
target_link_libraries(bullet-camera PRIVATE dollygrip-options PkgConfig::bullet)
