# dg_add_game(SOURCE LIBRARY): a frozen program, which must build without a warning and exit with 0.
function(dg_add_game source library)
  cmake_path(GET source STEM name)
  add_executable(compat-${name} ${source})
  set(DG_WERROR ON)
  dg_configure_target(compat-${name})
  target_link_libraries(compat-${name} PRIVATE ${library})
  add_test(NAME compat-${name} COMMAND compat-${name})
endfunction()

dg_add_game(platformer.c dollygrip)
dg_add_game(shooter.cpp dollygrip)
if(DG_BUILD_RIGFILE)
  dg_add_game(strategy.c dollygrip-rigfile)
endif()
if(DG_BUILD_TOOLS)
  add_test(NAME compat-surface
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/surface.sh $<TARGET_FILE:dollygrip-command>
            tests/compat/released.txt
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
