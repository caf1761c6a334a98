/// @file
/// What a level tells perception and the camera about its shape: cells of air, the portals between
/// them, and regions that bound the camera. Everything here is in the host's space.
///
/// Cells, portals and regions share one set of ids, none of them 0. Creating, and publishing a
/// change, allocate; nothing else does. Any number of threads may read a store that none changes.
#ifndef DOLLYGRIP_AFFORDANCES_H
#define DOLLYGRIP_AFFORDANCES_H

#include "allocator.h"
#include "space.h"
#include "vector.h"

DG_BEGIN_DECLS

/// Rises whenever dg_affordance_derive would give another result for the same centreline.
#define DG_AFFORDANCE_ALGORITHM 1

/// A store of cells, portals and regions.
typedef struct dg_affordances dg_affordances;

/// What the cutaway may do to the walls of a cell or region.
typedef int32_t dg_surface_class;
enum {
    DG_SURFACE_CUTTABLE = 0,  ///< The camera passes through them, and the aperture opens them.
    DG_SURFACE_PROTECTED = 1, ///< They are never cut or entered.
    DG_SURFACE_CONCEALED = 2, ///< A secret, which counts as solid rock until it is republished.
};

/// A rectangle across a tunnel, centred on its centreline.
typedef struct dg_cross_section {
    dg_dvec3 center;
    float half_width, half_height;
    /// Roughly where the height points, at any length. Zero is the space's up, or in a vertical
    /// shaft whatever the section before had.
    dg_vec3 up;
} dg_cross_section;

/// A box, or with two or more sections a tunnel with flat ends.
typedef struct dg_volume {
    /// The box, which a tunnel ignores.
    dg_pose pose;
    dg_vec3 half_size;
    uint32_t section_count;
    const dg_cross_section *sections;
} dg_volume;

/// A room or a stretch of tunnel, which sight leaves only through portals. Its volume must hold
/// all of its air. It may also take in rock, and overlap its neighbours at their portals.
typedef struct dg_cell {
    uint64_t id;
    dg_volume volume;
    dg_surface_class surface;
    /// The game's own number for what its walls are made of. The aperture has the region's.
    uint32_t cap_material;
    /// Optional: protected bodies that belong to it, wherever they are touched. The cutaway passes
    /// through them until the character knows a cell that lists them. Any other body belongs to
    /// the cell that it is touched in.
    uint32_t body_count;
    const uint64_t *bodies;
} dg_cell;

/// An opening between two cells, as a disc that covers it.
typedef struct dg_portal {
    uint64_t id;
    /// Either may be absent from the store.
    uint64_t cells[2];
    dg_dvec3 center;
    /// From the first cell towards the second, at any length but 0.
    dg_vec3 normal;
    float radius;
    /// A shut door or a standing wall. Nothing is seen or heard through it.
    bool is_closed;
} dg_portal;

/// What a region was made from. A cached region is good for as long as its key is the one wanted.
typedef struct dg_affordance_key {
    /// The host's ids for the terrain or building, and for the cave or room in it.
    uint64_t surface, feature;
    /// These rise when the feature is represented afresh, and when the game changes it for good.
    uint64_t epoch, delta_epoch;
    uint32_t profile_version, algorithm_version;
} dg_affordance_key;

/// The kind of camera that suits a region.
typedef int32_t dg_passage;
enum {
    DG_PASSAGE_CHAMBER = 0,
    DG_PASSAGE_TUNNEL = 1,   ///< The camera may line up with the centreline.
    DG_PASSAGE_FLIGHT = 2,   ///< A volume to fly in, with no floor to spare.
    DG_PASSAGE_AUTHORED = 3, ///< Where no continuous view is left, a declared transition.
};

/// The side of the subject that a region would rather have the camera on.
typedef int32_t dg_shoulder_side;
enum { DG_SHOULDER_EITHER = 0, DG_SHOULDER_LEFT = 1, DG_SHOULDER_RIGHT = 2 };

