// What the camera may and may not do about cells that the character does not know.
#include "cutaway/oracle.h"

// The player stands in the entrance with the S-bend behind, and the camera is in the S-bend's air.
static cave_moment back_to_the_tunnel(const cave_run *run) {
    cave_moment moment = run->route.moments[1];
    moment.row.position = xyz(0, 0, -1);
    moment.row.yaw = moment.facing = 180;
    moment.row.pitch = -4;
    return moment;
}

Test(unknown, a_cell_is_cut_like_rock_until_the_character_has_seen_into_it) {
    cave_run run;
    open_run(&run, (cave_options){0}, DG_PRESET_CUTAWAY);
    cave_moment moment = back_to_the_tunnel(&run);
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
    cave_moment moment = back_to_the_tunnel(runs);
    for (int frame = 0; frame < 360; frame++) {
        moment.row.yaw = 90 + frame / 2.0;
        for (int i = 0; i < 2; i++) play_moment(&runs[i], &moment);
        CHECK(samples_match(&runs[0].sample, &runs[1].sample));
    }
    for (int i = 0; i < 2; i++) cave_run_close(&runs[i]);
}

// The hero runs at a cell whose region would bring the camera in.
Test(unknown, the_limits_of_a_cell_ahead_steer_the_camera_only_once_it_is_known) {
    static const uint64_t CELLS[] = {1, 2};
    for (uint32_t known = 1; known <= 2; known++) {
        playground *p = cutaway_playground();
        dg_affordances *store = chart(p, dg_affordance_default(NULL));
        dg_cell cell = {2, .volume = {.pose.position = {8, 0, 0}, .half_size = {4, 4, 4}}};
        dg_affordance tight = dg_affordance_default(NULL);
        tight.id = 8;
        tight.priority = 1;
        tight.volume = cell.volume;
        tight.max_distance = 2;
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
    cave_moment moment = run.route.moments[run.route.at[CAVE_AT_WEAPON_SWEEP]];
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
