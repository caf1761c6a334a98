# The add-on's library for this machine. scripts/godot-addon builds those that are shipped.
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/find-godot
  OUTPUT_VARIABLE godot OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${godot} --headless --dump-gdextension-interface OUTPUT_QUIET
  WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)

file(GLOB godot_sources CONFIGURE_DEPENDS src/*.c)
add_library(dollygrip-godot MODULE ${godot_sources})
dg_configure_target(dollygrip-godot)
set_target_properties(dollygrip-godot PROPERTIES C_VISIBILITY_PRESET hidden)
target_include_directories(dollygrip-godot SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(dollygrip-godot PRIVATE dollygrip-rigfile)
set_target_properties(dollygrip dollygrip-rigfile PROPERTIES POSITION_INDEPENDENT_CODE ON)
