// Characters, vehicles and props. They come after the contours, so that the subject can be blended.
#include "render/passes.h"

#include <math.h>

/// Past this fade, what is behind the subject decides a pixel's motion.
#define MOSTLY_FADED 0.5f
#define HIDDEN_OPACITY 0.5f

typedef struct part {
    int shape;
    dg_vec3 joint;
    /// How far it swings at a full stride, in radians.
    float reach;
} part;

static const part LIMBS[] = {
    {SHAPE_ARM, {-0.265f, 1.35f, 0}, -0.7f},
    {SHAPE_ARM, {0.265f, 1.35f, 0}, 0.7f},
    {SHAPE_LEG, {-0.1f, 0.88f, 0}, 0.65f},
    {SHAPE_LEG, {0.1f, 0.88f, 0}, -0.65f},
};

static dg_mat4 place_part(const part *placed, const render_thing *thing, dg_dvec3 origin) {
    const dg_vec3 natural = {1, 1, 1};
    bool sized = thing->size.x != 0 || thing->size.y != 0 || thing->size.z != 0;
    dg_mat4 body = matrix_placing(relative_to(origin, thing->pose.position), thing->pose.rotation,
                                  sized ? thing->size : natural);
    float half_angle = 0.5f * placed->reach * thing->swing * sinf(thing->stride);
    dg_mat4 joint =
        matrix_placing(placed->joint, (dg_quat){sinf(half_angle), 0, 0, cosf(half_angle)}, natural);
    return matrix_product(&body, &joint);
}

static void draw_part(const view_pass *pass, const part *drawn, const render_thing *now,
                      const render_thing *before) {
    dg_mat4 placement = place_part(drawn, now, pass->origin);
    dg_mat4 previous = place_part(drawn, before, pass->origin);
    set_placement(&placement, &previous);
    mesh_draw(&pass->shared->shapes[drawn->shape], GL_TRIANGLES);
}

void draw_shape(const view_pass *pass, const render_thing *thing) {
    const render_thing *before = view_state_thing_before(pass->state, thing);
    draw_part(pass, &(part){.shape = (int)thing->shape}, thing, before);
    if (thing->shape != RENDER_CHARACTER) return;
    for (size_t i = 0; i < sizeof LIMBS / sizeof *LIMBS; i++)
        draw_part(pass, &LIMBS[i], thing, before);
}

/// A sense that grants a body needs no line of sight.
static bool is_sensed(const view_pass *pass, const render_thing *thing) {
    const dg_perceived *perceived = pass->view->perceived;
    const dg_percept *percept = perceived ? dg_perceived_find(perceived, thing->id) : NULL;
    return percept && !thing->is_evidence && percept->source == DG_PERCEIVED_BY_SENSE;
}

static void draw_thing(const view_pass *pass, const render_thing *thing, float opacity) {
    glUniform4f(uniform("tint"), thing->color.r, thing->color.g, thing->color.b, opacity);
    glUniform1i(uniform("unlit"), thing->shape == RENDER_SPRITE);
    glUniform1i(uniform("is_subject"), thing->carried || thing->id == pass->view->subject);
    glUniform1i(uniform("sensed"), is_sensed(pass, thing));
    draw_shape(pass, thing);
}

/// Its depth goes first, so that only its outer surface shows.
static void draw_faded(const view_pass *pass, const render_thing *thing, float fade) {
    glColorMask(false, false, false, false);
    draw_thing(pass, thing, 1);
    glColorMaski(0, true, true, true, true);
    if (fade < MOSTLY_FADED) glColorMaski(1, true, true, true, true);
    glEnablei(GL_BLEND, 0);
    draw_thing(pass, thing, 1 - fade);
    glDisable(GL_BLEND);
    glColorMask(true, true, true, true);
}

/// A 2D camera or a map does not go round what hides its subject, so the subject shows through it.
static void draw_hidden_part(const view_pass *pass, const render_thing *subject) {
    GLint nearer = 0;
    glGetIntegerv(GL_DEPTH_FUNC, &nearer);
    glDepthFunc(nearer == GL_GEQUAL ? GL_LESS : GL_GREATER);
    glDepthMask(false);
    glEnablei(GL_BLEND, 0);
    glEnable(GL_CULL_FACE);
    draw_thing(pass, subject, HIDDEN_OPACITY);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glDepthMask(true);
    glDepthFunc((GLenum)nearer);
}

static void draw_subject(const view_pass *pass, const render_thing *subject) {
    const dg_sample *sample = pass->view->sample;
    if (sample->subject_fade >= 1) return;
    if (pass->view->reveals_subject || sample->lens.projection == DG_PROJECTION_ORTHOGRAPHIC)
        draw_hidden_part(pass, subject);
    if (sample->subject_fade > 0)
        draw_faded(pass, subject, sample->subject_fade);
    else
        draw_thing(pass, subject, 1);
}

static float fade_of(const dg_sample *sample, const render_thing *thing) {
    for (uint32_t i = 0; thing->body != 0 && i < sample->occluder_count; i++)
        if (sample->occluders[i].body == thing->body) return sample->occluders[i].fade;
    return 0;
}

static double distance_to(const dg_sample *sample, const render_thing *thing) {
    dg_vec3 way = relative_to(sample->position, thing->pose.position);
    return hypotf(hypotf(way.x, way.y), way.z);
}

/// The furthest goes first, so that each shows through those before it.
static void draw_occluders(const view_pass *pass, const render_thing **waiting, size_t count) {
    const dg_sample *sample = pass->view->sample;
    while (count > 0) {
        size_t next = 0;
        for (size_t i = 1; i < count; i++)
            if (distance_to(sample, waiting[i]) > distance_to(sample, waiting[next])) next = i;
        float fade = fade_of(sample, waiting[next]);
        if (fade < 1) draw_faded(pass, waiting[next], fade);
        waiting[next] = waiting[--count];
    }
}

void things_pass(const view_pass *pass) {
    const view_state *to = pass->state;
    draw_into((const image *[]){&to->picture, &to->motion}, 2, &to->depth);
    use_program(pass, PROGRAM_THING, PROGRAM_CUT_THING);
    glEnable(GL_DEPTH_TEST);

    const render_thing *subject = NULL, *occluders[DG_MAX_OCCLUDERS];
    size_t occluder_count = 0;
    for (size_t i = 0; i < pass->frame->thing_count; i++) {
        const render_thing *each = &pass->frame->things[i];
        if (!subject && each->id == pass->view->subject)
            subject = each;
        else if (!view_may_show(pass->view, each))
            continue;
        else if (occluder_count < DG_MAX_OCCLUDERS && fade_of(pass->view->sample, each) > 0)
            occluders[occluder_count++] = each;
        else
            draw_thing(pass, each, 1);
    }
    if (subject) draw_subject(pass, subject);
    draw_occluders(pass, occluders, occluder_count);
    glDisable(GL_DEPTH_TEST);
}
