/// @file
/// Sequences: tracks of keys that are prepared once, and then read at any time for the same cost.
/// A prepared sequence never changes, so any number of threads may read it.
#ifndef DOLLYGRIP_SEQUENCE_H
#define DOLLYGRIP_SEQUENCE_H

#include "path.h"

DG_BEGIN_DECLS

/// A prepared sequence.
typedef struct dg_sequence dg_sequence;

/// What a track moves. Its keys hold one number, unless it says otherwise.
typedef int32_t dg_track_id;
enum {
    DG_TRACK_POSITION = 0, ///< x, y, z.
    DG_TRACK_DISTANCE = 1, ///< Along a path, in place of a position.
    DG_TRACK_ROTATION = 2, ///< x, y, z, w of a quaternion.
    DG_TRACK_ROLL = 3,     ///< Added to the rotation, left side down. It may be more than a turn.
    DG_TRACK_FOV_Y = 4,
    DG_TRACK_HEIGHT = 5, ///< Of an orthographic lens.
    DG_TRACK_EXPOSURE = 6,
    DG_TRACK_FOCUS_DISTANCE = 7,
    DG_TRACK_VALUE_1 = 8,
    DG_TRACK_VALUE_2 = 9,
    DG_TRACK_VALUE_3 = 10,
    DG_TRACK_VALUE_4 = 11,
    DG_TRACK_COUNT = 12,
};

/// How a track goes from one key to the next.
typedef int32_t dg_interpolation;
enum {
    DG_INTERPOLATION_LINEAR = 0, ///< At a constant rate; a rotation takes the shortest arc.
    DG_INTERPOLATION_STEP = 1,   ///< Holds, then jumps. A jump of the pose is reported as a cut.
    DG_INTERPOLATION_SMOOTH = 2, ///< A cubic, with a continuous rate unless the tangents differ.
};

/// A track's value at one time.
typedef struct dg_key {
    /// Seconds, not negative. Keys are in order, and two that differ share a time only at a cut.
    double time;
    double value[4];
    /// From this key to the next.
    dg_interpolation interpolation;
    /// Without tangents, a smooth track takes its rate from the keys on either side.
    bool has_tangents;
    /// The rate a second on arriving and on leaving. For a rotation q it is the angular velocity
    /// in the world's axes: x, y, z of 2 (dq/dt) q^-1.
    double tangent_in[3], tangent_out[3];
    /// For a rotation: whole turns to add on the way to the next key, about `winding_axis`, or up
    /// when that is zero. Positive turns about it as yaw does about up.
    int32_t winding;
    dg_vec3 winding_axis;
} dg_key;

/// A track holds its first and last values beyond its keys. With no keys it leaves the rig's own.
typedef struct dg_track {
    const dg_key *keys;
    uint32_t key_count;
} dg_track;

/// Zero is the default of every member.
typedef struct dg_sequence_def {
    /// What rigs call this sequence: UTF-8, with no control characters.
    char name[DG_NAME_SIZE];
    /// The space that the values below are in. All zeros is the default space.
    dg_space space;
    /// The name of a path to follow in place of a position track: by the distance track or, without
    /// one, from end to end at constant speed. Without a rotation track the view is its frame.
    char path[DG_NAME_SIZE];
    /// Seconds. 0 ends at the last key.
    double duration;
    bool loop;
    /// Rising times that divide every track into independent segments. Of two keys at a cut's time,
    /// the first ends one segment and the second starts the next; a lone key starts the next.
    const double *cuts;
    uint32_t cut_count;
    /// By dg_track_id.
    dg_track tracks[DG_TRACK_COUNT];
} dg_sequence_def;

/// A sequence at one time, in its space.
typedef struct dg_sequence_sample {
    /// Between 0 and the duration.
    double time;
    /// Rises at each cut, and at each step of the pose.
    uint32_t segment;
    /// Bit `1 << id` is set for each track that has keys.
    uint32_t tracks;
    /// From the position or the path, the rotation or the path's frame, and the roll.
    dg_pose pose;
    /// The tracks of one number, by dg_track_id; 0 for the others.
    double values[DG_TRACK_COUNT];
} dg_sequence_sample;

/// A track's name, such as "fov_y", and how many numbers its keys hold. NULL and 0 for no track.
DG_API const char *dg_track_name(dg_track_id track);
DG_API uint32_t dg_track_width(dg_track_id track);

/// Checks, copies and prepares a sequence. An error names the key at fault, such as "position[3]"
/// or "cuts[1]". `allocator` may be NULL.
DG_API dg_status dg_sequence_create(dg_sequence **out, const dg_sequence_def *def,
                                    const dg_allocator *allocator, dg_error *error);

/// Accepts NULL.
DG_API void dg_sequence_destroy(dg_sequence *sequence);

/// The definition as it was given, with its space filled in. It lives as long as the sequence.
/// NULL for NULL.
DG_API const dg_sequence_def *dg_sequence_definition(const dg_sequence *sequence);

/// A hash of the definition, and 0 only for NULL.
DG_API uint64_t dg_sequence_revision(const dg_sequence *sequence);

/// Seconds. 0 for NULL.
DG_API double dg_sequence_duration(const dg_sequence *sequence);

/// Reads a sequence at a time, which a loop wraps and any other clamps. `path` is the one that its
/// definition names, and is ignored if that names none.
DG_API dg_status dg_sequence_at(const dg_sequence *sequence, const dg_path *path, double time,
                                dg_sequence_sample *out);

/// Where a sequence or a timed rail is. The game owns it, and may set `speed` and `paused` freely.
typedef struct dg_playhead {
    /// Seconds from the start. It keeps counting through loops and past the end.
    double time;
    /// Seconds of `time` for each second of dg_playhead_advance. Negative plays backwards.
    double speed;
    bool paused;
    /// Rises with every seek, which makes the camera cut.
    uint32_t discontinuity;
} dg_playhead;

/// At the start, and playing.
DG_INLINE dg_playhead dg_playhead_default(void) {
    dg_playhead playhead = {0, 1, false, 0};
    return playhead;
}

/// Plays on by `dt` seconds at the playhead's speed, unless it is paused.
DG_API dg_status dg_playhead_advance(dg_playhead *playhead, double dt);
/// Jumps to a time, and the camera cuts.
DG_API dg_status dg_playhead_seek(dg_playhead *playhead, double time);

DG_END_DECLS

#endif
