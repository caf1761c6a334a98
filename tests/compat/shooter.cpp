// A shoulder shooter with a jeep, in C++17 and centimetres: X forward, Y right and Z up.
// Frozen: see README.md.
#include "expect.h"

#include <dollygrip/dollygrip.h>

#include <algorithm>
#include <memory>
#include <vector>

namespace {

constexpr double DT = 1.0 / 60;
constexpr dg_space SPACE = {DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100};
constexpr double WALL_FACE = -500, CRATE_FACE = 1900;
enum body_id : uint64_t { GROUND = 1, WALL, CRATE, HERO_BODY };
enum target_id : uint64_t { HERO = 0, JEEP = 1 };
constexpr uint64_t OWN_BODIES[] = {HERO_BODY};

template <typename T> using owned = std::unique_ptr<T, void (*)(T *)>;

dg_body body_at(uint64_t id, dg_dvec3 position) {
    dg_body body{};
    body.id = id;
    body.pose.position = position;
    return body;
}

owned<dg_world> build_level() {
    dg_world *world = nullptr;
    dg_world_config config = dg_world_config_default(&SPACE);
    EXPECT_OK(dg_world_create(&world, &config, nullptr));
    dg_body ground = body_at(GROUND, {0, 0, 0});
    dg_body wall = body_at(WALL, {WALL_FACE - 50, 0, 300});
    dg_body crate = body_at(CRATE, {CRATE_FACE + 100, 0, 150});
    dg_body hero = body_at(HERO_BODY, {0, 0, 90});
    dg_vec3 up{0, 0, 1}, wall_size{50, 2000, 300}, crate_size{100, 200, 150};
    EXPECT_OK(dg_world_add_plane(world, &ground, &up, nullptr));
    EXPECT_OK(dg_world_add_box(world, &wall, &wall_size, nullptr));
    EXPECT_OK(dg_world_add_box(world, &crate, &crate_size, nullptr));
    EXPECT_OK(dg_world_add_capsule(world, &hero, 35, 55, nullptr));
    return {world, dg_world_destroy};
}

/// The game's own physics, for the desert: the ground at z = 0, and nothing else.
dg_scene desert() {
    dg_scene scene{};
    scene.sweep = [](void *, const dg_query *query, dg_hit *hit) -> dg_query_result {
        const dg_dvec3 &from = query->from, &to = query->to;
        hit->body = GROUND;
        if (from.z < query->radius) return DG_QUERY_STARTED_OVERLAPPING;
        if (to.z >= query->radius) return DG_QUERY_CLEAR;
        double share = (from.z - query->radius) / (from.z - to.z);
        hit->fraction = static_cast<float>(share);
        hit->point = {from.x + share * (to.x - from.x), from.y + share * (to.y - from.y), 0};
        hit->normal = {0, 0, 1};
        return DG_QUERY_HIT;
    };
    scene.overlap = [](void *, const dg_query *query, dg_hit *hit) -> dg_query_result {
        if (query->from.z >= query->radius) return DG_QUERY_CLEAR;
        hit->body = GROUND;
        hit->depth = static_cast<float>(query->radius - query->from.z);
        hit->point = {query->from.x, query->from.y, 0};
        hit->normal = {0, 0, 1};
        return DG_QUERY_HIT;
    };
    return scene;
}

struct game {
    owned<dg_world> level = build_level();
    owned<dg_director> camera{nullptr, dg_director_destroy};
    dg_scene scene = *dg_world_scene(level.get());
    dg_rig_def on_foot = dg_rig_preset(DG_PRESET_SHOULDER, &SPACE);
    dg_request sights{}, driving{};
    dg_aim aim = dg_aim_default(&SPACE);
    dg_target targets[2]{};
    dg_sample shot{};

    game() {
        dg_director *made = nullptr;
        EXPECT_OK(dg_director_create(&made, &on_foot, nullptr, nullptr));
        camera.reset(made);

        dg_rig_def zoomed = on_foot;
        snprintf(zoomed.name, sizeof zoomed.name, "sights");
        zoomed.orbit.distance = 120;
        zoomed.lens.fov_y = dg_radians(30);
        EXPECT_OK(dg_director_add_rig(made, &zoomed, &sights.rig, nullptr));
        dg_rig_def chase = dg_rig_preset(DG_PRESET_CHASE, &SPACE);
        chase.chase.top_speed = 3000;
        chase.chase.fov_gain = dg_radians(15);
        EXPECT_OK(dg_director_add_rig(made, &chase, &driving.rig, nullptr));
        driving.roles.follow = driving.roles.look_at = JEEP;

        dg_transition_rule rule{};
        snprintf(rule.from, sizeof rule.from, "*");
        snprintf(rule.to, sizeof rule.to, "sights");
        rule.transition.duration = 0.2f;
        EXPECT_OK(dg_director_set_transitions(made, &rule, 1, nullptr));

        targets[HERO].ignore = OWN_BODIES;
        targets[HERO].ignore_count = 1;
        targets[JEEP].id = JEEP;
        targets[JEEP].position = {200, 600, 0};
        EXPECT_OK(dg_aim_set(&aim, 0, 0));
    }