/// A region, and what it allows the camera while the subject is in it. It may span many cells.
/// Start from dg_affordance_default, which limits nothing.
typedef struct dg_affordance {
    uint64_t id;
    dg_affordance_key key;
    dg_volume volume;
    /// Where regions overlap the highest wins, then the one that the point is deepest in.
    int32_t priority;
    dg_passage passage;
    /// The radius of the largest sphere that can pass all the way through; 0 when not known. It is
    /// for the game, as in choosing a rig: the cutaway asks the scene what fits.
    float clearance;
    /// The boom's length. A `distance_max` of 0 is no limit.
    float distance_min, distance_max;
    /// The view's pitch, within a quarter turn of level.
    float pitch_min, pitch_max;
    /// The view's yaw from the nearer way along the centreline, or from a box's forward axis,
    /// within half a turn.
    float yaw_min, yaw_max;
    dg_shoulder_side shoulder;
    dg_surface_class surface;
    /// The game's number for what a cut shows while the subject is here; see dg_aperture.
    uint32_t cap_material;
    /// How far the subject must go beyond the region to leave it, unless a higher priority takes
    /// it.
    float hysteresis;
    /// Seconds over which its limits take hold.
    float transition_time;
    /// An event has invalidated it. It is never found until it is published again.
    bool is_stale;
    /// The ids of whatever it was made from: cells, portals, or the host's own walls and doors.
    uint32_t dependency_count;
    const uint64_t *dependencies;
    /// For DG_PASSAGE_AUTHORED: which of the game's shots takes over, counted from 1, or 0 for
    /// none; see dg_cutaway_drive. It does so in place of compressing, or `always`.
    uint32_t shot;
    bool always;
} dg_affordance;

/// Cells, portals and regions: a whole store's, or those of one change.
typedef struct dg_affordance_set {
    const dg_cell *cells;
    const dg_portal *portals;
    const dg_affordance *regions;
    uint32_t cell_count, portal_count, region_count;
} dg_affordance_set;

/// One event. Zero is neutral. Its parts apply in this order.
typedef struct dg_affordance_change {
    /// Cells, portals and regions to drop. An id that the store lacks is ignored.
    const uint64_t *evicted;
    uint32_t evicted_count;
    /// What the event altered. Regions that depend on any of these, and whose `key.delta_epoch` is
    /// below this one, become stale and take this one.
    uint32_t altered_count;
    const uint64_t *altered;
    uint64_t delta_epoch;
    /// Added, or put in the place of those with the same ids. The store copies everything.
    dg_affordance_set put;
} dg_affordance_change;

/// A whole store. The pointers last until its next change.
typedef struct dg_affordance_contents {
    dg_space space;
    /// Each list is in order of id, and each item is as it was given.
    dg_affordance_set set;
    /// The regions that the last change invalidated, whether or not it also replaced them.
    const uint64_t *invalidated;
    uint32_t invalidated_count;
} dg_affordance_contents;

/// The region at a point. It holds no pointers: the lists in `region` are left empty.
typedef struct dg_affordance_place {
    /// With no region here, this is dg_affordance_default with an id of 0 and protected walls.
    dg_affordance region;
    /// The cell that the point is deepest in, or 0. Never a concealed one.
    uint64_t cell;
    /// How far inside the region the point is; negative in the band of hysteresis.
    float depth;
    /// The cross-section through the point, with a unit `up`, and the unit direction of the
    /// centreline there. A box's centreline is its forward axis.
    dg_cross_section section;
    dg_vec3 tangent;
} dg_affordance_place;

/// A cell that the subject may soon reach.
typedef struct dg_prefetch_hint {
    uint64_t cell;
    /// Where the subject would enter it, and after how many seconds at its present speed.
    dg_dvec3 entry;
    float time;
    /// The cell is in the store, and no region that depends on it or covers `entry` is stale.
    bool is_ready;
} dg_prefetch_hint;

