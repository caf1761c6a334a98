// A character at the origin who faces -Z, in a world with a wall 5 m ahead that covers all x > 0.
#ifndef TESTS_PERCEPTION_WATCHER_H
#define TESTS_PERCEPTION_WATCHER_H

#include "rooms.h"

#define WATCHER_SUITE(name) TestSuite(name, .init = watcher_open, .fini = watcher_close)

enum { WALL = 1 };

typedef struct watcher {
    dg_perception *perception;
    const dg_perceived *result;
    dg_world *world;
    /// Its `affordances` are NULL until a test gives it `rooms`.
    dg_perception_frame frame;
    dg_affordances *rooms;
} watcher;

extern watcher hero;

void watcher_open(void);
void watcher_close(void);
/// Starts again with another config.
void watcher_configure(const dg_perception_config *config);

void watch_all(const dg_entity *entities, uint32_t count);
/// Zero when it is not perceived.
dg_percept watch(dg_entity entity);
dg_percept percept_of(const dg_perceived *result, uint64_t id);
dg_perception_stats last_cost(const dg_perception *perception);

/// Checks that two results are equal in every member.
void check_same_result(const dg_perceived *a, const dg_perceived *b);

static inline dg_entity speck(double x, double y, double z) {
    return (dg_entity){.id = 7, .position = {x, y, z}, .is_lockable = true, .signal_mask = 1};
}

#endif
