// examples/action.c, played through a village and judged by plain geometry.
#include "recipes/playthrough.h"
#include "support/playground.h"

#include <string.h>

enum { MAX_MOMENTS = 120 * PLAYTHROUGH_RATE };

static playground *p;
static moment moments[MAX_MOMENTS];
static size_t count;

static bool keep(void *user, const moment *now, failure *why) {
    (void)user;
    if (count == MAX_MOMENTS) return fail(why, "the play is too long");
    moments[count++] = *now;
    return true;
}

static void play(void) {
    p = playground_new(DG_PRESET_ADVENTURE);
    for (const aabb *box = VILLAGE; box < VILLAGE + VILLAGE_SIZE; box++)
        add_box(p, xyz(box->x[0], box->y[0], box->z[0]), xyz(box->x[1], box->y[1], box->z[1]));
    failure why;
    cr_assert(play_through(keep, NULL, &why), "%s", why.message);
}

static void finish(void) { playground_free(p); }

TestSuite(action, .init = play, .fini = finish);

#define EACH_MOMENT(m) for (const moment *(m) = moments + 1; (m) < moments + count; (m)++)
#define EXPECT_AT(m, holds)                                                                        \
    cr_assert(holds, "not %s, at tick %td in %s", #holds, (m)-moments,                             \
              (m)->recipe ? (m)->recipe : "")

static bool is_in(const moment *m, const char *recipe) {
    return m->recipe && strcmp(m->recipe, recipe) == 0;
}

static bool shows(const moment *m, uint64_t id, double share_of_height) {
    const dg_target *actor = &m->actors[id];
    vec3 point = vec3_along(actor->position, VEC3_UP, share_of_height * actor->height);
    dg_screen_point at = on_screen(&m->shot, point);
    dg_ray ray;
    CHECK_OK(dg_sample_pick(&m->shot, NULL, &at.pixel, &ray));
    return at.side == DG_SCREEN_INSIDE && sight_is_clear(p, ray.origin, point);
}

Test(action, it_cuts_only_when_asked_and_keeps_out_of_walls) {
    int cuts = 0;
    EACH_MOMENT(m) {
        EXPECT_AT(m, (m->shot.cut != DG_CUT_NONE) == m->asks_for_cut);
        EXPECT_AT(m, clearance(p, guard_centre(&m->shot)) > near_corner_distance(&m->shot) - 1e-5);
        cuts += m->asks_for_cut;
    }
    CHECK(cuts == 4);
}

Test(action, the_hero_is_always_in_view) {
    EACH_MOMENT(m) {
        EXPECT_AT(m, shows(m, 0, 0.9) || shows(m, 0, 0.65));
        EXPECT_AT(m, m->shot.subject_fade < 0.5f);
        if (is_in(m, "explore") || is_in(m, "mix")) EXPECT_AT(m, shows(m, 0, 0.98));
    }
}

Test(action, the_view_never_leaps) {
    EACH_MOMENT(m) {
        const dg_sample *a = &m[-1].shot, *b = &m->shot;
        if (b->cut) continue;
        EXPECT_AT(m, vec3_dot(forward_of(a), forward_of(b)) > cos(400 * DEG * TICK));
        if (is_in(m, "map") || is_in(m, "vehicle")) continue;
        EXPECT_AT(m, vec3_distance(a->position, b->position) < 24 * TICK);
    }
}

Test(action, flicks_switch_the_lock_from_foe_to_foe) {
    char order[8] = "";
    EACH_MOMENT(m) {
        if (m->enemy != m[-1].enemy) order[strlen(order) % 7] = (char)('0' + m->enemy);
        if (m->enemy) EXPECT_AT(m, shows(m, m->enemy, 0.65));
    }
    cr_assert_str_eq(order, "43450");
}

Test(action, the_kill_cam_shows_the_last_five_seconds_again) {
    const moment *death = moments;
    while (death->shot.cut != DG_CUT_REQUESTED) CHECK(++death < moments + count);
    for (const moment *m = death; m < death + 5L * PLAYTHROUGH_RATE; m++) {
        const moment *then = m - 5L * PLAYTHROUGH_RATE;
        for (int i = 0; i < CAST_SIZE; i++)
            EXPECT_AT(m, vec3_equal(m->actors[i].position, then->actors[i].position));
        EXPECT_AT(m, shows(m, 3, 0.65));
    }
}

Test(action, photo_mode_flies_rolls_and_zooms_in_a_pause) {
    const moment *first = moments, *last = moments + count - 1;
    while (!first->is_paused) first++;
    while (!last->is_paused) last--;
    CHECK(vec3_equal(first->actors[0].position, last->actors[0].position));
    CHECK_AT_LEAST(vec3_distance(first->shot.position, last->shot.position), 3);
    CHECK_AT_LEAST(fabs(quat_rotate(rotation_of(&last->shot), VEC3_RIGHT).y), 0.2);
    CHECK(last->shot.lens.fov_y < 0.85f * first->shot.lens.fov_y);
}
