// The cutaway in the director. It proposes a view and a filter before safety, which still checks
// them, and opens the aperture once the eye that will be drawn is known.
#include "base/lens.h"
#include "director/director.h"

static const dg_subject *subject_of_shot(const dg_update *update) {
    const dg_rig_input *live = &update->next->live.input;
    const dg_rig_input *left = update->next->blending ? update->outgoing.input : live;
    const dg_subject *subjects[] = {&live->follow, &live->look_at, &left->follow, &left->look_at};
    for (size_t i = 0; i < sizeof subjects / sizeof(const dg_subject *); i++) {
        if (subjects[i]->is_bound) return subjects[i];
    }
    return NULL;
}

static void find_cutaway_subject(dg_update *update) {
    dg_cutaway *cutaway = update->cutaway;
    const dg_shot *shot = &update->shot;
    const dg_subject *subject = subject_of_shot(update);
    cutaway->feet = subject ? subject->position : shot->has_subject ? shot->subject : shot->pivot;
    if (!subject || subject->is_centered)
        cutaway->feet =
            vec3_along(cutaway->feet, shot->up, -update->def->cutaway.body_height / 2.0);
    cutaway->reach = subject ? subject->radius : 0;
    cutaway->airborne = subject && subject->airborne;
}

// Twice the boom and the lead takes in all that safety asks about too.
static dg_survey_fault survey_undiscovered_bodies(const dg_update *update, dg_cutaway_inputs *out) {
    const dg_converter *space = &update->director->converter;
    const dg_cutaway *cutaway = update->cutaway;
    const dg_shot *shot = &cutaway->shot;
    const dg_rig_def *def = update->def;
    double boom = dg_max(vec3_distance(shot->eye, shot->pivot), out->distance_min);
    double speed = dg_max(vec3_length(shot->velocity), vec3_length(cutaway->state->velocity));
    double reach = dg_max(2 * (boom + speed * def->cutaway.lead), def->aperture.threat_range) +
                   def->cutaway.body_height;
    bool fits = dg_find_undiscovered_bodies(
        update->frame->affordances, update->frame->perceived, dg_point_out(space, shot->pivot),
        dg_length_out(space, reach), cutaway->state->heeded_cells, &out->undiscovered_bodies);
    return fits ? DG_SURVEY_SOUND : DG_SURVEY_TOO_MANY_BODIES;
}

static dg_survey_fault survey_frame(const dg_update *update, dg_cutaway_inputs *out) {
    const dg_director *director = update->director;
    const dg_cutaway *cutaway = update->cutaway;
    const dg_frame *frame = update->frame;
    vec3 middle = dg_body_middle(cutaway);
    dg_survey_fault fault = DG_SURVEY_SOUND;
    const dg_space *perceived_in = frame->perceived ? &frame->perceived->space : &director->space;
    if (dg_space_is_stated(perceived_in) && !dg_space_equal(perceived_in, &director->space))
        return DG_SURVEY_OTHER_PERCEPTION_SPACE;
    if (frame->affordances) {
        dg_affordance_contents contents;
        (void)dg_affordances_get_contents(frame->affordances, &contents);
        if (!dg_space_equal(&contents.space, &director->space)) return DG_SURVEY_OTHER_SPACE;
        vec3 ahead = vec3_along(middle, cutaway->state->velocity, update->def->cutaway.lead);
        if (cutaway->is_wanted)
            fault = dg_survey_regions(frame->affordances, frame->perceived, &director->converter,
                                      middle, ahead, cutaway->state->ladder.region, out);
        if (!fault) fault = survey_undiscovered_bodies(update, out);
    }
    if (fault || !frame->perceived || !cutaway->is_wanted) return fault;
    if (frame->affordances) {
        vec3 arm = dg_swung_arm(&cutaway->shot, cutaway->state->motion.now);
        dg_find_unexplored_portals(frame->affordances, frame->perceived, &director->converter,
                                   middle, vec3_add(cutaway->shot.pivot, arm),
                                   &out->unexplored_portals);
    }
    return dg_survey_threats(frame->perceived, &director->converter,
                             (dg_ball){middle, update->def->aperture.threat_range}, out);
}

