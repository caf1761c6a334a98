// What someone standing in the cave perceives of its entities.
#ifndef TOOLS_CAVE_SIGHT_H
#define TOOLS_CAVE_SIGHT_H

#include "cave/cave.h"

#include <dollygrip/perception.h>

DG_BEGIN_DECLS

/// Zero is closed.
typedef struct cave_sight {
    dg_perception *perception;
    /// The caller fills these before each update, as with cave_entities.
    cave_entity entities[CAVE_MAX_ENTITIES];
    size_t entity_count;
} cave_sight;

/// A lockable character, whose legs, chest and head are each seen or hidden.
dg_entity standing_entity(uint64_t id, dg_dvec3 feet);

bool cave_sight_open(cave_sight *out, failure *why);
void cave_sight_close(cave_sight *unwanted);

/// Looks from the eye of a body that stands at `body`. The result is dg_perception_result's.
bool cave_sight_update(cave_sight *self, const cave *place, dg_pose body, double dt, failure *why);

DG_END_DECLS

#endif
