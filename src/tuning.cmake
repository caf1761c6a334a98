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

# -O3 buys only size, except in searching a world or a path. The other features are built smallest,
# in one unit so that they share one copy of each inline function. A frame pointer shortens the
# addresses of the many vectors on the stack.
target_compile_options(dollygrip PRIVATE -O2)
file(GLOB queries world/kernel_*.c world/mesh.c world/query.c world/shapes.c path/path_sample.c)
file(GLOB features RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} all/*.c assist/*.c base/*.c blend/*.c
  control/*.c cutaway/*.c def/*.c director/*.c planar/*.c rig/*.c collision/fallback.c
  collision/search.c effects/impulse.c path/path.c path/tracks.c world/bodies.c world/world.c)
list(REMOVE_ITEM features ${spine})
set(units ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/dollygrip.dir/Unity)
set_source_files_properties(${features} PROPERTIES UNITY_GROUP features)
set_source_files_properties(${units}/unity_features_c.c PROPERTIES
  COMPILE_OPTIONS "-Os;-fno-omit-frame-pointer")
set_source_files_properties(${queries} PROPERTIES COMPILE_OPTIONS -O3)
if(NOT CMAKE_C_COMPILER_ID STREQUAL "GNU")
  return()
endif()

# GCC pairs up a vector's coordinates, and a paired load of two fresh stores stalls a query.
set_property(SOURCE ${queries} APPEND PROPERTY COMPILE_OPTIONS -fno-tree-slp-vectorize)
# Elsewhere the pairs make the code smaller.
set_property(SOURCE ${units}/unity_features_c.c APPEND PROPERTY
  COMPILE_OPTIONS -ftree-slp-vectorize -fvect-cost-model=dynamic)
# So does keeping larger structs in registers, and leaving out two passes that copy or spill.
set_property(SOURCE ${units}/unity_features_c.c APPEND PROPERTY COMPILE_OPTIONS
  --param=sra-max-scalarization-size-Osize=64 -fno-tree-dominator-opts -fno-tree-loop-im)
# The spine is many small steps that pass vectors by value, which costs nothing once they inline.
set_source_files_properties(${units}/unity_spine_c.c
  PROPERTIES COMPILE_OPTIONS "--param=early-inlining-insns=30;--param=max-inline-insns-auto=30;\
--param=inline-unit-growth=200;--param=large-stack-frame-growth=5000")
# These pad or copy code, and buy no speed here.
target_compile_options(dollygrip PRIVATE -fno-align-functions -fno-align-jumps -fno-align-labels
  -fno-thread-jumps -fno-partial-inlining -fno-tree-ch -fno-ipa-cp -freorder-blocks-algorithm=simple)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # It copies and clears structs with `rep movs` and `rep stos`, which are slower than libc.
  target_compile_options(dollygrip PRIVATE -mstringop-strategy=libcall)
  # They are shorter, though.
  set_property(SOURCE ${units}/unity_features_c.c APPEND PROPERTY
    COMPILE_OPTIONS -mstringop-strategy=rep_8byte)
endif()
