// Still input gives a still camera. Once the input has stayed near one pose, the boom is solved for
// that pose, and what little the input still moves is added to the result. Input that creeps
// further drags the pose along. In the end the boom need not be solved at all.
#include "collision/solver.h"

// The input is near a pose within this angle, and these metres for a person.
static const double STIR_ANGLE = 0.5 * DG_DEGREE;
static const double STIR_DISTANCE = 0.01;

static const double SECONDS_TO_REST = 0.25;

// Input creeps until it has dragged the pose by this many slacks, forgotten with this half-life.
// Beyond the smaller number it is steady, and not a count now and then.
static const double MOST_DRAG = 1.5;
static const double STEADY_DRAG = 0.12;
static const double DRAG_HALF_LIFE = 0.17;

// Metres, for a person, and as many a second: a boom that is this near to rest can be held there.
static const double NEARLY_AT_REST = 0.02;

// How far the input is from the resting pose, where 1 is the end of its slack.
static double stray_of(const dg_solver *solver) {
    const dg_rest *rest = &solver->state->rest;
    const dg_shot *shot = solver->shot;
    double slack = STIR_DISTANCE * solver->size;
    double swing =
        dg_min(STIR_ANGLE * vec3_distance(rest->eye, rest->pivot), solver->guard.radius / 2);
    return dg_max(vec3_distance(shot->pivot, rest->pivot) / slack,
                  vec3_distance(shot->eye, rest->eye) / (slack + swing));
}

// Whether the input is near the pose, once a resting one has been dragged after it.
static bool keep_near(dg_solver *solver) {
    dg_rest *rest = &solver->state->rest;
    const dg_shot *shot = solver->shot;
    double stray = stray_of(solver);
    if (rest->dragged > 0) rest->dragged *= dg_decay(DRAG_HALF_LIFE, solver->dt);
    // The allowance is for rounding, after a drag.
    if (stray <= 1 + 1e-6) return true;
    solver->creeps_steadily = rest->dragged > STEADY_DRAG;
    rest->dragged += stray - 1;
    if (rest->seconds < SECONDS_TO_REST || rest->dragged > MOST_DRAG) return false;
    double share = 1 - 1 / stray;
    solver->crept = share * dg_max(vec3_distance(shot->eye, rest->eye),
                                   vec3_distance(shot->pivot, rest->pivot));
    rest->pivot = vec3_lerp(rest->pivot, shot->pivot, share);
    rest->eye = vec3_lerp(rest->eye, shot->eye, share);
    rest->shoulder = vec3_lerp(rest->shoulder, shot->shoulder, share);
    rest->rotation = dg_quat_mix(rest->rotation, shot->rotation, share);
    rest->is_held |= rest->is_settled;
    rest->is_asleep = false;
    return true;
}

void dg_notice_rest(dg_solver *solver, dg_shot *room) {
    dg_rest *rest = &solver->state->rest;
    const dg_shot *shot = solver->shot;
    bool continues = solver->state->continues;
    bool is_near = continues && keep_near(solver);
    double before = is_near ? rest->seconds : 0;
    double seconds = !continues ? SECONDS_TO_REST
                     : is_near  ? dg_min(before + solver->dt, SECONDS_TO_REST)
                                : 0;
    solver->rests = seconds >= SECONDS_TO_REST;
    // It is taken afresh on coming to rest, so that the input starts in the middle of its slack.
    if (!is_near || (solver->rests && before < SECONDS_TO_REST))
        *rest = (dg_rest){.pivot = shot->pivot,
                          .eye = shot->eye,
                          .shoulder = shot->shoulder,
                          .rotation = shot->rotation};
    rest->seconds = seconds;
    if (!solver->rests) return;
    *room = *shot;
    vec3 back = vec3_sub(rest->pivot, shot->pivot);
    room->pivot = rest->pivot;
    room->body = vec3_equal(shot->body, shot->pivot) ? rest->pivot : vec3_add(shot->body, back);
    room->subject = vec3_add(shot->subject, back);
    room->eye = rest->eye;
    room->shoulder = rest->shoulder;
    // With no boom, a turn of any size is still rest, and the guard must turn with the view.
    if (!shot->is_inside_subject) room->rotation = rest->rotation;
    room->velocity = VEC3_ZERO;
    solver->shot = room;
}

// The sweep notices a scene that has changed without a new revision, and another filter or guard.
bool dg_stay_asleep(dg_solver *solver) {
    dg_boom_state *state = solver->state;
    if (!state->rest.is_asleep || dg_scene_has_changed(solver) ||
        state->extension.lead != solver->guard.lead)
        return false;
    solver->scene_query->filter.mask = dg_solid_layers(solver->def);
    double reach = state->rest.is_held ? dg_guard_grazing_reach(&solver->guard)
                                       : dg_guard_reach(&solver->guard);
    dg_contact contact = dg_probe_sweep(solver->scene_query, DG_PURPOSE_BOOM, state->root,
                                        state->direction, state->extension.full_length, reach);
    solver->scene_query->filter.mask = solver->def->collision.mask;
    if (contact.distance != state->rest.free) return false;
    solver->boom = (dg_boom){.root = state->root,
                             .direction = state->direction,
                             .full_length = state->extension.full_length,
                             .length = state->extension.length};
    solver->pivot_shift = state->pivot_shift;
    solver->quality |= state->quality;
    return true;
}

