// A strategy game on a sloping map, in the default space, with its cameras in a rig file.
// Frozen: see README.md.
#include "expect.h"

#include <dollygrip/dollygrip.h>
#include <dollygrip/rigfile.h>

#define DT (1.0 / 60)
enum { TERRAIN = 1, TANK = 2 };
enum { GROUND_LAYER = 1, UNIT_LAYER = 2 };

static const char RIGS[] = "version: 1\n"
                           "rigs:\n"
                           "  map:\n"
                           "    preset: rts\n"
                           "    lens.fov_y: 45deg\n"
                           "    strategy:\n"
                           "      distance: 40m\n"
                           "      edge_width: 20\n"
                           "      ground_mask: 1\n"
                           "      bounded: true\n"
                           "      bounds_min: [-100, 0, -100]\n"
                           "      bounds_max: [100, 0, 100]\n"
                           "  briefing:\n"
                           "    extends: map\n"
                           "    recipe: sequence\n"
                           "    sequence.name: flyover\n"
                           "transitions:\n"
                           "  - {from: map, to: briefing, duration: 0}\n"
                           "  - {from: briefing, to: map, duration: 500ms, easing: out}\n"
                           "sequences:\n"
                           "  flyover:\n"
                           "    position: [[0s, -50, 60, 0], [2s, 50, 60, 0]]\n"
                           "    rotation: [[0s, 0deg, -60deg]]\n";

static const dg_viewport WINDOW = {.width = 1600, .height = 900};
static const dg_vec2 CENTER = {800, 450};

typedef struct game {
    dg_rigfile *rigs;
    dg_world *level;
    dg_director *camera;
    dg_strategy map;
    dg_sample shot;
} game;

static float height_at(double x) { return (float)(x / 10); }

static void start(game *self) {
    dg_error error;
    if (dg_rigfile_parse(&self->rigs, RIGS, sizeof RIGS - 1, "rigs.yaml", NULL, &error)) {
        expect_true(false, error.message, __LINE__);
    }
    dg_rig_def rig;
    EXPECT_OK(dg_rigfile_find_rig(self->rigs, "map", &rig, NULL));
    EXPECT_OK(dg_rigfile_create_director(&self->camera, self->rigs, "map", NULL, NULL));
    self->map = dg_strategy_from_settings(&rig.strategy, &rig.space);

    static const float corners[] = {-400, -40, -400, 400, 40, -400, 400, 40, 400, -400, -40, 400};
    static const uint32_t indices[] = {0, 2, 1, 0, 3, 2};
    dg_mesh slope = {
        .vertices = corners, .vertex_count = 4, .indices = indices, .triangle_count = 2};
    dg_body terrain = {.id = TERRAIN, .layers = GROUND_LAYER};
    dg_body tank = {.id = TANK, .pose.position = {6, 1.6, -4}, .layers = UNIT_LAYER};
    EXPECT_OK(dg_world_create(&self->level, NULL, NULL));
    EXPECT_OK(dg_world_add_mesh(self->level, &terrain, &slope, NULL));
    EXPECT_OK(dg_world_add_box(self->level, &tank, &(dg_vec3){2, 1, 1.5f}, NULL));
}

static void quit(game *self) {
    dg_director_destroy(self->camera);
    dg_world_destroy(self->level);
    dg_rigfile_destroy(self->rigs);
}

static void play(game *self, int frames, dg_vec2 cursor, dg_strategy_input input) {
    for (int i = 0; i < frames; i++) {
        input.cursor = dg_cursor_over(&self->shot, cursor);
        input.scene = dg_world_scene(self->level);
        EXPECT_OK(dg_strategy_apply(&self->map, &input, DT));
        dg_frame frame = {.dt = DT,
                          .viewport = WINDOW,
                          .scene = input.scene,
                          .strategy = &self->map,
                          .sequences = dg_rigfile_sequences(self->rigs),
                          .sequence_count = dg_rigfile_sequence_count(self->rigs)};
        EXPECT_OK(dg_director_update(self->camera, &frame, &self->shot));
        EXPECT(self->shot.position.y > height_at(self->shot.position.x));
    }
}

static void idle(game *self, int frames) { play(self, frames, CENTER, (dg_strategy_input){0}); }

static dg_hit under(const game *self, dg_vec2 pixel) {
    dg_ray ray;
    EXPECT_OK(dg_sample_pick(&self->shot, NULL, &pixel, &ray));
    dg_query line = {.from = ray.origin,
                     .to = {ray.origin.x + 1000 * ray.direction.x,
                            ray.origin.y + 1000 * ray.direction.y,
                            ray.origin.z + 1000 * ray.direction.z}};
    dg_hit hit = {0};
    EXPECT(dg_world_segment(self->level, &line, &hit) == DG_QUERY_HIT);
    return hit;
}

static dg_vec2 drawn_at(const game *self, dg_dvec3 point) {
    dg_screen_point drawn;
    EXPECT_OK(dg_sample_project(&self->shot, NULL, &point, &drawn));
    EXPECT(drawn.side == DG_SCREEN_INSIDE);
    return drawn.pixel;
}

static void expect_drawn_at(const game *self, dg_dvec3 point, dg_vec2 pixel) {
    dg_vec2 found = drawn_at(self, point);
    EXPECT_NEAR(found.x, pixel.x, 2);
    EXPECT_NEAR(found.y, pixel.y, 2);
}

static void a_click_selects_the_unit_under_it(game *self) {
    idle(self, 2);
    EXPECT_NEAR(dg_degrees(self->shot.lens.fov_y), 45, 1e-3);
    EXPECT(under(self, drawn_at(self, (dg_dvec3){6, 1.6, -4})).body == TANK);
    EXPECT(under(self, (dg_vec2){300, 700}).body == TERRAIN);
}

