// 2D playgrounds, and a check on what they show that shares nothing with the library's geometry.
#ifndef TESTS_PLANAR_STAGE_H
#define TESTS_PLANAR_STAGE_H

#include "math/vec2.h"
#include "support/shots.h"

/// An L: a hall 60 by 20, with a tower 25 wide and 60 high at its left end.
static const dg_polygon ELL = {6, {{0, 0}, {60, 0}, {60, 20}, {25, 20}, {25, 60}, {0, 60}}};

static inline dg_polygon box_outline(double width, double height) {
    return (dg_polygon){4, {{0, 0}, {width, 0}, {width, height}, {0, height}}};
}

/// A 16 by 9 side view that is centred rigidly on the hero.
static inline playground *rigid_stage(void) {
    playground *p = playground_new(DG_PRESET_PLATFORMER);
    p->rig.lens.height = 9;
    p->rig.follow.pivot_height = 0;
    p->rig.follow.teleport_distance = 0;
    p->rig.framing = (dg_framing_def){.x = 0.5f, .y = 0.5f};
    p->rig.look_ahead.time = 0;
    p->rig.planar.focus_distance = 0;
    p->rig.region.room_margin = 0.25f;
    return p;
}

static inline playground *room_stage(double width, double height) {
    playground *p = rigid_stage();
    p->rig.region.rooms = (dg_rectangles){1, {{{0, 0}, {width, height}}}};
    return p;
}

static inline void stand_at(playground *p, double x, double y) {
    p->hero.position = xyz(x, y, 0);
    play_frame(p, TICK);
}

static inline void check_centre(const playground *p, double x, double y, double tolerance) {
    CHECK_NEAR(p->sample.position.x, x, tolerance);
    CHECK_NEAR(p->sample.position.y, y, tolerance);
}

/// By the winding number.
static inline bool outline_holds(const dg_polygon *outline, vec2 point) {
    double turn = 0;
    for (uint32_t i = 0; i < outline->count; i++) {
        vec2 a = vec2_sub(outline->corners[i], point);
        vec2 b = vec2_sub(outline->corners[(i + 1) % outline->count], point);
        turn += atan2(vec2_cross(a, b), vec2_dot(a, b));
    }
    return fabs(turn) > DG_PI;
}

/// The view's corners are inside, and none of its sides crosses an edge.
static inline bool outline_holds_view(const dg_polygon *outline, vec2 centre, vec2 half,
                                      double angle) {
    static const vec2 SIGNS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    vec2 right = {cos(angle), sin(angle)};
    for (int k = 0; k < 4; k++) {
        vec2 p = vec2_add(centre, vec2_rotate(right, vec2_mul(half, SIGNS[k])));
        vec2 q = vec2_add(centre, vec2_rotate(right, vec2_mul(half, SIGNS[(k + 1) % 4])));
        for (uint32_t i = 0; i < outline->count; i++) {
            vec2 a = outline->corners[i];
            vec2 b = outline->corners[(i + 1) % outline->count];
            vec2 side = vec2_sub(q, p);
            vec2 edge = vec2_sub(b, a);
            if (vec2_cross(side, vec2_sub(a, p)) * vec2_cross(side, vec2_sub(b, p)) < 0 &&
                vec2_cross(edge, vec2_sub(p, a)) * vec2_cross(edge, vec2_sub(q, a)) < 0)
                return false;
        }
    }
    return outline_holds(outline, centre);
}

static inline bool shows_only(const dg_sample *sample, const dg_polygon *outline) {
    vec3 right = quat_rotate(rotation_of(sample), VEC3_RIGHT);
    double half = sample->lens.height / 2 * (1 - 1e-5);
    return outline_holds_view(outline, (vec2){sample->position.x, sample->position.y},
                              (vec2){half * sample->viewport.width / sample->viewport.height, half},
                              atan2(right.y, right.x));
}

#endif
