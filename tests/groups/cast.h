// Gives each test of a file a playground, `p`, whose targets are `cast`, with ids 0, 1, 2 and on.
#ifndef TESTS_GROUPS_CAST_H
#define TESTS_GROUPS_CAST_H

#include "support/shots.h"

static playground *p;
static dg_target cast[DG_MAX_GROUP_MEMBERS + 1];

static inline void call_cast(dg_preset preset) {
    p = playground_new(preset);
    for (uint64_t i = 0; i <= DG_MAX_GROUP_MEMBERS; i++) cast[i] = (dg_target){.id = i};
    p->frame.targets = cast;
    p->frame.target_count = 2;
}

static inline void dismiss_cast(void) { playground_free(p); }

/// Starts the next frame afresh, with the playground's rig as it now is.
static inline void restart(void) {
    dg_director_destroy(p->director);
    p->director = NULL;
}

static inline void request_roles(dg_roles roles, dg_transition transition) {
    CHECK_OK(dg_director_set_base(director_of(p), &(dg_request){.roles = roles}));
    CHECK_OK(dg_director_set_next_transition(p->director, &transition));
}

/// Where a point is drawn, from 0 to 1 rightwards and downwards.
static inline vec3 place_of(vec3 point) {
    dg_vec2 pixel = on_screen(&p->sample, point).pixel;
    return xyz(pixel.x / p->frame.viewport.width, pixel.y / p->frame.viewport.height, 0);
}

static inline vec3 above(const dg_target *target, double height) {
    return vec3_along(target->position, VEC3_UP, height);
}

#endif
