// Work on whole definitions: mixing, shifting and comparing them.
#ifndef DG_DEF_MIX_H
#define DG_DEF_MIX_H

#include "def/rows.h"

/// Moves each of a section's plain numbers in `to` towards `from`'s, leaving `weight` of its own.
void dg_mix_numbers(const dg_rows *rows, const dg_rig_def *from, dg_rig_def *to, double weight);

/// The same for the whole table.
void dg_mix_all_numbers(const dg_rig_def *from, dg_rig_def *to, double weight);

/// Adds an offset to every position in the world that a definition holds.
void dg_shift_points(dg_rig_def *rig, dg_dvec3 offset);

/// Brings back to the edge of their range the points that shifts have taken beyond it.
void dg_clamp_points(dg_rig_def *rig);

/// Whether two valid definitions agree in one field, and in all.
bool dg_field_is_unchanged(const dg_field *field, const dg_rig_def *rig, const dg_rig_def *base);
bool dg_same_fields(const dg_rig_def *a, const dg_rig_def *b);

#endif
