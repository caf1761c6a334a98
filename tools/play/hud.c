#include "play/screen.h"

#include <stdarg.h>
#include <string.h>

/// In the font's units.
#define LINE_HEIGHT 12
#define WIDEST_LETTER 6.5f
#define MARGIN 7
#define KEYS_WIDTH 74
/// Text grows by a whole step for each this many pixels of height.
#define PIXELS_A_STEP 480

static const render_color WHITE = {1, 1, 1, 1}, YELLOW = {1, 0.85f, 0.4f, 1};
static const render_color RED = {1, 0.35f, 0.3f, 1};

static const char HELP_KEYS[] = "Space, F, C\n"
                                "Tab, N, 1-9\n"
                                "X, V\n"
                                "P, period\n"
                                "O, G, K\n"
                                "R, F12\n"
                                "Backspace\n"
                                "H, Ctrl+Q";
static const char HELP_MEANINGS[] = "jump, fly, sink\n"
                                    "next rig, next scene, that scene\n"
                                    "shake, split the screen\n"
                                    "pause, step\n"
                                    "overlay, debug camera, freeze culling\n"
                                    "record a route, screenshot\n"
                                    "start again\n"
                                    "this help, quit";

/// Where the next text goes.
typedef struct text_cursor {
    hud *to;
    dg_vec2 pixel;
    float scale, right;
} text_cursor;

// Breaks lines at the last space that fits. Returns how many there are.
static int wrap(char *text, size_t columns) {
    int lines = 1;
    char *start = text, *space = NULL;
    for (char *each = text; *each; each++) {
        if (*each == ' ') space = each;
        char *end = *each == '\n' ? each : (size_t)(each - start) >= columns ? space : NULL;
        if (!end) continue;
        *end = '\n';
        start = end + 1;
        space = NULL;
        lines++;
    }
    return lines;
}

__attribute__((format(printf, 3, 4))) static void put(text_cursor *at, render_color color,
                                                      const char *format, ...) {
    hud *to = at->to;
    if (to->count == HUD_MAX_TEXTS) return;
    char *words = to->words[to->count];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, HUD_TEXT_SIZE, format, arguments);
    va_end(arguments);
    float columns = (at->right - at->pixel.x) / (WIDEST_LETTER * at->scale);
    int lines = wrap(words, (size_t)fmaxf(columns, 40));
    to->texts[to->count++] = (render_text){words, at->pixel, at->scale, color};
    at->pixel.y += (float)(lines * LINE_HEIGHT + 4) * at->scale;
}

static const char *steering_help(const game *state) {
    dg_recipe recipe = state->controls.recipe;
    if (game_uses(state, DEBUG_CAMERA) || recipe == DG_RECIPE_FLIGHT)
        return "WASD flies, Q and E roll. Click to look, Esc to stop. The wheel sets the speed.";
    if (controls_use_cursor(&state->controls))
        return "WASD or the left button pans, the right button turns, and the wheel zooms.";
    if (state->scene.def->drives) return "W and S drive, A and D steer, and Shift boosts.";
    if (recipe == DG_RECIPE_ORBIT || recipe == DG_RECIPE_FIRST_PERSON)
        return "WASD walks, Shift runs. Click to look, Esc to stop. The wheel zooms.";
    return "WASD walks, Shift runs.";
}

static void put_help(text_cursor *at, const game *state, dg_viewport window) {
    at->pixel.y = fmaxf(at->pixel.y, window.height - (9 * LINE_HEIGHT + 4 + MARGIN) * at->scale);
    put(at, YELLOW, "%s", steering_help(state));
    text_cursor beside = *at;
    beside.pixel.x += KEYS_WIDTH * at->scale;
    put(at, YELLOW, "%s", HELP_KEYS);
    put(&beside, WHITE, "%s", HELP_MEANINGS);
}

static void list_modes(char *out, size_t size, const game *state) {
    snprintf(out, size, "%s%s%s%s%s%s", state->flies ? " | flying" : "",
             state->paused ? " | paused" : "", game_uses(state, SECOND_CAMERA) ? " | split" : "",
             game_uses(state, DEBUG_CAMERA) ? " | debug camera" : "",
             state->culling_is_frozen ? " | culling frozen" : "",
             state->recorder.is_recording ? " | recording" : "");
}

void hud_compose(hud *out, const game *state, dg_viewport window, size_t triangles) {
    out->count = 0;
    float scale = fmaxf(roundf(window.height / PIXELS_A_STEP), 1), margin = MARGIN * scale;
    text_cursor at = {out, {margin, margin}, scale, window.width - margin};
    const camera *view = &state->cameras[MAIN_CAMERA], *second = &state->cameras[SECOND_CAMERA];
    char modes[128];
    list_modes(modes, sizeof modes, state);
    put(&at, WHITE, "%s | %s%s", state->scene.def->name, view->rig.name, modes);
    if (second->director)
        put(&(text_cursor){out, {window.width / 2 + margin, margin}, scale, at.right}, WHITE, "%s",
            second->rig.name);
    if (*state->rig_error.message)
        put(&at, RED, "%s\nThe last good rigs are still in use.", state->rig_error.message);
    else if (view->failed)
        put(&at, RED, "%s", dg_director_error(view->director));
    if (state->shows_overlay || state->culling_is_frozen)
        put(&at, WHITE, "boom %.2f of %.2f m, %u queries, %zu triangles drawn",
            view->sample.distance, view->sample.requested_distance, view->sample.queries,
            triangles);
    if (state->notice_time > 0) put(&at, YELLOW, "%s", state->notice.message);
    if (state->shows_help) put_help(&at, state, window);
}

void hud_title(char *out, size_t size, const game *state) {
    const camera *view = &state->cameras[MAIN_CAMERA];
    dg_dvec3 feet = state->actors.shown[0].feet;
    char modes[128];
    list_modes(modes, sizeof modes, state);
    snprintf(out, size, "dollygrip | %s | %s | x %.1f y %.1f z %.1f | yaw %ld | boom %.1f%s%s%s",
             state->scene.def->name, view->rig.name, feet.x, feet.y, feet.z,
             lround(yaw_of_view(view->sample.listener.pose.rotation) * (180 / DG_PI)),
             view->sample.requested_distance, modes, state->capture.captured ? " | looking" : "",
             *state->rig_error.message ? " | bad rig file" : "");
}
