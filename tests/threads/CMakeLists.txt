# A plain program, since Criterion does not start under ThreadSanitizer.
find_package(Threads REQUIRED)
add_executable(test-threads threads.c)
target_include_directories(test-threads PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test-threads PRIVATE Threads::Threads)
add_test(NAME threads COMMAND test-threads)

if(DG_SANITIZE)
  # ThreadSanitizer cannot share a program with AddressSanitizer, so the core is built again.
  set(DG_SANITIZE OFF)
  get_target_property(core_sources dollygrip SOURCES)
  add_library(core-for-threads STATIC ${core_sources})
  dg_configure_target(core-for-threads)
  set_target_properties(core-for-threads PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(core-for-threads
    PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(core-for-threads PUBLIC -fsanitize=thread)
  target_link_libraries(core-for-threads PUBLIC -fsanitize=thread m)
  target_link_libraries(test-threads PRIVATE core-for-threads)
else()
  target_link_libraries(test-threads PRIVATE dollygrip)
endif()
dg_configure_target(test-threads)
