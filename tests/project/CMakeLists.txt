# Checks of the project's shape. Each is a script that runs from the project's root.
function(dg_add_project_test name)
  add_test(NAME project-${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${ARGN}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

dg_add_project_test(includes)
dg_add_project_test(headers ${CMAKE_C_COMPILER} ${CMAKE_CXX_COMPILER})

# The sanitizers add symbols of their own, so the core is built again as a consumer builds it.
set(consumer_dir ${CMAKE_CURRENT_BINARY_DIR}/consumer)
add_test(NAME project-consumer COMMAND ${CMAKE_CTEST_COMMAND}
  --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/consumer ${consumer_dir}
  --build-generator ${CMAKE_GENERATOR} --build-noclean
  --build-options -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}
  --test-command consumer)
dg_add_project_test(symbols ${CMAKE_NM} ${consumer_dir}/dollygrip/src/libdollygrip.a)
set_tests_properties(project-consumer PROPERTIES FIXTURES_SETUP plain-core)
set_tests_properties(project-symbols PROPERTIES FIXTURES_REQUIRED plain-core)
