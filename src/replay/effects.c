#include "replay/effects.h"

#include "base/check.h"
#include "def/table.h"
#include "effects/shake.h"

enum { POOL_TAG_MEMBERS = 1, POOL_TAG_IMPULSE = 2, POOL_TAG_PAST_EVENT = 3 };
enum {
    SHAKE_TAG_SPACE = 1,
    SHAKE_TAG_NOISE = 2,
    SHAKE_TAG_COMFORT = 3,
    SHAKE_TAG_STATE = 4,
    SHAKE_TAG_POOL = 5,
};

void dg_put_pool(dg_writer *writer, uint32_t tag, const dg_impulse_pool *pool) {
    size_t start = dg_begin_block(writer, tag);
    dg_put_struct(writer, POOL_TAG_MEMBERS, &dg_impulse_pool_table, pool);
    for (uint32_t i = 0; i < pool->count; i++)
        dg_put_struct(writer, POOL_TAG_IMPULSE, &dg_live_impulse_table, &pool->impulses[i]);
    for (uint32_t i = 0; i < pool->past_count; i++)
        dg_put_struct(writer, POOL_TAG_PAST_EVENT, &dg_past_event_table, &pool->past[i]);
    dg_end_block(writer, start);
}

static void take_live_impulse(dg_reader reader, dg_live_impulse *out) {
    // A warp normalises the axes, so they need a length.
    if (dg_take_struct(reader, &dg_live_impulse_table, out) && quat_dot(out->axes, out->axes) < 0.5)
        dg_reject(reader.reading, "dg_live_impulse.axes", "is not a rotation");
}

bool dg_take_pool(dg_reader reader, dg_impulse_pool *pool, bool commit) {
    dg_impulse_pool taken = {0};
    uint32_t count = 0;
    uint32_t past_count = 0;
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        if (entry.tag == POOL_TAG_MEMBERS) {
            dg_take_struct(entry.inside, &dg_impulse_pool_table, &taken);
        } else if (entry.tag == POOL_TAG_IMPULSE) {
            if (count == pool->capacity) return false;
            dg_live_impulse trial;
            take_live_impulse(entry.inside, commit ? &pool->impulses[count] : &trial);
            count++;
        } else if (entry.tag == POOL_TAG_PAST_EVENT) {
            if (past_count == dg_past_capacity(pool)) return false;
            dg_past_event trial;
            dg_take_struct(entry.inside, &dg_past_event_table,
                           commit ? &pool->past[past_count] : &trial);
            past_count++;
        }
    }
    if (taken.past_next > past_count)
        dg_reject(reader.reading, "dg_impulse_pool.past_next", "is out of range");
    // The ring may have come from a larger pool.
    if (taken.past_next == dg_past_capacity(pool)) taken.past_next = 0;
    taken.impulses = pool->impulses;
    taken.past = pool->past;
    taken.capacity = pool->capacity;
    taken.count = count;
    taken.past_count = past_count;
    *pool = taken;
    return true;
}

// The noise is a group of a definition, and so is stored by field name.
void dg_put_shake(dg_writer *writer, uint32_t tag, const dg_shake *shake) {
    dg_rig_def base;
    dg_rig_defaults(&base);
    dg_rig_def rig = base;
    rig.noise = shake->noise;
    // No valid field has these bits, so every one of the group is written.
    memset(&base.noise, 0xFF, sizeof base.noise);
    size_t start = dg_begin_block(writer, tag);
    dg_put_struct(writer, SHAKE_TAG_SPACE, &dg_space_table, &shake->config.space);
    dg_put_rig(writer, SHAKE_TAG_NOISE, &rig, &base);
    dg_put_struct(writer, SHAKE_TAG_COMFORT, &dg_comfort_table, &shake->comfort);
    dg_put_struct(writer, SHAKE_TAG_STATE, &dg_noise_state_table, &shake->state);
    dg_put_pool(writer, SHAKE_TAG_POOL, &shake->pool);
    dg_end_block(writer, start);
}

dg_status dg_take_shake(dg_reader reader, dg_shake *shake, bool commit) {
    dg_shake draft = *shake;
    dg_space space = {0};
    dg_rig_def rig;
    dg_rig_defaults(&rig);
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        dg_reader inside = entry.inside;
        if (entry.tag == SHAKE_TAG_SPACE) dg_take_struct(inside, &dg_space_table, &space);
        if (entry.tag == SHAKE_TAG_NOISE) dg_take_rig(inside, &rig);
        if (entry.tag == SHAKE_TAG_COMFORT)
            dg_take_struct(inside, &dg_comfort_table, &draft.comfort);
        if (entry.tag == SHAKE_TAG_STATE)
            dg_take_struct(inside, &dg_noise_state_table, &draft.state);
        if (entry.tag == SHAKE_TAG_POOL && !dg_take_pool(inside, &draft.pool, commit)) {
            return dg_fail_field(DG_ERROR_CAPACITY, "max_impulses",
                                 " of the shake is too small for the checkpoint");
        }
    }
    if (dg_comfort_validate(&draft.comfort, NULL) != DG_OK)
        dg_reject(reader.reading, "the shake's comfort", "is invalid");
    if (reader.reading->fault) return DG_OK;
    if (!dg_space_equal(&space, &shake->config.space))
        return dg_fail_field(DG_ERROR_ARGUMENT, "space", " of the shake is not the checkpoint's");
    draft.noise = rig.noise;
    if (commit) *shake = draft;
    return DG_OK;
}
