// Tables that describe a struct to the codec, one row a member. Tags rise down a table, and one
// that has been released is never changed or used again. A member that is zero takes no bytes.
#ifndef DG_REPLAY_TABLE_H
#define DG_REPLAY_TABLE_H

#include "math/damping.h"
#include "math/quat.h"
#include "replay/codec.h"

#include <dollygrip/planar.h>
#include <dollygrip/rig.h>

/// Unless a reading takes any number, one beyond this is a fault. No product of three overflows.
#define DG_LARGEST_STORED 1e100

typedef enum dg_stored_kind {
    DG_STORED_BOOL,
    DG_STORED_INT32,
    DG_STORED_UINT32,
    DG_STORED_UINT64,
    /// One number, or several in a fixed order, as in a vector.
    DG_STORED_FLOATS,
    DG_STORED_DOUBLES,
    /// An array of char that ends with a zero.
    DG_STORED_TEXT,
    DG_STORED_STRUCT,
    /// An array of structs, of which a uint32_t member counts those in use; and one that is full.
    DG_STORED_LIST,
    DG_STORED_ARRAY,
} dg_stored_kind;

typedef struct dg_table dg_table;

typedef struct dg_row {
    uint32_t tag;
    dg_stored_kind kind;
    uint32_t offset, size;
    /// For a struct, a list or an array.
    const dg_table *table;
    /// Optional, for a member of a union or one that may be stale: whether it is stored. It may
    /// look only at members with lower tags.
    bool (*when)(const void *owner);
    /// The value of a single number when the bytes lack its tag, as older files do.
    double missing;
    /// The inclusive range of each number, unless both are 0. An infinite one lets NaN through.
    double least, most;
    uint32_t count_offset;
    const char *name, *count_name;
} dg_row;

struct dg_table {
    const char *name;
    size_t size;
    const dg_row *rows;
    uint32_t row_count;
    /// Optional: dg_put_members, compiled for this table. See put_row.h.
    void (*put)(dg_writer *writer, const void *value);
};

// clang-format off
#define DG_KIND_OF(value) _Generic((value),                                                        \
    bool: DG_STORED_BOOL, int32_t: DG_STORED_INT32, uint32_t: DG_STORED_UINT32,                    \
    uint64_t: DG_STORED_UINT64, char *: DG_STORED_TEXT,                                            \
    float: DG_STORED_FLOATS, float *: DG_STORED_FLOATS, dg_vec2: DG_STORED_FLOATS,                 \
    dg_vec3: DG_STORED_FLOATS, dg_quat: DG_STORED_FLOATS, dg_viewport: DG_STORED_FLOATS,           \
    double: DG_STORED_DOUBLES, double *: DG_STORED_DOUBLES, dg_dvec2: DG_STORED_DOUBLES,           \
    dg_dvec3: DG_STORED_DOUBLES, quat: DG_STORED_DOUBLES, dg_rect: DG_STORED_DOUBLES,              \
    dg_damped: DG_STORED_DOUBLES, dg_damped_vec3: DG_STORED_DOUBLES)
// clang-format on

#define DG_PLACE_OF(type, row_tag, member)                                                         \
    .tag = (row_tag), .name = #member, .offset = offsetof(type, member),                           \
    .size = sizeof(((type *)0)->member)

/// The inside of a row's braces, which `.missing`, `.when` or a range may follow:
///     {DG_VALUE(dg_lens, 2, fov_y), DG_RANGE(0, 4)},
#define DG_VALUE(type, tag, member)                                                                \
    DG_PLACE_OF(type, tag, member), .kind = DG_KIND_OF(((type *)0)->member)
#define DG_STRUCT(type, tag, member, its_table)                                                    \
    DG_PLACE_OF(type, tag, member), .kind = DG_STORED_STRUCT, .table = &(its_table)
#define DG_ARRAY(type, tag, member, item_table)                                                    \
    DG_PLACE_OF(type, tag, member), .kind = DG_STORED_ARRAY, .table = &(item_table)
#define DG_LIST(type, tag, member, count, item_table)                                              \
    DG_PLACE_OF(type, tag, member), .kind = DG_STORED_LIST, .table = &(item_table),                \
                                    .count_offset = offsetof(type, count), .count_name = #count

#define DG_RANGE(low, high) .least = (low), .most = (high)
#define DG_BELOW(count) DG_RANGE(0, (count)-1)
#define DG_ANY_NUMBER DG_RANGE(-INFINITY, INFINITY)

/// Defines a table from its rows. `static` may go before it.
#define DG_TABLE(table, type, ...)                                                                 \
    const dg_table table = {#type, sizeof(type), (const dg_row[]){__VA_ARGS__},                    \
                            sizeof((const dg_row[]){__VA_ARGS__}) / sizeof(dg_row), NULL}

/// Writes a struct's members as entries; or as one block of them, even if that is empty.
void dg_put_members(dg_writer *writer, const dg_table *table, const void *value);
void dg_put_struct(dg_writer *writer, uint32_t tag, const dg_table *table, const void *value);

/// Zeroes a struct and fills it from all of a reader, such as an entry's `inside`. Unknown tags are
/// skipped. After a fault the result is false, and the struct must not be used.
bool dg_take_struct(dg_reader reader, const dg_table *table, void *out);

/// A block of a definition's name, and of its fields by name: all of them, or with a `base` only
/// those that differ from it. The definition is valid and in the core's space.
void dg_put_rig(dg_writer *writer, uint32_t tag, const dg_rig_def *rig, const dg_rig_def *base);

/// `rig` starts as that base, or as dg_rig_defaults. Each field is held to its own range; the rules
/// between fields are left to dg_rig_validate.
bool dg_take_rig(dg_reader reader, dg_rig_def *rig);

/// tables_sample.c
extern const dg_table dg_space_table, dg_lens_table, dg_pose_table, dg_camera_table, dg_ray_table;
extern const dg_table dg_transition_table, dg_roles_table, dg_request_table, dg_token_table;
extern const dg_table dg_comfort_table, dg_point_table, dg_user_values_table;
extern const dg_table dg_sample_table, dg_occluder_table, dg_playback_report_table;

/// tables_cutaway.c
extern const dg_table dg_cutaway_report_table, dg_cutaway_inputs_table;

/// tables_controls.c. They give no ranges, since each control is checked by every call that takes
/// it. A zone set's table leaves out its two arrays.
extern const dg_table dg_aim_table, dg_flight_table, dg_playhead_table, dg_capture_table;
extern const dg_table dg_chooser_table, dg_zone_set_table, dg_zone_state_table;
extern const dg_table dg_strategy_table, dg_viewer_table;

#endif
