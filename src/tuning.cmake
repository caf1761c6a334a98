# How an optimised build of the core trades size for speed. Nothing here changes a result.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS hot_sources.txt)
file(STRINGS hot_sources.txt spine
  REGEX "^(base|blend|director|math|rig|effects/pool|collision/(constrain|guard|shot))")
file(STRINGS hot_sources.txt boom REGEX "^(collision|scene)")
list(REMOVE_ITEM boom ${spine})
set_source_files_properties(${spine} PROPERTIES UNITY_GROUP spine)
set_source_files_properties(${boom} PROPERTIES UNITY_GROUP boom)
set_target_properties(dollygrip PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
if(MSVC OR NOT CMAKE_BUILD_TYPE STREQUAL "Release")
  return()
endif()

# -O3 buys only size, except in searching a world or a path. What few frames run is built smallest.
target_compile_options(dollygrip PRIVATE -O2)
file(GLOB queries world/kernel_*.c world/mesh.c world/query.c world/shapes.c path/path_sample.c)
file(GLOB cold RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} all/*.c base/*.c control/aim_*.c def/*.c
  director/*.c planar/*.c blend/comfort.c blend/detour.c blend/waypoints.c collision/fallback.c
  collision/search.c rig/external.c rig/fit.c rig/group*.c rig/lock_on.c rig/rail.c rig/ride.c
  rig/vantage.c rig/edit.c rig/playback.c blend/frozen_pose.c cutaway/swing.c effects/impulse.c
  world/bodies.c world/world.c)
list(REMOVE_ITEM cold ${spine})
set_source_files_properties(${queries} PROPERTIES COMPILE_OPTIONS -O3)
set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -Os)
if(NOT CMAKE_C_COMPILER_ID STREQUAL "GNU")
  return()
endif()

# GCC pairs up a vector's coordinates, and a paired load of two fresh stores stalls a query.
set_property(SOURCE ${queries} APPEND PROPERTY COMPILE_OPTIONS -fno-tree-slp-vectorize)
# The spine is many small steps that pass vectors by value, which costs nothing once they inline.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/dollygrip.dir/Unity/unity_spine_c.c
  PROPERTIES COMPILE_OPTIONS "--param=early-inlining-insns=30;--param=max-inline-insns-auto=30;\
--param=inline-unit-growth=200;--param=large-stack-frame-growth=5000")
target_compile_options(dollygrip PRIVATE -fno-align-functions -fno-align-jumps -fno-align-labels)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # It copies and clears structs with `rep movs` and `rep stos`, which are slower than libc.
  target_compile_options(dollygrip PRIVATE -mstringop-strategy=libcall)
endif()
