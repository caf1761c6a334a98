// A director as bytes, whole for a checkpoint or in sections for a trace.
#ifndef DG_REPLAY_CHECKPOINT_H
#define DG_REPLAY_CHECKPOINT_H

#include "director/director.h"
#include "replay/table.h"

/// The tag of each section. Each replaces its own members, and leaves the rest alone.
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
    /// Written by dg_put_director_rig alone.
    DG_SECTION_ONE_RIG = 9,
    /// The definitions that a blend and a pending edit hold. It goes with STATE or PENDING whenever
    /// those have come to need another one, and after a shift of the origin.
    DG_SECTION_HELD_RIGS = 10,
};

#define DG_SECTION_BIT(section) (1u << (section))
#define DG_ALL_SECTIONS UINT32_MAX

/// The tags inside the sections that have more than a table.
enum { DG_TAG_CONFIG = 1, DG_TAG_SPACE = 2 };
enum { DG_TAG_STATE = 1, DG_TAG_SAMPLE = 2, DG_TAG_UNCHECKED = 3 };
enum { DG_TAG_REQUESTS = 1, DG_TAG_OVERRIDE = 2 };
enum { DG_TAG_RULE = 1 };
enum { DG_TAG_COMFORT = 1, DG_TAG_REFERENCE_FOV = 2 };
enum { DG_TAG_RIG = 1, DG_TAG_RIG_ID = 2 };
enum { DG_TAG_OUTGOING_RIG = 1, DG_TAG_RIG_BEFORE_EDIT = 2 };

/// save.c: writes an entry for each section whose DG_SECTION_BIT is set.
void dg_put_director(dg_writer *writer, const dg_director *director, uint32_t sections);

/// save.c: writes a section for a rig that has been added, or edited. `before` is NULL, or what the
/// rig was in the director that will take this: then only the changes are written.
void dg_put_director_rig(dg_writer *writer, const dg_director *director, dg_rig_id id,
                         const dg_rig_def *before);

/// restore.c: reads sections, and checks the director that they would make. With `commit` it also
/// restores them, which must have passed without it first.
dg_status dg_take_director(dg_reader reader, dg_director *director, bool commit);

/// Both passes, so that a failure changes nothing.
static inline dg_status dg_restore_director(dg_reader reader, dg_director *director) {
    dg_status status = dg_take_director(reader, director, false);
    return status == DG_OK ? dg_take_director(reader, director, true) : status;
}

/// restore.c: what the director of these sections was created with, but for the allocator. Creation
/// checks both. False after a fault, or if there is no such section.
bool dg_take_director_setup(dg_reader reader, dg_director_config *config, dg_space *space);

/// The opening of a message about a fault in the bytes.
#define DG_CORRUPT_CHECKPOINT "the checkpoint is corrupt: "

/// tables_rig.c and tables_state.c. The requests' table leaves out the overrides.
extern const dg_table dg_live_rig_table, dg_glide_table, dg_director_state_table, dg_pending_table;
extern const dg_table dg_override_table, dg_requests_table, dg_transition_rule_table;
extern const dg_table dg_director_config_table;

/// tables_cutaway.c
extern const dg_table dg_cutaway_state_table;

#endif
