#include "gltf/camera.h"

#include <math.h>
#include <string.h>

const json_t *gltf_note(const json_t *animation, const char *key) {
    return json_object_get(json_object_get(json_object_get(animation, "extras"), "dollygrip"), key);
}

// glTF's times are floats, so a step on a frame may lie just after it, and show a frame late. Of
// the times that round to the float, this prefers the noted one, and then a frame's at a usual
// rate.
static double restore_time(double time, const json_t *noted) {
    const double ntsc_tick = 1001.0 / 120000;
    const double candidates[] = {json_is_number(noted) ? json_number_value(noted) : -1,
                                 round(time * 3600) / 3600, round(time / ntsc_tick) * ntsc_tick};
    for (size_t i = 0; i < G_N_ELEMENTS(candidates); i++)
        if (fabs(candidates[i] - time) < 1 && (float)candidates[i] == time) return candidates[i];
    return time;
}

static bool prepare_times(gltf_curve *curve, const json_t *noted, failure *why) {
    double *times = curve->times;
    for (size_t i = 0; i < curve->count; i++) {
        if (times[i] < 0) return fail(why, "key %zu has the negative time %gs", i, times[i]);
        if (i > 0 && times[i] <= times[i - 1])
            return fail(why, "key %zu, at %gs, is not after the key at %gs", i, times[i],
                        times[i - 1]);
    }
    for (size_t i = 0; i < curve->count; i++)
        times[i] = restore_time(times[i], json_array_get(noted, i));
    return true;
}

static bool read_interpolation(const json_t *sampler, gltf_interpolation *out, failure *why) {
    const char *name = gltf_text(sampler, "interpolation");
    *out = !strcmp(name, "STEP")          ? GLTF_STEP
           : !strcmp(name, "CUBICSPLINE") ? GLTF_CUBIC
                                          : GLTF_LINEAR;
    return *out != GLTF_LINEAR || !*name || !strcmp(name, "LINEAR") ||
           fail(why, "the interpolation \"%.64s\" is not STEP, LINEAR or CUBICSPLINE", name);
}

bool gltf_curve_read(gltf_curve *out, gltf_document *from, const json_t *animation,
                     const json_t *channel, size_t width, failure *why) {
    *out = (gltf_curve){.width = width};
    const gltf_document within = {.root = (json_t *)animation};
    json_t *sampler = NULL;
    size_t values = 0;
    if (!gltf_item(&within, "samplers", json_object_get(channel, "sampler"), &sampler, why) ||
        !read_interpolation(sampler, &out->interpolation, why) ||
        !gltf_read_accessor(from, json_object_get(sampler, "input"), 1, &out->times, &out->count,
                            why) ||
        !gltf_read_accessor(from, json_object_get(sampler, "output"), width, &out->values, &values,
                            why))
        return false;
    size_t wanted = out->count * (out->interpolation == GLTF_CUBIC ? 3 : 1);
    if (values != wanted)
        return fail(why, "its %zu keys need %zu values, not %zu", out->count, wanted, values);
    return prepare_times(out, gltf_note(animation, "times"), why);
}

void gltf_curve_free(gltf_curve *unwanted) {
    g_free(unwanted->times);
    g_free(unwanted->values);
}

static size_t count_keys_reached(const gltf_curve *curve, gltf_time when) {
    size_t low = 0, high = curve->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        double time = curve->times[middle];
        if (when.just_before ? time < when.time : time <= when.time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const double *value_of(const gltf_curve *curve, size_t key) {
    return curve->values + curve->width * (curve->interpolation == GLTF_CUBIC ? 3 * key + 1 : key);
}

static double dot4(const double *a, const double *b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

static void slerp_weights(const double *from, const double *to, double u, double weights[2]) {
    double cosine = dot4(from, to) / sqrt(dot4(from, from) * dot4(to, to));
    double angle = acos(fmin(fabs(cosine), 1));
    if (angle > 1e-6) {
        weights[0] = sin((1 - u) * angle) / sin(angle);
        weights[1] = sin(u * angle) / sin(angle);
    }
    if (cosine < 0) weights[1] = -weights[1];
}

void gltf_curve_at(const gltf_curve *curve, gltf_time when, double *out) {
    if (curve->count == 0) return;
    size_t reached = count_keys_reached(curve, when), width = curve->width;
    const double *from = value_of(curve, reached > 0 ? reached - 1 : 0);
    if (reached == 0 || reached == curve->count || curve->interpolation == GLTF_STEP) {
        memcpy(out, from, width * sizeof *out);
        return;
    }
    const double *to = value_of(curve, reached), *leaving = from + width, *arriving = to - width;
    double span = curve->times[reached] - curve->times[reached - 1];
    double u = (when.time - curve->times[reached - 1]) / span, v = 1 - u;
    if (curve->interpolation == GLTF_CUBIC) {
        for (size_t i = 0; i < width; i++)
            out[i] = v * v * (1 + 2 * u) * from[i] + u * u * (1 + 2 * v) * to[i] +
                     span * u * v * (v * leaving[i] - u * arriving[i]);
        return;
    }
    double weights[2] = {v, u};
    if (width == 4) slerp_weights(from, to, u, weights);
    for (size_t i = 0; i < width; i++) out[i] = weights[0] * from[i] + weights[1] * to[i];
}
