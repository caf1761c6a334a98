// Regions in the director. They act on shots after damping, and the rigs never learn of them.
#include "def/plane.h"
#include "director/director.h"

dg_confinement dg_confinement_of(const dg_update *update, const dg_rig_def *def, dg_shot *shot,
                                 double dt) {
    return (dg_confinement){.def = def,
                            .rooms = update->frame->rooms,
                            .room_count = update->frame->room_count,
                            .space = &update->director->converter,
                            .aspect = update->aspect,
                            .dt = dt,
                            .shot = shot};
}

static void confine_rig(dg_update *update, dg_rig_step *step, dg_region_state *state,
                        dg_view_bounds *out) {
    if (!step->def->region.enabled) {
        state->is_known = false;
        return;
    }
    if (step->input->prime || !state->is_known) *state = (dg_region_state){0};
    dg_confinement job = dg_confinement_of(update, step->def, &step->shot, step->input->dt);
    *out = dg_confine_to_region(&job, state);
    step->quality |= job.quality;
    if (job.cut && !update->cut) update->cut = DG_CUT_RECOVERY;
}

void dg_confine_rigs(dg_update *update) {
    dg_director_state *next = update->next;
    dg_all_view_bounds *bounds = &update->all_view_bounds;
    if (!next->blending && !update->rig.def->region.enabled) {
        // Nothing else of the bounds is read without a region, and clearing them all takes time.
        next->live.region.is_known = false;
        bounds->live.is_set = bounds->merged.is_set = bounds->has_rooms = false;
        bounds->merged.fit.zoom = 0;
        return;
    }
    *bounds = (dg_all_view_bounds){0};
    confine_rig(update, &update->rig, &next->live.region, &bounds->live);
    if (next->blending && !next->blend.starts_frozen)
        confine_rig(update, &update->outgoing, &next->blend.outgoing.region, &bounds->outgoing);
}

// A still has no rig to choose its room. It keeps the live rig's if it has been inside that all
// along, and otherwise starts from the transit rectangle that it was interrupted in.
static void enclose_still(dg_update *update) {
    dg_all_view_bounds *bounds = &update->all_view_bounds;
    const dg_region_state *left = &update->next->blend.outgoing.region;
    if (update->next->planar.in_one_room && !bounds->live.start.is_known && left->is_known &&
        rect_equal(left->box, bounds->live.room_bounds.box)) {
        bounds->outgoing = bounds->live;
        return;
    }
    const dg_planar_def *planar = &update->outgoing.def->planar;
    const dg_transit_rect *transit_rect = &update->next->blend.start_transit_rect;
    dg_view_bounds still = {.is_set = transit_rect->is_known,
                            .plane = {planar->origin, dg_plane_rotation(planar)},
                            .room_bounds = dg_room_bounds_at(*transit_rect)};
    if (dg_share_a_plane(&still, &bounds->live)) bounds->outgoing = still;
}

void dg_confine_merged_shot(dg_update *update) {
    dg_director_state *next = update->next;
    dg_all_view_bounds *bounds = &update->all_view_bounds;
    dg_glide *glide = &next->planar.glide;
    if (!next->blending && !bounds->live.is_set) {
        next->planar.in_one_room = glide->is_known = false;
        return;
    }
    bounds->merged = bounds->live;
    bounds->has_rooms = bounds->live.is_set;
    if (next->blending) next->blend.latest_transit_rect.is_known = false;
    if (next->blending && next->blend.starts_frozen) enclose_still(update);
    bool strays = (update->quality & DG_QUALITY_RATE_LIMITED) ||
                  (glide->is_known && !vec3_is_zero(glide->lag.value));
    if (next->blending && (bounds->live.is_set || bounds->outgoing.is_set)) {
        dg_confine_between(update, &bounds->outgoing, &update->outgoing, next->blend.weight);
    } else if (bounds->live.is_set && strays) {
        dg_confine_between(update, &bounds->live, &update->rig, 1);
    } else {
        next->planar.in_one_room = bounds->live.is_set && !bounds->live.start.is_known;
        glide->is_known = false;
    }
}
