find_package(embree 3 REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)

file(GLOB bench_sources CONFIGURE_DEPENDS *.c)
add_executable(dollygrip-bench ${bench_sources} ${PROJECT_SOURCE_DIR}/tests/world/bullet.cpp)
dg_configure_target(dollygrip-bench)
target_include_directories(dollygrip-bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(dollygrip-bench PRIVATE dollygrip-render embree PkgConfig::bullet)

# The search for the boom's constants, over a copy of the core in which they are variables.
get_target_property(core_sources dollygrip SOURCES)
add_library(dollygrip-tunable OBJECT EXCLUDE_FROM_ALL ${core_sources})
dg_configure_target(dollygrip-tunable)
set_target_properties(dollygrip-tunable PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_definitions(dollygrip-tunable PRIVATE DG_TUNING)
target_include_directories(dollygrip-tunable PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)

file(GLOB tune_sources CONFIGURE_DEPENDS tune/*.c)
add_executable(dollygrip-tune EXCLUDE_FROM_ALL ${tune_sources})
dg_configure_target(dollygrip-tune)
target_compile_definitions(dollygrip-tune PRIVATE _DEFAULT_SOURCE)
target_link_libraries(dollygrip-tune PRIVATE dollygrip-tunable dollygrip-tools PkgConfig::glib)
