// The solver's steadiness in the cave: as it is, and with walls that may not be cut.
#include "cave/plan.h"
#include "cutaway/inputs.h"
#include "cutaway/oracle.h"

static void protect_walls(cave_run *run) {
    dg_affordance_contents all;
    dg_affordance regions[CAVE_CELL_END];
    CHECK_OK(dg_affordances_get_contents(run->cave.affordances, &all));
    for (uint32_t i = 0; i < all.set.region_count; i++) {
        regions[i] = all.set.regions[i];
        if (regions[i].surface == DG_SURFACE_CUTTABLE) regions[i].surface = DG_SURFACE_PROTECTED;
    }
    dg_affordance_change change = {
        .put = {.regions = regions, .region_count = all.set.region_count}};
    CHECK_OK(dg_affordances_publish(run->cave.affordances, &change, NULL));
}

// From the rig's own eye to the one that is drawn.
static vec3 added_offset(const dg_sample *sample) {
    return vec3_sub(sample->position, sample->blend.to.pose.position);
}

Test(continuity, what_the_solver_adds_round_the_pillar_keeps_its_bounds) {
    cave_run run;
    open_run(&run, (cave_options){0}, DG_PRESET_CUTAWAY);
    const dg_cutaway_def *def = &run.rig.cutaway;
    visit_feature(&run, CAVE_AT_WALL_HUGGER, 30);
    vec3 velocity = VEC3_ZERO;
    vec3 acceleration = VEC3_ZERO;
    double fastest = 0;
    while (run.next < run.route.at[CAVE_AT_SECRET_WALL]) {
        dg_sample last = run.sample;
        CHECK(step_run(&run));
        const dg_sample *now = &run.sample;
        vec3 v = vec3_scale(vec3_sub(added_offset(now), added_offset(&last)), 1 / TICK);
        vec3 a = vec3_scale(vec3_sub(v, velocity), 1 / TICK);
        CHECK_AT_MOST(vec3_length(v), def->max_speed);
        CHECK_AT_MOST(vec3_length(a), def->max_speed / def->acceleration_time);
        CHECK_AT_MOST(vec3_distance(a, acceleration) / TICK,
                      def->max_speed / def->acceleration_time / def->jerk_time);
        CHECK_AT_MOST(fabs(log2(tan(now->lens.fov_y / 2.0) / tan(last.lens.fov_y / 2.0))),
                      def->max_zoom_rate * TICK + 1e-5);
        double look = fabs(run.now.row.yaw - run.route.ticks[run.next - 2].row.yaw) * DEG;
        CHECK_AT_MOST(vec3_angle(vec3_widen(now->cutaway.input_forward),
                                 vec3_widen(last.cutaway.input_forward)),
                      look + def->input_turn_rate * TICK + 1e-4);
        velocity = v;
        acceleration = a;
        fastest = fmax(fastest, vec3_length(v));
    }
    CHECK_AT_LEAST(fastest, 1);
    cave_run_close(&run);
}

// The most changes of rung or side at any of the moments, while the player stands and trembles.
static int changes_under_noise(cave_run *run, size_t from, size_t to, size_t stride) {
    int most = 0;
    for (size_t at = from; at < to; at += stride) {
        int changes = 0;
        for (int i = 0; i < 80; i++) {
            cave_tick moment = run->route.ticks[at];
            dg_cutaway_receipt last = run->sample.cutaway.receipt;
            moment.row.cut = i == 0;
            moment.row.position.x += 0.005 * sin(2.4 * i);
            moment.row.yaw += 0.2 * sin(1.7 * i);
            play_moment(run, &moment);
            const dg_cutaway_receipt *now = &run->sample.cutaway.receipt;
            changes += i > 0 && (now->rung != last.rung ||
                                 fabsf(now->candidate.yaw - last.candidate.yaw) > 2 * DEG);
        }
        if (changes > most) most = changes;
    }
    return most;
}

Test(continuity, small_noise_changes_neither_side_nor_rung_at_the_pillar_or_in_the_tunnels) {
    cave_run run;
    open_run(&run, (cave_options){0}, DG_PRESET_CUTAWAY);
    const size_t *at = run.route.at;
    CHECK_AT_MOST(changes_under_noise(&run, at[CAVE_AT_WALL_HUGGER], at[CAVE_AT_SECRET_WALL], 50),
                  1);
    protect_walls(&run);
    CHECK_AT_MOST(changes_under_noise(&run, 60, at[CAVE_AT_DOORWAY], 80), 1);
    cave_run_close(&run);
}

