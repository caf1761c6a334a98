// Regions act on shots after damping, and the rigs never learn of them.
#include "planar/plugin.h"

#include "def/plane.h"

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

// Returns DG_QUALITY_ bits.
static uint32_t confine_rig(const dg_plugin_call *call, const dg_rig_step *rig, dg_shot *shot,
                            dg_region_state *state, dg_view_bounds *out) {
    if (!rig->def->region.enabled) {
        state->is_known = false;
        return 0;
    }
    if (rig->input->prime || !state->is_known) *state = (dg_region_state){0};
    dg_confinement job = dg_confinement_of(call->frame, rig->def, shot, rig->input->dt);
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

// A frozen pose has no rig to choose its room. It keeps the live rig's if it has been inside that
// all along, and otherwise starts from the rectangle that it was interrupted in.
static void bound_frozen_pose(const dg_2d_state *state, const dg_planar_def *planar,
                              dg_2d_bounds *bounds) {
    if (state->view.in_one_room && !bounds->live.start.is_known && state->outgoing.is_known &&
        rect_equal(state->outgoing.box, bounds->live.room_bounds.box)) {
        bounds->outgoing = bounds->live;
        return;
    }
    dg_view_bounds frozen = {.is_set = state->start.is_known,
                             .plane = {planar->origin, dg_plane_rotation(planar)},
                             .room_bounds = dg_room_bounds_at(state->start)};
    if (dg_share_a_plane(&frozen, &bounds->live)) bounds->outgoing = frozen;
}

// The way between two allowed views may not be allowed.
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

static dg_status hold_view_in_place(const dg_plugin_call *call, dg_proposal *proposal) {
    proposal->is_confined = ((const dg_2d_bounds *)call->scratch)->merged.is_set;
    return DG_OK;
}

static void cover_with_end(dg_cover *cover, const dg_view_bounds *end) {
    if (!end->is_set) return;
    dg_cover_add(cover, &end->room_bounds);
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
                                        .propose = hold_view_in_place,
                                        .confine_effects = dg_confine_effects,
                                        .inspect = flag_outside,
                                        .report = dg_report_pixels,
                                        .lingers = is_blending,
                                        .warp = warp_2d};
DG_FEATURE(planar, .bit = DG_FEATURE_2D, .recipe = &dg_planar_recipe, .plugin = &PLANAR_PLUGIN)
