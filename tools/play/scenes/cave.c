// The bundled cave, where the picture is limited to what the player perceives.
#include "play/stage.h"

static bool build(stage *out, failure *why) {
    return cave_create(&out->cave, NULL, why) && cave_sight_open(&out->sight, why) &&
           cave_level(&out->cave, &out->level, why);
}

static const char RIGS[] = "version: 1\n"
                           "rigs:\n"
                           "  cutaway: {preset: cutaway}\n"
                           "  third-person: {preset: third-person}\n"
                           "  shoulder: {preset: shoulder}\n"
                           "  first-person: {preset: first-person}\n";

const scene CAVE_SCENE = {
    .name = "cave",
    .hint = "Back into the walls. F flies up the shaft, and X breaks the red wall above it.",
    .rigs = RIGS,
    .build = build,
};
