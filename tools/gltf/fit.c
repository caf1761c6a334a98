// Turns a camera's motion into a track. Every key of the file is kept, and more are added only
// where the track would otherwise stray, as under a turning parent.
#include "gltf/camera.h"

#include <math.h>
#include <string.h>

/// In metres or radians.
#define TOLERANCE 2e-5
/// No span is divided below this many seconds, and a jump in mid-movement takes as long.
#define INSTANT 1e-6
/// A run's cut comes this much before its frame, so that a rounded clock cannot show it late.
#define CUT_LEAD 1e-3

typedef struct fitter {
    const gltf_camera *camera;
    dg_track_id track;
    GArray *keys;
    failure *why;
} fitter;

// Rounding drops the digits that come only from the file's floats.
static double rounded(double value, double steps) { return round(value * steps) / steps + 0.0; }

static double tidy(dg_track_id track, double value) {
    if (track == DG_TRACK_FOV_Y) return rounded(value * 180 / DG_PI, 1e5) * DG_PI / 180;
    return rounded(value, track == DG_TRACK_ROTATION ? 1e7 : 1e6);
}

static double zoom_value(dg_track_id track, double zoom) {
    return track == DG_TRACK_HEIGHT ? 2 * fabs(zoom) : zoom;
}

double gltf_fit_zoom(dg_track_id track, double zoom) {
    return tidy(track, zoom_value(track, zoom));
}

static bool is_pose(dg_track_id track) {
    return track == DG_TRACK_POSITION || track == DG_TRACK_ROTATION;
}

static bool value_at(const fitter *fit, gltf_time when, double out[4]) {
    memset(out, 0, 4 * sizeof *out);
    if (!is_pose(fit->track)) {
        gltf_curve_at(&fit->camera->lens[GLTF_ZOOM].curve, when, out);
        out[0] = zoom_value(fit->track, out[0]);
        return true;
    }
    double unused[4];
    bool is_position = fit->track == DG_TRACK_POSITION;
    return gltf_camera_pose(fit->camera, when, is_position ? out : unused,
                            is_position ? unused : out) ||
           fail(fit->why, "at %gs it has no direction, since a scale or a rotation is zero",
                when.time);
}

static bool key_at(const fitter *fit, gltf_time when, dg_key *out) {
    *out = (dg_key){.time = when.time};
    if (!value_at(fit, when, out->value)) return false;
    for (size_t i = 0; i < 4; i++) out->value[i] = tidy(fit->track, out->value[i]);
    return true;
}

/// What leads from one value to another: for rotations, the axis times the angle.
static void change(dg_track_id track, const double *from, const double *to, double out[3]) {
    for (size_t i = 0; i < 3; i++) out[i] = to[i] - from[i];
    if (track != DG_TRACK_ROTATION) return;
    double cosine = from[3] * to[3];
    for (size_t i = 0; i < 3; i++) {
        size_t j = (i + 1) % 3, k = (i + 2) % 3;
        out[i] = to[i] * from[3] - to[3] * from[i] - to[j] * from[k] + to[k] * from[j];
        cosine += from[i] * to[i];
    }
    double sine = sqrt(out[0] * out[0] + out[1] * out[1] + out[2] * out[2]);
    double scale = sine > 0 ? copysign(2 * atan2(sine, fabs(cosine)) / sine, cosine) : 0;
    for (size_t i = 0; i < 3; i++) out[i] *= scale;
}

static double gap(dg_track_id track, const double *a, const double *b) {
    double d[3];
    change(track, a, b, d);
    return sqrt(d[0] * d[0] + d[1] * d[1] + d[2] * d[2]);
}

/// The rate on one side of a time, by a difference of the third order. `step` points to that side.
static bool rate_at(const fitter *fit, double time, double step, double out[3]) {
    static const double WEIGHTS[] = {3, -1.5, 1.0 / 3};
    double here[4], there[4], moved[3], rate[3] = {0};
    if (!value_at(fit, (gltf_time){time, step < 0}, here)) return false;
    for (int n = 0; n < 3; n++) {
        if (!value_at(fit, (gltf_time){time + (n + 1) * step, false}, there)) return false;
        change(fit->track, here, there, moved);
        for (size_t i = 0; i < 3; i++) rate[i] += WEIGHTS[n] * moved[i] / step;
    }
    for (size_t i = 0; i < 3; i++) out[i] = tidy(fit->track, rate[i]);
    return true;
}

