// When to look for a better viewpoint.
#include "safety/sight.h"

static uint64_t mix_in(uint64_t hash, uint64_t value) { return (hash ^ value) * 0x100000001B3u; }

static uint64_t context_of(const dg_sight *sight) {
    const dg_rig_def *def = sight->solver->def;
    const dg_filter *filter = &sight->prober->filter;
    uint64_t hash = mix_in(mix_in(sight->target_key, def->visibility.mask), def->collision.mask);
    for (uint32_t i = 0; i < sight->target_ignore_count; i++)
        hash = mix_in(hash, filter->ignore[i]);
    return hash;
}

// A choice made for another target or filter is void. A change of scene only voids the scores: in a
// world where something always moves, the dwell time must still hold the camera steady.
static void expire_choice(const dg_sight *sight) {
    dg_sight_state *state = sight->state;
    uint64_t context = context_of(sight);
    uint64_t revision = sight->prober->scene->revision;
    if (context != state->context) {
        state->choice = DG_VIEWPOINT_RIG;
        state->dwell_left = state->verdict_left = 0;
    }
    if (revision != state->scene_revision) state->verdict_left = 0;
    state->context = context;
    state->scene_revision = revision;
}

static void recover_view(const dg_sight *sight) {
    const dg_visibility_def *def = &sight->solver->def->visibility;
    dg_sight_state *state = sight->state;
    double dt = sight->solver->dt;
    expire_choice(sight);
    bool hidden = sight->visible < def->enough;
    state->hidden_time = hidden ? state->hidden_time + dt : 0;
    state->dwell_left = dg_max(state->dwell_left - dt, 0);
    state->verdict_left = dg_max(state->verdict_left - dt, 0);

    bool has_reason =
        hidden ? state->hidden_time > def->tolerance : state->choice != DG_VIEWPOINT_RIG;
    if (!has_reason || dt == 0 || state->dwell_left > 0 || state->verdict_left > 0) return;
    dg_viewpoint best = dg_search_viewpoints(sight);
    state->verdict_left = def->tolerance;
    if (best == state->choice) return;
    state->choice = best;
    state->dwell_left = def->dwell;
}

void dg_watch_subject(dg_sight *sight) {
    const dg_solver *solver = sight->solver;
    const dg_rig_def *def = solver->def;
    dg_sight_state *state = sight->state;
    bool watching =
        def->visibility.mode != DG_VISIBILITY_OFF && sight->prober && sight->shot->has_subject;
    sight->visible = solver->quality & DG_QUALITY_TARGET_HIDDEN ? 0 : 1;
    if (!watching || def->visibility.mode != DG_VISIBILITY_RECOVER)
        state->choice = DG_VIEWPOINT_RIG;
    if (!watching && state->occluders.count == 0) return;

    dg_occluders found = {0};
    if (watching) {
        double seen = dg_visible_share(sight, DG_PURPOSE_VISIBILITY, solver->eye, &found);
        if (seen < 0) return;
        sight->visible = seen;
    }
    dg_fade_occluders(&state->occluders, &found, &def->fade,
                      state->continues ? solver->dt : HUGE_VAL);
    state->continues = true;
    if (watching && def->visibility.mode == DG_VISIBILITY_RECOVER) recover_view(sight);
}
