// Still input gives a still camera. Once the input has stayed near one pose, the boom is solved for
// that pose, and what little the input still moves is added to the result. So the boom's goals hold
// still until the input strays from that pose, and in the end it need not be solved at all.
#include "safety/solver.h"

// The input is near a pose within this angle, and these metres for a person.
static const double STIR_ANGLE = 0.5 * DG_DEGREE;
static const double STIR_DISTANCE = 0.01;

static const double SECONDS_TO_REST = 0.25;

static bool is_near_rest(const dg_solver *solver) {
    const dg_rest *rest = &solver->state->rest;
    const dg_shot *shot = solver->shot;
    double slack = STIR_DISTANCE * solver->size;
    double swing =
        dg_min(STIR_ANGLE * vec3_distance(rest->eye, rest->pivot), solver->guard.radius / 2);
    return vec3_distance(shot->pivot, rest->pivot) <= slack &&
           vec3_distance(shot->eye, rest->eye) <= slack + swing;
}

void dg_notice_rest(dg_solver *solver, dg_shot *room) {
    dg_rest *rest = &solver->state->rest;
    const dg_shot *shot = solver->shot;
    bool continues = solver->state->continues;
    bool is_near = continues && is_near_rest(solver);
    double before = is_near ? rest->seconds : 0;
    double seconds = !continues ? SECONDS_TO_REST
                     : is_near  ? dg_min(before + solver->dt, SECONDS_TO_REST)
                                : 0;
    solver->rests = seconds >= SECONDS_TO_REST;
    // It is taken afresh on coming to rest, so that the input starts in the middle of its slack.
    if (!is_near || (solver->rests && before < SECONDS_TO_REST))
        *rest = (dg_rest){0, shot->pivot, shot->eye, shot->shoulder, shot->rotation, false, 0};
    rest->seconds = seconds;
    if (!solver->rests) return;
    *room = *shot;
    vec3 back = vec3_sub(rest->pivot, shot->pivot);
    room->pivot = rest->pivot;
    room->body = vec3_equal(shot->body, shot->pivot) ? rest->pivot : vec3_add(shot->body, back);
    room->subject = vec3_add(shot->subject, back);
    room->eye = rest->eye;
    room->shoulder = rest->shoulder;
    room->rotation = rest->rotation;
    room->velocity = VEC3_ZERO;
    solver->shot = room;
}

// The sweep notices a scene that has changed without a new revision, and another filter or guard.
bool dg_stay_asleep(dg_solver *solver) {
    dg_safety_state *state = solver->state;
    if (!state->rest.is_asleep || solver->prober->scene->revision != state->scene_revision ||
        state->extension.lead != solver->guard.lead)
        return false;
    solver->prober->filter.mask = dg_solid_layers(solver->def);
    dg_contact contact =
        dg_probe_sweep(solver->prober, DG_PURPOSE_BOOM, state->root, state->direction,
                       state->extension.full_length, dg_guard_reach(&solver->guard));
    solver->prober->filter.mask = solver->def->collision.mask;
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
    dg_safety_state *last = solver->state;
    const dg_boom *boom = &solver->boom;
    const dg_extension *extension = &last->extension;
    last->rest.free = solver->free;
    last->rest.is_asleep = solver->rests && last->continues && solver->dt > 0 &&
                           !(solver->quality & (DG_QUALITY_FALLBACK | DG_QUALITY_PATH_BLOCKED)) &&
                           vec3_equal(boom->root, last->root) &&
                           vec3_equal(boom->direction, last->direction) &&
                           boom->length == extension->goal && extension->speed == 0 &&
                           solver->is_content && last->crouch.floating == 0;
}

vec3 dg_stir_of(const dg_solver *solver, const dg_shot *real) {
    const dg_boom *boom = &solver->boom;
    double share = boom->full_length > 0 ? boom->length / boom->full_length : 0;
    return vec3_lerp(vec3_sub(real->pivot, solver->shot->pivot),
                     vec3_sub(real->eye, solver->shot->eye), share);
}
