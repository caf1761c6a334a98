// Impulses and noise as bytes, for a director and for a shake of its own.
#ifndef DG_REPLAY_EFFECTS_H
#define DG_REPLAY_EFFECTS_H

#include "effects/pool.h"
#include "replay/table.h"

#include <dollygrip/shake.h>

/// tables_effects.c. The pool's table leaves out its two arrays.
extern const dg_table dg_live_impulse_table, dg_past_event_table, dg_impulse_pool_table;
extern const dg_table dg_noise_state_table, dg_offsets_table;

void dg_put_pool(dg_writer *writer, uint32_t tag, const dg_impulse_pool *pool);

/// Writes to the pool's arrays only with `commit`. False, with no fault, if they are too short.
bool dg_take_pool(dg_reader reader, dg_impulse_pool *pool, bool commit);

void dg_put_shake(dg_writer *writer, uint32_t tag, const dg_shake *shake);

/// Checks the bytes, and with `commit` restores them, which must have passed without it first.
/// A fault in them is left in the reading, and the status tells only of a shake that they do not
/// fit.
dg_status dg_take_shake(dg_reader reader, dg_shake *shake, bool commit);

#endif
