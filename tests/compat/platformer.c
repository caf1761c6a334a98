// A platformer in pixels with Y down: 320x180 art, drawn four times as large.
// Frozen: see README.md.
#include "expect.h"

#include <dollygrip/dollygrip.h>

#define DT (1.0 / 60)
enum { SCALE = 4, VIEW_WIDTH = 320, VIEW_HEIGHT = 180, FLOOR = 400, RUN_SPEED = 120 };
enum { MEADOW, ARENA, ROOM_COUNT };

static const dg_planar_room ROOMS[ROOM_COUNT] = {
    [MEADOW] = {.rect = {{0, 0}, {1280, 720}}},
    [ARENA] = {.rect = {{1280, 0}, {2240, 720}}},
};

typedef struct game {
    dg_space space;
    dg_rig_def rig;
    dg_director *camera;
    dg_2d_target hero;
    dg_2d_view view;
    dg_overlay wide;
    dg_zone boss_zone;
    dg_zone_state boss_state;
    dg_zone_set zones;
} game;

static void step(game *self) {
    dg_dvec3 feet = {self->hero.position.x, self->hero.position.y, 0};
    EXPECT_OK(dg_zones_update(&self->zones, &feet, DT, false, NULL));
    EXPECT_OK(dg_zones_drive(&self->zones, self->camera, 0, &self->rig, NULL));
    dg_2d_frame frame = {.dt = DT,
                         .viewport = {.width = VIEW_WIDTH * SCALE, .height = VIEW_HEIGHT * SCALE},
                         .target = self->hero,
                         .rooms = ROOMS,
                         .room_count = ROOM_COUNT};
    EXPECT_OK(dg_2d_update(self->camera, &frame, &self->view));

    dg_rect seen = self->view.visible;
    EXPECT(seen.min.x > -0.01 && seen.min.y > -0.01 && seen.max.x < 2240.01 && seen.max.y < 720.01);
    if (self->boss_state.fade == 0) { // Otherwise the art is no longer four times as large.
        EXPECT_NEAR(self->view.snapped_center.x, round(self->view.snapped_center.x), 0.01);
    }
    EXPECT_NEAR(self->view.snapped_center.x + self->view.remainder.x, self->view.center.x, 0.01);
}

static void stand(game *self, double seconds) {
    for (int i = 0; i < (int)(seconds / DT); i++) step(self);
}

static void run_to(game *self, double x) {
    self->hero.facing = x > self->hero.position.x ? 1 : -1;
    while (fabs(x - self->hero.position.x) >= RUN_SPEED * DT) {
        self->hero.position.x += self->hero.facing * RUN_SPEED * DT;
        step(self);
        EXPECT(self->view.cut == DG_CUT_NONE);
    }
}

static void start(game *self) {
    self->space = dg_2d_space(DG_2D_Y_DOWN, 16);
    self->rig = dg_2d_rig(DG_PRESET_PLATFORMER, &self->space);
    self->rig.lens.height = VIEW_HEIGHT;
    self->rig.planar.snap_pixels = SCALE;
    self->rig.planar.focus_distance = 40;
    self->rig.planar.jump_height = 64;
    EXPECT_OK(dg_director_create(&self->camera, &self->rig, NULL, NULL));

    self->wide = dg_overlay_of("lens.height", 2 * VIEW_HEIGHT, &self->space);
    self->boss_zone = (dg_zone){.pose.position = {1900, FLOOR, 0},
                                .half_size = {200, 200, 1},
                                .overlays = &self->wide,
                                .overlay_count = 1,
                                .fade_in = 0.5f,
                                .fade_out = 0.5f};
    self->zones = (dg_zone_set){.zones = &self->boss_zone, .states = &self->boss_state, .count = 1};

    self->hero = (dg_2d_target){.position = {24, FLOOR}, .facing = 1};
    step(self);
    EXPECT(self->view.cut == DG_CUT_FIRST_FRAME && self->view.room == MEADOW);
    EXPECT_NEAR(self->view.zoom, SCALE, 1e-3);
    EXPECT_NEAR(self->view.visible.min.x, 0, 1);
}

static void the_view_leads_the_way_that_the_hero_runs(game *self) {
    run_to(self, 800);
    stand(self, 2);
    EXPECT(self->view.center.x > self->hero.position.x + 10);
    run_to(self, 600);
    stand(self, 2);
    EXPECT(self->view.center.x < self->hero.position.x - 10);
}

