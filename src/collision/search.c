// Scoring the candidate viewpoints.
#include "collision/visibility.h"

// Where the boom would put the eye. False when it could not travel there, or may not stand there.
static bool reach_viewpoint(const dg_visibility_job *job, vec3 wanted, vec3 *eye) {
    const dg_solver *solver = job->solver;
    const dg_bounds_def *bounds = &solver->def->bounds;
    dg_scene_query *scene_query = solver->scene_query;
    vec3 root = solver->boom.root;
    *eye = wanted = dg_bounds_clamp(bounds, wanted);
    if (!scene_query) return true;
    scene_query->filter.mask = solver->def->collision.mask;
    dg_contact boom = dg_probe_between(scene_query, DG_PURPOSE_VIEWPOINT, root, wanted,
                                       dg_guard_reach(&solver->guard));
    *eye = dg_is_clear(&boom) ? wanted
                              : vec3_add(root, vec3_limit(vec3_sub(wanted, root), boom.distance));
    return (dg_is_clear(&boom) || dg_is_hit(&boom)) &&
           vec3_equal(dg_bounds_clamp(bounds, *eye), *eye) &&
           dg_way_is_clear(scene_query, DG_PURPOSE_VIEWPOINT, solver->eye, *eye,
                           solver->guard.margin / 2);
}

// A mounted camera moves far, and may lose from the screen what it moved to see.
static bool suits_shot(const dg_visibility_job *job, dg_viewpoint viewpoint, vec3 eye) {
    if (viewpoint == DG_VIEWPOINT_RIG) return true;
    if (job->is_confined && viewpoint != DG_VIEWPOINT_COMPRESSED) return false;
    return job->shot->mounted == 0 ||
           !dg_subject_edges(job->shot, eye, dg_view_from(job, eye), job->aspect);
}

static dg_viewpoint_score score_viewpoint(const dg_visibility_job *job, dg_viewpoint viewpoint) {
    const dg_solver *solver = job->solver;
    const dg_visibility_def *def = &solver->def->visibility;
    const dg_shot *shot = job->shot;
    dg_viewpoint_score score = {0};
    score.allowed = reach_viewpoint(job, dg_viewpoint_eye(def, shot, viewpoint), &score.eye) &&
                    suits_shot(job, viewpoint, score.eye);
    if (!score.allowed) return score;

    vec3 hub = dg_viewpoint_hub(shot);
    vec3 planned = vec3_sub(shot->eye, hub);
    vec3 arm = vec3_sub(score.eye, hub);
    double length = dg_max(vec3_length(planned), solver->guard.margin);
    double angle = vec3_angle(planned, arm);
    double off_centre = angle * (1 - solver->def->collision.reaim) / (shot->lens.fov_y / 2);
    double shortness = dg_max(1 - vec3_length(arm) / length, 0);
    score.visible = (float)dg_visible_share(job, DG_PURPOSE_VIEWPOINT, score.eye, NULL);
    score.composition = (float)(def->composition_cost * (shortness + off_centre * off_centre));
    score.deviation = (float)(def->deviation_cost * angle);
    score.travel = (float)(def->travel_cost * vec3_distance(solver->eye, score.eye) / length);
    score.switching = viewpoint == job->state->choice ? 0 : def->switching_cost;
    score.total =
        score.visible - score.composition - score.deviation - score.travel - score.switching;
    return score;
}

static void record_scores(const dg_visibility_job *job, const dg_viewpoint_score *scores) {
    if (!job->record) return;
    job->record->viewpoint_count = DG_VIEWPOINT_COUNT;
    for (int i = 0; i < DG_VIEWPOINT_COUNT; i++) {
        job->record->viewpoints[i] = scores[i];
        job->record->viewpoints[i].eye = dg_point_out(job->scene_query->converter, scores[i].eye);
    }
}

dg_viewpoint dg_search_viewpoints(const dg_visibility_job *job) {
    const dg_visibility_def *def = &job->solver->def->visibility;
    const dg_scene_query *scene_query = job->scene_query;
    dg_viewpoint present = job->state->choice;
    dg_viewpoint_score scores[DG_VIEWPOINT_COUNT];
    for (dg_viewpoint i = 0; i < DG_VIEWPOINT_COUNT; i++) {
        scores[i] = score_viewpoint(job, i);
        // A winner among only some of the candidates would change with the budget.
        if (scene_query->skipped || scene_query->problem) return present;
    }
    record_scores(job, scores);

    // The rig's own view needs no margin to come back: it is the one that the player asked for.
    const dg_viewpoint_score *home = &scores[DG_VIEWPOINT_RIG];
    if (home->allowed && home->visible >= def->enough && present != DG_VIEWPOINT_RIG)
        return DG_VIEWPOINT_RIG;
    dg_viewpoint best = present;
    double to_beat = scores[present].allowed ? scores[present].total + def->margin : -HUGE_VAL;
    for (dg_viewpoint i = 0; i < DG_VIEWPOINT_COUNT; i++) {
        if (!scores[i].allowed || scores[i].total <= to_beat) continue;
        best = i;
        to_beat = scores[i].total;
    }
    return best;
}
