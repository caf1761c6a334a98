// The lines of a debug drawing, one kind at a time.
#ifndef TESTS_VIEW_SKETCH_H
#define TESTS_VIEW_SKETCH_H

#include "views.h"

typedef struct sketch {
    dg_debug_line lines[512];
    uint32_t count;
} sketch;

static inline void keep_line(void *user, const dg_debug_line *line) {
    sketch *s = user;
    CHECK(s->count < 512);
    s->lines[s->count++] = *line;
}

static inline sketch sketch_of(const dg_debug_camera *camera, uint32_t kind) {
    sketch s = {0};
    CHECK_OK(dg_debug_draw(camera, &(dg_debug_drawer){keep_line, &s, .hidden = ~kind}));
    for (uint32_t i = 0; i < s.count; i++) CHECK(s.lines[i].kind == kind);
    return s;
}

// How near to a point a line of one kind ends.
static inline double miss(const dg_debug_camera *camera, uint32_t kind, vec3 point) {
    sketch s = sketch_of(camera, kind);
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < s.count; i++)
        least = fmin(least, fmin(vec3_distance(s.lines[i].from, point),
                                 vec3_distance(s.lines[i].to, point)));
    return least;
}

enum {
    NO_INK = 0,
    RED = 0xFF4040,
    ORANGE = 0xFF9020,
    YELLOW = 0xFFE040,
    GREEN = 0x40E060,
    CYAN = 0x40E0FF,
    GREY = 0x909090
};

// The colour of the last line of one kind that ends at a point.
static inline uint32_t ink_at(const dg_debug_camera *camera, uint32_t kind, vec3 point) {
    sketch s = sketch_of(camera, kind);
    for (uint32_t i = s.count; i-- > 0;)
        if (fmin(vec3_distance(s.lines[i].from, point), vec3_distance(s.lines[i].to, point)) < 1e-4)
            return s.lines[i].color;
    return NO_INK;
}

#endif