Test(continuity, where_no_wall_may_be_cut_the_ladder_keeps_the_player_in_sight) {
    cave_run run;
    open_run(&run, (cave_options){0}, DG_PRESET_CUTAWAY);
    protect_walls(&run);
    int frames_on[DG_RUNG_COUNT] = {0};
    while (run.next < run.route.at[CAVE_AT_WALL_HUGGER] && step_run(&run)) {
        const dg_sample *now = &run.sample;
        CHECK(now->cutaway.aperture.openness == 0 && (run.next == 1 || !now->cut));
        CHECK(!is_hidden(run.cave.world, now, now->pivot));
        frames_on[now->cutaway.receipt.rung]++;
    }
    CHECK(frames_on[DG_RUNG_PREFERRED] && frames_on[DG_RUNG_SLIDE] && frames_on[DG_RUNG_COMPRESS]);
    cave_run_close(&run);
}

Test(continuity, a_climb_up_the_wall_of_the_shaft_stays_legible) {
    cave_run run;
    open_run(&run, (cave_options){0}, DG_PRESET_CUTAWAY);
    // Half a metre from the wall and facing it, as the view goes once round.
    cave_tick moment = run.route.ticks[run.route.at[CAVE_AT_SHAFT]];
    moment.row.position = plan_step(plan_centre(CAVE_SHAFT), 0, CAVE_PLAN[CAVE_SHAFT].radius - 0.5);
    moment.row.body.airborne = false;
    moment.row.yaw = moment.facing = 0;
    moment.row.pitch = 10;
    for (int i = 0; i < 360; i++) {
        moment.row.position.y += 1.5 * TICK;
        moment.row.yaw += 1;
        play_moment(&run, &moment);
        CHECK(hidden_share(run.cave.world, &run.sample, moment.row.position) == 0);
        CHECK(i == 0 || (!run.sample.cut && !run.sample.cutaway.receipt.hurried));
        CHECK_AT_LEAST(run.sample.distance, 0.95 * run.sample.requested_distance);
    }
    cave_run_close(&run);
}

Test(continuity, a_course_is_predicted_round_the_bend_of_the_spiral) {
    cave_run run;
    open_run(&run, (cave_options){0}, DG_PRESET_CUTAWAY);
    const cave_tick *now = &run.route.ticks[run.route.at[CAVE_AT_SPIRAL]];
    dg_affordance_place place;
    vec3 middle = vec3_along(now->row.position, VEC3_UP, CAVE_BODY_HEIGHT / 2);
    CHECK_OK(dg_affordances_locate(run.cave.affordances, &middle, 0, &place));
    const dg_volume *tunnel = &dg_affordances_region(run.cave.affordances, place.region.id)->volume;
    for (int second = -60; second <= 60; second += 120) {
        vec3 way = vec3_scale(vec3_sub(now[1].row.position, now[-1].row.position), second / 2.0);
        vec3 straight = vec3_add(now->row.position, way);
        vec3 bent = vec3_add(straight, dg_tunnel_drift(tunnel, &place, way));
        CHECK_AT_LEAST(vec3_distance(straight, now[second].row.position), 1);
        CHECK_AT_MOST(vec3_distance(bent, now[second].row.position), 0.2);
    }
    cave_run_close(&run);
}

// A post stands behind where the bend leads, and well clear of the straight line.
Test(continuity, the_ladder_foresees_what_lies_round_a_bend) {
    static const dg_cross_section BEND[] = {
        {{-9, 1, 0}, 1, 2, {0, 1, 0}}, {{0, 1, 0}, 1, 2, {0, 1, 0}}, {{0, 1, 9}, 1, 2, {0, 1, 0}}};
    for (uint32_t sections = 0; sections <= 3; sections += 3) {
        playground *p = cutaway_playground();
        p->aim.pitch = 0;
        p->rig.cutaway.lead = 1;
        dg_affordance region = dg_affordance_default(NULL);
        region.volume = (dg_volume){.section_count = sections, .sections = BEND};
        dg_affordances *store = chart(p, region);
        add_wall(p, xyz(-0.5, -9, 5.5), xyz(0.5, 9, 6), CAVE_PROTECTED);
        for (int i = 0; i < 70; i++) {
            p->hero.position.x = -5 + 4 * TICK * i;
            play_frame(p, TICK);
        }
        CHECK((p->sample.cutaway.receipt.first_failure == DG_CONSTRAINT_PREDICTED) ==
              (sections > 0));
        dg_affordances_destroy(store);
        playground_free(p);
    }
}
