// What the camera may and may not do about cells that the character does not know.
#include "cutaway/oracle.h"
#include "support/tapes.h"

static const uint64_t CELLS[] = {1, 2, 3};

// The player stands in the entrance with the S-bend behind, and the camera is in the S-bend's air.
static cave_tick back_to_the_tunnel(const cave_run *run) {
    cave_tick moment = run->route.ticks[1];
    moment.row.position = xyz(0, 0, -1);
    moment.row.yaw = moment.facing = 180;
    moment.row.pitch = -4;
    return moment;
}

Test(unknown, a_cell_is_cut_like_rock_until_the_character_has_seen_into_it) {
    cave_run run;
    open_run(&run, (cave_options){0}, DG_PRESET_CUTAWAY);
    cave_tick moment = back_to_the_tunnel(&run);
    for (int i = 0; i < 90; i++) {
        play_moment(&run, &moment);
        CHECK(run.sample.cutaway.aperture.openness == 1);
    }
    CHECK(!dg_perceived_knows_cell(run.frame.perceived, CAVE_S_BEND));
    moment.facing = 0;
    for (int i = 0; i < 120; i++) play_moment(&run, &moment);
    CHECK(run.sample.cutaway.aperture.openness == 0);
    cave_run_close(&run);
}

Test(unknown, what_stands_in_a_cell_has_no_bearing_on_the_aperture) {
    cave_run runs[2];
    for (int i = 0; i < 2; i++) open_run(&runs[i], (cave_options){0}, DG_PRESET_CUTAWAY);
    CHECK_OK(dg_world_remove(runs[1].cave.world, CAVE_S_BEND));
    cave_tick moment = back_to_the_tunnel(runs);
    for (int frame = 0; frame < 360; frame++) {
        moment.row.yaw = 90 + frame / 2.0;
        for (int i = 0; i < 2; i++) play_moment(&runs[i], &moment);
        CHECK(samples_match(&runs[0].sample, &runs[1].sample));
    }
    for (int i = 0; i < 2; i++) cave_run_close(&runs[i]);
}

// The hero runs at a cell whose region would bring the camera in.
Test(unknown, the_limits_of_a_cell_ahead_steer_the_camera_only_once_it_is_known) {
    for (uint32_t known = 1; known <= 2; known++) {
        playground *p = cutaway_playground();
        dg_affordances *store = chart(p, dg_affordance_default(NULL));
        dg_affordance tight = region_to_the_right();
        dg_cell cell = {2, .volume = tight.volume};
        tight.distance_max = 2;
        dg_affordance_change change = {
            .put = {.cells = &cell, .cell_count = 1, .regions = &tight, .region_count = 1}};
        CHECK_OK(dg_affordances_publish(store, &change, NULL));
        dg_perceived perceived = {.known_cells = CELLS, .known_cell_count = known};
        p->frame.perceived = &perceived;
        for (int i = 0; i < 55; i++) {
            p->hero.position.x += 4 * TICK;
            play_frame(p, TICK);
        }
        CHECK((p->sample.cutaway.receipt.candidate.compression > 0) == (known == 2));
        dg_affordances_destroy(store);
        playground_free(p);
    }
}

Test(unknown, turning_the_camera_alone_never_adds_to_what_is_perceived) {
    cave_run run;
    open_run(&run, (cave_options){0}, DG_PRESET_CUTAWAY);
    cave_tick moment = run.route.ticks[run.route.at[CAVE_AT_WEAPON_SWEEP]];
    moment.facing = 140;
    play_moment(&run, &moment);
    const dg_perceived *now = run.frame.perceived;
    uint32_t cells = now->known_cell_count;
    uint32_t parts[CAVE_ENTITY_END] = {0};
    for (uint32_t i = 0; i < now->percept_count; i++)
        parts[now->percepts[i].id] = now->percepts[i].parts;
    for (int i = 0; i < 180; i++) {
        moment.row.yaw += 4;
        moment.row.pitch = 40 * sin(i / 9.0);
        play_moment(&run, &moment);
        CHECK(now->known_cell_count == cells);
        for (uint64_t id = 1; id < CAVE_ENTITY_END; id++) {
            const dg_percept *percept = dg_perceived_find(now, id);
            CHECK((percept ? percept->parts : 0) == parts[id]);
        }
    }
    // Turning the body does.
    moment.facing += 180;
    play_moment(&run, &moment);
    CHECK(now->known_cell_count > cells);
    cave_run_close(&run);
}

