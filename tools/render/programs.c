#include "render/programs.h"

#include <embedded_shaders.h>

static const struct {
    const char *name, *vertex, *fragment;
} SOURCES[PROGRAM_COUNT] = {
    [PROGRAM_SKY] = {"sky", SHADER_SCREEN_VERT, SHADER_SKY_FRAG},
    [PROGRAM_LEVEL] = {"level", SHADER_SURFACE_VERT, SHADER_LEVEL_FRAG},
    [PROGRAM_CONTOUR] = {"contour", SHADER_SCREEN_VERT, SHADER_CONTOUR_FRAG},
    [PROGRAM_THING] = {"thing", SHADER_SURFACE_VERT, SHADER_THING_FRAG},
    [PROGRAM_RESOLVE] = {"resolve", SHADER_SCREEN_VERT, SHADER_RESOLVE_FRAG},
    [PROGRAM_LINE] = {"line", SHADER_LINE_VERT, SHADER_LINE_FRAG},
    [PROGRAM_OVERLAY] = {"overlay", SHADER_OVERLAY_VERT, SHADER_OVERLAY_FRAG},
};

static void attach(GLuint program, GLenum stage, const char *source) {
    GLuint shader = glCreateShader(stage);
    const char *parts[] = {SHADER_COMMON_GLSL, "#line 1\n", source};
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

bool programs_create(GLuint out[PROGRAM_COUNT], failure *why) {
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        out[i] = glCreateProgram();
        attach(out[i], GL_VERTEX_SHADER, SOURCES[i].vertex);
        attach(out[i], GL_FRAGMENT_SHADER, SOURCES[i].fragment);
        glLinkProgram(out[i]);
        GLint linked = 0;
        glGetProgramiv(out[i], GL_LINK_STATUS, &linked);
        if (!linked) return fail_to_build(why, SOURCES[i].name, out[i]);
    }
    return true;
}
