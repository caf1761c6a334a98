// Small levels whose answers can be worked out by hand.
#ifndef TESTS_PERCEPTION_ROOMS_H
#define TESTS_PERCEPTION_ROOMS_H

#include "support/check.h"

#define COUNT(items) (uint32_t)(sizeof(items) / sizeof *(items))

/// Three rooms 10 m across, in a row along -Z from the origin, joined by doors 2 m wide; and a
/// secret beside the first, at x = 10. Doors 11 and 12 lead out of rooms 1 and 2.
enum { SECRET_ROOM = 4 };

static inline dg_volume cube_at(vec3 center, float half) {
    return (dg_volume){.pose.position = center, .half_size = {half, half, half}};
}

static inline dg_portal door_after(uint64_t room) {
    return (dg_portal){.id = 10 + room,
                       .cells = {room, room + 1},
                       .center = {0, 0, 5 - 10.0 * (double)room},
                       .normal = {0, 0, -1},
                       .radius = 1};
}

static inline dg_affordance region_in(uint64_t id, dg_volume volume) {
    dg_affordance region = dg_affordance_default(NULL);
    region.id = id;
    region.volume = volume;
    return region;
}

static inline dg_status put(dg_affordances *store, dg_affordance_set set) {
    return dg_affordances_publish(store, &(dg_affordance_change){.put = set}, NULL);
}

static inline dg_status put_region(dg_affordances *store, dg_affordance region) {
    return put(store, (dg_affordance_set){.regions = &region, .region_count = 1});
}

static inline void evict(dg_affordances *store, uint64_t id) {
    dg_affordance_change change = {.evicted = &id, .evicted_count = 1};
    CHECK_OK(dg_affordances_publish(store, &change, NULL));
}

static inline void shut_door(dg_affordances *store, uint64_t room) {
    dg_portal door = door_after(room);
    door.is_closed = true;
    CHECK_OK(put(store, (dg_affordance_set){.portals = &door, .portal_count = 1}));
}

static inline dg_affordances *empty_store(void) {
    dg_affordances *store = NULL;
    CHECK_OK(dg_affordances_create(&store, NULL, NULL));
    return store;
}

static inline dg_affordances *three_rooms(void) {
    dg_cell cells[] = {
        {.id = 1, .volume = cube_at(xyz(0, 0, 0), 5)},
        {.id = 2, .volume = cube_at(xyz(0, 0, -10), 5)},
        {.id = 3, .volume = cube_at(xyz(0, 0, -20), 5)},
        {.id = SECRET_ROOM, .volume = cube_at(xyz(10, 0, 0), 4), .surface = DG_SURFACE_CONCEALED},
    };
    dg_portal doors[] = {door_after(1), door_after(2)};
    dg_affordances *store = empty_store();
    CHECK_OK(put(store, (dg_affordance_set){cells, doors, NULL, COUNT(cells), COUNT(doors), 0}));
    return store;
}

#endif
