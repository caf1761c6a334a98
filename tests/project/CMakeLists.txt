# Checks of the project's shape. Each is a script that runs from the project's root.
function(dg_add_project_test name)
  add_test(NAME project-${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${ARGN}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

dg_add_project_test(includes)
dg_add_project_test(headers ${CMAKE_C_COMPILER} ${CMAKE_CXX_COMPILER})
# An optimised build has joined its objects.
if(CMAKE_BUILD_TYPE STREQUAL "Debug")
  add_test(NAME project-spine
    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/spine.sh ${CMAKE_NM} $<TARGET_OBJECTS:dollygrip>
    COMMAND_EXPAND_LISTS WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
