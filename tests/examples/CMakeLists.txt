# dg_test_example(NAME REGEX): the example exits cleanly, and the whole of its output matches.
function(dg_test_example name expected)
  add_test(NAME example-${name} COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:example-${name}>
    "-DEXPECTED=${expected}" -P ${CMAKE_CURRENT_SOURCE_DIR}/run.cmake)
endfunction()

# The wall is at x = 2, and the guard and its margin keep 0.175 m from it.
dg_test_example(hello "the eye is at x = 1\\.(7[0-9]|8[0-3]), [12]\\.[0-9]+ m from the hero\n")

add_test(NAME readme-snippet
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/readme.cmake)
