# A plain program, whose argument is the minutes to simulate. `make soak` runs it for two days.
file(GLOB soak_sources CONFIGURE_DEPENDS *.c)
add_executable(test-soak ${soak_sources} ../support/blocks.c ../support/counting_allocator.c)
dg_configure_target(test-soak)
target_include_directories(test-soak PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test-soak PRIVATE dollygrip)
add_test(NAME soak COMMAND test-soak 4)
