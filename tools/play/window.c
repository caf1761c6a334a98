#include "play/devices.h"
#include "play/screen.h"

#include <SDL.h>

/// Seconds between changes of the title, and the shortest frame where there is no vertical sync.
#define TITLE_PERIOD 0.1
#define MIN_FRAME 0.002
#define MIN_SIDE 16

typedef struct window {
    SDL_Window *handle;
    SDL_GLContext context;
    devices devices;
    screen screen;
    double titled_at;
} window;

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static bool open_window(window *self, int width, int height, failure *why) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Without a driver, GLX ends the process from inside Xlib, where EGL returns an error.
    SDL_SetHint(SDL_HINT_VIDEO_X11_FORCE_EGL, "1");
    // With no display, SDL settles for a driver that shows nothing.
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0)
        return fail(why, "dollygrip play: there is no display; dollygrip render needs none");
    (void)SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // The keyboard will do without it.

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, RENDER_GL_MAJOR);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, RENDER_GL_MINOR);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    self->handle = SDL_CreateWindow("dollygrip", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                    width, height, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    if (self->handle) self->context = SDL_GL_CreateContext(self->handle);
    if (!self->context)
        return fail(why, "cannot draw: %s. %s", SDL_GetError(), RENDER_INSTALL_HINT);
    (void)SDL_GL_SetSwapInterval(1);
    return screen_open(&self->screen, why);
}

static void poll_events(window *self) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) SDL_GameControllerOpen(event.cdevice.which);
        if (event.type == SDL_CONTROLLERDEVICEREMOVED)
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        devices_handle(&self->devices, &event);
    }
}

static void move_pointer(const window *self, const dg_capture_output *todo, bool unfocused) {
    if (todo->grab || todo->release) SDL_SetRelativeMouseMode(todo->grab);
    if (todo->release && !unfocused)
        SDL_WarpMouseInWindow(self->handle, (int)todo->cursor.x, (int)todo->cursor.y);
}

static void show_title(window *self, const game *state, double now) {
    if (now - self->titled_at < TITLE_PERIOD) return;
    char title[HUD_TEXT_SIZE];
    hud_title(title, sizeof title, state);
    SDL_SetWindowTitle(self->handle, title);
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
        SDL_GL_GetDrawableSize(self->handle, &width, &height);
        dg_viewport whole = {.width = side_of(width), .height = side_of(height)};
        game_advance(state, &input, whole, dt);
        move_pointer(self, &state->pointer, input.unfocused);

        if (!screen_draw(&self->screen, state, whole, why)) return false;
        renderer_show(self->screen.renderer, width, height);
        SDL_GL_SwapWindow(self->handle);
        renderer_accept(self->screen.renderer);
        if (input.pressed[ACTION_SCREENSHOT]) screen_save(&self->screen, state);
        show_title(self, state, now);
        if (seconds_now() - now < MIN_FRAME) SDL_Delay(1);
    }
}

bool window_play(game *state, int width, int height, failure *why) {
    window *self = calloc(1, sizeof *self);
    if (!self) return fail(why, "there is not enough memory for the window");
    bool ok = open_window(self, width, height, why) && play(self, state, why);
    screen_close(&self->screen);
    if (self->context) SDL_GL_DeleteContext(self->context);
    if (self->handle) SDL_DestroyWindow(self->handle);
    SDL_Quit();
    free(self);
    return ok;
}
