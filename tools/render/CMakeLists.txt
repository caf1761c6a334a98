file(GLOB shaders CONFIGURE_DEPENDS shaders/* ${PROJECT_SOURCE_DIR}/shaders/*.glsl)
dg_embed_files(embedded_shaders.h shader ${shaders})

# libepoxy finds OpenGL when it is first called, so the command starts without it.
file(GLOB render_sources CONFIGURE_DEPENDS *.c)
add_library(dollygrip-render STATIC ${render_sources})
dg_configure_target(dollygrip-render)
target_include_directories(dollygrip-render SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(dollygrip-render
  PUBLIC dollygrip-tools PRIVATE PkgConfig::epoxy PkgConfig::stb ${CMAKE_DL_LIBS})
