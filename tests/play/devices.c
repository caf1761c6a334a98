#include "fixture.h"

#include "play/devices.h"

static void key(devices *to, SDL_Scancode code, bool down) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = code}};
    devices_handle(to, &event);
}

static void tilt(devices *to, Uint8 axis, Sint16 value) {
    SDL_Event event = {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = axis, .value = value}};
    devices_handle(to, &event);
}

Test(devices, a_tap_within_one_frame_counts_once) {
    devices keys = {0};
    key(&keys, SDL_SCANCODE_W, true);
    key(&keys, SDL_SCANCODE_W, false);
    cr_assert(devices_take(&keys, TICK).move.y == 1);
    cr_assert(devices_take(&keys, TICK).move.y == 0);
}

Test(devices, losing_the_focus_lets_go_of_every_key) {
    devices keys = {0};
    key(&keys, SDL_SCANCODE_A, true);
    (void)devices_take(&keys, TICK);
    cr_assert(devices_take(&keys, TICK).move.x == -1);
    SDL_Event event = {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    devices_handle(&keys, &event);
    play_input input = devices_take(&keys, TICK);
    cr_assert(input.move.x == 0 && input.unfocused);
}

Test(devices, a_gamepad_walks_looks_drives_and_jumps_until_it_is_unplugged) {
    devices pad = {0};
    tilt(&pad, SDL_CONTROLLER_AXIS_LEFTX, 3000);
    cr_assert(devices_take(&pad, TICK).move.x == 0, "a resting stick drifts");
    tilt(&pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    tilt(&pad, SDL_CONTROLLER_AXIS_LEFTY, -32768);
    tilt(&pad, SDL_CONTROLLER_AXIS_RIGHTY, 16384);
    tilt(&pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 32767);
    SDL_Event jump = {.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_A}};
    devices_handle(&pad, &jump);
    play_input input = devices_take(&pad, TICK);
    EXPECT_NEAR(input.move.y, 1, 1e-4);
    EXPECT_NEAR(input.look.y, -0.5, 1e-4);
    cr_assert(input.throttle == -1 && input.pressed[ACTION_JUMP]);
    devices_handle(&pad, &(SDL_Event){.type = SDL_CONTROLLERDEVICEREMOVED});
    input = devices_take(&pad, TICK);
    cr_assert(input.move.y == 0 && !input.held[ACTION_JUMP]);
}
