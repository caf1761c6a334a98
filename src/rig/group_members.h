// The members of a group: those in the frame, and those that have left and are fading out.
#ifndef DG_RIG_GROUP_MEMBERS_H
#define DG_RIG_GROUP_MEMBERS_H

#include "math/vec3.h"

#include <dollygrip/director.h>
#include <dollygrip/shots.h>

/// Kept small, since every update copies the list of members.
typedef struct dg_member {
    uint64_t id;
    vec3 pivot;
    float radius, weight;
    uint32_t discontinuity;
    /// How far it has faded in, from 0 to 1. Negative once it has left, and rising to 0.
    float presence;
} dg_member;

typedef struct dg_group_members {
    uint32_t count;
    /// The mean velocity of the members' last step.
    vec3 stride;
    /// Those in the frame by id, so that the frame's order changes no bit, and then the departed.
    dg_member members[DG_MAX_GROUP_MEMBERS];
} dg_group_members;

static inline bool dg_has_left(const dg_member *member) { return member->presence < 0; }

struct dg_binding;

/// The group recipe's `missing` and `bind`. A group has teleported only if every member has.
const char *dg_missing_members(const dg_frame *frame, const dg_roles *roles, const dg_rig_def *def);
dg_status dg_bind_group(struct dg_binding *binding);

#endif
