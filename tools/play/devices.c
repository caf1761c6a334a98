#include "play/devices.h"

#include <math.h>
#include <string.h>

#define MOVE_DEAD_ZONE 0.2f
#define TRIGGER_DEAD_ZONE 0.1f
#define NOTCHES_A_SECOND 6.0

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

/// Keys go by their place, so that WASD is a cross in every layout. The help in hud.c and
/// docs/rig-files.md list the main ones.
static const struct binding {
    SDL_Scancode key;
    SDL_GameControllerButton button;
} BINDINGS[ACTION_COUNT] = {
    [ACTION_FORWARD] = {KEY(W), PAD(INVALID)},
    [ACTION_BACK] = {KEY(S), PAD(INVALID)},
    [ACTION_LEFT] = {KEY(A), PAD(INVALID)},
    [ACTION_RIGHT] = {KEY(D), PAD(INVALID)},
    [ACTION_LOOK_UP] = {KEY(UP), PAD(INVALID)},
    [ACTION_LOOK_DOWN] = {KEY(DOWN), PAD(INVALID)},
    [ACTION_LOOK_LEFT] = {KEY(LEFT), PAD(INVALID)},
    [ACTION_LOOK_RIGHT] = {KEY(RIGHT), PAD(INVALID)},
    [ACTION_TURN_LEFT] = {KEY(Q), PAD(DPAD_LEFT)},
    [ACTION_TURN_RIGHT] = {KEY(E), PAD(DPAD_RIGHT)},
    [ACTION_ZOOM_IN] = {KEY(EQUALS), PAD(DPAD_UP)},
    [ACTION_ZOOM_OUT] = {KEY(MINUS), PAD(DPAD_DOWN)},
    [ACTION_JUMP] = {KEY(SPACE), PAD(A)},
    [ACTION_SINK] = {KEY(C), PAD(B)},
    [ACTION_HURRY] = {KEY(LSHIFT), PAD(LEFTSTICK)},
    [ACTION_FLY] = {KEY(F), PAD(Y)},
    [ACTION_RESPAWN] = {KEY(BACKSPACE), PAD(INVALID)},
    [ACTION_GRAB] = {KEY(UNKNOWN), PAD(INVALID)},
    [ACTION_ORBIT] = {KEY(UNKNOWN), PAD(INVALID)},
    [ACTION_RELEASE] = {KEY(ESCAPE), PAD(INVALID)},
    [ACTION_NEXT_RIG] = {KEY(TAB), PAD(RIGHTSHOULDER)},
    [ACTION_PREVIOUS_RIG] = {KEY(UNKNOWN), PAD(LEFTSHOULDER)},
    [ACTION_NEXT_SCENE] = {KEY(N), PAD(BACK)},
    [ACTION_SHAKE] = {KEY(X), PAD(X)},
    [ACTION_SPLIT] = {KEY(V), PAD(INVALID)},
    [ACTION_PAUSE] = {KEY(P), PAD(START)},
    [ACTION_STEP] = {KEY(PERIOD), PAD(INVALID)},
    [ACTION_OVERLAY] = {KEY(O), PAD(RIGHTSTICK)},
    [ACTION_DETACH] = {KEY(G), PAD(INVALID)},
    [ACTION_FREEZE] = {KEY(K), PAD(INVALID)},
    [ACTION_RECORD] = {KEY(R), PAD(INVALID)},
    [ACTION_SCREENSHOT] = {KEY(F12), PAD(INVALID)},
    [ACTION_HELP] = {KEY(H), PAD(INVALID)},
    [ACTION_QUIT] = {KEY(UNKNOWN), PAD(INVALID)},
};

static void set_action(devices *self, action which, bool down) {
    self->down[which] = down;
    self->gathered.pressed[which] |= down;
}

static void handle_key(devices *self, const SDL_KeyboardEvent *event) {
    SDL_Scancode key = event->keysym.scancode;
    bool down = event->type == SDL_KEYDOWN;
    if (key == KEY(UNKNOWN) || (event->repeat && key != KEY(PERIOD))) return;
    if (down && event->keysym.sym == SDLK_q && (event->keysym.mod & KMOD_CTRL))
        self->gathered.pressed[ACTION_QUIT] = true;
    else if (down && key == KEY(TAB) && (event->keysym.mod & KMOD_SHIFT))
        self->gathered.pressed[ACTION_PREVIOUS_RIG] = true;
    else if (down && key >= KEY(1) && key <= KEY(9))
        self->gathered.scene = 1 + (int)(key - KEY(1));
    else
        for (action each = 0; each < ACTION_COUNT; each++)
            if (BINDINGS[each].key == key) set_action(self, each, down);
}

