pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

# shaders/sky.frag becomes SHADER_SKY_FRAG, and so on.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(embedded "")
foreach(shader IN LISTS shaders)
  cmake_path(GET shader FILENAME name)
  string(MAKE_C_IDENTIFIER "shader_${name}" name)
  string(TOUPPER ${name} name)
  file(READ ${shader} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
  string(APPEND embedded "static const char ${name}[] = {${bytes}0};\n")
endforeach()
file(CONFIGURE OUTPUT embedded_shaders.h CONTENT "${embedded}")

# libepoxy finds OpenGL when it is first called, so the command starts without it.
file(GLOB render_sources CONFIGURE_DEPENDS *.c)
add_library(dollygrip-render STATIC ${render_sources})
dg_configure_target(dollygrip-render)
target_include_directories(dollygrip-render SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(dollygrip-render
  PUBLIC dollygrip-tools PRIVATE PkgConfig::epoxy ${CMAKE_DL_LIBS})