static void value_in_sample(dg_track_id track, const dg_sequence_sample *sample, double out[4]) {
    const dg_dvec3 at = sample->pose.position;
    const dg_quat turn = sample->pose.rotation;
    const double values[][4] = {
        {at.x, at.y, at.z}, {turn.x, turn.y, turn.z, turn.w}, {sample->values[track]}};
    memcpy(out,
           values[track == DG_TRACK_POSITION   ? 0
                  : track == DG_TRACK_ROTATION ? 1
                                               : 2],
           sizeof values[0]);
}

/// Asks the library itself whether it would play two keys as the file moves between them.
static bool check_span(const fitter *fit, const dg_key ends[2], bool *follows) {
    // Uneven, so that a parent that spins whole turns between them is still noticed.
    static const double SHARES[] = {0.5, 0.21, 0.77, 0.09, 0.93, 0.37, 0.61};
    dg_sequence_def def = {.name = "span"};
    def.tracks[fit->track] = (dg_track){ends, 2};
    dg_sequence *sequence = NULL;
    dg_error error;
    *follows = false;
    if (dg_sequence_create(&sequence, &def, NULL, &error) != DG_OK)
        return ends[0].interpolation == DG_INTERPOLATION_SMOOTH ||
               fail(fit->why, "between %gs and %gs, %s", ends[0].time, ends[1].time, error.message);
    bool ok = true;
    *follows = true;
    for (size_t i = 0; ok && *follows && i < G_N_ELEMENTS(SHARES); i++) {
        double time = ends[0].time + SHARES[i] * (ends[1].time - ends[0].time);
        double wanted[4], played[4];
        dg_sequence_sample sample = {0};
        (void)dg_sequence_at(sequence, NULL, time, &sample);
        value_in_sample(fit->track, &sample, played);
        ok = value_at(fit, (gltf_time){time, false}, wanted);
        *follows = gap(fit->track, played, wanted) <= TOLERANCE;
    }
    dg_sequence_destroy(sequence);
    return ok;
}

static dg_key *last_key(const fitter *fit) {
    return &g_array_index(fit->keys, dg_key, fit->keys->len - 1);
}

static bool add_key(const fitter *fit, const dg_key *key) {
    g_array_append_vals(fit->keys, key, 1);
    return fit->keys->len <= DG_MAX_KEYS ||
           fail(fit->why, "its %s needs more than %d keys", dg_track_name(fit->track), DG_MAX_KEYS);
}

/// Goes on from the last key to the instant before `time`: straight, by a cubic, or in halves.
// NOLINTNEXTLINE(misc-no-recursion): the span halves down to INSTANT.
static bool fit_span(const fitter *fit, double time) {
    dg_key ends[2] = {*last_key(fit)};
    double span = time - ends[0].time, middle = ends[0].time + span / 2;
    bool follows = false;
    if (!key_at(fit, (gltf_time){time, true}, &ends[1]) || !check_span(fit, ends, &follows))
        return false;
    if (follows || span < INSTANT || middle <= ends[0].time || middle >= time)
        return add_key(fit, &ends[1]);
    ends[0].interpolation = DG_INTERPOLATION_SMOOTH;
    ends[0].has_tangents = ends[1].has_tangents = true;
    if (!rate_at(fit, ends[0].time, span / 256, ends[0].tangent_out) ||
        !rate_at(fit, time, -span / 256, ends[1].tangent_in) || !check_span(fit, ends, &follows))
        return false;
    if (!follows) return fit_span(fit, middle) && fit_span(fit, time);
    *last_key(fit) = ends[0];
    return add_key(fit, &ends[1]);
}