static dg_status read_cutaway_inputs(dg_update *update) {
    static const struct {
        const char *field, *problem;
    } FAULTS[DG_SURVEY_FAULT_COUNT] = {
        [DG_SURVEY_OTHER_SPACE] = {"affordances", " are in another space than the director"},
        [DG_SURVEY_OUT_OF_RANGE] = {"affordances", " do not reach as far as the subject"},
        [DG_SURVEY_NO_PERCEPTS] = {"perceived.percepts", " is NULL, but its count is not 0"},
        [DG_SURVEY_BAD_PERCEPT] = {"perceived.percepts",
                                   " has a position or a radius that is out of range"},
        [DG_SURVEY_TOO_MANY_BODIES] =
            {"affordances",
             " list more than DG_MAX_UNKNOWN_BODIES bodies in the unknown cells near the camera"},
        [DG_SURVEY_OTHER_PERCEPTION_SPACE] = {"perceived",
                                              " is in another space than the director"},
    };
    dg_director *director = update->director;
    dg_cutaway_inputs *around = &update->cutaway->around;
    if (director->recorded_cutaway_inputs) {
        *around = *director->recorded_cutaway_inputs;
    } else {
        around->fault = survey_frame(update, around);
    }
    // Only a trace from a later release has such a fault.
    if (around->fault >= DG_SURVEY_FAULT_COUNT)
        return dg_fail_field(DG_ERROR_ARGUMENT, "affordances", " or perception were refused");
    dg_status status =
        around->fault == DG_SURVEY_TOO_MANY_BODIES ? DG_ERROR_CAPACITY : DG_ERROR_ARGUMENT;
    if (!around->fault) return DG_OK;
    return dg_fail_field(status, FAULTS[around->fault].field, FAULTS[around->fault].problem);
}

static void begin_cutaway(dg_update *update) {
    const dg_rig_def *def = update->def;
    dg_director_state *next = update->next;
    dg_cutaway_state *state = &next->cutaway;
    if (!next->cuts_away) {
        *state = (dg_cutaway_state){.rig_rotation = update->shot.rotation,
                                    .velocity = update->shot.velocity,
                                    .ladder.rung = DG_RUNG_PREFERRED,
                                    .heeded_cells = UINT64_MAX};
    }
    next->cuts_away = update->has_cutaway = true;
    if (def->cutaway.enabled) {
        state->cuttable_mask = def->cutaway.cuttable_mask;
        state->protected_mask = def->cutaway.protected_mask;
    }
    *update->cutaway = (dg_cutaway){
        .def = def,
        .comfort = &update->director->comfort,
        .scene_query = &update->scene_query,
        .state = state,
        .shot = update->shot,
        .guard = update->guard,
        .dt = update->dt[update->clock],
        .aspect = update->aspect,
        .settles = update->cut != DG_CUT_NONE,
        .is_wanted = def->cutaway.enabled,
        .collides = update->scene_query.scene && def->collision.enabled,
    };
    find_cutaway_subject(update);
}

// The boom carries on from the length that the ladder had brought the camera in to.
static void hand_over_to_boom(dg_update *update, dg_shot *proposed) {
    dg_swing_motion *motion = &update->next->cutaway.motion;
    dg_extension *extension = &update->next->safety.extension;
    extension->full_length =
        dg_max(extension->full_length, vec3_distance(update->shot.eye, update->shot.pivot));
    motion->paced.compression = motion->eased.compression = motion->now.compression = 0;
    *proposed = update->shot;
}

// Like a zoom kick, the widening is only in the drawn lens, so no rig or blend feeds on it.
static void widen_drawn_lens(dg_update *update) {
    double widening = update->next->cutaway.widening;
    if (widening == 0) return;
    update->lens = dg_lens_widened(update->lens, dg_exp(widening));
    dg_guard guard = dg_guard_for(&update->lens, update->aspect, &update->def->collision);
    if (guard.radius > update->guard.radius) update->guard = guard;
}

static void filter_for_safety(dg_update *update) {
    dg_rig_def *def = update->mixed_def;
    if (update->def != def) *def = *update->def;
    def->collision.mask = dg_cutaway_layers(update->cutaway, !update->next->cutaway.cutting);
    def->visibility.mask &= def->collision.mask;
    update->def = def;
}

