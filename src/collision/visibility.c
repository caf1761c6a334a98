// When to look for a better viewpoint.
#include "collision/visibility.h"

#include "def/features.h"

#include <dollygrip/director.h>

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
    dg_fade_occluders(&state->occluders, &found, &def->fade,
                      state->continues ? solver->dt : HUGE_VAL);
    state->continues = true;
    if (watching && def->visibility.mode == DG_VISIBILITY_RECOVER) recover_view(job);
}

static const dg_visibility_ops VISIBILITY_OPS = {dg_take_viewpoint, watch_subject};
DG_FEATURE(visibility, .bit = DG_FEATURE_VISIBILITY, .visibility = &VISIBILITY_OPS)
