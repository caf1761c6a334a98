// The layout of a checkpoint: its parts, the sections of a director, and their tables. A trace
// embeds the same sections.
#ifndef DG_REPLAY_CHECKPOINT_H
#define DG_REPLAY_CHECKPOINT_H

#include "assist/assist.h"
#include "cutaway/cutaway.h"
#include "director/director.h"
#include "effects/mix.h"
#include "planar/plugin.h"
#include "replay/table.h"

#include <dollygrip/checkpoint.h>

/// The tags of a checkpoint's parts.
typedef enum dg_part {
    DG_PART_DIRECTOR = 1,
    DG_PART_AIM = 2,
    DG_PART_FLIGHT = 3,
    DG_PART_STRATEGY = 4,
    DG_PART_VIEWER = 5,
    DG_PART_PLAYHEAD = 6,
    DG_PART_CAPTURE = 7,
    DG_PART_CHOOSER = 8,
    DG_PART_ZONES = 9,
    DG_PART_SHAKE = 10,
    DG_PART_END,
} dg_part;

/// The tag of each section. A director has them all. Tag 9 is unused.
enum {
    /// The config, which only dg_take_director_setup reads, and the space, which must match.
    DG_SECTION_SETUP = 1,
    /// All that an update changes, with the last sample and the unchecked pose.
    DG_SECTION_STATE = 2,
    /// Cuts, transitions and edits that wait for the next update.
    DG_SECTION_PENDING = 3,
    DG_SECTION_REQUESTS = 4,
    DG_SECTION_RULES = 5,
    DG_SECTION_IMPULSES = 6,
    /// Comfort, and the reference field of view.
    DG_SECTION_COMFORT = 7,
    DG_SECTION_RIGS = 8,
    /// The definitions that a blend and a pending edit hold.
    DG_SECTION_HELD_RIGS = 10,
};

/// The tags inside the sections that have more than a table.
enum { DG_TAG_CONFIG = 1, DG_TAG_SPACE = 2, DG_TAG_NO_BLENDS = 3 };
enum { DG_TAG_STATE = 1, DG_TAG_SAMPLE = 2, DG_TAG_UNCHECKED = 3 };
enum { DG_TAG_REQUESTS = 1, DG_TAG_OVERRIDE = 2 };
enum { DG_TAG_RULE = 1 };
enum { DG_TAG_COMFORT = 1, DG_TAG_REFERENCE_FOV = 2 };
enum { DG_TAG_RIG = 1 };
enum { DG_TAG_OUTGOING_RIG = 1, DG_TAG_RIG_BEFORE_EDIT = 2 };

/// The stored layout interleaves the plug-ins' state with the director's.
typedef struct dg_stored_rig {
    dg_live_rig rig;
    dg_region_state region;
} dg_stored_rig;

typedef struct dg_stored_blend {
    dg_blend blend;
    dg_stored_rig outgoing;
    dg_transit_rect latest_rect, start_rect;
} dg_stored_blend;

typedef struct dg_stored_state {
    dg_director_state core;
    dg_stored_rig live;
    dg_planar_state planar;
    dg_stored_blend blend;
    dg_cutaway_memory cutaway;
    dg_assist_state assist;
} dg_stored_state;

/// NULL for a director without the feature.
static inline dg_cutaway_scratch *dg_cutaway_scratch_of(const dg_director *director) {
    const dg_installed_plugin *installed = dg_find_plugin(&director->features, DG_FEATURE_CUTAWAY);
    return installed ? (void *)(director->scratch + installed->scratch_offset) : NULL;
}

/// sections.c: writes an entry for each section.
void dg_put_director(dg_writer *writer, const dg_director *director);

/// sections.c: reads sections, and checks the director that they would make. With `commit` it also
/// restores them, which must have passed without it first.
dg_status dg_take_director(dg_reader reader, dg_director *director, bool commit);

/// What a director was created with, but for the allocator.
typedef struct dg_director_setup {
    dg_director_config config;
    dg_space space;
    /// The one feature whose lack changes what a director does, and not only what it accepts.
    bool lacks_blends;
} dg_director_setup;

/// sections.c: creation checks the setup. False after a fault, or if there is no such section.
bool dg_take_director_setup(dg_reader reader, dg_director_setup *out);

/// The opening of a message about a fault in the bytes.
#define DG_CORRUPT_CHECKPOINT "the checkpoint is corrupt: "

/// tables_rig.c and tables_state.c. The requests' table leaves out the overrides.
extern const dg_table dg_live_rig_table, dg_glide_table, dg_assist_table, dg_director_state_table,
    dg_pending_table;
extern const dg_table dg_override_table, dg_requests_table, dg_transition_rule_table;
extern const dg_table dg_director_config_table;

/// tables_cutaway.c
extern const dg_table dg_cutaway_state_table;

/// tables_state.c. The pool's table leaves out its two arrays.
extern const dg_table dg_live_impulse_table, dg_past_event_table, dg_impulse_pool_table;
extern const dg_table dg_noise_state_table, dg_offsets_table;

/// checkpoint.c: the impulses of a director or a shake.
void dg_put_pool(dg_writer *writer, uint32_t tag, const dg_impulse_pool *pool);

/// Writes to the pool's arrays only with `commit`. False, with no fault, if they are too short.
bool dg_take_pool(dg_reader reader, dg_impulse_pool *pool, bool commit);

#endif
