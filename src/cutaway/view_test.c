// Tests a view against the surfaces that the camera must keep out of, now and as predicted.
#include "cutaway/cutaway.h"

// The optional queries that the ladder leaves for the boom and the aperture.
enum { LEFT_BY_LADDER = 24 };

// The most views that are tried on the way to another.
enum { MOST_WAYPOINTS = 6 };

// The furthest that the rig is expected to go on turning.
static const double MOST_EXPECTED_TURN = 50 * DG_DEGREE;

// An opponent's upper point is this share of its radius above its middle.
static const double THREAT_TOP_SHARE = 0.7;

static dg_contact cast_beam(dg_view_test *test, vec3 from, vec3 to, double radius) {
    dg_scene_query *scene_query = test->cutaway->scene_query;
    dg_contact contact = {.result = DG_QUERY_UNAVAILABLE};
    if (scene_query->optional_left > LEFT_BY_LADDER) {
        contact = dg_probe_between(scene_query, DG_PURPOSE_LADDER, from, to, radius);
        // If the subject is wedged between walls, fall back to a ray.
        if (contact.result == DG_QUERY_STARTED_OVERLAPPING && radius > 0)
            contact = dg_probe_between(scene_query, DG_PURPOSE_LADDER, from, to, 0);
    }
    if (!dg_is_clear(&contact) && !dg_is_blocked(&contact)) test->is_unanswered = true;
    return contact;
}

static dg_sweep_origin sweep_origin_at(dg_cutaway *cutaway, vec3 point, double turn) {
    double skin = cutaway->guard.margin;
    // On its way out to a boom, the camera comes little closer than that boom will hold it.
    double kept = cutaway->is_wanted ? dg_kept_radius(cutaway) : dg_guard_reach(&cutaway->guard);
    double wanted = kept + (cutaway->is_wanted ? cutaway->def->cutaway.clearance : 3 * skin);
    dg_room room = dg_depenetrate(cutaway->scene_query, DG_PURPOSE_LADDER, point, wanted + skin);
    double wide = dg_max(room.radius - skin, 0);
    double narrow = wide * kept / wanted;
    vec3 push = vec3_limit(vec3_sub(room.centre, point),
                           dg_max(narrow + skin - dg_max(room.radius_at_start, 0), 0));
    return (dg_sweep_origin){point,
                             {{vec3_add(point, push), narrow}, {room.centre, wide}},
                             dg_quat_about(cutaway->shot.up, turn)};
}

// Where the subject will have got to after a share of the lead: a parabola, round a tunnel's bend.
static vec3 predicted_move(const dg_cutaway *cutaway, double share) {
    vec3 straight = vec3_scale(cutaway->state->velocity, cutaway->def->cutaway.lead * share);
    return vec3_along(straight, cutaway->inputs.drift, share * share);
}

void dg_begin_view_test(dg_view_test *test, dg_cutaway *cutaway) {
    const dg_shot *shot = &cutaway->shot;
    const dg_cutaway_def *def = &cutaway->def->cutaway;
    double width = dg_kept_radius(cutaway) + def->clearance;
    vec3 move = predicted_move(cutaway, 1);
    double travel = vec3_length(move);
    double longest = dg_max(vec3_distance(shot->eye, shot->pivot), cutaway->inputs.distance_min);
    cutaway->scene_query->filter.mask = dg_cutaway_layers(cutaway, !dg_may_cut(cutaway));
    test->cutaway = cutaway;
    test->is_unanswered = false;
    test->origin_count = 0;
    if (!cutaway->scene_query->filter.mask) return;

    double turn = cutaway->state->yaw_rate * def->lead;
    turn = dg_clamp(turn, -MOST_EXPECTED_TURN, MOST_EXPECTED_TURN);
    vec3 heading = vec3_direction(move, VEC3_FORWARD);
    double room = travel;
    if (travel > 0) {
        vec3 end = vec3_along(shot->pivot, heading, travel + width);
        room = dg_max(cast_beam(test, shot->pivot, end, 0).distance - width, 0);
    }
    test->origin_count = room + fabs(turn) * longest > width / 4 ? DG_VIEW_TEST_TIMES : 1;
    for (uint32_t i = 0; i < test->origin_count; i++) {
        double share = (double)i / (DG_VIEW_TEST_TIMES - 1);
        double reached = travel * share > room ? room / travel : share;
        vec3 point = vec3_add(shot->pivot, predicted_move(cutaway, reached));
        test->origins[i] = sweep_origin_at(cutaway, point, turn * share);
    }
    test->knees = sweep_origin_at(cutaway, vec3_along(cutaway->feet, shot->up, width), 0);
}

// The share of the sweep from an origin to the eye that is clear.
static double clear_share(dg_view_test *test, const dg_sweep_origin *origin, vec3 arm,
                          dg_beam beam) {
    dg_ball start = origin->beams[beam];
    vec3 eye = vec3_add(origin->point, quat_rotate(origin->turn, arm));
    dg_contact contact = cast_beam(test, start.centre, eye, start.radius);
    return dg_is_clear(&contact)
               ? 1
               : contact.distance / dg_max(vec3_distance(start.centre, eye), 1e-9);
}

