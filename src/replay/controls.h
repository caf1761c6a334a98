// The game's controls in a checkpoint.
#ifndef DG_REPLAY_CONTROLS_H
#define DG_REPLAY_CONTROLS_H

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

/// The member of dg_checkpoint_parts, and its name.
void *dg_part_of(const dg_checkpoint_parts *parts, dg_part part);
const char *dg_part_name(dg_part part);

/// These three are for the parts from the aim to the zones.
dg_status dg_check_control(dg_part part, const void *control);
void dg_put_control(dg_writer *writer, dg_part part, const void *control);

/// As dg_take_shake.
dg_status dg_take_control(dg_reader reader, dg_part part, void *control, bool commit);

#endif
