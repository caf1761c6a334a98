#include "cli/timeline.h"

#include "io/number.h"

#include <math.h>

#define MOST_FRAMES 1e7
/// The share of a frame by which a move may overrun, as rounded times do, without another frame.
#define OVERRUN 0.05

const char *store_fps(void *member, const char *value) {
    double *fps = member;
    return number_parse(value, fps) && *fps >= 0.001 && *fps <= 10000
               ? NULL
               : "a number from 0.001 to 10000, such as 24";
}

static bool lacks(const dg_rig_def *rig, const char *kind, const char *field, const char *name,
                  failure *why) {
    if (!*name)
        return fail(why, "the rig '%s' needs a %s, but %s is not set", rig->name, kind, field);
    return fail(why, "the rig '%s' needs the %s '%s', which the rig file does not have", rig->name,
                kind, name);
}

bool timeline_check_names(const dg_rigfile *file, const dg_rig_def *rig, failure *why) {
    bool is_rail = rig->recipe == DG_RECIPE_RAIL;
    if (!is_rail && rig->recipe != DG_RECIPE_SEQUENCE) return true;
    const dg_sequence *sequence = dg_rigfile_find_sequence(file, rig->sequence.name);
    bool needs_sequence = !is_rail || rig->sequence.name[0] ||
                          rig->rail.drive == DG_RAIL_DRIVE_TRACK ||
                          rig->rail.look == DG_RAIL_LOOK_TRACK;
    if (needs_sequence && !sequence)
        return lacks(rig, "sequence", "sequence.name", rig->sequence.name, why);
    const char *path = is_rail ? rig->rail.path : dg_sequence_definition(sequence)->path;
    if (!is_rail && !path[0]) return true;
    return dg_rigfile_find_path(file, path) || lacks(rig, "path", "rail.path", path, why);
}

/// Seconds, or infinity for a rig that has no end of its own.
static double length_of_move(const dg_rigfile *file, const dg_rig_def *rig) {
    const dg_rail_def *rail = &rig->rail;
    bool is_rail = rig->recipe == DG_RECIPE_RAIL;
    if (rig->recipe == DG_RECIPE_SEQUENCE || (is_rail && rail->drive == DG_RAIL_DRIVE_TRACK))
        return dg_sequence_duration(dg_rigfile_find_sequence(file, rig->sequence.name));
    if (is_rail && rail->drive == DG_RAIL_DRIVE_TIME) return rail->duration;
    if (is_rail && rail->drive == DG_RAIL_DRIVE_DISTANCE && rail->speed != 0)
        return dg_path_length(dg_rigfile_find_path(file, rail->path)) / fabsf(rail->speed);
    return INFINITY;
}

bool timeline_count_frames(const dg_rigfile *file, const dg_rig_def *rig, double fps, size_t *out,
                           failure *why) {
    double seconds = length_of_move(file, rig), frames = ceil(seconds * fps - OVERRUN) + 1;
    if (isinf(seconds))
        return fail(why, "--route is needed, since the rig '%s' plays no sequence or timed rail",
                    rig->name);
    if (frames > MOST_FRAMES)
        return fail(why, "the rig '%s' plays for %gs, which at --fps %g is over %.0f frames",
                    rig->name, seconds, fps, MOST_FRAMES);
    *out = (size_t)frames;
    return true;
}
