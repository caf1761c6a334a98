// Warps and teleports under rigs that are tied to a place in the world.
#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(anchors);

static const vec3 FAR_AWAY = {100, 0, 0};
static const dg_transition SLOW = {.duration = 1};

static void go_through(quat turn, vec3 shift) {
    CHECK_OK(dg_director_warp(p->director, &(dg_pose){shift, quat_narrow(turn)}));
    p->hero.position = vec3_add(quat_rotate(turn, p->hero.position), shift);
    p->hero.rotation = p->aim.level = quat_narrow(turn);
}

static void check_is_carried(quat turn, vec3 shift) {
    dg_sample before = p->sample;
    go_through(turn, shift);
    play_frame(p, 0);
    CHECK(p->cuts == 0 && p->sample.blend.active == before.blend.active);
    CHECK_VEC_NEAR(p->sample.position, vec3_add(quat_rotate(turn, before.position), shift), 1e-4);
    CHECK_VEC_NEAR(forward_of(&p->sample), quat_rotate(turn, forward_of(&before)), 1e-5);
}

static void check_is_cut(quat turn, vec3 shift) {
    go_through(turn, shift);
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_TELEPORT && !p->sample.blend.active);
    CHECK_VEC_NEAR(vec3_widen(p->sample.listener.velocity), VEC3_ZERO, 0);
}

static void blend_half_way(dg_rig_def from, dg_rig_def to) {
    p->rig = from;
    dg_rig_id id = add_rig(p, "to", to);
    play_frame(p, TICK);
    change_to(p, id, &SLOW);
    play_for(p, 0.5);
}

static dg_rig_def height_locked_rig(void) {
    dg_rig_def rig = p->rig;
    rig.follow.lock_vertical = true;
    rig.follow.lock_point.y = 2;
    return rig;
}

static dg_rig_def bounded_rig(void) {
    dg_rig_def rig = p->rig;
    rig.bounds = (dg_bounds_def){.enabled = true, .min = {-20, -9, -20}, .max = {20, 1, 20}};
    return rig;
}

Test(anchors, a_fixed_rig_that_is_blending_out_goes_through_every_warp) {
    blend_half_way(tracking_rig(xyz(5, 5, 5)), p->rig);
    check_is_carried(QUAT_IDENTITY, FAR_AWAY);
    check_is_carried(dg_quat_yaw_pitch_roll(2, 1, 3), xyz(50, -20, 7));
    while (p->sample.blend.active) {
        play_frame(p, TICK);
        CHECK(vec3_length(vec3_widen(p->sample.listener.velocity)) < 15);
    }
    CHECK(p->cuts == 0);
}

Test(anchors, a_fixed_rig_that_is_blending_in_is_cut_to) {
    blend_half_way(p->rig, tracking_rig(xyz(5, 5, 5)));
    check_is_cut(QUAT_IDENTITY, FAR_AWAY);
    CHECK_VEC_NEAR(p->sample.position, xyz(5, 5, 5), 1e-9);
}

Test(anchors, a_live_fixed_rig_is_cut_back_to_unless_the_warp_does_nothing) {
    p->rig = fixed_rig(xyz(5, 5, 5));
    play_frame(p, TICK);
    check_is_carried(QUAT_IDENTITY, VEC3_ZERO);
    check_is_cut(dg_quat_yaw_pitch(1, 0), VEC3_ZERO);
    CHECK_VEC_NEAR(p->sample.position, xyz(5, 5, 5), 1e-9);
}

Test(anchors, leaving_a_fixed_rig_in_the_frame_of_a_warp_is_a_cut) {
    dg_rig_def play = p->rig;
    p->rig = fixed_rig(xyz(5, 5, 5));
    play_frame(p, TICK);
    CHECK_OK(dg_director_edit_rig(p->director, 0, &play, &SLOW, NULL));
    check_is_cut(QUAT_IDENTITY, FAR_AWAY);
    CHECK_VEC_NEAR(p->sample.position, xyz(100, 1.5, 4), 1e-9);
}

Test(anchors, a_fixed_rig_beyond_the_portal_is_blended_to) {
    dg_rig_id beyond = add_rig(p, "beyond", tracking_rig(xyz(105, 5, 5)));
    play_frame(p, TICK);
    change_to(p, beyond, &SLOW);
    go_through(QUAT_IDENTITY, FAR_AWAY);
    play_frame(p, 0);
    CHECK(p->cuts == 0 && p->sample.blend.active);
    CHECK_VEC_NEAR(p->sample.position, xyz(100, 1.5, 4), 1e-6);
}

Test(anchors, the_games_own_cut_outranks_a_warps) {
    p->rig = fixed_rig(xyz(5, 5, 5));
    play_frame(p, TICK);
    go_through(QUAT_IDENTITY, FAR_AWAY);
    p->frame.cut = true;
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_REQUESTED);
}

Test(anchors, a_locked_axis_is_a_cut_only_when_the_warp_moves_it) {
    p->rig = height_locked_rig();
    play_frame(p, TICK);
    check_is_carried(dg_quat_yaw_pitch(2, 0), FAR_AWAY);
    check_is_cut(QUAT_IDENTITY, xyz(0, 30, 0));
}

Test(anchors, a_locked_axis_that_is_blending_out_goes_through_a_warp) {
    blend_half_way(height_locked_rig(), p->rig);
    check_is_carried(QUAT_IDENTITY, xyz(0, 30, 0));
}

Test(anchors, bounds_are_a_cut_only_when_they_hold_the_eye_differently) {
    p->rig = bounded_rig();
    play_frame(p, TICK);
    check_is_carried(QUAT_IDENTITY, xyz(10, 0, 0));
    check_is_cut(QUAT_IDENTITY, xyz(0, -5, 0));
    check_is_cut(QUAT_IDENTITY, FAR_AWAY);
}

Test(anchors, so_are_the_bounds_of_a_rig_that_is_blending_out) {
    blend_half_way(bounded_rig(), p->rig);
    check_is_cut(QUAT_IDENTITY, FAR_AWAY);
    CHECK_VEC_NEAR(p->sample.position, xyz(100, 1.5, 4), 1e-9);
}

static void teleport_hero(void) {
    p->hero.position = vec3_add(p->hero.position, FAR_AWAY);
    p->hero.discontinuity++;
    play_frame(p, 0);
    CHECK(p->sample.cut == DG_CUT_TELEPORT);
}

Test(anchors, a_teleport_that_keeps_the_offset_takes_an_outgoing_fixed_rig_along) {
    p->rig.follow.on_teleport = DG_TELEPORT_KEEP_OFFSET;
    blend_half_way(fixed_rig(xyz(5, 5, 5)), p->rig);
    vec3 before = p->sample.position;
    teleport_hero();
    CHECK_VEC_NEAR(p->sample.position, vec3_add(before, FAR_AWAY), 1e-6);
}

Test(anchors, such_a_teleport_ends_a_blend_from_a_locked_axis_that_has_yet_to_show) {
    p->rig.follow.on_teleport = DG_TELEPORT_KEEP_OFFSET;
    dg_rig_def play = p->rig;
    p->rig.follow.lock_sideways = true;
    dg_rig_id id = add_rig(p, "play", play);
    play_frame(p, TICK);
    change_to(p, id, &SLOW);
    teleport_hero();
    CHECK_VEC_NEAR(p->sample.position, xyz(100, 1.5, 4), 1e-6);
}
