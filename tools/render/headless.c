// An EGL context with no surface, and PNG through stb.
#include "render/headless.h"
#include "render/renderer.h"

#include <dlfcn.h>
#include <epoxy/egl.h>
#include <stb_image_write.h>

static bool fail_without(failure *why, const char *missing) {
    return fail(why, "cannot draw without %s. %s", missing, RENDER_INSTALL_HINT);
}

bool headless_open(headless *out, failure *why) {
    *out = (headless){0};
    // libepoxy aborts when it needs a library that is not there.
    if (!epoxy_has_egl()) return fail_without(why, "libEGL");
    if (!dlopen("libGL.so.1", RTLD_LAZY)) return fail_without(why, "libGL");
    if (!epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        return fail_without(why, "Mesa's EGL driver");

    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!eglInitialize(display, NULL, NULL)) return fail_without(why, "a graphics driver");
    out->display = display;

    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, RENDER_GL_MAJOR, EGL_CONTEXT_MINOR_VERSION,
                              RENDER_GL_MINOR, EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    out->context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    if (!out->context || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, out->context))
        return fail_without(why, "a newer graphics driver");
    return true;
}

void headless_close(headless *unwanted) {
    if (!unwanted->display) return;
    eglMakeCurrent(unwanted->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (unwanted->context) eglDestroyContext(unwanted->display, unwanted->context);
    // The display is the process's, and stays: unloading Mesa's driver leaks some of its memory.
    *unwanted = (headless){0};
}

static void write_bytes(void *stream, void *bytes, int count) {
    fwrite(bytes, 1, (size_t)count, stream);
}

bool png_write(output *to, const uint8_t *pixels, int width, int height, failure *why) {
    if (!stbi_write_png_to_func(write_bytes, to->stream, width, height, 3, pixels, 0))
        return fail(why, "%s: there is not enough memory to encode it", to->name);
    return output_commit(to, 1, why);
}
