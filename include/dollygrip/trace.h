/// @file
/// Traces: a director's last seconds, or its whole run, as bytes that any later release can read.
/// A dg_trace records them, a dg_trace_reader gives them back frame by frame, and replay.h runs
/// them again. All values are in the space of the director that was traced.
#ifndef DOLLYGRIP_TRACE_H
#define DOLLYGRIP_TRACE_H

#include "shots.h"

DG_BEGIN_DECLS

/// What a trace keeps beside each frame's status, clocks, flags, damping, blend and effects.
enum {
    /// Each dg_frame, the game's calls between them, and checkpoints. Replay needs these.
    DG_TRACE_INPUTS = 1 << 0,
    DG_TRACE_CONTENDERS = 1 << 1,
    /// The pose after each stage.
    DG_TRACE_STAGES = 1 << 2,
    /// Every query and its answer. Replay needs these, unless it is given a scene.
    DG_TRACE_QUERIES = 1 << 3,
    /// The published sample.
    DG_TRACE_SAMPLES = 1 << 4,
    /// The time in each stage, if the config has a timer.
    DG_TRACE_TIMES = 1 << 5,
    DG_TRACE_ALL = (1 << 6) - 1,
};

/// Reads a clock that never goes back, in nanoseconds.
typedef uint64_t (*dg_timer_fn)(void *user);

/// Takes the next bytes of a trace file. Returns false if it could not.
typedef bool (*dg_write_fn)(void *user, const void *bytes, size_t size);

/// Zero is the default of every member.
typedef struct dg_trace_config {
    /// Of the ring, in bytes. 0 is 4 MiB.
    size_t capacity;
    /// The ring is this many equal parts, from 2 to 1024. Each starts with a checkpoint, and the
    /// oldest is dropped whole. 0 is 8.
    uint32_t parts;
    /// DG_TRACE_ bits. 0 is all of them.
    uint32_t channels;
    dg_timer_fn timer;
    void *timer_user;
} dg_trace_config;

/// How much a trace has recorded, kept and lost.
typedef struct dg_trace_stats {
    /// The updates since the trace was created, and how many of them the ring holds now.
    uint64_t frames, kept_frames;
    /// Updates that neither the ring nor a drain has: overwritten, or too large for a part.
    uint64_t lost_frames;
    /// What the ring holds now.
    size_t size;
} dg_trace_stats;

/// A ring that records one director.
typedef struct dg_trace dg_trace;

/// Starts to record a director, which may have one trace at a time. The ring comes from the
/// director's allocator, and nothing allocates after this. `config` may be NULL. Use a trace only
/// on the thread that is using its director.
DG_API dg_status dg_trace_create(dg_trace **out, dg_director *director,
                                 const dg_trace_config *config, dg_error *error);

/// Accepts NULL. A trace and its director may be destroyed in either order.
DG_API void dg_trace_destroy(dg_trace *trace);

/// Chooses the DG_TRACE_ channels from the next update on. Here 0 pauses the trace.
DG_API dg_status dg_trace_set_channels(dg_trace *trace, uint32_t channels);

/// Reads the counts as they are now.
DG_API dg_status dg_trace_get_stats(const dg_trace *trace, dg_trace_stats *out);

/// Writes all that the ring holds as one file, which replays alone. DG_ERROR_IO if `write` fails.
DG_API dg_status dg_trace_save(const dg_trace *trace, dg_write_fn write, void *user);

/// Writes what no earlier drain has, so that all the drains together make one file of the whole
/// run. The ring keeps its contents. After DG_ERROR_IO, the next drain offers the same bytes again.
DG_API dg_status dg_trace_drain(dg_trace *trace, dg_write_fn write, void *user);

