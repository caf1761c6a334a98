#include "render/passes.h"

#include <embedded_shaders.h>

static const struct {
    const char *name, *vertex, *fragment, *defines;
} SOURCES[PROGRAM_COUNT] = {
    [PROGRAM_SKY] = {"sky", SHADER_SCREEN_VERT, SHADER_SKY_FRAG, ""},
    [PROGRAM_LEVEL] = {"level", SHADER_SURFACE_VERT, SHADER_LEVEL_FRAG, ""},
    [PROGRAM_CONTOUR] = {"contour", SHADER_SCREEN_VERT, SHADER_CONTOUR_FRAG, ""},
    [PROGRAM_THING] = {"thing", SHADER_SURFACE_VERT, SHADER_THING_FRAG, ""},
    [PROGRAM_RESOLVE] = {"resolve", SHADER_SCREEN_VERT, SHADER_RESOLVE_FRAG, ""},
    [PROGRAM_LINE] = {"line", SHADER_LINE_VERT, SHADER_LINE_FRAG, ""},
    [PROGRAM_OVERLAY] = {"overlay", SHADER_OVERLAY_VERT, SHADER_OVERLAY_FRAG, ""},
    [PROGRAM_EYE_MAP] = {"eye map", SHADER_EYE_MAP_VERT, SHADER_EYE_MAP_FRAG, ""},
    [PROGRAM_VEIL] = {"veil", SHADER_SCREEN_VERT, SHADER_VEIL_FRAG, ""},
    [PROGRAM_SEARCH] = {"search", SHADER_SCREEN_VERT, SHADER_SEARCH_FRAG, ""},
    [PROGRAM_EDGES] = {"edges", SHADER_SCREEN_VERT, SHADER_EDGES_FRAG, ""},
    [PROGRAM_START] = {"start", SHADER_RAY_VERT, SHADER_START_FRAG, ""},
    [PROGRAM_SUBJECT_START] = {"subject start", SHADER_SURFACE_VERT, SHADER_SUBJECT_START_FRAG, ""},
    [PROGRAM_CAP] = {"cap", SHADER_RAY_VERT, SHADER_CAP_FRAG, ""},
    [PROGRAM_CELL] = {"cell", SHADER_SURFACE_VERT, SHADER_CELL_FRAG, ""},
    [PROGRAM_CUT_LEVEL] = {"cut level", SHADER_SURFACE_VERT, SHADER_LEVEL_FRAG, ""},
    [PROGRAM_GUARDED_LEVEL] = {"guarded level", SHADER_SURFACE_VERT, SHADER_LEVEL_FRAG,
                               "#define GUARDED\n"},
    [PROGRAM_CUT_THING] = {"cut thing", SHADER_SURFACE_VERT, SHADER_THING_FRAG, ""},
    [PROGRAM_CUT_RESOLVE] = {"cut resolve", SHADER_SCREEN_VERT, SHADER_RESOLVE_FRAG, ""},
};

static void attach(GLuint program, GLenum stage, const char *source, program_name name) {
    bool is_cut = name >= PROGRAM_EYE_MAP;
    GLuint shader = glCreateShader(stage);
    const char *parts[] = {SHADER_COMMON_GLSL,
                           is_cut ? SHADER_APERTURE_GLSL : "",
                           is_cut ? SHADER_SIGHT_GLSL : "",
                           is_cut ? SHADER_CUT_GLSL : "",
                           is_cut ? SHADER_CUT_COMMON_GLSL : "",
                           SOURCES[name].defines,
                           "#line 1\n",
                           source};
    glShaderSource(shader, sizeof parts / sizeof *parts, parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader); // It lives as long as the program.
}

/// Gives the log of a shader that did not compile, or else the linker's.
static bool fail_to_build(failure *why, const char *name, GLuint program) {
    char log[1024] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    GLuint shaders[2];
    GLsizei count = 0;
    glGetAttachedShaders(program, 2, &count, shaders);
    for (GLsizei i = 0; i < count; i++) {
        GLint compiled = 0;
        glGetShaderiv(shaders[i], GL_COMPILE_STATUS, &compiled);
        if (!compiled) glGetShaderInfoLog(shaders[i], sizeof log, NULL, log);
    }
    return fail(why, "cannot build the %s shader: %s", name, log);
}

static bool build(program_name name, GLuint *out, failure *why) {
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, SOURCES[name].vertex, name);
    attach(program, GL_FRAGMENT_SHADER, SOURCES[name].fragment, name);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        fail_to_build(why, SOURCES[name].name, program);
        glDeleteProgram(program);
        return false;
    }
    GLuint block = glGetUniformBlockIndex(program, "Cut");
    if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, CUT_BINDING);
    *out = program;
    return true;
}

bool programs_create(GLuint out[PROGRAM_COUNT], bool with_cut, failure *why) {
    for (int i = 0; i < (with_cut ? PROGRAM_COUNT : PROGRAM_EYE_MAP); i++)
        if (!out[i] && !build((program_name)i, &out[i], why)) return false;
    return true;
}
