# What every target of ours has in common.

# dg_configure_target(TARGET): language standard, warnings, floating point and sanitizers.
function(dg_configure_target target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 17 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
    CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF)
  # Fused multiply-adds would make the same source give other bits on other CPUs. /fp:precise allows
  # them in clang-cl, and in MSVC before 2022, which has no flag against them.
  if(MSVC)
    set(pragma ${PROJECT_BINARY_DIR}/no_contraction.h)
    file(CONFIGURE OUTPUT ${pragma} CONTENT "#pragma fp_contract(off)\n")
    target_compile_options(${target} PRIVATE /W3 /utf-8 /fp:precise
      $<IF:$<C_COMPILER_ID:Clang>,/clang:-ffp-contract=off,/FI${pragma}>)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    return()
  endif()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wconversion -Wshadow -ffp-contract=off -fno-math-errno
    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes> $<$<BOOL:${DG_WERROR}>:-Werror>)
  # Newer Clangs apply this rule of C++ to C, where an enum's constant is a plain int.
  target_compile_options(${target} PRIVATE
    $<$<COMPILE_LANG_AND_ID:C,Clang,AppleClang>:-Wno-enum-float-conversion>)
  if(MINGW)
    # Its isfinite and isnan narrow a double in the branch that they do not take.
    target_compile_options(${target} PRIVATE -Wno-float-conversion)
  endif()
  if(DG_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${sanitizers} -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC ${sanitizers})
  endif()
endfunction()

# dg_add_library(NAME SOURCES...): the static library NAME and, with DG_BUILD_SHARED, NAME-shared.
# Both are called libNAME on disk. dg_library_targets is set to the targets made.
function(dg_add_library name)
  add_library(${name} STATIC ${ARGN})
  set(targets ${name})
  if(DG_BUILD_SHARED)
    # Only Windows needs other objects, which mark their exports.
    if(WIN32)
      add_library(${name}-shared SHARED ${ARGN})
    else()
      add_library(${name}-shared SHARED $<TARGET_OBJECTS:${name}>)
    endif()
    set_target_properties(${name}-shared PROPERTIES LINKER_LANGUAGE C
      OUTPUT_NAME ${name} SOVERSION ${dg_layout_version} DEFINE_SYMBOL DG_BUILD_SHARED)
    if(MSVC)
      # Its import library would have the static library's name.
      set_target_properties(${name}-shared PROPERTIES ARCHIVE_OUTPUT_NAME ${name}-shared)
    endif()
    list(APPEND targets ${name}-shared)
  endif()
  foreach(target IN LISTS targets)
    dg_configure_target(${target})
    set_target_properties(${target} PROPERTIES
      C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${target}
      PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
             $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/adapters>
      PRIVATE ${PROJECT_SOURCE_DIR}/src)
    # So that a game's linker can drop the features that it does not use.
    if(MSVC)
      target_compile_options(${target} PRIVATE /Gy /Gw)
    else()
      target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
    endif()
    if(DG_COVERAGE)
      target_compile_options(${target} PRIVATE --coverage)
      target_link_options(${target} PUBLIC --coverage)
    endif()
    if(UNIX)
      target_link_libraries(${target} PUBLIC m)
    endif()
  endforeach()
  set(dg_library_targets ${targets} PARENT_SCOPE)
endfunction()

# dg_embed_files(HEADER PREFIX FILES...): a header in the build folder with each file as a string.
# With the prefix "shader", sky.frag becomes SHADER_SKY_FRAG.
function(dg_embed_files header prefix)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(embedded "")
  foreach(path IN LISTS ARGN)
    cmake_path(GET path FILENAME name)
    string(MAKE_C_IDENTIFIER "${prefix}_${name}" name)
    string(TOUPPER ${name} name)
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes ${bytes})
    string(APPEND embedded "static const char ${name}[] = {${bytes}0};\n")
  endforeach()
  file(CONFIGURE OUTPUT ${header} CONTENT "${embedded}")
endfunction()