void dg_notice_sleep(dg_solver *solver) {
    dg_boom_state *last = solver->state;
    const dg_boom *boom = &solver->boom;
    const dg_extension *extension = &last->extension;
    const dg_damped_vec3 *bend = &solver->bend;
    dg_rest *rest = &last->rest;
    bool is_calm = solver->rests && last->continues && solver->dt > 0 &&
                   !(solver->quality & (DG_QUALITY_FALLBACK | DG_QUALITY_PATH_BLOCKED)) &&
                   (solver->is_content || rest->is_held) && last->crouch.floating == 0;
    double unrest =
        fabs(boom->length - extension->goal) + fabs(extension->speed) +
        boom->length * (vec3_distance(bend->value, bend->goal) + vec3_length(bend->velocity));
    rest->is_settled = is_calm && solver->bend_limit > 0 && unrest < NEARLY_AT_REST * solver->size;
    rest->is_asleep = is_calm && solver->crept == 0 && vec3_equal(boom->root, last->root) &&
                      vec3_equal(boom->direction, last->direction) &&
                      boom->length == extension->goal && extension->speed == 0;
    rest->free = solver->free;
}

vec3 dg_stir_of(const dg_solver *solver, const dg_shot *real) {
    const dg_boom *boom = &solver->boom;
    double share = boom->full_length > 0 ? boom->length / boom->full_length : 0;
    return vec3_lerp(vec3_sub(real->pivot, solver->shot->pivot),
                     vec3_sub(real->eye, solver->shot->eye), share);
}

// Input that creeps on from rest, a count at a time, must never set off a long move. So a settled
// boom is held: it gets nearer to where it would rest only as far as the input moves. At an edge it
// wraps round, and comes in over the degrees that it can bend.

// The boom's length changes by this many times what the input moves the eye, or by more if it would
// otherwise use up this share of the bend that is left.
static const double CREEP_GAIN = 2;
static const double BEND_TO_SPEND = 0.6;

// With no input, a new answer means that the scene has moved, which ends the hold.
static bool stay(dg_solver *solver, double wanted) {
    const dg_boom_state *state = solver->state;
    solver->boom.direction = state->direction;
    solver->boom.length = state->extension.length;
    solver->free = dg_sweep_boom(solver, dg_guard_grazing_reach(&solver->guard)).distance;
    return solver->free >= solver->boom.length &&
           fabs(wanted - state->rest.wanted) < solver->guard.margin;
}

static bool advance(dg_solver *solver, double wanted) {
    dg_boom *boom = &solver->boom;
    dg_damped_vec3 *bend = &solver->bend;
    solver->state->rest.wanted = wanted;
    double step = CREEP_GAIN * solver->crept;
    double before = solver->state->extension.length;
    double length = dg_clamp(wanted, before, before + step);
    vec3 start = bend->value;
    bend->value = vec3_add(start, vec3_limit(vec3_sub(bend->goal, start),
                                             solver->crept / (before + solver->guard.radius)));
    boom->direction = dg_bent_direction(boom, bend->value);
    dg_contact contact = dg_probe_sweep(solver->scene_query, DG_PURPOSE_BOOM, boom->root,
                                        boom->direction, length, dg_guard_reach(&solver->guard));
    // The way to where it would rest may lead round the near side of something.
    if (!dg_is_clear(&contact)) wanted = dg_min(wanted, contact.distance);
    // Input that keeps coming is no single count, and room that it opens up is taken as usual.
    if (solver->creeps_steadily && wanted > before + solver->guard.radius) return false;
    if (contact.distance < before - step)
        contact.distance =
            dg_bend_round(solver, contact, before, (dg_least_lengths){before, before});

    vec3 forced = vec3_sub(bend->value, start);
    double left = dg_bend_left(solver, vec3_direction(forced, VEC3_ZERO));
    double spent = vec3_length(forced);
    if (spent > 0) step = dg_max(step, (before - wanted) * spent / (BEND_TO_SPEND * left + spent));
    boom->length = dg_min(dg_max(dg_min(wanted, length), before - step), contact.distance);
    return boom->length >= before - step - solver->guard.radius;
}

bool dg_creep(dg_solver *solver) {
    dg_rest *rest = &solver->state->rest;
    // Failing here costs the sweeps twice.
    rest->is_held = rest->is_held && dg_borrow_queries(solver->scene_query, 3);
    if (!rest->is_held) return false;
    dg_damped_vec3 bend = solver->bend;
    dg_steer(solver);
    solver->bend.goal = dg_limit_bend(solver, solver->bend.goal);
    double wanted = dg_min(dg_length_at_rest(solver), dg_room_before_see_through(solver));
    rest->is_held = solver->crept > 0 ? advance(solver, wanted) : stay(solver, wanted);
    if (!rest->is_held) {
        solver->bend = bend;
        solver->boom.direction = dg_bent_direction(&solver->boom, bend.value);
        return false;
    }
    dg_extension *extension = &solver->state->extension;
    solver->bend.velocity = VEC3_ZERO;
    solver->boom.fat_length = extension->goal = solver->boom.length;
    extension->speed = 0;
    return true;
}
