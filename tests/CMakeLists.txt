pkg_check_modules(criterion REQUIRED IMPORTED_TARGET criterion)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test-support OBJECT ${support_sources})
dg_configure_target(test-support)
target_include_directories(test-support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test-support PUBLIC dollygrip PkgConfig::criterion)

# dg_add_tests(FOLDER [LIBRARIES...]): one Criterion program, test-FOLDER, from a folder's sources.
function(dg_add_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c ${folder}/*.cpp)
  add_executable(test-${folder} ${sources})
  dg_configure_target(test-${folder})
  target_link_libraries(test-${folder} PRIVATE test-support ${ARGN})
  add_test(NAME ${folder} COMMAND test-${folder} --timeout 120)
endfunction()

dg_add_tests(math)
dg_add_tests(rig)
dg_add_tests(safety)
dg_add_tests(director)
dg_add_tests(base)
dg_add_tests(def)
add_subdirectory(project)
dg_add_tests(world)

if(DG_BUILD_TOOLS)
  pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
  dg_add_tests(tools dollygrip-tools PkgConfig::assimp)
  add_dependencies(test-tools dollygrip-command)
  target_compile_definitions(test-tools PRIVATE
    COMMAND_FOLDER="$<TARGET_FILE_DIR:dollygrip-command>" DOCS_FOLDER="${PROJECT_SOURCE_DIR}/docs")
endif()
dg_add_tests(control)
