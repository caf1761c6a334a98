// The bundled course, with two NPCs to lock on to.
#include "course/course.h"
#include "play/scene.h"

static bool build(play_scene *out, failure *why) {
    out->start.feet = (dg_dvec3){0, 0, 2};
    scene_add_npc(out, (dg_dvec3){6, 0, -6});
    scene_add_npc(out, (dg_dvec3){-6, 0, -9});
    return course_level(&out->level, why);
}

const scene_def COURSE_SCENE = {
    .name = "course",
    .hint = "Weave between the pillars, and back into the walls of the hall.",
    .build = build,
};
