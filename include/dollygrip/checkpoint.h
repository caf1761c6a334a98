/// @file
/// Checkpoints: a director and its controls as bytes, for save games and rollback. On the same
/// build, with the same config and the same input, a restored camera continues bit for bit. The
/// bytes open on any machine and in every later release. Nothing here allocates.
#ifndef DOLLYGRIP_CHECKPOINT_H
#define DOLLYGRIP_CHECKPOINT_H

#include "capture.h"
#include "chooser.h"
#include "director.h"
#include "sequence.h"
#include "shake.h"
#include "zones.h"

DG_BEGIN_DECLS

/// The version of the format that this release writes.
#define DG_CHECKPOINT_VERSION 1

/// What to save or restore. Any member may be NULL. Saving only reads them.
typedef struct dg_checkpoint_parts {
    /// With its rigs, rules, requests, pending changes, impulses and comfort. Not its config, nor
    /// its records.
    dg_director *director;
    dg_aim *aim;
    dg_flight *flight;
    dg_strategy *strategy;
    dg_viewer *viewer;
    dg_playhead *playhead;
    dg_capture *capture;
    dg_chooser *chooser;
    /// Its states and its token. The zones themselves belong to the level.
    dg_zone_set *zones;
    dg_shake *shake;
} dg_checkpoint_parts;

/// The bytes that dg_checkpoint_save would write now. It grows during a blend and with impulses.
DG_API dg_status dg_checkpoint_size(const dg_checkpoint_parts *parts, size_t *out, dg_error *error);

/// Writes a checkpoint, and sets `size`. A buffer that is too small is left as it was, with
/// DG_ERROR_CAPACITY. An invalid control is refused. The buffer needs no alignment.
DG_API dg_status dg_checkpoint_save(const dg_checkpoint_parts *parts, void *buffer, size_t capacity,
                                    size_t *size, dg_error *error);

/// Restores every part that is given, or on failure none. Bytes after the checkpoint are ignored.
///
/// The director may be a new one, in the same space and with room for what was saved. It takes on
/// the saved one's tokens as they were at the save; drop any that were acquired since.
///
/// DG_ERROR_SYNTAX: truncated or corrupt. DG_ERROR_VERSION: a later format. DG_ERROR_NOT_FOUND: a
/// part was not saved. DG_ERROR_CAPACITY: no room. DG_ERROR_ARGUMENT: another space or zone count.
DG_API dg_status dg_checkpoint_restore(const dg_checkpoint_parts *parts, const void *bytes,
                                       size_t size, dg_error *error);

DG_END_DECLS

#endif
