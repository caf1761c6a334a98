#include "replay/controls.h"

#include "base/check.h"
#include "control/zone_set.h"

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

void *dg_part_of(const dg_checkpoint_parts *parts, dg_part part) {
    void *member;
    memcpy(&member, (const char *)parts + CHECKPOINT_PARTS[part].offset, sizeof member);
    return member;
}

const char *dg_part_name(dg_part part) { return CHECKPOINT_PARTS[part].name; }

static bool playhead_can_be_stored(const dg_playhead *playhead) {
    return dg_is_coordinate(playhead->time) && fabs(playhead->speed) <= DG_LARGEST_STORED;
}

static bool capture_can_be_stored(const dg_capture *capture) {
    return isfinite(capture->cursor.x) && isfinite(capture->cursor.y);
}

static bool chooser_can_be_stored(dg_chooser copy) {
    return dg_chooser_update(&copy, NULL, 0, 0, false) == DG_OK;
}

dg_status dg_check_control(dg_part part, const void *control) {
    bool is_valid;
    switch (part) {
    case DG_PART_AIM: return dg_aim_validate(control, NULL);
    case DG_PART_FLIGHT: return dg_flight_validate(control, NULL);
    case DG_PART_STRATEGY: return dg_strategy_validate(control, NULL);
    case DG_PART_VIEWER: return dg_viewer_validate(control, NULL);
    case DG_PART_ZONES: return dg_zones_check(control);
    case DG_PART_PLAYHEAD: is_valid = playhead_can_be_stored(control); break;
    case DG_PART_CAPTURE: is_valid = capture_can_be_stored(control); break;
    default: is_valid = chooser_can_be_stored(*(const dg_chooser *)control);
    }
    if (is_valid) return DG_OK;
    return dg_fail_field(DG_ERROR_ARGUMENT, dg_part_name(part),
                         " has a number that is not finite, or is out of range");
}

void dg_put_control(dg_writer *writer, dg_part part, const void *control) {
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

dg_status dg_take_control(dg_reader reader, dg_part part, void *control, bool commit) {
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
    // A control's own check decides, since that is what it passed when it was saved.
    reader.reading->takes_any_number = true;
    if (dg_take_struct(reader, CHECKPOINT_PARTS[part].table, commit ? control : &trial) &&
        !commit && dg_check_control(part, &trial) != DG_OK) {
        dg_reject(reader.reading, dg_part_name(part), "is invalid");
    }
    reader.reading->takes_any_number = false;
    return DG_OK;
}
