// Checkpoints: a header, and then one block for each part. The controls and the shake are stored
// here, and the director in sections.c.
#include "replay/checkpoint.h"

#include "control/zone_set.h"
#include "def/table.h"

enum { ZONES_TAG_SET = 1, ZONES_TAG_STATE = 2 };

#define PART(member, table)                                                                        \
    { #member, offsetof(dg_checkpoint_parts, member), table }
static const struct {
    const char *name;
    size_t offset;
    const dg_table *table;
} CHECKPOINT_PARTS[DG_PART_END] = {
    [DG_PART_DIRECTOR] = PART(director, NULL),
    [DG_PART_AIM] = PART(aim, &dg_aim_table),
    [DG_PART_FLIGHT] = PART(flight, &dg_flight_table),
    [DG_PART_STRATEGY] = PART(strategy, &dg_strategy_table),
    [DG_PART_VIEWER] = PART(viewer, &dg_viewer_table),
    [DG_PART_PLAYHEAD] = PART(playhead, &dg_playhead_table),
    [DG_PART_CAPTURE] = PART(capture, &dg_capture_table),
    [DG_PART_CHOOSER] = PART(chooser, &dg_chooser_table),
    [DG_PART_ZONES] = PART(zones, NULL),
    [DG_PART_SHAKE] = PART(shake, NULL),
};
#undef PART

// The member of dg_checkpoint_parts.
static void *checkpoint_part(const dg_checkpoint_parts *parts, dg_part part) {
    void *member;
    memcpy(&member, (const char *)parts + CHECKPOINT_PARTS[part].offset, sizeof member);
    return member;
}

static bool playhead_can_be_stored(const dg_playhead *playhead) {
    return dg_is_coordinate(playhead->time) && fabs(playhead->speed) <= DG_LARGEST_STORED;
}

static bool capture_can_be_stored(const dg_capture *capture) {
    return isfinite(capture->cursor.x) && isfinite(capture->cursor.y);
}

static bool chooser_can_be_stored(dg_chooser copy) {
    return dg_chooser_update(&copy, NULL, 0, 0, false) == DG_OK;
}

// These three are for the parts from the aim to the zones.
static dg_status check_stored_control(dg_part part, const void *control) {
    bool is_valid;
    switch (part) {
    case DG_PART_AIM: return dg_aim_validate(control, NULL);
    case DG_PART_FLIGHT: return dg_flight_validate(control, NULL);
    case DG_PART_STRATEGY: return dg_strategy_validate(control, NULL);
    case DG_PART_VIEWER: return dg_viewer_validate(control, NULL);
    case DG_PART_ZONES: return dg_need_zones(control) ? DG_OK : DG_ERROR_ARGUMENT;
    case DG_PART_PLAYHEAD: is_valid = playhead_can_be_stored(control); break;
    case DG_PART_CAPTURE: is_valid = capture_can_be_stored(control); break;
    default: is_valid = chooser_can_be_stored(*(const dg_chooser *)control);
    }
    if (is_valid) return DG_OK;
    return dg_fail_field(DG_ERROR_ARGUMENT, CHECKPOINT_PARTS[part].name,
                         " has a number that is not finite, or is out of range");
}

static void put_control(dg_writer *writer, dg_part part, const void *control) {
    if (part != DG_PART_ZONES) {
        dg_put_struct(writer, part, CHECKPOINT_PARTS[part].table, control);
        return;
    }
    const dg_zone_set *set = control;
    size_t start = dg_begin_block(writer, part);
    dg_put_struct(writer, ZONES_TAG_SET, &dg_zone_set_table, set);
    for (uint32_t i = 0; i < set->count; i++)
        dg_put_struct(writer, ZONES_TAG_STATE, &dg_zone_state_table, &set->states[i]);
    dg_end_block(writer, start);
}

static dg_status take_zone_set(dg_reader reader, dg_zone_set *set, bool commit) {
    if (set->count > 0 && !set->states)
        return dg_fail_field(DG_ERROR_ARGUMENT, "zones.states", " is NULL");
    dg_zone_set taken = {0};
    size_t count = 0;
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        if (entry.tag == ZONES_TAG_SET) dg_take_struct(entry.inside, &dg_zone_set_table, &taken);
        if (entry.tag != ZONES_TAG_STATE) continue;
        dg_zone_state trial;
        dg_take_struct(entry.inside, &dg_zone_state_table, commit ? &set->states[count] : &trial);
        count++;
    }
    if (taken.count != count || (taken.has_winner && taken.winner >= count))
        dg_reject(reader.reading, "a zone's index", "is out of range");
    if (!reader.reading->fault && count != set->count)
        return dg_fail_field(DG_ERROR_ARGUMENT, "zones.count",
                             " is not the number of zones in the checkpoint");
    taken.zones = set->zones;
    taken.states = set->states;
    if (commit) *set = taken;
    return DG_OK;
}

