/// @file
/// What a character sees, senses and remembers. It takes no camera, so turning the camera can
/// reveal nothing. Everything here is in the host's space. Only creation allocates.
#ifndef DOLLYGRIP_PERCEPTION_H
#define DOLLYGRIP_PERCEPTION_H

#include "affordances.h"
#include "scene.h"
#include "target.h"

DG_BEGIN_DECLS

/// The most parts of one entity, and the most senses in a frame.
#define DG_MAX_ENTITY_PARTS 32
#define DG_MAX_SENSES 32
/// The most bodies that the frame's filter and one entity may list between them.
#define DG_MAX_SIGHT_IGNORES 64

/// One character's sight, senses and memory.
typedef struct dg_perception dg_perception;

/// What the game may present of an entity. Each allows all that those before it do.
typedef int32_t dg_grant;
enum {
    DG_GRANT_PRESENCE = 0,  ///< Only that it is there.
    DG_GRANT_DIRECTION = 1, ///< Which way it lies.
    DG_GRANT_POSITION = 2,  ///< A marker, but no body.
    DG_GRANT_BODY = 3,      ///< The parts of its body in `parts`.
};

/// How a sense gets from an entity to the character.
typedef int32_t dg_sense_reach;
enum {
    DG_REACH_PORTALS = 0, ///< Through open portals, as sound does; where cells are missing, a line.
    DG_REACH_LINE = 1,    ///< Along a clear line, whichever way the character faces.
    DG_REACH_WALLS = 2,   ///< Through anything, except into a concealed cell.
    DG_REACH_SECRETS = 3, ///< Through anything at all.
};

/// A sense other than sight, and what it authorises.
typedef struct dg_sense {
    dg_grant grant;
    dg_sense_reach reach;
    /// From the eye: in a straight line, or by way of the portals that the sense goes through.
    float range;
    /// Positions are rounded to a grid of this size before anything is worked out from them, so
    /// that the exact one cannot be recovered. 0 is exact. DG_GRANT_BODY is always exact.
    float uncertainty;
} dg_sense;

/// A sphere within an entity, such as its head or its weapon's tip, that is seen or hidden alone.
typedef struct dg_entity_part {
    /// From the entity's position, along the world's axes.
    dg_vec3 offset;
    float radius;
} dg_entity_part;

/// Something that the character might perceive. Zero is neutral, and order means nothing.
typedef struct dg_entity {
    uint64_t id;
    dg_dvec3 position;
    /// With no parts, the entity is one sphere of this radius.
    float radius;
    uint32_t part_count;
    const dg_entity_part *parts;
    /// Its own bodies in the scene, if the frame's filter lets any through: they do not hide it.
    const uint64_t *bodies;
    uint32_t body_count;
    /// Bit i is set while the frame's sense i can pick it up, as when it makes a noise.
    uint32_t signal_mask;
    bool is_lockable;
    /// Sight passes it by, so that only a sense can find it.
    bool is_invisible;
    /// The cutaway shows it as it does a lockable one, as for a trap or a projectile.
    bool is_threat;
} dg_entity;

/// An effect that can be seen while its cause is not: a shadow, dust, a footprint. It names no
/// cause, so it can give none away.
typedef struct dg_evidence {
    uint64_t id;
    /// Just off any surface that it lies on.
    dg_dvec3 position;
    float radius;
} dg_evidence;

/// The input of one update. Zero is neutral.
typedef struct dg_perception_frame {
    /// Seconds since the last update.
    double dt;
    /// The character's eye, which looks along its forward axis.
    dg_pose eye;
    /// With no scene nothing blocks a line. A query that goes unanswered counts as blocked.
    const dg_scene *scene;
    /// What blocks sight. Leave out the character's own bodies.
    dg_filter filter;
    /// May be NULL. It must have the perception's space.
    const dg_affordances *affordances;
    const dg_entity *entities;
    const dg_sense *senses;
    const dg_evidence *evidence;
    uint32_t entity_count, sense_count, evidence_count;
} dg_perception_frame;

/// How the character knows of an entity.
typedef int32_t dg_percept_source;
enum {
    DG_PERCEIVED_NOT = 0, ///< Never in a result.
    DG_PERCEIVED_BY_SIGHT = 1,
    DG_PERCEIVED_BY_SENSE = 2,
    DG_PERCEIVED_BY_MEMORY = 3, ///< Where it last was. Never more than DG_GRANT_POSITION.
};

/// What the character knows of one entity. Whatever `grant` does not allow is zero.
typedef struct dg_percept {
    uint64_t id;
    dg_percept_source source;
    dg_grant grant;
    /// Bit i is set when part i may be drawn. An entity with no parts has bit 0.
    uint32_t parts;
    /// The frame's senses that pick it up now, a bit each.
    uint32_t senses;
    /// A sphere round what is perceived of it. Hidden parts have no bearing on it.
    dg_dvec3 position;
    float radius;
    /// The unit direction from the eye. For a memory, a sense's direction if there is one. Under
    /// DG_GRANT_DIRECTION, what comes round a corner comes from the last portal on its way.
    dg_vec3 direction;
    /// Seconds since its position was last perceived; 0 unless it is remembered.
    float age;
    /// Every part may be drawn.
    bool is_whole;
    /// A lock may stay on it. A new lock is taken only from the result's `candidates`.
    bool holds_lock;
    /// The entity's, under DG_GRANT_BODY.
    bool is_threat;
} dg_percept;

