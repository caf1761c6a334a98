# libyaml is linked in whole, so that its allocations are wrapped too.
find_library(static_yaml libyaml.a REQUIRED)
dg_add_tests(memory -Wl,--whole-archive ${static_yaml} -Wl,--no-whole-archive dollygrip-rigfile)
target_compile_definitions(test-memory PRIVATE _XOPEN_SOURCE=700)
target_link_options(test-memory PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=free)
