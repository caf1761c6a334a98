// The cutaway among the director's other work: blends, warps, spaces and bad input.
#include "cutaway/oracle.h"
#include "support/spaces.h"

static playground *in_the_rock(dg_preset first, dg_preset second, dg_request *other) {
    playground *p = playground_new(first);
    p->solid_layers = CAVE_PROTECTED;
    add_wall(p, xyz(-40, -40, 1.5), xyz(40, 40, 40), CAVE_CUTTABLE);
    dg_rig_def rig = dg_rig_preset(second, NULL);
    *other = (dg_request){0};
    CHECK_OK(dg_director_add_rig(director_of(p), &rig, &other->rig, NULL));
    play_for(p, 0.2);
    return p;
}

// The eye may have the solver's speed, the hero's, and the most that an eased blend has over 2 m.
static void play_smoothly(playground *p, int frames) {
    double fastest = p->rig.cutaway.max_speed + 1 + 1.5 * 2 / p->config.transition.duration;
    for (int i = 0; i < frames; i++) {
        vec3 last = p->sample.position;
        p->hero.position.x += TICK;
        play_frame(p, TICK);
        CHECK(p->cuts == 0 && hidden_share(p->world, &p->sample, p->hero.position) == 0);
        CHECK_AT_MOST(vec3_distance(p->sample.position, last), fastest * TICK);
    }
}

Test(director, a_blend_to_a_boom_brings_the_camera_out_of_the_rock_and_then_shuts) {
    dg_request boom;
    playground *p = in_the_rock(DG_PRESET_CUTAWAY, DG_PRESET_THIRD_PERSON, &boom);
    CHECK_OK(dg_director_set_base(p->director, &boom));
    double closest = INFINITY;
    for (int i = 0; i < 150; i++) {
        play_smoothly(p, 1);
        closest = fmin(closest, p->sample.distance);
    }
    p->solid_layers = CAVE_SOLID;
    play_frame(p, TICK);
    CHECK_AT_MOST(p->sample.distance - closest, 0.1);
    CHECK(p->sample.cutaway.receipt.rung == DG_RUNG_NONE);
    CHECK(p->sample.cutaway.aperture.openness == 0);
    playground_free(p);
}

Test(director, a_blend_from_a_boom_opens_the_rock_before_the_camera_enters_it) {
    dg_request cutaway;
    playground *p = in_the_rock(DG_PRESET_THIRD_PERSON, DG_PRESET_CUTAWAY, &cutaway);
    CHECK_OK(dg_director_set_base(p->director, &cutaway));
    play_smoothly(p, 150);
    CHECK_NEAR(p->sample.distance, 4, 0.05);
    playground_free(p);
}

Test(director, blends_that_are_interrupted_at_any_moment_stay_smooth) {
    dg_request requests[2] = {0};
    playground *p = in_the_rock(DG_PRESET_CUTAWAY, DG_PRESET_SHOULDER, &requests[1]);
    for (int turn = 1; turn <= 14; turn++) {
        CHECK_OK(dg_director_set_base(p->director, &requests[turn % 2]));
        play_smoothly(p, 3 * turn);
    }
    playground_free(p);
}

Test(director, a_cut_to_a_boom_is_out_of_the_rock_at_once) {
    dg_request boom;
    playground *p = in_the_rock(DG_PRESET_CUTAWAY, DG_PRESET_THIRD_PERSON, &boom);
    CHECK_OK(dg_director_set_base(p->director, &boom));
    CHECK_OK(dg_director_cut(p->director));
    p->solid_layers = CAVE_SOLID;
    play_frame(p, TICK);
    CHECK(p->sample.cutaway.aperture.openness == 0);
    playground_free(p);
}

