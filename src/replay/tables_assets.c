// The definitions of rooms, paths and sequences. Their lists are entries of their own.
#include "replay/assets.h"

// clang-format off
DG_TABLE(dg_room_table, dg_planar_room,
    {DG_VALUE(dg_planar_room, 1, rect)});

DG_TABLE(dg_path_def_table, dg_path_def,
    {DG_VALUE(dg_path_def, 1, name)},
    {DG_STRUCT(dg_path_def, 2, space, dg_space_table)},
    {DG_VALUE(dg_path_def, 3, kind)},
    {DG_VALUE(dg_path_def, 4, closed)},
    {DG_VALUE(dg_path_def, 5, frame)},
    {DG_VALUE(dg_path_def, 6, up)});

DG_TABLE(dg_path_point_table, dg_path_point,
    {DG_VALUE(dg_path_point, 1, position)},
    {DG_VALUE(dg_path_point, 2, handle_in)},
    {DG_VALUE(dg_path_point, 3, handle_out)},
    {DG_VALUE(dg_path_point, 4, roll)});

DG_TABLE(dg_sequence_def_table, dg_sequence_def,
    {DG_VALUE(dg_sequence_def, 1, name)},
    {DG_STRUCT(dg_sequence_def, 2, space, dg_space_table)},
    {DG_VALUE(dg_sequence_def, 3, path)},
    {DG_VALUE(dg_sequence_def, 4, duration)},
    {DG_VALUE(dg_sequence_def, 5, loop)});

DG_TABLE(dg_key_table, dg_key,
    {DG_VALUE(dg_key, 1, time)},
    {DG_VALUE(dg_key, 2, value)},
    {DG_VALUE(dg_key, 3, interpolation)},
    {DG_VALUE(dg_key, 4, has_tangents)},
    {DG_VALUE(dg_key, 5, tangent_in)},
    {DG_VALUE(dg_key, 6, tangent_out)},
    {DG_VALUE(dg_key, 7, winding)},
    {DG_VALUE(dg_key, 8, winding_axis)});
// clang-format on
