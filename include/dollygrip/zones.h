/// @file
/// Zones: volumes of the level that ask for a shot, or change some fields of a rig, while the
/// subject is in them. The game owns all of their data, in its own space. Nothing here allocates,
/// and a call that fails changes nothing.
#ifndef DOLLYGRIP_ZONES_H
#define DOLLYGRIP_ZONES_H

#include "fields.h"
#include "shots.h"

DG_BEGIN_DECLS

/// A value for one field of a rig. Make it with dg_overlay_init.
typedef struct dg_overlay {
    /// The field's row, for dg_field_at.
    uint32_t field;
    uint32_t count;
    double numbers[DG_FIELD_MAX_NUMBERS];
} dg_overlay;

/// Finds a field by name and checks a value for it, as dg_rig_set_numbers would for a rig in
/// `space`. On failure the overlay is zeroed, which every other call refuses.
DG_API dg_status dg_overlay_init(dg_overlay *out, const char *name, const double *numbers,
                                 uint32_t count, const dg_space *space, dg_error *error);

/// dg_overlay_init by value, for a field that holds one number.
DG_INLINE dg_overlay dg_overlay_of(const char *name, double value, const dg_space *space) {
    dg_overlay overlay;
    (void)dg_overlay_init(&overlay, name, &value, 1, space, NULL);
    return overlay;
}

/// What a zone's volume is.
typedef int32_t dg_zone_shape;
enum {
    DG_ZONE_BOX = 0,
    DG_ZONE_SPHERE = 1,
};

/// Zero is neutral in every member. A zone may move or change between updates.
typedef struct dg_zone {
    dg_zone_shape shape;
    dg_pose pose;
    /// A box's half lengths along its own axes, and a sphere's radius.
    dg_vec3 half_size;
    float radius;

    /// How far outside the subject must go to have left. Larger flickers less at the edge.
    float exit_margin;
    /// Seconds that the subject must stay in before the zone is active, and out before it ends.
    float enter_delay, exit_delay;
    /// The least seconds that the zone stays active.
    float dwell;
    /// Among zones, the highest wins the request and each field.
    int32_t priority;

    /// The shot to ask for. Its own priority ranks it among the director's other overrides.
    bool has_request;
    dg_request request;

    /// Each for a different field.
    const dg_overlay *overlays;
    uint32_t overlay_count;
    /// Seconds for the overlays to arrive, and to leave.
    float fade_in, fade_out;
} dg_zone;

/// What one zone remembers. Start it zeroed.
typedef struct dg_zone_state {
    bool active;
    /// Seconds for which it has been active, and for which the subject has been on the other side.
    double active_time, crossed_time;
    /// The progress of its overlays from 0 to 1, before easing.
    double fade;
} dg_zone_state;

/// The zones of one camera. Fill in the first three members and leave the rest zero. Both arrays
/// are the game's; several sets may share `zones`, but not `states`.
typedef struct dg_zone_set {
    const dg_zone *zones;
    dg_zone_state *states;
    uint32_t count;

    /// The index of the active zone whose request wins: the highest priority, then the one that is
    /// winning already, then the first.
    bool has_winner;
    uint32_t winner;
    /// It has been updated.
    bool started;

    /// What dg_zones_drive has done to its director: taken an override, and edited a rig.
    dg_token token;
    bool has_token, has_edited;
} dg_zone_set;

/// Advances the zones by `dt` seconds, with the subject at `position`. With `cut`, and in the first
/// update, exactly the zones that hold the subject are active and fully faded in: no margin, delay
/// or dwell applies.
DG_API dg_status dg_zones_update(dg_zone_set *set, const dg_dvec3 *position, double dt, bool cut,
                                 dg_error *error);

/// `base` with the zones' overlays. A field belongs to the zone of highest priority that names it,
/// or the first of several. While that zone fades, the share that it leaves goes to the next, and
/// the rest to `base`. A value that cannot blend is that of the largest share. It fails if the
/// result breaks a rule between fields.
DG_API dg_status dg_zones_overlay(const dg_zone_set *set, const dg_rig_def *base, dg_rig_def *out,
                                  dg_error *error);

/// Tells a director what the zones want; call it between dg_zones_update and dg_director_update.
/// It holds one override for the winner's request. While any overlay applies, and once more when
/// none does, it replaces `rig` with the overlaid `base`, keeping its name. A NULL `base` applies
/// no overlays.
DG_API dg_status dg_zones_drive(dg_zone_set *set, dg_director *director, dg_rig_id rig,
                                const dg_rig_def *base, dg_error *error);

DG_END_DECLS

#endif