Test(director, any_recipe_keeps_its_distance_in_the_rock_and_shows_the_hero_past_a_pillar) {
    const dg_preset presets[] = {DG_PRESET_FOLLOW, DG_PRESET_CHASE, DG_PRESET_LOCK_ON};
    for (int i = 0; i < 3; i++) {
        playground *p = cutaway_playground();
        p->rig = dg_rig_preset(presets[i], NULL);
        p->rig.cutaway.enabled = true;
        dg_target cast[] = {{0}, {1, .position = {0, 0, -6}}};
        p->frame.targets = cast;
        p->frame.target_count = 2;
        dg_request request = {.roles.look_at = presets[i] == DG_PRESET_LOCK_ON};
        CHECK_OK(dg_director_set_base(director_of(p), &request));
        add_wall(p, xyz(-40, -40, 1), xyz(40, 40, 40), CAVE_CUTTABLE);
        add_pillar(p, 3, 2.5);
        // The pillar is out of sight in the rock, so only its cell makes it known.
        dg_affordances *store = chart(p, dg_affordance_default(NULL));
        dg_cell cell = {1, .volume.half_size = {40, 40, 40}};
        put_in(store, (dg_affordance_set){&cell, .cell_count = 1});
        p->frame.perceived = &(dg_perceived){.known_cells = &cell.id, .known_cell_count = 1};
        bool slid = false;
        for (int frame = 0; frame < 180; frame++) {
            p->hero.position.x = cast[0].position.x = cast[1].position.x = 2 * TICK * frame;
            play_unhidden(p);
            CHECK(p->sample.position.z > 1 && p->sample.cutaway.aperture.openness == 1);
            slid = slid || receipt_of(p)->rung == DG_RUNG_SLIDE;
        }
        CHECK(slid);
        dg_affordances_destroy(store);
        playground_free(p);
    }
}

Test(director, bad_perception_and_affordances_of_another_space_are_refused) {
    playground *p = cutaway_playground();
    dg_percept percept = {.grant = DG_GRANT_BODY, .holds_lock = true, .radius = NAN};
    dg_perceived perceived = {.percept_count = 1};
    p->frame.perceived = &perceived;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(dg_director_error(p->director), "perceived.percepts is NULL");
    perceived.percepts = &percept;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(dg_director_error(p->director), "radius");

    dg_space centimetres = nth_space(0, 100);
    dg_affordances_config config = dg_affordances_config_default(&centimetres);
    dg_affordances *store;
    CHECK_OK(dg_affordances_create(&store, &config, NULL));
    p->frame.affordances = store;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(dg_director_error(p->director), "space");
    dg_affordances_destroy(store);
    playground_free(p);
}

/// A hero who runs past a protected ball, in front of cuttable rock, with an opponent beside them.
typedef struct stage {
    dg_space space;
    quat turn;
    vec3 origin;
    dg_world *world;
    dg_affordances *store;
    dg_director *director;
    dg_sample sample;
} stage;

static vec3 on_stage(const stage *s, vec3 point) {
    return vec3_add(s->origin, in_host_space(&s->space, quat_rotate(s->turn, point)));
}

static void place_scenery(stage *s) {
    CHECK_OK(dg_world_move(s->world, 1, &(dg_pose){.position = on_stage(s, xyz(3, 1.2, 2.2))}));
    CHECK_OK(dg_world_move(s->world, 2, &(dg_pose){.position = on_stage(s, xyz(3, 1, 23))}));
}

static stage open_stage(dg_space space) {
    stage s = {.space = space, .turn = QUAT_IDENTITY};
    float metre = space.units_per_meter;
    dg_world_config world = dg_world_config_default(&space);
    CHECK_OK(dg_world_create(&s.world, &world, NULL));
    CHECK_OK(
        dg_world_add_sphere(s.world, &(dg_body){1, .layers = CAVE_PROTECTED}, metre / 2, NULL));
    CHECK_OK(
        dg_world_add_sphere(s.world, &(dg_body){2, .layers = CAVE_CUTTABLE}, 20 * metre, NULL));
    place_scenery(&s);
    dg_affordances_config config = dg_affordances_config_default(&space);
    dg_affordance region = dg_affordance_default(&space);
    region.id = 1;
    region.volume.half_size = (dg_vec3){500 * metre, 500 * metre, 500 * metre};
    region.distance_max = 3.8f * metre;
    CHECK_OK(dg_affordances_create(&s.store, &config, NULL));
    CHECK_OK(dg_affordances_publish(
        s.store, &(dg_affordance_change){.put = {.regions = &region, .region_count = 1}}, NULL));
    dg_rig_def rig = dg_rig_preset(DG_PRESET_CUTAWAY, &space);
    CHECK_OK(dg_director_create(&s.director, &rig, NULL, NULL));
    return s;
}

