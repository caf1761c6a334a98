// What must hold for any sample, and between two that should be the same.
#include "session.h"

typedef struct sample_numbers {
    double at[64];
} sample_numbers;

#define XYZ(v) (v).x, (v).y, (v).z
#define XYZW(q) XYZ(q), (q).w

static sample_numbers numbers_of(const dg_sample *s) {
    return (sample_numbers){{
        XYZ(s->position),
        XYZW(s->rotation),
        s->lens.fov_y,
        s->lens.height,
        s->lens.near_clip,
        XYZ(s->pivot),
        s->distance,
        s->guard_radius,
        s->visible,
        s->subject_fade,
        s->blend.weight,
        XYZ(s->blend.from.pose.position),
        XYZ(s->blend.to.pose.position),
        XYZ(s->listener.pose.position),
        XYZ(s->listener.velocity),
        XYZ(s->reticle_ray.origin),
        XYZ(s->reticle_ray.direction),
        s->aim_advice.yaw,
        s->aim_advice.pitch,
        s->aim_advice.sensitivity_scale,
        s->user.exposure,
        s->motion_blur,
    }};
}

void check_safe(const session *s, const dg_sample *sample) {
    sample_numbers numbers = numbers_of(sample);
    for (size_t i = 0; i < sizeof numbers.at / sizeof(double); i++) CHECK(isfinite(numbers.at[i]));
    CHECK_AT_LEAST(clearance(s->p, guard_centre(sample)), near_corner_distance(sample) - 1e-5);
    CHECK_AT_MOST(sample->queries, s->p->config.query_budget);

    dg_rig_def rig;
    CHECK_OK(dg_director_get_rig(s->tested.director, sample->rig, &rig));
    if (!rig.bounds.enabled || sample->blend.active) return;
    vec3 eye = rig.bounds.shake_may_cross ? sample->listener.pose.position : sample->position;
    CHECK_VEC_NEAR(eye, vec3_min(vec3_max(eye, rig.bounds.min), rig.bounds.max), 1e-6);
}

void check_same_sample(const dg_sample *a, const dg_sample *b) {
    CHECK(a->rig == b->rig && a->blend.active == b->blend.active);
    CHECK(a->cut == b->cut && a->discontinuity == b->discontinuity);
    CHECK(a->events == b->events && a->quality == b->quality);
    CHECK(a->lost_target == b->lost_target && a->lost_edges == b->lost_edges);
    sample_numbers first = numbers_of(a), second = numbers_of(b);
    for (size_t i = 0; i < sizeof first.at / sizeof(double); i++) {
        CHECK_NEAR(first.at[i], second.at[i], 0);
    }
}

dg_effects_report effects_of(const caller *c) {
    dg_effects_report report;
    CHECK_OK(dg_director_get_effects(c->director, &report));
    return report;
}

void check_effects(const session *s) {
    dg_effects_report a = effects_of(&s->tested), b = effects_of(&s->twin);
    CHECK(a.impulse_count == b.impulse_count && a.dropped == b.dropped && a.repeated == b.repeated);
    CHECK(a.yaw == b.yaw && a.pitch == b.pitch && a.roll == b.roll && a.zoom == b.zoom);
    const dg_comfort *comfort = &s->comfort;
    if (comfort->roll == 0) CHECK(a.roll == 0);
    if (comfort->zoom_kick == 0) CHECK(a.zoom == 1);
    if (comfort->bob > 0 || comfort->rotation > 0) return;
    CHECK(a.yaw == 0 && a.pitch == 0);
    // A 2D view slides to keep a zoom or a roll inside its room.
    bool slides = s->p->sample.planar.room != DG_NO_ROOM && (a.zoom != 1 || a.roll != 0);
    if (comfort->translation > 0 || slides) return;
    CHECK(a.translation.x == 0 && a.translation.y == 0 && a.translation.z == 0);
}
