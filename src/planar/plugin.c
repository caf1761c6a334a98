// The 2D plug-in's hooks. Rooms confine a shot after damping and pixel snapping only changes the
// sample, so neither feeds back into a rig.
#include "planar/plugin.h"

#include "base/lens.h"
#include "def/plane.h"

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

// Letterboxes a finished sample, and fills in its planar report.
static void report_pixels(const dg_plugin_call *call, const dg_final_view *view,
                          dg_sample *sample) {
    dg_2d_state *state = call->state;
    const dg_fit *fit = &((const dg_2d_bounds *)call->scratch)->merged.fit;
    if (state->live.is_known) sample->planar.room = state->live.room;
    // The fit is zero when no region applied.
    if (fit->zoom > 0) letterbox(sample, fit->drawn);
    if (call->rigs->live.def->planar.snap_pixels > 0) {
        snap_to_pixels(call, view, sample);
    } else {
        state->view.has_snapped = false;
    }
}

dg_confinement dg_confinement_of(const dg_checked_frame *frame, const dg_rig_def *def,
                                 dg_shot *shot, double dt) {
    return (dg_confinement){.def = def,
                            .rooms = frame->given->rooms,
                            .room_count = frame->given->room_count,
                            .space = frame->converter,
                            .aspect = frame->aspect,
                            .dt = dt,
                            .shot = shot};
}

static bool have_same_rooms(const dg_checked_frame *frame, const dg_rig_def *a,
                            const dg_rig_def *b) {
    const dg_rectangles *rooms = &a->region.rooms;
    bool are_same =
        rooms->count == b->region.rooms.count && a->region.polygon.count == b->region.polygon.count;
    for (uint32_t i = 0; are_same && i < rooms->count; i++)
        are_same = rect_equal(rooms->rects[i], b->region.rooms.rects[i]);
    return are_same || frame->given->room_count > 0;
}

// Returns DG_QUALITY_ bits.
static uint32_t confine_rig(const dg_plugin_call *call, const dg_rig_step *rig, dg_shot *shot,
                            dg_region_state *state, dg_view_bounds *out) {
    if (!rig->def->region.enabled) {
        state->is_known = false;
        return 0;
    }
    // A new shot of the same subject in the same rooms takes over the slide between them.
    const dg_running_rigs *rigs = call->rigs;
    bool takes_over = rigs->blend_has_begun && rigs->blend->is_active &&
                      rigs->blend->shares_subject && !call->outcome->cut &&
                      have_same_rooms(call->frame, rig->def, rigs->outgoing.def);
    if ((rig->input->prime && !takes_over) || !state->is_known) *state = (dg_region_state){0};
    dg_confinement job = dg_confinement_of(call->frame, rig->def, shot, rig->input->dt);
    job.is_airborne = rig->input->follow.airborne;
    job.is_blending = rigs->blend->is_active;
    *out = dg_confine_to_region(&job, state);
    if (job.cut && !call->outcome->cut) call->outcome->cut = DG_CUT_RECOVERY;
    return job.quality;
}

static void confine_both_rigs(const dg_plugin_call *call, dg_shot *live, dg_shot *outgoing) {
    const dg_running_rigs *rigs = call->rigs;
    dg_2d_state *state = call->state;
    dg_2d_bounds *bounds = call->scratch;
    if (rigs->blend_has_begun) {
        if (!rigs->was_blending) state->latest = (dg_transit_rect){0};
        state->start = state->latest;
        state->outgoing = state->live;
    }
    *bounds = (dg_2d_bounds){0};
    call->outcome->quality |= confine_rig(call, &rigs->live, live, &state->live, &bounds->live);
    if (dg_outgoing_rig_runs(rigs))
        confine_rig(call, &rigs->outgoing, outgoing, &state->outgoing, &bounds->outgoing);
}

// A frozen pose has no rig to choose its room. It uses the live rig's room if it has never left
// that, and otherwise the rectangle in which its blend was interrupted.
static void bound_frozen_pose(const dg_2d_state *state, const dg_planar_def *planar,
                              dg_2d_bounds *bounds) {
    if (state->view.in_one_room && !bounds->live.start.is_known && state->outgoing.is_known &&
        rect_equal(state->outgoing.box, bounds->live.room.box)) {
        bounds->outgoing = bounds->live;
        return;
    }
    dg_view_bounds frozen = {.is_set = state->start.is_known,
                             .plane = {planar->origin, dg_plane_rotation(planar)},
                             .room = dg_room_bounds_at(state->start)};
    if (dg_share_a_plane(&frozen, &bounds->live)) bounds->outgoing = frozen;
}

