// The bundled cave: a level of tight spaces, on which perception and the cutaway are shown and
// tested. One plan gives its mesh, collision, cells, affordances, entities and route. Y is up.
#ifndef TOOLS_CAVE_CAVE_H
#define TOOLS_CAVE_CAVE_H

#include "io/level.h"
#include "io/route.h"

#include <dollygrip/affordances.h>
#include <dollygrip/perception.h>

DG_BEGIN_DECLS

/// The classes of surface, as scene layers.
enum {
    CAVE_CUTTABLE = 1 << 0,
    CAVE_PROTECTED = 1 << 1,
    /// The inside of a concealed cell. Neither the camera nor sight may query it.
    CAVE_CONCEALED = 1 << 2,
    CAVE_SOLID = CAVE_CUTTABLE | CAVE_PROTECTED,
};

/// The cells' ids. Each cell is also the body of that id in the world.
typedef enum cave_cell {
    CAVE_NO_CELL,
    CAVE_ENTRANCE,
    CAVE_S_BEND,
    CAVE_LOW_TUNNEL,
    CAVE_CORNER,
    CAVE_DOORWAY,
    CAVE_HALL,
    CAVE_SIDE_BRANCH,
    /// Occupied, next door to the hall, and out of sight at the end of the side branch.
    CAVE_DEN,
    CAVE_SPIRAL,
    CAVE_SHAFT,
    CAVE_GALLERY,
    CAVE_LANDING,
    /// This and the vault are concealed until the wall is destroyed.
    CAVE_BREACH,
    CAVE_VAULT,
    /// Sealed and concealed, behind a wall of the hall.
    CAVE_SECRET,
    CAVE_CELL_END,
} cave_cell;

/// The ids of a cell's region, and of the portal by which the route enters it.
#define CAVE_REGION(cell) (200 + (uint64_t)(cell))
#define CAVE_PORTAL(cell) (300 + (uint64_t)(cell))

/// The body of the protected pillar. Its triangles belong to the hall.
#define CAVE_PILLAR_BODY 100
/// The body of the wall that is destroyed. Its triangles belong to the landing, and become a lid.
#define CAVE_WALL_BODY 101

/// Counter-clockwise as seen from the air of its cell. A cell's triangles, with its lids, are a
/// closed shell. The pillar is a closed solid of its own, sunk into the floor and the ceiling.
typedef struct cave_triangle {
    dg_dvec3 corners[3];
    cave_cell cell;
    /// One of the classes, or 0 for a lid, which is neither drawn nor solid.
    uint32_t layer;
    /// sRGB, from 0 to 1.
    dg_vec3 color;
} cave_triangle;

typedef enum cave_change {
    CAVE_UNCHANGED,
    CAVE_MOVED,
    CAVE_RECOLORED,
    CAVE_REMOVED,
} cave_change;

/// Zero is the cave as planned. A change leaves every bit of everything else as it was.
typedef struct cave_options {
    /// To CAVE_SECRET.
    cave_change secret;
    /// To the entities that the route never brings into sight: those of the den and the secret.
    cave_change unseen;
} cave_options;

/// The player is 0.
typedef enum cave_entity_id {
    /// Flat against the hall's wall.
    CAVE_WALL_HUGGER = 1,
    /// Paces across the hall, in and out of the pillar's cover.
    CAVE_PROWLER,
    CAVE_VAULT_GUARD,
    CAVE_DEN_SLEEPER,
    CAVE_DEN_SENTRY,
    CAVE_SECRET_KEEPER,
    CAVE_ENTITY_END,
} cave_entity_id;

#define CAVE_MAX_ENTITIES (CAVE_ENTITY_END - 1)
/// Of the player and of every entity, in metres.
#define CAVE_BODY_HEIGHT 1.8
#define CAVE_BODY_RADIUS 0.35
#define CAVE_EYE_HEIGHT PLAYER_EYE_HEIGHT

