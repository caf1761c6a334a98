// Choosing whom to lock on to. The camera looks along -Z from behind a hero at the origin.
#include "support/fixture.h"

PLAYGROUND_SUITE(lock);

enum { FAR_LEFT = 1, LEFT, AHEAD, RIGHT, FLYING, BEHIND, NOBODY = 99 };

static dg_target foes[] = {
    {FAR_LEFT, .position = {-6, 0, -8}}, {LEFT, .position = {-3, 0, -8}},
    {AHEAD, .position = {0.5, 0, -8}},   {RIGHT, .position = {4, 0, -4}},
    {FLYING, .position = {0.5, 5, -8}},  {BEHIND, .position = {0, 0, 9}},
};

static uint64_t chosen(uint64_t current, float x, float y, float range) {
    play_frame(p, TICK);
    uint64_t id = NOBODY;
    dg_lock_query query = {foes, 6, current, {x, y}, .range = range};
    dg_status status = dg_choose_lock(&query, &p->sample, p->frame.scene, &id);
    CHECK(status == (id == NOBODY ? DG_ERROR_NOT_FOUND : DG_OK));
    return id;
}

Test(lock, a_press_takes_the_one_nearest_to_the_middle_within_range) {
    CHECK(chosen(0, 0, 0, 0) == AHEAD);
    CHECK(chosen(0, 0, 0, 7) == RIGHT);
    CHECK(chosen(0, 0, 0, 3) == NOBODY);
}

Test(lock, a_flick_takes_the_next_on_that_side_and_stops_at_the_last) {
    CHECK(chosen(AHEAD, -1, 0, 0) == LEFT);
    CHECK(chosen(LEFT, -0.3f, 0, 0) == FAR_LEFT);
    CHECK(chosen(FAR_LEFT, -1, 0, 0) == NOBODY);
    CHECK(chosen(AHEAD, 1, 0, 0) == RIGHT);
    CHECK(chosen(AHEAD, 0, 1, 0) == FLYING);
}

Test(lock, a_wall_hides_a_candidate_but_its_own_body_does_not) {
    uint64_t body = add_box(p, xyz(-3.4, 0, -8.4), xyz(-2.6, 1.8, -7.6));
    CHECK(chosen(AHEAD, -1, 0, 0) == FAR_LEFT);
    foes[1].ignore = &body;
    foes[1].ignore_count = 1;
    CHECK(chosen(AHEAD, -1, 0, 0) == LEFT);
}

Test(lock, a_head_above_cover_is_enough) {
    add_box(p, xyz(-1, 0, -7.5), xyz(2, 1.3, -7));
    CHECK(chosen(0, 0, 0, 0) == AHEAD);
    add_box(p, xyz(-1, 0, -7.5), xyz(2, 2, -7));
    CHECK(chosen(0, 0, 0, 0) != AHEAD);
}

Test(lock, a_giant_is_taken_and_left_by_its_legs) {
    foes[2].position.z = -3;
    foes[2].height = 12;
    CHECK(chosen(LEFT, 1, 0, 0) == AHEAD);
    CHECK(on_screen(&p->sample, xyz(0.5, 6, -3)).side != DG_SCREEN_INSIDE);
    CHECK(chosen(AHEAD, 1, 0, 0) == RIGHT);
}

Test(lock, a_bad_candidate_is_named) {
    play_frame(p, TICK);
    foes[2].height = NAN;
    uint64_t id = NOBODY;
    dg_lock_query query = {foes, .candidate_count = 6};
    CHECK(dg_choose_lock(&query, &p->sample, NULL, &id) == DG_ERROR_ARGUMENT && id == NOBODY);
    cr_assert_str_eq(dg_last_error()->field, "query.candidates.height");
}