/// A call that changed the director, named for its function, with the members that it sets.
typedef int32_t dg_call_kind;
enum {
    DG_CALL_CUT = 0,
    DG_CALL_REPLACE_WORLD = 1,
    DG_CALL_WARP = 2,                 ///< `transform`
    DG_CALL_SHIFT_ORIGIN = 3,         ///< `transform.position`
    DG_CALL_ADD_IMPULSE = 4,          ///< `impulse`
    DG_CALL_SET_CHANNELS = 5,         ///< `mask`
    DG_CALL_SET_COMFORT = 6,          ///< `comfort`
    DG_CALL_SET_REFERENCE_FOV = 7,    ///< `fov_y`
    DG_CALL_ADD_RIG = 8,              ///< `request.rig`
    DG_CALL_EDIT_RIG = 9,             ///< `request.rig`, and `transition` if `has_value`
    DG_CALL_SET_BASE = 10,            ///< `request`
    DG_CALL_SET_FALLBACK = 11,        ///< `request` if `has_value`
    DG_CALL_ACQUIRE = 12,             ///< `request`
    DG_CALL_AMEND = 13,               ///< `slot`, and the new `request`
    DG_CALL_RELEASE = 14,             ///< `slot`, and the `request` that it held
    DG_CALL_REVOKE = 15,              ///< `request.owner`
    DG_CALL_SET_TRANSITIONS = 16,     ///< None.
    DG_CALL_SET_NEXT_TRANSITION = 17, ///< `transition` if `has_value`
    DG_CALL_RESTORE = 18,             ///< A checkpoint was restored.
    /// An update with no frame or no output. `has_value` if its frame asked for a cut.
    DG_CALL_EMPTY_UPDATE = 19,
};

/// One such call. The members that its kind does not name are zero.
typedef struct dg_call {
    dg_call_kind kind;
    bool has_value;
    dg_request request;
    uint32_t slot, mask;
    float fov_y;
    dg_transition transition;
    dg_pose transform;
    dg_impulse impulse;
    dg_comfort comfort;
} dg_call;

/// One update. What its channels left out is zeros. In a trace from a later release, an enum may
/// hold a value above the last that this one knows.
typedef struct dg_trace_frame {
    /// How many updates came before it since the trace was created.
    uint64_t number;
    /// Seconds of the unscaled clock from the trace's creation to the end of this frame.
    double time;
    uint32_t channels;
    /// The game's calls since the update before.
    const dg_call *calls;
    uint32_t call_count;
    /// As the game gave it, NaNs included, but with only the paths and sequences that a request
    /// named. Its scene is NULL, and a target's `ignore` is NULL if the game's was.
    dg_frame input;
    /// What the game's scene offered.
    bool has_geometry, has_policy;
    dg_record record;
    /// False after a failed update.
    bool has_sample;
    dg_sample sample;
} dg_trace_frame;

/// What a trace file says of itself.
typedef struct dg_trace_info {
    uint32_t format_version;
    /// The release that recorded it, such as "1.2.0", and whether that is this one.
    char library_version[DG_NAME_SIZE];
    bool same_solver;
    dg_space space;
    uint64_t view_id;
    /// The frames in the file, and the updates before the last of them that are not in it.
    uint64_t frame_count, missing_frames;
    /// The file ends part of the way through a record. The whole frames before it can be read.
    bool truncated;
} dg_trace_info;

/// An index of a trace file's bytes.
typedef struct dg_trace_reader dg_trace_reader;

/// Checks and indexes a trace file's bytes, which must outlive the reader. DG_ERROR_SYNTAX if they
/// are corrupt, and DG_ERROR_VERSION if their format is newer. `allocator` may be NULL.
DG_API dg_status dg_trace_reader_create(dg_trace_reader **out, const void *bytes, size_t size,
                                        const dg_allocator *allocator, dg_error *error);

/// Accepts NULL.
DG_API void dg_trace_reader_destroy(dg_trace_reader *reader);

/// It lives as long as the reader. NULL for NULL.
DG_API const dg_trace_info *dg_trace_reader_info(const dg_trace_reader *reader);

/// The index of the frame that has this `number`, or DG_ERROR_NOT_FOUND.
DG_API dg_status dg_trace_reader_find(const dg_trace_reader *reader, uint64_t number,
                                      uint64_t *index);

/// Reads a frame by its index, from 0 to `frame_count` - 1, in any order. What it points to is
/// valid until the reader's next dg_trace_reader_read.
DG_API dg_status dg_trace_reader_read(dg_trace_reader *reader, uint64_t index, dg_trace_frame *out);

/// A rig as it was in the frame at `index`. DG_ERROR_NOT_FOUND without DG_TRACE_INPUTS.
DG_API dg_status dg_trace_reader_read_rig(dg_trace_reader *reader, uint64_t index, dg_rig_id id,
                                          dg_rig_def *out);

DG_END_DECLS

#endif
