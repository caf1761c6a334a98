# Part of the release build, since whole levels are too slow under the sanitizers.
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)

add_executable(bullet-camera main.c ../physics.cpp)
dg_configure_target(bullet-camera)
target_link_libraries(bullet-camera PRIVATE dollygrip-options PkgConfig::bullet)