/// The result of an update: plain data, with no trace of anything unperceived.
typedef struct dg_perceived {
    dg_dvec3 eye;
    /// The eye's unit forward axis, and the config's field of view and range.
    dg_vec3 forward;
    float fov, range;
    /// The cell that the eye is in, or 0.
    uint64_t cell;
    /// In order of id.
    const dg_percept *percepts;
    /// The evidence in sight, in order of id.
    const dg_evidence *evidence;
    /// The cells that the character has stood in or seen into, whose bare shells may be drawn, in
    /// order of id. Never a concealed one.
    const uint64_t *known_cells;
    /// The lockable entities whose positions are perceived now, nearest to `forward` first.
    const uint64_t *candidates;
    uint32_t percept_count, evidence_count, known_cell_count, candidate_count;
    /// The perception's. A director or a view in another space refuses the result.
    dg_space space;
} dg_perceived;

/// What the last update cost. Unlike the result it depends on hidden things: keep it from players.
typedef struct dg_perception_stats {
    uint32_t rays;
    /// Rays that the scene could not answer.
    uint32_t unanswered;
    /// Entities, parts and evidence ruled out with no ray: by range or field of view, and by cells.
    uint32_t out_of_view, out_of_cells;
} dg_perception_stats;

/// How a character sees and remembers.
typedef struct dg_eyesight {
    /// The whole angle of the cone of sight, up to a full turn. 200 degrees by default.
    float fov;
    /// How far it sees. 100 metres by default.
    float range;
    /// Seconds for which a position is remembered, 5 by default, and for which a lock may stay on
    /// that memory, 2 by default.
    float memory_time, lock_time;
} dg_eyesight;

/// Start from dg_perception_config_default.
typedef struct dg_perception_config {
    /// The caller's DG_LAYOUT_VERSION. Creation fails unless it is the library's.
    uint32_t layout_version;
    dg_allocator allocator;
    dg_space space;
    dg_eyesight eyesight;
    /// The most that a frame, or its store, may hold: from 1 to 2^20 each, and 256 by default. A
    /// result holds twice `max_entities` percepts before the oldest memories go.
    uint32_t max_entities, max_evidence, max_cells, max_portals;
} dg_perception_config;

/// Fills a config with the defaults; see dg_director_config_init for `layout_version`.
DG_API dg_status dg_perception_config_init(dg_perception_config *out, const dg_space *space,
                                           uint32_t layout_version);

/// dg_perception_config_init by value.
DG_INLINE dg_perception_config dg_perception_config_default(const dg_space *space) {
    dg_perception_config config;
    (void)dg_perception_config_init(&config, space, DG_LAYOUT_VERSION);
    return config;
}

/// Creates a perception that knows nothing yet.
DG_API dg_status dg_perception_create_with(dg_perception **out, const dg_perception_config *config,
                                           dg_error *error);

/// The same, where a NULL `config` takes the defaults.
DG_INLINE dg_status dg_perception_create(dg_perception **out, const dg_perception_config *config,
                                         dg_error *error) {
    dg_perception_config defaults = dg_perception_config_default(NULL);
    return dg_perception_create_with(out, config ? config : &defaults, error);
}

/// Accepts NULL.
DG_API void dg_perception_destroy(dg_perception *perception);

/// Takes effect at the next update.
DG_API dg_status dg_perception_set_eyesight(dg_perception *perception, const dg_eyesight *eyesight,
                                            dg_error *error);

/// DG_ERROR_CAPACITY beyond the config's limits; DG_ERROR_DUPLICATE when two entities, or two
/// pieces of evidence, share an id.
DG_API dg_status dg_perception_update(dg_perception *perception, const dg_perception_frame *frame,
                                      dg_error *error);

/// The latest result, which is empty before the first update. The pointer lasts as long as the
/// perception, and the lists in it until the next update or restore.
DG_API const dg_perceived *dg_perception_result(const dg_perception *perception);

/// Reads what the last update cost.
DG_API dg_status dg_perception_get_stats(const dg_perception *perception, dg_perception_stats *out);

/// Replaces what the character knows with the percepts and known cells of a saved result, so that
/// the next update carries on from it. NULL forgets everything. Until that update, the result has
/// only the known cells and the memories.
DG_API dg_status dg_perception_restore(dg_perception *perception, const dg_perceived *saved,
                                       dg_error *error);

/// The percept of an entity, or NULL when it is not perceived.
DG_API const dg_percept *dg_perceived_find(const dg_perceived *perceived, uint64_t id);

/// Whether a cell is among `known_cells`.
DG_API bool dg_perceived_knows_cell(const dg_perceived *perceived, uint64_t cell);

/// A director's target for a lock on an entity, centred on its perceived or remembered position.
/// DG_ERROR_TARGET_LOST once the lock no longer holds.
DG_API dg_status dg_perceived_lock_target(const dg_perceived *perceived, uint64_t id,
                                          dg_target *out);

DG_END_DECLS

#endif
