// The course is made of boxes. North is -Z, and the lap starts at the origin.
#include "io/level.h"
#include "course/course.h"

#define STEP_COUNT 12
#define STEP_RISE 0.2
#define STEP_RUN 0.4

static const aabb BOXES[] = {
    // The ground.
    {{-12, 26}, {-0.5, 0}, {-30, 10}},
    // Pillars, from stout to slender.
    {{-2.5, -1.5}, {0, 4}, {-3.5, -2.5}},
    {{1.5, 2.5}, {0, 4}, {-3.5, -2.5}},
    {{-2.3, -1.7}, {0, 4}, {-6.8, -6.2}},
    {{1.7, 2.3}, {0, 4}, {-6.8, -6.2}},
    {{-2.1, -1.9}, {0, 4}, {-10.1, -9.9}},
    {{1.9, 2.1}, {0, 4}, {-10.1, -9.9}},
    // The hall's south wall, with a doorway 1.2 m wide.
    {{-5, -0.6}, {0, 3.2}, {-14.3, -14}},
    {{0.6, 5}, {0, 3.2}, {-14.3, -14}},
    {{-0.6, 0.6}, {2.2, 3.2}, {-14.3, -14}},
    // Its other walls, its ceiling and the column that holds it.
    {{-5.3, -5}, {0, 3.2}, {-24.3, -14}},
    {{-5, 5}, {0, 3.2}, {-24.3, -24}},
    {{5, 5.3}, {0, 3.2}, {-21, -14}},
    {{5, 5.3}, {0, 3.2}, {-24.3, -22.6}},
    {{5, 5.3}, {2.4, 3.2}, {-22.6, -21}},
    {{-5.3, 5.3}, {3.2, 3.5}, {-24.3, -14}},
    {{-0.4, 0.4}, {0, 3.2}, {-19.6, -18.8}},
    // A corridor to the east, 1.6 m wide.
    {{5.3, 14}, {0, 2.4}, {-21, -20.7}},
    {{5.3, 14}, {0, 2.4}, {-22.9, -22.6}},
    {{5.3, 14}, {2.4, 2.7}, {-22.9, -20.7}},
    // A low room at its end, with a way out to the south.
    {{14, 14.3}, {0, 2.4}, {-21, -19}},
    {{14, 14.3}, {0, 2.4}, {-24.3, -22.6}},
    {{14.3, 19}, {0, 2.4}, {-24.3, -24}},
    {{19, 19.3}, {0, 2.4}, {-24.3, -19}},
    {{14.3, 15.7}, {0, 2.4}, {-19.3, -19}},
    {{17.3, 19}, {0, 2.4}, {-19.3, -19}},
    {{14, 19.3}, {2.4, 2.7}, {-24.3, -19}},
    // A wall along one side of the stairs.
    {{17.7, 18}, {0, 5}, {-17, -9}},
    // A wall 2 cm thick.
    {{9.99, 10.01}, {0, 3}, {-7, 1}},
};

/// Each step is a slab that runs under the terrace, so that one set of them goes up and down again.
static aabb step(int index) {
    double inset = STEP_RUN * index;
    return (aabb){
        {15.3, 17.7}, {STEP_RISE * index, STEP_RISE * (index + 1)}, {-17 + inset, -4 - inset}};
}

bool course_level(level *out, failure *why) {
    level built = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < sizeof BOXES / sizeof *BOXES; i++)
        ok = level_add_box(&built, BOXES[i], why);
    for (int i = 0; ok && i < STEP_COUNT; i++) ok = level_add_box(&built, step(i), why);
    if (ok)
        *out = built;
    else
        level_free(&built);
    return ok;
}