static void close_stage(stage *s) {
    dg_director_destroy(s->director);
    dg_affordances_destroy(s->store);
    dg_world_destroy(s->world);
}

static void act(stage *s, int frame) {
    vec3 feet = xyz(2.5 * frame * TICK, 0, 0);
    dg_percept enemy = {.grant = DG_GRANT_BODY,
                        .position = on_stage(s, vec3_add(feet, xyz(2, 1, -1))),
                        .radius = s->space.units_per_meter / 2,
                        .holds_lock = true};
    dg_aim aim = {.level = quat_narrow(s->turn), .space = s->space};
    CHECK_OK(dg_director_update(
        s->director,
        &(dg_frame){.dt = TICK,
                    .viewport = {.width = 16, .height = 9},
                    .aim = &aim,
                    .scene = dg_world_scene(s->world),
                    .targets = &(dg_target){.position = on_stage(s, feet)},
                    .target_count = 1,
                    .affordances = s->store,
                    .perceived = &(dg_perceived){.percepts = &enemy, .percept_count = 1}},
        &s->sample));
}

static void check_same_cutaway(const stage *plain, const stage *other) {
    const dg_aperture *a = &plain->sample.cutaway.aperture;
    const dg_aperture *b = &other->sample.cutaway.aperture;
    double metre = other->space.units_per_meter;
    vec3 points[][2] = {{plain->sample.position, other->sample.position},
                        {a->eye, b->eye},
                        {a->hull, b->hull},
                        {a->floor_point, b->floor_point},
                        {a->far_point, b->far_point}};
    dg_vec3 directions[][2] = {
        {a->floor_normal, b->floor_normal},
        {a->far_normal, b->far_normal},
        {plain->sample.cutaway.input_right, other->sample.cutaway.input_right}};
    for (int i = 0; i < 5; i++)
        CHECK_VEC_NEAR(points[i][1], on_stage(other, points[i][0]), 1e-3 * metre);
    for (int i = 0; i < 3; i++) {
        vec3 turned = quat_rotate(other->turn, vec3_widen(directions[i][0]));
        CHECK_VEC_NEAR(vec3_widen(directions[i][1]), along_host_axes(&other->space, turned), 1e-3);
    }
    CHECK_NEAR(b->hull_radius, a->hull_radius * metre, 1e-4 * metre);
    CHECK_NEAR(b->eye_radius, a->eye_radius * metre, 1e-4 * metre);
    CHECK(plain->sample.cutaway.receipt.rung == other->sample.cutaway.receipt.rung);
}

Test(director, the_slide_and_the_aperture_are_the_same_in_every_space) {
    for (int i = 0; i < AXIS_CHOICES; i++) {
        stage plain = open_stage(dg_space_default());
        stage other = open_stage(nth_space(i, i % 2 ? 100 : 0.3048f));
        for (int frame = 0; frame < 40; frame++) {
            act(&plain, frame);
            act(&other, frame);
            check_same_cutaway(&plain, &other);
        }
        CHECK(plain.sample.cutaway.receipt.candidate.yaw != 0);
        close_stage(&plain);
        close_stage(&other);
    }
}

Test(director, a_warp_in_the_middle_of_a_slide_changes_nothing_relative) {
    stage plain = open_stage(dg_space_default());
    stage warped = open_stage(dg_space_default());
    for (int frame = 0; frame < 70; frame++) {
        act(&plain, frame);
        act(&warped, frame);
        if (frame == 35) {
            warped.turn = dg_quat_yaw_pitch_roll(2, 0.4, 0.7);
            warped.origin = xyz(100, -30, 70);
            place_scenery(&warped);
            CHECK_OK(dg_director_warp(warped.director,
                                      &(dg_pose){warped.origin, quat_narrow(warped.turn)}));
            CHECK_OK(dg_director_get_sample(warped.director, &warped.sample));
        }
        check_same_cutaway(&plain, &warped);
    }
    close_stage(&plain);
    close_stage(&warped);
}