// Has the same contract as take_shake.
static dg_status take_control(dg_reader reader, dg_part part, void *control, bool commit) {
    if (part == DG_PART_ZONES) return take_zone_set(reader, control, commit);
    union {
        dg_aim aim;
        dg_flight flight;
        dg_strategy strategy;
        dg_viewer viewer;
        dg_playhead playhead;
        dg_capture capture;
        dg_chooser chooser;
    } trial;
    // Only the control's own check applies, since that is what it passed when it was saved.
    reader.reading->takes_any_number = true;
    if (dg_take_struct(reader, CHECKPOINT_PARTS[part].table, commit ? control : &trial) &&
        !commit && check_stored_control(part, &trial) != DG_OK) {
        dg_reject(reader.reading, CHECKPOINT_PARTS[part].name, "is invalid");
    }
    reader.reading->takes_any_number = false;
    return DG_OK;
}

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
static void put_shake(dg_writer *writer, uint32_t tag, const dg_shake *shake) {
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

// Checks the bytes, and with `commit` restores them, which must have passed without it first. A
// fault in them is left in the reading, and the status tells only of a shake that they do not fit.
static dg_status take_shake(dg_reader reader, dg_shake *shake, bool commit) {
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

// The header is four little-endian words, and the last two describe the rest.
enum { WORD_MAGIC, WORD_VERSION, WORD_SIZE, WORD_CHECKSUM, HEADER_WORDS };
enum { CHECKPOINT_HEADER_SIZE = HEADER_WORDS * sizeof(uint32_t) };
static const uint32_t CHECKPOINT_MAGIC = 'D' | 'G' << 8 | 'C' << 16 | 'P' << 24;

static void put_checkpoint_parts(dg_writer *writer, const dg_checkpoint_parts *parts) {
    if (parts->director) {
        size_t start = dg_begin_block(writer, DG_PART_DIRECTOR);
        dg_put_director(writer, parts->director);
        dg_end_block(writer, start);
    }
    for (dg_part part = DG_PART_AIM; part <= DG_PART_ZONES; part++) {
        const void *control = checkpoint_part(parts, part);
        if (control) put_control(writer, part, control);
    }
    if (parts->shake) put_shake(writer, DG_PART_SHAKE, parts->shake);
}

dg_status dg_checkpoint_size(const dg_checkpoint_parts *parts, size_t *out, dg_error *error) {
    if (!DG_GIVEN(parts, out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    for (dg_part part = DG_PART_AIM; part <= DG_PART_ZONES; part++) {
        const void *control = checkpoint_part(parts, part);
        dg_status status = control ? check_stored_control(part, control) : DG_OK;
        if (status != DG_OK) return dg_end_call(error, status);
    }
    dg_writer measure = {.size = CHECKPOINT_HEADER_SIZE};
    put_checkpoint_parts(&measure, parts);
    if (measure.size > INT32_MAX)
        return dg_end_call(error, dg_fail_field(DG_ERROR_CAPACITY, "parts",
                                                " would make a checkpoint of over 2 GB"));
    *out = measure.size;
    return DG_OK;
}

dg_status dg_checkpoint_save(const dg_checkpoint_parts *parts, void *buffer, size_t capacity,
                             size_t *size, dg_error *error) {
    if (!DG_GIVEN(buffer, size)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    // Measured first, since the buffer may hold the last good checkpoint.
    size_t needed = 0;
    dg_status status = dg_checkpoint_size(parts, &needed, NULL);
    if (status != DG_OK) return dg_end_call(error, status);
    if (needed > capacity) {
        dg_fail_field(DG_ERROR_CAPACITY, "capacity", " is too small; the checkpoint needs ");
        dg_explain_number((double)needed, 15);
        dg_explain(" bytes");
        return dg_end_call(error, DG_ERROR_CAPACITY);
    }
    dg_writer body = {(uint8_t *)buffer + CHECKPOINT_HEADER_SIZE, needed - CHECKPOINT_HEADER_SIZE,
                      0};
    put_checkpoint_parts(&body, parts);
    const uint32_t header[HEADER_WORDS] = {CHECKPOINT_MAGIC, DG_CHECKPOINT_VERSION,
                                           (uint32_t)body.size, dg_checksum(body.bytes, body.size)};
    dg_copy_little_endian(buffer, header, sizeof header, sizeof *header);
    *size = needed;
    return DG_OK;
}

// Leaves the reader over the body.
static dg_status open_checkpoint(dg_reader *reader) {
    uint32_t header[HEADER_WORDS];
    if (!dg_take_raw(reader, header, sizeof header, sizeof *header))
        return dg_fail(DG_ERROR_SYNTAX, "the checkpoint is truncated within its header");
    if (header[WORD_MAGIC] != CHECKPOINT_MAGIC)
        return dg_fail(DG_ERROR_SYNTAX, "this is no checkpoint: it does not start with DGCP");
    if (header[WORD_VERSION] < 1 || header[WORD_VERSION] > DG_CHECKPOINT_VERSION) {
        dg_fail(DG_ERROR_VERSION, "this release cannot read a checkpoint of version ");
        dg_explain_number(header[WORD_VERSION], 15);
        return DG_ERROR_VERSION;
    }
    if (header[WORD_SIZE] > dg_bytes_left(reader)) {
        dg_fail(DG_ERROR_SYNTAX, "the checkpoint is truncated; bytes missing: ");
        dg_explain_number((double)(header[WORD_SIZE] - dg_bytes_left(reader)), 15);
        return DG_ERROR_SYNTAX;
    }
    reader->end = reader->at + header[WORD_SIZE];
    if (header[WORD_CHECKSUM] == dg_checksum(reader->at, header[WORD_SIZE])) return DG_OK;
    return dg_fail(DG_ERROR_SYNTAX, DG_CORRUPT_CHECKPOINT "its checksum does not match");
}

static dg_status take_checkpoint_part(dg_reader body, const dg_checkpoint_parts *parts,
                                      dg_part part, bool commit) {
    dg_entry entry;
    do {
        if (dg_next_entry(&body, &entry)) continue;
        if (body.reading->fault) return DG_OK;
        dg_fail(DG_ERROR_NOT_FOUND, "the checkpoint was saved with no ");
        dg_explain(CHECKPOINT_PARTS[part].name);
        dg_name_field("parts");
        return DG_ERROR_NOT_FOUND;
    } while (entry.tag != part);
    if (part == DG_PART_SHAKE) return take_shake(entry.inside, parts->shake, commit);
    if (part != DG_PART_DIRECTOR)
        return take_control(entry.inside, part, checkpoint_part(parts, part), commit);
    return dg_take_director(entry.inside, parts->director, commit);
}

static dg_status take_checkpoint_parts(dg_reader body, const dg_checkpoint_parts *parts,
                                       bool commit) {
    for (dg_part part = DG_PART_DIRECTOR; part < DG_PART_END; part++) {
        if (checkpoint_part(parts, part)) DG_TRY(take_checkpoint_part(body, parts, part, commit));
        DG_TRY(dg_reading_status(body.reading, DG_CORRUPT_CHECKPOINT));
    }
    return DG_OK;
}

dg_status dg_checkpoint_restore(const dg_checkpoint_parts *parts, const void *bytes, size_t size,
                                dg_error *error) {
    if (!DG_GIVEN(parts, bytes)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_reading reading = {0};
    dg_reader body = dg_reader_of(bytes, size, &reading);
    dg_status status = open_checkpoint(&body);
    if (status == DG_OK) status = take_checkpoint_parts(body, parts, false);
    if (status == DG_OK) status = take_checkpoint_parts(body, parts, true);
    if (status == DG_OK && parts->director && parts->director->trace)
        parts->director->tracer->restored(parts->director->trace);
    return dg_end_call(error, dg_conclude(parts->director, status));
}
