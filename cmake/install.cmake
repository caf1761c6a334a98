# What `cmake --install` gives, and the Debian package of it. Nothing installed names its prefix, so
# the whole tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/dollygrip)
set(shader_dir ${CMAKE_INSTALL_DATADIR}/dollygrip/shaders)
foreach(folder INCLUDEDIR DATADIR)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_${folder}
    BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR} OUTPUT_VARIABLE libdir_to_${folder})
endforeach()

# dg_install_library(NAME EXPORTED_NAME): both kinds of a library, with their CMake and .pc files.
function(dg_install_library name exported)
  foreach(kind "" -shared)
    if(TARGET ${name}${kind})
      set_target_properties(${name}${kind} PROPERTIES EXPORT_NAME ${exported}${kind})
      install(TARGETS ${name}${kind} EXPORT ${name}-targets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    endif()
  endforeach()
  install(EXPORT ${name}-targets NAMESPACE dollygrip:: DESTINATION ${package_dir})
  configure_file(cmake/${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

dg_install_library(dollygrip dollygrip)
if(DG_BUILD_RIGFILE)
  dg_install_library(dollygrip-rigfile rigfile)
  if(DG_BUILD_SHARED)
    # It finds the core beside itself.
    set_target_properties(dollygrip-rigfile-shared PROPERTIES
      INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
  endif()
endif()

install(DIRECTORY include/dollygrip adapters/dollygrip TYPE INCLUDE)
install(DIRECTORY shaders/ DESTINATION ${shader_dir})
install(FILES bindings/api.json DESTINATION ${CMAKE_INSTALL_DATADIR}/dollygrip)
install(FILES LICENSE TYPE DOC RENAME copyright)

configure_package_config_file(cmake/dollygrip-config.cmake.in dollygrip-config.cmake
  INSTALL_DESTINATION ${package_dir} PATH_VARS shader_dir NO_CHECK_REQUIRED_COMPONENTS_MACRO)
set(compatibility SameMajorVersion)
if(PROJECT_VERSION_MAJOR EQUAL 0)
  set(compatibility SameMinorVersion)
endif()
write_basic_package_version_file(dollygrip-config-version.cmake COMPATIBILITY ${compatibility})
install(FILES ${PROJECT_BINARY_DIR}/dollygrip-config.cmake
  ${PROJECT_BINARY_DIR}/dollygrip-config-version.cmake DESTINATION ${package_dir})

if(DG_BUILD_TOOLS)
  install(TARGETS dollygrip-command)
endif()
# The man page is made by running the command.
if(DG_BUILD_TOOLS AND UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT dollygrip.1 VERBATIM DEPENDS dollygrip-command scripts/man-page
    COMMAND sh ${PROJECT_SOURCE_DIR}/scripts/man-page $<TARGET_FILE:dollygrip-command> dollygrip.1)
  add_custom_target(dollygrip-man-page ALL DEPENDS dollygrip.1)
  install(FILES ${PROJECT_BINARY_DIR}/dollygrip.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The dollygrip authors")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Libraries, headers, shaders and the dollygrip command.")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # SDL and OpenGL are loaded only when a picture is drawn, and only the static rig file library
  # needs yaml.h.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libegl1, libgl1, libgl1-mesa-dri, libsdl2-2.0-0, libyaml-dev")
  include(CPack)
endif()
