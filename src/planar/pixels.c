// The last mapping of a 2D view to pixels. No rig and no bound ever reads what it gives.
#include "base/lens.h"
#include "planar/plugin.h"

// In steps of the grid: how near to a line counts as on it, and a move that is only rounding.
static const double ON_THE_GRID = 1e-2;
static const double SNAP_UNMOVED = 1e-6;

// A subject exactly half a pixel from the view's edge is common, and must not round by chance.
static const double SNAP_TIE_BREAK = 1.0 / 8192;

static double nearest_step(double steps) { return floor(steps + 0.5); }

// Rounding a view and its subject apart makes the subject shiver between two pixels. So a view that
// travels with the subject keeps a whole number of pixels from it, and steps when the subject does.
// It never steps against its own motion, and never past the grid line on either side of it, which
// keeps it inside bounds that lie on the grid.
static double snap_axis(dg_snap_axis *last, bool continues, double edge, double subject) {
    double snapped = nearest_step(edge);
    if (continues) {
        double moved = edge - last->edge;
        if (fabs(moved - (subject - last->subject)) < fabs(moved))
            snapped = nearest_step(subject) - nearest_step(subject - edge + SNAP_TIE_BREAK);
        if ((snapped - last->snapped) * moved < SNAP_UNMOVED) snapped = last->snapped;
        snapped = dg_clamp(snapped, floor(edge + ON_THE_GRID), ceil(edge - ON_THE_GRID));
    }
    *last = (dg_snap_axis){edge, subject, snapped};
    return snapped;
}

// It is the view's top left corner that goes on the grid, so that an odd viewport works too.
static void snap_to_pixels(const dg_plugin_call *call, const dg_final_view *view,
                           dg_sample *sample) {
    const dg_planar_def *planar = &call->rigs->live.def->planar;
    const dg_subject *followed = &call->rigs->live.input->follow;
    dg_planar_state *state = &((dg_2d_state *)call->state)->view;
    dg_plane screen = {planar->origin, view->safe->rotation};
    dg_shot shot = view->merged->shot;
    shot.lens = view->drawn->lens;
    dg_footprint seen;
    bool continues = state->has_snapped && !call->outcome->cut;
    state->has_snapped = dg_footprint_of(&shot, &screen, call->frame->aspect, &seen);
    if (!state->has_snapped) return;

    double step = planar->snap_pixels * 2 * seen.half.y / call->frame->given->viewport.height;
    vec2 to_steps = {1 / step, -1 / step};
    vec2 to_corner = {-sample->viewport.width / (2.0 * planar->snap_pixels),
                      -sample->viewport.height / (2.0 * planar->snap_pixels)};
    vec3 eye = quat_unrotate(screen.rotation, vec3_sub(view->drawn->eye, screen.origin));
    vec2 corner = vec2_add(vec2_mul((vec2){eye.x, eye.y}, to_steps), to_corner);
    vec3 sprite = followed->is_bound ? followed->position : planar->origin;
    vec2 subject = vec2_mul(dg_on_plane(&screen, sprite), to_steps);
    vec2 snapped = {snap_axis(&state->x, continues, corner.x, subject.x),
                    snap_axis(&state->y, continues, corner.y, subject.y)};

    eye.x = (snapped.x - to_corner.x) * step;
    eye.y = (to_corner.y - snapped.y) * step;
    sample->planar.snapped_position = dg_point_out(
        call->frame->converter, vec3_add(screen.origin, quat_rotate(screen.rotation, eye)));
    vec2 rest = vec2_scale(vec2_sub(corner, snapped), planar->snap_pixels);
    sample->planar.screen_remainder = (dg_vec2){(float)rest.x, (float)rest.y};
}

// The lens narrows with the viewport, so that nothing changes size on screen.
static void letterbox(dg_sample *sample, vec2 drawn) {
    dg_viewport *viewport = &sample->viewport;
    viewport->x += (float)(viewport->width * (1 - drawn.x) / 2);
    viewport->y += (float)(viewport->height * (1 - drawn.y) / 2);
    viewport->width = (float)(viewport->width * drawn.x);
    viewport->height = (float)(viewport->height * drawn.y);
    if (drawn.y < 1) sample->lens = dg_lens_widened(sample->lens, drawn.y);
}

void dg_report_pixels(const dg_plugin_call *call, const dg_final_view *view, dg_sample *sample) {
    dg_2d_state *state = call->state;
    const dg_fit *fit = &((const dg_2d_bounds *)call->scratch)->merged.fit;
    if (state->live.is_known) sample->planar.room = state->live.room;
    // A zeroed fit is one that no region made.
    if (fit->zoom > 0) letterbox(sample, fit->drawn);
    if (call->rigs->live.def->planar.snap_pixels > 0) {
        snap_to_pixels(call, view, sample);
    } else {
        state->view.has_snapped = false;
    }
}
