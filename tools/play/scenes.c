#include "play/stage.h"

#include <string.h>

static const scene *const SCENES[] = {
    &COURSE_SCENE, &PLATFORMER_SCENE, &TOP_DOWN_SCENE, &STRATEGY_SCENE,
    &CHASE_SCENE,  &RAIL_SCENE,       &CAVE_SCENE,
};

const scene LEVEL_SCENE = {.name = "level", .hint = "Walk, jump and fly through your level."};

const scene *scene_at(size_t index) {
    return index < sizeof SCENES / sizeof(const scene *) ? SCENES[index] : NULL;
}

bool scene_find(const char *name, const scene **out, failure *why) {
    char names[256] = "";
    for (size_t i = 0; (*out = scene_at(i)) != NULL; i++) {
        if (strcmp((*out)->name, name) == 0) return true;
        size_t length = strlen(names);
        snprintf(names + length, sizeof names - length, "%s%s", i ? ", " : "", (*out)->name);
    }
    return fail(why, "--scene: there is no scene \"%s\"; there are %s", name, names);
}
