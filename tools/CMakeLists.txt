pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
pkg_check_modules(gltf_needs REQUIRED IMPORTED_TARGET jansson glib-2.0)
pkg_check_modules(level_needs REQUIRED IMPORTED_TARGET draco tinyobjloader_double)
find_package(meshoptimizer REQUIRED)
find_library(csv_library csv REQUIRED)

# Levels, routes, their driver, outputs, the course and the cave, which the command shares
# with the benchmarks.
file(GLOB tools_sources CONFIGURE_DEPENDS io/*.c io/*.cpp cave/*.c course/*.c drive/*.c)
set(gltf_reader gltf/accessor.c gltf/document.c gltf/draco.cpp gltf/level.c gltf/meshopt.c)
add_library(dollygrip-tools STATIC ${tools_sources} ${gltf_reader})
dg_configure_target(dollygrip-tools)
target_compile_definitions(dollygrip-tools PUBLIC _XOPEN_SOURCE=700 PRIVATE TINYOBJLOADER_USE_DOUBLE)
target_include_directories(dollygrip-tools PUBLIC .)
target_link_libraries(dollygrip-tools
  PUBLIC dollygrip
  PRIVATE PkgConfig::assimp PkgConfig::gltf_needs PkgConfig::level_needs meshoptimizer::meshoptimizer
          ${csv_library} ${CMAKE_DL_LIBS})

file(GLOB gltf_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} gltf/*.c)
list(REMOVE_ITEM gltf_sources ${gltf_reader})
add_library(dollygrip-gltf STATIC ${gltf_sources})
dg_configure_target(dollygrip-gltf)
target_link_libraries(dollygrip-gltf
  PUBLIC dollygrip-tools dollygrip-rigfile PRIVATE PkgConfig::gltf_needs)

# Audits of levels and explanations of traces, and the figures that both draw.
file(GLOB review_sources CONFIGURE_DEPENDS audit/*.c explain/*.c figure/*.c)
add_library(dollygrip-review STATIC ${review_sources})
dg_configure_target(dollygrip-review)
pkg_check_modules(gio REQUIRED IMPORTED_TARGET gio-2.0)
dg_embed_files(embedded_page.h page explain/page/report.html explain/page/report.js)
target_include_directories(dollygrip-review SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(dollygrip-review
  PUBLIC dollygrip-tools PkgConfig::gltf_needs PRIVATE PkgConfig::gio)

add_subdirectory(render)
pkg_check_modules(command_needs REQUIRED IMPORTED_TARGET glib-2.0)

# Choosing a level and a rig and playing a route, which the game and the adapters' tests share with
# the commands.
set(option_sources cli/options.c cli/level_choice.c cli/rig_choice.c cli/playback.c cli/results.c)
add_library(dollygrip-options STATIC ${option_sources})
dg_configure_target(dollygrip-options)
target_link_libraries(dollygrip-options
  PUBLIC dollygrip-tools dollygrip-rigfile PRIVATE dollygrip-gltf PkgConfig::command_needs)

add_subdirectory(play)
add_subdirectory(playground)
add_subdirectory(recipes)

file(GLOB command_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/*.c)
list(REMOVE_ITEM command_sources ${option_sources})
add_executable(dollygrip-command ${command_sources})
dg_configure_target(dollygrip-command)
set_target_properties(dollygrip-command PROPERTIES OUTPUT_NAME dollygrip)
target_link_libraries(dollygrip-command PRIVATE
  dollygrip-play dollygrip-gltf dollygrip-review dollygrip-render
  dollygrip-tools dollygrip-rigfile PkgConfig::command_needs)

# For `make test-js`, which uses the release build.
if(PROJECT_IS_TOP_LEVEL)
  add_executable(level-triangles ${PROJECT_SOURCE_DIR}/tests/js/level_triangles.c)
  dg_configure_target(level-triangles)
  target_link_libraries(level-triangles PRIVATE dollygrip-tools)
endif()
