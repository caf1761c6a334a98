find_package(embree 3 REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)

file(GLOB bench_sources CONFIGURE_DEPENDS *.c)
add_executable(dollygrip-bench ${bench_sources} ${PROJECT_SOURCE_DIR}/tests/world/bullet.cpp)
dg_configure_target(dollygrip-bench)
target_include_directories(dollygrip-bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(dollygrip-bench PRIVATE dollygrip-tools embree PkgConfig::bullet)
