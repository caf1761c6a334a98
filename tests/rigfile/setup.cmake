dg_add_tests(rigfile dollygrip-rigfile)
target_compile_definitions(test-rigfile PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${CMAKE_CURRENT_BINARY_DIR}")

# A locale with a decimal comma, compiled here because few machines have one installed.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
add_custom_command(OUTPUT ${locales}/de_DE.UTF-8/LC_NUMERIC
  COMMAND ${CMAKE_COMMAND} -E make_directory ${locales}
  COMMAND localedef -i de_DE -f UTF-8 ${locales}/de_DE.UTF-8)
add_custom_target(test-locales DEPENDS ${locales}/de_DE.UTF-8/LC_NUMERIC)
add_dependencies(test-rigfile test-locales)
set_tests_properties(rigfile PROPERTIES ENVIRONMENT LOCPATH=${locales})
