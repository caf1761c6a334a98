// examples/action.c in the open, where its hero goes by dg_aim_movement.
#include "support/playground.h"

#define main states_example_main
int main(void);
#include "../../examples/action.c" // NOLINT(bugprone-suspicious-include): it is what is tested.
#undef main

enum { VILLAGER = 1, CAR = 2 };
enum { AIMING, MAPPED, PAUSED, LOCKED, IN_ROOM, TALKING, DRIVING, STATES };

static camera view;
static game now;

static void start(void) {
    dg_director_destroy(view.director);
    view = (camera){0};
    now = (game){.room = {.pose.position = {0, 900, 0}, .half_size = {99, 9, 99}}};
    for (unsigned i = 0; i < ACTORS; i++)
        now.actors[i] = (dg_target){i, {12.0 * i, 0, -12.0 * i}, .height = 1.8f};
    now.actors[CAR].rotation = (dg_quat){.y = 1};
    CHECK_OK(camera_create(&view, (dg_dvec3){30, 3, -9}));
}

static void stop(void) { dg_director_destroy(view.director); }

TestSuite(states, .init = start, .fini = stop);

static void set_state(int state, bool is_on) {
    now.aims = is_on && state == AIMING;
    now.shows_map = is_on && state == MAPPED;
    now.takes_photo = is_on && state == PAUSED;
    now.locks = is_on && state == LOCKED;
    now.room.pose.position.y = is_on && state == IN_ROOM ? 0 : 900;
    now.partner = is_on && state == TALKING ? VILLAGER : 0;
    now.vehicle = is_on && state == DRIVING ? CAR : 0;
}

static vec3 way_of(dg_vec2 stick) {
    dg_vec3 way;
    CHECK_OK(dg_aim_movement(&view.aim, &stick, &way));
    return vec3_widen(way);
}

static void hold(dg_vec2 stick, int ticks) {
    for (int i = 0; i < ticks; i++) {
        vec3 *hero = &now.actors[HERO].position;
        if (!now.takes_photo) *hero = vec3_along(*hero, way_of(stick), 5 * TICK);
        CHECK_OK(camera_tick(&view, &now));
    }
}

static vec3 heading_of_view(void) {
    return vec3_direction(vec3_across(forward_of(&view.shot), VEC3_UP), VEC3_ZERO);
}

static const dg_vec2 STILL = {0, 0}, AHEAD = {0, 1}, SIDEWAYS = {1, 0};

Test(states, a_held_stick_keeps_its_course_into_and_out_of_every_shot) {
    for (int state = 0; state < DRIVING; state++) {
        start();
        now.actors[FIRST_FOE].position = xyz(26, 0, -12);
        hold(SIDEWAYS, 120);
        CHECK_AT_LEAST(heading_of_view().x, 0.7);
        for (int i = 0; i < 200; i++) {
            set_state(state, i < 100);
            vec3 before = way_of(SIDEWAYS);
            hold(SIDEWAYS, 1);
            CHECK_VEC_NEAR(way_of(SIDEWAYS), before, state == LOCKED ? 0.5 * DEG : 1e-5);
            if (i == 99) CHECK(view.shot.rig != ROAM);
        }
    }
}

Test(states, forward_is_into_the_picture_in_every_state_whatever_the_right_stick_does) {
    for (int state = 0; state < STATES; state++) {
        start();
        now.actors[FIRST_FOE].position = xyz(-6, 0, -12);
        hold(STILL, 10);
        set_state(state, true);
        for (int i = 0; i < 2; i++) {
            now.look.stick.x = i ? 0 : 1;
            hold(STILL, i ? 120 : 15);
        }
        CHECK_VEC_NEAR(way_of(AHEAD), heading_of_view(), 0.01);
        CHECK(view.shot.rig != ROAM);
        if (state < LOCKED) continue;
        now.look.stick.x = 1;
        hold(STILL, 30);
        CHECK_VEC_NEAR(way_of(AHEAD), heading_of_view(), 1e-5);
        CHECK_VEC_NEAR(direction_of(view.aim.yaw, 0), heading_of_view(), 1e-5);
    }
}

Test(states, under_a_lock_a_stick_held_sideways_goes_round_the_foe) {
    vec3 foe = now.actors[FIRST_FOE].position = xyz(0, 0, -8);
    hold(STILL, 10);
    now.locks = true;
    hold(STILL, 60);
    hold(SIDEWAYS, 360);
    CHECK_AT_MOST(now.actors[HERO].position.z, foe.z - 4);
    hold(AHEAD, 120);
    CHECK_AT_MOST(vec3_distance(now.actors[HERO].position, foe), 8);
}

Test(states, the_kill_cam_shows_only_the_life_that_has_ended) {
    for (int life = 0; life < 3; life++) {
        now.actors[HERO].position.x = -100.0 * life;
        now.killer = 0;
        hold(STILL, (const int[]){0, 400, 30}[life]);
        now.killer = FIRST_FOE;
        for (int i = 0; i < KILL_CAM_TICKS + 10; i++) {
            hold(STILL, 1);
            CHECK(view.shown[HERO].position.x == -100.0 * life);
        }
    }
}