    void step(dg_vec2 mouse = {0, 0}) {
        dg_aim_input input{};
        input.mouse = mouse;
        EXPECT_OK(dg_aim_apply(&aim, &input, DT));
        dg_pose hero = body_at(HERO_BODY, targets[HERO].position).pose;
        hero.position.z += 90;
        EXPECT_OK(dg_world_move(level.get(), HERO_BODY, &hero));
        scene.revision++;

        dg_frame frame{};
        frame.dt = DT;
        frame.viewport = {0, 0, 1920, 1080};
        frame.aim = &aim;
        frame.scene = &scene;
        frame.targets = targets;
        frame.target_count = 2;
        EXPECT_OK(dg_director_update(camera.get(), &frame, &shot));
        EXPECT_OK(dg_aim_take_advice(&aim, &shot.aim_advice));
        EXPECT(shot.position.z > shot.lens.near_clip);
        EXPECT(shot.position.x > WALL_FACE + shot.lens.near_clip);
    }

    void wait(double seconds) {
        for (int i = 0; i < static_cast<int>(seconds / DT); i++) step();
    }

    void walk(float forward, double seconds) {
        for (int i = 0; i < static_cast<int>(seconds / DT); i++) {
            dg_vec2 stick{0, forward};
            dg_vec3 way{};
            EXPECT_OK(dg_aim_movement(&aim, &stick, &way));
            targets[HERO].position.x += 300 * DT * way.x;
            targets[HERO].position.y += 300 * DT * way.y;
            step();
        }
    }
};

void the_eye_is_over_the_right_shoulder(game &played) {
    played.step();
    EXPECT_NEAR(played.shot.position.x, -220, 5);
    EXPECT_NEAR(played.shot.position.y, 50, 5);

    dg_view_options options{};
    options.space = SPACE;
    options.api = DG_GRAPHICS_DIRECT3D;
    dg_view view{};
    EXPECT_OK(dg_view_init(&view, &played.shot, &options));
    dg_screen_point pivot{};
    EXPECT_OK(dg_view_project(&view, &played.shot.pivot, &pivot));
    EXPECT(pivot.side == DG_SCREEN_INSIDE && pivot.pixel.x < 960);
    EXPECT(view.clear_depth == 0 && view.front_face == DG_WINDING_CLOCKWISE);
    dg_dvec3 ahead{CRATE_FACE, 0, 150}, behind{WALL_FACE, 0, 150};
    bool sees_ahead = false, sees_behind = true;
    EXPECT_OK(dg_frustum_test_sphere(&view.frustum, &ahead, 50, &sees_ahead));
    EXPECT_OK(dg_frustum_test_sphere(&view.frustum, &behind, 50, &sees_behind));
    EXPECT(sees_ahead && !sees_behind);
}

void a_wall_shortens_the_boom_until_the_hero_leaves(game &played) {
    played.walk(-1, 1.4);
    EXPECT(played.shot.quality & DG_QUALITY_COMPRESSED);
    EXPECT(played.shot.distance < played.shot.requested_distance - 100);
    played.walk(1, 1.4);
    played.wait(3);
    EXPECT_NEAR(played.shot.distance, played.shot.requested_distance, 10);
}

void the_reticle_marks_what_a_shot_hits_through_recoil(game &played) {
    dg_control_view control{};
    EXPECT_OK(dg_control_view_of(&played.on_foot, &played.aim, &played.targets[HERO],
                                 &played.shot.viewport, &control, nullptr));
    dg_fire_query query{};
    query.view = control.ray;
    query.character = control.pivot;
    query.muzzle = {40, 20, 140};
    query.range = 10000;
    query.view_filter.ignore = OWN_BODIES;
    query.view_filter.ignore_count = 1;
    query.muzzle_filter = query.view_filter;
    dg_fire_solution fire{};
    EXPECT_OK(dg_solve_fire(&query, &played.scene, &fire, nullptr));
    const dg_fire_hit &impact = fire.impact;
    EXPECT(impact.hit && impact.body == CRATE && !fire.covered);
    EXPECT_NEAR(impact.point.x, CRATE_FACE, 1);

    dg_impulse recoil = dg_impulse_preset(DG_IMPULSE_RECOIL, 1, &SPACE);
    EXPECT_OK(dg_director_add_impulse(played.camera.get(), &recoil));
    float lowest = 0;
    dg_reticle reticle{};
    for (int i = 0; i < 60; i++) {
        played.step();
        EXPECT_OK(dg_place_reticle(&played.shot, &fire, &SPACE, &reticle));
        lowest = std::max(lowest, reticle.aim.pixel.y);
        EXPECT_NEAR(played.shot.reticle_ray.direction.z, 0, 1e-3);
    }
    EXPECT(lowest > 550); // The view kicked up, so the mark was drawn below the centre.
    EXPECT_NEAR(reticle.aim.pixel.x, 960, 3);
    EXPECT_NEAR(reticle.aim.pixel.y, 540, 3);
}

void the_sights_zoom_in_and_slow_the_mouse(game &played) {
    played.step({10, 0});
    double free_turn = played.aim.yaw;
    EXPECT(free_turn < 0 && played.shot.reticle_ray.direction.y > 0);

    dg_token raised{};
    EXPECT_OK(dg_director_acquire(played.camera.get(), &played.sights, &raised));
    played.wait(0.1);
    EXPECT(played.shot.blend.active && played.shot.rig == played.sights.rig);
    played.wait(0.3);
    EXPECT_NEAR(dg_degrees(played.shot.lens.fov_y), 30, 0.01);
    played.step({10, 0});
    EXPECT_NEAR((played.aim.yaw - free_turn) / free_turn, 0.48, 0.05);

    EXPECT_OK(dg_director_release(played.camera.get(), &raised));
    EXPECT(dg_director_release(played.camera.get(), &raised) == DG_ERROR_STALE);
    played.wait(1);
    EXPECT(played.shot.rig == 0 && !played.shot.blend.active);
}

void the_chase_stays_behind_the_jeep_and_widens_with_speed(game &played) {
    played.scene = desert();
    EXPECT_OK(dg_director_set_base(played.camera.get(), &played.driving));
    played.wait(1);
    float parked_fov = played.shot.lens.fov_y;
    dg_target &jeep = played.targets[JEEP];
    double heading = 0;
    for (int i = 0; i < 360; i++) {
        heading += 0.2 * DT;
        double speed = std::min(3000.0, 20.0 * i);
        jeep.position.x += speed * DT * cos(heading);
        jeep.position.y += speed * DT * sin(heading);
        jeep.rotation = {0, 0, static_cast<float>(sin(heading / 2)),
                         static_cast<float>(cos(heading / 2))};
        played.step();
        dg_screen_point drawn{};
        EXPECT_OK(dg_sample_project(&played.shot, &SPACE, &jeep.position, &drawn));
        EXPECT(drawn.side == DG_SCREEN_INSIDE && played.shot.cut == DG_CUT_NONE);
    }
    const dg_dvec3 &eye = played.shot.position;
    EXPECT_NEAR(atan2(jeep.position.y - eye.y, jeep.position.x - eye.x), heading, 0.3);
    EXPECT_NEAR(dg_degrees(played.shot.lens.fov_y - parked_fov), 15, 2);
}

void a_testers_trace_replays_without_the_level(const dg_trace &trace, const dg_sample &last) {
    std::vector<unsigned char> file;
    auto append = [](void *user, const void *bytes, size_t size) {
        auto &into = *static_cast<std::vector<unsigned char> *>(user);
        const auto *first = static_cast<const unsigned char *>(bytes);
        into.insert(into.end(), first, first + size);
        return true;
    };
    EXPECT_OK(dg_trace_save(&trace, append, &file));

    dg_trace_reader *reader = nullptr;
    dg_replay *replay = nullptr;
    EXPECT_OK(dg_trace_reader_create(&reader, file.data(), file.size(), nullptr, nullptr));
    EXPECT_OK(dg_replay_create(&replay, reader, nullptr, nullptr));
    dg_replay_frame frame{};
    for (uint64_t i = 0; i < dg_trace_reader_info(reader)->frame_count; i++) {
        EXPECT_OK(dg_replay_step(replay, &frame, nullptr));
        EXPECT(!frame.differs);
    }
    EXPECT(frame.sample.position.x == last.position.x);
    dg_replay_destroy(replay);
    dg_trace_reader_destroy(reader);
}

} // namespace

int main() {
    game played;
    the_eye_is_over_the_right_shoulder(played);
    a_wall_shortens_the_boom_until_the_hero_leaves(played);
    the_reticle_marks_what_a_shot_hits_through_recoil(played);

    dg_trace *trace = nullptr;
    EXPECT_OK(dg_trace_create(&trace, played.camera.get(), nullptr, nullptr));
    the_sights_zoom_in_and_slow_the_mouse(played);
    a_testers_trace_replays_without_the_level(*trace, played.shot);
    dg_trace_destroy(trace);

    the_chase_stays_behind_the_jeep_and_widens_with_speed(played);
    return 0;
}
