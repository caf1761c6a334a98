// The bundled course, with two strollers to lock on to.
#include "course/course.h"
#include "play/stage.h"

static bool build(stage *out, failure *why) {
    out->start.feet = (dg_dvec3){0, 0, 2};
    stage_add_extra(out, (dg_dvec3){6, 0, -6});
    stage_add_extra(out, (dg_dvec3){-6, 0, -9});
    return course_level(&out->level, why);
}

const scene COURSE_SCENE = {
    .name = "course",
    .hint = "Weave between the pillars, and back into the walls of the hall.",
    .build = build,
};