/// The hero's cell, and behind a cuttable wall another with the camera in it.
typedef struct next_door {
    playground *p;
    dg_affordances *store;
    dg_perceived perceived;
    dg_cell cells[2];
    uint64_t pillar;
} next_door;

static void open_next_door(next_door *out, bool has_pillar, double z) {
    playground *p = level_playground();
    *out = (next_door){p, chart(p, dg_affordance_default(NULL)),
                       .perceived = {.known_cells = CELLS, .known_cell_count = 1},
                       .cells = {{1, .volume = {.pose.position.z = -4, .half_size = {9, 9, 5}}},
                                 {2, .volume = {.pose.position.z = 6, .half_size = {9, 9, 4.6f}},
                                  .body_count = has_pillar, .bodies = &out->pillar}}};
    add_wall(p, xyz(-9, -9, 1), xyz(9, 9, 1.4), CAVE_CUTTABLE);
    if (has_pillar) out->pillar = add_pillar(p, 0, z);
    put_in(out->store, (dg_affordance_set){out->cells, .cell_count = 2});
    p->solid_layers = CAVE_CONCEALED;
    p->frame.perceived = &out->perceived;
}

static void close_next_door(next_door *unwanted) {
    dg_affordances_destroy(unwanted->store);
    playground_free(unwanted->p);
}

Test(unknown, a_protected_body_in_a_cell_changes_no_bit_of_any_sample_even_in_a_blend_to_a_boom) {
    next_door worlds[2];
    dg_rig_def boom = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    for (int i = 0; i < 2; i++) open_next_door(&worlds[i], i, 3.5);
    for (int frame = 0; frame < 200; frame++) {
        for (int i = 0; i < 2; i++) {
            playground *p = worlds[i].p;
            p->hero.position.x = sin(frame * DG_PI / 50);
            p->aim.yaw = 0.5 * sin(frame * DG_PI / 25);
            if (frame == 150)
                CHECK_OK(dg_director_edit_rig(p->director, 0, &boom, &p->config.transition, NULL));
            play_frame(p, TICK);
        }
        CHECK(samples_match(&worlds[0].p->sample, &worlds[1].p->sample));
    }
    for (int i = 0; i < 2; i++) close_next_door(&worlds[i]);
}

Test(unknown, a_body_in_a_concealed_cell_steers_nothing_even_in_a_game_without_perception) {
    next_door world;
    open_next_door(&world, true, 2.5);
    world.cells[1].surface = DG_SURFACE_CONCEALED;
    put_in(world.store, (dg_affordance_set){world.cells, .cell_count = 2});
    world.p->frame.perceived = NULL;
    play_for(world.p, 0.5);
    CHECK_VEC_NEAR(world.p->sample.position, xyz(0, 1.5, 4), 1e-5);
    close_next_door(&world);
}