typedef struct cave_entity {
    uint64_t id;
    cave_cell cell;
    dg_dvec3 feet;
    /// Degrees, as in a route: 0 faces -Z, and more turns left.
    double yaw;
    dg_vec3 color;
} cave_entity;

/// In the order in which the route comes to them.
typedef enum cave_feature {
    CAVE_AT_ENTRANCE,
    CAVE_AT_S_BEND,
    CAVE_AT_LOW_TUNNEL,
    CAVE_AT_CORNER,
    CAVE_AT_DOORWAY,
    CAVE_AT_WALL_HUGGER,
    CAVE_AT_PILLAR,
    /// With the player's back to it, as with the next two, so that the camera is beyond it.
    CAVE_AT_SECRET_WALL,
    CAVE_AT_WEAPON_SWEEP,
    CAVE_AT_DEN_WALL,
    CAVE_AT_BRANCHES,
    CAVE_AT_SPIRAL,
    CAVE_AT_SHAFT,
    /// With the player's back to it, just before it is destroyed.
    CAVE_AT_BREAKABLE_WALL,
    CAVE_AT_VAULT,
    CAVE_FEATURE_COUNT,
} cave_feature;

/// What the player does in one frame.
typedef struct cave_tick {
    /// The feet, the look control and the body's rotation. `body.airborne` is set in flight,
    /// and `body.radius` holds the weapon while it sweeps.
    route_row row;
    /// Where the body and the eye face, in degrees. It is not the look control.
    double facing;
    bool has_weapon;
    dg_dvec3 weapon_hilt, weapon_tip;
    /// From the tick of the destruction on.
    bool wall_is_destroyed;
} cave_tick;

/// A walk and a flight through every feature, at 60 ticks a second.
typedef struct cave_route {
    cave_tick *ticks;
    size_t count;
    /// The tick at which the player is at each feature.
    size_t at[CAVE_FEATURE_COUNT];
} cave_route;

typedef struct cave {
    cave_options options;
    bool wall_is_destroyed;
    /// In the order of their cells.
    cave_triangle *triangles;
    size_t triangle_count;
    /// The first triangle of the wall that is destroyed.
    size_t wall_first;
    dg_world *world;
    dg_affordances *affordances;
} cave;

/// NULL options change nothing.
bool cave_create(cave *out, const cave_options *options, failure *why);
/// Accepts a zeroed cave.
void cave_free(cave *unwanted);

/// Opens the breach and the vault in the mesh, the collision and the affordances. The
/// triangles change their layers, so give them to a renderer again. A second call does nothing.
bool cave_destroy_wall(cave *self, failure *why);

/// Puts every cell, portal and region, as they now are, in a store: its own after an eviction, or
/// another.
bool cave_publish(const cave *self, dg_affordances *store, failure *why);

/// What is solid and not concealed, as a plain level.
bool cave_level(const cave *self, level *out, failure *why);

/// The entities at a time of the route, by rising id. Returns how many there are.
size_t cave_entities(const cave *self, double t, cave_entity out[CAVE_MAX_ENTITIES]);

bool cave_route_create(cave_route *out, failure *why);
/// Accepts a zeroed route.
void cave_route_free(cave_route *unwanted);

/// The rotation of a body with this yaw, in degrees.
dg_quat cave_rotation(double yaw);

/// Such as "low-tunnel".
const char *cave_feature_name(cave_feature feature);

/// What someone standing in the cave perceives of its entities. Zero is closed.
typedef struct cave_sight {
    dg_perception *perception;
    /// The caller fills these before each update, as with cave_entities.
    cave_entity entities[CAVE_MAX_ENTITIES];
    size_t entity_count;
} cave_sight;

bool cave_sight_open(cave_sight *out, failure *why);
void cave_sight_close(cave_sight *unwanted);

/// Looks from the eye of a body that stands at `body`. The result is dg_perception_result's.
bool cave_sight_update(cave_sight *self, const cave *place, dg_pose body, double dt, failure *why);

DG_END_DECLS

#endif