// A blend of two views that are inside their rooms may itself be outside.
static void confine_merged_shot(const dg_plugin_call *call, const dg_rig_def *def, dg_shot *shot) {
    const dg_running_rigs *rigs = call->rigs;
    const dg_blend *blend = rigs->blend;
    dg_2d_state *state = call->state;
    dg_2d_bounds *bounds = call->scratch;
    dg_glide *glide = &state->view.glide;
    if (!blend->is_active && !bounds->live.is_set) {
        state->view.in_one_room = glide->is_known = false;
        return;
    }
    bounds->merged = bounds->live;
    bounds->has_rooms = bounds->live.is_set;
    if (blend->is_active) state->latest.is_known = false;
    if (blend->is_active && blend->starts_frozen)
        bound_frozen_pose(state, &rigs->outgoing.def->planar, bounds);
    bool strays = (call->outcome->quality & DG_QUALITY_RATE_LIMITED) || call->frame->given->edit ||
                  (glide->is_known && !vec3_is_zero(glide->lag.value));
    if (blend->is_active && (bounds->live.is_set || bounds->outgoing.is_set)) {
        dg_confine_between(call, def, &bounds->outgoing, &rigs->outgoing, blend->weight, shot);
    } else if (bounds->live.is_set && strays) {
        dg_confine_between(call, def, &bounds->live, &rigs->live, 1, shot);
    } else {
        state->view.in_one_room = bounds->live.is_set && !bounds->live.start.is_known;
        glide->is_known = false;
    }
}

static dg_status report_confinement(const dg_plugin_call *call, dg_proposal *proposal) {
    proposal->is_confined = ((const dg_2d_bounds *)call->scratch)->merged.is_set;
    return DG_OK;
}

static void cover_with_end(dg_cover *cover, const dg_view_bounds *end) {
    if (!end->is_set) return;
    dg_cover_add(cover, &end->room);
    // A room that is being left counts, even if the game no longer passes it.
    dg_room_bounds start = dg_room_bounds_at(end->start);
    if (end->start.is_known) dg_cover_add(cover, &start);
}

bool dg_shows_only_rooms(const dg_plugin_call *call, const dg_shot *shot) {
    const dg_2d_bounds *bounds = call->scratch;
    const dg_plane *plane = &bounds->merged.plane;
    dg_footprint view;
    if (!dg_kept_view_in(&bounds->merged, shot, call->frame->aspect, &view)) return false;
    dg_cover cover;
    dg_cover_begin(&cover, view, dg_on_plane(plane, shot->eye));
    for (int i = 0; i < 2; i++) {
        const dg_view_bounds *end = i ? &bounds->outgoing : &bounds->live;
        cover_with_end(&cover, end);
        if (!end->is_set || cover.is_held) continue;
        const dg_rig_step *rig = i ? &call->rigs->outgoing : &call->rigs->live;
        dg_confinement job = dg_confinement_of(call->frame, rig->def, NULL, 0);
        dg_cover_with_rooms(&cover, &job, plane);
    }
    return dg_cover_is_whole(&cover);
}

static dg_status flag_outside(const dg_plugin_call *call, const dg_final_view *view,
                              dg_offscreen *offscreen) {
    (void)offscreen;
    if (!((const dg_2d_bounds *)call->scratch)->has_rooms) return DG_OK;
    dg_shot shot = view->merged->shot;
    shot.eye = view->drawn->eye;
    shot.rotation = view->drawn->rotation;
    shot.lens = view->drawn->lens;
    if (!dg_shows_only_rooms(call, &shot)) call->outcome->quality |= DG_QUALITY_OUTSIDE_SHOWN;
    return DG_OK;
}

static bool is_blending(const dg_plugin_call *call) { return call->rigs->blend->is_active; }

static void warp_2d(const dg_rigid *warp, void *memory) {
    dg_2d_state *state = memory;
    dg_warp_region(warp, &state->live);
    dg_warp_region(warp, &state->outgoing);
    dg_warp_glide(warp, &state->view.glide);
}

static const dg_plugin PLANAR_PLUGIN = {.state_size = sizeof(dg_2d_state),
                                        .scratch_size = sizeof(dg_2d_bounds),
                                        .confine_rigs = confine_both_rigs,
                                        .confine_shot = confine_merged_shot,
                                        .propose = report_confinement,
                                        .confine_effects = dg_confine_effects,
                                        .inspect = flag_outside,
                                        .report = report_pixels,
                                        .lingers = is_blending,
                                        .warp = warp_2d};
DG_FEATURE(planar, .bit = DG_FEATURE_2D, .recipe = &dg_planar_recipe, .plugin = &PLANAR_PLUGIN)