// A wall hides what the hero holds out to the right, so the camera takes another viewpoint.
Test(unknown, bodies_that_come_to_a_cell_do_not_unsettle_the_viewpoint) {
    next_door worlds[2];
    for (int i = 0; i < 2; i++) {
        open_next_door(&worlds[i], false, 0);
        playground *p = worlds[i].p;
        p->rig.visibility.mode = DG_VISIBILITY_RECOVER;
        p->rig.visibility.points = (dg_weighted_points){1, {{{3, 0, 0}, 1}}};
        add_pillar(p, 2.5, 0.6);
        play_for(p, 0.7);
        CHECK(p->sample.viewpoint != DG_VIEWPOINT_RIG);
    }
    worlds[1].pillar = add_pillar(worlds[1].p, -8, 9);
    worlds[1].cells[1].body_count = 1;
    put_in(worlds[1].store, (dg_affordance_set){&worlds[1].cells[1], .cell_count = 1});
    for (int frame = 0; frame < 30; frame++) {
        for (int i = 0; i < 2; i++) play_frame(worlds[i].p, TICK);
        CHECK(samples_match(&worlds[0].p->sample, &worlds[1].p->sample));
    }
    for (int i = 0; i < 2; i++) close_next_door(&worlds[i]);
}

Test(unknown, a_body_that_comes_to_be_known_is_left_with_no_jump) {
    // Between the hero and the camera, and round the camera.
    for (int place = 0; place < 2; place++) {
        next_door world;
        open_next_door(&world, true, 2.5 + 1.5 * place);
        playground *p = world.p;
        play_for(p, 0.2);
        CHECK_VEC_NEAR(p->sample.position, xyz(0, 1.5, 4), 1e-5);
        world.perceived.known_cell_count = 2;
        for (int i = 0; i < 120; i++) {
            vec3 last = p->sample.position;
            if (i == 60) p->solid_layers = CAVE_PROTECTED;
            play_frame(p, TICK);
            CHECK_AT_MOST(vec3_distance(p->sample.position, last), p->rig.cutaway.max_speed * TICK);
        }
        CHECK(p->cuts == 0 && hidden_share(p->world, &p->sample, VEC3_ZERO) == 0);
        close_next_door(&world);
    }
}

Test(unknown, a_body_that_a_known_cell_lists_too_is_kept_out_of) {
    next_door world;
    open_next_door(&world, true, 2.5);
    world.cells[0].bodies = &world.pillar;
    world.cells[0].body_count = 1;
    put_in(world.store, (dg_affordance_set){world.cells, .cell_count = 1});
    play_unhidden(world.p);
    CHECK(receipt_of(world.p)->rung == DG_RUNG_SLIDE);
    close_next_door(&world);
}

// No wall stands between, so only the cell keeps the pillars from the camera.
Test(unknown, any_number_of_bodies_in_a_cell_change_no_bit_whether_it_lists_them_or_not) {
    enum { PILLARS = 200, LISTED = 5000 };
    static uint64_t bodies[LISTED];
    for (uint64_t i = 0; i < LISTED; i++) bodies[i] = 2 + i;
    for (int kind = 0; kind < 4; kind++) {
        next_door worlds[2];
        for (int i = 0; i < 2; i++) {
            open_next_door(&worlds[i], false, 0);
            CHECK_OK(dg_world_remove(worlds[i].p->world, 1));
            worlds[i].cells[1].bodies = bodies;
            worlds[i].cells[1].body_count = kind & 1 ? LISTED : 0;
            worlds[i].cells[1].surface = kind & 2 ? DG_SURFACE_CONCEALED : DG_SURFACE_CUTTABLE;
            put_in(worlds[i].store, (dg_affordance_set){worlds[i].cells, .cell_count = 2});
        }
        for (int i = 0; i < PILLARS; i++) add_pillar(worlds[1].p, 2 * sin(i), 2 + 0.02 * i);
        for (int frame = 0; frame < 30; frame++) {
            for (int i = 0; i < 2; i++) {
                worlds[i].p->aim.yaw = 0.03 * frame;
                play_frame(worlds[i].p, TICK);
            }
            CHECK(samples_match(&worlds[0].p->sample, &worlds[1].p->sample));
        }
        for (int i = 0; i < 2; i++) close_next_door(&worlds[i]);
    }
}

