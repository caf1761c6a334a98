// Measuring what is seen of the subject, the viewpoints that might see more, and when to look for
// one.
#include "collision/visibility.h"
#include "def/features.h"

#include <dollygrip/director.h>

static dg_occluder *find_occluder(dg_occluders *occluders, uint64_t body) {
    for (uint32_t i = 0; i < occluders->count; i++) {
        if (occluders->list[i].body == body) return &occluders->list[i];
    }
    return NULL;
}

// When the list is full, an occluder that is only fading back gives up its place.
static dg_occluder *find_or_add_occluder(dg_occluders *occluders, uint64_t body) {
    dg_occluder *slot = find_occluder(occluders, body);
    if (slot) return slot;
    if (occluders->count < DG_MAX_OCCLUDERS) {
        slot = &occluders->list[occluders->count++];
    } else {
        for (dg_occluder *o = occluders->list; o < occluders->list + occluders->count; o++) {
            if (o->coverage == 0 && (!slot || o->fade < slot->fade)) slot = o;
        }
    }
    if (slot) *slot = (dg_occluder){.body = body};
    return slot;
}

// With `found`, it looks again past each occluder, since those behind it need fading too.
static dg_query_result look_at_point(dg_scene_query *scene_query, dg_query_purpose purpose,
                                     vec3 eye, vec3 point, double share, dg_occluders *found) {
    uint32_t ignored = scene_query->filter.ignore_count;
    dg_contact contact = dg_probe_between(scene_query, purpose, eye, point, 0);
    dg_query_result first = contact.result;
    for (int depth = 0; found && dg_is_blocked(&contact); depth++) {
        dg_occluder *occluder = find_or_add_occluder(found, contact.body);
        if (occluder) occluder->coverage = (float)dg_min(occluder->coverage + share, 1);
        if (depth == DG_SPARE_IGNORES) break;
        scene_query->ignored[scene_query->filter.ignore_count++] = contact.body;
        contact = dg_probe_between(scene_query, purpose, eye, point, 0);
    }
    scene_query->filter.ignore_count = ignored;
    return first;
}

quat dg_view_from(const dg_visibility_job *job, vec3 eye) {
    const dg_solver *solver = job->solver;
    return dg_reaim(job->shot, eye, solver->pivot_shift, solver->def->collision.reaim);
}

double dg_visible_share(const dg_visibility_job *job, dg_query_purpose purpose, vec3 eye,
                        dg_occluders *found) {
    // The pivot, and four points that stand for the rest of a disc of radius 1 that faces the eye.
    static const dg_weighted_point DISC[] = {{{0, 0, 0}, 1},
                                             {{-0.75f, 0, 0}, 1},
                                             {{0.75f, 0, 0}, 1},
                                             {{0, 0.75f, 0}, 1},
                                             {{0, -0.75f, 0}, 1}};
    const dg_visibility_def *def = &job->solver->def->visibility;
    const dg_shot *shot = job->shot;
    dg_scene_query *scene_query = job->scene_query;
    const dg_weighted_point *points = def->points.points;
    uint32_t count = def->points.count;
    double total = 0;
    for (uint32_t i = 0; i < count; i++) total += points[i].weight;
    bool is_disc = total == 0;
    if (is_disc) {
        points = DISC;
        total = count = shot->subject_radius > 0 ? sizeof DISC / sizeof *DISC : 1;
    }
    bool is_parallel = shot->lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
    quat view = is_disc || is_parallel ? dg_view_from(job, eye) : shot->rotation;
    vec3 back = quat_back(view);

    scene_query->filter.mask = def->mask;
    double hidden = 0;
    for (const dg_weighted_point *p = points; p < points + count; p++) {
        if (p->weight == 0) continue;
        vec3 offset = quat_rotate(is_disc ? view : shot->subject_rotation, vec3_widen(p->offset));
        vec3 point = vec3_along(shot->subject, offset, is_disc ? shot->subject_radius : 1);
        vec3 from = is_parallel ? vec3_add(eye, vec3_across(vec3_sub(point, eye), back)) : eye;
        dg_query_result result =
            look_at_point(scene_query, purpose, from, point, p->weight / total, found);
        if (result == DG_QUERY_CLEAR) continue;
        if (result != DG_QUERY_HIT && result != DG_QUERY_STARTED_OVERLAPPING) return -1;
        hidden += p->weight;
    }
    return 1 - hidden / total;
}

static double share_of_time(double dt, double duration) { return duration > 0 ? dt / duration : 1; }

