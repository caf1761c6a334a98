#include "cave/script.h"

const script_step CAVE_SCRIPT[] = {
    {SCRIPT_MARK, .feature = CAVE_AT_ENTRANCE},
    {SCRIPT_FACE, .bearing = 0, .seconds = 0.7},
    {SCRIPT_FOLLOW, CAVE_S_BEND, .share = 0.5},
    {SCRIPT_MARK, .feature = CAVE_AT_S_BEND},
    {SCRIPT_FOLLOW, CAVE_S_BEND, .share = 1},
    {SCRIPT_FOLLOW, CAVE_LOW_TUNNEL, .share = 0.7},
    {SCRIPT_MARK, .feature = CAVE_AT_LOW_TUNNEL},
    {SCRIPT_FOLLOW, CAVE_CORNER, .share = 0.6},
    {SCRIPT_MARK, .feature = CAVE_AT_CORNER},
    {SCRIPT_FOLLOW, CAVE_DOORWAY, .share = 0.5},
    {SCRIPT_MARK, .feature = CAVE_AT_DOORWAY},

    {SCRIPT_GO, CAVE_HALL, .bearing = 90, .distance = 5.4},
    {SCRIPT_GO, CAVE_HALL, .bearing = 70, .distance = 5},
    {SCRIPT_FACE, .bearing = -20, .seconds = 0.8},
    {SCRIPT_MARK, .feature = CAVE_AT_WALL_HUGGER},
    {SCRIPT_FACE, .bearing = -20, .seconds = 0.4},

    // The look stays put, so the pillar comes between the player and where the camera wants to be.
    {SCRIPT_GO, CAVE_HALL, .bearing = 70, .distance = 2.2},
    {SCRIPT_CIRCLE, CAVE_HALL, .bearing = 180},
    {SCRIPT_MARK, .feature = CAVE_AT_PILLAR},
    {SCRIPT_CIRCLE, CAVE_HALL, .bearing = 290},

    {SCRIPT_GO, CAVE_HALL, .bearing = 180, .distance = 5.7},
    {SCRIPT_FACE, .bearing = 10, .seconds = 1.8},
    {SCRIPT_MARK, .feature = CAVE_AT_SECRET_WALL},
    {SCRIPT_FACE, .bearing = 10, .seconds = 0.4},
    {SCRIPT_GO, CAVE_HALL, .bearing = 140, .distance = 5.75, .sidles = true},
    {SCRIPT_FACE, .bearing = -40, .seconds = 0.8},
    {SCRIPT_SWEEP, .seconds = 1.6, .feature = CAVE_AT_WEAPON_SWEEP},

    {SCRIPT_GO, CAVE_HALL, .bearing = 70, .distance = 3},
    {SCRIPT_GO, CAVE_HALL, .bearing = 0, .distance = 5.7},
    {SCRIPT_FACE, .bearing = -170, .seconds = 1.6},
    {SCRIPT_MARK, .feature = CAVE_AT_DEN_WALL},
    {SCRIPT_FACE, .bearing = -170, .seconds = 0.4},
    {SCRIPT_GO, CAVE_HALL, .bearing = -45, .distance = 2.4},
    {SCRIPT_FACE, .bearing = -100, .seconds = 0.9},
    {SCRIPT_MARK, .feature = CAVE_AT_BRANCHES},
    {SCRIPT_GO, CAVE_HALL, .bearing = -120, .distance = 5.5},

    {SCRIPT_FOLLOW, CAVE_SPIRAL, .share = 0.5},
    {SCRIPT_MARK, .feature = CAVE_AT_SPIRAL},
    {SCRIPT_FOLLOW, CAVE_SPIRAL, .share = 1},
    {SCRIPT_GO, CAVE_SHAFT, .bearing = 90, .distance = 1},
    {SCRIPT_FLY, CAVE_SHAFT, .bearing = -60, .distance = 1.2, .lift = 5.5},
    {SCRIPT_MARK, .feature = CAVE_AT_SHAFT},
    {SCRIPT_FLY, CAVE_SHAFT, .bearing = 180, .distance = 1, .lift = 11.5},
    {SCRIPT_FLY, CAVE_SHAFT, .bearing = 180, .distance = 3.45, .lift = 11},
    {SCRIPT_FOLLOW, CAVE_GALLERY, .share = 1},

    {SCRIPT_GO, CAVE_LANDING, .bearing = 0, .distance = 2.2},
    {SCRIPT_GO, CAVE_LANDING, .bearing = 65, .distance = 2.3},
    {SCRIPT_FACE, .bearing = -90, .seconds = 1.8},
    {SCRIPT_GO, CAVE_LANDING, .bearing = 90, .distance = 2.3, .sidles = true},
    {SCRIPT_MARK, .feature = CAVE_AT_BREAKABLE_WALL},
    {.action = SCRIPT_DESTROY},
    {SCRIPT_GO, CAVE_LANDING, .bearing = 105, .distance = 2.3, .sidles = true},
    {SCRIPT_FACE, .bearing = -90, .seconds = 1},
    {SCRIPT_FACE, .bearing = 80, .seconds = 1.4},
    {SCRIPT_FOLLOW, CAVE_BREACH, .share = 1},
    {SCRIPT_GO, CAVE_VAULT, .bearing = -90, .distance = 1},
    {SCRIPT_MARK, .feature = CAVE_AT_VAULT},
    {SCRIPT_FACE, .bearing = 110, .seconds = 1},
};

const size_t CAVE_SCRIPT_LENGTH = sizeof CAVE_SCRIPT / sizeof *CAVE_SCRIPT;

const char *cave_feature_name(cave_feature feature) {
    static const char *const NAMES[CAVE_FEATURE_COUNT] = {
        "entrance",    "s-bend", "low-tunnel",  "corner",         "doorway",
        "wall-hugger", "pillar", "secret-wall", "weapon-sweep",   "den-wall",
        "branches",    "spiral", "shaft",       "breakable-wall", "vault",
    };
    return NAMES[feature];
}
