// The cutaway as a plug-in. It proposes a view and a filter before collision, which still checks
// them, and opens the aperture once the final eye is known.
#include "base/lens.h"
#include "cutaway/cutaway.h"
#include "director/hooks.h"

static const dg_subject *subject_of_shot(const dg_running_rigs *rigs) {
    const dg_rig_input *live = rigs->live.input;
    const dg_rig_input *left = rigs->blend->is_active ? rigs->outgoing.input : live;
    const dg_subject *subjects[] = {&live->follow, &live->look_at, &left->follow, &left->look_at};
    for (size_t i = 0; i < sizeof subjects / sizeof(const dg_subject *); i++) {
        if (subjects[i]->is_bound) return subjects[i];
    }
    return NULL;
}

static void set_cutaway_subject(dg_cutaway *cutaway, const dg_subject *subject) {
    const dg_shot *shot = &cutaway->shot;
    cutaway->feet = subject ? subject->position : shot->has_subject ? shot->subject : shot->pivot;
    if (!subject || subject->is_centered)
        cutaway->feet =
            vec3_along(cutaway->feet, shot->up, -cutaway->def->cutaway.body_height / 2.0);
    cutaway->reach = subject ? subject->radius : 0;
    cutaway->airborne = subject && subject->airborne;
}

static dg_inputs_fault gather_inputs(const dg_checked_frame *checked, const dg_cutaway *cutaway,
                                     dg_cutaway_inputs *out) {
    const dg_frame *frame = checked->given;
    vec3 middle = dg_body_middle(cutaway);
    dg_inputs_fault fault = DG_INPUTS_OK;
    const dg_space *perceived_in = frame->perceived ? &frame->perceived->space : checked->space;
    if (dg_space_is_stated(perceived_in) && !dg_space_equal(perceived_in, checked->space))
        return DG_INPUTS_OTHER_PERCEPTION_SPACE;
    if (frame->affordances) {
        dg_affordance_contents contents;
        (void)dg_affordances_get_contents(frame->affordances, &contents);
        if (!dg_space_equal(&contents.space, checked->space)) return DG_INPUTS_OTHER_SPACE;
        vec3 ahead = vec3_along(middle, cutaway->state->velocity, cutaway->def->cutaway.lead);
        if (cutaway->is_wanted)
            fault = dg_gather_regions(frame->affordances, frame->perceived, checked->converter,
                                      middle, ahead, cutaway->state->ladder.region, out);
    }
    if (fault || !frame->perceived || !cutaway->is_wanted) return fault;
    return dg_gather_threats(frame->perceived, checked->converter,
                             (dg_ball){middle, cutaway->def->aperture.threat_range}, out);
}

static dg_status read_inputs(const dg_checked_frame *frame, dg_cutaway_scratch *scratch) {
    static const struct {
        const char *field, *problem;
    } FAULTS[DG_INPUTS_FAULT_COUNT] = {
        [DG_INPUTS_OTHER_SPACE] = {"affordances", " are in another space than the director"},
        [DG_INPUTS_OUT_OF_RANGE] = {"affordances", " do not reach as far as the subject"},
        [DG_INPUTS_NO_PERCEPTS] = {"perceived.percepts", " is NULL, but its count is not 0"},
        [DG_INPUTS_BAD_PERCEPT] = {"perceived.percepts",
                                   " has a position or a radius that is out of range"},
        [DG_INPUTS_OTHER_PERCEPTION_SPACE] = {"perceived",
                                              " is in another space than the director"},
    };
    dg_cutaway_inputs *inputs = &scratch->work.inputs;
    if (scratch->recorded) {
        *inputs = *scratch->recorded;
    } else {
        inputs->fault = gather_inputs(frame, &scratch->work, inputs);
        scratch->work.knowledge = (dg_cell_knowledge){frame->given->affordances,
                                                      frame->given->perceived, frame->converter};
    }
    if (!inputs->fault) return DG_OK;
    // Only a trace from another release has such a fault.
    if (inputs->fault >= DG_INPUTS_FAULT_COUNT || !FAULTS[inputs->fault].field)
        return dg_fail_field(DG_ERROR_ARGUMENT, "affordances", " or perception were refused");
    return dg_fail_field(DG_ERROR_ARGUMENT, FAULTS[inputs->fault].field,
                         FAULTS[inputs->fault].problem);
}

