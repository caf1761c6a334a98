file(GLOB core_sources CONFIGURE_DEPENDS */*.c)
list(FILTER core_sources EXCLUDE REGEX "/src/rigfile/[^/]*$")
dg_add_library(dollygrip ${core_sources})
add_library(dollygrip::dollygrip ALIAS dollygrip)

if(DG_BUILD_RIGFILE)
  add_subdirectory(rigfile)
endif()