double dg_needed_compression(dg_view_test *test, dg_swing view, dg_beam beam, uint32_t times) {
    vec3 arm = dg_swung_arm(&test->cutaway->shot, view);
    double share = 1;
    for (uint32_t i = 0; i < test->origin_count && i < times; i++)
        share = dg_min(share, clear_share(test, &test->origins[i], arm, beam));
    return share == 1 ? view.compression : 1 - share * (1 - view.compression);
}

dg_constraint dg_view_fault(dg_view_test *test, dg_swing view, dg_beam beam) {
    vec3 arm = dg_swung_arm(&test->cutaway->shot, view);
    for (uint32_t i = 0; i < test->origin_count; i++) {
        if (clear_share(test, &test->origins[i], arm, beam) == 1) continue;
        if (i > 0) return DG_CONSTRAINT_PREDICTED;
        return dg_may_cut(test->cutaway) ? DG_CONSTRAINT_PROTECTED : DG_CONSTRAINT_UNCUTTABLE;
    }
    return DG_CONSTRAINT_NONE;
}

bool dg_shows_legs(dg_view_test *test, dg_swing view, dg_beam beam) {
    if (test->origin_count == 0) return true;
    const dg_shot *shot = &test->cutaway->shot;
    vec3 eye = vec3_add(shot->pivot, dg_swung_arm(shot, view));
    return clear_share(test, &test->knees, vec3_sub(eye, test->knees.point), beam) == 1;
}

// Up to the far plane only protected surfaces hide a point, and beyond it rock does too.
static bool point_is_hidden(dg_view_test *test, vec3 point, vec3 eye, double radius) {
    dg_cutaway *cutaway = test->cutaway;
    dg_filter *filter = &cutaway->scene_query->filter;
    uint32_t mask = filter->mask;
    vec3 normal;
    vec3 on_plane = dg_far_plane(cutaway, eye, &normal);
    double beyond = vec3_dot(vec3_sub(point, on_plane), normal);
    dg_contact contact;
    if (beyond > 0) {
        vec3 crossing = vec3_lerp(point, eye, beyond / vec3_dot(vec3_sub(point, eye), normal));
        if (dg_beam_meets_portal(cutaway, point, crossing, radius)) return true;
        filter->mask = dg_cutaway_layers(cutaway, true);
        contact = cast_beam(test, point, crossing, radius);
        filter->mask = mask;
        if (dg_is_blocked(&contact)) return true;
        point = crossing;
    }
    contact = cast_beam(test, point, eye, radius);
    return dg_is_blocked(&contact);
}

uint32_t dg_threat_points_hidden(dg_view_test *test, dg_swing view, dg_beam beam, uint32_t enough) {
    const dg_cutaway *cutaway = test->cutaway;
    const dg_shot *shot = &cutaway->shot;
    const dg_cutaway_def *def = &cutaway->def->cutaway;
    dg_ball threat = cutaway->inputs.nearest_threat;
    if (!def->show_threats || !cutaway->inputs.sees_threat || !cutaway->collides) return 0;
    // An opponent that the player has turned away from does not move the camera.
    dg_fit_sphere seen = {quat_unrotate(shot->rotation, vec3_sub(threat.centre, shot->eye)), 0};
    if (dg_edges_crossed(&shot->lens, cutaway->aspect, seen)) return 0;
    vec3 eye = vec3_add(shot->pivot, dg_swung_arm(shot, view));
    uint32_t hidden = 0;
    for (uint32_t i = 0; i < DG_THREAT_POINTS && hidden <= enough; i++) {
        vec3 point = vec3_along(threat.centre, shot->up, i * THREAT_TOP_SHARE * threat.radius);
        hidden += point_is_hidden(test, point, eye, beam == DG_BEAM_TAKE ? def->clearance : 0);
    }
    return hidden;
}

// Neighbouring beams touch at the eye, so that nothing can stand between them. They are thinner
// than a kept view's, or a camera that is just losing its view could not leave it.
bool dg_can_swing_to(dg_view_test *test, dg_swing view) {
    const dg_cutaway *cutaway = test->cutaway;
    if (test->origin_count == 0 || cutaway->snaps) return true;
    dg_swing now = cutaway->state->motion.now;
    dg_ball start = test->origins[0].beams[DG_BEAM_KEEP];
    double arc = vec3_length((vec3){view.yaw - now.yaw, view.pitch - now.pitch, 0}) *
                 vec3_length(dg_swung_arm(&cutaway->shot, now));
    int steps = (int)dg_min(arc / dg_kept_radius(cutaway), MOST_WAYPOINTS);
    for (int i = 1; i <= steps; i++) {
        double t = (double)i / steps;
        dg_swing between = {dg_lerp(now.yaw, view.yaw, t), dg_lerp(now.pitch, view.pitch, t),
                            dg_max(now.compression, t * view.compression)};
        vec3 eye = vec3_add(cutaway->shot.pivot, dg_swung_arm(&cutaway->shot, between));
        dg_contact contact = cast_beam(test, start.centre, eye, start.radius / 2);
        if (!dg_is_clear(&contact)) return false;
    }
    return true;
}