static void begin_cutaway(const dg_plugin_call *call, const dg_proposal *proposal,
                          dg_cutaway *cutaway) {
    const dg_rig_def *def = proposal->merged->def;
    const dg_shot *shot = &proposal->merged->shot;
    dg_cutaway_memory *memory = call->state;
    dg_cutaway_state *state = &memory->state;
    if (!memory->is_running) {
        *state = (dg_cutaway_state){.rig_rotation = shot->rotation,
                                    .velocity = shot->velocity,
                                    .ladder.rung = DG_RUNG_PREFERRED};
    }
    memory->is_running = true;
    if (def->cutaway.enabled) {
        state->cuttable_mask = def->cutaway.cuttable_mask;
        state->protected_mask = def->cutaway.protected_mask;
    }
    *cutaway = (dg_cutaway){
        .def = def,
        .comfort = call->comfort,
        .scene_query = proposal->scene_query,
        .state = state,
        .shot = *shot,
        .guard = proposal->guard,
        .dt = call->rigs->dt,
        .aspect = call->frame->aspect,
        .snaps = call->outcome->cut != DG_CUT_NONE,
        .is_wanted = def->cutaway.enabled,
        .collides = proposal->scene_query->scene && def->collision.enabled,
    };
    set_cutaway_subject(cutaway, subject_of_shot(call->rigs));
}

// The boom carries on from the length that the ladder had brought the camera in to.
static void hand_over_to_boom(dg_swing_motion *motion, dg_proposal *proposal) {
    const dg_shot *shot = &proposal->merged->shot;
    dg_extension *extension = &proposal->boom->extension;
    extension->full_length = dg_max(extension->full_length, vec3_distance(shot->eye, shot->pivot));
    motion->paced.compression = motion->eased.compression = motion->now.compression = 0;
    proposal->proposed = shot;
}

// Like a zoom kick, the widening is only in the drawn lens, so it cannot feed back into a rig or a
// blend.
static void widen_drawn_lens(const dg_cutaway *cutaway, dg_proposal *proposal) {
    if (cutaway->state->widening == 0) return;
    *proposal->lens = dg_lens_widened(*proposal->lens, dg_exp(cutaway->state->widening));
    dg_guard guard =
        dg_guard_for(proposal->lens, cutaway->aspect, &proposal->merged->def->collision);
    if (guard.radius > proposal->guard.radius) proposal->guard = guard;
}

static void filter_for_collision(const dg_cutaway *cutaway, dg_merged_shot *merged) {
    dg_rig_def *def = merged->room;
    if (merged->def != def) *def = *merged->def;
    def->collision.mask = dg_cutaway_layers(cutaway, !cutaway->state->cutting);
    def->visibility.mask &= def->collision.mask;
    merged->def = def;
}

static dg_status propose_cutaway(const dg_plugin_call *call, dg_proposal *proposal) {
    dg_cutaway_memory *memory = call->state;
    dg_cutaway_scratch *scratch = call->scratch;
    dg_cutaway *cutaway = &scratch->work;
    if (call->outcome->restarts) memory->is_running = false;
    scratch->has_run = memory->is_running || proposal->merged->def->cutaway.enabled;
    if (!scratch->has_run) return DG_OK;
    proposal->guard_stays_at_eye = true;
    begin_cutaway(call, proposal, cutaway);
    bool was_cutting = cutaway->state->cutting;
    bool is_in_charge = cutaway->is_wanted || was_cutting;
    if (is_in_charge) DG_TRY(read_inputs(call->frame, scratch));
    dg_begin_discovery(cutaway, is_in_charge && !scratch->answers_are_recorded);

    dg_propose_view(cutaway, &proposal->merged->shot, &scratch->proposed);
    proposal->proposed = &scratch->proposed;
    if (cutaway->is_wanted || cutaway->state->cutting) {
        filter_for_collision(cutaway, proposal->merged);
    } else if (was_cutting) {
        hand_over_to_boom(&cutaway->state->motion, proposal);
    }
    widen_drawn_lens(cutaway, proposal);
    if (cutaway->state->motion.now.compression * dg_rig_distance(cutaway) >
        proposal->guard.margin / 2)
        call->outcome->quality |= DG_QUALITY_COMPRESSED;
    return DG_OK;
}

// This update's work, or NULL if a cut has ended it.
static dg_cutaway *work_of(const dg_plugin_call *call) {
    dg_cutaway_scratch *scratch = call->scratch;
    return scratch->has_run ? &scratch->work : NULL;
}

static dg_offscreen offscreen_body(const dg_plugin_call *call, const dg_final_view *view) {
    uint32_t edges =
        dg_body_edges(work_of(call), view->safe->eye, view->safe->rotation, &view->drawn->lens);
    const dg_subject *subject = subject_of_shot(call->rigs);
    if (!edges) return (dg_offscreen){0};
    return subject ? (dg_offscreen){subject->id, edges} : (dg_offscreen){0, edges | DG_LOST_FOCUS};
}