static void zooming_and_dragging_keep_hold_of_the_ground(game *self) {
    dg_vec2 cursor = {400, 600};
    dg_dvec3 held = under(self, cursor).point;
    play(self, 1, cursor, (dg_strategy_input){.zoom = 2});
    play(self, 120, cursor, (dg_strategy_input){0});
    EXPECT_NEAR(self->map.view.distance, 40 / pow(self->map.settings.zoom_ratio, 2), 0.5);
    expect_drawn_at(self, held, cursor);

    for (int i = 0; i < 30; i++) {
        play(self, 1, cursor, (dg_strategy_input){.drag = true});
        expect_drawn_at(self, held, cursor);
        cursor.x += 15;
    }
    idle(self, 60);
}

static void the_edge_pans_uphill_as_far_as_the_bounds(game *self) {
    EXPECT_OK(dg_strategy_bookmark(&self->map, 1));
    dg_dvec3 home = self->map.goal.focus;
    play(self, 900, (dg_vec2){1599, 450}, (dg_strategy_input){0});
    dg_dvec3 focus = self->map.view.focus;
    EXPECT(focus.x > 90 && focus.x <= 100.001);
    EXPECT_NEAR(focus.y, height_at(focus.x) + self->map.settings.ground_clearance, 0.5);

    EXPECT_OK(dg_strategy_recall(&self->map, 1, 0));
    idle(self, 1);
    EXPECT(self->shot.cut != DG_CUT_NONE);
    EXPECT_NEAR(self->map.view.focus.x, home.x, 0.01);
}

static void a_click_on_the_minimap_flies_there(game *self) {
    dg_camera above = {.pose = {.position = {0, 200, 0}, .rotation = {-0.70711f, 0, 0, 0.70711f}},
                       .lens = {.projection = DG_PROJECTION_ORTHOGRAPHIC,
                                .height = 200,
                                .near_clip = 1,
                                .far_clip = 400}};
    dg_cursor_view views[] = {{.viewport = WINDOW},
                              {.viewport = {1400, 700, 200, 200}, .order = 1}};
    dg_vec2 click = {1450, 760};
    int32_t owner = -1;
    EXPECT_OK(dg_cursor_owner(views, 2, &click, false, &owner));
    EXPECT(owner == 1);

    dg_view minimap;
    dg_ray ray;
    EXPECT_OK(dg_view_from_camera(&minimap, &above, &views[1].viewport, 1, NULL));
    EXPECT_OK(dg_view_pick(&minimap, &click, &ray));
    dg_vantage there = self->map.goal;
    there.focus = (dg_dvec3){ray.origin.x, height_at(ray.origin.x), ray.origin.z};
    EXPECT_OK(dg_strategy_fly_to(&self->map, &there, 0.1f));
    idle(self, 180);
    EXPECT_NEAR(self->map.view.focus.x, -50, 0.1);
    EXPECT_NEAR(self->map.view.focus.z, -40, 0.1);
}

static void a_briefing_plays_and_blends_back(game *self) {
    dg_dvec3 before = self->shot.position;
    dg_request briefing = {.priority = 10};
    dg_token token;
    EXPECT_OK(dg_director_find_rig(self->camera, "briefing", &briefing.rig));
    EXPECT_OK(dg_director_acquire(self->camera, &briefing, &token));
    idle(self, 1);
    EXPECT(self->shot.cut == DG_CUT_TRANSITION);
    idle(self, 60);
    EXPECT_NEAR(self->shot.position.x, 0, 2);
    idle(self, 65);
    EXPECT(self->shot.playback.ended);

    EXPECT_OK(dg_director_release(self->camera, &token));
    idle(self, 10);
    EXPECT(self->shot.blend.active);
    idle(self, 60);
    EXPECT_NEAR(self->shot.position.x, before.x, 0.1);
    EXPECT_NEAR(self->shot.position.y, before.y, 0.1);
}

static void a_saved_game_carries_on_in_the_middle_of_a_turn(game *self) {
    dg_strategy_input turning = {.turn = 1, .pan = {0, 1}};
    play(self, 20, CENTER, turning);
    dg_checkpoint_parts parts = {.director = self->camera, .strategy = &self->map};
    size_t size = 0;
    EXPECT_OK(dg_checkpoint_size(&parts, &size, NULL));
    void *saved = malloc(size);
    EXPECT_OK(dg_checkpoint_save(&parts, saved, size, &size, NULL));

    game loaded = {0};
    start(&loaded);
    parts = (dg_checkpoint_parts){.director = loaded.camera, .strategy = &loaded.map};
    EXPECT_OK(dg_checkpoint_restore(&parts, saved, size, NULL));
    free(saved);
    EXPECT_OK(dg_director_get_sample(loaded.camera, &loaded.shot));
    play(self, 20, CENTER, turning);
    play(&loaded, 20, CENTER, turning);
    EXPECT(self->map.view.yaw < 0 && loaded.shot.position.x == self->shot.position.x);
    quit(&loaded);
}

int main(void) {
    game played = {0};
    start(&played);
    a_click_selects_the_unit_under_it(&played);
    zooming_and_dragging_keep_hold_of_the_ground(&played);
    the_edge_pans_uphill_as_far_as_the_bounds(&played);
    a_click_on_the_minimap_flies_there(&played);
    a_briefing_plays_and_blends_back(&played);
    a_saved_game_carries_on_in_the_middle_of_a_turn(&played);
    quit(&played);
    return 0;
}