static void handle_button(devices *self, const SDL_ControllerButtonEvent *event) {
    for (action each = 0; each < ACTION_COUNT; each++)
        if (BINDINGS[each].button == event->button)
            set_action(self, each, event->type == SDL_CONTROLLERBUTTONDOWN);
}

static void handle_motion(play_input *input, const SDL_MouseMotionEvent *event) {
    input->mouse.x += (float)event->xrel;
    input->mouse.y += (float)event->yrel;
    input->cursor = (dg_vec2){(float)event->x, (float)event->y};
    input->has_cursor = true;
}

static void let_go(devices *self) {
    memset(self->down, 0, sizeof self->down);
    memset(self->axes, 0, sizeof self->axes);
}

static void handle_window(devices *self, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_LEAVE) self->gathered.has_cursor = false;
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) self->gathered.unfocused = false;
    if (event->event != SDL_WINDOWEVENT_FOCUS_LOST) return;
    self->gathered.unfocused = true;
    let_go(self);
}

void devices_handle(devices *self, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: self->gathered.pressed[ACTION_QUIT] = true; break;
    case SDL_WINDOWEVENT: handle_window(self, &event->window); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: handle_key(self, &event->key); break;
    case SDL_MOUSEMOTION: handle_motion(&self->gathered, &event->motion); break;
    case SDL_MOUSEWHEEL: self->gathered.zoom += event->wheel.preciseY; break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        set_action(self, event->button.button == SDL_BUTTON_RIGHT ? ACTION_ORBIT : ACTION_GRAB,
                   event->type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: handle_button(self, &event->cbutton); break;
    case SDL_CONTROLLERAXISMOTION:
        if (event->caxis.axis < SDL_CONTROLLER_AXIS_MAX)
            self->axes[event->caxis.axis] = (float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX;
        break;
    case SDL_CONTROLLERDEVICEREMOVED: let_go(self); break;
    default: break;
    }
}

static float key_axis(const play_input *input, action less, action more) {
    return (float)(input->held[more] - input->held[less]);
}

// SDL's sticks have y down.
static dg_vec2 with_stick(float key_x, float key_y, float x, float y, float dead_zone) {
    if (key_x != 0 || key_y != 0) return (dg_vec2){key_x, key_y};
    float radius = hypotf(x, y);
    if (radius <= dead_zone) return (dg_vec2){0};
    float scale = (fminf(radius, 1) - dead_zone) / (1 - dead_zone) / radius;
    return (dg_vec2){x * scale, -y * scale};
}

play_input devices_take(devices *self, double dt) {
    play_input input = self->gathered;
    self->gathered = (play_input){
        .cursor = input.cursor, .has_cursor = input.has_cursor, .unfocused = input.unfocused};
    for (action each = 0; each < ACTION_COUNT; each++)
        input.held[each] = self->down[each] || input.pressed[each];

    const float *axes = self->axes;
    input.move = with_stick(
        key_axis(&input, ACTION_LEFT, ACTION_RIGHT), key_axis(&input, ACTION_BACK, ACTION_FORWARD),
        axes[SDL_CONTROLLER_AXIS_LEFTX], axes[SDL_CONTROLLER_AXIS_LEFTY], MOVE_DEAD_ZONE);
    // The aim and the flight have dead zones of their own.
    input.look = with_stick(key_axis(&input, ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT),
                            key_axis(&input, ACTION_LOOK_DOWN, ACTION_LOOK_UP),
                            axes[SDL_CONTROLLER_AXIS_RIGHTX], axes[SDL_CONTROLLER_AXIS_RIGHTY], 0);
    input.rise = key_axis(&input, ACTION_SINK, ACTION_JUMP);
    input.turn = key_axis(&input, ACTION_TURN_LEFT, ACTION_TURN_RIGHT);
    float triggers = axes[SDL_CONTROLLER_AXIS_TRIGGERRIGHT] - axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT];
    input.throttle = fabsf(triggers) > TRIGGER_DEAD_ZONE ? triggers : input.move.y;
    input.zoom +=
        key_axis(&input, ACTION_ZOOM_OUT, ACTION_ZOOM_IN) * (float)(NOTCHES_A_SECOND * dt);
    return input;
}
