# One program for every target. Without DG_BUILD_FUZZER its own sources are still compiled, so that
# they are linted.
file(GLOB own_sources CONFIGURE_DEPENDS *.c)
if(DG_BUILD_FUZZER)
  file(GLOB target_sources CONFIGURE_DEPENDS ../*.c ../api/*.c)
  list(FILTER target_sources EXCLUDE REGEX "/(replay|findings)\\.c$")
  set(support check.c saves.c tapes.c)
  list(TRANSFORM support PREPEND ../../support/)
  add_executable(fuzzer ${own_sources} ${target_sources} ${support})
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  # The harness's own branches are no sign of progress.
  target_compile_options(fuzzer PRIVATE -fno-sanitize=fuzzer-no-link)
else()
  add_library(fuzzer OBJECT ${own_sources})
endif()
dg_configure_target(fuzzer)
target_include_directories(fuzzer PRIVATE . ../.. ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(fuzzer PRIVATE DG_SOURCES="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzzer PRIVATE dollygrip-review dollygrip-rigfile)