static void fade_occluders(dg_occluders *fading, const dg_occluders *found, const dg_fade_def *def,
                           double dt) {
    for (uint32_t i = 0; i < fading->count; i++) fading->list[i].coverage = 0;
    // Those that are still there come first, so that none of them loses its place to a new one.
    for (int adding = 0; adding < 2; adding++) {
        for (const dg_occluder *f = found->list; f < found->list + found->count; f++) {
            dg_occluder *slot =
                adding ? find_or_add_occluder(fading, f->body) : find_occluder(fading, f->body);
            if (slot) slot->coverage = f->coverage;
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < fading->count; i++) {
        dg_occluder occluder = fading->list[i];
        double step = occluder.coverage > 0 ? share_of_time(dt, def->occluder_out_time)
                                            : -share_of_time(dt, def->occluder_in_time);
        occluder.fade = (float)dg_clamp(occluder.fade + step, 0, 1);
        if (occluder.coverage > 0 || occluder.fade > 0) fading->list[kept++] = occluder;
    }
    fading->count = kept;
}

// A viewpoint does not tilt the boom nearer than this to straight up or down.
static const double STEEPEST = 85 * DG_DEGREE;

// A mounted camera's pivot stays on its mount, so the solver gives it a boom from there. An
// orthographic one closes in along its axis, since any other way would slide the picture.
vec3 dg_viewpoint_hub(const dg_shot *shot) {
    if (shot->mounted == 0 || !shot->has_subject) return shot->pivot;
    vec3 watched = shot->subject;
    if (shot->lens.projection == DG_PROJECTION_ORTHOGRAPHIC) {
        vec3 back = quat_back(shot->rotation);
        watched = vec3_add(watched, vec3_across(vec3_sub(shot->eye, watched), back));
    }
    return vec3_lerp(shot->pivot, watched, shot->mounted);
}

static dg_arm_change change_for(const dg_visibility_def *def, const dg_shot *shot,
                                dg_viewpoint viewpoint) {
    double shoulder = quat_unrotate(shot->rotation, shot->shoulder).x;
    double wide = copysign(dg_max(fabs(shoulder), def->shoulder), shoulder < -1e-9 ? -1 : 1);
    double length = vec3_distance(shot->eye, dg_viewpoint_hub(shot));
    switch (viewpoint) {
    case DG_VIEWPOINT_COMPRESSED: return (dg_arm_change){.shortening = 1 - def->compression};
    case DG_VIEWPOINT_SHOULDER: return (dg_arm_change){.sidestep = wide - shoulder};
    case DG_VIEWPOINT_OTHER_SHOULDER: return (dg_arm_change){.sidestep = -wide - shoulder};
    case DG_VIEWPOINT_LEFT: return (dg_arm_change){.yaw = -def->yaw};
    case DG_VIEWPOINT_RIGHT: return (dg_arm_change){.yaw = def->yaw};
    case DG_VIEWPOINT_HIGH: return (dg_arm_change){.pitch = def->pitch};
    case DG_VIEWPOINT_LOW: return (dg_arm_change){.pitch = -def->pitch};
    case DG_VIEWPOINT_FALLBACK:
        return (dg_arm_change){
            .pitch = def->fallback_pitch,
            .shortening = length > def->fallback_distance ? 1 - def->fallback_distance / length : 0,
        };
    default: return (dg_arm_change){0};
    }
}

static void change_arm(dg_shot *shot, const dg_arm_change *change) {
    vec3 right = quat_right(shot->rotation);
    vec3 hub = dg_viewpoint_hub(shot);
    vec3 arm = vec3_sub(shot->eye, hub);
    double elevation = dg_asin(vec3_dot(vec3_direction(arm, VEC3_ZERO), shot->up));
    double raise =
        dg_clamp(change->pitch, dg_min(-STEEPEST - elevation, 0), dg_max(STEEPEST - elevation, 0));
    quat turn = quat_mul(dg_quat_about(shot->up, change->yaw), dg_quat_about(right, -raise));
    double kept = dg_max(1 - change->shortening, 0);
    vec3 sidestep = vec3_scale(right, change->sidestep);
    shot->shoulder = vec3_scale(quat_rotate(turn, vec3_add(shot->shoulder, sidestep)), kept);
    shot->eye = vec3_along(hub, quat_rotate(turn, vec3_add(arm, sidestep)), kept);
}

vec3 dg_viewpoint_eye(const dg_visibility_def *def, const dg_shot *shot, dg_viewpoint viewpoint) {
    dg_arm_change change = change_for(def, shot, viewpoint);
    dg_shot changed = *shot;
    change_arm(&changed, &change);
    return changed.eye;
}

static void ease_part(double *value, double *speed, double goal, const dg_damping_step *spring) {
    dg_damped part = {*value, *speed, goal};
    dg_damped_follow(&part, goal, spring);
    bool at_rest = goal == 0 && fabs(part.value) + fabs(part.velocity) < 1e-7;
    *value = at_rest ? 0 : part.value;
    *speed = at_rest ? 0 : part.velocity;
}

static const dg_shot *take_viewpoint(dg_visibility_state *state, const dg_visibility_def *def,
                                     const dg_shot *shot, double dt, dg_shot *scratch) {
    dg_arm_change *now = &state->change;
    bool unchanged = now->yaw == 0 && now->pitch == 0 && now->shortening == 0 && now->sidestep == 0;
    if (unchanged && state->choice == DG_VIEWPOINT_RIG) return shot;

    dg_arm_change goal = change_for(def, shot, state->choice);
    dg_damping_step spring = dg_damping_prepare(DG_DAMPING_SPRING, def->half_life, dt);
    ease_part(&now->yaw, &state->speed.yaw, goal.yaw, &spring);
    ease_part(&now->pitch, &state->speed.pitch, goal.pitch, &spring);
    ease_part(&now->shortening, &state->speed.shortening, goal.shortening, &spring);
    ease_part(&now->sidestep, &state->speed.sidestep, goal.sidestep, &spring);
    *scratch = *shot;
    change_arm(scratch, now);
    return scratch;
}

static uint64_t mix_in(uint64_t hash, uint64_t value) { return (hash ^ value) * 0x100000001B3u; }

static uint64_t context_of(const dg_visibility_job *job) {
    const dg_rig_def *def = job->solver->def;
    const dg_filter *filter = &job->scene_query->filter;
    uint64_t hash = mix_in(mix_in(job->target_key, def->visibility.mask), def->collision.mask);
    for (uint32_t i = 0; i < job->target_ignore_count; i++) hash = mix_in(hash, filter->ignore[i]);
    return hash;
}

// A choice made for another target or filter is void. A change of scene only voids the scores: in a
// world where something always moves, the dwell time must still hold the camera steady.
static void expire_choice(const dg_visibility_job *job) {
    dg_visibility_state *state = job->state;
    uint64_t context = context_of(job);
    uint64_t revision = job->scene_query->scene->revision;
    if (context != state->context) {
        state->choice = DG_VIEWPOINT_RIG;
        state->dwell_left = state->verdict_left = 0;
    }
    if (revision != state->scene_revision) state->verdict_left = 0;
    state->context = context;
    state->scene_revision = revision;
}

static void recover_view(const dg_visibility_job *job) {
    const dg_visibility_def *def = &job->solver->def->visibility;
    dg_visibility_state *state = job->state;
    double dt = job->solver->dt;
    expire_choice(job);
    bool hidden = job->visible < def->enough;
    state->hidden_time = hidden ? state->hidden_time + dt : 0;
    state->dwell_left = dg_max(state->dwell_left - dt, 0);
    state->verdict_left = dg_max(state->verdict_left - dt, 0);

    bool has_reason =
        hidden ? state->hidden_time > def->tolerance : state->choice != DG_VIEWPOINT_RIG;
    if (!has_reason || dt == 0 || state->dwell_left > 0 || state->verdict_left > 0) return;
    dg_viewpoint best = dg_search_viewpoints(job);
    state->verdict_left = def->tolerance;
    if (best == state->choice) return;
    state->choice = best;
    state->dwell_left = def->dwell;
}

static void watch_subject(dg_visibility_job *job) {
    const dg_solver *solver = job->solver;
    const dg_rig_def *def = solver->def;
    dg_visibility_state *state = job->state;
    bool watching =
        def->visibility.mode != DG_VISIBILITY_OFF && job->scene_query && job->shot->has_subject;
    job->visible = solver->quality & DG_QUALITY_TARGET_HIDDEN ? 0 : 1;
    if (!watching || def->visibility.mode != DG_VISIBILITY_RECOVER)
        state->choice = DG_VIEWPOINT_RIG;
    if (!watching && state->occluders.count == 0) return;

    dg_occluders found = {0};
    if (watching) {
        double seen = dg_visible_share(job, DG_PURPOSE_VISIBILITY, solver->eye, &found);
        if (seen < 0) return;
        job->visible = seen;
    }
    fade_occluders(&state->occluders, &found, &def->fade, state->continues ? solver->dt : HUGE_VAL);
    state->continues = true;
    if (watching && def->visibility.mode == DG_VISIBILITY_RECOVER) recover_view(job);
}

static const dg_visibility_ops VISIBILITY_OPS = {take_viewpoint, watch_subject};
DG_FEATURE(visibility, .bit = DG_FEATURE_VISIBILITY, .visibility = &VISIBILITY_OPS)