/// Goes on to the value at `time`, by a step if the file jumps there.
static bool reach(const fitter *fit, double time) {
    dg_key after;
    if (!fit_span(fit, time) || !key_at(fit, (gltf_time){time, false}, &after)) return false;
    dg_key *before = last_key(fit), *earlier = before - 1;
    if (gap(fit->track, before->value, after.value) <= TOLERANCE / 10) return true;
    if (!before->has_tangents && gap(fit->track, earlier->value, before->value) == 0) {
        earlier->interpolation = DG_INTERPOLATION_STEP;
        *before = after;
        return true;
    }
    // Ending the movement an instant early must not bend it, so that part is fitted again.
    double early = time - fmin(INSTANT, (time - earlier->time) / 2);
    earlier->interpolation = DG_INTERPOLATION_LINEAR;
    g_array_set_size(fit->keys, fit->keys->len - 1);
    if (!fit_span(fit, early)) return false;
    last_key(fit)->interpolation = DG_INTERPOLATION_STEP;
    return add_key(fit, &after);
}

static int compare_times(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static void add_times(const gltf_property *property, GArray *times) {
    g_array_append_vals(times, property->curve.times, (guint)property->curve.count);
}

/// The times of every key that bears on a track, in order, with repeats.
static GArray *key_times(const gltf_camera *camera, dg_track_id track) {
    GArray *times = g_array_new(false, false, sizeof(double));
    if (!is_pose(track)) add_times(&camera->lens[GLTF_ZOOM], times);
    for (size_t i = 0; is_pose(track) && i < camera->node_count; i++) {
        const gltf_property *properties = camera->nodes[i].properties;
        if (track == DG_TRACK_POSITION) add_times(&properties[GLTF_TRANSLATION], times);
        if (track == DG_TRACK_POSITION && i == 0) continue;
        add_times(&properties[GLTF_ROTATION], times);
        add_times(&properties[GLTF_SCALE], times);
    }
    g_array_sort(times, compare_times);
    return times;
}

/// `run --out` writes a cut as two keys, one float apart. The first repeats the frame before.
static bool is_noted_cut(const gltf_camera *camera, size_t *next_cut, double hold, double time) {
    const json_t *cut = NULL;
    while ((cut = json_array_get(camera->cuts, *next_cut)) && json_number_value(cut) < time)
        ++*next_cut;
    return cut && json_number_value(cut) == time && (float)hold == nextafterf((float)time, 0);
}

void gltf_fit_cuts(const gltf_camera *camera, GArray *cuts) {
    const gltf_curve *curve = &camera->nodes[0].properties[GLTF_TRANSLATION].curve;
    size_t next_cut = 0;
    for (size_t i = 2; i < curve->count; i++) {
        if (!is_noted_cut(camera, &next_cut, curve->times[i - 1], curve->times[i])) continue;
        double lead = fmin(CUT_LEAD, (curve->times[i] - curve->times[i - 2]) / 2);
        double time = rounded(curve->times[i] - lead, 1e9);
        g_array_append_val(cuts, time);
    }
}

bool gltf_fit_track(const gltf_camera *camera, dg_track_id track, GArray *keys, failure *why) {
    const fitter fit = {camera, track, keys, why};
    g_autoptr(GArray) knots = key_times(camera, track);
    if (knots->len == 0 && !is_pose(track)) return true;
    dg_key key;
    double start = knots->len > 0 ? g_array_index(knots, double, 0) : 0;
    bool ok = key_at(&fit, (gltf_time){start, false}, &key) && add_key(&fit, &key);
    size_t next_cut = 0;
    for (size_t i = 1; ok && i < knots->len; i++) {
        double time = g_array_index(knots, double, i);
        double next = i + 1 < knots->len ? g_array_index(knots, double, i + 1) : time;
        if (time <= last_key(&fit)->time) continue;
        ok = is_noted_cut(camera, &next_cut, time, next)
                 ? key_at(&fit, (gltf_time){next, false}, &key) && add_key(&fit, &key)
                 : reach(&fit, time);
    }
    return ok;
}
