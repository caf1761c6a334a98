#include "play/devices.h"
#include "play/screen.h"

#include <SDL.h>
#include <dlfcn.h>
#include <string.h>

/// Seconds between changes of the title, and the shortest frame where there is no vertical sync.
#define TITLE_PERIOD 0.1
#define MIN_FRAME 0.002
#define MIN_SIDE 16

// SDL is loaded only here, so that the other commands start on a machine that lacks it.
#define SDL_LIBRARY "libSDL2-2.0.so.0"
// clang-format off
#define SDL_FUNCTIONS(X) \
    X(CreateWindow) X(Delay) X(DestroyWindow) X(GL_CreateContext) X(GL_DeleteContext) \
    X(GL_GetDrawableSize) X(GL_SetAttribute) X(GL_SetSwapInterval) X(GL_SwapWindow) \
    X(GameControllerClose) X(GameControllerFromInstanceID) X(GameControllerOpen) \
    X(GetCurrentVideoDriver) X(GetError) X(GetPerformanceCounter) X(GetPerformanceFrequency) \
    X(Init) X(InitSubSystem) X(PollEvent) X(Quit) X(SetHint) X(SetRelativeMouseMode) \
    X(SetWindowTitle) X(WarpMouseInWindow)
// clang-format on
#define SDL_POINTER(name) __typeof__(SDL_##name) *name; // NOLINT(bugprone-macro-parentheses)
#define SDL_LOOK_UP(name) *(void **)&sdl.name = dlsym(library, "SDL_" #name);

static struct { SDL_FUNCTIONS(SDL_POINTER) } sdl;

static bool load_sdl(failure *why) {
    void *library = dlopen(SDL_LIBRARY, RTLD_NOW);
    if (!library)
        return fail(why, "dollygrip play: a window needs SDL2; on Debian, install libsdl2-2.0-0");
    SDL_FUNCTIONS(SDL_LOOK_UP)
    return true;
}

typedef struct window {
    SDL_Window *handle;
    SDL_GLContext context;
    devices devices;
    screen screen;
    double titled_at;
} window;

static double seconds_now(void) {
    return (double)sdl.GetPerformanceCounter() / (double)sdl.GetPerformanceFrequency();
}

static bool open_window(window *self, int width, int height, failure *why) {
    sdl.SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Without a driver, GLX ends the process from inside Xlib, where EGL returns an error.
    sdl.SetHint(SDL_HINT_VIDEO_X11_FORCE_EGL, "1");
    // With no display, SDL settles for a driver that shows nothing.
    if (sdl.Init(SDL_INIT_VIDEO) != 0 || strcmp(sdl.GetCurrentVideoDriver(), "offscreen") == 0)
        return fail(why, "dollygrip play: there is no display; dollygrip render needs none");
    (void)sdl.InitSubSystem(SDL_INIT_GAMECONTROLLER); // The keyboard will do without it.

    sdl.GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, RENDER_GL_MAJOR);
    sdl.GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, RENDER_GL_MINOR);
    sdl.GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    self->handle = sdl.CreateWindow("dollygrip", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                    width, height, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    if (self->handle) self->context = sdl.GL_CreateContext(self->handle);
    if (!self->context)
        return fail(why, "cannot draw: %s. %s", sdl.GetError(), RENDER_INSTALL_HINT);
    (void)sdl.GL_SetSwapInterval(1);
    return screen_open(&self->screen, why);
}

static void poll_events(window *self) {
    SDL_Event event;
    while (sdl.PollEvent(&event)) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) sdl.GameControllerOpen(event.cdevice.which);
        if (event.type == SDL_CONTROLLERDEVICEREMOVED)
            sdl.GameControllerClose(sdl.GameControllerFromInstanceID(event.cdevice.which));
        devices_handle(&self->devices, &event);
    }
}

static void move_pointer(const window *self, const dg_capture_output *todo, bool unfocused) {
    if (todo->grab || todo->release) sdl.SetRelativeMouseMode(todo->grab);
    if (todo->release && !unfocused)
        sdl.WarpMouseInWindow(self->handle, (int)todo->cursor.x, (int)todo->cursor.y);
}

static void show_title(window *self, const game *state, double now) {
    if (now - self->titled_at < TITLE_PERIOD) return;
    char title[HUD_TEXT_SIZE];
    hud_title(title, sizeof title, state);
    sdl.SetWindowTitle(self->handle, title);
    self->titled_at = now;
}

static float side_of(int pixels) { return (float)SDL_clamp(pixels, MIN_SIDE, RENDER_MAX_SIDE); }

static bool play(window *self, game *state, failure *why) {
    double then = seconds_now();
    for (;;) {
        poll_events(self);
        double now = seconds_now(), dt = now - then;
        then = now;
        play_input input = devices_take(&self->devices, dt);
        if (input.pressed[ACTION_QUIT]) return true;

        int width = 0, height = 0;
        sdl.GL_GetDrawableSize(self->handle, &width, &height);
        dg_viewport whole = {.width = side_of(width), .height = side_of(height)};
        game_advance(state, &input, whole, dt);
        move_pointer(self, &state->pointer, input.unfocused);

        if (!screen_draw(&self->screen, state, whole, why)) return false;
        renderer_show(self->screen.renderer, width, height);
        sdl.GL_SwapWindow(self->handle);
        renderer_accept(self->screen.renderer);
        if (input.pressed[ACTION_SCREENSHOT]) screen_save(&self->screen, state);
        show_title(self, state, now);
        if (seconds_now() - now < MIN_FRAME) sdl.Delay(1);
    }
}

bool window_play(game *state, int width, int height, failure *why) {
    if (!load_sdl(why)) return false;
    window *self = calloc(1, sizeof *self);
    if (!self) return fail(why, "there is not enough memory for the window");
    bool ok = open_window(self, width, height, why) && play(self, state, why);
    screen_close(&self->screen);
    if (self->context) sdl.GL_DeleteContext(self->context);
    if (self->handle) sdl.DestroyWindow(self->handle);
    sdl.Quit();
    free(self);
    return ok;
}