dg_status dg_propose_cutaway(dg_update *update, dg_shot *proposed) {
    dg_cutaway *cutaway = update->cutaway;
    begin_cutaway(update);
    bool was_cutting = cutaway->state->cutting;
    dg_status status = cutaway->is_wanted || was_cutting ? read_cutaway_inputs(update) : DG_OK;
    if (status != DG_OK) return status;

    dg_propose_view(cutaway, &update->shot, proposed);
    if (cutaway->is_wanted || cutaway->state->cutting) {
        filter_for_safety(update);
    } else if (was_cutting) {
        hand_over_to_boom(update, proposed);
    }
    widen_drawn_lens(update);
    if (cutaway->state->motion.now.compression *
            vec3_distance(cutaway->shot.eye, cutaway->shot.pivot) >
        update->guard.margin / 2)
        update->quality |= DG_QUALITY_COMPRESSED;
    return DG_OK;
}

static void note_lost_body(dg_update *update) {
    uint32_t edges =
        dg_body_edges(update->cutaway, update->base.eye, update->base.rotation, &update->lens);
    if (!edges) return;
    const dg_subject *subject = subject_of_shot(update);
    update->loss =
        subject ? (dg_offscreen){subject->id, edges} : (dg_offscreen){0, edges | DG_LOST_FOCUS};
    update->quality |= DG_QUALITY_FRAMING_LOST;
}

dg_status dg_open_aperture(dg_update *update) {
    dg_cutaway *cutaway = update->cutaway;
    dg_scene_query *scene_query = &update->scene_query;
    cutaway->guard = update->guard;
    dg_advance_aperture(cutaway, update->eye);
    if (update->cut == DG_CUT_RECOVERY) cutaway->receipt.rung = DG_RUNG_TRANSITION;
    if (cutaway->is_wanted && !cutaway->shot.is_inside_subject && !update->loss.edges)
        note_lost_body(update);
    if (scene_query->skipped) update->quality |= DG_QUALITY_SEARCH_SKIPPED;
    if (!cutaway->is_wanted && dg_cutaway_is_spent(cutaway->state)) update->next->cuts_away = false;
    return dg_scene_status(scene_query->problem);
}

static dg_vec3 narrow_direction_out(const dg_converter *space, vec3 direction) {
    return vec3_narrow(dg_direction_out(space, direction));
}

void dg_report_cutaway(const dg_update *update, dg_cutaway_report *out) {
    const dg_converter *space = &update->director->converter;
    const dg_cutaway *cutaway = update->cutaway;
    const dg_shot *shot = &cutaway->shot;
    vec3 right = vec3_across(quat_right(shot->rotation), shot->up);
    right = vec3_direction(right, quat_up(shot->rotation));
    right = quat_rotate(dg_quat_about(shot->up, cutaway->state->input_yaw), right);
    out->input_right = narrow_direction_out(space, right);
    out->input_forward = narrow_direction_out(space, vec3_cross(shot->up, right));
    out->receipt = cutaway->receipt;
    if (cutaway->state->aperture.openness == 0) return;

    const dg_opening *opening = &cutaway->opening;
    const dg_aperture_state *state = &cutaway->state->aperture;
    out->aperture = (dg_aperture){
        .openness = (float)state->openness,
        .eye = dg_point_out(space, opening->eye),
        .hull = dg_point_out(space, opening->hull),
        .eye_radius = (float)dg_length_out(space, opening->eye_radius),
        .hull_radius = (float)dg_length_out(space, opening->hull_radius),
        .floor_point = dg_point_out(space, opening->floor_point),
        .far_point = dg_point_out(space, opening->far_point),
        .floor_normal = narrow_direction_out(space, opening->floor_normal),
        .far_normal = narrow_direction_out(space, opening->far_normal),
        .fillet = (float)dg_length_out(space, opening->fillet),
        .cap_material = state->cap_material,
        .previous_cap_material = state->previous_cap_material,
        .previous_cap_share = (float)state->previous_cap_share,
    };
}