Test(unknown, the_ids_of_cells_have_no_bearing_on_how_a_revealed_body_is_left) {
    for (uint64_t id = 8; id < 140; id++) {
        next_door worlds[2];
        const uint64_t known[2][2] = {{1, 2}, {1, id}}, own = 99;
        for (int i = 0; i < 2; i++) {
            next_door *world = &worlds[i];
            open_next_door(world, true, 2.5);
            dg_affordance_change change = {.evicted = &CELLS[1], .evicted_count = 1};
            CHECK_OK(dg_affordances_publish(world->store, &change, NULL));
            world->cells[0].bodies = &own;
            world->cells[0].body_count = 1;
            world->cells[1].id = known[i][1];
            world->perceived.known_cells = known[i];
            put_in(world->store, (dg_affordance_set){world->cells, .cell_count = 2});
            play_frame(world->p, TICK);
            world->perceived.known_cell_count = 2;
            play_for(world->p, 0.1);
        }
        CHECK(samples_match(&worlds[0].p->sample, &worlds[1].p->sample));
        for (int i = 0; i < 2; i++) close_next_door(&worlds[i]);
    }
}

static void check_replays_with_and_without_the_level(dg_trace *trace, const dg_world *world) {
    tape recorded = tape_saved_from(trace);
    dg_trace_destroy(trace);
    uint64_t frames = check_replays_exactly(&recorded);
    dg_trace_reader *reader = tape_open(&recorded);
    dg_replay *replay;
    dg_replay_config config = {.scene = dg_world_scene(world)};
    CHECK_OK(dg_replay_create(&replay, reader, &config, NULL));
    for (dg_replay_frame frame; frames > 0; frames--) {
        CHECK_OK(dg_replay_step(replay, &frame, NULL));
        CHECK(!frame.differs);
    }
    dg_replay_destroy(replay);
    dg_trace_reader_destroy(reader);
    tape_free(&recorded);
}

Test(unknown, a_trace_of_a_body_that_comes_to_be_known_replays_with_no_affordances) {
    next_door world;
    dg_trace *trace;
    open_next_door(&world, false, 0);
    add_pillar(world.p, 0, 2.5);
    CHECK_OK(dg_trace_create(&trace, director_of(world.p), NULL, NULL));
    play_for(world.p, 0.2);
    world.perceived.known_cell_count = 2;
    play_for(world.p, 1);
    CHECK(receipt_of(world.p)->rung == DG_RUNG_SLIDE);
    check_replays_with_and_without_the_level(trace, world.p->world);
    close_next_door(&world);
}

// The line of sight runs along the planes of all but the last portal. They are wide and near to it,
// but hide nothing. The last stands across the way to the knees.
Test(unknown, any_number_of_portals_count_as_rock_and_replay) {
    enum { BESIDE = 100 };
    for (uint32_t count = BESIDE; count <= BESIDE + 1; count++) {
        playground *p = level_playground();
        dg_affordances *store = chart(p, dg_affordance_default(NULL));
        dg_cell beyond = {2, .volume = region_to_the_right().volume};
        dg_portal portals[BESIDE + 1];
        for (uint32_t i = 0; i < BESIDE; i++)
            portals[i] =
                (dg_portal){20 + i, {1, 2}, {1 + 0.01 * i, 1.2, 2}, {1, 0, 0}, .radius = 4};
        portals[BESIDE] = (dg_portal){500, {1, 2}, {0, 0.5, 1}, {0, 0, 1}, .radius = 0.3f};
        put_in(store, (dg_affordance_set){&beyond, portals, NULL, 1, count, 0});
        p->frame.perceived = &(dg_perceived){.known_cells = CELLS, .known_cell_count = 1};
        dg_trace *trace;
        CHECK_OK(dg_trace_create(&trace, director_of(p), NULL, NULL));
        play_frame(p, TICK);
        CHECK(receipt_of(p)->obstructed == (count > BESIDE));
        check_replays_with_and_without_the_level(trace, p->world);
        dg_affordances_destroy(store);
        playground_free(p);
    }
}
