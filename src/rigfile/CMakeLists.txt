pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)

file(GLOB rigfile_sources CONFIGURE_DEPENDS *.c)
dg_add_library(dollygrip-rigfile ${rigfile_sources})
add_library(dollygrip::rigfile ALIAS dollygrip-rigfile)
if(DG_BUILD_SHARED)
  add_library(dollygrip::rigfile-shared ALIAS dollygrip-rigfile-shared)
endif()
foreach(target IN LISTS dg_library_targets)
  # The static library goes with the static core, and the shared one with the shared core.
  string(REPLACE "-rigfile" "" core ${target})
  target_link_libraries(${target} PUBLIC ${core} PRIVATE PkgConfig::yaml)
endforeach()
