# Levels, routes, their driver, outputs, the course and the cave, which the command shares
# with the benchmarks.
set(system posix)
if(WIN32)
  set(system windows)
endif()
file(GLOB tools_sources CONFIGURE_DEPENDS
  io/*.c io/*.cpp system/*.c system/*.cpp system/${system}/*.c cave/*.c course/*.c drive/*.c)
set(gltf_reader gltf/accessor.c gltf/document.c gltf/draco.cpp gltf/level.c gltf/meshopt.c)
add_library(dollygrip-tools STATIC ${tools_sources} ${gltf_reader})
dg_configure_target(dollygrip-tools)
target_compile_definitions(dollygrip-tools
  PUBLIC _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64 PRIVATE TINYOBJLOADER_USE_DOUBLE)
target_include_directories(dollygrip-tools PUBLIC .)
target_link_libraries(dollygrip-tools
  PUBLIC dollygrip PkgConfig::glib PkgConfig::jansson
  PRIVATE PkgConfig::assimp PkgConfig::draco PkgConfig::tinyobjloader meshoptimizer::meshoptimizer
          ${csv_library})

file(GLOB gltf_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} gltf/*.c)
list(REMOVE_ITEM gltf_sources ${gltf_reader})
add_library(dollygrip-gltf STATIC ${gltf_sources})
dg_configure_target(dollygrip-gltf)
target_link_libraries(dollygrip-gltf PUBLIC dollygrip-tools dollygrip-rigfile)

# Audits of levels and explanations of traces, and the figures that both draw.
file(GLOB review_sources CONFIGURE_DEPENDS audit/*.c explain/*.c figure/*.c)
add_library(dollygrip-review STATIC ${review_sources})
dg_configure_target(dollygrip-review)
dg_embed_files(embedded_page.h page explain/page/report.html explain/page/report.js)
target_include_directories(dollygrip-review SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(dollygrip-review PUBLIC dollygrip-tools PRIVATE PkgConfig::gio)

# Choosing a level and a rig and playing a route, which the game and the adapters' tests share with
# the commands.
set(option_sources cli/options.c cli/level_choice.c cli/rig_choice.c cli/playback.c cli/results.c)
add_library(dollygrip-options STATIC ${option_sources})
dg_configure_target(dollygrip-options)
target_link_libraries(dollygrip-options
  PUBLIC dollygrip-tools dollygrip-rigfile PRIVATE dollygrip-gltf)

add_subdirectory(playground)

set(drawing_sources cli/cave_drawing.c cli/frame_drawer.c cli/frame_log.c cli/play.c cli/render.c)
file(GLOB command_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/*.c)
list(REMOVE_ITEM command_sources ${option_sources} ${drawing_sources} cli/no_drawing.c)
add_executable(dollygrip-command ${command_sources})
dg_configure_target(dollygrip-command)
set_target_properties(dollygrip-command PROPERTIES OUTPUT_NAME dollygrip)
target_link_libraries(dollygrip-command PRIVATE dollygrip-options dollygrip-gltf dollygrip-review)
if(DG_BUILD_DRAWING)
  add_subdirectory(render)
  add_subdirectory(play)
  add_subdirectory(recipes)
  target_sources(dollygrip-command PRIVATE ${drawing_sources})
  target_link_libraries(dollygrip-command PRIVATE dollygrip-play)
else()
  target_sources(dollygrip-command PRIVATE cli/no_drawing.c)
endif()
if(WIN32)
  enable_language(RC)
  target_sources(dollygrip-command PRIVATE system/windows/utf8.rc)
endif()

# For `make test-js`, which uses the release build.
if(PROJECT_IS_TOP_LEVEL)
  add_executable(level-triangles ${PROJECT_SOURCE_DIR}/tests/js/level_triangles.c)
  dg_configure_target(level-triangles)
  target_link_libraries(level-triangles PRIVATE dollygrip-tools)
endif()
