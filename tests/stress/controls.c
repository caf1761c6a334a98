// The flight, the strategy view, the viewer and the rooms, which come and go at random.
#include "session.h"

void open_controls(session *s) {
    static const dg_dvec2 NOTCHED[] = {{-9, 2}, {30, 2}, {30, 14}, {9, 14}, {9, 30}, {-9, 30}};
    s->flight = dg_flight_default(NULL);
    s->map = dg_strategy_default(NULL);
    s->viewer = dg_viewer_default(NULL);
    s->rooms[0] = (dg_planar_room){.rect = {{-30, -20}, {0, 2}}};
    s->rooms[1] = (dg_planar_room){.rect = {{0, -16}, {12, 2}}};
    s->rooms[2] = (dg_planar_room){.corners = NOTCHED, .corner_count = 6};
}

static dg_vec2 any_pair(caller *c, double reach) {
    vec3 v = random_in_cube(&c->r, reach);
    return (dg_vec2){(float)v.x, (float)v.y};
}

// Each is sent back into the room now and then, or it would soon be far from every block.
static void send_controls_back(session *s, caller *c) {
    dg_vantage to = {.focus = any_place(s, c), .distance = 8};
    float half_life = one_in(c, 4) ? 0 : 0.2f;
    CHECK_OK(dg_strategy_fly_to(&s->map, &to, half_life));
    CHECK_OK(dg_viewer_fly_to(&s->viewer, &to, half_life));
    CHECK_OK(dg_flight_set_pose(&s->flight, &(dg_pose){.position = to.focus}));
    s->flight.settings.fixed_up = one_in(c, 2);
}

static void steer_controls(session *s, caller *c) {
    const dg_frame *frame = &s->p->frame;
    dg_vec2 keys = any_pair(c, 1);
    dg_vec2 mouse = any_pair(c, 40);
    dg_vec2 pixel = any_pair(c, 500);
    dg_cursor cursor = dg_cursor_over(&s->p->sample, (dg_vec2){pixel.x + 500, pixel.y + 500});
    float zoom = one_in(c, 8) ? 3 * keys.x : 0;
    bool drag = one_in(c, 8);
    bool drag_turn = one_in(c, 4);
    dg_flight_input flying = {.move = keys, .mouse = mouse, .roll = keys.y, .scene = frame->scene};
    dg_strategy_input over_map = {.pan = keys,
                                  .zoom = zoom,
                                  .cursor = cursor,
                                  .drag = drag,
                                  .drag_turn = drag_turn,
                                  .mouse = mouse,
                                  .scene = frame->scene};
    dg_viewer_input over_model = {.pan = keys,
                                  .zoom = zoom,
                                  .cursor = cursor,
                                  .drag = drag,
                                  .drag_turn = drag_turn,
                                  .mouse = mouse,
                                  .scene = frame->scene};
    CHECK_OK(dg_flight_apply(&s->flight, &flying, frame->dt));
    CHECK_OK(dg_strategy_apply(&s->map, &over_map, frame->dt));
    CHECK_OK(dg_viewer_apply(&s->viewer, &over_model, frame->dt));
}

void move_controls(session *s, caller *c) {
    dg_frame *frame = &s->p->frame;
    if (one_in(c, 100)) send_controls_back(s, c);
    if (one_in(c, 4)) steer_controls(s, c);
    if (!one_in(c, 150)) return;
    frame->flight = one_in(c, 4) ? NULL : &s->flight;
    frame->strategy = one_in(c, 4) ? NULL : &s->map;
    frame->viewer = one_in(c, 4) ? NULL : &s->viewer;
    frame->rooms = s->rooms;
    frame->room_count = random_below(&c->r, 4);
}
