// Regions in the director. They act on shots after damping, and the rigs never learn of them.
#include "def/plane.h"
#include "director/director.h"

static dg_confinement confinement_of(const dg_update *update, const dg_rig_def *def, dg_shot *shot,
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
                        dg_enclosure *out) {
    if (!step->def->region.enabled) {
        state->is_known = false;
        return;
    }
    if (step->input->prime || !state->is_known) *state = (dg_region_state){0};
    dg_confinement job = confinement_of(update, step->def, &step->shot, step->input->dt);
    *out = dg_confine_to_region(&job, state);
    step->quality |= job.quality;
    if (job.cut && !update->cut) update->cut = DG_CUT_RECOVERY;
}

void dg_confine_rigs(dg_update *update) {
    dg_director_state *next = update->next;
    dg_enclosures *bounds = &update->enclosures;
    confine_rig(update, &update->rig, &next->live.region, &bounds->live);
    if (next->blending && !next->blend.starts_from_still)
        confine_rig(update, &update->outgoing, &next->blend.outgoing.region, &bounds->outgoing);
}

static bool share_a_plane(const dg_enclosure *a, const dg_enclosure *b) {
    return a->is_set && b->is_set && vec3_equal(a->plane.origin, b->plane.origin) &&
           quat_dot(a->plane.rotation, b->plane.rotation) > 1 - 1e-12;
}

// A still has no rig to choose its room. It keeps the live rig's if it has been inside that all
// along, and otherwise starts from the berth that it was interrupted in.
static void enclose_still(dg_update *update) {
    dg_enclosures *bounds = &update->enclosures;
    const dg_region_state *left = &update->next->blend.outgoing.region;
    const dg_rect *box = &bounds->live.fence.box;
    if (update->next->planar.in_one_room && left->is_known && vec2_equal(left->box.min, box->min) &&
        vec2_equal(left->box.max, box->max)) {
        bounds->outgoing = bounds->live;
        return;
    }
    const dg_planar_def *planar = &update->outgoing.def->planar;
    const dg_berth *berth = &update->next->blend.start_berth;
    dg_enclosure still = {.is_set = berth->is_known,
                          .plane = {planar->origin, dg_plane_rotation(planar)},
                          .fence = {.box = berth->box, .is_loose = berth->is_loose}};
    if (share_a_plane(&still, &bounds->live)) bounds->outgoing = still;
}

// Notes where a blend has got to among its rooms, and whether that may show the outside.
static void note_berth(dg_update *update, const dg_enclosure *from, dg_footprint view,
                       vec2 centre) {
    const dg_enclosure *to = &update->enclosures.live;
    dg_berth berth = dg_berth_in(&to->fence);
    if (!update->next->planar.in_one_room &&
        !dg_find_berth(&(from->is_set ? from : to)->fence, &(to->is_set ? to : from)->fence, view,
                       centre, &berth)) {
        update->quality |= DG_QUALITY_OUTSIDE_SHOWN;
    }
    berth.is_known = from->is_set && to->is_set;
    update->next->blend.latest_berth = berth;
}

// Where one end's room would put the merged shot, and how it would fit there.
static vec2 confine_for_end(const dg_enclosure *end, const dg_rig_def *def, dg_footprint view,
                            vec2 centre, dg_fit *fit) {
    *fit = DG_WHOLE_FIT;
    if (!end->is_set) return centre;
    *fit = dg_fit_view(&end->fence, view, def->region.too_small);
    dg_fence_confine(&end->fence, dg_kept_footprint(view, *fit), &centre);
    return centre;
}

// Ends in one room keep the whole way inside it. Otherwise one room's hold fades into the other's.
static void confine_between(dg_update *update, const dg_enclosure *from, const dg_rig_def *from_def,
                            double weight) {
    const dg_enclosure *to = &update->enclosures.live;
    dg_enclosure *merged = &update->enclosures.merged;
    dg_planar_state *state = &update->next->planar;
    bool both = share_a_plane(from, to);
    state->in_one_room = both && dg_fences_match(&from->fence, &to->fence);
    dg_plane plane = (to->is_set ? to : from)->plane;
    dg_footprint view;
    if ((from->is_set && to->is_set && !both) ||
        !dg_footprint_of(&update->shot, &plane, update->aspect, &view)) {
        state->glide.is_known = merged->is_set = false;
        if (from->is_set && to->is_set) update->quality |= DG_QUALITY_OUTSIDE_SHOWN;
        return;
    }
    vec2 wanted = dg_on_plane(&plane, update->shot.eye);
    dg_fit start_fit;
    dg_fit end_fit;
    vec2 start = confine_for_end(from, from_def, view, wanted, &start_fit);
    vec2 end = confine_for_end(to, update->rig.def, view, wanted, &end_fit);
    *merged = (dg_enclosure){both, plane, to->fence, dg_mix_fits(start_fit, end_fit, weight)};
    if (!state->in_one_room) merged->fence = dg_fence_round(from->fence.box, to->fence.box);

    view = dg_kept_footprint(view, merged->fit);
    vec2 centre = both ? dg_pass_between(from->fence.box, to->fence.box, view, start, end, weight)
                       : vec2_lerp(start, end, weight);
    if (state->in_one_room) dg_fence_confine(&to->fence, view, &centre);
    dg_confinement job =
        confinement_of(update, update->def, &update->shot, update->dt[update->clock]);
    if (update->cut || from->fence.count + to->fence.count == 0) state->glide.is_known = false;
    centre = dg_glide_to(&job, &state->glide, &plane, state->in_one_room ? &to->fence : NULL, view,
                         centre);
    dg_apply_confinement(&job, &plane, centre, merged->fit);
    if (update->next->blending) note_berth(update, from, view, centre);
    update->quality |= job.quality;
    if (job.cut && !update->cut) update->cut = DG_CUT_RECOVERY;
}

void dg_confine_merged_shot(dg_update *update) {
    dg_director_state *next = update->next;
    dg_enclosures *bounds = &update->enclosures;
    dg_glide *glide = &next->planar.glide;
    if (!next->blending && !bounds->live.is_set) {
        next->planar.in_one_room = glide->is_known = false;
        return;
    }
    bounds->merged = bounds->live;
    if (next->blending) next->blend.latest_berth.is_known = false;
    if (next->blending && next->blend.starts_from_still) enclose_still(update);
    bool strays = (update->quality & DG_QUALITY_RATE_LIMITED) ||
                  (glide->is_known && !vec3_is_zero(glide->lag.value));
    if (next->blending && (bounds->live.is_set || bounds->outgoing.is_set)) {
        confine_between(update, &bounds->outgoing, update->outgoing.def, next->blend.weight);
    } else if (bounds->live.is_set && strays) {
        confine_between(update, &bounds->live, update->rig.def, 1);
    } else {
        next->planar.in_one_room = bounds->live.is_set;
        glide->is_known = false;
    }
}
