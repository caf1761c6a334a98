# Each example is one file, and uses the core alone.
file(GLOB examples CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS examples)
  get_filename_component(name ${source} NAME_WE)
  add_executable(example-${name} ${source})
  dg_configure_target(example-${name})
  target_link_libraries(example-${name} PRIVATE dollygrip)
endforeach()