static dg_status open_aperture(const dg_plugin_call *call, const dg_final_view *view,
                               dg_offscreen *offscreen) {
    dg_cutaway *cutaway = work_of(call);
    if (!cutaway) return DG_OK;
    cutaway->guard = view->collided->guard;
    // The picture must allow for the bodies that collision was excused from.
    cutaway->scene_query->filter.ignore_count = cutaway->discovery.own_ignore_count;
    dg_advance_aperture(cutaway, view->drawn->eye);
    if (call->outcome->cut == DG_CUT_RECOVERY) cutaway->receipt.rung = DG_RUNG_TRANSITION;
    if (cutaway->is_wanted && !cutaway->shot.is_inside_subject && !offscreen->edges)
        *offscreen = offscreen_body(call, view);
    if (cutaway->scene_query->skipped) call->outcome->quality |= DG_QUALITY_SEARCH_SKIPPED;
    if (!cutaway->is_wanted && dg_cutaway_is_finished(cutaway->state))
        ((dg_cutaway_memory *)call->state)->is_running = false;
    return dg_scene_status(cutaway->scene_query->problem);
}

static void report_cutaway(const dg_plugin_call *call, const dg_final_view *view,
                           dg_sample *sample) {
    const dg_cutaway *cutaway = work_of(call);
    if (!cutaway) return;
    const dg_converter *space = call->frame->converter;
    dg_cutaway_report *out = &sample->cutaway;
    const dg_shot *shot = &cutaway->shot;
    vec3 right = vec3_across(quat_right(shot->rotation), shot->up);
    right = vec3_direction(right, quat_up(shot->rotation));
    right = quat_rotate(dg_quat_about(shot->up, cutaway->state->input_yaw), right);
    out->input_right = vec3_narrow(dg_direction_out(space, right));
    out->input_forward = vec3_narrow(dg_direction_out(space, vec3_cross(shot->up, right)));
    out->receipt = cutaway->receipt;
    out->sight = dg_point_out(space, cutaway->sight);
    if (cutaway->state->aperture.openness == 0) return;

    out->window = dg_window_of(cutaway, view->drawn->rotation, &view->drawn->lens, space);
    const dg_aperture_shape *shape = &cutaway->shape;
    const dg_aperture_state *state = &cutaway->state->aperture;
    out->aperture = (dg_aperture){
        .openness = (float)state->openness,
        .eye = dg_point_out(space, shape->eye),
        .hull = dg_point_out(space, shape->hull),
        .eye_radius = (float)dg_length_out(space, shape->eye_radius),
        .hull_radius = (float)dg_length_out(space, shape->hull_radius),
        .floor_point = dg_point_out(space, shape->floor_point),
        .far_point = dg_point_out(space, shape->far_point),
        .floor_normal = vec3_narrow(dg_direction_out(space, shape->floor_normal)),
        .far_normal = vec3_narrow(dg_direction_out(space, shape->far_normal)),
        .fillet = (float)dg_length_out(space, shape->fillet),
        .cap_material = state->cap_material,
        .previous_cap_material = state->previous_cap_material,
        .previous_cap_share = (float)state->previous_cap_share,
    };
}

static void undo_cutaway(const dg_plugin_call *call, dg_shot *shot) {
    if (work_of(call)) dg_undo_swing(work_of(call), shot);
}

static bool is_cutting_away(const dg_plugin_call *call) {
    return ((const dg_cutaway_memory *)call->state)->is_running;
}

// A swing is relative to the shot, so a warp leaves it alone.
static void warp_cutaway(const dg_rigid *warp, void *memory) {
    dg_cutaway_state *state = &((dg_cutaway_memory *)memory)->state;
    dg_warp_rotation(warp, &state->rig_rotation);
    dg_warp_direction(warp, &state->velocity);
    dg_warp_point(warp, &state->immersion.eye);
    dg_warp_direction(warp, &state->immersion.arm);
    for (uint32_t i = 0; i < state->seen.count; i++)
        dg_warp_point(warp, &state->seen.list[i].point);
    for (uint32_t i = 0; i < state->excused.count; i++)
        dg_warp_point(warp, &state->excused.list[i].point);
    dg_warp_direction(warp, &state->aperture.hull_offset);
    dg_warp_direction(warp, &state->aperture.ground_normal);
}

static const dg_plugin CUTAWAY_PLUGIN = {.state_size = sizeof(dg_cutaway_memory),
                                         .scratch_size = sizeof(dg_cutaway_scratch),
                                         .most_ignored =
                                             DG_MAX_UNKNOWN_BODIES + DG_MOST_TIMED_BODIES,
                                         .propose = propose_cutaway,
                                         .inspect = open_aperture,
                                         .report = report_cutaway,
                                         .undo = undo_cutaway,
                                         .lingers = is_cutting_away,
                                         .warp = warp_cutaway};
DG_FEATURE(cutaway, .bit = DG_FEATURE_CUTAWAY, .plugin = &CUTAWAY_PLUGIN)