/// What is fixed for a store's life. Start from dg_affordances_config_default.
typedef struct dg_affordances_config {
    /// The caller's DG_LAYOUT_VERSION. Creation fails unless it is the library's.
    uint32_t layout_version;
    dg_allocator allocator;
    dg_space space;
} dg_affordances_config;

/// Fills a config with the defaults; see dg_director_config_init for `layout_version`.
DG_API dg_status dg_affordances_config_init(dg_affordances_config *out, const dg_space *space,
                                            uint32_t layout_version);

/// dg_affordances_config_init by value.
DG_INLINE dg_affordances_config dg_affordances_config_default(const dg_space *space) {
    dg_affordances_config config;
    (void)dg_affordances_config_init(&config, space, DG_LAYOUT_VERSION);
    return config;
}

/// Creates an empty store.
DG_API dg_status dg_affordances_create_with(dg_affordances **out,
                                            const dg_affordances_config *config, dg_error *error);

/// The same, where a NULL `config` takes the defaults.
DG_INLINE dg_status dg_affordances_create(dg_affordances **out, const dg_affordances_config *config,
                                          dg_error *error) {
    dg_affordances_config defaults = dg_affordances_config_default(NULL);
    return dg_affordances_create_with(out, config ? config : &defaults, error);
}

/// Accepts NULL.
DG_API void dg_affordances_destroy(dg_affordances *store);

/// Applies all of a change, or none. DG_ERROR_DUPLICATE for an id given twice or held by another
/// kind of item; DG_ERROR_STALE for a region with either epoch below that of the one it replaces.
DG_API dg_status dg_affordances_publish(dg_affordances *store, const dg_affordance_change *change,
                                        dg_error *error);

/// A hash of the space and the set: equal for equal contents, however they came about. It is 0
/// only for NULL.
DG_API uint64_t dg_affordances_revision(const dg_affordances *store);

/// Lists all that a store holds.
DG_API dg_status dg_affordances_get_contents(const dg_affordances *store,
                                             dg_affordance_contents *out);

/// The cell or region with an id, until the store's next change, or NULL.
DG_API const dg_cell *dg_affordances_cell(const dg_affordances *store, uint64_t id);
DG_API const dg_affordance *dg_affordances_region(const dg_affordances *store, uint64_t id);

/// Finds the region at a point, passing over stale and concealed ones. `current` is the id that
/// the last call found, or 0, and is favoured by its hysteresis. Finding none is not a failure.
DG_API dg_status dg_affordances_locate(const dg_affordances *store, const dg_dvec3 *point,
                                       uint64_t current, dg_affordance_place *out);

/// Lists the cells that a subject could reach within `horizon` seconds, soonest first, starting
/// with its own: through the portals ahead of it, then through any. From no cell, it starts at the
/// portals ahead that lead out of an absent one. At most `capacity` are listed.
DG_API dg_status dg_affordances_prefetch(const dg_affordances *store, const dg_dvec3 *position,
                                         const dg_vec3 *velocity, float horizon,
                                         dg_prefetch_hint *hints, uint32_t capacity,
                                         uint32_t *count);

/// A cuttable chamber with no id, volume or limits, and half a metre of hysteresis.
DG_API dg_status dg_affordance_init(dg_affordance *out, const dg_space *space);

/// dg_affordance_init by value.
DG_INLINE dg_affordance dg_affordance_default(const dg_space *space) {
    dg_affordance region;
    (void)dg_affordance_init(&region, space);
    return region;
}

/// Works out a tunnel's passage, clearance, preferred shoulder and hysteresis from the sections of
/// its volume, and for protected walls the boom, pitch and yaw that fit between them. It sets
/// `key.algorithm_version` and leaves the rest.
DG_API dg_status dg_affordance_derive(dg_affordance *region, const dg_space *space,
                                      dg_error *error);

/// Whether two keys are equal in every part. False if either is NULL.
DG_API bool dg_affordance_keys_match(const dg_affordance_key *a, const dg_affordance_key *b);

DG_END_DECLS

#endif