static void a_jump_leaves_the_view_and_a_ledge_raises_it(game *self) {
    double before = self->view.center.y;
    self->hero.airborne = true;
    for (int i = 0; i <= 30; i++) {
        self->hero.position.y = FLOOR - 40 * sin(DG_PI / 2 * i / 30);
        step(self);
        EXPECT_NEAR(self->view.center.y, before, 1);
    }
    self->hero.airborne = false;
    stand(self, 3);
    EXPECT(self->view.center.y < before - 10);
}

static void a_click_lands_on_what_is_drawn_there(const game *self) {
    dg_vec2 pixel;
    dg_dvec2 clicked;
    EXPECT_OK(dg_2d_project(&self->view, &self->space, &self->hero.position, &pixel));
    EXPECT_NEAR(pixel.x, 640 + SCALE * (self->hero.position.x - self->view.center.x), 0.1);
    EXPECT_NEAR(pixel.y, 360 + SCALE * (self->hero.position.y - self->view.center.y), 0.1);
    EXPECT_OK(dg_2d_pick(&self->view, &self->space, &(dg_vec2){0, 0}, &clicked));
    EXPECT_NEAR(clicked.x, self->view.visible.min.x, 0.1);
    EXPECT_NEAR(clicked.y, self->view.visible.min.y, 0.1);
}

/// The furthest that a hit moves the view.
static double take_a_hit(game *self) {
    dg_dvec2 rest = self->view.center;
    dg_impulse hit = dg_impulse_preset(DG_IMPULSE_HIT, 1, &self->space);
    EXPECT_OK(dg_director_add_impulse(self->camera, &hit));
    double furthest = 0;
    for (int i = 0; i < 120; i++) {
        step(self);
        furthest =
            fmax(furthest, hypot(self->view.center.x - rest.x, self->view.center.y - rest.y));
    }
    EXPECT_NEAR(self->view.center.x, rest.x, 0.5);
    return furthest;
}

static void a_hit_shakes_unless_the_player_opts_out(game *self) {
    double shaken = take_a_hit(self);
    EXPECT(shaken > 1 && shaken < 40);
    dg_comfort calm = dg_comfort_preset(DG_COMFORT_FULL_MOTION);
    calm.translation = calm.rotation = calm.roll = 0;
    EXPECT_OK(dg_director_set_comfort(self->camera, &calm));
    EXPECT(take_a_hit(self) < 0.5);
}

static void the_arena_is_a_room_and_the_boss_widens_the_view(game *self) {
    run_to(self, 1340);
    stand(self, 2);
    EXPECT(self->view.room == ARENA && self->view.visible.min.x > 1279.99);
    run_to(self, 1900);
    stand(self, 1);
    EXPECT_NEAR(self->view.zoom, SCALE / 2.0, 0.01);
}

static void a_rollback_repeats_the_same_frames(game *self) {
    static unsigned char saved[1 << 18];
    size_t size = 0;
    dg_checkpoint_parts parts = {.director = self->camera, .zones = &self->zones};
    dg_2d_target hero = self->hero;
    EXPECT_OK(dg_checkpoint_save(&parts, saved, sizeof saved, &size, NULL));
    run_to(self, 1670); // Part of the way through the zone's fade.
    dg_2d_view first = self->view;
    EXPECT_OK(dg_checkpoint_restore(&parts, saved, size, NULL));
    self->hero = hero;
    run_to(self, 1670);
    EXPECT(self->view.center.x == first.center.x && self->view.zoom == first.zoom);
}

static void a_respawn_cuts(game *self) {
    self->hero.position = (dg_dvec2){640, FLOOR};
    self->hero.discontinuity++;
    step(self);
    EXPECT(self->view.cut == DG_CUT_TELEPORT && self->view.room == MEADOW);
    EXPECT(self->view.visible.min.x < 640 && self->view.visible.max.x > 640);
}

int main(void) {
    static game played;
    start(&played);
    the_view_leads_the_way_that_the_hero_runs(&played);
    a_jump_leaves_the_view_and_a_ledge_raises_it(&played);
    a_click_lands_on_what_is_drawn_there(&played);
    a_hit_shakes_unless_the_player_opts_out(&played);
    the_arena_is_a_room_and_the_boss_widens_the_view(&played);
    a_rollback_repeats_the_same_frames(&played);
    a_respawn_cuts(&played);
    dg_director_destroy(played.camera);
    return 0;
}
