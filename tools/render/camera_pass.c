// From a sample to the matrices that the shaders read. A host's renderer needs little but this.
#include "render/passes.h"

#include <inttypes.h>
#include <math.h>

#define JITTER_PERIOD 8
/// The newest frame is at least one part in this many of the mix.
#define MAX_AGE 8
/// A power of two, so that the level's anchors are a whole float away.
#define ORIGIN_STEP 64.0
#define GOLDEN_RATIO 1.6180339887

static dg_dvec3 origin_near(dg_dvec3 eye) {
    return (dg_dvec3){round(eye.x / ORIGIN_STEP) * ORIGIN_STEP,
                      round(eye.y / ORIGIN_STEP) * ORIGIN_STEP,
                      round(eye.z / ORIGIN_STEP) * ORIGIN_STEP};
}

static dg_view_options options_of(const render_view *view, const dg_sample *sample) {
    return (dg_view_options){
        .api = view->depth == RENDER_DEPTH_SYMMETRIC ? DG_GRAPHICS_OPENGL
                                                     : DG_GRAPHICS_OPENGL_CLIP_CONTROL,
        .depth = view->depth == RENDER_DEPTH_REVERSED ? DG_DEPTH_REVERSED : DG_DEPTH_CONVENTIONAL,
        .origin = view->origin ? *view->origin : origin_near(sample->position),
        .shift = view->shift,
    };
}

static dg_status make_view(const view_pass *pass, const dg_sample *from, dg_vec2 jitter,
                           dg_view *out) {
    pixel_box box = pass->state->box;
    dg_sample sample = *from;
    sample.view_id = pass->view->id;
    sample.viewport =
        (dg_viewport){(float)box.x, (float)box.y, (float)box.width, (float)box.height};
    dg_view_options options = options_of(pass->view, from);
    options.jitter = jitter;
    return dg_view_init(out, &sample, &options);
}

/// The jitter follows the history's age, so a picture after a cut does not depend on earlier
/// frames.
static dg_status continue_history(const view_pass *pass, dg_previous_view *previous) {
    view_state *to = pass->state;
    const dg_sample *sample = pass->view->sample;
    dg_status status = make_view(pass, sample, (dg_vec2){0, 0}, &to->drawn.view);
    if (status == DG_OK) status = dg_history_compare(&to->history, &to->drawn.view, previous);
    if (status != DG_OK) return status;

    to->drawn.age = previous->rejection == DG_REJECTION_NONE ? to->accepted.age + 1 : 1;
    if (to->drawn.age == 1 || pass->view->aliased) return DG_OK;
    dg_vec2 jitter;
    status = dg_jitter(to->drawn.age, JITTER_PERIOD, &jitter);
    return status == DG_OK ? make_view(pass, sample, jitter, &to->drawn.view) : status;
}

static void use_view(const view_pass *pass, const dg_previous_view *previous) {
    const view_frame *drawn = &pass->state->drawn;
    const dg_view *view = &drawn->view;
    view_block block = {
        .view_from_world = view->view,
        .raster_from_view = view->raster_projection,
        .clip_from_world = view->view_projection,
        .previous_clip_from_world = previous->view_projection,
        .view_size = {view->viewport.width, view->viewport.height},
        .noise_phase = pass->view->aliased ? 0 : (float)fmod(drawn->age * GOLDEN_RATIO, 1),
        .history_weight = 1 - 1 / fminf((float)drawn->age, MAX_AGE),
    };
    glNamedBufferData(pass->shared->view_buffer, sizeof block, &block, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, pass->shared->view_buffer);

    bool symmetric = view->options.api == DG_GRAPHICS_OPENGL;
    glClipControl(GL_LOWER_LEFT, symmetric ? GL_NEGATIVE_ONE_TO_ONE : GL_ZERO_TO_ONE);
    glClearDepthf(view->clear_depth);
    glDepthFunc(view->options.depth == DG_DEPTH_REVERSED ? GL_GEQUAL : GL_LEQUAL);
    glFrontFace(view->front_face == DG_WINDING_CLOCKWISE ? GL_CW : GL_CCW);
}

bool camera_pass(view_pass *pass, failure *why) {
    dg_previous_view previous;
    dg_status status = continue_history(pass, &previous);
    dg_view culling = pass->state->drawn.view;
    if (status == DG_OK && pass->view->culling)
        status = make_view(pass, pass->view->culling, (dg_vec2){0, 0}, &culling);
    if (status != DG_OK)
        return fail(why, "cannot draw view %" PRIu64 " from its sample: %s", pass->view->id,
                    dg_status_name(status));
    pass->origin = pass->state->drawn.view.options.origin;
    pass->frustum = culling.frustum;
    use_view(pass, &previous);
    return true;
}
