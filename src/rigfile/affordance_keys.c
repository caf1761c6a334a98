// A released key keeps its name, its meaning and its default.
#include "rigfile/affordance_keys.h"

static const char *const SURFACE_WORDS[] = {"cuttable", "protected", "concealed", NULL};
static const char *const PASSAGE_WORDS[] = {"chamber", "tunnel", "flight", "authored", NULL};
static const char *const SHOULDER_WORDS[] = {"either", "left", "right", NULL};

#define KEY(key, owner, member, kind)                                                              \
    .name = (key), .offset = offsetof(owner, member), .type = DG_MEMBER_##kind
#define ID .count = 1
#define LENGTHS(n) .count = (n), .unit = DG_UNIT_LENGTH
#define EXTENT LENGTHS(3), .is_extent = true
#define PLAIN(n) .count = (n), .unit = DG_UNIT_NONE
#define COUNTED_BY(owner, member) .count_offset = offsetof(owner, member)
#define ANGLE .count = 1, .unit = DG_UNIT_ANGLE
#define REGION(member, kind) KEY(#member, dg_affordance, member, kind)
#define REGION_KEY(member, kind) KEY(#member, dg_affordance, key.member, kind)

// clang-format off
#define VOLUME_KEYS(owner)                                                                         \
    {KEY("position", owner, volume.pose.position, DOUBLES), LENGTHS(3), .is_of_box = true},        \
    {KEY("rotation", owner, volume.pose.rotation, FLOATS), PLAIN(4), .is_of_box = true},           \
    {KEY("half_size", owner, volume.half_size, FLOATS), EXTENT, .is_of_box = true},                \
    {KEY("sections", owner, volume, SECTIONS)}
// clang-format on

const dg_member_key DG_SECTION_KEYS[] = {
    {KEY("center", dg_cross_section, center, DOUBLES), LENGTHS(3), .is_required = true},
    {KEY("half_width", dg_cross_section, half_width, FLOATS), LENGTHS(1), .is_required = true},
    {KEY("half_height", dg_cross_section, half_height, FLOATS), LENGTHS(1), .is_required = true},
    {KEY("up", dg_cross_section, up, FLOATS), PLAIN(3)},
    {0},
};

const dg_member_key DG_CELL_KEYS[] = {
    {KEY("id", dg_cell, id, IDS), ID, .is_required = true},
    {KEY("surface", dg_cell, surface, WORD), .words = SURFACE_WORDS},
    {KEY("cap_material", dg_cell, cap_material, UNSIGNED)},
    VOLUME_KEYS(dg_cell),
    {KEY("bodies", dg_cell, bodies, ID_LIST), COUNTED_BY(dg_cell, body_count)},
    {0},
};

const dg_member_key DG_PORTAL_KEYS[] = {
    {KEY("id", dg_portal, id, IDS), ID, .is_required = true},
    {KEY("cells", dg_portal, cells, IDS), .count = 2, .is_required = true},
    {KEY("center", dg_portal, center, DOUBLES), LENGTHS(3), .is_required = true},
    {KEY("normal", dg_portal, normal, FLOATS), PLAIN(3), .is_required = true},
    {KEY("radius", dg_portal, radius, FLOATS), LENGTHS(1), .is_required = true},
    {KEY("closed", dg_portal, is_closed, FLAG)},
    {0},
};

// Keys are read in this order, so those after `derive` override what it works out.
const dg_member_key DG_REGION_KEYS[] = {
    {REGION(id, IDS), ID, .is_required = true},
    {REGION(surface, WORD), .words = SURFACE_WORDS},
    VOLUME_KEYS(dg_affordance),
    {.name = "derive", .type = DG_MEMBER_DERIVE},
    {REGION(priority, SIGNED)},
    {REGION(passage, WORD), .words = PASSAGE_WORDS},
    {REGION(clearance, FLOATS), LENGTHS(1)},
    {REGION(distance_min, FLOATS), LENGTHS(1)},
    {REGION(distance_max, FLOATS), LENGTHS(1)},
    {REGION(pitch_min, FLOATS), ANGLE},
    {REGION(pitch_max, FLOATS), ANGLE},
    {REGION(yaw_min, FLOATS), ANGLE},
    {REGION(yaw_max, FLOATS), ANGLE},
    {REGION(shoulder, WORD), .words = SHOULDER_WORDS},
    {REGION(cap_material, UNSIGNED)},
    {REGION(hysteresis, FLOATS), LENGTHS(1)},
    {REGION(transition_time, FLOATS), .count = 1, .unit = DG_UNIT_TIME},
    {KEY("surface_id", dg_affordance, key.surface, IDS), ID},
    {KEY("feature_id", dg_affordance, key.feature, IDS), ID},
    {REGION_KEY(epoch, IDS), ID},
    {REGION_KEY(delta_epoch, IDS), ID},
    {REGION_KEY(profile_version, UNSIGNED)},
    {REGION_KEY(algorithm_version, UNSIGNED)},
    {KEY("stale", dg_affordance, is_stale, FLAG)},
    {REGION(dependencies, ID_LIST), COUNTED_BY(dg_affordance, dependency_count)},
    {REGION(shot, UNSIGNED)},
    {REGION(always, FLAG)},
    {0},
};
