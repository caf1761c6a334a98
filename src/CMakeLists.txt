file(GLOB core_sources CONFIGURE_DEPENDS */*.c)
list(FILTER core_sources EXCLUDE REGEX "/src/rigfile/[^/]*$")
dg_add_library(dollygrip ${core_sources})
if(dg_tuning)
  # Its lanes are the one place that gains from the pairing that dg_tuning turns off.
  set_source_files_properties(math/noise.c PROPERTIES COMPILE_OPTIONS -ftree-slp-vectorize)
endif()
add_library(dollygrip::dollygrip ALIAS dollygrip)

if(DG_BUILD_RIGFILE)
  add_subdirectory(rigfile)
endif()
