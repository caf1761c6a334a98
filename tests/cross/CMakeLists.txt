# The core's tests where Criterion is not to be had: on Windows, macOS and other processors.
set(tests ${PROJECT_SOURCE_DIR}/tests)

add_executable(cross cross.c)
dg_configure_target(cross)
target_include_directories(cross PRIVATE ${tests} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(cross PRIVATE dollygrip)
if(build_examples)
  add_subdirectory(${tests}/examples examples)
endif()
# The suites register themselves by a GNU attribute.
if(MSVC)
  return()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS ${tests}/support/*.c)
add_library(portable-support OBJECT runner.c ${support_sources})
dg_configure_target(portable-support)
target_include_directories(portable-support PUBLIC . ${tests} ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(portable-support PUBLIC DG_SOURCES="${PROJECT_SOURCE_DIR}")
target_link_libraries(portable-support PUBLIC dollygrip)

foreach(folder assist base checkpoint control def director effects groups helpers math path planar
    presets rig safety strategy stress trace view world)
  file(GLOB sources CONFIGURE_DEPENDS ${tests}/${folder}/*.c)
  # These read the project's headers, or ask Bullet.
  list(FILTER sources EXCLUDE REGEX "/(def/members|checkpoint/members|world/cross_check).c$")
  add_executable(portable-${folder} ${sources})
  dg_configure_target(portable-${folder})
  target_compile_options(portable-${folder} PRIVATE -O1)
  target_link_libraries(portable-${folder} PRIVATE portable-support)
  add_test(NAME portable-${folder} COMMAND portable-${folder})
endforeach()
if(MINGW)
  target_link_libraries(portable-math PRIVATE quadmath)
endif()
