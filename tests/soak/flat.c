#include "flat.h"

#include <dollygrip/2d.h>

/// Two rooms side by side make one rectangle, in pixels.
enum { WIDTH = 1600, HEIGHT = 400, DOOR = 700, PIXELS_A_METRE = 16 };
/// In a doorway the hero is at the edge of the view, and only partly in it.
enum { HERO_RADIUS = 8 };

void flat_open(flat_game *self, game *beside) {
    *self = (flat_game){0};
    dg_space space = dg_2d_space(DG_2D_Y_DOWN, PIXELS_A_METRE);
    dg_director_config config = dg_director_config_default();
    config.allocator = counting_allocator(&beside->memory);
    dg_rig_def rigs[] = {dg_2d_rig(DG_PRESET_PLATFORMER, &space),
                         dg_2d_rig(DG_PRESET_TOP_DOWN, &space)};
    for (int i = 0; i < 2; i++) {
        rigs[i].region.enabled = true;
        rigs[i].region.rooms =
            (dg_rectangles){2, {{{0, 0}, {DOOR, HEIGHT}}, {{DOOR, 0}, {WIDTH, HEIGHT}}}};
    }
    REQUIRE(dg_director_create(&self->director, &rigs[0], &config, NULL));
    REQUIRE(dg_director_add_rig(self->director, &rigs[1], &(dg_rig_id){0}, NULL));
}

static bool holds(dg_rect area, dg_dvec2 point, double slack) {
    return point.x >= area.min.x - slack && point.x <= area.max.x + slack &&
           point.y >= area.min.y - slack && point.y <= area.max.y + slack;
}

void flat_step(flat_game *self, const game *beside) {
    double angle = 2 * DG_PI * beside->now / ACT_LENGTH, seconds = (double)beside->now / SECOND;
    double hop = fabs(sin(angle) * sin(beside->yaw_rate * seconds));
    dg_2d_frame frame = {.dt = beside->frame.dt, .viewport = beside->frame.viewport};
    frame.target.position = (dg_dvec2){800 - 750 * cos(2 * angle), HEIGHT - 40 - 64 * hop};
    REQUIRE(dg_director_set_base(self->director, &(dg_request){.rig = sin(5 * angle) > 0.5}));
    dg_2d_view view;
    self->frames++;
    if (dg_2d_update(self->director, &frame, &view) != DG_OK) {
        self->failed++;
        return;
    }
    const dg_rect rooms = {{0, 0}, {WIDTH, HEIGHT}};
    self->outside += !holds(rooms, view.visible.min, 1e-3) || !holds(rooms, view.visible.max, 1e-3);
    self->lost += !holds(view.visible, frame.target.position, HERO_RADIUS);
    if (!beside->is_scripted || beside->now != ACT_LENGTH) return;
    if (beside->acts_done == 1) self->first_end = view.center;
    self->worst_stray = fmax(self->worst_stray, hypot(view.center.x - self->first_end.x,
                                                      view.center.y - self->first_end.y));
}
